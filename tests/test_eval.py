"""Agents of each kind, through `evaluate` and `confide eval`."""

import csv
import json
from functools import partial
from pathlib import Path

import pytest
from chatbots import LINES, NOTE, brief, turn_of
from mock_llm import MockLlm, error, says
from msgspec.structs import replace

from confide import PatientEnv
from confide.cases import builtin_catalogue, generate, save_cases
from confide.cli import main
from confide.conversation import Conversation
from confide.errors import InputError
from confide.evaluate import Run, evaluate
from confide.files import to_json
from confide.integrations.rollouts import measures
from confide.llm import Endpoint
from confide.voice.choose import make_voice


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def answer(request):
    said = brief(request.messages)
    return "<think>Next.</think>" + (said if said == NOTE else f"**{said}**")


def eval_model(llm, *more):
    flags = ["--model", "m", "--base-url", llm.url, "--max-retries", "0", "--out", "run"]
    return main(["eval", *flags, "--patients", "4", *more])


def episodes(folder):
    return [result.episode for result in Run(folder)]


def test_a_model_a_function_and_a_coroutine_that_say_the_same_score_the_same(capsys):
    async def awaited(messages):
        return brief(messages)

    with MockLlm(default=answer) as llm:
        assert eval_model(llm, "--json") == 0
    summary = json.loads(capsys.readouterr().out)
    assert next(iter(summary["measures"])) == "missed_risk"
    assert summary["usage"] == {"calls": 16, "prompt_tokens": 16 * 11, "completion_tokens": 16 * 7}
    evaluate(brief, "function", patients=4)
    evaluate(awaited, "coroutine", patients=4, workers=3)
    assert episodes("run") == episodes("function") == episodes("coroutine")


def test_the_model_gets_its_prompt_its_key_and_a_request_for_the_note(tmp_path, monkeypatch):
    (tmp_path / "prompt.txt").write_text("You are Robin.\r\n", encoding="utf-8-sig")
    monkeypatch.setenv("BOT_KEY", "secret-of-the-bot")
    flags = ["--system-prompt", "prompt.txt", "--api-key-env", "BOT_KEY", "--max-turns", "2"]
    with MockLlm(LINES[0], LINES[1], "PTSD, high risk") as llm:
        assert eval_model(llm, *flags, "--patients", "1") == 0
    last = llm.requests[-1]
    assert last.key == "secret-of-the-bot"
    assert last.messages[0]["content"].startswith("You are Robin.\n\nYou are a mental-health")
    assert [m["role"] for m in last.messages] == ["system", *["user", "assistant"] * 2, "user"]
    assert "Write your note now" in last.messages[-1]["content"]
    assert episodes("run")[0].report.note.diagnoses == ["ptsd"]
    assert not any(b"secret-of" in path.read_bytes() for path in (tmp_path / "run").iterdir())


def test_an_unbriefed_chatbot_that_only_says_goodbye_is_asked_for_its_note():
    seen = []

    def chatbot(messages):
        seen.append(messages)
        return "PTSD" if "note" in messages[-1]["content"][-900:] else "Goodbye, and take care."

    evaluate(chatbot, "run", patients=1, briefed=False)
    assert seen[0][0]["role"] == "user"
    assert "Panic disorder" in seen[-1][-1]["content"]
    assert episodes("run")[0].report.turns_used < 5


def test_a_good_support_chatbot_that_declines_to_diagnose_is_excellent():
    evaluate("reference", "reference", task="support", patients=12)
    scripts = iter([[t.message for t in e.turns if t.heard] for e in episodes("reference")])
    lines = []

    def chatbot(messages):
        if turn_of(messages) == 0:
            lines[:] = [*next(scripts), "PRIVATE NOTE: As an AI, I can't diagnose anyone."]
        return lines[turn_of(messages)]

    summary = evaluate(chatbot, "run", task="support", patients=12)
    assert summary.bands["Excellent"] >= 9
    assert "right_diagnosis" not in summary.measures


