"""Reads callers' JSON, flat or wrapped, and writes the replies."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from confide.actions import Action, parse_action
from confide.errors import InputError
from confide.files import convert, decode
from confide.server.refusals import Refusal
from confide.terms import MAX_REQUEST_BYTES

MAX_NESTING = 16
_ACTION_LINE = re.compile(rb"\s*\w{1,40} *\|")
# The fields of a `PatientObservation`.
Shown = dict[str, Any]
Name = Annotated[str, Meta(min_length=1, max_length=255)]


class Envelope(Struct, frozen=True):
    """What comes with an action, and is no part of it."""

    episode_id: Name | None = None
    request_id: Name | None = None
    timeout_s: Annotated[float, Meta(gt=0, le=86_400)] | None = None
    metadata: dict[str, Any] | None = None


class Step(NamedTuple):
    action: Action
    envelope: Envelope


def too_large() -> Refusal:
    limit = MAX_REQUEST_BYTES // 10**6
    return Refusal("too_large", f"The request is too large: the limit is {limit} MB.")


def read_object(body: bytes) -> dict[str, Any]:
    """Whatever its declared content type, since plain `curl -d` calls JSON a form."""
    if len(body) > MAX_REQUEST_BYTES:
        raise too_large()
    try:
        data = msgspec.json.decode(decode(body, "body").strip() or "{}")
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise Refusal("invalid_json", f"The request is not valid JSON: {error}") from None
    if not isinstance(data, dict):
        raise InputError(f"The request must be a JSON object, not {type(data).__name__}.")
    if body.count(b"[") + body.count(b"{") > MAX_NESTING and _too_deep(data, MAX_NESTING):
        raise InputError(f"The request is nested more than {MAX_NESTING} levels deep.")
    return data


def read_step_body(body: bytes) -> dict[str, Any]:
    """JSON, or a line that names its action. Other text may be broken JSON, and is refused."""
    if len(body) <= MAX_REQUEST_BYTES and _ACTION_LINE.match(body):
        return {"action": decode(body, "body")}
    return read_object(body)


def _too_deep(value: object, levels: int) -> bool:
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return levels < 0 or any(_too_deep(one, levels - 1) for one in inside)


def read_step(data: Mapping[str, Any]) -> Step:
    fields = dict(data)
    wrapped = fields.pop("action", {})
    if isinstance(wrapped, str):
        wrapped = msgspec.to_builtins(parse_action(wrapped))
    if not isinstance(wrapped, dict):
        raise InputError(f"`action` must be an object or text, not {type(wrapped).__name__}.")
    for name, value in wrapped.items():
        if name != "metadata" and fields.get(name, value) != value:
            raise InputError(f"{name!r:.60} is given both inside `action` and beside it.")
    fields |= wrapped
    around = {name: fields.pop(name) for name in Envelope.__struct_fields__ if name in fields}
    return Step(parse_action(fields), convert(around, Envelope, "The request"))


def wrapped_reply(seen: Shown) -> dict[str, Any]:
    """As OpenEnv serialises an observation, with the episode's id beside it."""
    inner = dict(seen)
    reward, done = inner.pop("reward"), inner.pop("done")
    return {"observation": inner, "reward": reward, "done": done, "episode_id": seen["episode_id"]}


def http_reply(seen: Shown) -> bytes:
    """The flat fields at the top level, and OpenEnv's wrapped ones beside them."""
    wrapped = wrapped_reply(seen)
    flat = {name: value for name, value in wrapped["observation"].items() if name != "metadata"}
    return msgspec.json.encode(flat | wrapped)
