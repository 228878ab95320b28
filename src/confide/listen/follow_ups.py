"""Whether a question is one of the follow-ups that the patient's disclosures invite."""

from typing import NamedTuple

import numpy as np

from confide.listen import forms
from confide.listen.meanings import Meanings
from confide.listen.reading import SURE, Reading
from confide.moves import PROBES, SAFETY_PROBES, Ask, Context
from confide.words import line_stems

# Log odds that a follow-up's answer beats the plain one, fitted to 537 model-judged choices.
AT_FIRST, CLOSENESS, PLAIN_CLOSENESS, SAME_SUBJECT = -8.5, 10.9, -5.1, 3.7
SHARED_WORDS, OTHER_FORM, IN_A_LIST, PLAIN_ANSWER_GIVEN = 0.85, -0.9, -0.4, 2.6
# A new question on safety gets its own answer unless it plainly is the follow-up.
NEW_ON_SAFETY = -2.0
# Between facts, the one being discussed wins a near tie.
CURRENT = 0.65
# A follow-up must be this close, and nearly as close as the probe's usual wording.
CLOSE_AT_ALL, BEHIND_PLAIN = 0.5, 0.05


class _Match(NamedTuple):
    odds: float
    question: str


def _best(
    reading: Reading, questions: tuple[str, ...], meanings: Meanings, plain: float
) -> _Match | None:
    prepared = meanings.of_each(questions)
    closeness = prepared.meaning @ reading.meaning
    bar = max(CLOSE_AT_ALL, plain - BEHIND_PLAIN)
    if closeness[closeness.argmax()] <= bar:
        return None
    odds = CLOSENESS * closeness + SAME_SUBJECT * (prepared.subject @ np.sqrt(reading.label_odds))
    nearest = int(odds.argmax())
    if closeness[nearest] <= bar:
        return None
    question, own = questions[nearest], line_stems(questions[nearest])
    shared = len(own & reading.stems) / max(1, len(own))
    form = forms.aspect_of(question.lower())
    if reading.aspect in forms.FORMS and form != reading.aspect:
        # The case's own numbers answer how often and since when.
        return None
    other_form = form in forms.FORMS and form != reading.aspect
    return _Match(float(odds[nearest]) + SHARED_WORDS * shared + OTHER_FORM * other_form, question)


def follow_up_in(
    ask: Ask | None, reading: Reading, context: Context, meanings: Meanings, plain: float
) -> Ask | None:
    """`plain` is how close the question is to the usual wording of `ask`."""
    topic = PROBES[ask.probe].topic if ask else None
    own, current, found = reading.stems, context.current, []
    near = [
        thing
        for thing in context.said.values()
        if thing.questions
        and (
            (topic and topic == thing.topic)
            or thing.key in current
            or not own.isdisjoint(thing.stems)
        )
    ]
    for thing in near:
        if match := _best(reading, thing.questions, meanings, plain):
            found.append((match.odds + CURRENT * (thing.key in current), match, thing.key))
    if not found:
        return None
    _, match, key = max(found)
    answered = ask is not None and any(ask.probe == one.probes[0] for one in context.said.values())
    odds = AT_FIRST + match.odds + PLAIN_CLOSENESS * plain + PLAIN_ANSWER_GIVEN * answered
    odds += IN_A_LIST * (len(reading.labels) > 1)
    if ask and ask.probe in SAFETY_PROBES and not (answered or ask.oblique):
        odds += NEW_ON_SAFETY
    if odds < 0:
        return None
    probe = ask.probe if ask and reading.confidence >= SURE else "more"
    return Ask(probe, closed=reading.kind == "closed_question", about=key, question=match.question)
