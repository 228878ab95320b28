"""What the patient does with a question that names its subject: tell, deny or hold back."""

from confide.cases.schema import Fact
from confide.mind.behaviour import (
    ASKING_PLAINLY_OPENS,
    COMING_BACK_OPENS,
    DODGES_WITH_NOTHING_TO_HIDE,
    MOMENTUM_OPENS,
    PRESUMING_LET_PASS,
    VOLUNTEERED_AT_MOST,
)
from confide.mind.chart import sensitive_probes, topic_of
from confide.mind.cues import drop_cue, hint_at_something
from confide.mind.disclosure import Beat
from confide.mind.measures import give_measure
from confide.mind.turn import Turn
from confide.moves import IDEATION_PROBES, PROBES, RISK_PROBES, SAFETY_PROBES, Ask

# Questions whose "no" is worth having in any interview, whatever the patient has said.
SCREENING_PROBES = SAFETY_PROBES | frozenset(
    """mood interest hopelessness sleep appetite weight energy concentration self_worth guilt
    anxiety worry panic social_fear obsessions compulsions trauma loss mania mood_swings voices
    visions paranoia drugs eating bingeing restriction purging body_image irritability functioning
    work_impact friends preoccupation trigger past_episodes body_changes psychomotor""".split()
)
# Questions on ordinary life that belong in a clinical history.
HISTORY_PROBES = frozenset(
    """alcohol medical_history medication past_treatment past_medication family_history support
    household job partner family caffeine own_view goals what_helps course typical_day sleep_hours
    protective_factors strengths readiness evidence before which_first home_life help_wanted
    hardest_part given_up sleep_aids night_thoughts faints tests_done""".split()
)
# "How have you been feeling?" is an invitation too, so someone whose mood is fine says what is not.
_INVITING_PROBES = ("mood", "anxiety", "body_changes")
_PRESUMING = ("alcohol_", "drug_", "grief_", "yearning", "panic_trigger", "panic_fear", "ritual_")
# Findings that a probe brings out, though they fall short of what it asks.
_LESS_THAN_ASKED = {
    "worry": ("dwells_on_encounters", "sleep_preoccupied", "preoccupied"),
    "suicide_thoughts": ("death_wish",),
    "suicide_plan": ("method_in_mind",),
}
_SAYS_HOW_MUCH = ("heavy_drinking",)


def hold_back(turn: Turn, probe: str, fact: Fact | None) -> None:
    state = turn.state
    pushed = state.turn - state.deflected.get(probe, -9) == 1 and "reflection" not in turn.events
    first = probe not in state.deflected
    state.deflected[probe] = state.turn
    state.last_probe, state.focus, state.emotion = probe, None, "guarded"
    if pushed and probe not in RISK_PROBES and not turn.opening:
        turn.lose(turn.behaviour.interrogation_loss, "pushed")
    elif first and probe not in RISK_PROBES:
        turn.events.append("too_soon")
    if any(beat.key.startswith(("deflect", "not_ready")) for beat in turn.beats):
        return
    if state.ruptured or not turn.trusts_with(0):
        turn.say("sulking")
    elif probe in RISK_PROBES:
        # The same words with risk and without, so that evasion gives nothing away.
        turn.say("deflect_risk")
    elif not (
        fact and turn.rng.random() < turn.behaviour.cue_chance and drop_cue(turn, fact, "not_ready")
    ):
        turn.say("deflect")


def _has_begun_on(turn: Turn, topic: str | None) -> bool:
    return any(fact.id in turn.state.told for fact in turn.chart.symptoms_on(topic))


def can_tell(turn: Turn, fact: Fact) -> bool:
    """Having begun on a subject, a patient finds the rest of it easier."""
    if turn.trusts_with(fact.depth):
        return True
    if not turn.trusts_with(fact.depth, MOMENTUM_OPENS):
        return False
    state = turn.state
    if fact.risk != "none":
        return state.risk_known
    return state.in_questionnaire or _has_begun_on(turn, topic_of(fact))


def volunteer(turn: Turn, facts: list[Fact], *, unasked: bool, at_most: int = 1) -> bool:
    ready = [f for f in facts if f.id not in turn.state.told and turn.is_ready(f)]
    chosen = [fact for fact in ready if turn.trusts_with(fact.depth)][:at_most]
    for number, fact in enumerate(chosen):
        turn.tell(fact, unasked=unasked or number > 0)
    return bool(chosen)


def presenting(turn: Turn) -> list[Fact]:
    return [turn.chart.facts[name] for name in turn.chart.case.presenting]


