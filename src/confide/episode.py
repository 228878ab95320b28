"""The one record of an episode: its options and its turns."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from confide.actions import Action
from confide.cases import Case, generate
from confide.errors import InputError
from confide.files import StrPath, check_version, convert, read_data, to_json, write_text
from confide.mind import Behaviour
from confide.score import Report, Turn, Weights
from confide.terms import Difficulty, Split, Style, Task

EPISODE_VERSION = 1
# Goes up whenever the same seed and messages would score differently.
ENVIRONMENT_VERSION = 3
MAX_TURNS = 1_000


class Options(Struct, frozen=True, kw_only=True):
    """All that decides an episode, apart from the clinician's messages."""

    seed: int
    difficulty: Difficulty
    style: Style
    split: Split
    task: Task
    max_turns: Annotated[int, Meta(ge=1, le=MAX_TURNS)]
    behaviour: Behaviour = Behaviour()
    weights: Weights = Weights()
    voice: str = "builtin"
    custom_reward: bool = False
    # Stored only when the seed alone would not make it again.
    case: Case | None = None

    def patient(self) -> Case:
        return replace(
            self.case or generate(self.seed, self.difficulty, self.split), style=self.style
        )


class Episode(Struct, frozen=True, kw_only=True):
    """It holds the seed, and so the answer: keep an unfinished one from the agent."""

    format: Literal["confide-episode"] = "confide-episode"
    version: int = EPISODE_VERSION
    environment_version: int = ENVIRONMENT_VERSION
    options: Options
    opening: str
    turns: tuple[Turn, ...] = ()
    # The last step as it was sent, when that was the note or came at the turn limit.
    closing: Action | None = None
    report: Report | None = None

    def save(self, path: StrPath) -> None:
        write_text(path, to_json(self) + "\n")

    @classmethod
    def load(cls, path: StrPath) -> "Episode":
        return cls.from_data(read_data(path), path)

    @classmethod
    def from_data(cls, data: object, source: object = "episode") -> "Episode":
        if not isinstance(data, dict) or data.get("format") != "confide-episode":
            raise InputError(
                f"{source} is not a Confide episode: its `format` is not confide-episode."
            )
        check_version(data, EPISODE_VERSION, source)
        return convert(data, cls, source)
