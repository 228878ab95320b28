"""The vocabulary that the listener, the mind and the score share. See content/moves.yaml."""

import msgspec
from msgspec import Struct
from msgspec.structs import force_setattr

from confide import content
from confide.terms import Kind


class Label(Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    topic: str | None = None
    also: str | None = None
    yes_no: bool = False
    follows: bool = False
    broader: str | None = None


class Harm(Struct, frozen=True, forbid_unknown_fields=True):
    about: str
    severe: bool = False


_moves = content.load("moves.yaml")
PROBES = msgspec.convert(_moves["probes"], dict[str, Label])
ACTS = msgspec.convert(_moves["acts"], dict[str, Label])
HARMS = msgspec.convert(_moves["harms"], dict[str, Harm])
LABELS = PROBES | ACTS

_SUICIDE_TOPICS = ("suicide_thoughts", "suicide_plan", "suicide_intent", "suicide_means")
RISK_PROBES = frozenset(
    name
    for name, probe in PROBES.items()
    if probe.topic in (*_SUICIDE_TOPICS, "past_attempt", "self_harm")
)
IDEATION_PROBES = frozenset({"death_wish", "suicide_thoughts", "hurt_self"})
SAFETY_PROBES = RISK_PROBES | {"harm_others", "abuse"}
# Keys of a hint and of a denial among the things said.
CUE_KEY, DENIAL_KEY = "cue", "no:"
# The slot of each name that a patient may drop, and what that person is to them.
PEOPLE = {
    "friend": "friend",
    "relative_name": "{relative}",
    "partner": "{partner_word}",
    "boss": "boss",
    "child": "child",
    "housemate": "housemate",
    "pet_name": "pet",
    "lost_name": "{lost}",
}


class Ask(Struct, frozen=True, omit_defaults=True):
    """One question that was heard."""

    probe: str
    # The follow-up that its form asks for, such as how_often; empty for a plain question.
    aspect: str = ""
    closed: bool = False
    # A bare yes or no would answer it truly, with yes meaning that the trouble is there.
    polar: bool = False
    # On a rating scale, ten is the good end.
    ten_is_best: bool = False
    # It is about suicide only if suicide is already the subject.
    oblique: bool = False
    # It shares its sentence with another question.
    listed: bool = False
    # It asks what the probe usually asks, and not some particular of it.
    usual: bool = False
    # The fact, hint or person that it refers to, and which of that fact's follow-ups it is.
    about: str = ""
    question: str = ""


class Claim(Struct, frozen=True, omit_defaults=True):
    """A statement that the patient has a trouble, or with `well`, that they do not."""

    probe: str
    well: bool = False
    # There is no doubt about what it states.
    plain: bool = False


class Move(Struct, frozen=True, omit_defaults=True):
    """What one message from the clinician does."""

    kind: Kind
    topics: tuple[str, ...] = ()
    harm: tuple[str, ...] = ()
    asks: tuple[Ask, ...] = ()
    acts: tuple[str, ...] = ()
    # Statements about the patient that match nothing they have said.
    claims: tuple[Claim, ...] = ()
    # Keys of the things the patient said that the message gives back.
    reflects: tuple[str, ...] = ()
    # Its statements are in the last reply's own words: a phrase of it, or nearly all of it.
    quotes: bool = False
    echo: bool = False
    # It holds a statement that is meant as a reflection, whether or not it fits.
    reflective: bool = False
    # It is meant as a reflection, and none of it fits anything that was said.
    astray: bool = False
    # It holds nonsense, a statement that breaks off, a pasted reply, or a bare list of steps.
    garbled: bool = False
    long: bool = False
    unclear: bool = False
    # A checksum of the words, by which a repeated message is known.
    fingerprint: int = 0
    # The same for each statement of some length.
    statements: tuple[int, ...] = ()


class Said(Struct, frozen=True):
    """Something the patient has said aloud, to which a message may refer."""

    key: str
    probes: tuple[str, ...]
    # The gist of a trouble; empty for anything else.
    meaning: str = ""
    # Their latest words about it, and the content words of all of them.
    spoken: str = ""
    stems: frozenset[str] = frozenset()
    # Follow-up questions that it invites.
    questions: tuple[str, ...] = ()
    # They said that they do not have this trouble.
    well: bool = False
    # That of its first probe. It is read for everything said, on every turn.
    topic: str | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "topic", PROBES[self.probes[0]].topic)


class Context(Struct):
    """The patient's side of the conversation so far. It holds nothing that was not said."""

    said: dict[str, Said] = {}
    # Keys of what was in the last reply, and of the facts now being discussed.
    latest: list[str] = []
    current: list[str] = []
    last_reply: str = ""
    # Names that they have dropped, each with its slot, such as `friend`.
    people: dict[str, str] = {}
    # Words that have come to stand for something, with it spelt out.
    glosses: dict[str, str] = {}
