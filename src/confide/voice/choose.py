"""Picks the voice that the user's settings and environment ask for."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, cast

from confide.errors import InputError, one_of
from confide.llm import Endpoint
from confide.llm.endpoint import DEFAULT_RETRIES, normal_url, openrouter, variable
from confide.terms import VOICES
from confide.voice.base import Voice
from confide.voice.builtin import BuiltinVoice

if TYPE_CHECKING:
    from confide.listen import Listener

Number = TypeVar("Number", int, float)

OPENROUTER_MODEL = "liquid/lfm-2.5-1.2b-instruct:free"
MAX_TOKENS, TEMPERATURE, TIMEOUT = 300, 0.7, 30.0


def _number(
    given: Number | None, name: str, parse: Callable[[str], Number], usual: Number
) -> Number:
    text = variable(name)
    if given is not None or text is None:
        return usual if given is None else given
    try:
        return parse(text)
    except ValueError:
        raise InputError(f"{name} must be a number such as {usual}, not {text!r:.40}.") from None


def _own_key(url: str | None) -> str | None:
    """CONFIDE_VOICE_API_KEY goes to CONFIDE_VOICE_URL if that is set, else to the URL given."""
    paired = variable("CONFIDE_VOICE_URL")
    if url is None or (paired and normal_url(paired) != normal_url(url)):
        return None
    return variable("CONFIDE_VOICE_API_KEY")


def _usual_model(url: str | None) -> str:
    if normal_url(url) == openrouter().url if url else variable("OPENROUTER_API_KEY"):
        return OPENROUTER_MODEL
    raise InputError(
        "An LLM voice needs a model. Set OPENROUTER_API_KEY for the default one, or name yours "
        "with --voice-model and --voice-url (CONFIDE_VOICE_MODEL and CONFIDE_VOICE_URL)."
    )


def make_voice(
    name: str | None = None,
    *,
    model: str | None = None,
    url: str | None = None,
    api_key: str | None = None,
    max_tokens: int | None = None,
    temperature: float | None = None,
    timeout: float | None = None,
    max_retries: int = DEFAULT_RETRIES,
) -> Voice:
    """A voice for `PatientEnv`. What is left out comes from the CONFIDE_VOICE variables."""
    if name is None:
        name = variable("CONFIDE_VOICE")
    model, url = model or variable("CONFIDE_VOICE_MODEL"), url or variable("CONFIDE_VOICE_URL")
    if name is None:
        name = "llm" if model or url or variable("OPENROUTER_API_KEY") else "builtin"
    kind = one_of("voice", name, VOICES)
    if kind == "builtin":
        return BuiltinVoice()
    from confide.voice.llm import LlmVoice

    endpoint = Endpoint(
        model or _usual_model(url),
        url,
        api_key or _own_key(url),
        max_tokens=_number(max_tokens, "CONFIDE_VOICE_MAX_TOKENS", int, MAX_TOKENS),
        temperature=_number(temperature, "CONFIDE_VOICE_TEMPERATURE", float, TEMPERATURE),
        timeout=_number(timeout, "CONFIDE_VOICE_TIMEOUT", float, TIMEOUT),
        max_retries=max_retries,
    )
    return LlmVoice(endpoint, hybrid=kind == "hybrid")


def choose_voice(voice: str | Voice | None, listener: "Listener | None" = None) -> Voice:
    """A voice that checks its replies does so with `listener`, if one is given."""
    if voice is None or isinstance(voice, str):
        voice = make_voice(voice)
    if not hasattr(voice, "speak"):
        raise InputError(f"`voice` is one of {', '.join(VOICES)}, or what make_voice() returns.")
    if listener is not None and hasattr(voice, "checked_by"):
        return cast(Voice, voice.checked_by(listener))
    return voice
