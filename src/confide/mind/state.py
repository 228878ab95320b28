"""Where an interview stands, in the patient's mind."""

from msgspec import Struct, field
from msgspec.structs import astuple


class State(Struct):
    trust: float
    emotion: str
    turn: int = 0
    # Each fact that is out, with the number of details given since.
    told: dict[str, int] = {}
    # How much had been said of each fact when it was last reflected.
    reflected: dict[str, int] = {}
    # The turn on which each fact was last spoken of.
    last_said: dict[str, int] = {}
    # Probes that were answered, those among them answered "no", and the turn of each deflection.
    answered: set[str] = field(default_factory=set)
    denied: set[str] = field(default_factory=set)
    # Those whose "no" went without saying.
    implied: set[str] = field(default_factory=set)
    deflected: dict[str, int] = {}
    measured: set[tuple[str, str]] = field(default_factory=set)
    # What "tell me more" refers to: a fact, or failing that the last probe.
    focus: str | None = None
    last_probe: str | None = None
    scene: str | None = None
    just_told: tuple[str, ...] = ()
    cue: str | None = None
    cue_turn: int = -1
    cued: dict[str, int] = {}
    volunteered: int = 0
    # How often each thing with an allowance has happened: an act, a try at a probe, a fault.
    times: dict[str, int] = {}
    # What the clinician has done about risk and about danger since each was disclosed.
    risk_response: set[str] = field(default_factory=set)
    danger_response: set[str] = field(default_factory=set)
    agreed: set[str] = field(default_factory=set)
    risk_known: bool = False
    danger_known: bool = False
    troubles_told: int = 0
    messages: set[int] = field(default_factory=set)
    remarks: dict[int, int] = {}
    questions_in_a_row: int = 0
    idle_turns: int = 0
    last_summary: int = 0
    in_questionnaire: bool = False
    ruptured: bool = False
    left: bool = False

    def tally(self, name: str, more: int = 1) -> int:
        """Add to one of `times`, and give its new total."""
        self.times[name] = self.times.get(name, 0) + more
        return self.times[name]

    def said_of(self, name: str) -> int:
        """How many details and answers have followed the telling of a fact."""
        return self.told.get(name, 0) + sum(fact == name for fact, _ in self.measured)

    def fork(self) -> "State":
        """A copy to change, so that a turn which fails later leaves this one as it was."""
        fields = list(astuple(self))
        for at in _CONTAINERS:
            fields[at] = fields[at].copy()
        return State(*fields)


_CONTAINERS = [
    at for at, value in enumerate(astuple(State(0, ""))) if isinstance(value, dict | set)
]