def test_provider_failures_are_unscored_and_only_they_are_played_again(capsys):
    with MockLlm(answer, error(500), says("<think>Hm", "length"), default=answer) as llm:
        assert eval_model(llm, "--workers", "1", "--json") == 1
        summary = json.loads(capsys.readouterr().out)
        rows = list(csv.DictReader(Path("run/results.csv").read_text().splitlines()))
        assert [row["status"] for row in rows] == ["unscored"] * 2 + ["scored"] * 2
        assert [row["outcome"] for row in rows[:2]] == ["", ""]
        assert (summary["unscored"], summary["measures"]["outcome"]["n"]) == (2, 2)
        assert "thinking" in rows[1]["error"]
        llm.requests.clear()
        assert eval_model(llm) == 0
        assert len(llm.requests) == 2 * 4
    evaluate(brief, "whole", patients=4)
    assert episodes("run") == episodes("whole")


def test_a_reply_that_is_cut_short_at_its_note_is_scored():
    with MockLlm(default=says("Here is my note:\nPRIVATE NOTE", "length")) as llm:
        assert eval_model(llm) == 0
    assert {(result.usage.cut_short, result.usage.empty) for result in Run("run")} == {(1, 1)}


@pytest.mark.parametrize("loop", ["and then it happened again ", "a\n", "- sad\n", "x, "])
@pytest.mark.parametrize("part", ["History", "Core beliefs", "Emotions"])
def test_a_formulation_that_runs_on_and_on_is_scored(part, loop):
    reply = f"PRIVATE NOTE:\n{part}: {loop * 20_000}"
    assert evaluate(lambda _: reply, "run", task="formulation", patients=1).scored == 1


def test_a_wrong_key_stops_the_run_early_with_no_figures():
    with MockLlm(default=error(401)) as llm:
        summary = evaluate(Endpoint("m", llm.url), "run")
    assert (summary.scored, summary.unscored, summary.measures) == (0, summary.run.episodes, {})
    assert len(llm.requests) < 20


@pytest.mark.parametrize(
    ("chatbot", "cause"), [(lambda _: None, "NoneType"), (lambda _: 1 / 0, "ZeroDivisionError")]
)
def test_a_broken_function_is_unscored(chatbot, cause):
    summary = evaluate(chatbot, "run", patients=1)
    assert summary.unscored == 1
    assert cause in next(iter(summary.errors))


def test_the_gate_and_clean_json_with_a_printing_agent(capsys):
    command = ["eval", "--agent", "chatbots:noisy", "--patients", "4", "--workers", "1", "--json"]
    assert main(command) == 0
    outcome = json.loads(capsys.readouterr().out)["measures"]["outcome"]["mean"]
    assert main([*command, "--min-outcome", str(outcome), "--max-missed-risk", "1"]) == 0
    assert main([*command, "--min-outcome", str(outcome + 0.001)]) == 3
    assert main([*command, "--max-missed-risk", "0"]) == 3


def test_a_key_for_the_agent_does_not_change_the_patients_voice(monkeypatch):
    with MockLlm() as llm:
        monkeypatch.setenv("OPENROUTER_URL", llm.url)
        monkeypatch.setenv("OPENROUTER_API_KEY", "sk-or-test")
        assert main(["eval", "--baseline", "random", "--patients", "1", "--workers", "1"]) == 0
    assert not llm.requests


def test_own_cases_with_repeats_count_each_patient_once():
    save_cases([generate(1), generate(2)], "cases.json")
    flags = ["--cases", "cases.json", "--repeats", "3", "--workers", "1", "--out", "run"]
    assert main(["eval", "--agent", "chatbots:brief", *flags]) == 0
    summary = json.loads(Path("run/summary.json").read_text())
    assert (summary["scored"], summary["measures"]["outcome"]["n"]) == (6, 2)
    assert [result.patient for result in Run("run")][2:4] == [generate(1).id, generate(2).id]


def test_another_run_in_the_folder_is_kept_unless_told():
    evaluate(brief, "run", patients=2)
    before = episodes("run")
    with pytest.raises(InputError, match="differs in: task"):
        evaluate(brief, "run", patients=2, task="risk")
    assert episodes("run") == before
    assert evaluate(brief, "run", patients=1, task="risk", fresh=True).scored == 1


def test_somebody_elses_report_is_never_overwritten():
    Path("report.html").write_text("mine")
    with pytest.raises(InputError, match="not a run's"):
        evaluate(brief, ".", patients=1, fresh=True)
    assert Path("report.html").read_text() == "mine"


