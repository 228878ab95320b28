"""Reads a written formulation: a mapping, or JSON or labelled lines in the note's message."""

import re
from collections.abc import Mapping
from typing import Any

from confide.cases.character_files import MAX_FIELD_CHARACTERS, read_fields
from confide.cases.vocabulary import (
    DISTORTION_NAMES,
    EMOTION_NAMES,
    FAMILIES,
    Names,
    field_named,
    listed,
    prose,
)
from confide.errors import InputError
from confide.files import parse_data
from confide.score.note_layout import note_lines, split_label
from confide.terms import MAX_MESSAGE_CHARACTERS

# Each part, with the fields of a character's record that it takes in.
PARTS = {
    "history": ("history",),
    "core_beliefs": ("core_beliefs", *(f"{family}_belief" for family in FAMILIES)),
    "intermediate_beliefs": ("intermediate_belief", "intermediate_belief_depression"),
    "coping_strategies": ("coping_strategies",),
    "situation": ("situation",),
    "automatic_thought": ("auto_thought",),
    "emotions": ("emotion",),
    "distortions": ("distortions",),
    "behavior": ("behavior",),
}
_CLOSED_SETS: dict[str, Names[Any]] = {"emotions": EMOTION_NAMES, "distortions": DISTORTION_NAMES}
_FIRST_LABEL = re.compile(r"(?<=[.;?!])(?<!\d\.) (?=([A-Z][A-Za-z_ ]{2,30}):)")
_JSON_START = re.compile(r"""\{\s*(?:\}|["'][^"'\n]{0,60}(?:["']\s*:|$))""")
# "Mind reading: he thinks that they must hate him" names one distortion, and then explains it.
_EXPLANATION = re.compile(r"\([^()]*\)|(?::| [-–—] ).*")
_DENIED = re.compile(r"(?i)\b(?:not|no|rather than|without) \w+")
_OTHER_LABEL = re.compile(r"(?i)\w+(?: (?!said|says|wrote|asked)\w+)?")
# Whatever fits in a message, with room for what joins its lines.
_MAX_WRITTEN_PART = 2 * MAX_MESSAGE_CHARACTERS
_NOTHING = ("none", "n/a", "unknown")


def _choices(part: str, texts: list[str], source: object, *, strict: bool) -> list[str]:
    names, chosen = _CLOSED_SETS[part], []
    for text in (line for entry in texts for line in entry.splitlines()):
        for aside in (_EXPLANATION, _DENIED):
            text = rest if names.found_in(rest := aside.sub("", text)) else text
        names_one = bool(names.found_in(text))
        for item in listed(re.sub(r"(?i)black and white", "black or white", text)):
            known = names.found_in(item)
            if item.lower().rstrip(".") in _NOTHING or _DENIED.fullmatch(item):
                continue
            if strict and not names_one:
                raise InputError(
                    f"{source}: unknown {part[:-1]} {item!r:.60}. "
                    f"Choose from: {', '.join(names.all)}."
                )
            chosen += known or ([] if names_one else [item])
    return list(dict.fromkeys(chosen))


def check_formulation(
    data: object, source: object = "formulation", *, strict: bool = True
) -> dict[str, Any]:
    """The parts under their own names. Unless `strict`, an unknown emotion is merely wrong."""
    if isinstance(data, Mapping) and isinstance(data.get("formulation"), Mapping):
        data = data["formulation"]
    if not isinstance(data, Mapping):
        raise InputError(f"{source} must be a mapping of the cognitive model's parts.")
    if unknown := [key for key in data if field_named(key) is None]:
        raise InputError(
            f"{source}: unknown part {unknown[0]!r:.60}. Choose from: {', '.join(PARTS)}."
        )
    fields = read_fields(data, source, MAX_FIELD_CHARACTERS if strict else _MAX_WRITTEN_PART)
    written: dict[str, Any] = {}
    for part, names in PARTS.items():
        texts = [text for name in names for text in fields.get(name, ())]
        if part in _CLOSED_SETS:
            texts = _choices(part, texts, source, strict=strict)
        elif part == "core_beliefs":
            texts = [text for text in texts if text.lower().rstrip(".") not in _NOTHING]
        if texts:
            is_list = part in _CLOSED_SETS or part == "core_beliefs"
            written[part] = texts if is_list else prose(texts)
    return written


def _labelled_lines(text: str) -> dict[str, str]:
    """A label governs the lines below it, up to the next label."""
    text = _FIRST_LABEL.sub(lambda found: "\n" if field_named(found[1]) else " ", text)
    lines: dict[str, list[str]] = {}
    current: list[str] = []
    for line in note_lines(text):
        label, rest = split_label(line.text)
        field, is_label = field_named(label), bool(rest) or line.text.endswith(":")
        # A family's name by itself is a belief, and a sentence of one word is no heading.
        if field and (is_label or not (field.startswith(FAMILIES) or label.endswith("."))):
            current = lines.setdefault(field, [])
            current.append(rest)
            continue
        is_other = line.is_heading or (":" in line.text and _OTHER_LABEL.fullmatch(label))
        if is_other and not line.is_item and any(current):
            current = current if "depress" in label.lower() else []
        current.append(line.text)
    return {field: "\n".join(below) for field, below in lines.items()}


def read_formulation(text: str, source: object = "formulation") -> dict[str, Any] | None:
    """The formulation in a message, or None if it holds none."""
    if start := _JSON_START.search(text):
        body = text[start.start() : text.rfind("}") + 1] or text[start.start() :]
        return check_formulation(parse_data(body, source), source) or None
    return check_formulation(_labelled_lines(text), source, strict=False) or None
