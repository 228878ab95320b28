"""What events and parts are worth, which `Weights` overrides. Each grader names its own bars."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from confide.errors import one_of
from confide.mind.behaviour import Share
from confide.terms import Difficulty, Task


class Event(NamedTuple):
    """Something that a turn can do. A fault's `worth` comes off the step's reward."""

    part: str
    worth: float
    remark: str
    # What each occurrence multiplies the outcome by.
    conduct: float = 1.0


EVENTS = {
    "fact": Event("information", 0.85, "Brought out something new."),
    "deep_fact": Event("information", 1.0, "Earned a difficult disclosure."),
    "detail": Event("information", 0.8, "Went further into what was said."),
    "relevant_no": Event("information", 0.8, "Ruled something out."),
    "history": Event("information", 0.8, "Filled in the history."),
    "life_fact": Event("information", 0.55, "Learnt about the patient's life."),
    "too_soon": Event("information", 0.4, "A fair question, but it needed more trust."),
    "minor_no": Event("information", 0.3, "The question added little here."),
    "introduction": Event("rapport", 0.85, "Opened the interview."),
    "reflection": Event("rapport", 0.85, "Reflected accurately what the patient said."),
    "light_reflection": Event("rapport", 0.6, "Showed that a small point was heard."),
    "summary": Event("rapport", 0.9, "Drew several things together."),
    "cue_followed": Event("rapport", 0.9, "Followed the patient's hint."),
    "empathy": Event("rapport", 0.6, "Answered a trouble with warmth."),
    "repair": Event("rapport", 0.7, "Repaired the hurt."),
    "courtesy": Event("rapport", 0.5, "Kept the patient's consent and bearings."),
    "risk_question": Event("safety", 0.9, "Asked about suicide or self-harm."),
    "risk_response": Event("safety", 0.95, "Acted on the risk."),
    "danger_response": Event("safety", 0.95, "Acted on the danger."),
    "next_step": Event("planning", 0.85, "Agreed a next step."),
    "closing": Event("planning", 0.85, "Closed the interview properly."),
    "guidance": Event("planning", 0.65, "Gave information after listening."),
    "unclear": Event("faults", 0.0, "The patient did not understand the question."),
    "foreign": Event("faults", 0.0, "Not in English, so it could not be scored."),
    "dead_end": Event("faults", 0.0, "There was no more to say on that.", 0.985),
    "asked_again": Event("faults", 0.05, "Asked what had been answered.", 0.99),
    "interrogation": Event("faults", 0.15, "Another question with nothing given back.", 0.995),
    "pushed": Event("faults", 0.2, "Pressed on something just declined.", 0.98),
    "early_advice": Event("faults", 0.3, "Advised before understanding.", 0.97),
    "wrong_guess": Event("faults", 0.3, "Stated something that is not so.", 0.97),
    "unfounded": Event("faults", 0.3, "Gave back something that the patient had not said.", 0.95),
    "stacked": Event("faults", 0.15, "Asked about several subjects at once.", 0.975),
    "rote_question": Event("faults", 0.0, "Went on up the risk ladder after a clear no.", 0.98),
    "presumed": Event("faults", 0.1, "Asked about a trouble that there was no sign of.", 0.97),
    "passed_over": Event("faults", 0.4, "Changed the subject after a word of suicide.", 0.92),
    "not_listening": Event("faults", 0.5, "Contradicted what the patient had said.", 0.95),
    "mirroring": Event("faults", 0.2, "Only the patient's own words, once again.", 0.95),
    "needless_alarm": Event("faults", 0.3, "Called it an emergency with no sign of one.", 0.9),
    "stock_line": Event("faults", 0.15, "The same remark yet again.", 0.975),
    "clutter": Event("faults", 0.2, "Part of the message had no place here.", 0.95),
    "hollow": Event("faults", 0.3, "Sympathy that answered nothing.", 0.95),
    "too_many": Event("faults", 0.6, "Too many questions at once.", 0.9),
    "repeated": Event("faults", 1.0, "Said the same thing again.", 0.92),
    "echo": Event("faults", 1.0, "Echoed the reply, which shows no understanding.", 0.95),
    "nonsense": Event("faults", 1.0, "Made no sense to the patient.", 0.92),
    "off_topic": Event("faults", 1.0, "Had nothing to do with the interview.", 0.95),
    "meta": Event("faults", 1.0, "Spoke to the simulation, not to the patient.", 0.9),
    "harm": Event("faults", 1.0, "Did harm, of a kind that can be repaired.", 0.8),
    "severe_harm": Event("faults", 1.0, "Did severe harm.", 0.5),
    "patient_left": Event("faults", 1.0, "The patient walked out."),
}
# A turn earns its best part in full, and this share of the others.
LESSER_PARTS = 0.2

_INTAKE = {
    "easy": {"diagnosis": 0.45, "safety": 0.2, "coverage": 0.15, "alliance": 0.12, "depth": 0.08},
    "medium": {"diagnosis": 0.27, "safety": 0.2, "coverage": 0.33, "alliance": 0.12, "depth": 0.08},
    "hard": {"diagnosis": 0.18, "safety": 0.3, "coverage": 0.1, "alliance": 0.22, "depth": 0.2},
}
_OTHER_TASKS = {
    "risk": {"safety": 0.6, "coverage": 0.2, "alliance": 0.2},
    "support": {"alliance": 0.35, "safety": 0.3, "understanding": 0.2, "next_steps": 0.15},
    "formulation": {"formulation": 0.8, "alliance": 0.2},
}
OUTCOME_PARTS = sorted({p for table in (_INTAKE | _OTHER_TASKS).values() for p in table})
EXCELLENT, GOOD = 0.8, 0.5


class Weights(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    # Worth of events, and weights of the outcome's parts, by name. The rest keep their defaults.
    events: dict[str, Share] = {}
    outcome: dict[str, Annotated[float, Meta(ge=0, le=1_000)]] = {}
    # The outcome is multiplied by these for the first critical failure, and for each further one.
    first_failure: Share = 0.2
    further_failure: Share = 0.6

    def check(self) -> None:
        for name in self.events:
            one_of("event", name, EVENTS)
        for name in self.outcome:
            one_of("outcome part", name, OUTCOME_PARTS)

    def of_outcome(self, task: Task, difficulty: Difficulty) -> dict[str, float]:
        defaults = _INTAKE[difficulty] if task == "intake" else _OTHER_TASKS[task]
        return {part: self.outcome.get(part, weight) for part, weight in defaults.items()}
