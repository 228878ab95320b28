"""Puts a message's sentences together as one move."""

import zlib
from typing import NamedTuple

from confide.listen import forms
from confide.listen.kinds import kind_of
from confide.listen.reading import CLEAR, SURE, WELL, Reading
from confide.moves import ACTS, IDEATION_PROBES, LABELS, PROBES, RISK_PROBES, Ask, Claim, Move
from confide.words import words

# A long message gives many chances to mishear, so each of its sentences must be clearer.
LONG_MESSAGE, LONG_IN_WORDS = 5, 45
CLEAR_IN_LONG = {"question": 0.45, "statement": 0.65}
# A risk question that names no death or harm, such as "Any plans?", stands alone above this.
PLAINLY_RISK = 0.9
# Calling real speech junk costs the clinician, so it takes more.
CLEAR_JUNK, _COSTS_TRUST = 0.7, ("nonsense", "meta", "off_topic", "foreign")
_NEED_SOMEONE = ("means_safety", "involve_support")
CLEAR_CLAIM, PLAIN_CLAIM = 0.75, 0.9


class Question(NamedTuple):
    # None when it was not understood.
    ask: Ask | None
    reading: Reading


def is_long(readings: list[Reading]) -> bool:
    """Many clipped sentences do not make a long message."""
    many = len(readings) > LONG_MESSAGE
    return many and sum(reading.text.count(" ") + 1 for reading in readings) > LONG_IN_WORDS


def _takes_the_form(reading: Reading) -> str:
    named = [label for label in reading.labels if label not in forms.FORMS]
    return reading.aspect if reading.aspect in reading.labels else (named or reading.labels)[0]


def _is_a_bare_step(reading: Reading) -> bool:
    label = reading.labels[0]
    step = label in ACTS and ACTS[label].topic is not None and label != "hotline"
    return step and forms.is_a_heading(reading.text)


def _is_garbled(reading: Reading) -> bool:
    broken = reading.kind == "reflection" and forms.BROKEN_OFF.search(reading.text)
    return bool(broken) or len(forms.NOT_A_WORD.findall(reading.text)) > 1


def _acts(label: str, reading: Reading) -> list[str]:
    if reading.kind == "reflection" and ACTS[label].topic:
        # Giving back the patient's own talk of help is not offering any.
        return []
    if label == "urgent_care" and forms.IN_CASE.search(reading.text):
        label = "hotline"
    asks_willing = label in ("hotline", "follow_up") and forms.ASKS_WILLING.search(reading.text)
    return [label, "willing"] if asks_willing else [label]


def _ask(probe: str, reading: Reading, message: str) -> Ask:
    lowered = reading.text.lower()
    # In "How often, and has anyone noticed?", the form belongs to one part alone.
    aspect = reading.aspect if probe == _takes_the_form(reading) else ""
    closed = reading.kind == "closed_question" or not forms.OPENS.search(lowered)
    polar = (
        closed
        and not aspect
        and PROBES[probe].yes_no
        and len(reading.labels) == 1
        and reading.confidence > SURE
        and reading.well < 1 - WELL
        and forms.is_polar(lowered)
    )
    rates = aspect == "how_bad" or probe == "how_bad"
    oblique = (
        probe in RISK_PROBES
        and reading.confidence < (SURE if probe in IDEATION_PROBES else PLAINLY_RISK)
        and not forms.DEATH.search(message)
    )
    ten_is_best = rates and forms.ten_is_best(message.lower())
    return Ask(probe, aspect, closed, polar, ten_is_best, oblique, len(reading.labels) > 1)


def _is_clear(reading: Reading, long: bool) -> bool:
    if reading.labels[0] in _COSTS_TRUST:
        return reading.confidence >= CLEAR_JUNK
    if not long or (reading.asks and reading.labels[0] in RISK_PROBES and reading.risk > SURE):
        return reading.confidence >= CLEAR
    return reading.confidence >= CLEAR_IN_LONG["question" if reading.asks else "statement"]


def _fingerprint(text: str) -> int:
    return zlib.crc32(" ".join(words(text)).encode())


def _is_a_remark(reading: Reading) -> bool:
    """A crisis number bears repeating, and so do small courtesies."""
    return not reading.asks and reading.text.count(" ") >= 3 and reading.labels[0] != "hotline"


def claim_of(reading: Reading) -> Claim | None:
    label = reading.labels[0]
    if reading.kind == "reflection" and label in PROBES and reading.confidence > CLEAR_CLAIM:
        # "Less worry than jumpiness" and "tired, but sharp" weigh two things, and claim neither.
        plain = min(
            reading.confidence, abs(2 * reading.well - 1)
        ) > PLAIN_CLAIM and not forms.QUALIFIES.search(reading.text)
        return None if PROBES[label].follows else Claim(label, reading.well > WELL, plain)
    return None


def assemble(message: str, readings: list[Reading]) -> tuple[Move, list[Question]]:
    """The move, and each question in it, for the conversation to make better sense of."""
    long = is_long(readings)
    asks: dict[str, Ask] = {}
    acts: list[str] = [] if readings else ["nonsense"]
    questions: list[Question] = []
    unclear, lists_steps = False, sum(map(_is_a_bare_step, readings)) > 1
    for reading in readings:
        clear = _is_clear(reading, long)
        if reading.asks and (not clear or reading.labels[0] == "other_question") and not long:
            questions.append(Question(None, reading))
        unclear |= reading.asks and not clear
        if not clear or (lists_steps and _is_a_bare_step(reading)):
            continue
        for label in reading.labels:
            if label in ACTS:
                acts += _acts(label, reading)
                if label in _NEED_SOMEONE and forms.ASKS_WHO.search(reading.text):
                    questions.append(
                        Question(Ask("support"), reading._replace(labels=("support",)))
                    )
                    asks["support"] = Ask("support")
            elif reading.asks or (label == "more" and reading.confidence > SURE):
                ask = _ask(label, reading, message)
                questions.append(Question(ask, reading))
                if label not in asks or ask.aspect:
                    asks[label] = ask
            elif reading.kind == "information":
                acts.append("explanation")
    if long and 2 * acts.count("nonsense") < len(readings):
        acts = [act for act in acts if act != "nonsense"]
    if any(PROBES[probe].topic and probe != "anything_else" for probe in asks):
        # Nobody takes their leave and asks a new question.
        acts = [act for act in acts if act != "goodbye"]
    claims = tuple(filter(None, map(claim_of, readings)))
    # Reflecting or mentioning suicide is not asking about it.
    mentioned = [claim.probe for claim in claims if claim.probe not in RISK_PROBES or not long]
    subjects = [*sorted(asks, key=lambda probe: probe not in RISK_PROBES), *acts, *mentioned]
    topics = [LABELS[s].topic for s in subjects] + [LABELS[s].also for s in subjects]
    move = Move(
        kind=kind_of(readings),
        topics=tuple(dict.fromkeys(filter(None, topics))),
        asks=tuple(asks.values()),
        acts=tuple(dict.fromkeys(acts)),
        claims=claims,
        reflective=any(reading.kind == "reflection" for reading in readings),
        garbled=lists_steps or "nonsense" in acts or any(map(_is_garbled, readings)),
        long=long,
        unclear=unclear,
        fingerprint=_fingerprint(message),
        statements=tuple([_fingerprint(r.text) for r in readings if _is_a_remark(r)]),
    )
    return move, questions
