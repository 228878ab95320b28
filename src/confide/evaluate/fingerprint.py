"""Tells an edited function from the one that a run began with."""

import dis
import hashlib
import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from types import CodeType, FunctionType
from typing import Any

# Python 3.14 leaves LOAD_DEREF out of `hasfree`.
_BY_NAME = {*dis.hasname, *dis.hasfree, dis.opmap["LOAD_DEREF"]}


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    for step in dis.get_instructions(code):
        yield from _instructions(step.argval) if isinstance(step.argval, CodeType) else [step]


def _function_parts(function: FunctionType, owner: object, seen: set[object]) -> Iterator[str]:
    steps = list(_instructions(function.__code__))
    known = {
        name: value
        for name, value in function.__globals__.items()
        if not callable(value) or getattr(value, "__module__", None) == function.__module__
    }
    if owner is not None:
        known |= {**vars(type(owner)), **getattr(owner, "__dict__", {})}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # The cell is still empty.
            known[name] = cell.cell_contents
    # What it assigns to, such as a count of calls, is state and not a setting.
    assigned = {step.argval for step in steps if step.opname.startswith("STORE_")}
    for step in steps:
        yield step.opname
        yield from _parts(step.argval, seen)
        if isinstance(step.argval, str) and step.argval not in assigned:
            yield from _parts(known.get(step.argval) if step.opcode in _BY_NAME else None, seen)
    yield from _parts((function.__defaults__, *(function.__kwdefaults__ or {}).items()), seen)


def _parts(value: object, seen: set[object]) -> Iterator[str]:
    if isinstance(value, str | bytes | int | float):
        yield repr(value)
    elif isinstance(value, tuple | frozenset):
        items = sorted(value, key=repr) if isinstance(value, frozenset) else value
        for item in items:
            yield from _parts(item, seen)
    elif isinstance(value, partial):
        yield from _parts((value.func, value.args, *sorted(value.keywords.items())), seen)
    elif callable(value) and not inspect.isclass(value):
        call = value if inspect.isroutine(value) else value.__call__
        function = inspect.unwrap(getattr(call, "__func__", call))
        if isinstance(function, FunctionType) and function not in seen:
            seen.add(function)
            yield from _function_parts(function, getattr(call, "__self__", None), seen)


def fingerprint(function: Callable[..., Any]) -> str:
    """A digest of its code, its module's functions that it calls, and the constants that they name.

    Lists, dicts and other objects are left out, as they may change while it runs.
    """
    return digest("\n".join(_parts(function, set())).encode())
