"""Downloading from a mirror of the Hub on loopback."""

import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from confide.errors import SetupError
from confide.hub import TRIES, fetch
from confide.listen import encoder

DATA = b"weights" * 1_000
FILES = {"onnx/model.onnx": hashlib.sha256(DATA).hexdigest()}
PATH = "/maker/model/resolve/main/onnx/model.onnx"
WHOLE, CUT = (200, DATA, {}), (200, DATA[:9], {"Content-Length": len(DATA)})


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, self.headers["Authorization"]))
        status, body, headers = self.server.script.pop(0) if self.server.script else WHOLE
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.asked, server.script = [], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        for name in ("HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE", "HF_TOKEN"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_workers_that_start_together_download_once(mirror, tmp_path):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: fetch("maker/model", FILES, tmp_path), range(4)))
    assert mirror.asked == [(PATH, None)]
    assert (tmp_path / "onnx/model.onnx").read_bytes() == DATA


def test_a_cut_download_is_tried_again_and_a_redirect_followed(mirror, tmp_path):
    mirror.script += [CUT, (302, b"", {"Location": "/store"})]
    fetch("maker/model", FILES, tmp_path)
    assert [path for path, _ in mirror.asked] == [PATH, PATH, "/store"]
    assert (tmp_path / "onnx/model.onnx").read_bytes() == DATA


def test_a_mirror_gets_the_token_through_a_proxy(mirror, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_secret")
    monkeypatch.setenv("http_proxy", mirror.url)
    monkeypatch.setenv("no_proxy", "")
    fetch("maker/model", FILES, tmp_path)
    # Only a proxy is asked for the whole address.
    assert mirror.asked == [(mirror.url + PATH, "Bearer hf_secret")]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ([(404, b"", {})], "HTTP 404"),
        ([(200, b"<html>Sign in to the Wi-Fi</html>", {})], "not the expected"),
        ([CUT] * TRIES, "RemoteProtocolError"),
    ],
)
def test_a_failure_says_what_to_do_and_leaves_no_file(mirror, tmp_path, script, cause):
    mirror.script += script
    with pytest.raises(SetupError, match=f"{cause}.*CONFIDE_ENCODER"):
        encoder.download(tmp_path)
    assert not list(tmp_path.rglob("*.onnx*"))


def test_offline_mode_asks_for_nothing(mirror, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with pytest.raises(SetupError, match="HF_HUB_OFFLINE"):
        fetch("maker/model", FILES, tmp_path)
    assert not mirror.asked
