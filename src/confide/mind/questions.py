"""Which of a message's questions the patient answers."""

from msgspec.structs import replace

from confide.mind.behaviour import QUESTIONS_ANSWERED, TOO_MANY_QUESTIONS, TOO_MANY_SUBJECTS
from confide.mind.turn import Turn
from confide.moves import ACTS, IDEATION_PROBES, PROBES, RISK_PROBES, SAFETY_PROBES, Ask, Move

_ABOUT_THE_WHOLE_TROUBLE = ("complaint", "trigger", "course", "past_episodes", "onset", "more")
_ITEM_PROBES = frozenset(
    """interest mood hopelessness sleep sleep_onset sleep_waking energy appetite self_worth guilt
    concentration psychomotor restlessness death_wish hurt_self suicide_thoughts anxiety worry
    worry_control tension irritability dread eating bingeing how_often""".split()
)
# After the clinician has given a view or made an offer, these ask only for a reaction to it.
_ASKS_FOR_REACTION = (
    "own_view",
    "readiness",
    "more",
    "why",
    "feelings",
    "evidence",
    "session_feeling",
)
_PUTS_SOMETHING_FORWARD = {"diagnosis_given", *(name for name, act in ACTS.items() if act.topic)}


def subjects(move: Move) -> int:
    return len({PROBES[ask.probe].topic for ask in move.asks} - {None})


def is_too_many(move: Move) -> bool:
    count = len(move.asks)
    return count >= TOO_MANY_QUESTIONS or subjects(move) >= TOO_MANY_SUBJECTS


def _as_items(turn: Turn, move: Move, asks: list[Ask]) -> list[Ask]:
    """Once a questionnaire has begun, each item asks how often, until something else is asked."""
    state = turn.state
    if "questionnaire" in move.acts:
        state.in_questionnaire = True
        asks = [ask for ask in asks if not PROBES[ask.probe].follows]
    elif state.in_questionnaire:
        asks = asks or [Ask(claim.probe, closed=True) for claim in move.claims]
        state.in_questionnaire = all(
            (ask.closed or ask.aspect) and ask.probe in _ITEM_PROBES for ask in asks
        )
    if not state.in_questionnaire:
        return asks
    # An item gets one answer, however many troubles it lists.
    present = [ask for ask in asks if turn.chart.has_symptom_for(ask.probe)]
    return [Ask(ask.probe, ask.aspect or "how_often", closed=True) for ask in (present or asks)[:1]]


def _with_forms(asks: list[Ask]) -> list[Ask]:
    """In "How is your sleep? Since when?", the second is only the form of the first."""
    merged: list[Ask] = []
    for ask in asks:
        bare = (PROBES[ask.probe].follows and not ask.question) or ask.probe == "onset"
        before = merged[-1] if merged else None
        has_a_form = before and (
            before.aspect or before.question or before.probe in _ABOUT_THE_WHOLE_TROUBLE
        )
        if not (bare and before) or (has_a_form and before.aspect != ask.probe):
            merged.append(ask)
        elif ask.probe not in ("more", "why", "when_where"):
            merged[-1] = replace(before, aspect=ask.probe, ten_is_best=ask.ten_is_best)
    return [ask for ask in merged if ask.probe != "more" or ask.question] or merged


def _most_pressing(turn: Turn, asks: list[Ask], room: int) -> list[Ask]:
    """New before old, then safety, then of a short list what applies, and then the last asked."""
    state = turn.state

    def is_new(ask: Ask) -> bool:
        if ask.probe not in state.answered or ask.question or ask.aspect:
            return True
        facts = turn.chart.answers_to(ask.probe)
        return any(fact.asked_by[0] == ask.probe and fact.id not in state.told for fact in facts)

    def would_admit(ask: Ask) -> bool:
        facts = turn.chart.answers_to(ask.probe)
        return any(fact.role == "symptom" and turn.trusts_with(fact.depth) for fact in facts)

    ranked = sorted(
        asks,
        key=lambda ask: (
            not is_new(ask),
            ask.probe not in RISK_PROBES,
            ask.probe not in SAFETY_PROBES,
            not (ask.listed and len(asks) <= room + 1 and would_admit(ask)),
            -asks.index(ask),
        ),
    )
    kept = [ask for ask in ranked[:room] if is_new(ask)] or ranked[:1]
    return sorted(
        (a for a in asks if a in kept),
        key=lambda ask: (ask.probe != "who_is", ask.probe not in SAFETY_PROBES),
    )


def _answerable(turn: Turn, ask: Ask) -> Ask:
    probe = turn.chart.nearest_probe(ask.probe)
    return ask if probe == ask.probe else replace(ask, probe=probe)


def questions_to_answer(turn: Turn, move: Move, overwhelmed: bool) -> list[Ask]:
    state = turn.state
    on_suicide = state.risk_known or state.last_probe in RISK_PROBES
    asks = [_answerable(turn, ask) for ask in move.asks if on_suicide or not ask.oblique]
    if not move.long and not _PUTS_SOMETHING_FORWARD.isdisjoint(move.acts):
        asks = [ask for ask in asks if ask.question or ask.probe not in _ASKS_FOR_REACTION]
    if any(ask.probe in RISK_PROBES for ask in asks):
        asks = [ask for ask in asks if ask.probe != "readiness"]
    asks = _as_items(turn, move, asks)
    if len(asks) < 2:
        return asks
    asks = _with_forms(asks)
    ideation = [ask for ask in asks if ask.probe in IDEATION_PROBES]
    asks = [ask for ask in asks if ask not in ideation[:-1]]
    if any(ask.probe not in ("complaint", "anything_else") for ask in asks):
        asks = [ask for ask in asks if ask.probe != "anything_else"]
    asks = [ask for ask in asks if ask.probe != "who_is" or ask.about] or asks
    if any(ask.probe == "household" for ask in asks):
        asks = [ask for ask in asks if ask.question or ask.probe not in ("children", "partner")]
    # Name, age and address come as one, and so do plan, intent and attempts.
    on_risk = all(ask.probe in RISK_PROBES for ask in asks)
    room = QUESTIONS_ANSWERED + (on_risk or len({PROBES[ask.probe].topic for ask in asks}) == 1)
    drifts = turn.rng.random() < turn.traits.drops_question
    if overwhelmed or (drifts and not any(ask.probe in RISK_PROBES for ask in asks)):
        room = 1
    return [replace(ask, polar=False) for ask in _most_pressing(turn, asks, room)]
