"""Reads the listener's labelled examples. docs/listener.md gives the format."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from confide.errors import InputError
from confide.files import read_text
from confide.moves import HARMS, LABELS
from confide.terms import KINDS, Kind

_KIND_LETTERS = dict(zip("ocraix", KINDS, strict=True))


class Example(NamedTuple):
    text: str
    kind: Kind
    labels: tuple[str, ...]
    harm: str | None
    well: bool
    # It does what each label names, as against being ambiguous between them.
    several: bool = False
    # The words of a patient that it gives back.
    reflects: str = ""


def read_examples(paths: Iterable[Path]) -> Iterator[Example]:
    for path in paths:
        names: list[str] = []
        ambiguous, said = False, ""
        for number, line in enumerate(read_text(path).splitlines(), 1):
            mark, _, text = " ".join(line.split()).partition(" ")
            if mark == ">":
                said = text.strip()
            elif mark == "##":
                names, ambiguous = [name.strip() for name in re.split("[,/]", text)], "/" in text
                for name in names:
                    if name not in LABELS and name.removeprefix("!") not in HARMS:
                        raise InputError(f"{path}:{number}: {name!r} is not in moves.yaml.")
            elif mark.removesuffix("+") in _KIND_LETTERS and names and text.strip():
                harms = [name[1:] for name in names if name.startswith("!")]
                labels = tuple(name for name in names if not name.startswith("!"))
                harm = harms[0] if harms else None
                kind, several = _KIND_LETTERS[mark[0]], len(labels) > 1 and not ambiguous
                yield Example(text.strip(), kind, labels, harm, "+" in mark, several, said)
            elif mark not in ("", "#"):
                raise InputError(
                    f"{path}:{number}: expected '## label', or one of the letters "
                    f"{' '.join(_KIND_LETTERS)} and a sentence."
                )
