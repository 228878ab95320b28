"""The network's latest outputs, in memory that a run's processes share.

Without it, each process would encode the same stock phrases and patients' lines for itself.
"""

from functools import cached_property
from hashlib import blake2b
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from confide.listen.encoder import Floats

if TYPE_CHECKING:
    from multiprocessing.context import BaseContext

SENTENCES = 4_096


def _key(sentence: str) -> np.uint64:
    return np.uint64(int.from_bytes(blake2b(sentence.encode(), digest_size=8).digest()))


class SharedOutputs:
    """A ring of rows, the oldest of which gives way. Hand it to each process as that starts."""

    def __init__(self, context: "BaseContext", width: int) -> None:
        self._lock, self._written = context.Lock(), context.RawValue("Q")
        self._key_memory = context.RawArray("Q", SENTENCES)
        self._row_memory = context.RawArray("f", SENTENCES * width)

    @cached_property
    def _views(self) -> tuple[NDArray[Any], NDArray[Any]]:
        keys, rows = map(np.ctypeslib.as_array, (self._key_memory, self._row_memory))
        return keys, rows.reshape(SENTENCES, -1)

    def get(self, sentence: str) -> Floats | None:
        (keys, rows), key = self._views, _key(sentence)
        with self._lock:
            at = (keys == key).argmax()
            return rows[at].copy() if keys[at] == key else None

    def put(self, sentence: str, row: Floats) -> None:
        (keys, rows), key = self._views, _key(sentence)
        with self._lock:
            at = self._written.value % SENTENCES
            keys[at], rows[at] = key, row
            self._written.value += 1
