"""Makes the answers to a double question sit together in one reply."""

from confide.mind.chart import topic_of
from confide.mind.disclosure import Beat
from confide.mind.turn import Turn
from confide.moves import PROBES, SAFETY_PROBES

_DEFLECTIONS = ("deflect", "deflect_risk")
_PART_OF_A_DENIAL = ("refer_back", "not_at_all", "mood_rating_fine", "not_quite")
_ANSWERS = ("tell", "detail", "again", "measure", "deny")
# A no to one of these sounds like taking back a yes to another.
_CLOSE_TOPICS = {"worry": "panic", "medical": "panic", "emotions": "mood", "appetite": "eating"}
_MAKES_MOOT = {"life_alcohol": "alcohol_", "drugs": "drug_", "mania": "mania_", "panic": "panic_"}


def _subject(topic: str | None) -> str | None:
    return _CLOSE_TOPICS.get(topic or "", topic)


def _drop_lesser_denials(turn: Turn) -> None:
    """Asked "worthless or guilty?", someone who is one of them says so, and leaves it there."""
    facts = [turn.chart.facts.get(beat.key) for beat in turn.beats if beat.act != "deny"]
    admitted = {_subject(topic_of(fact)) for fact in facts if fact and fact.role == "symptom"}
    turn.beats = [
        beat
        for beat in turn.beats
        if beat.act != "deny"
        or beat.key in SAFETY_PROBES
        or _subject(PROBES[beat.key].topic) not in admitted
    ]


def _drop_needless_denials(turn: Turn) -> None:
    """Someone who has just said that they take nothing need not add that they never crave it."""
    said = {beat.key for beat in turn.beats}
    moot = tuple(prefix for key, prefix in _MAKES_MOOT.items() if key in said)
    turn.beats = [b for b in turn.beats if b.act != "deny" or not b.key.startswith(moot)]


def reconcile(turn: Turn) -> None:
    if not any(beat.phrase in _PART_OF_A_DENIAL for beat in (*turn.reactions, *turn.beats)):
        denials = {beat.key for beat in turn.beats if beat.act == "deny"}
        _drop_lesser_denials(turn)
        _drop_needless_denials(turn)
        turn.state.implied |= denials - {beat.key for beat in turn.beats if beat.act == "deny"}
    answers = [beat for beat in turn.beats if beat.phrase not in _DEFLECTIONS]
    if len(answers) == len(turn.beats) or not any(beat.act in _ANSWERS for beat in answers):
        return
    opened_up = any(beat.act == "tell" and beat.painful for beat in answers)
    # Nobody declines a subject and opens up about it in one breath.
    rest = [] if opened_up else [Beat("react", "deflect_rest", phrase="deflect_rest")]
    turn.beats = [*answers, *rest]
