"""The clinical picture: findings that meet a case's own diagnoses and no others."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from confide.cases.catalogue import Catalogue
from confide.cases.criteria import count_met, diagnose
from confide.cases.schema import Disorder, Severity
from confide.wording import fits

ATTEMPTS = 400
# The chance of each finding beyond those that the criteria require.
_EXTRA: dict[Severity, float] = {"mild": 0.15, "moderate": 0.5, "severe": 0.9}

_OFTEN: dict[Severity, float] = {"mild": 0.4, "moderate": 0.55, "severe": 0.8}


@dataclass(frozen=True)
class Brief:
    disorders: list[Disorder]
    severity: Severity
    weeks: int
    required: list[str]
    without: tuple[str, ...]
    misleading: int
    person_words: dict[str, str]


class _Findings:
    """A growing set of findings that refuses any which contradict it."""

    def __init__(self, catalogue: Catalogue, brief: Brief) -> None:
        self.chosen: dict[str, None] = {}
        self._catalogue, self._brief = catalogue, brief

    def allows(self, name: str) -> bool:
        if name in self._brief.without:
            return False
        clash = not self.chosen.keys().isdisjoint(self._catalogue.rivals.get(name, ()))
        return not clash and fits(self._catalogue.findings[name].needs, self._brief.person_words)

    def add(self, name: str) -> None:
        together = (name, *self._catalogue.coherence.implies.get(name, ()))
        if all(map(self.allows, together)):
            self.chosen |= dict.fromkeys(together)

    def add_all(self, names: Iterable[str]) -> None:
        for name in names:
            self.add(name)


def _add_disorder(
    rng: Random, found: _Findings, disorder: Disorder, severity: Severity, richness: float
) -> None:
    extra = _EXTRA[severity] * richness
    for rule in disorder.criteria:
        for group in rng.sample(rule.groups, len(rule.groups)):
            if count_met(rule, found.chosen) < rule.at_least or rng.random() < extra:
                found.add(rng.choice(group))
    found.add_all(name for name in disorder.often if rng.random() < _OFTEN[severity] * richness)


def draw_picture(rng: Random, catalogue: Catalogue, brief: Brief) -> tuple[list[str], set[str]]:
    """All the findings, and those that belong to a disorder. Empty when the brief cannot be met."""
    wanted = {disorder.id for disorder in brief.disorders if disorder.criteria}

    def amounts_to_wanted(found: _Findings) -> bool:
        return set(diagnose(catalogue.disorders.values(), found.chosen, brief.weeks)) == wanted

    for attempt in range(ATTEMPTS):
        # Each miss makes the next picture sparser, and so less likely to be a second disorder.
        richness = 0.97**attempt
        found = _Findings(catalogue, brief)
        found.add_all(brief.required)
        found.add(brief.disorders[0].presents_with[0])
        for disorder in brief.disorders:
            _add_disorder(rng, found, disorder, brief.severity, richness)
        if wanted and "death_wish" in found.chosen and rng.random() < richness:
            found.add_all(catalogue.coherence.with_risk)
        core = set(found.chosen) if wanted else set()
        found.add_all(
            rng.sample(catalogue.coherence.misleading, round(brief.misleading * richness))
        )
        background = catalogue.coherence.background.items()
        found.add_all(name for name, chance in background if rng.random() < chance)
        if amounts_to_wanted(found) and all(name in found.chosen for name in brief.required):
            return list(found.chosen), core
    return [], set()
