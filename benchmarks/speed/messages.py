"""Messages for timing. They come from the listener's held-out set, so nothing was tuned to them."""

from pathlib import Path
from random import Random

from confide.listen.examples import read_examples

HELD_OUT = Path(__file__).parents[1] / "heldout"


def _texts(*names):
    texts = [example.text for example in read_examples(HELD_OUT / f"{n}.txt" for n in names)]
    Random(0).shuffle(texts)
    return texts


def short_questions():
    return _texts("topics")


def long_turns(words):
    """Turns of this many words, in which no sentence comes twice."""
    turns, turn = [], []
    for text in _texts("not_risk", "topics", "risk"):
        turn += text.split()
        if len(turn) >= words:
            turns.append(" ".join(turn))
            turn = []
    return turns


def statements():
    return [text for text in _texts("not_risk") if not text.endswith("?")]
