"""The client for OpenAI-compatible endpoints, against a loopback mock."""

import asyncio
import pickle
import socket
import subprocess
import sys
import threading

import pytest
from mock_llm import DROP, HANG, TRICKLE, MockLlm, Reply, error, says

from confide.errors import InputError, ProviderError
from confide.llm import ChatClient, Completion, Endpoint, client
from confide.llm.endpoint import OPENAI_URL, OPENROUTER_URL

KEY = "sk-test-0123456789"
HELLO = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Hello"}]


@pytest.fixture(autouse=True)
def no_backoff(monkeypatch):
    monkeypatch.setattr(client, "FIRST_WAIT", 0)


@pytest.fixture(params=["sync", "async"])
def complete(request):
    def call(url, **settings):
        chat = ChatClient(Endpoint("some/model", url, **settings))
        if request.param == "sync":
            return chat.complete(HELLO)
        return asyncio.run(chat.complete_async(HELLO))

    return call


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_settings_reach_the_endpoint(complete, ending):
    with MockLlm("Hi.") as llm:
        reply = complete(llm.url + ending, api_key=KEY, max_tokens=50, temperature=0)
    assert reply == Completion("Hi.", "stop", 11, 7, 1)
    (sent,) = llm.requests
    assert (sent.path, sent.key) == ("/v1/chat/completions", KEY)
    assert sent.body == {
        "model": "some/model",
        "messages": HELLO,
        "max_tokens": 50,
        "temperature": 0,
    }


@pytest.mark.parametrize(
    ("step", "calls", "transient", "named"),
    [
        (error(429), 3, True, "rate limit.*Wait"),
        (error(429, retry_after=None), 3, True, "rate limit"),
        (error(429, retry_after="3600"), 1, True, "wait of 3,600 s"),
        (error(429, "Rate limit exceeded: free-models-per-day"), 1, False, "daily limit"),
        (error(503), 3, True, "server error.*503"),
        (error(502, "Upstream broke", inside_200=True), 3, True, "Upstream broke"),
        (error(401, inside_200=True), 1, False, "key refused"),
        (error(401, f"Incorrect API key provided: {KEY}"), 1, False, "key refused.*Check"),
        (error(402), 1, False, "credit"),
        (error(403, "Input was flagged for self-harm"), 1, False, "moderation"),
        (error(400, "some/model is not a valid model ID"), 1, False, "unknown model.*/models"),
        (error(404), 1, False, "unknown model or a wrong URL"),
        (says(""), 3, True, "empty reply"),
        (says(None, "length"), 1, False, "Raise max_tokens"),
        (says("<think>Let me see", "length"), 1, False, "reasoning model"),
        (Reply(b"<html>Welcome</html>"), 3, True, "other than a chat completion"),
        (Reply({"choices": []}), 3, True, "other than a chat completion"),
        (says("a" * 10_000_001), 3, True, "other than a chat completion"),
        (DROP, 3, True, "connection"),
    ],
)
def test_a_failure_names_its_cause_after_bounded_retries(complete, step, calls, transient, named):
    with MockLlm(default=step) as llm, pytest.raises(ProviderError, match=named) as raised:
        complete(llm.url, api_key=KEY)
    assert [request.messages for request in llm.requests] == [HELLO] * calls
    assert raised.value.transient is transient
    assert KEY not in str(raised.value) and raised.value.__context__ is None


@pytest.mark.parametrize("step", [HANG, TRICKLE])
def test_a_hang_times_out(complete, step):
    with MockLlm(default=step) as llm, pytest.raises(ProviderError, match=r"timed out.*2 tries"):
        complete(llm.url, timeout=0.15, max_retries=1)


def test_a_server_that_is_down_is_named(complete):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(ProviderError, match="server is running"):
            complete(f"http://127.0.0.1:{unused.getsockname()[1]}/v1")


def test_a_passing_failure_is_retried_and_its_tokens_counted(complete):
    with MockLlm(error(500), says(" "), "<think>Hm.</think> Hi.") as llm:
        assert complete(llm.url) == Completion("Hi.", "stop", 22, 14, 3)


def test_retry_after_is_obeyed(monkeypatch):
    waits = []
    monkeypatch.setattr(client.time, "sleep", waits.append)
    with MockLlm(error(429, retry_after="7"), "Hi.") as llm:
        ChatClient(Endpoint("m", llm.url)).complete(HELLO)
    assert waits == [7]


def test_what_an_endpoint_refuses_is_left_out_from_then_on():
    refusals = (
        error(400, "Developer instruction is not enabled for this model"),
        error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
        error(400, "Unsupported value: 'temperature' does not support 0.7"),
    )
    with MockLlm(*refusals) as llm:
        chat = ChatClient(Endpoint("m", llm.url, max_tokens=9, temperature=0.7, max_retries=0))
        assert [chat.complete(HELLO).calls for _ in range(2)] == [4, 1]
    folded = [{"role": "user", "content": "Be brief.\n\nHello"}]
    assert llm.requests[-1].body == {"model": "m", "messages": folded, "max_completion_tokens": 9}


