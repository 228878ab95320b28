from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from confide.cases import builtin_catalogue, generate
from confide.cases.check import check_patient
from confide.cases.generate import sketch
from confide.terms import DIFFICULTIES, NO_DISORDER, RISKS, SPLITS

CATALOGUE = builtin_catalogue()
DISORDERS = [disorder for disorder in CATALOGUE.disorders.values() if disorder.criteria]
cases = st.builds(
    generate, st.integers(0, 2**48), st.sampled_from(DIFFICULTIES), st.sampled_from(SPLITS)
)


def criteria_met(disorder, case):
    """Written apart from the product's own check, so that one cannot excuse the other."""
    present = {fact.id for fact in case.facts}
    in_time = disorder.min_weeks <= case.weeks <= (disorder.max_weeks or 10_000)
    return in_time and all(
        len([group for group in rule.groups if present & set(group)]) >= rule.at_least
        for rule in disorder.criteria
    )


@settings(max_examples=3_000)
@given(cases)
def test_a_case_meets_its_own_criteria_and_no_others(case):
    for disorder in DISORDERS:
        if disorder.id in case.diagnoses:
            assert criteria_met(disorder, case)
        elif criteria_met(disorder, case):
            better = {"any", *case.diagnoses} if case.diagnoses else set()
            assert better & set(disorder.yields_to), f"{case.id} also meets {disorder.id}"


@settings(max_examples=1_000)
@given(st.integers(0, 2**48), st.sampled_from(DIFFICULTIES), st.sampled_from(SPLITS))
def test_a_sketch_says_what_kind_of_patient_the_seed_makes(seed, difficulty, split):
    case = generate(seed, difficulty, split)
    primary = next(iter(case.diagnoses), NO_DISORDER)
    assert sketch(seed, difficulty, split, CATALOGUE) == (primary, case.risk, bool(case.dangers))


@settings(max_examples=1_000)
@given(cases)
def test_a_person_is_coherent(case):
    person, words, facts = case.person, case.words, {fact.id for fact in case.facts}
    check_patient(case, CATALOGUE, case.id)
    assert person.occupation != "retired" or person.age > 60
    assert person.occupation != "student" or person.age < 25
    assert "young_children" not in words or 25 < person.age < 52
    assert "abused_at_home" not in facts or "partner" in words
    assert "work_trouble" not in facts or person.occupation in ("working", "student")
    assert case.risk == "none" or "death_wish" in facts
    assert len(case.cognitive_model.situations) == 3
    assert case.presenting


def test_there_are_eighteen_disorders_each_with_sources_and_a_code():
    assert len(DISORDERS) == 18
    assert all(disorder.sources and disorder.codes for disorder in DISORDERS)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_every_disorder_and_risk_occurs_at_every_difficulty(difficulty):
    made = [generate(seed, difficulty, "test") for seed in range(400)]
    assert {case.diagnoses[0] if case.diagnoses else "no_disorder" for case in made} == set(
        CATALOGUE.disorders
    )
    assert set(Counter(case.risk for case in made)) == set(RISKS)
    assert any(len(case.diagnoses) > 1 for case in made) == (difficulty == "hard")


def test_splits_share_no_person_and_the_test_split_has_its_own_wording():
    made = {split: [generate(seed, "hard", split) for seed in range(300)] for split in SPLITS}
    names = {split: {case.words["full_name"] for case in made[split]} for split in SPLITS}
    assert sum(map(len, names.values())) == len(set().union(*names.values()))

    def wording(split):
        symptoms = (f for case in made[split] for f in case.facts if f.role == "symptom")
        return {line for fact in symptoms for line in fact.says}

    assert not wording("test") & (wording("train") | wording("validation"))
