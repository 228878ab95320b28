"""Which model to call, where, and with which key."""

import os
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlsplit

from confide.errors import InputError

OPENROUTER_URL = "https://openrouter.ai/api/v1"
OPENAI_URL = "https://api.openai.com/v1"
DEFAULT_TIMEOUT, DEFAULT_RETRIES = 60.0, 2
_LIMITS = {
    "max_tokens": (int, 1, 1_000_000),
    "temperature": (float, 0, 2),
    "timeout": (float, 0.001, 3_600),
    "max_retries": (int, 0, 10),
}


def variable(name: str) -> str | None:
    """An environment variable; a blank one counts as unset."""
    return os.environ.get(name, "").strip() or None


def normal_url(url: str) -> str:
    """The base URL, whether it was given as such or as the whole `/chat/completions` address."""
    try:
        parts = urlsplit(url.strip())
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except (ValueError, AttributeError):
        valid = False
    if not valid or not url.strip().isprintable():
        raise InputError("The model's URL must look like http://localhost:8080/v1.")
    if "@" in parts.netloc:
        raise InputError("The model's URL must not hold a password. Give the key as a setting.")
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    return parts._replace(netloc=parts.netloc.lower(), path=path, fragment="").geturl()


class Provider(NamedTuple):
    """A key's variable, and the one address to which that key is sent."""

    key_variable: str
    url: str


def _url_in(*names: str) -> str | None:
    """The URL in the first of these variables that is set."""
    for name in names:
        if url := variable(name):
            try:
                return normal_url(url)
            except InputError as error:
                raise InputError(f"{name}: {error}") from None
    return None


def openrouter() -> Provider:
    url = _url_in("OPENROUTER_URL", "OPENROUTER_BASE_URL")
    return Provider("OPENROUTER_API_KEY", url or OPENROUTER_URL)


def openai() -> Provider:
    return Provider("OPENAI_API_KEY", _url_in("OPENAI_BASE_URL") or OPENAI_URL)


def _usual_url(model: str, key: str | None) -> str:
    if key:
        return (openrouter() if key.startswith("sk-or-") else openai()).url
    has_openai = variable("OPENAI_API_KEY") or variable("OPENAI_BASE_URL")
    # OpenRouter's model ids all have the form maker/model.
    if variable("OPENROUTER_API_KEY") and ("/" in model or not has_openai):
        return openrouter().url
    if has_openai:
        return openai().url
    raise InputError(
        f"There is no endpoint for the model {model!r:.80}. Give its URL, or set "
        "OPENROUTER_API_KEY, OPENAI_API_KEY or OPENAI_BASE_URL."
    )


@dataclass(frozen=True, repr=False)
class Endpoint:
    """A `base_url` or `api_key` that is left out comes from the environment.

    `timeout` is the most seconds that one try may take, from first byte to last.
    """

    model: str
    base_url: str | None = None
    api_key: str | None = None
    max_tokens: int | None = None
    temperature: float | None = None
    timeout: float = DEFAULT_TIMEOUT
    max_retries: int = DEFAULT_RETRIES

    def __post_init__(self) -> None:
        if not isinstance(self.model, str) or not self.model.strip():
            raise InputError("The model's name is empty. Name one that the endpoint serves.")
        self._check_numbers()
        url = normal_url(self.base_url) if self.base_url else _usual_url(self.model, self.api_key)
        object.__setattr__(self, "base_url", url)
        key = self.api_key
        if key is None and self.key_variable:
            key = variable(self.key_variable)
        key = (key or "").strip()
        if not (key.isascii() and key.isprintable()):
            raise InputError("The API key holds a character that no key has. Copy it again.")
        object.__setattr__(self, "api_key", key or None)

    def _check_numbers(self) -> None:
        for name, (kind, lowest, highest) in _LIMITS.items():
            value = getattr(self, name)
            if value is None and name in ("max_tokens", "temperature"):
                continue
            number = isinstance(value, (int, kind)) and not isinstance(value, bool)
            if not number or not lowest <= value <= highest:
                what = "a whole number" if kind is int else "a number"
                raise InputError(f"`{name}` must be {what} from {lowest} to {highest:,}.")

    @property
    def key_variable(self) -> str | None:
        """The environment variable whose key belongs to this address, if there is one."""
        owners = [p.key_variable for p in (openrouter(), openai()) if p.url == self.base_url]
        return next((name for name in owners if variable(name)), owners[0] if owners else None)

    @property
    def address(self) -> str:
        """The URL without its query, which may hold a secret."""
        return str(self.base_url).partition("?")[0]

    def __repr__(self) -> str:
        return f"Endpoint({self.model!r}, {self.address!r})"
