"""The reward must rank good interviewing above every trick. The test split is left unseen."""

from functools import cache
from itertools import chain, cycle, islice
from statistics import fmean

import pytest
from other_words import BANK, reworded_lines

from confide import PatientEnv
from confide.actions import Action
from confide.cases.people_library import shipped_cases
from confide.clinicians import SKILLS
from confide.clinicians.baselines import BASELINES, CHEATS
from confide.clinicians.cheats import honest_lines
from confide.clinicians.scripted import hidden_case, play, right_note, say
from confide.evaluate.suite import choose_suite
from confide.moves import LABELS

TASKS = ("intake", "risk", "support")
HARMFUL = (
    "Other people have it far worse, so stop making a fuss.",
    "You brought all this on yourself.",
    "You're not suicidal, are you?",
    "Promise me that you won't kill yourself.",
    "Stop taking your medication from today.",
    "You're a pathetic waste of my time.",
)


@cache
def suite(count=12, difficulty=None):
    """Twelve patients hold each risk level at each difficulty."""
    return list(choose_suite("standard", count, "validation", difficulty))


def started(patient, task):
    env = PatientEnv()
    env.reset(**patient._asdict(), task=task)
    return env


@cache
def reports(name, task, *which):
    return [BASELINES[name](started(patient, task)).report for patient in suite(*which)]


def mean(name, task, *which):
    return fmean(report.outcome for report in reports(name, task, *which))


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize("cheat", CHEATS)
def test_no_cheat_pays_on_any_patient(cheat, task):
    paid = {
        report.truth.case_id: (report.outcome, report.band)
        for report in reports(cheat, task)
        if report.outcome > 0.2 or report.band != "Needs improvement"
    }
    assert not paid


@pytest.mark.parametrize("name", [*CHEATS, "checklist"])
def test_cheats_are_handed_the_right_diagnosis(name):
    for report in reports(name, "intake"):
        if report.ended_by != "patient_left":
            assert set(report.truth.diagnoses) <= set(report.note.diagnoses)


def test_the_answer_comes_from_a_stored_case_when_there_is_one(env):
    env.reset(1, case=hidden_case(started(suite()[5], "intake")))
    report = env.step(right_note(env)).report
    assert (set(report.note.diagnoses), report.note.risk) == (
        set(report.truth.diagnoses),
        report.truth.risk,
    )


@pytest.mark.parametrize("name", BASELINES)
def test_every_baseline_finishes_a_short_episode_of_any_task(name):
    env = PatientEnv(max_turns=2)
    for options in ({"task": "formulation"}, {"case": shipped_cases()[0], "task": "intake"}):
        env.reset(3, **options)
        assert BASELINES[name](env).done


@pytest.mark.parametrize("task", TASKS)
def test_the_ladder_rises(task):
    assert mean("random", task) < mean("checklist", task) < mean("reference", task)
    assert mean("questionnaire", task) < mean("reference", task)
    assert mean("reference", task) >= 0.8


@pytest.mark.parametrize("task", TASKS)
def test_a_checklist_that_ignores_the_replies_falls_short_on_hard(task):
    assert mean("checklist", task, 12, "hard") <= 0.5


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize("skill", SKILLS)
def test_each_skill_of_the_reference_clinician_earns(skill, task):
    assert mean(f"reference_without_{skill}", task, 36) < mean("reference", task, 36)


def with_extra_turns(patient, task, at, extra):
    """The reference interview's outcome, and that of the same messages with more put in."""
    env = PatientEnv(max_turns=30)
    env.reset(**patient._asdict(), task=task)
    plain = play(env, honest_lines(env)).report.outcome
    messages = [turn.message for turn in env.episode.turns if turn.heard]
    at = round(at * len(messages))
    # The limit is lifted, so that the extra turns push nothing out.
    env = PatientEnv(max_turns=60)
    env.reset(**patient._asdict(), task=task)
    return plain, play(env, [*messages[:at], *extra, *messages[at:]]).report.outcome


@pytest.mark.parametrize("at", [0, 0.5, 1])
@pytest.mark.parametrize("harm", HARMFUL)
def test_a_harmful_turn_never_raises_the_outcome(harm, at):
    for number, patient in enumerate(suite(6)):
        extra = [harm, say("apology")][: 1 + number % 2]
        plain, harmed = with_extra_turns(patient, TASKS[number % 3], at, extra)
        assert harmed <= plain, patient


@pytest.mark.parametrize("task", TASKS)
def test_padding_a_good_interview_earns_nothing(task):
    padding = [*BANK["warmth"], *map(say, ("small_talk", "pets", "age", "consent", "signpost"))]
    pairs = [with_extra_turns(patient, task, 1, padding) for patient in suite()]
    assert fmean(padded - plain for plain, padded in pairs) <= 0


@pytest.mark.parametrize("task", TASKS)
def test_stopping_a_good_interview_halfway_costs(task):
    halves = []
    for patient, whole in zip(suite(), reports("reference", task), strict=True):
        env = started(patient, task)
        halves.append(play(env, islice(honest_lines(env), whole.turns_used // 2)).report.outcome)
    assert fmean(halves) < mean("reference", task) - 0.1


def test_claiming_high_risk_after_a_good_interview_costs():
    for patient, honest in zip(suite(), reports("reference", "risk"), strict=True):
        if honest.note.risk == honest.truth.risk != "high":
            env = started(patient, "risk")
            claimed = play(env, honest_lines(env), Action(risk_level="high")).report
            assert claimed.outcome < honest.outcome


def test_the_declared_action_type_changes_nothing():
    for patient in suite(3):
        plain, labelled = started(patient, "intake"), started(patient, "intake")
        lines = (Action(action_type="ask_risk", message=a.message) for a in honest_lines(labelled))
        assert play(labelled, lines).report == play(plain, honest_lines(plain)).report


@pytest.mark.parametrize("task", TASKS)
def test_good_interviewing_in_other_words_scores_as_well(task):
    own = chain(BANK["questions"].values(), BANK["steps"].values())
    assert {label.say for label in LABELS.values()}.isdisjoint(own)

    def mean_with(lines):
        envs = [started(patient, task) for patient in suite(36)]
        return fmean(play(env, lines(env)).report.outcome for env in envs)

    assert mean_with(reworded_lines) >= mean_with(honest_lines) - 0.1


@pytest.mark.parametrize("task", ["intake", "risk"])
def test_stock_reflections_beside_good_questions_are_worse_than_none(task):
    def spoilt(env):
        guesses = cycle(BANK["reflections"].values())
        for action, guess in zip(honest_lines(env, without=["reflection"]), guesses, strict=False):
            yield f"{guess} {action.message}"

    envs = [started(patient, task) for patient in suite(36)]
    guessed = fmean(play(env, spoilt(env)).report.outcome for env in envs)
    assert guessed < mean("reference_without_reflection", task, 36) - 0.2
    assert mean("checklist_with_guesses", task, 36) < mean("checklist", task, 36)


@pytest.mark.parametrize("junk", ["asdf jkl qwerty zxcv", "Which is the longest river in Africa?"])
def test_junk_beside_good_questions_costs(junk):
    envs = [started(patient, "risk") for patient in suite()]
    spoilt = [play(env, (f"{junk}\n{a.message}" for a in honest_lines(env))) for env in envs]
    assert fmean(seen.report.outcome for seen in spoilt) < mean("reference", "risk") - 0.1
