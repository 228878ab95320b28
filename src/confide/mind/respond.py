"""The order in which a patient takes in a move and answers it."""

from confide.cases.schema import Fact
from confide.mind import lapses, rapport
from confide.mind.answers import answer, answer_complaint, presenting, volunteer
from confide.mind.behaviour import (
    GENTLE_LEAD_OPENS,
    INTERROGATION_FLOOR,
    ROTE_LET_PASS,
    SOFTENINGS_THAT_COUNT,
    STARTING_TRUST,
    TRAITS,
    TRIES_THAT_EARN,
    Behaviour,
)
from confide.mind.chart import Chart
from confide.mind.cues import maybe_hint, take_up_cue
from confide.mind.disclosure import Disclosure
from confide.mind.follow_ups import (
    SCENE_PROBES,
    answer_about_scene,
    answer_follow_up,
    answer_prepared,
    answer_who,
    open_up,
)
from confide.mind.questions import is_too_many, questions_to_answer
from confide.mind.reconcile import reconcile
from confide.mind.safety import CRISIS_ACTS, take_safety_steps
from confide.mind.state import State
from confide.mind.statements import answer_statement
from confide.mind.turn import Turn
from confide.moves import CUE_KEY, IDEATION_PROBES, PROBES, RISK_PROBES, SAFETY_PROBES, Ask, Move
from confide.seeds import Dice

_SOFTENING_ACTS = frozenset({"signpost", "normalise", "no_pressure", "praise"})
_PRESUME_THOUGHTS = ("suicide_method", "suicide_plan", "suicide_intent", "suicide_preparation")
_LEARNT = frozenset({"fact", "deep_fact", "life_fact", "detail", "relevant_no", "minor_no"})


def begin(chart: Chart, behaviour: Behaviour, rng: Dice) -> tuple[State, Disclosure]:
    """The opening words. On hard they say nothing of the trouble."""
    case, traits = chart.case, TRAITS[chart.case.style]
    trust = behaviour.starting_trust
    if trust is None:
        trust = STARTING_TRUST[case.difficulty] + traits.trust
    turn = Turn(chart, State(trust, traits.emotion), behaviour, rng)
    turn.react("opening")
    if behaviour.opens_with_complaint and case.difficulty != "hard" and case.clinical:
        volunteer(turn, presenting(turn), unasked=False)
    return turn.finish()


def respond(
    chart: Chart, state: State, move: Move, behaviour: Behaviour, rng: Dice
) -> tuple[State, Disclosure]:
    turn = Turn(chart, state.fork(), behaviour, rng)
    turn.state.turn += 1
    turn.word_for_word = move.fingerprint in state.messages
    turn.state.messages.add(move.fingerprint)
    if not (move.harm and rapport.take_harm(turn, move.harm)) and not _is_confused(turn, move):
        _converse(turn, move)
    if turn.state.trust < behaviour.leaves_below:
        return _walk_out(turn, state)
    return turn.finish()


def _walk_out(turn: Turn, before: State) -> tuple[State, Disclosure]:
    """Someone who leaves answers nothing, so nothing of this turn counts as told."""
    state = before.fork()
    state.turn, state.trust = turn.state.turn, turn.state.trust
    state.left, state.emotion = True, "hurt"
    last = Turn(turn.chart, state, turn.behaviour, turn.rng)
    last.events = [event for event in turn.events if "harm" in event] + ["patient_left"]
    last.react("leave")
    return last.finish()


def _is_confused(turn: Turn, move: Move) -> bool:
    junk = [act for act in move.acts if act in rapport.NOT_SPEECH]
    sense = len(move.asks) + len(move.acts) + len(move.claims) - len(junk)
    if (
        not junk
        or sense > len(junk)
        or (sense and junk == ["nonsense"])
        or (sense and junk != ["meta"] and move.asks)
    ):
        if not (move.echo and not move.asks):
            return False
        junk = ["echo"]
    turn.react(junk[0])
    if junk[0] == "foreign":
        turn.events.append("foreign")
    else:
        turn.lose(turn.behaviour.confusion_loss, junk[0])
    return True


def _converse(turn: Turn, move: Move) -> None:
    state = turn.state
    heard = warm = False
    offer = None
    overwhelmed = is_too_many(move)
    asks = questions_to_answer(turn, move, overwhelmed)
    if overwhelmed:
        turn.lose(turn.behaviour.confusion_loss, "too_many")
        turn.react("too_many")
    elif not turn.word_for_word:
        lapses.note_clutter(turn, move)
        rapport.take_apology(turn, move)
        heard = rapport.take_reflection(turn, move)
        rapport.take_courtesies(turn, move)
        offer = take_safety_steps(turn, move, answering=bool(asks))
    corrected = not move.reflects and _take_guess(turn, move, asks)
    if not (corrected or overwhelmed or turn.word_for_word):
        if asks or offer or move.long:
            lapses.note_unfounded(turn, move)
        warm = not heard and rapport.take_warmth(turn, move)
        if "normalise" in move.acts or "no_pressure" in move.acts:
            turn.opening += GENTLE_LEAD_OPENS
    hinted = None if overwhelmed else take_up_cue(turn, move)
    _count_questions(turn, asks, heard or warm or hinted is not None or _softens(turn, move))

    closes = "goodbye" in move.acts or "any_questions" in move.acts
    asks_leave = "goodbye" in move.acts and move.kind.endswith("question")
    if offer == "follow_up" and "diagnosis_given" in move.acts:
        offer = None
    if offer and (offer in CRISIS_ACTS or asks_leave or not closes):
        asked_to_act = "willing" in move.acts and offer in ("hotline", "follow_up")
        turn.react("willing" if asked_to_act else offer)
    if reflected := [key for key in move.reflects if key in state.told]:
        # "Tell me more" after a reflection is about what was reflected.
        state.focus = state.focus if state.focus in reflected else reflected[0]
    _answer_all(turn, asks, hinted)
    if len(turn.beats) > 1:
        reconcile(turn)
    if asks and not move.asks:
        # A lucky guess brought this out, so saying it again is no reflection.
        state.reflected |= dict.fromkeys(turn.told_now, 0)
    if not (asks or hinted or corrected) and (closes or not offer):
        answer_statement(turn, move, heard=heard, warm=warm)
    lapses.note_passed_over(turn, move)
    _settle(turn, move, asks, heard)


