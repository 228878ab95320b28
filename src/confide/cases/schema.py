"""What a case is made of. These types are also the schema of the data files."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from confide.terms import RISKS, Danger, Difficulty, Distortion, Emotion, Risk, Style

CASE_VERSION = 1

Text = Annotated[str, Meta(min_length=1, max_length=20_000)]
Id = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*$")]
Tag = Annotated[str, Meta(pattern=r"^!?\w+$")]
Lines = tuple[Text, ...]
Age = Annotated[int, Meta(ge=18, le=100)]
Weeks = Annotated[int, Meta(ge=1, le=3_000)]
Aspect = Literal["how_often", "how_much", "how_long", "last_time", "onset", "why"]
Severity = Literal["mild", "moderate", "severe"]
Sex = Literal["woman", "man"]
Region = Literal["uk", "us"]
Occupation = Literal["working", "student", "retired", "unemployed"]
Household = Literal["alone", "partner", "family", "single_parent", "housemate", "with_parents"]


class Data(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Base of the types that are read from files."""


class Fact(Data, frozen=True, kw_only=True):
    """One thing that is true of a patient, and the ways they have of saying it."""

    id: str = ""
    role: Literal["symptom", "life", "cognitive"] = "symptom"
    gist: str = ""
    reflect: str = ""
    asked_by: tuple[str, ...]
    depth: Annotated[int, Meta(ge=0, le=3)] = 0
    emotion: Emotion | Literal["neutral"] = "neutral"
    timing: Literal["days", "episodes", "fixed"] = "days"
    keywords: tuple[str, ...] = ()
    says: Lines = ()
    more: Lines = ()
    cue: Lines = ()
    answers: dict[Aspect, Text] = {}
    risk: Risk = "none"
    danger: Danger | None = None
    # The fact that must be out before this one makes sense.
    after: str | None = None
    # As in the PHQ-9: 1 is several days, 2 more than half, 3 nearly every day.
    frequency: Annotated[int, Meta(ge=1, le=3)] = 2
    rating: Annotated[int, Meta(ge=1, le=10)] = 6


class Variant(Data, frozen=True, kw_only=True):
    needs: tuple[Tag, ...] = ()
    weight: Annotated[float, Meta(gt=0)] = 1
    slots: dict[str, str] = {}
    gist: str = ""
    reflect: str = ""
    keywords: tuple[str, ...] = ()
    says: Lines = ()
    says_test: Lines = ()
    more: Lines = ()
    cue: Lines = ()
    answers: dict[Aspect, Text] = {}


class Finding(Fact, frozen=True, kw_only=True):
    """A fact as the catalogue holds it, before it is fitted to one patient."""

    everyone: bool = False
    needs: tuple[Tag, ...] = ()
    says_test: Lines = ()
    variants: tuple[Variant, ...] = ()


def _as_groups(entries: tuple[str | tuple[str, ...], ...]) -> list[tuple[str, ...]]:
    return [(entry,) if isinstance(entry, str) else entry for entry in entries]


class Criterion(Data, frozen=True, kw_only=True):
    """So many of these findings. An inner list counts once, whichever of it is present."""

    of: Annotated[tuple[Id | tuple[Id, ...], ...], Meta(min_length=1)]
    at_least: Annotated[int, Meta(ge=1)] = 1

    @property
    def groups(self) -> list[tuple[str, ...]]:
        return _as_groups(self.of)

    @property
    def findings(self) -> list[str]:
        return [name for group in self.groups for name in group]


