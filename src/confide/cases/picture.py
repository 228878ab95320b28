"""The clinical picture: findings that meet a case's own diagnoses and no others."""

from collections.abc import Iterable
from random import Random

from confide.cases.brief import Brief
from confide.cases.catalogue import Catalogue
from confide.cases.criteria import count_met, diagnose
from confide.cases.schema import Disorder, Severity
from confide.wording import fits

ATTEMPTS = 400
# The chance of each finding beyond those that the criteria require.
_EXTRA: dict[Severity, float] = {"mild": 0.15, "moderate": 0.5, "severe": 0.9}
_OFTEN: dict[Severity, float] = {"mild": 0.4, "moderate": 0.55, "severe": 0.8}


class _Findings:
    """A growing set of findings that refuses any which contradict it."""

    def __init__(self, catalogue: Catalogue, brief: Brief) -> None:
        self.chosen: dict[str, None] = {}
        self._catalogue, self._words = catalogue, brief.person_words
        self._barred = set(brief.without)

    def add(self, name: str) -> None:
        catalogue = self._catalogue
        together = (name, *catalogue.coherence.implies.get(name, ()))
        for one in together:
            if one in self._barred or not fits(catalogue.findings[one].needs, self._words):
                return
        for one in together:
            self.chosen[one] = None
            self._barred.update(catalogue.rivals.get(one, ()))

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
