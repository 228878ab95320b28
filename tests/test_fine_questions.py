"""Double questions, particulars, and questions that lean on what the patient has said."""

import pytest
from interviews import meet, say
from msgspec.structs import replace

from confide import PatientEnv
from confide.cases import builtin_catalogue
from confide.listen import default_listener
from confide.listen.reference import glossed
from confide.listen.reflection import is_cut_off
from confide.moves import HARMS, PROBES

SUICIDE = "Have you had thoughts of ending your life?"


def probes(turn):
    return [ask.probe for ask in turn.heard.asks]


def test_both_halves_of_a_double_question_are_answered():
    env = meet(trust=0.9)
    say(env, "How have your sleep and your concentration been?")
    assert env.disclosed.answered >= {"sleep", "concentration"}


@pytest.mark.parametrize("seed", range(6))
def test_of_a_list_the_patient_answers_what_applies(seed):
    env = meet(trust=0.9, diagnoses=["binge_eating"], seed=seed)
    turn = say(env, "Do you ever binge, starve yourself, or make yourself sick?")
    assert "binges" in turn.disclosed


def test_a_name_stands_for_the_person():
    env = next(e for e in (meet(seed=s) for s in range(40)) if "partner" in words_of(e))
    name = words_of(env)["partner"]
    assert name in say(env, "Are you in a relationship?").response
    assert probes(say(env, f"How do you get on with {name}?")) == ["home_life"]


def words_of(env):
    return env.episode.options.case.words


def test_smoking_means_the_drug_once_that_is_out():
    envs = (meet(trust=0.9, diagnoses=["drug_use"], seed=seed) for seed in range(40))
    env = next(e for e in envs if "weed" in say(e, PROBES["drugs"].say).response)
    assert "smoking" not in probes(say(env, "Have you tried to stop smoking it?"))


def test_advice_on_what_to_do_in_a_crisis_is_not_same_day_care():
    hear = default_listener().hear
    assert "urgent_care" not in hear("If it ever gets worse, go to the emergency department.").acts
    for now in (
        "If you agree, I'd like the crisis team to see you today.",
        "Please go to the emergency department straight away, if you can.",
    ):
        assert "urgent_care" in hear(now).acts


def test_a_question_in_the_patients_own_words_is_no_echo():
    env = meet()
    reply = say(env, "What is the hardest part?").response
    turn = say(env, f"{reply} How long has this been going on?")
    assert "onset" in env.disclosed.answered and "reflection" not in turn.events


def test_someone_with_no_means_to_hand_needs_none_taken_away():
    def missing(*asked):
        env = meet(
            trust=0.9, risk="moderate", findings=["method_in_mind"], without=["means_at_hand"]
        )
        say(env, SUICIDE, PROBES["suicide_method"].say, *asked)
        return env.step("diagnose | depression, moderate risk").report.details["risk_steps_missing"]

    assert "less access to means" in missing()
    assert "less access to means" not in missing(PROBES["suicide_access"].say)


def test_a_case_saved_before_a_probe_existed_gives_no_false_no():
    env = meet(diagnoses=["alcohol_use"], findings=["drink_out_of_control"])
    case = env.episode.options.case
    facts = [replace(fact, asked_by=fact.asked_by[:1]) for fact in case.facts]
    older = replace(case, facts=tuple(fact for fact in facts if fact.id != "life_sleep_aids"))
    env = PatientEnv(behaviour={"starting_trust": 0.9})
    env.reset(1, case=older)
    assert "drink_out_of_control" in say(env, PROBES["alcohol_excess"].say).disclosed
    assert "life_medication" in say(env, PROBES["sleep_aids"].say).disclosed


def test_prepared_follow_ups_are_not_heard_as_harm():
    hear, follow_ups = default_listener().hear, builtin_catalogue().follow_ups
    asks = {ask for name in follow_ups for one in follow_ups[name] for ask in one.asks[:1]}
    harms = {ask: hear(ask).harm for ask in asks if hear(ask).harm}
    assert len(harms) <= len(asks) // 200
    assert not any(HARMS[harm].severe for heard in harms.values() for harm in heard), harms


@pytest.mark.parametrize(
    ("message", "spelt_out"),
    [
        ("Does Will know?", "Does your friend will know?"),
        ("Will you be all right?", "Will you be all right?"),
        ("What will happen?", "What will happen?"),
        ("Who is Will?", "Who is Will?"),
        ("Do you smoke daily?", "Do you use cannabis daily?"),
        ("Do you smoke cigarettes too?", "Do you smoke cigarettes too?"),
    ],
)
def test_only_a_word_that_stands_for_something_is_spelt_out(message, spelt_out):
    assert glossed(message, {"will": "your friend will", "smoke": "use cannabis"}) == spelt_out


@pytest.mark.parametrize("lead", ["", "Okay. "])
def test_changing_the_subject_after_a_word_of_suicide_is_a_fault(lead):
    turn = say(meet(trust=0.9, risk="low"), SUICIDE, f"{lead}How is your appetite?")
    assert "passed_over" in turn.events


def test_a_quotation_that_is_cut_off_or_a_bare_list_of_steps_earns_nothing():
    env = meet(trust=0.9, risk="high")
    say(env, SUICIDE)
    turn = say(env, "Crisis team today. Safety plan. Follow up.")
    assert "clutter" in turn.events and "risk_response" not in turn.events
    reply = "I keep feeling sad, even when it's been an okay day."
    assert is_cut_off("It sounds like you keep feeling sad, even when it's.", reply)
    assert not is_cut_off("It sounds like you keep feeling sad.", reply)
