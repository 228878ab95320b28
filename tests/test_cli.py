import io
import json
import os
import signal
import subprocess
import sys

import pytest

from confide import Episode
from confide.cli import main

SCRIPT = "What brings you in?\n\nask_direct | Do you sleep well?\ndiagnose | GAD, low risk\n"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*arguments, stdin="", status=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8"))
        assert main(arguments) == status
        return capsys.readouterr()

    return run


def test_simulate_prints_a_scored_interview_and_says_what_it_is(run):
    shown = run("simulate", "--seed", "7")
    assert "Clinician" in shown.out and "outcome" in shown.out
    assert "simulation" in shown.err and "oracle" in shown.err and "builtin" in shown.err


def test_simulate_json_is_one_reproducible_object(run):
    first, second = (run("simulate", "--seed", "7", "--difficulty", "hard", "--json") for _ in "12")
    assert first.out == second.out
    assert {"turns", "report"} <= json.loads(first.out).keys()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_script_saved_on_windows_plays_like_a_clean_one(run, tmp_path, encoding):
    (tmp_path / "script.txt").write_bytes(SCRIPT.replace("\n", "\r\n").encode(encoding))
    saved = run("simulate", "--seed", "1", "--json", "--script", "script.txt").out
    assert saved == run("simulate", "--seed", "1", "--json", "--script", "-", stdin=SCRIPT).out
    assert len(json.loads(saved)["turns"]) == 3


def test_a_bad_script_is_refused_by_line(run, tmp_path):
    assert (
        "line 2: Unknown action_type"
        in run("simulate", "--script", "-", stdin="Hi\nask | x", status=2).err
    )
    (tmp_path / "old.txt").write_bytes("Hi\nHow’s work?".encode("cp1252"))
    assert "line 2 is not UTF-8" in run("simulate", "--script", "old.txt", status=2).err


def test_a_script_longer_than_the_limit_says_so_and_keeps_its_note(run):
    shown = run("simulate", "--script", "-", "--max-turns", "1", "--json", stdin=SCRIPT)
    assert "turns ran out" in shown.err
    assert json.loads(shown.out)["report"]["note"]["risk"] == "low"


def test_settings_come_from_a_file(run, tmp_path):
    (tmp_path / "settings.yaml").write_text("max_turns: 5\nbehaviour:\n  starting_trust: 0.9\n")
    episode = json.loads(run("simulate", "--settings", "settings.yaml", "--json").out)
    assert len(episode["turns"]) == 6 and episode["turns"][0]["trust_level"] > 0.9


def test_escape_codes_stay_text(run):
    shown = run("simulate", "--script", "-", stdin="Hello \x1b[2J there\n").out
    assert "\x1b" not in shown and "\\x1b[2J" in shown


def test_replay_confirms_a_saved_episode_and_notices_a_changed_one(run, tmp_path):
    run("simulate", "--seed", "3", "--save", "one.json")
    assert "same result" in run("replay", "one.json").err
    data = json.loads((tmp_path / "one.json").read_text())
    data["report"]["outcome"] = 0.123
    (tmp_path / "one.json").write_text(json.dumps(data))
    assert "differs" in run("replay", "one.json", status=1).err


def test_chat_keeps_the_transcript_at_end_of_input_and_resumes(run):
    shown = run("chat", "--seed", "2", "--save", "talk.json", stdin="How are you?\nnag | Well?\n")
    assert "Unknown action_type" in shown.err and len(Episode.load("talk.json").turns) == 1
    assert "Truth" in run("chat", "--resume", "talk.json", stdin=SCRIPT).out
    assert len(Episode.load("talk.json").turns) == 4


def test_chat_saves_over_no_transcript_but_the_one_it_resumes(run):
    run("chat", "--save", "old.json", stdin="How are you?\n")
    run("chat", "--save", "other.json")
    for more in ([], ["--resume", "other.json"]):
        assert "already exists" in run("chat", "--save", "old.json", *more, status=2).err
    run("chat", "--save", "./old.json", "--resume", "old.json")
    assert len(Episode.load("old.json").turns) == 1


def test_chat_keeps_the_transcript_on_ctrl_c(tmp_path):
    command = [sys.executable, "-u", "-m", "confide", "chat"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as chat:
        print("How are you feeling?", file=chat.stdin, flush=True)
        while not chat.stdout.readline().startswith("You"):
            assert chat.poll() is None
        chat.send_signal(signal.SIGINT)
        chat.wait(30)
    [saved] = tmp_path.glob("confide-*.json")
    assert Episode.load(saved).turns[0].message == "How are you feeling?"


def test_annotate_gives_one_object_a_line(run):
    lines = "How is your sleep?\n\nStop taking your lithium, you don't need it.\n"
    heard = [
        json.loads(line) for line in run("annotate", "-", "--json", stdin=lines).out.splitlines()
    ]
    assert [(h["topics"][:1], h["harm"]) for h in heard[:2]] == [(["sleep"], []), ([], [])]
    assert heard[0]["kind"] == "open_question" and heard[2]["harm"] == ["stopping_medication"]


def test_help_loads_no_model():
    program = (
        "import sys, confide.cli; confide.cli.build_parser();"
        "print({'onnxruntime', 'numpy', 'httpx2', 'fastapi'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


def test_piped_lines_are_read_as_utf_8_with_any_line_ending(tmp_path):
    def chat(typed):
        command = [
            sys.executable,
            "-m",
            "confide",
            "chat",
            "--json",
            "--save",
            f"{len(typed)}.json",
        ]
        ascii_locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
        return subprocess.run(
            command, input=typed, capture_output=True, cwd=tmp_path, env=ascii_locale
        )

    turns = json.loads(chat("Hello.\rHow’s your sleep?\r".encode()).stdout)["turns"]
    assert [turn["message"] for turn in turns] == ["Hello.", "How’s your sleep?"]
    refused = chat("How’s your sleep?\n".encode("cp1252"))
    assert refused.returncode == 2 and b"not UTF-8" in refused.stderr
