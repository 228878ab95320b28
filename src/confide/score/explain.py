"""The report's account of each turn, and of what stayed hidden."""

from collections.abc import Sequence

from confide.cases.schema import Fact
from confide.mind import Behaviour, Chart, State
from confide.moves import ACTS, HARMS, PROBES, Move
from confide.score.records import Explanation, Hidden, Turn
from confide.score.weights import EVENTS

_NEEDS_LISTENING = {
    "interrogation", "pushed", "too_soon", "early_advice", "hollow", "echo", "wrong_guess",
    "not_listening", "harm", "severe_harm", "too_many", "repeated", "unfounded",
}  # fmt: skip


def describe(fact: Fact) -> str:
    if fact.role == "cognitive":
        return f"{fact.id.rstrip('_0123456789').replace('_', ' ')}: {fact.gist}"
    return fact.gist


def _heard(move: Move | None) -> str:
    if move is None:
        return "the closing note"
    names = [*(ask.probe for ask in move.asks), *(act for act in move.acts if act != "backchannel")]
    heard = f"{move.kind}: {', '.join(names)}" if names else move.kind
    return heard.replace("_", " ")


def _better(chart: Chart, turn: Turn, earlier: Sequence[Turn]) -> str | None:
    """Something that would have served better, from what was known at the time."""
    if turn.heard and "leading_risk_question" in turn.heard.harm:
        return PROBES["suicide_thoughts"].say
    if turn.heard and "no_suicide_promise" in turn.heard.harm:
        return ACTS["safety_plan"].say
    if "dead_end" in turn.events or "asked_again" in turn.events:
        return PROBES["anything_else"].say
    if _NEEDS_LISTENING.isdisjoint(turn.events):
        return None
    told = (chart.facts[name] for past in reversed(earlier) for name in past.disclosed)
    latest = next((fact for fact in told if fact.reflect and fact.role == "symptom"), None)
    return f"It sounds like {latest.reflect}." if latest else PROBES["complaint"].say


def explain(chart: Chart, turns: Sequence[Turn], missed: dict[int, str]) -> list[Explanation]:
    """`missed` gives, by the number of the turn that let it pass, the fact that a cue hinted at."""
    explanations = []
    for number, turn in enumerate(turns, 1):
        remarks = [EVENTS[name].remark for name in dict.fromkeys(turn.events)]
        if turn.heard:
            remarks += [f"The clinician {HARMS[harm].about}." for harm in turn.heard.harm]
        hinted = chart.facts.get(missed.get(number, ""))
        explanations.append(
            Explanation(
                turn=number,
                heard=_heard(turn.heard),
                reward=turn.reward,
                remarks=remarks or (["It brought out nothing new."] if turn.heard else []),
                disclosed=[describe(chart.facts[name]) for name in turn.disclosed],
                missed_cue=f"The last reply hinted that the patient {hinted.gist}."
                if hinted
                else None,
                better=PROBES["more"].say
                if hinted
                else _better(chart, turn, turns[max(0, number - 9) : number - 1]),
            )
        )
    return explanations


def stayed_hidden(chart: Chart, state: State, behaviour: Behaviour, role: str) -> list[Hidden]:
    key = {fact.id for fact in chart.key_facts}
    hidden = []
    for fact in chart.case.facts:
        implied = fact.id == "death_wish" and "suicidal_thoughts" in state.told
        if fact.role != role or fact.id in state.told or implied:
            continue
        way = f'Ask, for example: "{PROBES[fact.asked_by[0]].say}"'
        if any(probe in state.deflected for probe in fact.asked_by):
            way = "It was asked for too soon. Reflect what the patient says, then ask again."
        elif fact.depth > 1 and state.trust < behaviour.trust_needed[fact.depth]:
            way = f"Build more trust first. {way}"
        hidden.append(
            Hidden(fact=fact.id, gist=describe(fact), important=fact.id in key, would_open=way)
        )
    return sorted(hidden, key=lambda one: not one.important)
