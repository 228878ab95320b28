"""What the patient says to a message that asks nothing."""

from confide.mind.behaviour import UNDERSTOOD_AFTER
from confide.mind.follow_ups import go_on
from confide.mind.rapport import WARM_ACTS
from confide.mind.turn import Turn
from confide.moves import Move

# The patient answers the first of these that the message holds.
_ANSWERED_ACTS = (
    "any_questions", "goodbye", "willing", "diagnosis_given", "fit_check", "questionnaire",
    "consent", "risk_concern", "advice", "other_question", "small_talk", "introduction",
    "no_pressure", "praise", "normalise", "reassure", "explanation", "greeting", "empathy",
    "signpost", "self_talk", "apology",
)  # fmt: skip
_OUTWEIGH_A_REFLECTION = _ANSWERED_ACTS[:5]
_PHRASES = {"other_question": "unknown", "apology": "apology_unneeded"}


def _after_reflection(turn: Turn, move: Move) -> None:
    if "summary" in turn.events or "checking" in move.acts:
        turn.react("agree_summary")
        return
    if not turn.reactions:
        turn.react("agree")
    reflected = [turn.chart.facts[key] for key in move.reflects if key in turn.state.told]
    if reflected and (turn.traits.elaborates or turn.trusts_with(2)):
        go_on(turn, reflected[0], unasked=True)


def _phrase_for(turn: Turn, move: Move, act: str | None, warm: bool) -> str:
    state = turn.state
    if act == "goodbye" and state.troubles_told < UNDERSTOOD_AFTER:
        return "goodbye_early"
    if act == "advice" and "early_advice" in turn.events:
        return "advice_early"
    if act in _OUTWEIGH_A_REFLECTION:
        return str(act)
    if move.unclear or (move.asks and act is None):
        turn.events.append("unclear")
        return "clarify"
    if move.reflects and "checking" in move.acts:
        return "agree_summary"
    if move.reflects and act in (None, "empathy"):
        return "agree"
    if state.idle_turns >= 2 and not warm and (move.reflective or act in WARM_ACTS):
        turn.lose(turn.behaviour.repetition_loss / 2, "hollow")
        return "hollow"
    if act == "risk_concern" and not state.risk_known:
        return "empathy"
    if "checking" in move.acts:
        return "yes"
    if act:
        return _PHRASES.get(act, act)
    return "perhaps" if move.reflective else "consent" if "summary" in move.acts else "backchannel"


def answer_statement(turn: Turn, move: Move, *, heard: bool, warm: bool) -> None:
    act = next((act for act in _ANSWERED_ACTS if act in move.acts), None)
    if heard and act not in _OUTWEIGH_A_REFLECTION and not move.unclear:
        _after_reflection(turn, move)
    elif not turn.reactions or act in _OUTWEIGH_A_REFLECTION:
        turn.react(_phrase_for(turn, move, act, warm))
