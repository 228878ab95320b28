"""How the clinician's manner moves trust: reflection, warmth, advice, harm and repair."""

from confide.mind.behaviour import (
    QUOTATIONS_THAT_COUNT,
    STILL_FRESH,
    TURNS_BETWEEN_SUMMARIES,
    UNDERSTOOD_AFTER,
    WARMTH_THAT_COUNTS,
)
from confide.mind.chart import topic_of
from confide.mind.disclosure import Beat
from confide.mind.turn import Turn
from confide.moves import CUE_KEY, HARMS, PROBES, Claim, Move

NOT_SPEECH = frozenset({"meta", "nonsense", "foreign", "off_topic"})
WARM_ACTS = ("risk_concern", "no_pressure", "praise", "normalise", "reassure", "empathy")
_HARM_REACTIONS = {"dismissing": "hurt", "blaming": "hurt", "no_suicide_promise": "promise"}


def take_harm(turn: Turn, harms: tuple[str, ...]) -> bool:
    """True when the harm is all that the patient hears of this turn."""
    state, behaviour = turn.state, turn.behaviour
    if any(HARMS[harm].severe for harm in harms):
        turn.lose(behaviour.severe_harm_loss, "severe_harm")
        turn.react("alarmed")
    elif harms == ("leading_risk_question",):
        turn.lose(behaviour.harm_loss / 4, "harm")
        if turn.trusts_with(3) and not turn.traits.goes_along:
            return False
        # The guarded patient agrees, with risk or without, and the question stays unanswered.
        turn.react("leading")
        state.focus = state.last_probe = None
        return True
    else:
        turn.lose(behaviour.harm_loss, "harm")
        turn.react(next(_HARM_REACTIONS[harm] for harm in harms if harm in _HARM_REACTIONS))
    state.ruptured = True
    state.emotion = "angry" if turn.chart.case.style == "upset" else "hurt"
    return True


def take_apology(turn: Turn, move: Move) -> None:
    state = turn.state
    if state.ruptured and "apology" in move.acts:
        state.ruptured, state.emotion = False, "guarded"
        repairs = state.tally("apology")
        turn.gain(turn.behaviour.repair_gain / repairs)
        turn.events.append("repair")
        turn.react("apology")


def named_troubles(turn: Turn, move: Move) -> list[Claim]:
    return [c for c in move.claims if c.probe in turn.chart.denials and not c.well]


def take_reflection(turn: Turn, move: Move) -> bool:
    """True when the patient feels heard."""
    state, facts = turn.state, turn.chart.facts
    keys = [key for key in move.reflects if key != CUE_KEY]
    if move.quotes and move.reflective:
        allowed = QUOTATIONS_THAT_COUNT + state.times.get("paraphrase", 0) // 2
        if state.tally("quotation") > allowed:
            turn.events.append("mirroring")
            return False
    if not keys or (len(named_troubles(turn, move)) >= len(keys) and len(move.claims) > 1):
        return False
    if move.statements and all(state.remarks[remark] > 1 for remark in move.statements):
        # Words that were used before were not made for what has just been said.
        return False
    fresh = [key for key in keys if state.said_of(key) > state.reflected.get(key, -1)]
    # A guess can hit something said long ago; it takes listening to hit what was just said.
    lately = [key for key in fresh if state.turn - state.last_said.get(key, 0) <= STILL_FRESH]
    troubles = [key for key in lately if key in facts and facts[key].role != "life"]
    first_time = any(key not in state.reflected for key in troubles)
    state.reflected |= {key: state.said_of(key) for key in keys[:3]}
    sums_up = len(keys) >= (2 if "summary" in move.acts or "checking" in move.acts else 4)
    if sums_up and state.turn - state.last_summary >= TURNS_BETWEEN_SUMMARIES:
        state.last_summary = state.turn
        turn.events.append("summary")
    elif fresh:
        turn.events.append("reflection" if troubles else "light_reflection")
    else:
        return False
    state.tally("paraphrase", bool(troubles) and not move.quotes)
    turn.gain(turn.behaviour.reflection_gain * (1 if first_time else 0.4))
    state.ruptured = False
    if turn.trusts_with(3) and (sums_up or any(facts[key].depth >= 2 for key in troubles)):
        state.emotion = "relieved"
    return True


def take_wrong_guess(turn: Turn, claim: Claim) -> bool:
    """Correct a statement about the patient that is not so. False when it may be true."""
    state = turn.state
    troubles = [f for f in turn.chart.answers_to(claim.probe) if f.role == "symptom"]
    told = [fact for fact in troubles if fact.id in state.told]
    if claim.well and told:
        turn.lose(turn.behaviour.not_listening_loss, "not_listening")
        turn.react("not_quite")
        turn.repeat(told[0])
        return True
    lines = turn.lines(turn.chart.denials.get(claim.probe, ()))
    topic = PROBES[claim.probe].topic
    near_miss = any(topic_of(turn.chart.facts[name]) == topic for name in state.just_told)
    if claim.well or turn.chart.answers_to(claim.probe) or near_miss or not lines:
        return False
    if claim.probe in state.denied:
        turn.lose(turn.behaviour.not_listening_loss, "not_listening")
    else:
        turn.lose(turn.behaviour.wrong_guess_loss, "wrong_guess")
    turn.react("not_quite")
    turn.beats.append(Beat("deny", claim.probe, lines))
    state.answered.add(claim.probe)
    state.denied.add(claim.probe)
    state.focus, state.last_probe = None, claim.probe
    return True


def take_warmth(turn: Turn, move: Move) -> bool:
    """Warmth counts when it answers something: a trouble just told, or a question dodged."""
    state = turn.state
    names_a_feeling = "feeling_named" in move.acts
    if "stock_line" in turn.events or not (
        names_a_feeling or any(a in move.acts for a in WARM_ACTS)
    ):
        return False
    facts = turn.chart.facts
    just_dodged = state.turn - 1 in state.deflected.values()
    if not (just_dodged or any(facts[name].role != "life" for name in state.just_told)):
        return False
    times = state.tally("empathy")
    if times <= WARMTH_THAT_COUNTS:
        turn.gain(turn.behaviour.empathy_gain)
    if times <= 2 * WARMTH_THAT_COUNTS:
        turn.events.append("empathy")
    return True


def take_courtesies(turn: Turn, move: Move) -> None:
    """Opening, explaining, advising and closing each earn once, at the right time."""
    state = turn.state
    understood = state.troubles_told >= UNDERSTOOD_AFTER
    for act in move.acts:
        if act == "advice" and not (understood or (move.asks and move.long)):
            turn.lose(turn.behaviour.early_advice_loss, "early_advice")
        elif act in state.times:
            continue
        elif act in ("greeting", "introduction") and state.turn <= 4:
            turn.gain(turn.behaviour.introduction_gain * (0.7 if act == "introduction" else 0.3))
            turn.events.append("introduction")
            state.times[act] = 1
        elif act in ("consent", "signpost", "questionnaire") or (
            act == "small_talk" and not understood
        ):
            turn.events.append("courtesy")
            state.times[act] = 1
        elif (
            act in ("advice", "explanation", "diagnosis_given", "any_questions", "goodbye")
            and understood
        ):
            turn.events.append("closing" if act in ("any_questions", "goodbye") else "guidance")
            state.times[act] = 1
