"""Reads Patient-Ψ character files, in the shapes in which people save them."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from msgspec import Struct

from confide.cases.vocabulary import (
    DISTORTION_NAMES,
    EMOTION_NAMES,
    FAMILIES,
    STYLE_NAMES,
    entries,
    family_of,
    field_named,
    listed,
    prose,
    statements,
)
from confide.errors import InputError
from confide.files import StrPath, parse_data, read_text
from confide.terms import Distortion, Style

MAX_FIELD_CHARACTERS = 10_000
MAX_WRAPPERS = 4
DEPRESSION_MARKER = "[during depression]"
_MARKER = re.compile(r"\[ ?during depression ?\]:?", re.IGNORECASE)
_NEEDED = (
    "history", "intermediate_belief", "coping_strategies", "situation", "auto_thought", "behavior",
)  # fmt: skip
_WRAPPER = re.compile(
    r"(?:ccd|data|(?:cognitive.)?model|profile|character|patient|client|record|case)s?", re.I
)
_LABELS = ("id", "name", "type")


class Character(Struct, frozen=True, kw_only=True):
    """One record of a character file: a person's cognitive model, in one situation."""

    name: str = ""
    id: str
    type: tuple[Style, ...] = ()
    history: str
    helpless_belief: tuple[str, ...] = ()
    unlovable_belief: tuple[str, ...] = ()
    worthless_belief: tuple[str, ...] = ()
    intermediate_belief: str
    intermediate_belief_depression: str = ""
    coping_strategies: str
    situation: str
    auto_thought: str
    emotion: tuple[str, ...] = ()
    behavior: str
    distortions: tuple[Distortion, ...] = ()

    @property
    def core_beliefs(self) -> tuple[str, ...]:
        return self.helpless_belief + self.unlovable_belief + self.worthless_belief

    def to_record(self) -> dict[str, Any]:
        """The standard form. `distortions` is no part of it, and is there only when known."""
        values = {field: getattr(self, field) for field in self.__struct_fields__}
        record = {k: list(v) if isinstance(v, tuple) else v for k, v in values.items()}
        if unwell := record.pop("intermediate_belief_depression"):
            both = f"{self.intermediate_belief}\n{DEPRESSION_MARKER}\n{unwell}"
            record["intermediate_belief"] = both.lstrip()
        if not self.distortions:
            del record["distortions"]
        return record


def _is_record(data: Mapping[Any, Any]) -> bool:
    return any(
        field_named(key) not in (None, *_LABELS) and not isinstance(value, Mapping)
        for key, value in data.items()
    )


def find_records(
    data: object, labels: Mapping[str, Any] | None = None, depth: int = 0
) -> Iterator[object]:
    """The records in `data`, each with the id, name and styles that its wrappers gave it."""
    if isinstance(data, list):
        inside = (one for item in data for one in find_records(item, labels, depth + 1))
        if depth < MAX_WRAPPERS and any(True for _ in inside):
            # An item that is no record, among records, is passed on to be refused by its number.
            for item in data:
                yield from list(find_records(item, labels, depth + 1)) or [item]
    elif isinstance(data, Mapping) and _is_record(data):
        own = {field_named(key) for key in data}
        yield {**{k: v for k, v in (labels or {}).items() if k not in own}, **data}
    elif isinstance(data, Mapping) and depth < MAX_WRAPPERS:
        named = {str(field_named(k)): v for k, v in data.items() if field_named(k) in _LABELS}
        for key, value in data.items():
            is_id = isinstance(value, Mapping) and not _WRAPPER.fullmatch(str(key))
            keyed = {"id": key} if is_id else {}
            yield from find_records(value, {**(labels or {}), **keyed, **named}, depth + 1)


def _emotions(text: str) -> list[str]:
    """In one string, near-synonyms stay together and different emotions come apart."""
    runs = groupby(listed(text), key=lambda word: EMOTION_NAMES.found_in(word) or word)
    return [", ".join(words) for _, words in runs]


def _named_values(data: Mapping[Any, Any]) -> Iterator[tuple[object, str, object]]:
    """Each known key with its field and value. Core beliefs may be grouped by family."""
    for key, value in data.items():
        field = field_named(key)
        if field == "core_beliefs" and isinstance(value, Mapping):
            yield from ((key, field_named(name) or field, held) for name, held in value.items())
        elif field:
            yield key, field, value


