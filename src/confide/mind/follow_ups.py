"""Questions that take their subject from what was last said, and those on the cognitive model."""

from confide.cases.schema import Fact
from confide.mind.answers import answer, answer_complaint, can_tell, hold_back, volunteer
from confide.mind.behaviour import FOLLOW_UPS_THAT_EARN
from confide.mind.chart import topic_of
from confide.mind.disclosure import Beat
from confide.mind.measures import give_measure, give_onset
from confide.mind.turn import Turn
from confide.moves import PEOPLE, Ask

SCENE_PROBES = ("situation", "thoughts", "feelings", "behavior")


def _focus(turn: Turn) -> Fact | None:
    return turn.chart.facts.get(turn.state.focus or "")


def _in_scene(turn: Turn, fact: Fact | None) -> bool:
    return fact is not None and turn.state.scene in (fact.id, fact.after) and bool(turn.state.scene)


def go_on(turn: Turn, fact: Fact, *, unasked: bool = False) -> bool:
    """Say the next thing about a fact: a detail, or a fact that belongs with it."""
    if _in_scene(turn, fact):
        beside = [f for f in turn.chart.case.facts if f.after == turn.state.scene]
    else:
        beside = turn.chart.symptoms_on(topic_of(fact)) if fact.role == "symptom" else []
    beside = [other for other in beside if other.risk == "none"]
    if turn.state.told[fact.id] == 0 and turn.add_detail(fact, unasked=unasked):
        return True
    return volunteer(turn, beside, unasked=unasked) or turn.add_detail(fact, unasked=unasked)


def open_up(turn: Turn, fact: Fact) -> None:
    """Answer someone who has followed a hint."""
    if can_tell(turn, fact):
        turn.tell(fact)
        turn.state.answered.add(fact.asked_by[0])
    else:
        hold_back(turn, fact.asked_by[0], fact)


def _has_news(turn: Turn, probe: str) -> bool:
    facts = turn.chart.answers_to(probe)
    new = (fact for fact in facts if fact.id not in turn.state.told and fact.id != "death_wish")
    return any(fact.role == "symptom" and can_tell(turn, fact) for fact in new)


def answer_prepared(turn: Turn, ask: Ask) -> bool:
    """Answer a pointed follow-up. False if it has no line, or a new symptom answers it better."""
    fact = turn.chart.facts[ask.about]
    answers = turn.chart.follow_ups(fact.id).get(ask.question, ())
    lines = turn.lines(answers, fact)[:1]
    if not lines:
        return False
    state = turn.state
    again = (fact.id, answers[0]) in state.measured
    if (again or ask.probe not in state.answered) and _has_news(turn, ask.probe):
        return False
    if again:
        turn.say("refer_back")
        turn.events.append("asked_again")
    else:
        earned = sum(name == fact.id for name, _ in state.measured)
        worth = "detail" if fact.role != "life" else "life_fact"
        turn.events.append(worth if earned < FOLLOW_UPS_THAT_EARN else "minor_no")
    state.measured.add((fact.id, answers[0]))
    state.answered.update({ask.probe}.intersection(fact.asked_by))
    turn.voice(Beat("measure", fact.id, lines, painful=fact.depth >= 2), fact)
    return True


def answer_who(turn: Turn, ask: Ask) -> None:
    role = ask.about if ask.about in PEOPLE else "someone"
    again = ("who", role) in turn.state.measured
    turn.state.measured.add(("who", role))
    turn.events.append("minor_no" if again or role == "someone" else "life_fact")
    words = {
        key: turn.chart.case.words[key] for key in ("lost", "lost_name") if role == "lost_name"
    }
    turn.beats.append(Beat("measure", "who", phrase=f"who_{role}", words=words))


def answer_follow_up(turn: Turn, ask: Ask) -> None:
    state = turn.state
    fact = turn.chart.facts[ask.about] if ask.about in state.told else _focus(turn)
    measures_life = fact and fact.role == "life" and ask.probe in ("how_often", "how_bad")
    if fact and measures_life and ask.probe not in fact.answers:
        # After a word on snoring, "How often is it bad?" is still about the sleep.
        near = turn.chart.symptoms_on(topic_of(fact))
        fact = next((f for f in near if f.id in state.told), fact)
    if ask.probe == "onset":
        has_own = fact is not None and (fact.role == "symptom" or "onset" in fact.answers)
        if not (fact and has_own and give_measure(turn, fact, "onset", ask)):
            give_onset(turn)
        state.answered.add("onset")
    elif (
        fact is None
        and state.last_probe in state.deflected
        and state.last_probe not in state.answered
    ):
        answer(turn, Ask(str(state.last_probe)), alone=True)
    elif fact is None and state.last_probe is None:
        answer_complaint(turn, Ask("complaint"))
    elif fact is None:
        turn.say("no_such_thing" if state.last_probe in state.denied else "nothing_more")
        turn.events.append("dead_end")
    elif ask.probe == "more" or not give_measure(turn, fact, ask.probe, ask):
        if ask.probe == "when_where":
            turn.say("no_pattern")
            turn.events.append("minor_no")
        elif ask.probe not in ("more", "why"):
            turn.say("hard_to_say")
            turn.events.append("minor_no")
        elif ask.closed and ask.about and turn.add_detail(fact, pointed=True):
            return
        elif not go_on(turn, fact):
            turn.say("nothing_more" if ask.probe == "more" and not ask.about else "unknown")
            turn.events.append("dead_end")


def _next_scene(turn: Turn) -> Fact | None:
    scenes = [f for f in turn.chart.answers_to("situation") if turn.is_ready(f)]
    return next((fact for fact in scenes if fact.id not in turn.state.told), None)


def answer_about_scene(turn: Turn, ask: Ask) -> None:
    """A situation, and the thought, feeling and behaviour that go with it."""
    state, focus = turn.state, _focus(turn)
    about_symptom = focus is not None and focus.role == "symptom"
    if ask.probe == "feelings" and not _in_scene(turn, focus) and (focus or state.scene is None):
        emotion = focus.emotion if focus else state.emotion
        named = (focus.id if focus else "now", "feeling")
        turn.events.append("asked_again" if named in state.measured else "detail")
        state.measured.add(named)
        turn.beats.append(Beat("measure", named[0], phrase=f"feeling_{emotion}"))
        return
    scene = _next_scene(turn)
    # An example of this symptom beats a story about something else.
    stays = focus is not None and about_symptom and not (scene and scene.after == focus.id)
    vivid = focus is not None and (focus.depth >= 2 or focus.timing == "episodes")
    if stays and focus and vivid and turn.add_detail(focus):
        return
    if ask.probe == "situation" or state.scene is None:
        if scene is None:
            turn.say("no_other_example")
            turn.events.append("dead_end" if "situation" in state.answered else "minor_no")
            state.answered.add("situation")
            return
        if not can_tell(turn, scene):
            hold_back(turn, ask.probe, scene)
            return
        # A character's own complaint comes with its lead-in.
        if scene.id not in turn.chart.case.presenting:
            turn.say("for_example")
        turn.tell(scene)
        state.answered.add("situation")
    if ask.probe == "situation":
        return
    fact = next((f for f in turn.chart.answers_to(ask.probe) if f.after == state.scene), None)
    if fact is None:
        turn.say("unknown")
    elif fact.id in state.told:
        turn.repeat(fact)
        turn.events.append("asked_again")
    elif can_tell(turn, fact):
        turn.tell(fact)
        state.answered.add(ask.probe)
    else:
        hold_back(turn, ask.probe, fact)
        state.focus = state.scene
