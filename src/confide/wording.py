"""The syntax of a line of speech: `<tag !tag> Text with [one|another] choice and a {slot}.`"""

import re
from collections.abc import Container
from functools import lru_cache
from random import Random
from typing import NamedTuple

from confide.seeds import Dice

_GUARD = re.compile(r"\s*<([!\w ]+)>\s*")
_SLOT = re.compile(r"\{(\w+)\}")
_CHOICE = re.compile(r"\[([^\[\]|]*\|[^\[\]]*)\]")
_LOOSE_SPACE = re.compile(r" +(?=[ ,.?!])")
_SENTENCE_START = re.compile(r"(?:^|(?<!\.\.)[.?!] )[a-z]")


class Line(NamedTuple):
    needs: frozenset[str]
    forbids: frozenset[str]
    body: str


def split_tags(tags: tuple[str, ...]) -> tuple[frozenset[str], frozenset[str]]:
    return (
        frozenset(tag for tag in tags if not tag.startswith("!")),
        frozenset(tag[1:] for tag in tags if tag.startswith("!")),
    )


@lru_cache(maxsize=16_384)
def parse(line: str) -> Line:
    guard = _GUARD.match(line)
    body = line[guard.end() :] if guard else line
    needs, forbids = split_tags(tuple(guard[1].split()) if guard else ())
    return Line(needs | frozenset(_SLOT.findall(body)), forbids, body)


def fits(tags: tuple[str, ...], words: Container[str]) -> bool:
    for tag in tags:  # noqa: SIM110 - a generator would take three times as long
        if (tag[1:] in words) if tag[0] == "!" else (tag not in words):
            return False
    return True


def fill(body: str, words: dict[str, str]) -> str:
    if "{" not in body:
        return body
    return _SLOT.sub(lambda slot: words.get(slot[1], slot[0]), body)


@lru_cache(maxsize=4_096)
def _parsed(lines: tuple[str, ...]) -> list[Line]:
    return list(map(parse, lines))


def usable(lines: tuple[str, ...], words: dict[str, str]) -> list[Line]:
    """The lines whose guards and slots suit someone with these words."""
    tags = words.keys()
    return [
        line
        for line in _parsed(lines)
        if (not line.needs or tags >= line.needs)
        and (not line.forbids or tags.isdisjoint(line.forbids))
    ]


@lru_cache(maxsize=8_192)
def _pieces(body: str) -> list[list[str]]:
    """Fixed text and choices in turn, each as its options."""
    return [part.split("|") if at % 2 else [part] for at, part in enumerate(_CHOICE.split(body))]


def choose(body: str, rng: Random | Dice) -> str:
    if "[" not in body:
        return body
    return "".join([rng.choice(piece) if len(piece) > 1 else piece[0] for piece in _pieces(body)])


@lru_cache(maxsize=4_096)
def tidy(text: str) -> str:
    """Close the gaps that empty choices leave, and capitalise each sentence."""
    text = _LOOSE_SPACE.sub("", text.strip()).replace("And, ", "And ").replace("But, ", "But ")
    return _SENTENCE_START.sub(lambda start: start[0].upper(), text)
