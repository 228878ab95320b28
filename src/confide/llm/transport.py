"""One try, over HTTP. Connections are shared by all clients of an endpoint."""

import asyncio
import json
import os
import time
from collections.abc import AsyncGenerator
from functools import lru_cache
from typing import Any

import httpx2

from confide.llm.endpoint import Endpoint, variable
from confide.llm.replies import (
    NO_CLIENT,
    NOT_A_COMPLETION,
    UNREACHABLE,
    Completion,
    Failure,
    read_reply,
    timed_out,
)

MAX_REPLY_BYTES = 10_000_000
_SETTINGS: dict[str, Any] = {
    "follow_redirects": True,
    # The default of 100 would make a large batch queue, and spend its timeout there.
    "limits": httpx2.Limits(max_connections=1_000, max_keepalive_connections=100),
    "headers": {
        "Accept": "application/json",
        "Content-Type": "application/json",
        "User-Agent": "confide",
    },
}
_TIMEOUTS = (httpx2.TimeoutException, TimeoutError)
_BREAKS = (httpx2.RequestError, httpx2.InvalidURL, OSError)
_BAD_SETTINGS = (ImportError, OSError, ValueError, httpx2.InvalidURL)
_Home = tuple[asyncio.AbstractEventLoop, str, str | None]
_async_clients: dict[_Home, tuple[httpx2.AsyncClient, AsyncGenerator[None, None]]] = {}


@lru_cache(maxsize=32)
def _client(address: str, key: str | None, process: int) -> httpx2.Client:
    """Cookies stay with their address and key, and a forked worker off its parent's sockets."""
    return httpx2.Client(**_SETTINGS)


async def _close_with_loop(home: _Home) -> AsyncGenerator[None, None]:
    """An event loop finalises its generators as it ends, which is when to close its client."""
    try:
        yield
    finally:
        await _async_clients.pop(home)[0].aclose()


async def _async_client(address: str, key: str | None) -> httpx2.AsyncClient:
    home = (asyncio.get_running_loop(), address, key)
    if home not in _async_clients:
        closer = _close_with_loop(home)
        _async_clients[home] = httpx2.AsyncClient(**_SETTINGS), closer
        await anext(closer)
    return _async_clients[home][0]


def _openai_headers() -> dict[str, str]:
    """What OpenAI's own client takes from the environment."""
    usual = {"openai-organization": "OPENAI_ORG_ID", "openai-project": "OPENAI_PROJECT_ID"}
    headers = {name: value for name, source in usual.items() if (value := variable(source))}
    for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines():
        name, colon, value = line.partition(":")
        if colon:
            headers[name.strip().lower()] = value.strip()
    return headers


def _request(endpoint: Endpoint, body: dict[str, Any]) -> dict[str, Any]:
    headers = {}
    if endpoint.api_key:
        headers["authorization"] = f"Bearer {endpoint.api_key}"
        if endpoint.key_variable == "OPENAI_API_KEY":
            headers |= _openai_headers()
    address, mark, query = str(endpoint.base_url).partition("?")
    return {
        "method": "POST",
        "url": f"{address}/chat/completions{mark}{query}",
        "headers": headers,
        "content": json.dumps({"model": endpoint.model, **body}),
        "timeout": endpoint.timeout,
    }


def send(endpoint: Endpoint, body: dict[str, Any]) -> Completion | Failure:
    try:
        client = _client(endpoint.address, endpoint.api_key, os.getpid())
    except _BAD_SETTINGS:
        return NO_CLIENT
    deadline, received = time.monotonic() + endpoint.timeout, bytearray()
    try:
        with client.stream(**_request(endpoint, body)) as reply:
            # OpenRouter pads a slow reply with spaces, so a timeout on each read never fires.
            for chunk in reply.iter_bytes():
                received += chunk
                if time.monotonic() > deadline:
                    return timed_out(endpoint)
                if len(received) > MAX_REPLY_BYTES:
                    return NOT_A_COMPLETION
    except _TIMEOUTS:
        return timed_out(endpoint)
    except _BREAKS:
        return UNREACHABLE
    return read_reply(reply.status_code, reply.headers, bytes(received), endpoint)


async def send_async(endpoint: Endpoint, body: dict[str, Any]) -> Completion | Failure:
    try:
        client = await _async_client(endpoint.address, endpoint.api_key)
    except _BAD_SETTINGS:
        return NO_CLIENT
    request, received = client.stream(**_request(endpoint, body)), bytearray()
    try:
        async with asyncio.timeout(endpoint.timeout), request as reply:
            async for chunk in reply.aiter_bytes():
                received += chunk
                if len(received) > MAX_REPLY_BYTES:
                    return NOT_A_COMPLETION
    except _TIMEOUTS:
        return timed_out(endpoint)
    except _BREAKS:
        return UNREACHABLE
    return read_reply(reply.status_code, reply.headers, bytes(received), endpoint)