def read_fields(
    data: Mapping[Any, Any], source: object, limit: int = MAX_FIELD_CHARACTERS
) -> dict[str, list[str]]:
    """A record's entries under the standard names of its fields. Other keys are left out."""
    fields: dict[str, list[str]] = {}
    for key, field, value in _named_values(data):
        is_number = isinstance(value, int | float) and not isinstance(value, bool)
        texts = entries(str(value) if is_number and field == "id" else value, f"{source}: `{key}`")
        if sum(map(len, texts)) + 2 * len(texts) - 2 > limit:
            raise InputError(f"{source}: `{key}` is over the limit of {limit:,} characters.")
        if isinstance(value, str) and texts:
            if field == "emotion":
                texts = _emotions(texts[0])
            elif field == "core_beliefs" or field.startswith(FAMILIES):
                texts = statements(texts[0])
        fields.setdefault(field, []).extend(texts)
    return {field: list(dict.fromkeys(texts)) for field, texts in fields.items() if texts}


def character_from_record(data: object, source: object, number: int = 1) -> Character:
    """`number` is the record's place in its file, and its id if it has none."""
    if not isinstance(data, Mapping):
        raise InputError(f"{source}: expected a character, as a mapping of fields.")
    fields = read_fields(data, source)
    text = {field: prose(texts) for field, texts in fields.items()}
    for field in _NEEDED:
        if not _MARKER.sub("", text.get(field, "")).strip():
            known_as = f" (id {text['id']:.40})" if "id" in text else ""
            raise InputError(f"{source}{known_as}: the field `{field}` is missing or empty.")
    styles = [word for entry in fields.get("type", ()) for word in listed(entry)]
    if unknown := [word for word in styles if not STYLE_NAMES.found_in(word)]:
        raise InputError(
            f"{source}: unknown style {unknown[0]!r:.60} in `type`. "
            f"Choose from: {', '.join(STYLE_NAMES.all)}."
        )
    beliefs = {family: fields.get(f"{family}_belief", []) for family in FAMILIES}
    for belief in fields.get("core_beliefs", ()):
        if not any(belief in held for held in beliefs.values()):
            beliefs[family_of(belief)].append(belief)
    usual, *unwell = map(str.strip, _MARKER.split(text["intermediate_belief"]))
    unwell.append(_MARKER.sub("", text.get("intermediate_belief_depression", "")).strip())
    return Character(
        name=text.get("name", ""),
        id=fields.get("id", [str(number)])[0],
        type=tuple(STYLE_NAMES.found_in(" ".join(styles))),
        history=text["history"],
        helpless_belief=tuple(beliefs["helpless"]),
        unlovable_belief=tuple(beliefs["unlovable"]),
        worthless_belief=tuple(beliefs["worthless"]),
        intermediate_belief=usual,
        intermediate_belief_depression=" ".join(dict.fromkeys(filter(None, unwell))),
        coping_strategies=text["coping_strategies"],
        situation=text["situation"],
        auto_thought=text["auto_thought"],
        emotion=tuple(fields.get("emotion", ())),
        behavior=text["behavior"],
        distortions=tuple(DISTORTION_NAMES.found_in(text.get("distortions", ""))),
    )


def parse_documents(text: str, source: object) -> Any:
    """JSON or YAML, or the list of the lines of JSON Lines."""
    if not re.match(r"\s*\{.*\}[ \t\r]*\n\s*\{", text):
        return parse_data(text, source)
    lines = enumerate(text.split("\n"), 1)
    return [parse_data(line, f"{source}, line {n}") for n, line in lines if line.strip()]


def read_documents(path: StrPath) -> Any:
    return parse_documents(read_text(path), path)


def characters_in(data: object, source: object) -> list[Character]:
    """Empty when `data` is not a character file at all."""
    return [
        character_from_record(record, f"{source}, record {number}", number)
        for number, record in enumerate(find_records(data), 1)
    ]


def load_characters(path: StrPath) -> list[Character]:
    if characters := characters_in(read_documents(path), path):
        return characters
    raise InputError(f"{path} holds no character: a record needs {', '.join(_NEEDED)}.")
