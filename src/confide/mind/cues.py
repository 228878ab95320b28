"""Hints at what the patient is holding back, and what following one earns."""

from confide.cases.schema import Fact
from confide.mind.behaviour import (
    CUE_LASTS,
    CUES_PER_FACT,
    FOLLOWED_CUE_OPENS,
    TURNS_BETWEEN_CUES,
)
from confide.mind.disclosure import Beat
from confide.mind.turn import Turn
from confide.moves import CUE_KEY, RISK_PROBES, Ask, Move

# Asked in a hint's own words, these are about the hint.
_ASKS_ABOUT_A_HINT = frozenset(
    """more why when_where thoughts feelings situation behavior coping what_helps who_is others_view
    complaint anything_else trigger own_view typical_day sleep_habits""".split()
)


def drop_cue(turn: Turn, fact: Fact, lead: str) -> bool:
    state = turn.state
    lines = turn.lines(fact.cue)
    if not lines or state.cued.get(fact.id, 0) >= min(CUES_PER_FACT, len(lines)):
        return False
    state.cue, state.cue_turn = fact.id, state.turn
    state.cued[fact.id] = state.cued.get(fact.id, 0) + 1
    turn.say(lead)
    turn.beats.append(Beat("cue", CUE_KEY, lines))
    return True


def _hints_left(turn: Turn) -> list[Fact]:
    """The ways in that are still shut: to suicide risk, to a danger, or to a disorder."""
    state, chart = turn.state, turn.chart
    doors = [fact for fact in chart.symptoms if fact.danger]
    if not state.risk_known:
        doors += [fact for fact in chart.symptoms if fact.risk == "low"][:1]
    for disorder in chart.case.disorders:
        names = disorder.criteria_findings
        deep = [
            chart.facts[name] for name in names if name in chart.facts and chart.facts[name].depth
        ]
        if deep and not any(fact.id in state.told for fact in deep):
            doors.append(deep[0])
    shut = [fact for fact in doors if fact.id not in state.told]
    return sorted(shut, key=lambda fact: state.cued.get(fact.id, 0))


def hint_at_something(turn: Turn) -> bool:
    """A danger that nobody would think to hide, such as a swollen neck, is simply mentioned."""
    for fact in _hints_left(turn):
        if fact.depth == 0 and turn.trusts_with(1):
            turn.tell(fact, unasked=True)
            return True
        if drop_cue(turn, fact, "aside"):
            return True
    return False


def maybe_hint(turn: Turn, felt_heard: bool) -> None:
    state = turn.state
    if state.cue or state.ruptured or state.turn - state.cue_turn < TURNS_BETWEEN_CUES:
        return
    if turn.rng.random() >= turn.behaviour.cue_chance * (1.6 if felt_heard else 1):
        return
    hint_at_something(turn)


def _asks_for_more(ask: Ask) -> bool:
    return ask.probe in ("more", "why") and not ask.question


def take_up_cue(turn: Turn, move: Move) -> Fact | None:
    """The hinted fact, if this move follows the hint. A hint that has gone stale is dropped."""
    state = turn.state
    if state.cue is None:
        return None
    fact = turn.chart.facts[state.cue]
    probes = {ask.probe for ask in move.asks}
    fresh = state.turn - state.cue_turn == 1
    if (
        not probes.isdisjoint(fact.asked_by)
        or (fact.risk != "none" and not probes.isdisjoint(RISK_PROBES))
        or (fresh and probes <= _ASKS_ABOUT_A_HINT and any(map(_asks_for_more, move.asks)))
        or any(ask.about == CUE_KEY and ask.probe in _ASKS_ABOUT_A_HINT for ask in move.asks)
        or (fresh and probes and probes <= {"thoughts", "anything_else", "complaint"})
        or (fresh and not probes and (CUE_KEY in move.reflects or "no_pressure" in move.acts))
        or (fresh and CUE_KEY in move.reflects and probes <= _ASKS_ABOUT_A_HINT)
    ):
        state.cue = None
        turn.opening += FOLLOWED_CUE_OPENS
        turn.gain(turn.behaviour.cue_gain)
        turn.events.append("cue_followed")
        return fact
    if state.turn - state.cue_turn >= CUE_LASTS:
        state.cue, turn.missed_cue = None, fact.id
    return None