def test_async_calls_overlap():
    together = threading.Barrier(12, timeout=20)

    async def many(chat):
        return await asyncio.gather(*(chat.complete_async(HELLO) for _ in range(12)))

    with MockLlm(default=lambda _: str(together.wait())) as llm:
        replies = asyncio.run(many(ChatClient(Endpoint("m", llm.url, max_retries=0))))
    assert len({reply.text for reply in replies}) == 12


def test_a_key_goes_only_to_its_own_endpoint(complete, monkeypatch):
    with MockLlm() as openai, MockLlm() as router, MockLlm() as other:
        for name, value in {
            "OPENAI_API_KEY": "openai-secret",
            "OPENAI_ORG_ID": "org-secret",
            "OPENAI_CUSTOM_HEADERS": "X-Gateway: gate-secret",
            "OPENAI_BASE_URL": openai.url,
            "OPENROUTER_API_KEY": "router-secret",
            "OPENROUTER_URL": f"{router.url}/chat/completions",
        }.items():
            monkeypatch.setenv(name, value)
        for llm in (openai, router, other):
            complete(llm.url)
    assert (openai.requests[0].key, router.requests[0].key) == ("openai-secret", "router-secret")
    own = openai.requests[0].headers
    assert (own["openai-organization"], own["x-gateway"]) == ("org-secret", "gate-secret")
    assert str(router.requests[0].headers).count("secret") == 1
    assert "secret" not in str(other.requests[0].headers)


def test_a_redirect_is_followed_but_the_key_stays_behind(complete):
    with MockLlm("Hi.") as elsewhere:
        moved = Reply({}, 307, {"Location": f"{elsewhere.url}/chat/completions"})
        with MockLlm(moved) as llm:
            assert complete(llm.url, api_key=KEY).text == "Hi."
    assert (llm.requests[0].key, elsewhere.requests[0].key) == (KEY, None)


def test_a_proxy_in_the_environment_is_used(complete, monkeypatch):
    with MockLlm() as llm, MockLlm("Hi.") as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        assert complete(llm.url, api_key="for-the-proxy-test").text == "Hi."
    assert (proxy.requests[0].path, llm.requests) == (f"{llm.url}/chat/completions", [])


def test_the_endpoint_comes_from_the_environment(monkeypatch):
    with pytest.raises(InputError, match="OPENROUTER_API_KEY"):
        Endpoint("gpt-4o")
    monkeypatch.setenv("OPENROUTER_API_KEY", "router")
    monkeypatch.setenv("OPENAI_API_KEY", "openai\n")
    assert Endpoint("maker/model") == Endpoint("maker/model", OPENROUTER_URL, "router")
    assert Endpoint("gpt-4o") == Endpoint("gpt-4o", OPENAI_URL, "openai")
    assert Endpoint("m", OPENROUTER_URL.replace("https", "http")).api_key is None


@pytest.mark.parametrize(
    "settings",
    [{"model": " "}, {"base_url": "localhost:80"}, {"base_url": "http://me:pw@localhost"},
     {"base_url": "http://localhost:port"}, {"api_key": "clé"}, {"max_tokens": 0},
     {"max_tokens": 1.5}, {"temperature": float("nan")}, {"timeout": None}, {"max_retries": -1}],
)  # fmt: skip
def test_a_bad_setting_is_refused(settings):
    with pytest.raises(InputError):
        Endpoint(**{"model": "m", "base_url": "http://localhost/v1"} | settings)


def test_a_used_client_pickles_and_shows_no_secret():
    with MockLlm(default="Hi.") as llm:
        chat = ChatClient(Endpoint("m", f"{llm.url}?token=abc", KEY))
        chat.complete(HELLO)
        assert pickle.loads(pickle.dumps(chat)).complete(HELLO).text == "Hi."
    assert llm.requests[0].path.endswith("/chat/completions?token=abc")
    assert KEY not in repr(chat.endpoint) and "abc" not in repr(chat.endpoint)


def test_the_http_library_is_imported_only_for_a_call():
    code = "import sys, patienthub.clients, confide.voice.llm; sys.exit('httpx2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("name", "value"), [("ALL_PROXY", "gopher://127.0.0.1:1"), ("SSL_CERT_FILE", "/no/such.pem")]
)
def test_an_unusable_proxy_or_certificate_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with MockLlm() as llm:
        client, messages = (
            ChatClient(Endpoint("m", llm.url, "own-key")),
            [{"role": "user", "content": "Hi"}],
        )
        with pytest.raises(ProviderError, match=name):
            client.complete(messages)
        with pytest.raises(ProviderError, match=name):
            asyncio.run(client.complete_async(messages))


def test_a_bad_url_in_a_variable_is_blamed_on_that_variable(monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "127.0.0.1:1/v1")
    with pytest.raises(InputError, match="OPENAI_BASE_URL"):
        Endpoint("m", "http://127.0.0.1:2/v1")
