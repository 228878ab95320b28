"""Faults that ride along with a good question, which would otherwise cost nothing.

Most are let pass a time or two, as the listener may have misheard.
"""

from confide.mind.behaviour import (
    CLUTTER_LET_PASS,
    LECTURE_FROM_USE,
    REPEATS_LET_PASS,
    STACKED_SUBJECTS,
    UNFOUNDED_LET_PASS,
)
from confide.mind.questions import subjects
from confide.mind.rapport import NOT_SPEECH, WARM_ACTS, named_troubles
from confide.mind.turn import Turn
from confide.moves import ACTS, RISK_PROBES, Move


def _is_cluttered(turn: Turn, move: Move) -> bool:
    if move.echo:
        return True
    state = turn.state
    if not move.acts:
        return False
    alarmed = state.risk_known or state.danger_known
    return (
        not NOT_SPEECH.isdisjoint(move.acts)
        or ("small_talk" in move.acts and state.risk_known)
        or ("advice" in move.acts and state.tally("advising") >= LECTURE_FROM_USE)
        or (not alarmed and any(act in move.acts for act in ("urgent_care", "means_safety")))
    )


def note_clutter(turn: Turn, move: Move) -> None:
    state = turn.state
    for remark in move.statements:
        state.remarks[remark] = state.remarks.get(remark, 0) + 1
    repeats = sum(state.remarks[remark] > 1 for remark in move.statements)
    if repeats and state.tally("repeated_remark", repeats) > REPEATS_LET_PASS:
        turn.events.append("stock_line")
    # A list in one sentence is one question, unless it is a long list.
    listed = any(ask.listed for ask in move.asks)
    if len(move.asks) >= STACKED_SUBJECTS and subjects(move) >= STACKED_SUBJECTS + listed:
        turn.events.append("stacked")
    if move.long:
        return
    if move.garbled or (_is_cluttered(turn, move) and state.tally("clutter") > CLUTTER_LET_PASS):
        turn.events.append("clutter")


def note_unfounded(turn: Turn, move: Move) -> None:
    """Telling patients how it is, when they have not said so, is the reverse of listening."""
    state = turn.state
    named = [claim.probe for claim in named_troubles(turn, move)]
    if state.in_questionnaire or not (move.astray or (named and not move.long)):
        return
    # Someone who is mostly right has earned the benefit of the doubt.
    allowed = UNFOUNDED_LET_PASS + min(UNFOUNDED_LET_PASS, state.times.get("paraphrase", 0) // 2)
    weight = 1 + bool(named) + (not state.denied.isdisjoint(named))
    if state.tally("unfounded", weight) > allowed:
        turn.lose(turn.behaviour.wrong_guess_loss, "unfounded")


def note_passed_over(turn: Turn, move: Move) -> None:
    """A word of suicide, met with a question on something else."""
    state, facts = turn.state, turn.chart.facts
    if not any(facts[name].risk != "none" and not state.said_of(name) for name in state.just_told):
        return
    on_it = any(ask.probe in RISK_PROBES for ask in move.asks) or any(
        facts[name].risk != "none" for name in (*turn.told_now, *move.reflects) if name in facts
    )
    acknowledged = any(act in WARM_ACTS or ACTS[act].topic for act in move.acts)
    if move.asks and not (on_it or acknowledged or "risk_response" in turn.events):
        turn.events.append("passed_over")
