"""What an endpoint sent back: a completion, or a failure with its cause and cure."""

import json
import re
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from confide.llm.endpoint import Endpoint

Message = Mapping[str, str]

MAX_DETAIL = 300
_THINKING = re.compile(r"\A\s*<(think|thinking|thought)>.*?(?:</\1>|\Z)", re.DOTALL)
_DAILY = re.compile(r"per[- _]day|daily", re.IGNORECASE)
_MODERATED = re.compile(r"moderat|flagged|content[ _](?:filter|policy|management)|safety", re.I)
_NO_MODEL = re.compile(
    r"model.{0,120}(?:not found|not exist|not_found)|(?:valid|unknown|such) model|no endpoints",
    re.IGNORECASE,
)
_TOO_LONG = re.compile(r"context[ _](?:length|size|window)", re.IGNORECASE)
_MODERATION = (
    "was stopped by the provider's moderation, as talk of suicide can be",
    "Choose an unmoderated or a local model.",
)


class Completion(NamedTuple):
    text: str
    finish_reason: str | None = None
    prompt_tokens: int = 0
    completion_tokens: int = 0
    # Requests that it took, failed ones included. The tokens are those of them all.
    calls: int = 1


class Failure(NamedTuple):
    cause: str
    cure: str
    transient: bool = False
    # The provider's own words.
    detail: str = ""
    wait: float | None = None
    prompt_tokens: int = 0
    completion_tokens: int = 0

    def explain(self, endpoint: Endpoint, calls: int) -> str:
        detail = self.detail
        for secret in (endpoint.api_key, str(endpoint.base_url).partition("?")[2]):
            detail = detail.replace(secret, "[hidden]") if secret else detail
        detail = " ".join(detail.split())[:MAX_DETAIL].encode(errors="replace").decode()
        tries = f" ({calls} tries)" if calls > 1 else ""
        said = f' The endpoint said: "{detail}"' if detail else ""
        call = f"The call to {endpoint.model} at {endpoint.address}"
        return f"{call} {self.cause}{tries}. {self.cure}{said}"


def timed_out(endpoint: Endpoint) -> Failure:
    cause = f"timed out after {endpoint.timeout:g} s"
    return Failure(cause, "Try again, raise the timeout, or use a smaller model.", transient=True)


UNREACHABLE = Failure(
    "lost or could not make its connection",
    "Check the URL, and that the server is running.",
    transient=True,
)
NO_CLIENT = Failure(
    "could not use this machine's proxy or certificate settings",
    "Check ALL_PROXY, HTTPS_PROXY, HTTP_PROXY, SSL_CERT_FILE and SSL_CERT_DIR. A SOCKS proxy "
    "needs: pip install socksio.",
)
NOT_A_COMPLETION = Failure(
    "returned something other than a chat completion",
    "Check that the URL is an OpenAI-compatible API; most end in /v1.",
    transient=True,
)


def _at(data: object, *path: str | int) -> Any:
    """The value at `path`, or None: endpoints leave out, null and reshape every field."""
    try:
        for step in path:
            data = data[step]  # type: ignore[index]
    except (LookupError, TypeError):
        return None
    return data


def _parse(body: bytes) -> object:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        return None


def _wait(headers: Mapping[str, str]) -> float | None:
    try:
        if "retry-after" in headers:
            return max(0.0, float(headers["retry-after"]))
        # OpenRouter gives the moment of the reset, in milliseconds.
        return max(0.0, float(headers["x-ratelimit-reset"]) / 1_000 - time.time()) or None
    except (KeyError, ValueError):
        return None


def _diagnose(status: int, detail: str, endpoint: Endpoint) -> Failure:
    if status == 429 and _DAILY.search(detail):
        cure = "Wait until tomorrow, add credit, or use a local model or the built-in voice."
        return Failure("hit the provider's daily limit", cure)
    if status == 402 or "insufficient_quota" in detail:
        return Failure("was refused for lack of credit", "Add credit, or choose a free model.")
    if status == 429:
        return Failure("hit a rate limit (HTTP 429)", "Wait a minute and try again.", True)
    if status >= 500 or status in (408, 409):
        cure = "Try again shortly, or choose another model."
        return Failure(f"met a server error (HTTP {status})", cure, True)
    if status in (400, 403) and _MODERATED.search(detail):
        return Failure(*_MODERATION)
    if status in (401, 403):
        key = endpoint.key_variable or "the API key for this URL"
        if endpoint.api_key:
            return Failure(f"had its API key refused (HTTP {status})", f"Check {key}.")
        return Failure(f"needs an API key (HTTP {status})", f"Set {key}.")
    if _NO_MODEL.search(detail) or status == 404:
        cause = "named an unknown model" + ("" if _NO_MODEL.search(detail) else " or a wrong URL")
        return Failure(
            cause,
            f"Choose another from {endpoint.address}/models; for the patient's voice, name it "
            "with --voice-model or CONFIDE_VOICE_MODEL.",
        )
    if _TOO_LONG.search(detail):
        cure = "Send less, lower max_tokens, or use a model with a longer context."
        return Failure("was too long for the model", cure)
    return Failure(f"was refused (HTTP {status})", "Check the URL, the model and its settings.")


def _failure(status: int, error: object, headers: Mapping[str, str], endpoint: Endpoint) -> Failure:
    code = _at(error, "code")
    if status < 300:
        status = int(code) if re.fullmatch(r"[45]\d\d", str(code)) else 502
    said = [error, _at(error, "message"), _at(error, "detail"), _at(error, "metadata", "raw"), code]
    detail = " ".join(part for part in said if isinstance(part, str))
    failure = _diagnose(status, detail[:2_000], endpoint)
    return failure._replace(detail=detail, wait=_wait(headers))


def _text(content: object) -> str:
    parts = [_at(part, "text") for part in content] if isinstance(content, list) else [content]
    text = "".join(part for part in parts if isinstance(part, str))
    # Encoding drops half a surrogate pair, which could never be saved.
    return _THINKING.sub("", text).encode(errors="ignore").decode().strip()


def _tokens(data: object, name: str) -> int:
    count = _at(data, "usage", name)
    return count if isinstance(count, int) and 0 <= count < 2**31 else 0


def read_reply(
    status: int, headers: Mapping[str, str], body: bytes, endpoint: Endpoint
) -> Completion | Failure:
    data = _parse(body)
    choice = _at(data, "choices", 0)
    error = _at(data, "error") or _at(data, 0, "error") or _at(choice, "error")
    finish = _at(choice, "finish_reason")
    if status >= 300 or error or finish == "error":
        return _failure(status, error or data, headers, endpoint)
    if not isinstance(choice, dict):
        return NOT_A_COMPLETION
    sent, received = _tokens(data, "prompt_tokens"), _tokens(data, "completion_tokens")
    if text := _text(_at(choice, "message", "content")):
        return Completion(text, finish if isinstance(finish, str) else None, sent, received)
    if finish == "content_filter":
        return Failure(*_MODERATION)
    cure = "Raise max_tokens, which a reasoning model spends on thinking, or choose another model."
    return Failure(
        "gave an empty reply", cure, finish != "length", "", _wait(headers), sent, received
    )
