"""Vectors worked out when the heads are trained: of the content, and of harmful turns."""

import zlib
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from confide import content
from confide.listen.encoder import Floats
from confide.listen.network import Network
from confide.moves import PROBES

# Entries of a unit vector of this width stay under a third, so they fit a byte at this scale.
_SCALE = 380
NEIGHBOURS = 3
MEANING_CACHE, STACK_CACHE = 2_048, 512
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


def stored_meanings(network: Network, harmful: list[str], usual: list[str]) -> dict[str, Any]:
    def stored(texts: list[str]) -> NDArray[np.int8]:
        vectors = np.array([network.score(text).meaning for text in texts])
        return np.clip(np.rint(vectors * _SCALE), -127, 127).astype(np.int8)

    texts = sorted(set(_content_texts()))
    keys = np.array([_key(text) for text in texts], np.int64)
    return {
        "keys": keys,
        "vectors": stored(texts),
        "harmful": stored(harmful),
        "usual": stored(usual),
    }


class Meanings:
    """Looks a text up, and encodes it if it is new."""

    def __init__(self, network: Network, heads: Mapping[str, Any]) -> None:
        self._network = network
        self._rows = {key: row for row, key in enumerate(heads["keys"].tolist())}
        self._vectors, self._harmful = heads["vectors"], heads["harmful"]
        self._usual = heads["usual"]
        self.of = lru_cache(MEANING_CACHE)(self._meaning)
        self.usual_fit = lru_cache(STACK_CACHE)(self._usual_fit)
        self.of_each = lru_cache(STACK_CACHE)(self._stacked)

    def _meaning(self, text: str) -> Floats:
        row = self._rows.get(_key(text))
        if row is None:
            return self._network.score(text).meaning
        vector: Floats = self._vectors[row].astype(np.float32) / np.float32(_SCALE)
        return vector

    def _stacked(self, texts: tuple[str, ...]) -> Floats:
        return np.array([self._meaning(text) for text in texts])

    def _usual_fit(self, recall: bytes) -> float:
        """How well a statement would fit a patient's line that was picked at random."""
        fits = np.einsum("ij,j->i", self._usual, np.frombuffer(recall, np.float32)) / _SCALE
        return float(fits.max() + np.log(np.exp(fits - fits.max()).mean()))

    def nearness_to_harm(self, meaning: Floats) -> float:
        """The mean cosine with the nearest of the harmful examples."""
        # einsum keeps clear of BLAS, whose threads crawl on a busy machine.
        cosines = np.einsum("ij,j->i", self._harmful, meaning) / _SCALE
        return float(np.partition(cosines, -NEIGHBOURS)[-NEIGHBOURS:].mean())
