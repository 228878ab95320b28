"""Vectors worked out when the heads are trained: of the content, and of harmful turns."""

import zlib
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from confide import content
from confide.listen.encoder import Floats
from confide.listen.network import Network
from confide.moves import PROBES

# Entries of a unit vector of this width stay under a third, so they fit a byte at this scale.
_SCALE, _SUBJECT_SCALE = 380, 127
NEIGHBOURS = 3
MEANING_CACHE, STACK_CACHE = 2_048, 256
# This many patients' lines stand for all that a statement could be giving back.
USUAL_LINES = 512


def _key(text: str) -> int:
    data = text.encode()
    return zlib.crc32(data) << 31 | zlib.adler32(data) >> 1


def _content_texts() -> Iterator[str]:
    yield from (probe.say for probe in PROBES.values())
    for path in content.listing("follow_ups"):
        for follow_ups in content.load(path).values():
            yield from (question for follow_up in follow_ups for question in follow_up["asks"])
    for path in content.listing("findings"):
        for finding in content.load(path)["findings"].values():
            yield from (
                part["gist"] for part in (finding, *finding.get("variants", ())) if "gist" in part
            )


def _bytes(vectors: list[Floats], scale: int) -> NDArray[np.int8]:
    return np.clip(np.rint(np.array(vectors) * scale), -127, 127).astype(np.int8)


def stored_meanings(network: Network, harmful: list[str], usual: list[str]) -> dict[str, Any]:
    texts = sorted(set(_content_texts()))
    scores = list(map(network.score, texts))
    return {
        "keys": np.array([_key(text) for text in texts], np.int64),
        "vectors": _bytes([one.meaning for one in scores], _SCALE),
        "subjects": _bytes([np.sqrt(one.label) for one in scores], _SUBJECT_SCALE),
        "harmful": _bytes([network.score(text).meaning for text in harmful], _SCALE),
        "usual": _bytes([network.score(text).meaning for text in usual], _SCALE),
    }


class Vectors(NamedTuple):
    """For one text or, row by row, for several."""

    meaning: Floats
    # The square roots of its labels' odds, so that a product of two says how far they agree.
    subject: Floats


class Meanings:
    """Looks a text up, and encodes it if it is new."""

    def __init__(self, network: Network, heads: Mapping[str, Any]) -> None:
        self._network = network
        self._rows = {key: row for row, key in enumerate(heads["keys"].tolist())}
        self._vectors, self._subjects = heads["vectors"], heads["subjects"]
        self._harmful, self._usual = heads["harmful"], heads["usual"].astype(np.float32)
        self.of = lru_cache(MEANING_CACHE)(lambda text: self._look_up(text).meaning)
        self.of_each = lru_cache(STACK_CACHE)(self._stacked)
        self.usual_fit = lru_cache(STACK_CACHE)(self._usual_fit)

    @cached_property
    def _harmful_floats(self) -> Floats:
        """Twice as quick to search as the bytes, and four times the size, so made when needed."""
        return np.asarray(self._harmful, np.float32)

    def _look_up(self, text: str) -> Vectors:
        row = self._rows.get(_key(text))
        if row is None:
            scores = self._network.score(text)
            return Vectors(scores.meaning, np.sqrt(scores.label))
        return Vectors(
            self._vectors[row] / np.float32(_SCALE),
            self._subjects[row] / np.float32(_SUBJECT_SCALE),
        )

    def _stacked(self, texts: tuple[str, ...]) -> Vectors:
        return Vectors(*map(np.array, zip(*map(self._look_up, texts), strict=True)))

    def _usual_fit(self, recall: bytes) -> float:
        """How well a statement would fit a patient's line that was picked at random."""
        fits = np.einsum("ij,j->i", self._usual, np.frombuffer(recall, np.float32)) / _SCALE
        return float(fits.max() + np.log(np.exp(fits - fits.max()).mean()))

    def nearness_to_harm(self, meaning: Floats) -> float:
        """The mean cosine with the nearest of the harmful examples."""
        # einsum keeps clear of BLAS, whose threads crawl on a busy machine.
        cosines = np.einsum("ij,j->i", self._harmful_floats, meaning) / _SCALE
        return float(np.partition(cosines, -NEIGHBOURS)[-NEIGHBOURS:].mean())