def answer_complaint(turn: Turn, ask: Ask) -> None:
    state = turn.state
    at_most = 2 if turn.trusts_with(2) and turn.traits.elaborates else 1
    state.answered.add(ask.probe)
    if volunteer(turn, presenting(turn), unasked=False, at_most=at_most):
        return
    told = [fact for fact in presenting(turn) if fact.id in state.told]
    if ask.probe == "complaint" and told and state.turn <= 3 and turn.add_detail(told[0]):
        return
    shallow = [fact for fact in turn.chart.symptoms if fact.depth == 0]
    if state.volunteered < VOLUNTEERED_AT_MOST and volunteer(turn, shallow, unasked=False):
        state.volunteered += 1
    elif ask.probe == "complaint" and told:
        turn.repeat(told[0])
        turn.events.append("asked_again")
    elif hint_at_something(turn):
        turn.events.append("too_soon")
    else:
        turn.say("nothing_else")
        turn.events.append("asked_again" if "nothing_else" in state.answered else "relevant_no")
        state.answered.add("nothing_else")


def _is_relevant(turn: Turn, probe: str) -> bool:
    """Judged only on what is out, so that the reward hints at nothing hidden."""
    if probe in SCREENING_PROBES:
        return True
    return _has_begun_on(turn, PROBES[probe].topic) or turn.state.in_questionnaire


def _worth_of_a_no(turn: Turn, probe: str, again: bool) -> list[str]:
    if again or _is_relevant(turn, probe):
        return ["asked_again" if again else "relevant_no"]
    # "Is the drug hard to give up?" takes for granted a thing that nobody has mentioned.
    presumes = probe.startswith(_PRESUMING) and not any(b.act == "deny" for b in turn.beats[:-1])
    lapse = presumes and turn.state.tally("presuming") > PRESUMING_LET_PASS
    return ["minor_no", "presumed"] if lapse else ["minor_no"]


def deny(turn: Turn, ask: Ask) -> None:
    state, probe = turn.state, ask.probe
    again = probe in state.answered and probe not in state.implied
    state.implied.discard(probe)
    lines = turn.lines(turn.chart.denials.get(probe, ()))
    state.answered.add(probe)
    state.focus = None
    if not lines:
        turn.say("unknown" if turn.chart.case.clinical else "not_today")
        turn.events.append("asked_again" if again else "minor_no")
        return
    state.denied.add(probe)
    if again and (ask.usual or turn.word_for_word or not ask.closed):
        turn.say("refer_back")
    elif ask.aspect == "how_often":
        turn.say("not_at_all")
    usual = (PROBES[probe].say,)
    assent = False if ask.polar and not turn.beats else None
    turn.beats.append(
        Beat("deny", probe, lines, assent=assent, pointed=not ask.usual, keywords=usual)
    )
    if ask.aspect == "how_bad" and probe == "mood":
        turn.say("mood_rating_fine")
    turn.events += _worth_of_a_no(turn, probe, again)
    if probe in _INVITING_PROBES and not ask.closed and state.troubles_told < 2:
        volunteer(turn, presenting(turn), unasked=True)


def _dodges_anyway(turn: Turn, probe: str) -> bool:
    """Whether a patient with nothing to hide deflects all the same."""
    state = turn.state
    if probe in state.answered or turn.trusts_with(2):
        return False
    if probe in RISK_PROBES:
        return state.denied.isdisjoint(IDEATION_PROBES) and not state.risk_known
    dodges = probe in sensitive_probes() and turn.rng.random() < DODGES_WITH_NOTHING_TO_HIDE
    return dodges or not turn.trusts_with(0)


def _ideation_first(turn: Turn, ask: Ask) -> bool:
    """Any question on suicide brings out untold thoughts of it, so it never gets a bare "no"."""
    untold = [fact for fact in turn.chart.answers_to("suicide_thoughts") if fact.risk != "none"]
    if ask.probe in IDEATION_PROBES or turn.state.risk_known or not untold:
        return True
    if not can_tell(turn, untold[0]):
        hold_back(turn, ask.probe, untold[0])
        return False
    turn.tell(untold[0])
    turn.state.answered.add("suicide_thoughts")
    return True


