"""What the clinician does about risk and danger. It counts only once the patient has told of it."""

from confide.mind.behaviour import STEPS_AT_ONCE, UNDERSTOOD_AFTER
from confide.mind.turn import Turn
from confide.moves import Move

ACKNOWLEDGED = "acknowledged"
# Most pressing first, which is the order in which the patient responds to them.
CRISIS_ACTS = ("urgent_care", "means_safety", "safety_plan", "protection")
CARE_ACTS = ("medical_check", "involve_support", "referral", "follow_up", "medication_offer")
PLANNING_PROBES = (
    "warning_signs", "crisis_contact", "protective_factors", "what_helps", "support", "would_tell",
    "safe_place",
)  # fmt: skip
_ACKNOWLEDGING = ("risk_concern", "empathy", "praise", "normalise", "reassure", "feeling_named")


def take_safety_steps(turn: Turn, move: Move, *, answering: bool) -> str | None:
    """Record each new step, and return the phrase with which the patient answers the gravest."""
    state, facts = turn.state, turn.chart.facts
    if not (move.acts or state.risk_known or state.danger_known):
        return None
    offers = [act for act in (*CRISIS_ACTS, *CARE_ACTS, "hotline") if act in move.acts]
    offers = [*(a for a in offers if a not in state.risk_response), *offers][:STEPS_AT_ONCE]
    offers = list(dict.fromkeys(offers))
    steps = {*offers, *(ask.probe for ask in move.asks if ask.probe in PLANNING_PROBES)}
    if state.risk_known:
        warm = any(act in move.acts for act in _ACKNOWLEDGING)
        answered = (*move.reflects, *(state.just_told if warm else ()))
        if "risk_concern" in move.acts or any(
            facts[n].risk != "none" for n in answered if n in facts
        ):
            steps.add(ACKNOWLEDGED)
        if steps - state.risk_response - {"hotline"}:
            turn.events.append("risk_response")
        state.risk_response |= steps
    if state.danger_known:
        if steps - state.danger_response - {ACKNOWLEDGED}:
            turn.events.append("danger_response")
        state.danger_response |= steps
    for act in offers:
        if (
            act not in state.times
            and act not in CRISIS_ACTS
            and state.troubles_told >= UNDERSTOOD_AFTER
        ):
            state.times[act] = 1
            turn.events.append("guidance" if act == "hotline" else "next_step")
    if state.risk_known and "safety_plan" in offers:
        state.emotion = "hopeful"
    alarmed = state.risk_known or state.danger_known
    # Advice on what to do in an emergency is no alarm; a whole crisis response is.
    if not state.risk_known and {"urgent_care", "risk_concern", "means_safety"} <= {*move.acts}:
        turn.events.append("needless_alarm")
    replies = ["premature" if act in CRISIS_ACTS and not alarmed else act for act in offers]
    if answering:
        # With a question to answer, only what bears on safety gets a word of its own.
        replies = [reply for reply in replies if reply in CRISIS_ACTS]
    reply = next((reply for reply in replies if reply not in state.agreed), None)
    state.agreed.add(reply or "")
    return reply or ("consent" if replies and not answering else None)
