"""A trainee's journey through the trainer's routes."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from trainer_site import OPENING, QUESTIONS, Person, UnreliableVoice, make_app
from trainer_site import database as database
from trainer_site import same_patients_every_run as same_patients_every_run

import confide.env
from confide import Episode, PatientEnv
from confide.cases import builtin_catalogue
from confide.score.weights import EVENTS, OUTCOME_PARTS
from confide.web.coaching import lessons
from confide.web.storage import Storage

STORED = Path(__file__).parent / "stored" / "trainer-1.sql"


@pytest.fixture
def me(database):
    return Person(make_app(database))


def case_behind(database, attempt):
    with closing(Storage(database)) as storage:
        return storage.patient(storage.attempt(attempt["id"]).patient)


def test_the_debrief_is_the_engines_own_report(me, database):
    attempt = me.say(me.start(), OPENING, *QUESTIONS)
    case = case_behind(database, attempt)
    done = me.hand_in(attempt, diagnoses=case.diagnoses or ["no_disorder"], risk=case.risk)
    with closing(Storage(database)) as storage:
        seed = storage.part(attempt["id"], "episode", Episode).options.seed
    env = PatientEnv(voice="builtin")
    replies = [env.reset(seed, case=case).response]
    replies += [env.step({"message": line}).response for line in (OPENING, *QUESTIONS)]
    report = env.step({"diagnosis": case.diagnoses, "risk_level": case.risk}).report
    assert [one["response"] for one in done["exchanges"]] == replies
    assert (done["result"]["outcome"], done["result"]["skills"]) == (report.outcome, report.parts)
    debrief = done["debrief"]
    assert debrief["comparison"][0]["given"] == debrief["comparison"][0]["truth"]
    assert (len(debrief["comments"]), len(debrief["advice"])) == (4, 3)
    assert not any(str(seed) in reply for reply in me.replies)


def test_every_diagnosis_on_the_form_is_understood(me):
    offered = me.get("setup")["diagnoses"]
    assert len(offered) == len(builtin_catalogue().disorders)
    for choice in offered:
        done = me.hand_in(me.start(), diagnoses=[choice["id"]])
        assert done["debrief"]["comparison"][0]["given"] == [choice["label"]]


@pytest.mark.parametrize("task", ["intake", "risk", "formulation"])
def test_a_blank_write_up_is_marked_as_missing(me, task):
    done = me.hand_in(me.start(task=task))
    assert done["result"]["band"] == "Needs improvement"
    assert all(row["given"] == [] and row["truth"] for row in done["debrief"]["comparison"])


def test_a_formulation_is_marked_part_by_part(me, database):
    attempt = me.start(task="formulation")
    model = case_behind(database, attempt).cognitive_model
    beliefs = me.get("setup")["core_beliefs"]
    held = [belief.note for belief in model.core_beliefs]
    done = me.hand_in(attempt, core_beliefs=[b["id"] for b in beliefs if b["label"] in held])
    rows = {row["part"]: row for row in done["debrief"]["comparison"]}
    assert len(beliefs) == 19
    assert sorted(rows["core_beliefs"]["given"]) == sorted(held)
    assert (rows["core_beliefs"]["score"], rows["history"]["score"]) == (1, 0)


@pytest.mark.parametrize("task", ["intake", "risk", "formulation"])
def test_hints_lead_to_an_end_and_build_trust(me, task):
    attempt = me.start(task=task, style="plain")
    while example := me.post(f"attempts/{attempt['id']}/hint")["example"]:
        attempt = me.say(attempt, example)
    assert attempt["turns"] > 8
    assert attempt["exchanges"][-1]["trust"] > attempt["exchanges"][0]["trust"]
    assert attempt["hints"] == attempt["turns"]


def test_the_first_hint_is_the_same_for_every_patient(me):
    assert len({str(me.post(f"attempts/{me.start()['id']}/hint")) for _ in range(5)}) == 1


def test_every_fault_and_skill_has_a_lesson():
    faults = {name for name, event in EVENTS.items() if event.part == "faults"}
    assert faults | set(OUTCOME_PARTS) <= lessons().keys()


def test_exam_mode_carries_no_trust_and_no_hint(me):
    attempt = me.say(me.start(mode="exam"), OPENING)
    me.get(f"attempts/{attempt['id']}")
    me.get("me/export")
    assert not any('"trust"' in reply for reply in me.replies)
    me.post(f"attempts/{attempt['id']}/hint", status=403)
    assert "debrief" in me.hand_in(attempt)


def test_a_turn_sent_twice_is_played_once(me):
    attempt = me.start()
    first = me.say(attempt, OPENING)
    assert me.say(attempt, OPENING) == first
    me.post(f"attempts/{attempt['id']}/turns", {"turn": 1, "message": "Hm?"}, status=409)
    me.post(f"attempts/{attempt['id']}/turns", {"turn": 3, "message": "Hm?"}, status=409)
    assert me.say(first, QUESTIONS[0])["turns"] == 2


def test_a_message_is_never_taken_for_the_note(me):
    assert not me.say(me.start(), "diagnose | no disorder")["finished"]


def test_at_the_turn_limit_only_the_write_up_is_left(database):
    me = Person(make_app(database, max_turns=1))
    attempt = me.say(me.start(), OPENING)
    me.post(f"attempts/{attempt['id']}/turns", {"turn": 2, "message": "Hello?"}, status=409)
    assert me.hand_in(attempt, risk="low")["debrief"]["ended_by"] == "note"


def test_a_patient_who_leaves_can_be_met_again_from_before(me):
    attempt = me.start(style="upset", difficulty="hard")
    while not attempt["finished"]:
        attempt = me.say(attempt, "You are pathetic, and this is all your own fault.")
    path = f"attempts/{attempt['id']}"
    assert me.get(path)["debrief"]["ended_by"] == "patient_left"
    me.post(f"{path}/retry", {"turn": attempt["turns"] + 1}, status=422)
    assert not me.post(f"{path}/retry", {"turn": attempt["turns"]})["finished"]


def test_a_retry_branches_from_the_same_patient_and_counts_in_no_average(me):
    attempt = me.say(me.start(), OPENING, *QUESTIONS)
    path = f"attempts/{attempt['id']}/retry"
    me.post(path, {"turn": 1}, status=403)
    done = me.hand_in(attempt, risk="low")
    retry = me.post(path, {"turn": 3})
    assert retry["exchanges"] == done["exchanges"][:3]
    assert me.say(retry, *QUESTIONS[1:])["exchanges"] == done["exchanges"]
    again = me.post(f"attempts/{retry['id']}/finish")
    assert (again["from_turn"], again["original"]["result"]) == (3, again["result"])
    assert len(me.get("me")["skills"]["outcome"]) == 1
    for turn in (0, 6):
        assert "1 to 5" in me.post(path, {"turn": turn}, status=422)["error"]


def test_a_restart_loses_neither_turns_nor_draft(me, database):
    attempt = me.say(me.start(), OPENING)
    draft = {"notes": "Tired", "message": "And how", "form": {"risk": "low"}}
    me.call("PUT", f"attempts/{attempt['id']}/draft", draft)
    me.visit(make_app(database))
    later = me.say(attempt, QUESTIONS[0])
    assert (later["exchanges"][:2], later["earlier"]) == (attempt["exchanges"], [])
    assert me.get(f"attempts/{attempt['id']}")["draft"] == draft


def test_of_two_workers_only_one_plays_a_turn(database):
    voice = UnreliableVoice()
    slow, quick = Person(make_app(database, voice=voice)), Person(make_app(database))
    quick.client.headers.update(slow.headers)
    attempt = slow.start()
    path, speak = f"/trainer/attempts/{attempt['id']}/turns", voice.speak

    def overtaken(*turn):
        quick.say(attempt, OPENING)
        return speak(*turn)

    voice.speak = overtaken
    assert slow.client.post(path, json={"turn": 1, "message": QUESTIONS[0]}).status_code == 503
    voice.speak = speak
    later = slow.say({**attempt, "turns": 1}, QUESTIONS[1])
    assert [one["message"] for one in later["exchanges"]] == ["", OPENING, QUESTIONS[1]]


def test_a_failed_voice_leaves_the_turn_to_be_sent_again(database):
    voice = UnreliableVoice()
    me = Person(make_app(database, voice=voice))
    attempt, voice.down = me.start(), True
    turn = {"turn": 1, "message": OPENING}
    assert "overloaded" in me.post(f"attempts/{attempt['id']}/turns", turn, status=502)["error"]
    voice.down = False
    assert me.say(attempt, OPENING)["turns"] == 1


def test_work_outlives_a_new_environment_version(me, database, monkeypatch):
    done = me.hand_in(me.say(me.start(), OPENING, QUESTIONS[0]))
    unfinished = me.say(me.start(), OPENING)
    monkeypatch.setattr(confide.env, "ENVIRONMENT_VERSION", confide.env.ENVIRONMENT_VERSION + 1)
    me.visit(make_app(database))
    assert me.get(f"attempts/{done['id']}") == done
    assert me.say(unfinished, QUESTIONS[0])["turns"] == 2
    assert me.post(f"attempts/{done['id']}/retry", {"turn": 2})["turns"] == 1


def test_a_database_of_the_first_format_opens(database):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(STORED.read_text(encoding="utf-8"))
    me = Person(make_app(database), secret="stored-secret")
    me.client.headers["Authorization"] = f"Bearer {'0' * 32}"
    done, unfinished = me.get("me/export")["attempts"]
    assert done["debrief"]["comparison"][0]["given"] == ["Insomnia disorder"]
    assert me.get(f"instructor/assignments/{done['assignment']}")["trainees"][0]["name"] == "Ada"
    assert me.get("instructor")["cases"][0]["title"] == "Sleepless"
    later = me.say(unfinished, QUESTIONS[0])
    assert (later["earlier"] or later["exchanges"])[1]["response"] == (
        unfinished["exchanges"][1]["response"]
    )
    assert me.hand_in(later)["finished"]


def test_nobody_else_can_read_or_touch_an_interview(me, database):
    path, other = f"attempts/{me.say(me.start(), OPENING)['id']}", Person(make_app(database))
    other.get(path, status=404)
    other.call("DELETE", path, status=404)
    other.call("PUT", f"{path}/draft", {}, status=404)
    for action in ("turns", "hint", "finish", "retry"):
        other.post(f"{path}/{action}", {"turn": 2, "message": "Hello"}, status=404)
    assert other.get("me/export")["attempts"] == []
    other.call("GET", path, status=401, headers={"Authorization": "Bearer short"})


def test_records_can_be_exported_and_deleted_for_good(me, database):
    done = me.hand_in(me.say(me.start(), "My quokka says hello."))
    me.post(f"attempts/{done['id']}/retry", {"turn": 2})
    assert "quokka" in json.dumps(me.get("me/export"))
    me.call("DELETE", "me")
    assert me.get("me")["attempts"] == []
    assert not any(b"quokka" in file.read_bytes() for file in database.parent.iterdir())


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("attempts", b'{"seed": 7}', 422, "seed"),
        ("attempts", b'{"style": "loud"}', 422, "style"),
        ("attempts", b"\xff{", 422, "not valid"),
        ("attempts/{}/turns", b'{"turn": 1, "message": " "}', 422, "empty"),
        ("attempts/{}/turns", b'{"turn": 1, "message": "\\ud800"}', 422, "not valid"),
        ("attempts/{}/turns", b'{"turn": 1, "message": "%s"}' % (b"a" * 20_001), 422, "20,000"),
    ],
    ids=range(6),
)
def test_bad_input_is_refused_by_name(me, path, body, status, cause):
    reply = me.call("POST", path.format(me.start()["id"]), status=status, content=body)
    assert cause in reply["error"]


def test_pages_carry_a_content_security_policy(me):
    for path in ("/", "/static/app.js", "/trainer/me"):
        policy = me.client.get(path).headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
    assert me.client.get("/static/app.py").status_code == 404
