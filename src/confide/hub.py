"""Downloads public files from the Hugging Face Hub, obeying the variables that its client does."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

import httpx2
from filelock import FileLock
from tqdm import tqdm

from confide.errors import InputError, SetupError
from confide.files import replacing

HUB = "https://huggingface.co"
TRIES, TIMEOUT = 3, 30


def _client() -> httpx2.Client:
    offline = os.environ.get("HF_HUB_OFFLINE") or os.environ.get("TRANSFORMERS_OFFLINE", "")
    if offline.lower() in ("1", "on", "yes", "true"):
        raise SetupError("HF_HUB_OFFLINE or TRANSFORMERS_OFFLINE is set")
    mirror, token = os.environ.get("HF_ENDPOINT"), os.environ.get("HF_TOKEN", "").strip()
    headers = {"User-Agent": "confide"}
    # The Hub needs no token for a public file, but a company's mirror may.
    if mirror and token:
        headers["Authorization"] = f"Bearer {token}"
    seconds = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    timeout = int(seconds) if seconds.isdecimal() else TIMEOUT
    try:
        return httpx2.Client(
            base_url=mirror or HUB, headers=headers, timeout=timeout, follow_redirects=True
        )
    except (ImportError, OSError, ValueError):
        raise SetupError(
            "a proxy or certificate variable is unusable; a SOCKS proxy needs: pip install socksio"
        ) from None


def _save(client: httpx2.Client, url: str, path: Path, sha256: str) -> None:
    digest = hashlib.sha256()
    with client.stream("GET", url) as reply, replacing(path) as draft, draft.open("wb") as file:
        reply.raise_for_status()
        size = int(reply.headers.get("content-length", 0))
        with tqdm(desc=path.name, total=size, unit="B", unit_scale=True, disable=None) as bar:
            for chunk in reply.iter_bytes():
                digest.update(chunk)
                bar.update(file.write(chunk))
        if digest.hexdigest() != sha256:
            raise SetupError(f"what came was not the expected {path.name}")


def _save_with_retries(client: httpx2.Client, url: str, path: Path, sha256: str) -> None:
    for _ in range(TRIES - 1):
        try:
            return _save(client, url, path, sha256)
        except httpx2.TransportError:
            continue
    _save(client, url, path, sha256)


def fetch(repository: str, sha256s: Mapping[str, str], folder: Path) -> None:
    """Get each file that `folder` lacks. A `SetupError` holds the bare cause of a failure."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Workers that start together download once between them.
        with FileLock(folder / ".lock"):
            for name, sha256 in sha256s.items():
                if not (folder / name).is_file():
                    with _client() as client:
                        url = f"{repository}/resolve/main/{name}"
                        _save_with_retries(client, url, folder / name, sha256)
    except httpx2.HTTPStatusError as error:
        raise SetupError(f"HTTP {error.response.status_code}") from None
    except (InputError, OSError) as error:
        raise SetupError(str(error).rstrip(".")) from None
    except (httpx2.RequestError, httpx2.InvalidURL) as error:
        # Its text could quote a header or the mirror's address, and so a secret.
        raise SetupError(type(error).__name__) from None
