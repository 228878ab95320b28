"""Fits a finding to a patient: draws one of its variants, and makes the fact."""

from bisect import bisect
from functools import cache
from itertools import accumulate
from random import Random

from confide.cases.schema import Fact, Finding, Variant
from confide.terms import Split
from confide.wording import fits

# The number of the finding's own wording, which serves when no variant suits.
_PLAIN = -1


class Variants:
    """One finding's variants, by number. What is worked out is kept for the next patient."""

    def __init__(self, name: str, finding: Finding) -> None:
        self._name, self._finding = name, finding
        self.each = (*finding.variants, Variant())
        self.set_slots = any(variant.slots for variant in finding.variants)
        self._tags = tuple({tag.lstrip("!") for one in finding.variants for tag in one.needs})
        self._suitable, self.fact = cache(self._suiting), cache(self._fact)

    def draw(self, rng: Random, words: dict[str, str], fixed: dict[str, str]) -> int:
        """A variant that agrees with the `fixed` words is preferred."""
        numbers, totals = self._suitable(*filter(words.__contains__, self._tags))
        if fixed and (agree := [n for n in numbers if self.each[n].slots.items() & fixed.items()]):
            numbers, totals = agree, self._totals(agree)
        if not numbers:
            return _PLAIN
        # As `rng.choices` draws, in a fifth of its time.
        return numbers[bisect(totals, rng.random() * totals[-1], hi=len(totals) - 1)]

    def _totals(self, numbers: list[int]) -> list[float]:
        return list(accumulate(self.each[number].weight for number in numbers))

    def _suiting(self, *tags: str) -> tuple[list[int], list[float]]:
        numbers = [n for n, one in enumerate(self._finding.variants) if fits(one.needs, tags)]
        return numbers, self._totals(numbers)

    def _fact(self, number: int, split: Split) -> Fact:
        finding, variant = self._finding, self.each[number]
        own = variant if variant.says else finding
        return Fact(
            id=self._name,
            role="life" if finding.everyone else "symptom",
            gist=variant.gist or finding.gist or self._name.replace("_", " "),
            reflect=variant.reflect or finding.reflect,
            asked_by=finding.asked_by,
            depth=finding.depth,
            emotion=finding.emotion,
            timing=finding.timing,
            keywords=variant.keywords or finding.keywords,
            says=(split == "test" and own.says_test) or own.says,
            more=variant.more or finding.more,
            cue=variant.cue or finding.cue,
            answers=finding.answers | variant.answers,
            risk=finding.risk,
            danger=finding.danger,
            after=finding.after,
        )
