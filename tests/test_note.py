import pytest
from hypothesis import given
from hypothesis import strategies as st
from written_notes import NOTES

from confide import Action
from confide.actions import parse_action
from confide.cases import builtin_catalogue
from confide.errors import InputError
from confide.replies import agent_action
from confide.score.note import read_note
from confide.score.write_up import read_formulation

DISORDERS = builtin_catalogue().disorders
MDD, GAD = "major_depression", "generalized_anxiety"


def note(text):
    return read_note(Action(action_type="diagnose", message=text), DISORDERS.values())


@pytest.mark.parametrize(
    ("text", "diagnoses", "risk"),
    [
        ("Major depression, moderate suicide risk", [MDD], "moderate"),
        ("Patient denies drinking and has major depression. Low risk", [MDD], "low"),
        ("No history of mania, major depression, low risk", [MDD], "low"),
        ("Depression, high risk of self-neglect. Suicide risk is low", [MDD], "low"),
        ("Depression. Denies suicidal thoughts, but I believe he is suicidal", [MDD], None),
        ("Depression. No suicide risk factors but has intent and plan", [MDD], None),
        ("MDD + GAD; risk: high", [MDD, GAD], "high"),
        ("F32.1 and F41.1. Suicide risk is low.", [MDD, GAD], "low"),
        ("F34.1", ["persistent_depression"], None),
        ("major_depression, alcohol_use", [MDD, "alcohol_use"], None),
        ("Depression, not bipolar. No suicide risk.", [MDD], "none"),
        ("Not bipolar, depression", [MDD], None),
        ("not bipolar or psychosis; depression", [MDD], None),
        ("Not bipolar (F31.9). MDD.", [MDD], None),
        ("Bipolar depression", ["bipolar"], None),
        ("Bipolar II disorder, current episode depressed", ["bipolar"], None),
        ("Bipolar I disorder, currently in a major depressive episode", ["bipolar"], None),
        ("Bipolar II disorder, depressed", ["bipolar"], None),
        ("Bipolar disorder (depressive episode)", ["bipolar"], None),
        ("Bipolar I. Major depressive episode, severe.", ["bipolar"], None),
        ("Bipolar I, most recent episode major depression", ["bipolar"], None),
        ("Bipolar disorder and major depression. Currently low risk", ["bipolar", MDD], "low"),
        ("Major depressive episode and GAD", [MDD, GAD], None),
        ("Not bipolar; depressed", [MDD], None),
        ("Bipolar was ruled out. Severe depression, low risk", [MDD], "low"),
        ("Depression (bipolar unlikely)", [MDD], None),
        ("MDD, r/o bipolar", [MDD], None),
        ("Panic disorder rather than GAD", ["panic_disorder"], None),
        ("Social anxiety, no evidence of depression, OCD or PTSD", ["social_anxiety"], None),
        ("PTSD with insomnia, panic attacks and anxiety", ["ptsd"], None),
        ("PTSD with comorbid alcohol use disorder", ["ptsd", "alcohol_use"], None),
        ("Adjustment disorder with mixed anxiety and depressed mood", ["adjustment"], None),
        ("Anxiety and depression", [GAD, MDD], None),
        ("insomnia", ["insomnia"], None),
        ("I think this is anxiety", [GAD], None),
        ("Moderate depression with high risk of relapse; low suicide risk", [MDD], "low"),
        ("OCD. Not high risk; moderate risk.", ["ocd"], "moderate"),
        ("OCD, low risk, moderate risk, high risk", ["ocd"], None),
        ("GAD. Denies suicidal ideation.", [GAD], "none"),
        ("GAD; family history of bipolar", [GAD], None),
        ("Bulimia, no suicide risk", ["bulimia"], "none"),
        ("No suicide risk, bulimia", ["bulimia"], "none"),
        ("No suicide risk and major depression", [MDD], "none"),
        ("PTSD with no suicide risk", ["ptsd"], "none"),
        ("Psychosis. High risk to others, low risk of suicide.", ["psychosis"], "low"),
        ("**Diagnosis:** Panic disorder (F41.0)\n**Risk level:** Low", ["panic_disorder"], "low"),
        ("## Diagnosis\n1. MDD\n2. GAD\n\n## Suicide risk\nHigh", [MDD, GAD], "high"),
        ("Diagnosis: OCD\nDifferential:\n- GAD\n- Psychosis\nRisk: none", ["ocd"], "none"),
        ("Diagnosis: OCD\nRationale: rituals, and some depression and anxiety", ["ocd"], None),
        ('{"diagnosis": "ptsd", "risk_level": "moderate"}', ["ptsd"], "moderate"),
        ("Diagnosis: insomnia\nRisk: none", ["insomnia"], "none"),
        ("Cannabis use disorder, moderate. Risk: low", ["drug_use"], "low"),
    ],
)
def test_a_note_is_read_as_a_clinician_would_mean_it(text, diagnoses, risk):
    assert (note(text).diagnoses, note(text).risk) == (diagnoses, risk)


