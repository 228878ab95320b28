"""Makes a whole case from a seed, keeping whatever an outline fixes."""

from dataclasses import replace as replace_field
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from confide.cases.brief import Brief, draw_brief
from confide.cases.catalogue import Catalogue, builtin_catalogue, check_findings, check_names
from confide.cases.cognitive import cognitive_facts, draw_cognitive_model
from confide.cases.measures import intensity, measure_words
from confide.cases.picture import draw_picture
from confide.cases.schema import Case, Disorder, Fact, Outline, highest_risk
from confide.errors import InputError
from confide.seeds import stream
from confide.terms import STYLES, Difficulty, Risk, Split
from confide.wording import fits

_NOTHING_FIXED = Outline()


class Sketch(NamedTuple):
    disorder: str
    risk: Risk
    in_danger: bool


def sketch(seed: int, difficulty: Difficulty, split: Split, catalogue: Catalogue) -> Sketch:
    """The kind of patient that `generate` makes of a seed, in a fraction of the time."""
    rng = _stream(seed, difficulty, split)
    brief = draw_brief(rng, catalogue, _NOTHING_FIXED, difficulty, split)
    findings = [catalogue.findings[name] for name in brief.required]
    return Sketch(brief.disorders[0].id, highest_risk(findings), any(f.danger for f in findings))


def generate(
    seed: int,
    difficulty: Difficulty = "medium",
    split: Split = "train",
    outline: Outline = _NOTHING_FIXED,
    catalogue: Catalogue | None = None,
) -> Case:
    catalogue = _with_outline(catalogue or builtin_catalogue(), outline)
    rng = _stream(seed, difficulty, split)
    brief = draw_brief(rng, catalogue, outline, difficulty, split)
    person, disorders, weeks = brief.person, brief.disorders, brief.weeks
    primary = disorders[0]
    names, core = draw_picture(rng, catalogue, brief)
    if not names:
        raise InputError(
            f"No patient can have exactly {' and '.join(d.id for d in disorders)} for {weeks} "
            f"weeks with the findings [{', '.join(brief.required)}]. Check the duration, and that "
            "the findings fit the person and do not amount to another disorder."
        )

    words = {**brief.person_words, **measure_words(rng, names, weeks), **dict.fromkeys(names, "")}
    if primary.criteria:
        words["unwell"] = ""
    secrets = {name: name for name in names}
    # Variants set slots that later findings rely on, and ordinary life fits around the symptoms.
    names.sort(key=lambda name: not catalogue.variants[name].set_slots)
    facts = []
    for name in (*names, *catalogue.ordinary_life):
        finding, variants = catalogue.findings[name], catalogue.variants[name]
        if finding.needs and not fits(finding.needs, words):
            continue
        number = variants.draw(rng, words, outline.words)
        fact, slots = variants.fact(number, split), variants.each[number].slots
        words |= slots
        if not finding.everyone:
            secrets |= dict.fromkeys(slots, name)
            fact = _with_intensity(rng, fact, brief, in_disorder=name in core)
        facts.append(fact)
    words |= outline.words
    model = outline.cognitive_model or draw_cognitive_model(rng, catalogue, primary, words, core)
    case = Case(
        id=outline.id or f"{split}-{difficulty}-{seed}",
        person=person,
        style=outline.style or stream("style", split, seed).choice(STYLES),
        difficulty=difficulty,
        disorders=tuple(disorder for disorder in disorders if disorder.criteria),
        severity=brief.severity,
        weeks=weeks,
        presenting=_presenting(rng, primary, names, difficulty),
        facts=(*facts, *cognitive_facts(model, person.name)),
        cognitive_model=model,
        words=words,
        secrets=secrets,
    )
    if outline.risk and case.risk != outline.risk:
        raise InputError(f"The findings amount to {case.risk} risk, but `risk` is {outline.risk}.")
    return case


def _stream(seed: int, difficulty: Difficulty, split: Split) -> Random:
    return stream("case", split, difficulty, seed)


def _with_outline(catalogue: Catalogue, outline: Outline) -> Catalogue:
    if outline is _NOTHING_FIXED:
        return catalogue
    if outline.own_findings:
        check_findings(outline.own_findings, "own_findings")
        catalogue = replace_field(catalogue, findings=catalogue.findings | outline.own_findings)
    check_names("finding", outline.findings, catalogue.findings, "findings")
    check_names("finding", outline.without, catalogue.findings, "without")
    check_names("disorder", outline.diagnoses or (), catalogue.disorders, "diagnoses")
    return catalogue


def _with_intensity(rng: Random, fact: Fact, brief: Brief, *, in_disorder: bool) -> Fact:
    frequency, rating = intensity(rng, brief.severity if in_disorder else None)
    if fact.risk == "low":
        # Thoughts of death come on fewer days than the symptoms around them.
        frequency = min(frequency, 2)
    # A disorder's defining symptoms are there on most days, however mild it is.
    defining = (rule for disorder in brief.disorders for rule in disorder.criteria[:1])
    if frequency < 2 and any(fact.id in rule.findings for rule in defining):
        frequency = 2
    return replace(fact, frequency=frequency, rating=rating)


def _presenting(
    rng: Random, primary: Disorder, names: list[str], difficulty: Difficulty
) -> tuple[str, ...]:
    """What the patient leads with. Beyond easy it need not be the telling symptom."""
    complaints = [name for name in primary.presents_with if name in names]
    if difficulty != "easy":
        rng.shuffle(complaints)
    return tuple(complaints[:3])
