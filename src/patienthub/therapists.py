"""Who asks the questions: a person at the keyboard, an LLM, or a few fixed rules."""

import re
import sys
from itertools import cycle

from confide.errors import SetupError, one_of
from confide.moves import LABELS
from confide.terminal import ask
from patienthub.configs import LANGUAGES, TherapistConfig, as_config
from patienthub.models import ChatModel, find_endpoint, load_env_file, variables_of


class Therapist:
    name = "Therapist"

    def __init__(self, configs: TherapistConfig) -> None:
        self.configs = configs
        self.chat_model = ChatModel(None)
        self.reset()

    def reset(self) -> None:
        self.client: str | None = None

    def set_client(self, client: object, prev_sessions: object = None) -> None:
        self.client = getattr(client, "name", None) or "Client"

    def generate_response(self, msg: str) -> str:
        raise NotImplementedError


class UserTherapist(Therapist):
    name = "Human Therapist"

    def generate_response(self, msg: str) -> str:
        while not (line := ask("You: " if sys.stdin.isatty() else "").strip()):
            pass
        return line


class BasicTherapist(Therapist):
    """An LLM that sees only the conversation."""

    def __init__(self, configs: TherapistConfig) -> None:
        super().__init__(configs)
        load_env_file()
        endpoint = find_endpoint(configs)
        if endpoint is None:
            wanted = " or ".join(variables_of(configs))
            raise SetupError(f"therapist=basic needs an LLM. Set {wanted}, or use therapist=eliza.")
        self.chat_model = ChatModel(endpoint)

    def reset(self) -> None:
        from patienthub.prompts import THERAPIST_PROMPTS, PromptFile

        super().reset()
        prompts = PromptFile(self.configs.prompt_path or THERAPIST_PROMPTS, self.configs.lang)
        self.messages = [{"role": "system", "content": prompts.render("system")}]

    def generate_response(self, msg: str) -> str:
        heard = {"role": "user", "content": msg}
        response = self.chat_model.generate([*self.messages, heard])
        self.messages += [heard, response.model_dump()]
        return response


_AGENDA = """complaint onset mood situation thoughts feelings behavior sleep coping support
    suicide_thoughts childhood rules core_belief anything_else"""
_TURNED = {
    "i": "you", "i'm": "you're", "i've": "you've", "i'd": "you'd", "i'll": "you'll", "me": "you",
    "my": "your", "mine": "yours", "myself": "yourself", "i am": "you are", "i was": "you were",
    "i wasn't": "you weren't",
}  # fmt: skip
_OWN_WORDS = re.compile(rf"\b(?:{'|'.join(sorted(_TURNED, key=len, reverse=True))})\b", re.I)
_ABOUT_SELF = re.compile(r"(?:^|(?<=[.?!:] ))(?:I|My)\b[^.?!]{15,120}(?=\.)")


class ElizaTherapist(Therapist):
    """Hands a line of the patient's back, and asks the next question on its list."""

    def reset(self) -> None:
        super().reset()
        self._agenda = cycle(_AGENDA.split())

    def generate_response(self, msg: str) -> str:
        question = LABELS[next(self._agenda)].say
        lines = [
            line for line in _ABOUT_SELF.findall(msg) if not re.search(r"\b(?:you|we\b)", line)
        ]
        if not lines:
            return question
        turned = _OWN_WORDS.sub(lambda own: _TURNED[own[0].lower()], max(lines, key=len))
        return f"So {turned}. {question}"


THERAPISTS = {"user": UserTherapist, "basic": BasicTherapist, "eliza": ElizaTherapist}


def get_therapist_config(agent_name: str) -> TherapistConfig:
    return TherapistConfig(agent_name=one_of("therapist", agent_name, THERAPISTS))


def get_therapist(agent_name: str, configs: object = None, lang: str | None = None) -> Therapist:
    settings = as_config(configs, TherapistConfig, "therapist")
    settings.agent_name = one_of("therapist", agent_name, THERAPISTS)
    settings.lang = one_of("lang", lang or settings.lang, LANGUAGES)
    return THERAPISTS[settings.agent_name](settings)
