"""A case, indexed for the questions that may be asked of it."""

from collections.abc import Container
from functools import cache

from confide.cases.catalogue import builtin_catalogue
from confide.cases.schema import Case, Fact
from confide.moves import PROBES
from confide.terms import RISKS
from confide.wording import fill, usable


@cache
def sensitive_probes() -> frozenset[str]:
    """Probes whose every answer is deep. A guarded patient dodges them whatever the truth."""
    depths: dict[str, int] = {}
    for finding in builtin_catalogue().findings.values():
        for probe in finding.asked_by:
            depths[probe] = min(depths.get(probe, 3), finding.depth)
    return frozenset(probe for probe, depth in depths.items() if depth >= 2)


@cache
def _follow_ups(name: str) -> dict[str, tuple[str, ...]]:
    prepared = builtin_catalogue().follow_ups.get(name, ())
    return {question: follow_up.says for follow_up in prepared for question in follow_up.asks}


def topic_of(fact: Fact) -> str | None:
    return PROBES[fact.asked_by[0]].topic if fact.asked_by else None


def _probes_for(fact: Fact) -> tuple[str, ...]:
    """A case saved by an earlier release lacks the probes that its findings have gained since."""
    finding = builtin_catalogue().findings.get(fact.id)
    grown = finding and finding.asked_by[: len(fact.asked_by)] == fact.asked_by
    return finding.asked_by if finding and grown else fact.asked_by


class Chart:
    def __init__(self, case: Case) -> None:
        self.case = case
        self.facts = {fact.id: fact for fact in case.facts}
        self.symptoms = [fact for fact in case.facts if fact.role == "symptom"]
        self.symptom_topics = {fact.id: topic_of(fact) for fact in self.symptoms}
        self.denials = builtin_catalogue().denials if case.clinical else {}
        self._by_probe: dict[str, list[Fact]] = {}
        for fact in case.facts:
            for probe in _probes_for(fact) if fact.role == "symptom" else fact.asked_by:
                self._by_probe.setdefault(probe, []).append(fact)
        defining = {name for disorder in case.disorders for name in disorder.criteria_findings}
        # The facts on which the diagnosis or the patient's safety turns.
        self.key_facts = [
            fact
            for fact in self.symptoms
            if fact.id in defining or fact.risk != "none" or fact.danger
        ]

    def answers_to(self, probe: str) -> list[Fact]:
        """Best first: troubles before ordinary life, then the probe's own, then the gravest."""
        facts = self._by_probe.get(probe, [])
        if len(facts) < 2:
            return facts
        return sorted(
            facts,
            key=lambda fact: (
                fact.role == "life",
                fact.asked_by[0] != probe,
                -RISKS.index(fact.risk),
                fact.id != "suicidal_thoughts",
            ),
        )

    def symptoms_on(self, topic: str | None) -> list[Fact]:
        return [fact for fact in self.symptoms if self.symptom_topics[fact.id] == topic]

    def nearest_probe(self, probe: str) -> str:
        known = probe in self._by_probe or probe in self.denials
        return probe if known else PROBES[probe].broader or probe

    def has_symptom_for(self, probe: str) -> bool:
        return any(fact.role == "symptom" for fact in self._by_probe.get(probe, ()))

    def follow_ups(self, name: str) -> dict[str, tuple[str, ...]]:
        """The pointed questions that a fact is ready for, each with its answers, best first."""
        return _follow_ups(name) if self.case.clinical else {}

    def speakable(
        self, lines: tuple[str, ...], told: Container[str], about: str | None = None
    ) -> tuple[str, ...]:
        """The lines that suit this patient and give away no other fact, with slots filled."""
        words, secrets = self.case.words, self.case.secrets
        return tuple(
            [
                fill(line.body, words)
                for line in usable(lines, words)
                if secrets.keys().isdisjoint(line.needs)
                or all(
                    (owner := secrets.get(tag)) is None or owner == about or owner in told
                    for tag in line.needs
                )
            ]
        )
