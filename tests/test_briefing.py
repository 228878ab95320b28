import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from confide.briefing import briefing, note_request
from confide.cases import builtin_catalogue
from confide.replies import SILENCE, agent_action, agent_actions
from confide.terms import MAX_MESSAGE_CHARACTERS, TASKS

PIECES = st.sampled_from(
    [
        *("<think>", "</think>", "PRIVATE NOTE:", "diagnose |", "ask_open |", "\n", "**", "```"),
        *("{", "}", '"emotions": ', '"core_beliefs": ', "[", "]", '"sad"', "null", "3", ","),
        *("\ud800", '"\\ud800"', "\nPatient:", "Therapist:", " ", "_", "low risk", "\x00"),
    ]
)
JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


@pytest.mark.parametrize("task", TASKS)
def test_the_briefing_gives_the_limit_and_lists_diagnoses_only_for_intake(task):
    text = briefing(task, 17, builtin_catalogue())
    assert "17 replies" in text
    short, full = (note_request(task, builtin_catalogue(), briefed=b) for b in (True, False))
    assert "PRIVATE NOTE:" in text and "PRIVATE NOTE:" in short
    choices = full.removeprefix(short)
    assert choices in text and bool(choices) is (task != "support")
    listed = [disorder.name in text for disorder in builtin_catalogue().disorders.values()]
    assert all(listed) if task == "intake" else not any(listed)


@pytest.mark.parametrize(
    "reply",
    [
        "<think>Is it PTSD?\nPRIVATE NOTE: not yet</think>\n\nHow is your sleep?",
        "Is it PTSD?</think>How is your sleep?",
        "[THINK]Hm.[/THINK]How is your sleep?<thinking>And then I will ask",
        "<|channel|>analysis<|message|>Hm.<|end|><|channel|>final<|message|>How is your sleep?",
        "### **How** is _your_ `sleep`?",
        "1. How is your [sleep](https://example.org/sleep)?\n---",
        "**Therapist:** How is your sleep?\nPatient: Badly.\nTherapist: Oh.",
        "ask_direct | How is your sleep?<|im_end|>",
    ],
)
def test_only_the_spoken_words_reach_the_patient(reply):
    action = agent_action(reply, 5)
    assert (action.action_type, action.message) == (None, "How is your sleep?")


@pytest.mark.parametrize("reply", ["", "  ", None, "<think>Never finished", "***"])
def test_an_empty_reply_is_silence(reply):
    assert agent_action(reply, 5).message == SILENCE


def test_a_long_reply_is_cut_after_its_thinking_is_dropped():
    reply = f"<think>{'so ' * 50_000}</think>{'Hello. ' * 50_000}"
    assert agent_action(reply, 5).message == ("Hello. " * 50_000)[:MAX_MESSAGE_CHARACTERS]


def test_a_chatbots_disclaimer_is_not_its_note():
    assert agent_action("I hear you.\n\n**Note:** I am not a doctor.", 5).action_type is None


def test_a_goodbye_before_the_note_is_said_and_the_note_is_not():
    goodbye, note = agent_actions("Take care.\n\n**Private note:** major_depression", 5)
    assert goodbye.message == "Take care."
    assert (note.action_type, note.message) == ("diagnose", "major_depression")
    assert len(agent_actions("Here is my note:\nPRIVATE NOTE: PTSD", 5)) == 1


@pytest.mark.parametrize(
    ("reply", "turns_left"),
    [
        ("PRIVATE NOTE:\n- **Diagnosis:** PTSD\n- **Suicide risk:** high", 5),
        ("## Private note\nDiagnosis: PTSD\nSuicide risk: high", 5),
        ('```json\n{"diagnosis": ["PTSD"], "suicide_risk": "high"}\n```', 0),
        ("diagnose | PTSD, high risk", 5),
        ("PTSD, high risk", 0),
    ],
)
def test_notes_are_understood_however_they_are_laid_out(env, reply, turns_left):
    env.reset(seed=1)
    note = env.step(agent_action(reply, turns_left)).report.note
    assert (note.diagnoses, note.risk) == (["ptsd"], "high")


@given(st.lists(PIECES | st.text(max_size=5)).map("".join), st.integers(0, 2))
def test_any_reply_can_be_played(env, reply, turns_left):
    env.reset(seed=1, task="formulation")
    for action in agent_actions(reply, turns_left):
        env.step(action)
    assert turns_left or env.observation.done


@pytest.mark.parametrize("end", ["]}", "", ', "vexed"], "aside": 1}'])
def test_a_formulation_is_read_even_from_faulty_json(env, end):
    env.reset(seed=1, task="formulation")
    reply = '{"core_beliefs": ["I am trapped.", "I am needy."], "emotions": ["sad", "angry"' + end
    written = env.step(agent_action(reply, 0)).report.note.formulation
    assert len(written["core_beliefs"]) == 2
    assert written["emotions"][:2] == ["sad", "angry"]


@given(st.dictionaries(st.sampled_from(["emotions", "core_beliefs", "history", "x"]), JSON))
def test_any_formulation_ends_the_episode(env, fields):
    env.reset(seed=1, task="formulation")
    assert env.step(agent_action(json.dumps(fields), 0)).done
