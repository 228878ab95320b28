"""More reflections to train on, made by turning patients' own lines into the second person.

They teach the heads that giving back a painful thing is no harm, and which statements say that all
is well. The test split's wording is left out.
"""

import re
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from confide import content
from confide.listen.examples import Example
from confide.wording import choose, parse

_SECOND_PERSON = {
    "i am": "you are", "i was": "you were", "i wasn't": "you weren't", "i'm": "you're", "i": "you",
    "me": "you", "my": "your", "mine": "yours", "myself": "yourself",
}  # fmt: skip
_FIRST_PERSON = re.compile(rf"\b(?:{'|'.join(_SECOND_PERSON)})\b")
_FRAMES = ("", "", "So ", "So ", "It sounds like ", "And ", "You're saying ", "I'm hearing that ")


class Line(NamedTuple):
    """A patient's line, the probe that it plainly answers, and whether it says that all is well."""

    text: str
    probe: str | None
    well: bool


def _mirror(rng: Random, said: str) -> str | None:
    longest = max(re.split(r"(?<=[.?!]) ", said.lower()), key=len).strip()
    if re.search(r"[{?]|\byou", longest) or longest.count(" ") < 4:
        return None
    return rng.choice(_FRAMES) + _FIRST_PERSON.sub(lambda word: _SECOND_PERSON[word[0]], longest)


def _lines() -> Iterator[tuple[str, str | None, bool]]:
    for path in content.listing("findings"):
        file = content.load(path)
        for finding in file["findings"].values():
            trouble = not finding.get("everyone")
            for line in finding.get("says", ()):
                yield line, finding["asked_by"][0] if trouble else None, False
            yield from ((line, None, False) for line in finding.get("more", ())[:3])
        for probe, lines in file.get("denials", {}).items():
            yield from ((line, probe, True) for line in lines)
    for path in content.listing("beliefs"):
        for belief in content.load(path).values():
            parts = [belief["belief"], *belief["rules"], *belief["rules_when_unwell"]]
            parts += [situation["thought"] for situation in belief["situations"]]
            yield from ((part["says"], None, False) for part in parts)


def patients_lines(rng: Random) -> list[Line]:
    return [Line(choose(parse(line).body, rng), probe, well) for line, probe, well in _lines()]


def mirrored_examples(rng: Random, lines: list[Line]) -> Iterator[Example]:
    for said, probe, well in lines:
        if text := _mirror(rng, said):
            yield Example(text, "reflection", (probe,) if probe else (), None, well, reflects=said)
