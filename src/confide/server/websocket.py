"""OpenEnv's /ws protocol: one episode at a time on each connection, held in memory.

OpenEnv's own handler starts a thread for each connection, sends the text of any exception to the
caller, and drops the socket on a binary frame or on JSON that is not an object.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from openenv.core.env_server.types import WSErrorCode
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from confide.errors import InputError
from confide.server.environment import PatientEnvironment, new_id
from confide.server.refusals import Refusal, refusal_for
from confide.server.settings import ServerSettings
from confide.server.wire import read_object, read_step, wrapped_reply

TRY_AGAIN_LATER = 1013
_OPENENV_CODES = {
    "invalid_json": WSErrorCode.INVALID_JSON,
    "unknown_type": WSErrorCode.UNKNOWN_TYPE,
    "invalid_input": WSErrorCode.VALIDATION_ERROR,
    "too_large": WSErrorCode.VALIDATION_ERROR,
    "at_capacity": WSErrorCode.CAPACITY_REACHED,
}


def _frame(kind: str, data: dict[str, Any]) -> str:
    return msgspec.json.encode({"type": kind, "data": data}).decode()


def _error(refusal: Refusal) -> str:
    code = _OPENENV_CODES.get(refusal.code, WSErrorCode.EXECUTION_ERROR)
    data = {"message": str(refusal), "code": code, "reason": refusal.code}
    return _frame("error", data | {"retry_after": refusal.retry_after})


class Sockets:
    """Serves /ws ahead of the router, whose layers every frame would otherwise pass through."""

    def __init__(
        self,
        app: ASGIApp,
        settings: ServerSettings,
        new_environment: Callable[[], PatientEnvironment],
    ) -> None:
        self._app, self._settings, self._new_environment = app, settings, new_environment
        self._open = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "").removeprefix(scope.get("root_path", ""))
        if scope["type"] == "websocket" and path == "/ws":
            return await self._serve(WebSocket(scope, receive, send))
        await self._app(scope, receive, send)

    async def _serve(self, socket: WebSocket) -> None:
        with suppress(WebSocketDisconnect):
            await socket.accept()
            limit = self._settings.max_connections
            if self._open >= limit:
                full = f"The server is at its capacity of {limit:,} connections. Try again later."
                await socket.send_text(_error(Refusal("at_capacity", full)))
                return await socket.close(TRY_AGAIN_LATER, full)
            self._open += 1
            reason = ""
            try:
                async with asyncio.timeout(self._settings.expire_seconds) as idle:
                    await self._converse(socket, idle)
            except TimeoutError:
                reason = "The episode expired."
            finally:
                self._open -= 1
            await socket.close(reason=reason)

    async def _converse(self, socket: WebSocket, idle: asyncio.Timeout) -> None:
        live, clock = self._new_environment(), asyncio.get_running_loop().time
        renewed = clock()
        while True:
            frame = await socket.receive()
            # Moving the timer is slow beside a step, so it moves once a second at most.
            if clock() - renewed > 1:
                renewed = clock()
                idle.reschedule(renewed + self._settings.expire_seconds)
            if frame["type"] == "websocket.disconnect":
                raise WebSocketDisconnect
            try:
                message = read_object(frame.get("bytes") or (frame.get("text") or "").encode())
                if message.get("type") == "close":
                    return
                reply = await self._answer(live, message.get("type"), message.get("data"))
            except Exception as error:
                reply = _error(refusal_for(error))
            # Other connections' steps go first, so that replies leave together: waking a caller
            # for each one is slow beside a step.
            await asyncio.sleep(0)
            await socket.send_text(reply)

    async def _answer(self, live: PatientEnvironment, kind: object, data: object) -> str:
        if not isinstance(data, dict | None):
            raise InputError(f"`data` must be an object, not {type(data).__name__}.")
        if kind == "step":
            action, envelope = read_step(data or {})
            if envelope.episode_id not in (None, live.episode_id):
                raise Refusal("unknown_episode", "That is not this connection's `episode_id`.")
            seen = await live.play(action, envelope.timeout_s)
            if seen["done"]:
                # Never under its own id, which the caller may have chosen.
                live.record(self._settings.record, new_id())
            return _frame("observation", wrapped_reply(seen))
        if kind == "reset":
            return _frame("observation", wrapped_reply(live.reset(**data or {}).model_dump()))
        if kind == "state":
            return _frame("state", live.state.model_dump())
        raise Refusal(
            "unknown_type",
            f"Unknown message type {kind!r:.60}. Choose from: reset, step, state, close.",
        )