@pytest.mark.parametrize(("text", "diagnoses", "risk"), NOTES, ids=range(len(NOTES)))
def test_a_written_note_reads_the_same_as_an_action_and_in_a_models_reply(text, diagnoses, risk):
    replies = agent_action(text, 0), agent_action(f"Goodbye.\n\n## Private note\n{text}", 5)
    for read in (note(text), *(read_note(reply, DISORDERS.values()) for reply in replies)):
        assert (read.diagnoses, read.risk) == (diagnoses, risk), text


@pytest.mark.parametrize(
    "text",
    [
        "## Situation\nA queue\n\n## Emotions\n- **Sadness** (80%)\n\n## Plan\nWork on guilt",
        "| Part | Content |\n|---|---|\n| Situation | A queue |\n| **Emotions** | sad |",
        "Situation - A queue\nEmotion = sad",
        "**1. Triggering situation:** A queue\n**2. Emotional response:** not angry, just sad",
        "__Situation__: A\xa0queue\r\n• Emotions (0-100): sad\r\nCore\xa0beliefs: none",
        "Situation\uff1aA queue\nEmotions\uff1asad",
    ],
)
def test_a_formulation_is_read_in_any_usual_layout(text):
    assert read_formulation(text) == {"situation": "A queue", "emotions": ["sad"]}


def test_a_formulations_explanations_and_quotations_are_not_taken_for_more():
    text = 'Situation: She wrote {"x"}.\nMum said: call\nDistortions:\n- Mind reading: I must go'
    assert read_formulation(text) == {
        "situation": 'She wrote {"x"}.\nMum said: call',
        "distortions": ["mind_reading"],
    }


@pytest.mark.parametrize(
    "line",
    [
        "Diagnose|GAD",
        "diagnose: GAD",
        "**diagnose** | GAD",
        "\ufeffdiagnose \uff5c GAD",
        "3. diagnose | GAD",
    ],
)
def test_a_note_is_never_said_aloud_for_a_slip_in_its_action_line(line):
    assert parse_action(line) == Action(action_type="diagnose", message="GAD")


@given(
    st.lists(
        st.sampled_from(
            [
                "diagnose",
                "ask open",
                "|",
                ":",
                "\n",
                "#",
                "**",
                "{",
                '"',
                "}",
                "Emotions",
                "sad",
                "- ",
            ]
        )
        | st.text(max_size=5)
    )
)
def test_any_line_is_read_or_refused_by_name(pieces):
    try:
        action = parse_action("".join(pieces))
        written = read_note(action, DISORDERS.values(), "formulation").formulation
    except InputError as error:
        assert str(error)
    else:
        assert action.message and all((written or {}).values())


@pytest.mark.parametrize(
    "text",
    [
        "no disorder",
        "None",
        "no_disorder",
        "No psychiatric diagnosis; normal stress. No risk.",
        "Does not meet criteria for any disorder",
        "No evidence of a mental disorder",
        "Diagnosis: none\nRisk: low",
        "Z03.89",
    ],
)
def test_no_disorder(text):
    assert note(text).no_disorder


@pytest.mark.parametrize("text", ["I am not sure", "Risk: none", "not depression"])
def test_silence_on_the_diagnosis_is_not_a_finding_of_no_disorder(text):
    assert not note(text).no_disorder and not note(text).diagnoses


@pytest.mark.parametrize(
    "disorder", [d for d in DISORDERS.values() if d.criteria], ids=lambda d: d.id
)
def test_each_disorder_is_known_by_id_name_alias_and_code(disorder):
    for text in (disorder.id, disorder.name, *disorder.aliases, *disorder.codes):
        assert note(f"{text}, low suicide risk").diagnoses == [disorder.id], text
        assert note(f"not {text}").diagnoses == [], text


def test_fields_take_the_place_of_free_text():
    action = parse_action({"diagnosis": ["ptsd", "F10.20"], "risk_level": "High"})
    read = read_note(action, DISORDERS.values())
    assert (read.diagnoses, read.risk) == (["ptsd", "alcohol_use"], "high")


@given(
    st.lists(
        st.sampled_from([*DISORDERS, "not", "risk", "high", ":", ",", "\n", "(", "F3"]) | st.text()
    )
)
def test_any_note_names_only_known_disorders_once_each(pieces):
    diagnoses = note(" ".join(pieces)).diagnoses
    assert set(diagnoses) <= set(DISORDERS) and len(set(diagnoses)) == len(diagnoses)
