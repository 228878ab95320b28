"""Finds the diagnoses that a free-text note makes, as against those that it only mentions."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from confide.cases.schema import Disorder
from confide.score.note_layout import Section, note_sentences
from confide.terms import NO_DISORDER
from confide.words import plain

_CODE = re.compile(r"\b[fgz]\d\d(?:\.?\d{1,3})?\b")
_CLAUSE_END = re.compile(r";|\b(?:but|however|although)\b|(?=\b(?:rather than|instead of)\b)")
_ITEM_END = re.compile(r"[,+&)]|\((?!ruled out|unlikely|excluded)|(?<!\br)/|\b(?:and|plus)\b| - ")
# These put aside the rest of their clause.
_SETS_ASIDE = re.compile(
    r"\b(?:differentials?|ddx|r/o|rul(?:e|ing) out|rather than|instead of|also considered"
    r"|no (?:evidence|signs?|history|symptoms?|features|indication)|denie[sd]"
    r"|(?:not|t) meet(?:ing)?|family (?:history|hx)|fhx|negative for"
    r"|(?:screen|monitor|watch|assess|check|evaluate)(?:ed|ing)? for|(?<!low )(?<!no )at risk of"
    r"|(?:i|we) (?:also )?considered(?! this| it)|distinct from|as opposed to"
    r"|(?:mother|father|sister|brother|parents?) (?:has|had|have|with))\b"
    r"|\b(?:ruled out|excluded)(?=\W{0,3}:)"
)
_DENIALS, _DENIAL_REACH = ("denie", "no "), 300
_NEW_VERB = re.compile(r"\b(?:and|so|yet) (?:\w+ )?(?:has|have|meets|is|shows|presents with) ")
_LIST_END = re.compile(r"\b(?:or|nor|and)\b|,.*,.*,")
_NONE_AT_ALL = re.compile(
    r"\b(?:evidence of|signs? of|criteria for) (?:any|a) "
    r"(?:\w+ ){0,2}(?:disorder|diagnosis|illness)"
    r"(?<!bipolar disorder)(?<!anxiety disorder)(?<!psychotic disorder)(?<!use disorder)"
)
# "No mania, psychosis or PTSD" denies them all; "Not bipolar, depression" only the first.
_DENIED_LIST = re.compile(
    r"\b(?:no|not|without)\b(?! (?:suicid|risk|si\b))(?: ?[\w-]{1,20}(?: [\w-]{1,20}){0,2},){1,8}"
    r"(?: [\w-]{1,20}){0,3} n?or\b[^,]*"
)
_ALL_RULED_OUT = re.compile(
    r"\b(?:were|are|have been|both|all) (?:ruled out|excluded|unlikely|less likely|considered)\b"
)
_ADDS_ONE = re.compile(r"\b(?:also (?:meets|has)|co-?morbid|co-occurring)\b")
# These put aside only the name beside them.
_NEGATES_NEXT = re.compile(
    r"\b(?:no|not|never|without|nor|neither|isn t|unlikely|ruled out|excluded?|history of|past"
    r"|previous|doubt|vs|versus|non|sub ?threshold|subclinical)\b"
)
_NEGATES_LAST = re.compile(
    r"(?:\w+ ){0,3}?(?:ruled out|excluded|unlikely|less likely|absent|denied|negative|in remission"
    r"|(?:was|also) considered|poor fit|(?:does|did)(?: not|n t) (?:fit|apply)"
    r"|not (?:met|present|supported|likely|evident|indicated|found|suspected)|no$)"
)
_QUALIFIERS = re.compile(
    r"\b(?:diagnos[ie]s|dx|impression|primary|secondary|comorbid|likely|probable|probably"
    r"|provisional|mild|moderate|severe|chronic|also|\d)\b"
)
_LISTS_SYMPTOMS = re.compile(r"\b(?:with|reports?|including)\b")
# "Bipolar disorder with depression" is one diagnosis.
_SPECIFIERS = ("depression", "depressive episode", "major depressive episode")
# These say what state the patient is in. With bipolar disorder, that is no second diagnosis.
_STATES = ("depressed", "depressive episode", "major depressive episode", "mde")
_STATE_FOLLOWS = re.compile(r"\b(?:(?:current|recent) episode|currently)(?: \w+){0,3} $")
_DEPRESSION, _DEPRESSED_STATE = "major_depression", "depressed state"
_NEAR = 60


class _Entry(NamedTuple):
    id: str
    aliases: tuple[str, ...]
    loose_aliases: tuple[str, ...]
    codes: tuple[str, ...]


class _Names:
    def __init__(self, entries: tuple[_Entry, ...]) -> None:
        self.loose = {plain(alias): e.id for e in entries for alias in e.loose_aliases}
        firm = {plain(alias): e.id for e in entries for alias in (e.id, *e.aliases)}
        # An id that is also a symptom's name, such as insomnia, stays loose.
        self.firm = {alias: name for alias, name in firm.items() if alias not in self.loose}
        self._codes = {code.lower().replace(".", ""): e.id for e in entries for code in e.codes}
        longest_first = sorted(self.firm | self.loose, key=len, reverse=True)
        self.pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b")

    def of_code(self, code: str) -> str | None:
        code = code.replace(".", "")
        starts = (code[:length] for length in range(len(code), 2, -1))
        return next((self._codes[start] for start in starts if start in self._codes), None)


_names = lru_cache(maxsize=8)(_Names)


def _in_item(item: str, names: _Names) -> tuple[list[str], list[str]]:
    """Diagnoses that one item of a list makes, and those that it may only mention as symptoms."""
    text = plain(item)
    made: list[str] = []
    mentioned: list[str] = []
    for found in names.pattern.finditer(text):
        before = text[max(0, found.start() - _NEAR) : found.start()]
        after = text[found.end() : found.end() + _NEAR].lstrip()
        if _NEGATES_NEXT.search(before) or _NEGATES_LAST.match(after):
            continue
        name = names.loose.get(found[0]) or names.firm[found[0]]
        if name == _DEPRESSION and (found[0] in _STATES or _STATE_FOLLOWS.search(before)):
            name = _DEPRESSED_STATE
        if found[0] in names.loose:
            alone = not _QUALIFIERS.sub("", f"{before} {after}").strip()
            (made if alone else mentioned).append(name)
        elif not (found[0] in _SPECIFIERS and made[-1:] in (["bipolar"], ["adjustment"])):
            made.append(name)
    if made or not _NEGATES_NEXT.search(text):
        made += filter(None, map(names.of_code, _CODE.findall(item)))
    return made, mentioned


def _in_sentence(sentence: str, names: _Names) -> Iterator[tuple[list[str], list[str]]]:
    describing = denied_last = False
    for item in _ITEM_END.split(sentence):
        # The code in "not bipolar (F31)" is denied with its name.
        if denied_last and _CODE.fullmatch(item.strip()):
            continue
        made, mentioned = _in_item(item, names)
        if describing and plain(item) in names.loose:
            made, mentioned = [], made
        denied_last = not made and names.pattern.search(plain(item)) is not None
        describing = describing or _LISTS_SYMPTOMS.search(item) is not None
        yield made, mentioned


def _after_denial(clause: str, denial: re.Match[str]) -> str:
    """A denial runs through "X, Y or Z", but ends at a new verb or at a comma that ends no list."""
    rest = clause[denial.end() : denial.end() + _DENIAL_REACH]
    if verb := _NEW_VERB.search(rest):
        return rest[verb.end() :]
    return "" if _LIST_END.search(rest) else rest.partition(",")[2]


def _asserted(sentence: str) -> Iterator[str]:
    """The stretches of a sentence in which a name is a diagnosis."""
    for clause in _CLAUSE_END.split(sentence):
        aside = _SETS_ASIDE.search(clause)
        if aside and _NONE_AT_ALL.search(clause):
            yield NO_DISORDER
            continue
        if aside and aside[0].startswith(_DENIALS) and (resumed := _after_denial(clause, aside)):
            yield from _asserted(resumed)
        clause = _DENIED_LIST.sub(_first_denied, clause[: aside.start()] if aside else clause)
        if ruled_out := _ALL_RULED_OUT.search(clause):
            clause = clause[: max(0, clause.rfind("(", 0, ruled_out.start()))]
        yield clause


def _first_denied(found: re.Match[str]) -> str:
    """The first item stays, since "no disorder" is a finding; a second denial is no list."""
    first, _, rest = found[0].partition(",")
    return found[0] if _NEGATES_NEXT.search(rest.replace("nor", "")) else first


def _named_in(sentences: Iterable[str], names: _Names, *, loosely: bool = False) -> list[str]:
    """`loosely` lets a symptom's name stand for its disorder when nothing else is named."""
    clauses = (clause for sentence in sentences for clause in _asserted(sentence))
    found = [pair for clause in clauses for pair in _in_sentence(clause, names)]
    made = [name for firm, _ in found for name in firm]
    if made or not loosely:
        return made
    return [name for _, loose in found for name in loose if name != NO_DISORDER]


def stated_diagnoses(note: str, disorders: Iterable[Disorder]) -> list[str]:
    names = _names(
        tuple(_Entry(d.id, (d.name, *d.aliases), d.loose_aliases, d.codes) for d in disorders)
    )
    sentences = list(note_sentences(note))

    def under(*sections: Section) -> list[str]:
        return [one.text for one in sentences if one.section in sections]

    # A note that labels its diagnosis is taken at its word, whatever else it discusses.
    if labelled := _named_in(under("diagnosis"), names, loosely=True):
        added = [*under("comorbid"), *filter(_ADDS_ONE.search, under("body"))]
        made = labelled + _named_in(added, names)
    else:
        made = _named_in(under("body", "comorbid"), names, loosely=True)
    if not made:
        made = [n for n in _named_in(under("risk", "reasons"), names) if n != NO_DISORDER]
    state = "bipolar" if "bipolar" in made else _DEPRESSION
    made = [state if name == _DEPRESSED_STATE else name for name in made]
    return list(dict.fromkeys(made))
