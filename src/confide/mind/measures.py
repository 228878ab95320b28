"""Answers to a question's form: how often, since when, how much, how bad."""

from confide.cases.measures import number_word
from confide.cases.schema import Fact
from confide.mind.chart import topic_of
from confide.mind.disclosure import Beat
from confide.mind.turn import Turn
from confide.moves import Ask

ONSET = ("case", "onset")
# When these began says nothing of how long the present trouble has lasted.
_DATED_APART = ("mania", "past_attempt", "abuse", "duration", "suicide_plan", "suicide_means")


def _stock(turn: Turn, fact: Fact, aspect: str, ask: Ask) -> Beat | None:
    """An answer from the case's numbers, for a symptom that has no line of its own."""
    words = {}
    if fact.role != "symptom":
        return None
    if aspect == "how_bad":
        phrase = "rating_best" if ask.ten_is_best else "rating_worst"
        words["rating"] = number_word(10 - fact.rating if ask.ten_is_best else fact.rating)
    elif fact.timing == "fixed":
        return None
    elif aspect == "onset":
        phrase, words["since"] = "onset", turn.chart.case.words["since"]
    elif aspect in ("how_often", "how_much"):
        unit = "nights" if topic_of(fact) == "sleep" else fact.timing
        phrase = f"{'days' if turn.state.in_questionnaire else unit}_{fact.frequency}"
    elif aspect == "last_time":
        phrase = f"last_time_{fact.frequency}"
    elif aspect == "how_long":
        phrase = f"lasts_{fact.timing}"
    else:
        return None
    return Beat("measure", fact.id, phrase=phrase, words=words)


def give_measure(turn: Turn, fact: Fact, aspect: str, ask: Ask) -> bool:
    """Answer one aspect of a fact that is out. False when the fact has no such aspect."""
    own = next((line for name, line in fact.answers.items() if name == aspect), None)
    if aspect == "how_often" and turn.state.in_questionnaire and fact.timing != "fixed":
        own = None
    lines = turn.lines((own,), fact) if own else ()
    beat = Beat("measure", fact.id, lines) if lines else _stock(turn, fact, aspect, ask)
    if beat is None:
        return False
    if aspect == "onset" and fact.role == "symptom" and topic_of(fact) not in _DATED_APART:
        turn.state.measured.add(ONSET)
    _record(turn, (fact.id, aspect))
    turn.voice(beat, fact)
    return True


def give_onset(turn: Turn) -> None:
    """How long the whole trouble has lasted."""
    since = turn.chart.case.words.get("since")
    if since is None:
        turn.say("no_clear_start")
        return
    _record(turn, ONSET)
    turn.beats.append(Beat("measure", "onset", phrase="onset", words={"since": since}))


def _record(turn: Turn, measure: tuple[str, str]) -> None:
    if measure in turn.state.measured:
        turn.events.append("asked_again")
        turn.say("refer_back")
    else:
        turn.events.append("detail")
        turn.state.measured.add(measure)
