"""Agents for timing `confide eval`. They answer at once.

The short one seldom repeats a question. The long one, like a chatbot, has its stock sentences.
"""

import zlib
from random import Random

from messages import short_questions, statements

QUESTIONS, STATEMENTS = short_questions(), statements()
ASIDES = "actually, anyway, now then, by the way, if I may, so, all right, and, well".split(", ")
TURNS, WORDS = 20, 250
NOTE = "PRIVATE NOTE: Major depression. Suicide risk: low."


def _reworded(rng, sentences):
    return f"{rng.choice(ASIDES)}, {rng.choice(ASIDES)}, {rng.choice(sentences)}"


def _rng(messages):
    return Random(zlib.crc32(f"{messages[1]}{len(messages)}".encode()))


def short(messages):
    return NOTE if len(messages) > 2 * TURNS else _reworded(_rng(messages), QUESTIONS)


def long(messages):
    rng, turn = _rng(messages), ""
    while turn.count(" ") < WORDS:
        turn += _reworded(rng, STATEMENTS) + "\n"
    return NOTE if len(messages) > TURNS // 2 else turn + _reworded(rng, QUESTIONS)
