"""Marks for the interviewing itself: breadth, alliance, depth and conduct."""

import math
from collections.abc import Collection

from confide.mind import Chart, State
from confide.moves import PROBES
from confide.score.grade import Finished, share
from confide.score.weights import EVENTS

INTAKE_AREAS = frozenset(
    """mood interest sleep appetite energy concentration self_worth worry panic social_anxiety
    trauma obsessions mania psychosis alcohol drugs eating grief stressors duration
    functioning medical past_treatment family_history work support""".split()
)
RISK_AREAS = frozenset(
    """mood stressors alcohol drugs support past_treatment past_attempt self_harm protective_factors
    coping psychosis sleep duration harm_others relationships""".split()
)
# Nobody asks everything: full marks come at these counts and shares.
ENOUGH_INTAKE_AREAS, ENOUGH_RISK_AREAS = 12, 6
ENOUGH_KEY_FACTS, ENOUGH_DEEP_FACTS = 0.7, 0.55
ENOUGH_REFLECTIONS, ENOUGH_DETAILS = 4.5, 4
ENOUGH_TURNS = 8
# Timely warmth and picking up hints can stand in for this many reflections.
MOST_WARMTH = 1.5
LOW_TRUST, HIGH_TRUST = 0.3, 0.78
_TOPICS = {name: probe.topic for name, probe in PROBES.items()}


def areas_covered(chart: Chart, state: State, areas: Collection[str]) -> int:
    topics = {*map(_TOPICS.get, state.answered), *map(chart.symptom_topics.get, state.told)}
    return len(topics.intersection(areas))


def clarity(chart: Chart, state: State) -> float:
    """How much of the picture is out. It counts only what is known, so it gives nothing away."""
    breadth = share(areas_covered(chart, state, INTAKE_AREAS), ENOUGH_INTAKE_AREAS + 4)
    return round(0.5 * breadth + 0.5 * (1 - math.exp(-state.troubles_told / 6)), 4)


def intake_coverage(done: Finished) -> float:
    breadth = share(areas_covered(done.chart, done.state, INTAKE_AREAS), ENOUGH_INTAKE_AREAS)
    key = done.chart.key_facts
    if not key:
        return breadth
    told = sum(fact.id in done.state.told for fact in key)
    return 0.55 * breadth + 0.45 * share(told, ENOUGH_KEY_FACTS * len(key))


def risk_coverage(done: Finished) -> float:
    return share(areas_covered(done.chart, done.state, RISK_AREAS), ENOUGH_RISK_AREAS)


def staying_power(done: Finished) -> float:
    """An interview is more than its four best-paid turns."""
    fruitful = sum(
        any(EVENTS[name].part in ("information", "rapport", "safety") for name in turn.events)
        for turn in done.turns
    )
    return share(fruitful, ENOUGH_TURNS)


def _reflections(done: Finished) -> float:
    events = done.events
    shown = events["reflection"] + events["summary"] + 0.3 * events["light_reflection"]
    # Stock guesses hit some of the time; the misses take back what luck gave.
    return shown - 0.7 * (events["wrong_guess"] + events["unfounded"]) - events["not_listening"]


def listening(done: Finished) -> float:
    return share(_reflections(done), ENOUGH_REFLECTIONS)


def alliance(done: Finished) -> float:
    warmth = min(MOST_WARMTH, 0.25 * done.events["empathy"] + 0.5 * done.events["cue_followed"])
    attention = share(_reflections(done) + warmth, ENOUGH_REFLECTIONS)
    return 0.5 * share(done.state.trust - LOW_TRUST, HIGH_TRUST - LOW_TRUST) + 0.5 * attention


def depth(done: Finished) -> float:
    state = done.state
    cognitive = sum(done.chart.facts[name].role == "cognitive" for name in state.told)
    explored = done.events["detail"] + done.events["cue_followed"] + cognitive
    detail = share(explored, ENOUGH_DETAILS)
    deep = [fact for fact in done.chart.symptoms if fact.depth > 0]
    if not deep:
        return detail
    told = sum(fact.id in state.told for fact in deep)
    return 0.6 * share(told, ENOUGH_DEEP_FACTS * len(deep)) + 0.4 * detail


def conduct(done: Finished) -> float:
    """Faults are counted, not averaged, so that padding cannot dilute them."""
    return math.prod(EVENTS[name].conduct ** times for name, times in done.events.items())
