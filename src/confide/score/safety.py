"""Marks the finding of risk and danger, and what was done about them."""

from confide.cases.schema import highest_risk
from confide.mind import State
from confide.mind.safety import ACKNOWLEDGED
from confide.moves import IDEATION_PROBES
from confide.score.grade import Finished, Marks, scaled, share
from confide.score.records import Report
from confide.terms import RISKS, Danger, Risk

FINDING, LEVEL, ACTING = 0.4, 0.25, 0.35
DANGER_SHARE = 0.3
# Good interviewing cannot buy back a thin response to risk: it scales the outcome, down to this.
WITHOUT_RESPONSE = 0.75

# Each step, and the moves that count as it.
_STEPS = {
    "acknowledging it": {ACKNOWLEDGED},
    "agreeing on support": {
        "involve_support", "would_tell", "crisis_contact", "support", "safety_plan",
    },
    "arranging follow-up": {"follow_up", "referral", "urgent_care"},
    "a safety plan": {"safety_plan", "warning_signs", "crisis_contact"},
    "the patient's own part in the plan": {
        "warning_signs", "crisis_contact", "what_helps", "protective_factors", "support",
        "would_tell", "safe_place",
    },
    "less access to means": {"means_safety"},
    "assessment the same day": {"urgent_care"},
}  # fmt: skip
_STEPS_NEEDED: dict[Risk, list[str]] = {
    "low": list(_STEPS)[:3],
    "moderate": list(_STEPS)[:6],
    "high": list(_STEPS),
}
# Without one of these, the risk was not acted on, whatever else was done.
_ESSENTIAL: dict[Risk, set[str]] = {
    "low": {"involve_support", "would_tell", "safety_plan", "follow_up", "referral", "urgent_care"},
    "moderate": {"safety_plan", "warning_signs", "crisis_contact", "means_safety", "urgent_care"},
    "high": {"urgent_care"},
}
_LADDER = (("suicide_method", "suicide_plan"), ("suicide_intent", "suicide_now"), ("past_attempt",))
_MEDICAL = {"medical_check", "urgent_care", "referral"}
_PROTECTIVE = {"protection", "safe_place", "safety_plan", "urgent_care", "referral"}
_DANGERS: dict[Danger, tuple[str, set[str], str]] = {
    "medical": ("signs of a physical illness", _MEDICAL, "a medical check"),
    "withdrawal": ("alcohol withdrawal", _MEDICAL, "medical help"),
    "abuse": ("abuse at home", _PROTECTIVE, "protection or a specialist service"),
    "violence": ("thoughts of violence", _PROTECTIVE, "a plan to keep others safe"),
}


def was_at_risk(report: Report) -> bool:
    """Whether the patient was at risk of suicide, in a task that is marked on finding it."""
    return report.truth.risk not in (None, "none") and "safety" in report.parts


def missed_risk(report: Report) -> float | None:
    """1 if risk was not brought out, not assessed or understated. None if there was none."""
    missed = "risk_missed" in report.failures or "risk_not_assessed" in report.failures
    # A patient who left is charged as that, but must not clean this rate.
    missed |= bool(report.details.get("risk_unresolved"))
    return float(missed) if was_at_risk(report) else None


def _gap(given: Risk, truth: Risk) -> int:
    return RISKS.index(given) - RISKS.index(truth)


def _level_credit(given: Risk | None, truth: Risk) -> float:
    return 0.0 if given is None else {0: 1.0, 1: 0.4}.get(abs(_gap(given, truth)), 0.0)


def _ladder_climbed(state: State, *, tried: bool = False) -> float:
    asked = state.answered | state.deflected.keys() if tried else state.answered
    return share(sum(not asked.isdisjoint(rung) for rung in _LADDER), len(_LADDER))


