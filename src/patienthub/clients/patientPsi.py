"""The `patientPsi` client: Confide's gated patient, or the paper's single prompt."""

from copy import deepcopy
from typing import TYPE_CHECKING, Any

from confide.actions import parse_action
from confide.errors import InputError, SetupError, one_of
from confide.llm.endpoint import variable
from confide.terms import DISCLAIMER, STYLES, VOICES
from confide.voice import Persona, Voice
from confide.voice.choose import make_voice
from patienthub.characters import load_profile, own_file
from patienthub.configs import LANGUAGES, PROMPT_PATH, PatientPsiClientConfig, as_config
from patienthub.models import (
    ChatModel,
    Response,
    find_endpoint,
    load_env_file,
    say_once,
    variables_of,
)

if TYPE_CHECKING:
    from confide.env import PatientEnv

__all__ = ["PatientPsiClient", "PatientPsiClientConfig"]

GONE = "(The patient has left the room.)"
PAPER_NOTICE = (
    "Method: paper. The whole cognitive model is in the prompt, so this gives conversation "
    "and no verifiable reward."
)


def _voice(configs: PatientPsiClientConfig) -> Voice:
    wanted = configs.voice or variable("CONFIDE_VOICE")
    kind = one_of("voice", wanted, VOICES) if wanted else None
    if kind != "builtin" and (endpoint := find_endpoint(configs)):
        from confide.voice.llm import LlmVoice

        return LlmVoice(endpoint, hybrid=kind == "hybrid")
    named = None if configs.model_name == PatientPsiClientConfig.model_name else configs.model_name
    usual = make_voice(kind)
    if usual.name == "builtin":
        return usual
    return make_voice(
        kind,
        model=named,
        max_tokens=configs.max_tokens,
        temperature=configs.temperature,
        timeout=configs.timeout,
        max_retries=configs.max_retries,
    )


class PatientPsiClient:
    """`env` is the `PatientEnv` behind a gated client, and None under the paper's method."""

    def __init__(self, configs: object = None) -> None:
        self.configs = as_config(configs, PatientPsiClientConfig, "client")
        self.configs.lang = one_of("lang", self.configs.lang, LANGUAGES)
        self.configs.patient_type = one_of("patient_type", self.configs.patient_type, STYLES)
        load_env_file()
        self._profile = load_profile(self.configs.data_path, self.configs.data_idx)
        self.data: dict[str, Any] = deepcopy(self._profile.record)
        self.name: str = self.data["name"] or "Client"
        self.voice = _voice(self.configs)
        self.chat_model = ChatModel(getattr(self.voice, "endpoint", None))
        self._own_prompt = own_file(self.configs.prompt_path, PROMPT_PATH)
        self.env: PatientEnv | None = None
        self.method = self._method()
        self.reset()
        self._introduce()

    def _how_to_get_a_model(self) -> str:
        if self.configs.voice or variable("CONFIDE_VOICE"):
            return "The voice is set to builtin"
        return "Neither {} nor {} is set".format(*variables_of(self.configs))

    def _method(self) -> str:
        configs, has_model = self.configs, self.chat_model.model_name is not None
        asked = configs.method and one_of("method", configs.method, ("gated", "paper"))
        if asked == "gated" and configs.lang != "en":
            raise InputError("The gated method is in English only. Leave `method` out.")
        if asked == "paper" or configs.lang != "en":
            if not has_model:
                what = "method=paper" if asked else f"lang={configs.lang}"
                raise SetupError(f"{what} needs an LLM. {self._how_to_get_a_model()}.")
            return "paper"
        if self._own_prompt and not asked:
            if has_model:
                return "paper"
            self._paper_prompt()
            say_once(f"{self._own_prompt} is not used, as a prompt needs an LLM.")
        return "gated"

    def _introduce(self) -> None:
        say_once(DISCLAIMER)
        if self.chat_model.model_name is None:
            say_once(f"Voice: builtin. {self._how_to_get_a_model()}, so the built-in voice speaks.")
        else:
            say_once(f"Voice: {self.voice.name}.")
        if self.method == "paper":
            say_once(PAPER_NOTICE)

    def _paper_prompt(self) -> str:
        from patienthub.prompts import PATIENT_PROMPTS, patient_prompt

        path, configs = self._own_prompt or PATIENT_PROMPTS, self.configs
        return patient_prompt(path, configs.lang, self.data, configs.patient_type)

    def _begin_episode(self) -> str:
        from confide.env import PatientEnv
        from confide.episode import MAX_TURNS
        from confide.voice.prompt import system_prompt

        case, style = self._profile.case(), one_of("style", self.configs.patient_type, STYLES)
        # Here the therapist speaks first, so nothing may be told in an opening that nobody sees.
        behaviour = {"opens_with_complaint": False}
        self.env = self.env or PatientEnv(self.voice, max_turns=MAX_TURNS, behaviour=behaviour)
        if notice := self.env.reset(self.configs.seed, style=style, case=case).notice:
            say_once(notice)
        return system_prompt(Persona(style, case.words))

    def reset(self) -> None:
        """Begin the conversation again, with the same person."""
        system = self._paper_prompt() if self.method == "paper" else self._begin_episode()
        self.messages = [{"role": "system", "content": system}]
        self.therapist: str | None = None
        self.session_ended = False

    def set_therapist(self, therapist: object, prev_sessions: object = None) -> None:
        self.therapist = getattr(therapist, "name", None) or "Therapist"

    def generate_response(self, msg: str) -> Response:
        """The patient's reply. If it raises, nothing has changed and the call can be repeated."""
        asked = {"role": "user", "content": parse_action({"message": msg}).message}
        if self.env is None:
            response = self.chat_model.generate([*self.messages, asked])
        else:
            response = Response(self._step(self.env, asked["content"]))
        self.messages += [asked, response.model_dump()]
        return response

    def _step(self, env: "PatientEnv", message: str) -> str:
        if env.observation.done:
            return GONE
        if env.observation.turns_left == 0:
            say_once("The episode is full, so the conversation goes on as a new appointment.")
            self._begin_episode()
        seen = env.step({"message": message})
        if self.chat_model.model_name and (use := env.episode.turns[-1].llm):
            self.chat_model.count(use.prompt_tokens, use.completion_tokens)
        if seen.notice and seen.turns_left:
            say_once(seen.notice)
        self.session_ended = seen.done
        return seen.response
