"""Who may call, how much they may spend, and what an LLM's failure looks like."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from mock_llm import HANG, MockLlm, error, faithful
from serving import HELLO, ask, flat, refused, running, wait_until
from websockets.exceptions import InvalidStatus

from confide.errors import InputError
from confide.server import PatientClient, ServerSettings
from confide.voice.choose import make_voice

TRAINEE = {"Authorization": "Bearer " + "k" * 32}
BROWSER = {"User-Agent": "Mozilla/5.0"}


def voiced_by(llm):
    return {"voice": make_voice("llm", model="mock", url=llm.url, max_retries=0)}


def trainee_says(remote):
    attempt = remote.post("/trainer/attempts", {}, headers=TRAINEE).json()["id"]
    turn = {"turn": 1, "message": HELLO["message"]}
    return remote.post(f"/trainer/attempts/{attempt}/turns", turn, headers=TRAINEE)


def test_other_origins_and_host_names_are_refused(tmp_path):
    foreign = [{"Origin": o} for o in ("https://other.example", "null", "http://127.0.0.1:1")]
    with running(tmp_path) as remote:
        for path in ("/reset", "/trainer/attempts"):
            for headers in (*foreign, {"Sec-Fetch-Site": "cross-site"}, {"Host": "other.example"}):
                assert remote.post(path, {}, headers=headers | TRAINEE).status_code == 403
            own = ({"Origin": remote.url}, {"Origin": "null", "Sec-Fetch-Site": "same-origin"})
            for headers in (*own, {"Host": "localhost:8000"}):
                assert remote.post(path, {}, headers=headers | TRAINEE).is_success
        with pytest.raises(InvalidStatus, match="403"):
            remote.socket(origin="https://other.example")
        followed_link = remote.get("/static/absent", headers={"Sec-Fetch-Site": "cross-site"})
        assert followed_link.status_code == 404


def test_the_trainer_is_held_to_the_size_limit(tmp_path):
    body = b" " * 1_000_001
    with running(tmp_path) as remote:
        for declared_or_chunked in (body, iter([body])):
            reply = remote.post("/trainer/attempts", content=declared_or_chunked, headers=TRAINEE)
            assert reply.status_code == 413 and "1 MB" in reply.json()["error"]


def test_a_public_server_asks_only_browsers_for_a_known_name(tmp_path, monkeypatch):
    monkeypatch.setenv("SPACE_HOST", "space.example")
    with running(tmp_path, host="0.0.0.0", allowed_hosts=("Lab.example",)) as remote:
        for name in ("space.example", "lab.example:8000", "192.0.2.7"):
            assert remote.post("/reset", headers={"Host": name, **BROWSER}).is_success
        assert remote.post("/reset", headers={"Host": "container"}).is_success
        other = remote.post("/reset", headers={"Host": "other.example", **BROWSER})
        assert refused(other) == (403, "unknown_host")


def test_the_token_guards_the_api_and_the_trainer(tmp_path):
    with running(tmp_path, token="sesame") as remote:
        for headers in ({}, {"Authorization": "Bearer wrong"}, {"Cookie": "confide_pass=x"}):
            assert refused(remote.post("/reset", headers=headers)) == (401, "token_needed")
        assert remote.post("/reset", headers={"Authorization": "Bearer sesame"}).is_success
        assert all(remote.get(path).is_success for path in ("/health", "/schema", "/docs"))
        with pytest.raises(InvalidStatus, match="401"):
            remote.socket()
        with PatientClient(remote.url, token="sesame") as client:
            assert client.reset().observation.response

        assert "token" in remote.post("/trainer/attempts", {}, headers=TRAINEE).json()["error"]
        assert remote.get("/").headers["www-authenticate"].startswith("Basic")
        cookie = remote.get("/", auth=("anyone", "sesame")).headers["set-cookie"].split(";")[0]
        assert "sesame" not in cookie
        assert remote.post("/trainer/attempts", {}, headers=TRAINEE | {"Cookie": cookie}).is_success


def test_at_capacity_running_episodes_go_on(tmp_path):
    with running(tmp_path, max_episodes=2, max_connections=1) as remote:
        first, second = remote.start(), remote.start()
        assert refused(remote.post("/reset")) == (503, "at_capacity")
        assert remote.step(first).is_success
        remote.step(second, {"diagnosis": "insomnia"})
        assert remote.post("/reset").is_success
        with remote.socket() as socket:
            ask(socket, "reset")
            with PatientClient(remote.url) as late, pytest.raises(RuntimeError, match="CAPACITY"):
                late.reset()
            assert ask(socket, "step", **HELLO)["observation"]["response"]


def test_a_step_whose_llm_failed_can_be_repeated(tmp_path):
    script = (error(401, "Bad key"), error(500), HANG)
    with MockLlm(*script) as llm, running(tmp_path, environment=voiced_by(llm)) as remote:
        episode = remote.start(seed=7)
        assert refused(remote.step(episode)) == (502, "llm_failed")
        assert refused(remote.step(episode)) == (503, "llm_unavailable")
        assert refused(remote.step(episode, timeout_s=0.2)) == (503, "llm_unavailable")
        llm.script.clear()
        assert flat(remote.step(episode)) == flat(remote.step(remote.start(seed=7)))


def test_a_public_server_keeps_the_providers_words_in_its_log(tmp_path, caplog):
    with (
        MockLlm(default=error(400, "Account 4711")) as llm,
        running(tmp_path, host="0.0.0.0", environment=voiced_by(llm)) as remote,
    ):
        for reply in (remote.step(remote.start()), trainee_says(remote)):
            assert reply.status_code == 502
            assert "4711" not in reply.text and "127.0.0.1" not in reply.text
    assert "4711" in caplog.text


def test_one_rate_limit_covers_every_route_and_worker(tmp_path):
    with MockLlm() as llm:
        settings = {"llm_rate": 0.01, "environment": voiced_by(llm)}
        with running(tmp_path, **settings) as one, running(tmp_path, **settings) as other:
            assert one.step(one.start()).is_success
            calls, episode = len(llm.requests), other.start()
            over = other.step(episode)
            assert refused(over) == (429, "rate_limited") and int(over.headers["retry-after"]) > 0
            assert "rate limit" in trainee_says(one).json()["error"]
            with one.socket() as socket:
                ask(socket, "reset")
                assert ask(socket, "step", **HELLO)["reason"] == "rate_limited"
            assert len(llm.requests) == calls
            assert other.step(episode, {"diagnosis": "insomnia"}).json()["done"]


def test_only_a_public_server_is_limited_by_default():
    assert not ServerSettings().llm_turns_a_minute
    assert not ServerSettings(host="0.0.0.0", llm_rate=0).llm_turns_a_minute
    assert ServerSettings(host="0.0.0.0").llm_turns_a_minute
    assert ServerSettings(allowed_hosts=("lab.example",)).llm_turns_a_minute


def test_a_slow_voice_holds_up_only_its_own_episode(tmp_path):
    release = threading.Event()

    def slow(request):
        release.wait(60)
        return faithful(request)

    with (
        MockLlm(slow) as llm,
        running(tmp_path, environment=voiced_by(llm)) as remote,
        ThreadPoolExecutor() as pool,
    ):
        episode = remote.start()
        waiting = pool.submit(remote.step, episode, request_id="one")
        wait_until(lambda: llm.requests)
        impatient = pool.submit(remote.step, episode, request_id="one")
        assert remote.step(remote.start()).is_success and not waiting.done()
        release.set()
        assert flat(waiting.result()) == flat(impatient.result())
        assert remote.steps_played(episode) == 1


@pytest.mark.parametrize(
    "wrong",
    [{"expire_hours": float("nan")}, {"llm_rate": -1}, {"trusted_proxies": ("*",)}, {"token": "é"}],
)
def test_wrong_settings_are_refused(wrong):
    with pytest.raises(InputError):
        ServerSettings(**wrong)