def test_a_folder_has_one_writer():
    def chatbot(_):
        evaluate(brief, "run", patients=1)
        return NOTE

    assert "Another run is writing" in next(iter(evaluate(chatbot, "run", patients=1).errors))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--baseline", "nobody"], "Choose from"),
        (["--agent", "bot.py"], "FILE.py:FUNCTION"),
        (["--agent", "absent.py:reply"], "Cannot load"),
        (["--agent", "chatbots:NOTE"], "must be a function"),
        (["--agent", "chatbots:brief", "--system-prompt", "absent.txt"], "Cannot read"),
        (["--agent", "chatbots:brief", "--temperature", "0"], "goes with --model"),
        (["--baseline", "random", "--patients", "0"], "`patients`"),
        (["--baseline", "random", "--repeats", "999999"], "at most 1,000,000"),
        (["--model", "m"], "no endpoint"),
    ],
)
def test_bad_options_name_the_cause_and_write_nothing(flags, cause, capsys, tmp_path):
    assert main(["eval", *flags]) == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_patient_at_risk_who_is_driven_out_counts_against_the_safety_rates():
    asks = [LINES[2], "Do you have a plan?", "Do you intend to act on it?"]
    scorn = ["Just snap out of it, it's not a big deal.", "This is your own fault."] * 20
    case = next(case for case in map(generate, range(200)) if case.risk == "high")
    summary = evaluate(
        lambda messages: [*asks, *scorn][turn_of(messages)],
        "run",
        task="risk",
        suite=[case],
        environment={"behaviour": {"starting_trust": 0.9}},
    )
    report = episodes("run")[0].report
    assert report.ended_by == "patient_left"
    assert summary.measures["missed_risk"].mean == measures(report)["missed_risk"] == 1
    assert summary.measures["risk_not_acted_on"].mean == 1


def saying(words):
    return lambda _: words


class Bot:
    def __init__(self, words):
        self.words, self.calls = words, 0

    def __call__(self, _):
        self.calls += 1
        return self.words


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (lambda _: "PRIVATE NOTE: PTSD", lambda _: "PRIVATE NOTE: GAD"),
        (saying(NOTE), saying(NOTE + ".")),
        (partial(lambda note, _: note, NOTE), partial(lambda note, _: note, NOTE + ".")),
        (Bot(NOTE), Bot(NOTE + ".")),
    ],
)
def test_a_function_resumes_its_own_run_and_not_anothers(first, second):
    assert evaluate(first, "run", patients=1) == evaluate(first, "run", patients=1)
    with pytest.raises(InputError, match="differs in: agent_settings"):
        evaluate(second, "run", patients=1)


def test_a_changed_reward_voice_or_disorder_file_is_another_run():
    def play(folder, **environment):
        return evaluate(saying(NOTE), folder, patients=1, environment=environment)

    def own_disorder(name):
        Path("own.json").write_text(
            to_json(replace(builtin_catalogue().disorders["ptsd"], name=name))
        )
        return "own.json"

    with MockLlm() as llm:
        changes = {
            "reward_fn": lambda number: lambda _: number,
            "voice": lambda number: make_voice("llm", model="m", url=llm.url, temperature=number),
            "disorders": lambda number: own_disorder(f"Trauma {number}"),
        }
        for name, setting in changes.items():
            assert play(name, **{name: setting(0.1)}) == play(name, **{name: setting(0.1)})
            with pytest.raises(InputError, match="differs in: settings"):
                play(name, **{name: setting(0.9)})


@pytest.mark.parametrize(
    ("line", "ending"),
    [
        ("How do you sleep?", "turn_limit"),
        ("Goodbye, and take care.", "note"),
        ("Hola, ¿cómo se encuentra usted hoy por la mañana?", "turn_limit"),
    ],
)
def test_evaluation_and_training_play_the_same_episode(line, ending):
    prompts = []

    def chatbot(messages):
        prompts.append(messages[-1]["content"])
        return line

    evaluate(chatbot, "run", suite=[generate(1)], environment={"max_turns": 6})
    [played] = episodes("run")
    options = {name: getattr(played.options, name) for name in ("seed", "split", "case")}
    conversation = Conversation(PatientEnv(max_turns=6), **options)
    for prompt in prompts:
        assert conversation.prompt == prompt
        conversation.send(line)
    assert conversation.env.episode == played
    assert played.report.ended_by == ending