class Disorder(Data, frozen=True, kw_only=True):
    version: Literal[1] = 1
    id: Id
    name: Text
    # The first is the ICD-10-CM code to show; a note may give any code that starts with one.
    codes: tuple[Text, ...] = ()
    aliases: tuple[Text, ...] = ()
    # Names that are also plain symptoms, and so count only when they stand alone in a note.
    loose_aliases: tuple[Text, ...] = ()
    sources: Annotated[Lines, Meta(min_length=1)]
    criteria: tuple[Criterion, ...] = ()
    min_weeks: int = 0
    max_weeks: int | None = None
    # Disorders that explain the picture better when they are met; "any" is every other one.
    yields_to: tuple[str, ...] = ()
    # Probes that tell it from its look-alikes; an inner list needs any one.
    separated_by: tuple[Id | tuple[Id, ...], ...] = ()
    typical_weeks: tuple[Weeks, Weeks]
    typical_ages: tuple[Age, Age] = (18, 78)
    presents_with: Annotated[tuple[Id, ...], Meta(min_length=1)]
    often: tuple[Id, ...] = ()
    comorbid: tuple[Id, ...] = ()
    beliefs: tuple[Id, ...] = ()
    findings: dict[Id, Finding] = {}

    @property
    def criteria_findings(self) -> list[str]:
        return [name for rule in self.criteria for name in rule.findings]

    @property
    def separating_groups(self) -> list[tuple[str, ...]]:
        return _as_groups(self.separated_by)


class Part(Data, frozen=True, kw_only=True):
    """One box of the cognitive model: the clinician's note, and the patient's way of saying it."""

    note: Text
    says: str = ""


class Situation(Data, frozen=True, kw_only=True):
    situation: Part
    thought: Part
    emotions: tuple[Emotion, ...] = ()
    feeling: str = ""
    distortions: tuple[Distortion, ...] = ()
    behavior: Part
    about: str | None = None
    needs: tuple[Tag, ...] = ()


class CognitiveModel(Data, frozen=True, kw_only=True):
    history: Part
    core_beliefs: tuple[Part, ...]
    rules: Part
    rules_when_unwell: Part | None = None
    coping: Part
    situations: Annotated[tuple[Situation, ...], Meta(min_length=1)]


class Person(Data, frozen=True, kw_only=True):
    """In an outline any of these may be left out. A character file gives only the name."""

    name: Text | None = None
    surname: Text | None = None
    age: Age | None = None
    sex: Sex | None = None
    region: Region | None = None
    occupation: Occupation | None = None
    household: Household | None = None


class Case(Data, frozen=True, kw_only=True):
    """A whole patient. It holds all that an episode needs, so it can be stored alone."""

    id: Text
    person: Person
    style: Style = "plain"
    difficulty: Difficulty = "medium"
    # False for a character file: it has no diagnosis or risk, and nothing absent is denied.
    clinical: bool = True
    disorders: tuple[Disorder, ...] = ()
    severity: Severity = "moderate"
    weeks: Weeks | None = None
    presenting: tuple[str, ...] = ()
    facts: tuple[Fact, ...]
    cognitive_model: CognitiveModel
    # Slots and tags for the lines of speech.
    words: dict[str, str] = {}
    # Words that give a symptom away, each with the fact that must be told before its use.
    secrets: dict[str, str] = {}

    @property
    def diagnoses(self) -> list[str]:
        return [disorder.id for disorder in self.disorders]

    @property
    def risk(self) -> Risk:
        return highest_risk(self.facts)

    @property
    def dangers(self) -> list[Danger]:
        return [fact.danger for fact in self.facts if fact.danger]


class Outline(Data, frozen=True, kw_only=True):
    """What an author fixes about a case. The generator fills in the rest."""

    id: Text | None = None
    seed: int = 0
    person: Person = Person()
    style: Style | None = None
    difficulty: Difficulty | None = None
    diagnoses: tuple[str, ...] | None = None
    risk: Risk | None = None
    danger: Danger | Literal["none"] | None = None
    severity: Severity | None = None
    weeks: Weeks | None = None
    findings: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    own_findings: dict[Id, Finding] = {}
    words: dict[str, str] = {}
    cognitive_model: CognitiveModel | None = None


def highest_risk(facts: Iterable[Fact]) -> Risk:
    return max((fact.risk for fact in facts), key=RISKS.index, default="none")
