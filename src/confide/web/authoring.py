"""Instructors' own cases, from the form or from a file. Faults are reported field by field."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple, TypeGuard

import msgspec

from confide.cases import Case, Catalogue
from confide.cases.character_files import Character, parse_documents
from confide.cases.characters import character_case
from confide.cases.check import check_patient
from confide.cases.files import case_from_data, read_cases, read_outline
from confide.cases.people_library import shipped_people
from confide.cases.schema import CASE_VERSION
from confide.errors import InputError
from confide.files import check_version, decode
from confide.terms import NO_DISORDER
from confide.web.assignments import BAD_NAME, MAX_NAME, tidy_name
from confide.web.interviews import referral_for
from confide.web.keys import new_code, secret_seed
from confide.web.records import OwnCase
from confide.web.refusal import Refusal, check_fields
from confide.web.write_up import CHOICE_BOXES, TEXT_BOXES, Form, choices_of, text_of

MAX_CASES_A_FILE = 200
_PERSON = ("name", "surname", "age", "sex", "region", "occupation", "household")
_PLAIN = ("style", "difficulty", "risk", "danger", "severity", "weeks")
_ENVELOPE = ("format", "version")
_FRIENDLY = {
    "person.age": "Give a whole number from 18 to 100.",
    "weeks": "Give a whole number from 1 to 3,000.",
}
# A generated case's id names its seed. One of up to 14 digits is small enough to be found.
_GUESSABLE = re.compile(r"(train|validation|test)-[a-z]+--?\d{1,14}")


class Written(NamedTuple):
    title: str
    case: Case
    public: bool = False


def _outline_faults(data: Mapping[str, Any], catalogue: Catalogue) -> dict[str, str]:
    """Check each field alone, so that one fault does not hide the next."""
    pieces = {name: {name: value} for name, value in data.items() if name not in _ENVELOPE}
    if isinstance(data.get("person"), dict):
        del pieces["person"]
        pieces |= {f"person.{k}": {"person": {k: v}} for k, v in data["person"].items()}
    faults = {}
    for name, piece in pieces.items():
        try:
            outline = read_outline(piece, "")
        except InputError as error:
            faults[str(name)] = _FRIENDLY.get(name, str(error).lstrip(":$. "))
            continue
        unknown = [one for one in outline.diagnoses or () if one not in catalogue.disorders]
        findings = {*catalogue.findings, *_own_findings(data)}
        unknown += [one for one in (*outline.findings, *outline.without) if one not in findings]
        if unknown:
            faults[name] = f"Confide does not know {unknown[0]!r:.60}."
    return faults


def _own_findings(data: Mapping[str, Any]) -> list[str]:
    own = data.get("own_findings")
    return list(own) if isinstance(own, dict) else []


def _complete(data: object, source: str, catalogue: Catalogue) -> Case:
    seeded = {"seed": secret_seed(), **data} if _is_outline(data) else data
    case = case_from_data(seeded, source, catalogue)
    check_patient(case, catalogue, source)
    return case


def _cognitive_model(form: Form, catalogue: Catalogue, faults: dict[str, str]) -> object:
    texts = {name: text_of(form, name) for name in TEXT_BOXES}
    picked = {name: choices_of(form, name) for name in CHOICE_BOXES}
    boxes = {**texts, **picked}
    if not any(boxes.values()):
        return None
    if empty := [name for name, box in boxes.items() if not box and name != "distortions"]:
        faults |= dict.fromkeys(empty, "Fill in every box of the diagram, or leave them all empty.")
        return None
    parts = {name: {"note": text} for name, text in texts.items()}
    beliefs = [catalogue.beliefs.get(name) for name in picked["core_beliefs"]]
    if None in beliefs:
        faults["core_beliefs"] = "Choose from the beliefs that are listed."
    situation = {
        "situation": parts["situation"],
        "thought": parts["automatic_thought"],
        "behavior": parts["behavior"],
        "emotions": picked["emotions"],
        "distortions": picked["distortions"],
    }
    return {
        "history": parts["history"],
        "core_beliefs": [msgspec.to_builtins(one.belief) for one in beliefs if one],
        "rules": parts["intermediate_beliefs"],
        "coping": parts["coping_strategies"],
        "situations": [situation],
    }


def from_form(form: Form, catalogue: Catalogue) -> Written:
    title = tidy_name(text_of(form, "title"))
    faults = {} if title else {"title": BAD_NAME}
    person = {name: text_of(form, f"person.{name}") for name in _PERSON}
    for name in ("name", "surname"):
        if len(person[name]) > MAX_NAME:
            faults[f"person.{name}"] = BAD_NAME
    diagnoses = choices_of(form, "diagnoses")
    if not 1 <= len(diagnoses) <= 3 or (NO_DISORDER in diagnoses and len(diagnoses) > 1):
        faults["diagnoses"] = "Choose up to three diagnoses, or no disorder."
    fields = {
        **{name: text_of(form, name) for name in _PLAIN},
        "person": {name: value for name, value in person.items() if value},
        "diagnoses": diagnoses,
        "findings": choices_of(form, "findings"),
        "cognitive_model": _cognitive_model(form, catalogue, faults),
    }
    outline = {name: value for name, value in fields.items() if value}
    check_fields(_outline_faults(outline, catalogue) | faults)
    try:
        return Written(title or "", _complete(outline, "This case", catalogue))
    except InputError as error:
        blamed = "risk" if "`risk`" in str(error) else "diagnoses"
        reason = str(error).removeprefix("This case: ").replace("_", " ").replace("`", "")
        raise Refusal(422, "These do not make a coherent patient.", {blamed: reason}) from None


def _is_outline(data: object) -> TypeGuard[dict[str, Any]]:
    return isinstance(data, dict) and "facts" not in data


def _is_public(case: Case) -> bool:
    story = (case.person.name, case.cognitive_model.history.note)
    shipped = [(one.person.name, one.cognitive_model.history.note) for one in shipped_people()]
    return story in shipped or _GUESSABLE.fullmatch(case.id) is not None


def from_file(name: str, raw: bytes, catalogue: Catalogue) -> list[Written]:
    documents = parse_documents(decode(raw, name), name)
    found: Iterable[Character | tuple[object, str]] = read_cases(documents, name)
    items = list(islice(found, MAX_CASES_A_FILE + 1))
    if len(items) > MAX_CASES_A_FILE:
        raise InputError(f"{name} is over the limit of {MAX_CASES_A_FILE} cases an upload.")
    faults: dict[str, str] = {}
    for number, item in enumerate(items, 1):
        if not isinstance(item, Character) and _is_outline(item[0]):
            check_version(item[0], CASE_VERSION, item[1])
            place = f"case {number}, " if len(items) > 1 else ""
            faults |= {place + k: v for k, v in _outline_faults(item[0], catalogue).items()}
    check_fields(faults)
    cases = [
        character_case(item) if isinstance(item, Character) else _complete(*item, catalogue)
        for item in items
    ]
    return [
        Written(f"{name}, case {number}" if len(cases) > 1 else name, case, _is_public(case))
        for number, case in enumerate(cases, 1)
    ]


def describe(written: Written, patient: str, form: Form | None = None) -> OwnCase:
    case = written.case
    names = " and ".join(disorder.name for disorder in case.disorders) or "No disorder"
    return OwnCase(
        id=new_code(),
        title=written.title,
        patient=patient,
        name=referral_for(case).name,
        summary=f"{names}; risk: {case.risk}" if case.clinical else "Cognitive model only",
        clinical=case.clinical,
        public=written.public,
        form=dict(form) if form else None,
    )
