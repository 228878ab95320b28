"""The clinical content from which cases are made: ours, plus a user's folder of disorders."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from confide import content
from confide.cases.schema import Data, Disorder, Finding, Lines, Part, Situation
from confide.cases.variants import Variants
from confide.errors import InputError
from confide.files import StrPath, convert, read_data
from confide.moves import PROBES
from confide.terms import Danger, Risk
from confide.typed import convert_typed


class Belief(Data, frozen=True, kw_only=True):
    belief: Part
    histories: tuple[Part, ...]
    rules: tuple[Part, ...]
    rules_when_unwell: tuple[Part, ...]
    coping: tuple[Part, ...]
    situations: tuple[Situation, ...]


class Coherence(Data, frozen=True, kw_only=True):
    exclusive: tuple[tuple[str, ...], ...]
    implies: dict[str, tuple[str, ...]]
    misleading: tuple[str, ...]
    background: dict[str, float]
    with_risk: tuple[str, ...]
    risks: dict[Risk, tuple[tuple[str, ...], ...]]
    dangers: dict[Danger, tuple[tuple[str, ...], ...]]


class FollowUp(Data, frozen=True, kw_only=True):
    asks: Lines
    says: Lines


class _FindingsFile(Data, frozen=True, kw_only=True):
    findings: dict[str, Finding] = {}
    denials: dict[str, Lines] = {}


@dataclass(frozen=True)
class Catalogue:
    disorders: dict[str, Disorder]
    findings: dict[str, Finding]
    denials: dict[str, Lines]
    follow_ups: dict[str, tuple[FollowUp, ...]]
    coherence: Coherence
    beliefs: dict[str, Belief]
    belief_families: dict[str, str]
    situations: tuple[Situation, ...]

    @cached_property
    def ordinary_life(self) -> list[str]:
        return [name for name, finding in self.findings.items() if finding.everyone]

    @cached_property
    def risky(self) -> frozenset[str]:
        return frozenset(name for name, f in self.findings.items() if f.risk != "none" or f.danger)

    @cached_property
    def variants(self) -> dict[str, Variants]:
        return {name: Variants(name, finding) for name, finding in self.findings.items()}

    @cached_property
    def rivals(self) -> dict[str, set[str]]:
        """For each finding, those that nobody can have with it."""
        rivals: dict[str, set[str]] = {}
        for group in self.coherence.exclusive:
            for name in group:
                rivals.setdefault(name, set()).update(set(group) - {name})
        return rivals


@cache
def builtin_catalogue() -> Catalogue:
    findings: dict[str, Finding] = {}
    denials: dict[str, Lines] = {}
    for path in content.listing("findings"):
        file = convert(content.load(path), _FindingsFile, path)
        findings |= file.findings
        denials |= file.denials
    follow_ups: dict[str, tuple[FollowUp, ...]] = {}
    for path in content.listing("follow_ups"):
        follow_ups |= convert(content.load(path), dict[str, tuple[FollowUp, ...]], path)
    beliefs: dict[str, Belief] = {}
    families: dict[str, str] = {}
    for path in content.listing("beliefs"):
        family = convert(content.load(path), dict[str, Belief], path)
        beliefs |= family
        families |= dict.fromkeys(family, path.stem)
    disorders = [convert(content.load(p), Disorder, p) for p in content.listing("disorders")]
    return Catalogue(
        disorders={disorder.id: disorder for disorder in disorders},
        findings=findings,
        denials=denials,
        follow_ups=follow_ups,
        coherence=convert(content.load("coherence.yaml"), Coherence, "coherence.yaml"),
        beliefs=beliefs,
        belief_families=families,
        situations=convert(content.load("situations.yaml"), tuple[Situation, ...], "situations"),
    )


def load_catalogue(disorders: StrPath | None = None) -> Catalogue:
    """Our catalogue, with the disorders in a user's file or folder added."""
    base = builtin_catalogue()
    if disorders is None:
        return base
    root = Path(disorders)
    paths = sorted(root.iterdir()) if root.is_dir() else [root]
    added = {
        path: convert_typed(read_data(path), Disorder, path)
        for path in paths
        if path == root
        or (path.suffix.lower() in (".yaml", ".yml", ".json") and path.name[0] != ".")
    }
    if not added:
        raise InputError(f"{root} holds no disorder files (.yaml or .json).")
    catalogue = replace(
        base,
        disorders=base.disorders | {disorder.id: disorder for disorder in added.values()},
        findings=base.findings | {k: v for d in added.values() for k, v in d.findings.items()},
    )
    for path, disorder in added.items():
        check_disorder(disorder, catalogue, path)
    return catalogue


def check_names(what: str, names: Iterable[str], known: Iterable[str], source: object) -> None:
    choices = sorted(known)
    if unknown := [name for name in names if name not in choices]:
        raise InputError(
            f"{source}: unknown {what} {unknown[0]!r:.60}. Choose from: {', '.join(choices)}."
        )


def check_findings(findings: dict[str, Finding], source: object) -> None:
    for name, finding in findings.items():
        check_names("probe", finding.asked_by, PROBES, f"{source}, finding {name}")
        if not finding.says and not (finding.variants and all(v.says for v in finding.variants)):
            raise InputError(f"{source}, finding {name}: `says` needs at least one line.")


def check_disorder(disorder: Disorder, catalogue: Catalogue, source: object) -> None:
    check_findings(disorder.findings, source)
    named = [*disorder.criteria_findings, *disorder.presents_with, *disorder.often]
    check_names("finding", named, catalogue.findings, source)
    probes = [probe for group in disorder.separating_groups for probe in group]
    check_names("probe", probes, PROBES, source)
    others = (*disorder.comorbid, *(name for name in disorder.yields_to if name != "any"))
    check_names("disorder", others, catalogue.disorders, source)
    check_names("belief", disorder.beliefs, catalogue.beliefs, source)
    if any(rule.at_least > len(rule.of) for rule in disorder.criteria):
        raise InputError(f"{source}: a criterion's `at_least` is more than its list holds.")
    for field in ("typical_weeks", "typical_ages"):
        low, high = getattr(disorder, field)
        if low > high:
            raise InputError(f"{source}: `{field}` must give the smaller number first.")
