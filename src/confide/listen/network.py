"""The network that hears a sentence: the public encoder with our changes, and heads on top."""

import json
from collections.abc import Mapping
from itertools import pairwise
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from confide import content
from confide.errors import SetupError
from confide.files import StrPath
from confide.listen.encoder import VOCABULARY, WIDTH, Encoder, Floats, one_thread_session
from confide.listen.shared import SharedOutputs
from confide.moves import HARMS, LABELS
from confide.terms import KINDS

HEADS_FILE = content.ROOT / "heads.npz"
LABEL_NAMES = tuple(LABELS)
HARM_NAMES = ("none", *HARMS)
TRAINED_LABELS = " ".join((*LABEL_NAMES, *HARM_NAMES))
# Each head is a softmax over its own stretch of one output layer.
HEAD_SIZES = {
    "kind": len(KINDS),
    "label": len(LABELS),
    "harm": len(HARM_NAMES),
    "risk": 2,
    "well": 2,
    "several": 2,
}
_STARTS = np.cumsum([0, *HEAD_SIZES.values()])
SPANS = {
    head: slice(*span) for head, span in zip(HEAD_SIZES, pairwise(_STARTS.tolist()), strict=True)
}
WORDS = "words"
_OUTPUTS = ["odds", "meaning", "recall"]
ODDS_WIDTH = sum(HEAD_SIZES.values())
OUTPUT_WIDTH = ODDS_WIDTH + 2 * WIDTH


class Scores(NamedTuple):
    """Probabilities for one sentence, and its meaning as a unit vector."""

    kind: list[float]
    label: Floats
    harm: list[float]
    risk: float
    well: float
    # It asks or does more than one thing.
    several: float
    meaning: Floats
    # Its product with the meaning of a patient's line is the log odds that it gives that line back.
    recall: Floats


def load_heads(path: StrPath) -> Mapping[str, Any]:
    try:
        file: Mapping[str, Any] = np.load(path)
        if file["labels"] == TRAINED_LABELS:
            return file
    except (OSError, ValueError, EOFError, LookupError, BadZipFile) as error:
        raise SetupError(
            f"{path} is not a file of trained heads for this release. Run: confide retrain"
        ) from error
    raise SetupError(f"{path} was trained on other labels. Run: confide retrain")


class Network:
    """`heads` holds only what training learnt, and where in the encoder's file each change goes."""

    def __init__(self, encoder: Encoder, heads: Mapping[str, Any]) -> None:
        self._tokens = encoder.tokens
        places = json.loads(str(heads["places"]))
        self._words = np.asarray(
            np.memmap(encoder.path, np.uint8, "r", places.pop(WORDS), (VOCABULARY, WIDTH))
        )
        weights = {name: _changed(encoder.path, at, heads[name]) for name, at in places.items()}
        self._session = one_thread_session(heads["graph"].tobytes(), weights)
        self.shared: SharedOutputs | None = None

    def score(self, sentence: str) -> Scores:
        odds, meaning, recall = self._outputs(sentence)
        *harm, _, risk, _, well, _, several = odds[SPANS["harm"].start :].tolist()
        kind = odds[SPANS["kind"]].tolist()
        return Scores(kind, odds[SPANS["label"]], harm, risk, well, several, meaning, recall)

    def _outputs(self, sentence: str) -> tuple[Floats, Floats, Floats]:
        """One sentence a call: int8 scales span a batch, so neighbours would change the result."""
        if self.shared and (row := self.shared.get(sentence)) is not None:
            return row[: -2 * WIDTH], row[-2 * WIDTH : -WIDTH], row[-WIDTH:]
        words = self._words.take(self._tokens(sentence), 0)
        odds, meaning, recall = self._session.run(_OUTPUTS, {WORDS: words[None]})
        if self.shared:
            self.shared.put(sentence, np.concatenate((odds[0], meaning[0], recall[0])))
        return odds[0], meaning[0], recall[0]


def _changed(path: str, offsets: list[int], change: NDArray[np.int8]) -> NDArray[np.int8]:
    """The encoder's matrices at these offsets, side by side, plus the change."""
    size = change.size // len(offsets)
    parts = [np.fromfile(path, np.int8, size, offset=at).reshape(len(change), -1) for at in offsets]
    return np.hstack(parts) + change
