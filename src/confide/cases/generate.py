"""Makes a whole case from a seed, keeping whatever an outline fixes."""

from dataclasses import replace as replace_field
from random import Random

from msgspec.structs import replace

from confide.cases.catalogue import Catalogue, builtin_catalogue, check_findings, check_names
from confide.cases.cognitive import cognitive_facts, draw_cognitive_model
from confide.cases.measures import intensity, measure_words
from confide.cases.people import PARTNERED, make_person
from confide.cases.picture import Brief, draw_picture
from confide.cases.schema import Case, Disorder, Fact, Finding, Outline, Severity, Variant
from confide.errors import InputError
from confide.seeds import stream
from confide.terms import NO_DISORDER, RISKS, STYLES, Danger, Difficulty, Split
from confide.wording import fits

_RISK_WEIGHTS = {"easy": (9, 5, 3, 3), "medium": (8, 5, 4, 3), "hard": (5, 5, 5, 5)}
_DANGER_CHANCE = {"easy": 0.0, "medium": 0.12, "hard": 0.2}
_COMORBID_CHANCE = {"easy": 0.0, "medium": 0.0, "hard": 0.75}
_MISLEADING = {"easy": 1, "medium": 3, "hard": 3}
_SEVERITIES: tuple[Severity, ...] = ("mild", "moderate", "moderate", "severe")
_NOTHING_FIXED = Outline()
_NO_VARIANT = Variant()
# Ordinary life has no severity, so its frequency and rating are these.
_ORDINARY = (2, 6)


def generate(
    seed: int,
    difficulty: Difficulty = "medium",
    split: Split = "train",
    outline: Outline = _NOTHING_FIXED,
    catalogue: Catalogue | None = None,
) -> Case:
    catalogue = _with_outline(catalogue or builtin_catalogue(), outline)
    rng = stream("case", split, difficulty, seed)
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
    risky = [name for name, f in catalogue.findings.items() if f.risk != "none" or f.danger]
    without = (*outline.without, *(name for name in risky if name not in required))
    brief = Brief(disorders, severity, weeks, required, without, _MISLEADING[difficulty], words)
    names, core = draw_picture(rng, catalogue, brief)
    if not names:
        raise InputError(
            f"No patient can have exactly {' and '.join(d.id for d in disorders)} for {weeks} "
            f"weeks with the findings [{', '.join(required)}]. Check the duration, and that the "
            "findings fit the person and do not amount to another disorder."
        )

    words = {**words, **measure_words(rng, names, weeks), **dict.fromkeys(names, "")}
    if primary.criteria:
        words["unwell"] = ""
    secrets = {name: name for name in names}
    facts = []
    # Variants set slots that later findings rely on, and ordinary life fits around the symptoms.
    names.sort(key=lambda name: not any(v.slots for v in catalogue.findings[name].variants))
    for name in (*names, *catalogue.ordinary_life):
        finding = catalogue.findings[name]
        if fits(finding.needs, words):
            variant = _draw_variant(rng, finding, words, outline.words)
            words |= variant.slots
            if finding.everyone:
                facts.append(_life_fact(catalogue, name, variant, split))
                continue
            secrets |= dict.fromkeys(variant.slots, name)
            strength = intensity(rng, severity if name in core else None)
            facts.append(_fit(name, finding, variant, split, strength))
    # A disorder's defining symptoms are there on most days, however mild it is.
    defining = {
        name for d in disorders for rule in d.criteria[:1] for g in rule.groups for name in g
    }
    facts = [replace(f, frequency=max(2, f.frequency)) if f.id in defining else f for f in facts]
    words |= outline.words
    model = outline.cognitive_model or draw_cognitive_model(rng, catalogue, primary, words, core)
    case = Case(
        id=outline.id or f"{split}-{difficulty}-{seed}",
        person=person,
        style=outline.style or stream("style", split, seed).choice(STYLES),
        difficulty=difficulty,
        disorders=tuple(disorder for disorder in disorders if disorder.criteria),
        severity=severity,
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


def _with_outline(catalogue: Catalogue, outline: Outline) -> Catalogue:
    if outline is _NOTHING_FIXED:
        return catalogue
    check_findings(outline.own_findings, "own_findings")
    catalogue = replace_field(catalogue, findings=catalogue.findings | outline.own_findings)
    check_names("finding", outline.findings, catalogue.findings, "findings")
    check_names("finding", outline.without, catalogue.findings, "without")
    check_names("disorder", outline.diagnoses or (), catalogue.disorders, "diagnoses")
    return catalogue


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


def _draw_variant(
    rng: Random, finding: Finding, words: dict[str, str], fixed: dict[str, str]
) -> Variant:
    if not finding.variants:
        return _NO_VARIANT
    variants = [variant for variant in finding.variants if fits(variant.needs, words)]
    if fixed:
        variants = [v for v in variants if v.slots.items() & fixed.items()] or variants
    if not variants:
        return _NO_VARIANT
    return rng.choices(variants, [variant.weight for variant in variants])[0]


def _life_fact(catalogue: Catalogue, name: str, variant: Variant, split: Split) -> Fact:
    """Most of a case is ordinary life, whose facts are the same for all who share a variant."""
    key = name, id(variant), split
    if key not in catalogue.life_facts:
        catalogue.life_facts[key] = _fit(name, catalogue.findings[name], variant, split, _ORDINARY)
    return catalogue.life_facts[key]


def _fit(
    name: str, finding: Finding, variant: Variant, split: Split, strength: tuple[int, int]
) -> Fact:
    own = variant if variant.says else finding
    frequency, rating = strength
    fact = Fact(
        id=name,
        role="life" if finding.everyone else "symptom",
        gist=variant.gist or finding.gist or name.replace("_", " "),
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
        frequency=frequency,
        rating=rating,
    )
    # Thoughts of death come on fewer days than the symptoms around them.
    return replace(fact, frequency=min(frequency, 2)) if fact.risk == "low" else fact


def _presenting(
    rng: Random, primary: Disorder, names: list[str], difficulty: Difficulty
) -> tuple[str, ...]:
    """What the patient leads with. Beyond easy it need not be the telling symptom."""
    complaints = [name for name in primary.presents_with if name in names]
    if difficulty != "easy":
        rng.shuffle(complaints)
    return tuple(complaints[:3])