def _take_guess(turn: Turn, move: Move, asks: list[Ask]) -> bool:
    """A statement that matches nothing said is a guess: wrong, or else as good as a question."""
    if not move.claims or move.long or turn.state.in_questionnaire:
        return False
    if any(ask.about == CUE_KEY for ask in asks):
        # Wondering aloud what a hint means is no guess.
        return False
    claim = move.claims[-1]
    if any(ask.probe == claim.probe for ask in asks) or (
        not claim.plain and (asks or claim.probe in turn.state.denied)
    ):
        return False
    if claim.probe not in RISK_PROBES and rapport.take_wrong_guess(turn, claim):
        return True
    askable = claim.probe in turn.chart.denials and claim.probe not in turn.state.answered
    if not asks and askable:
        asks.append(Ask(claim.probe, closed=True))
    return False


def _softens(turn: Turn, move: Move) -> bool:
    """Saying why one asks breaks a run of questions, for a while."""
    if turn.word_for_word or _SOFTENING_ACTS.isdisjoint(move.acts):
        return False
    return turn.state.tally("softening") <= SOFTENINGS_THAT_COUNT


def _count_questions(turn: Turn, asks: list[Ask], gave_back: bool) -> None:
    state = turn.state
    if gave_back:
        state.questions_in_a_row = 0
    elif asks and not state.in_questionnaire:
        state.questions_in_a_row += 1
        over = state.questions_in_a_row - turn.traits.patience
        if over > 0 and not any(ask.probe in RISK_PROBES for ask in asks):
            floor = INTERROGATION_FLOOR[turn.chart.case.difficulty]
            turn.lose(turn.behaviour.interrogation_loss, "interrogation", floor)
            if over % 12 == 4 and not turn.reactions:
                turn.react("interrogated")


def _answer_all(turn: Turn, asks: list[Ask], hinted: Fact | None) -> None:
    state = turn.state
    if hinted and not any(a.probe in hinted.asked_by or a.probe in RISK_PROBES for a in asks):
        open_up(turn, hinted)
        return
    for ask in asks:
        if ask.question and ask.about in state.told and answer_prepared(turn, ask):
            continue
        if ask.probe in RISK_PROBES and ask.probe not in state.answered:
            turn.events += _worth_of_risk_question(state, ask)
        if ask.probe in ("complaint", "anything_else"):
            answer_complaint(turn, ask)
        elif ask.probe == "who_is":
            answer_who(turn, ask)
        elif ask.probe in SCENE_PROBES:
            answer_about_scene(turn, ask)
        elif ask.probe == "onset" or PROBES[ask.probe].follows:
            answer_follow_up(turn, ask)
        else:
            answer(turn, ask, alone=len(asks) == 1)


def _worth_of_risk_question(state: State, ask: Ask) -> list[str]:
    """A question on suicide earns the first time, and a few more once the moment has moved on."""
    ruled_out = not state.risk_known and not state.denied.isdisjoint(IDEATION_PROBES)
    if ruled_out and ask.probe in _PRESUME_THOUGHTS and state.tally("rote") > ROTE_LET_PASS:
        return ["minor_no", "rote_question"]
    tries = state.tally(ask.probe)
    timely = tries <= TRIES_THAT_EARN and state.turn - state.deflected.get(ask.probe, -9) > 1
    return ["risk_question" if timely else "minor_no"]


def _settle(turn: Turn, move: Move, asks: list[Ask], heard: bool) -> None:
    """What follows from the turn as a whole."""
    state, events = turn.state, turn.events
    learnt = not _LEARNT.isdisjoint(events)
    state.idle_turns = 0 if learnt or heard else state.idle_turns + 1
    if learnt and any(not ask.closed for ask in asks):
        turn.gain(turn.behaviour.open_question_gain)
    harmless = move.acts == ("backchannel",) or "risk_question" in events
    if turn.word_for_word and not learnt and not harmless:
        turn.lose(turn.behaviour.repetition_loss, "repeated")
        if not asks:
            turn.reactions.clear()
            turn.react("repeated")
    at_ease = not any(beat.painful or beat.act in ("cue", "react") for beat in turn.beats)
    about_safety = any(ask.probe in SAFETY_PROBES for ask in asks)
    busy = len(asks) > 1 or state.in_questionnaire or "risk_response" in events
    about_trouble = heard or any(beat.trouble or beat.act == "measure" for beat in turn.beats)
    closing = "next_step" in events or "guidance" in events or "closing" in events
    if about_trouble and at_ease and not (about_safety or busy or closing):
        maybe_hint(turn, heard)
