"""Which disorders a set of findings amounts to."""

from collections.abc import Container, Iterable

from confide.cases.schema import Criterion, Disorder


def count_met(rule: Criterion, findings: Container[str]) -> int:
    met = 0
    for entry in rule.of:
        met += (
            entry in findings if isinstance(entry, str) else any(map(findings.__contains__, entry))
        )
    return met


def share_met(disorder: Disorder, findings: Container[str]) -> float:
    """How far the findings go towards the criteria, of which there must be some."""
    met = sum(min(rule.at_least, count_met(rule, findings)) for rule in disorder.criteria)
    return met / sum(rule.at_least for rule in disorder.criteria)


def lasts_long_enough(disorder: Disorder, weeks: int) -> bool:
    return disorder.min_weeks <= weeks <= (disorder.max_weeks or weeks)


def meets(disorder: Disorder, findings: Container[str], weeks: int) -> bool:
    if not lasts_long_enough(disorder, weeks):
        return False
    for rule in disorder.criteria:
        if count_met(rule, findings) < rule.at_least:
            return False
    return bool(disorder.criteria)


def diagnose(disorders: Iterable[Disorder], findings: Container[str], weeks: int) -> list[str]:
    """Ids of the disorders that are met and that no other one explains better."""
    met = {disorder.id: disorder for disorder in disorders if meets(disorder, findings, weeks)}

    def gives_way(disorder: Disorder) -> bool:
        if "any" in disorder.yields_to:
            return any("any" not in other.yields_to for other in met.values()) or any(
                name in met for name in disorder.yields_to
            )
        return any(name in met for name in disorder.yields_to)

    return [name for name, disorder in met.items() if not gives_way(disorder)]