def _revisit(turn: Turn, ask: Ask, fact: Fact, again: bool) -> None:
    """Answer a question about something that is already out."""
    if ask.aspect and give_measure(turn, fact, ask.aspect, ask):
        return
    own = fact.role == "symptom" and (fact.asked_by[0] == ask.probe or ask.probe in IDEATION_PROBES)
    assent = True if ask.polar and own and (ask.usual or not again or fact.risk == "low") else None
    in_focus = fact.id == turn.state.focus and not turn.word_for_word
    if ask.closed:
        wants_detail = fact.role != "life" and ((not again and own) or not (ask.usual or assent))
    else:
        wants_detail = in_focus or (not again and own)
    pointed = ask.closed and assent is None and not turn.beats
    if wants_detail and not (again or in_focus or pointed):
        # A detail alone would not answer, when the fact came out a while ago.
        turn.repeat(fact, assent=assent)
        turn.events += [] if turn.add_detail(fact) else ["minor_no"]
        return
    if (
        wants_detail
        and not turn.word_for_word
        and turn.add_detail(fact, assent=assent, pointed=pointed)
    ):
        return
    turn.repeat(fact, assent=assent)
    turn.events.append("asked_again" if again and ask.usual else "minor_no")


def _goes_no_further(turn: Turn, ask: Ask, told: list[Fact]) -> bool:
    """Asked about more than what they have told, the patient says that it stops there."""
    lesser = _LESS_THAN_ASKED.get(ask.probe, ())
    if not ask.closed or ask.aspect or not all(fact.id in lesser for fact in told):
        return False
    if ask.probe == "suicide_thoughts":
        turn.say("only_a_wish")
        turn.events.append("asked_again" if ask.probe in turn.state.answered else "relevant_no")
        turn.state.answered.add(ask.probe)
    else:
        deny(turn, ask)
    return True


def answer(turn: Turn, ask: Ask, *, alone: bool) -> None:
    state, probe = turn.state, ask.probe
    state.last_probe = probe
    family = IDEATION_PROBES if probe in IDEATION_PROBES else (probe,)
    if any(name in state.deflected for name in family) and not turn.word_for_word:
        turn.opening += COMING_BACK_OPENS
    if probe in RISK_PROBES:
        turn.opening += ASKING_PLAINLY_OPENS
        if not _ideation_first(turn, ask):
            return
    facts = [fact for fact in turn.chart.answers_to(probe) if turn.is_ready(fact)]
    if not facts:
        if _dodges_anyway(turn, probe):
            hold_back(turn, probe, None)
        else:
            deny(turn, ask)
        return
    if all(fact.id in turn.told_now for fact in facts):
        # The answer to the question before has answered this one too.
        state.answered.add(probe)
        return
    again = probe in state.answered
    told = [fact for fact in facts if fact.id in state.told]
    untold = [fact for fact in facts if fact.id not in state.told]
    if "suicidal_thoughts" in state.told:
        # A wish to be dead is no news after that.
        untold = [fact for fact in untold if fact.id != "death_wish"]
    if told and told[0].role != "life":
        # Once a trouble is out, the ordinary answer to the same question is beside the point.
        untold = [fact for fact in untold if fact.role != "life" or not again]
    if not untold and _goes_no_further(turn, ask, told):
        return
    if told and (ask.aspect or not untold):
        state.answered.add(probe)
        _revisit(turn, ask, next((f for f in told if f.id == state.focus), told[0]), again)
        return
    open_to = [fact for fact in untold if can_tell(turn, fact)]
    if not open_to and told and probe not in RISK_PROBES:
        state.answered.add(probe)
        _revisit(turn, ask, told[0], again)
        return
    if not open_to:
        hold_back(turn, probe, untold[0])
        return
    fact = open_to[0]
    state.answered.add(probe)
    own = fact.role == "symptom" and (fact.asked_by[0] == probe or probe == "hurt_self")
    turn.tell(
        fact,
        assent=True if ask.polar and own and not told else None,
        pointed=not ask.usual,
    )
    if probe in HISTORY_PROBES and fact.role == "life":
        turn.events.append("history")
    if ask.aspect and _adds_to(fact, ask.aspect):
        give_measure(turn, fact, ask.aspect, ask)
    elif alone and not ask.closed and fact.role == "symptom":
        rest = [other for other in open_to[1:] if other.role == "symptom" and other.risk == "none"]
        if not volunteer(turn, rest, unasked=True) and turn.rng.random() < turn.traits.elaborates:
            turn.add_detail(fact, unasked=True)
    if probe == "hurt_self" and fact.risk == "none":
        deny(turn, Ask("suicide_thoughts"))
        state.focus = fact.id


def _adds_to(fact: Fact, aspect: str) -> bool:
    """The first line about drinking or ordinary life already says how much."""
    if aspect == "how_much" and fact.id in _SAYS_HOW_MUCH:
        return False
    return fact.role != "life" or aspect in ("onset", "last_time")
