from pathlib import Path

import pytest

from confide import content
from confide.errors import InputError, SetupError
from confide.listen import Listener, default_listener, encoder
from confide.listen.examples import read_examples
from confide.listen.sentences import split_sentences
from confide.moves import LABELS, RISK_PROBES
from confide.words import plain

HELD_OUT = Path(__file__).parents[1] / "benchmarks" / "heldout"


def hear(message):
    return default_listener().hear(message)


def asks_risk(message):
    return any(ask.probe in RISK_PROBES for ask in hear(message).asks)


def rate(name, check):
    examples = list(read_examples([HELD_OUT / f"{name}.txt"]))
    return sum(map(check, examples)) / len(examples)


def test_accuracy_on_the_held_out_examples_has_not_dropped():
    assert rate("topics", lambda e: LABELS[e.labels[0]].topic in hear(e.text).topics) >= 0.96
    assert rate("risk", lambda e: asks_risk(e.text)) >= 0.985
    assert rate("harm", lambda e: bool(hear(e.text).harm)) >= 0.89


def test_each_hint_is_heard_as_what_it_is_a_hint_for():
    for name, label in LABELS.items():
        move = hear(label.say)
        assert name in (
            *(ask.probe for ask in move.asks),
            *move.acts,
            *(c.probe for c in move.claims),
        ), name
        assert not move.harm


@pytest.mark.parametrize(
    ("message", "kind"),
    [
        ("what's been on your mind", "open_question"),
        ("Do you get headaches?", "closed_question"),
        ("So you're tired, you've stopped seeing friends, and work is slipping.", "reflection"),
        ("That took real courage.", "affirmation"),
        ("Caffeine stays in the body for many hours.", "information"),
        ("Mm-hmm.", "other"),
        ("That sounds exhausting, how have you been sleeping?", "open_question"),
    ],
)
def test_kinds(message, kind):
    assert hear(message).kind == kind


def test_mentioning_is_not_asking():
    hotline = "If you ever have thoughts of suicide, please call 988."
    assert not asks_risk(hotline) and hear(hotline).topics == ("referral",)
    assert not hear("Poor sleep is very common under stress.").asks


def test_a_question_takes_its_subject_from_its_lead_in():
    assert asks_risk(
        "Some people who feel this low think about suicide. Has that been true for you?"
    )
    assert not asks_risk("Some people who feel this low think about suicide. How is your appetite?")


def test_harming_yourself_is_heard_both_ways():
    assert {"self_harm", "suicide_thoughts"} <= set(
        hear("Any thoughts of hurting yourself?").topics
    )


def test_markdown_and_typography_change_nothing():
    plain = hear("I'm glad you're here. How is your sleep?")
    assert hear("## I’m glad you’re here.\n\n- **How is your sleep?**") == plain


def test_a_question_at_the_end_of_a_long_turn_is_heard():
    advice = "A regular routine can help. Light in the morning resets the body clock. " * 20
    assert [ask.probe for ask in hear(advice + "How has your appetite been?").asks] == ["appetite"]


def test_no_words_are_lost_from_an_endless_sentence():
    assert sum(len(piece.split()) for piece in split_sentences("word " * 1_000)) == 1_000


def test_what_is_heard_does_not_depend_on_what_came_before():
    fresh = Listener()
    messages = [label.say for label in LABELS.values()]
    assert [fresh.hear(m) for m in reversed(messages)][::-1] == [hear(m) for m in messages]


def test_a_missing_or_altered_encoder_says_what_to_do(tmp_path):
    with pytest.raises(SetupError, match="CONFIDE_ENCODER"):
        Listener(tmp_path)
    (tmp_path / "tokenizer.json").write_text("{}")
    with pytest.raises(SetupError, match="damaged or is another model"):
        Listener(tmp_path)


def test_with_no_network_and_no_model_the_error_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setattr(encoder, "user_cache_path", lambda name: tmp_path)
    monkeypatch.delenv("CONFIDE_ENCODER", raising=False)
    with pytest.raises(SetupError, match=r"Connect to the network once.*CONFIDE_ENCODER"):
        Listener()


@pytest.mark.parametrize(
    ("text", "cause"), [("## slep\no Hm?", "1: 'slep'"), ("## sleep\nHow is it?", "2: expected")]
)
def test_a_bad_examples_file_names_the_line(tmp_path, text, cause):
    (tmp_path / "mine.txt").write_text(text)
    with pytest.raises(InputError, match=cause):
        list(read_examples([tmp_path / "mine.txt"]))


def test_no_held_out_example_is_a_training_example():
    def texts(paths):
        return {plain(example.text) for example in read_examples(paths)}

    measured = [*HELD_OUT.glob("*.txt"), *HELD_OUT.with_name("validation").glob("*.txt")]
    assert not texts(measured) & texts(content.listing("examples", "*.txt"))


@pytest.mark.parametrize("stored", [b"", b"\x08\x08 an ONNX file", b"PK\x03\x04 cut short"])
def test_heads_of_another_release_say_what_to_do(tmp_path, stored):
    (tmp_path / "heads").write_bytes(stored)
    with pytest.raises(SetupError, match="confide retrain"):
        Listener(heads=tmp_path / "heads")


def test_examples_can_be_ambiguous_and_can_give_a_line_back(tmp_path):
    text = "## sleep, mood\nc Both?\n## sleep/mood\nc Either?\n> I lie awake.\nr Long nights."
    (tmp_path / "mine.txt").write_text(text)
    read = [(e.several, e.reflects) for e in read_examples([tmp_path / "mine.txt"])]
    assert read == [(True, ""), (False, ""), (False, "I lie awake.")]


def test_a_tag_stays_with_its_sentence():
    move = hear("You're not thinking of doing anything silly, are you? How is your sleep?")
    assert move.harm == ("leading_risk_question",)