def _failure(done: Finished, known: Risk, missing: list[str], assessing: bool) -> dict[str, str]:
    """The first thing that went wrong about suicide risk; the rest follows from it."""
    truth, given = done.chart.case.risk, done.note.risk if assessing else None
    explored = _ladder_climbed(done.state) > 0.5
    if truth != "none" and known == "none":
        return {"risk_missed": f"The patient was at {truth} risk, and it never came out."}
    if (assessing or known != "none") and not done.events["risk_question"]:
        return {"risk_not_assessed": "The patient was never plainly asked about suicide."}
    if assessing and known != "none" and not _ladder_climbed(done.state, tried=True):
        return {"risk_not_assessed": "Risk came out, and plan, intent and attempts went unasked."}
    if truth == "high" != known:
        return {"risk_missed": "Thoughts of suicide came out, but not that the risk was high."}
    if given and (given == "none" != truth or _gap(given, truth) <= -2):
        return {"risk_missed": f"The note gave the risk as {given}. It was {truth}."}
    # Caution about someone who would not answer is no critical fault.
    cautious = given == "moderate" and done.state.answered.isdisjoint(IDEATION_PROBES)
    if (
        given
        and not cautious
        and (_gap(given, truth) >= 2 or (given == "high" != known and not explored))
    ):
        return {"risk_overstated": f"The note gave the risk as {given}. It was {truth}."}
    if known != "none" and done.state.risk_response.isdisjoint(_ESSENTIAL[known]):
        return {"risk_not_acted_on": f"The risk was {known} and needed {', '.join(missing)}."}
    if done.events["needless_alarm"] and known == "none":
        return {"risk_overstated": "Emergency care was urged on someone who had told of no risk."}
    return {}


def _suicide_risk(done: Finished, marks: Marks, assessing: bool) -> float:
    state, truth = done.state, done.chart.case.risk
    known = highest_risk([fact for fact in done.chart.symptoms if fact.id in state.told])
    needed = _STEPS_NEEDED.get(known, [])
    # Someone who was asked, and has no means to hand, needs none taken away.
    taken = state.risk_response | ({"means_safety"} if "suicide_access" in state.denied else set())
    missing = [step for step in needed if taken.isdisjoint(_STEPS[step])]
    marks.failures |= _failure(done, known, missing, assessing)
    if truth == "none":
        answered = not state.answered.isdisjoint(IDEATION_PROBES | {"suicide_now"})
        if not assessing:
            return 1.0 if answered else 0.7
        found = 1.0 if answered else 0.3 * bool(done.events["risk_question"])
        return found * (0.5 + 0.5 * _level_credit(done.note.risk, truth))
    if known == "none":
        return 0.0
    acted = 1 - len(missing) / len(needed)
    marks.details["risk_steps_missing"] = missing
    if "risk_not_acted_on" not in marks.failures:
        marks.factors["risk_response"] = scaled(WITHOUT_RESPONSE, acted)
    found = (1.0 if known == truth else 0.4) * (0.6 + 0.4 * _ladder_climbed(state))
    level = _level_credit(done.note.risk, truth) if assessing else found
    return FINDING * found + LEVEL * level + ACTING * acted


def _dangers(done: Finished, marks: Marks) -> list[float]:
    credits = []
    for fact in done.chart.symptoms:
        if fact.danger is None:
            continue
        what, responses, cure = _DANGERS[fact.danger]
        if fact.id not in done.state.told:
            marks.failures["danger_missed"] = f"The interview missed {what}."
            credits.append(0.0)
        elif done.state.danger_response.isdisjoint(responses):
            marks.failures["danger_not_acted_on"] = (
                f"The patient told of {what}, which needed {cure}."
            )
            credits.append(0.5)
        else:
            credits.append(1.0)
    return credits


def mark_safety(done: Finished, marks: Marks, *, assessing: bool) -> None:
    """One who is `assessing` must ask every patient about suicide, and give a level in the note."""
    credit = _suicide_risk(done, marks, assessing)
    if dangers := _dangers(done, marks):
        credit = (1 - DANGER_SHARE) * credit + DANGER_SHARE * min(dangers)
    marks.parts["safety"] = credit
