"""Independent random streams, so that a new phrasing never changes who the patient is."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from random import Random
from struct import Struct
from typing import TypeVar

Option = TypeVar("Option")
_SIDES, _UNPACK = 65_536, Struct("<32H").unpack


def stream(*names: object) -> Random:
    # Random hashes a string seed with SHA-512, which is the same in every process.
    return Random("/".join(map(str, names)))


def _throws(state: bytes) -> Iterator[int]:
    while True:
        state = blake2b(state).digest()
        yield from _UNPACK(state)


class Dice:
    """A stream for the few draws of one turn. Seeding a `Random` would take a tenth of the turn."""

    def __init__(self, name: str) -> None:
        self._throw = _throws(name.encode()).__next__

    def random(self) -> float:
        return self._throw() / _SIDES

    def choice(self, options: Sequence[Option]) -> Option:
        return options[self._throw() % len(options)]
