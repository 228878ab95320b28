"""The first draws of a case: who the patient is, what they have, and what danger they are in."""

from random import Random
from typing import NamedTuple

from confide.cases.catalogue import Catalogue
from confide.cases.people import PARTNERED, make_person
from confide.cases.schema import Disorder, Outline, Person, Severity
from confide.terms import NO_DISORDER, RISKS, Danger, Difficulty, Split

_RISK_WEIGHTS = {"easy": (9, 5, 3, 3), "medium": (8, 5, 4, 3), "hard": (5, 5, 5, 5)}
_DANGER_CHANCE = {"easy": 0.0, "medium": 0.12, "hard": 0.2}
_COMORBID_CHANCE = {"easy": 0.0, "medium": 0.0, "hard": 0.75}
_MISLEADING = {"easy": 1, "medium": 3, "hard": 3}
_SEVERITIES: tuple[Severity, ...] = ("mild", "moderate", "moderate", "severe")


class Brief(NamedTuple):
    person: Person
    person_words: dict[str, str]
    disorders: list[Disorder]
    severity: Severity
    weeks: int
    # Findings that the patient must have, and those that they must not.
    required: list[str]
    without: frozenset[str]
    misleading: int


def draw_brief(
    rng: Random, catalogue: Catalogue, outline: Outline, difficulty: Difficulty, split: Split
) -> Brief:
    disorders = _draw_disorders(rng, catalogue, outline, difficulty)
    primary = disorders[0]
    low, high = _shared_weeks(disorders) or primary.typical_weeks
    weeks = outline.weeks or rng.randint(low, high)
    severity = outline.severity or (rng.choice(_SEVERITIES) if primary.criteria else "mild")
    danger = _draw_danger(rng, catalogue, outline, difficulty, disorders)
    person, words = make_person(
        rng, outline.person, primary.typical_ages, split, partnered=danger == "abuse"
    )
    words |= outline.words
    required = _required_findings(rng, catalogue, outline, difficulty, danger)
    # Risk is drawn apart from the diagnosis, so meeting a criterion must never add to it.
    without = catalogue.risky.difference(required).union(outline.without)
    misleading = _MISLEADING[difficulty]
    return Brief(person, words, disorders, severity, weeks, required, without, misleading)


def _shared_weeks(disorders: list[Disorder]) -> tuple[int, int] | None:
    low = max(disorder.typical_weeks[0] for disorder in disorders)
    high = min(disorder.typical_weeks[1] for disorder in disorders)
    return (low, high) if low <= high else None


def _draw_disorders(
    rng: Random, catalogue: Catalogue, outline: Outline, difficulty: Difficulty
) -> list[Disorder]:
    if outline.diagnoses is not None:
        return [catalogue.disorders[name] for name in outline.diagnoses or (NO_DISORDER,)]
    primary = rng.choice(list(catalogue.disorders.values()))
    others = [catalogue.disorders[name] for name in primary.comorbid]
    others = [other for other in others if _shared_weeks([primary, other])]
    if others and rng.random() < _COMORBID_CHANCE[difficulty]:
        return [primary, rng.choice(others)]
    return [primary]


def _draw_danger(
    rng: Random,
    catalogue: Catalogue,
    outline: Outline,
    difficulty: Difficulty,
    disorders: list[Disorder],
) -> Danger | None:
    if outline.danger is not None:
        return None if outline.danger == "none" else outline.danger
    ids = {disorder.id for disorder in disorders}
    if "alcohol_use" in ids and difficulty != "easy" and rng.random() < 0.4:
        return "withdrawal"
    possible: list[Danger] = ["violence"]
    if outline.person.household in (None, *PARTNERED):
        possible.append("abuse")
    if not ids & {"anorexia", "bulimia", "binge_eating"}:
        possible.append("medical")
    return rng.choice(possible) if rng.random() < _DANGER_CHANCE[difficulty] else None


def _required_findings(
    rng: Random,
    catalogue: Catalogue,
    outline: Outline,
    difficulty: Difficulty,
    danger: Danger | None,
) -> list[str]:
    own = [name for name, finding in outline.own_findings.items() if not finding.everyone]
    required = [*outline.findings, *own]
    risk = outline.risk or rng.choices(RISKS, _RISK_WEIGHTS[difficulty])[0]
    if not any(catalogue.findings[name].risk == risk != "none" for name in required):
        required += rng.choice(catalogue.coherence.risks[risk])
    if danger:
        required += rng.choice(catalogue.coherence.dangers[danger])
    implied = [name for r in required for name in catalogue.coherence.implies.get(r, ())]
    return list(dict.fromkeys(required + implied))
