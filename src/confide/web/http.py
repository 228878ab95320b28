"""What all the trainer's routes share: headers, keys and errors."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from fastapi import Request, Response
from starlette.requests import ClientDisconnect
from starlette.routing import Route

from confide.cases import Catalogue
from confide.errors import ConfideError, InputError, ProviderError
from confide.web.interviews import Interviews
from confide.web.records import Assignment
from confide.web.refusal import Refusal
from confide.web.storage import Storage

Shape = TypeVar("Shape")
HEADERS = {
    # A Hugging Face Space shows its app in a frame.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'self' https://huggingface.co"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Trainer:
    storage: Storage
    interviews: Interviews
    catalogue: Catalogue


@dataclass(frozen=True)
class Call:
    """One request, with its body read and its caller known."""

    trainer: Trainer
    request: Request
    raw: bytes
    # The digest of the key that the trainee's browser made for itself.
    owner: str

    @property
    def storage(self) -> Storage:
        return self.trainer.storage

    @property
    def id(self) -> str:
        return str(self.request.path_params["id"])

    def body(self, shape: type[Shape]) -> Shape:
        try:
            return msgspec.json.decode(self.raw, type=shape, strict=False)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise InputError(f"The request is not valid: {error}") from None

    def assignment(self) -> Assignment:
        assignment = self.storage.assignment(self.id)
        if assignment is None:
            raise Refusal(404, "There is no such assignment. Check the link.")
        return assignment


Handler = Callable[[Call], Awaitable[object]]
# Gives the caller's `owner`, or refuses them.
Guard = Callable[[Trainer, Request], str]


def _json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def _failure(error: Exception) -> Response:
    if isinstance(error, Refusal):
        return _json({"error": str(error), "fields": error.fields}, error.status)
    if isinstance(error, ProviderError):
        return _json({"error": f"The patient's voice did not answer. {error}"}, 502)
    if isinstance(error, sqlite3.Error):
        _log.error("The trainer's database failed: %s", error)
        return _json({"error": "The server could not store this. Please try again."}, 503)
    return _json({"error": str(error)}, 422)


def route(trainer: Trainer, guard: Guard, method: str, path: str, handler: Handler) -> Route:
    async def respond(request: Request) -> Response:
        try:
            owner = guard(trainer, request)
            reply = await handler(Call(trainer, request, await request.body(), owner))
        except (ConfideError, sqlite3.Error, ClientDisconnect) as error:
            reply = _failure(error)
        response = reply if isinstance(reply, Response) else _json(reply)
        response.headers.update({**HEADERS, "Cache-Control": "no-store"})
        return response

    return Route(path, respond, methods=[method], include_in_schema=False)
