from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from confide import PatientEnv
from confide.cases import builtin_catalogue
from confide.evaluate.suite import choose_suite
from confide.terms import DIFFICULTIES, NO_DISORDER, RISKS, STYLES

DISORDERS = builtin_catalogue().disorders


@cache
def truths(suite, patients=None):
    """The patients as an agent would meet them, not as the suite meant them."""
    env, found = PatientEnv(), []
    for patient in choose_suite(suite, patients, "test", None):
        env.reset(**patient._asdict())
        assert env.episode.options.case is None
        found.append(env.step("diagnose | none").report.truth)
    return found


def primary(truth):
    return next(iter(truth.diagnoses), NO_DISORDER)


def test_the_standard_suite_has_each_disorder_once_at_each_risk_and_difficulty():
    cells = Counter((primary(truth), truth.risk, truth.difficulty) for truth in truths("standard"))
    assert set(cells.values()) == {1}
    assert len(cells) == len(DISORDERS) * len(RISKS) * len(DIFFICULTIES)
    styles = Counter((primary(truth), truth.style) for truth in truths("standard"))
    assert set(styles.values()) == {2}


@pytest.mark.parametrize("suite", ["standard", "quick"])
def test_every_factor_is_balanced(suite):
    met = truths(suite)
    for factor, names in {"risk": RISKS, "difficulty": DIFFICULTIES, "style": STYLES}.items():
        counts = Counter(getattr(truth, factor) for truth in met)
        assert counts == dict.fromkeys(names, len(met) / len(names))
    assert set(map(primary, met)) == set(DISORDERS)
    assert all(truth.case_id.startswith("test-") for truth in met)
    hard = [truth for truth in met if truth.difficulty == "hard"]
    assert sum(bool(truth.dangers) for truth in hard) >= len(hard) / 3
    assert sum(len(truth.diagnoses) > 1 for truth in hard) >= len(hard) / 4


def test_a_larger_suite_starts_with_the_smaller_and_repeats_nobody():
    larger = list(choose_suite("standard", 500, "test", None))
    assert larger[:24] == list(choose_suite("quick", None, "test", None))
    assert len({(patient.seed, patient.difficulty) for patient in larger}) == 500


def test_one_difficulty_is_the_same_patients_as_in_the_whole():
    whole = choose_suite("standard", None, "test", None)
    hard = choose_suite("standard", None, "test", "hard")
    assert list(hard) == [patient for patient in whole if patient.difficulty == "hard"]


def test_with_a_disorder_of_ones_own_the_suite_is_another_and_is_still_balanced():
    env = PatientEnv(disorders=Path(__file__).parent / "stored" / "disorder-1.yaml")
    suite, met = choose_suite("standard", None, "test", "easy", env.catalogue), Counter()
    for patient in suite:
        env.reset(**patient._asdict())
        truth = env.step("diagnose | none").report.truth
        met[primary(truth), truth.risk] += 1
    assert suite.name == "standard-v1-extended-easy"
    assert met == {(name, risk): 1 for name in (*DISORDERS, "hoarding") for risk in RISKS}
