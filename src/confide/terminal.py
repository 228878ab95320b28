"""What a command prints: text from a user or a model, messages, and its errors."""

import io
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Callable
from contextlib import suppress

from confide.errors import ConfideError, InputError

# Control and direction marks could move the cursor, recolour or reorder what is on screen.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
MAX_WIDTH = 100


def printable(text: str) -> str:
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def labelled(label: str, text: str, indent: int = 11) -> str:
    """`text` wrapped beside its label."""
    width = max(40, min(MAX_WIDTH, shutil.get_terminal_size().columns))
    return textwrap.fill(
        printable(" ".join(text.split())) or " ",
        width,
        initial_indent=f"{label} ".ljust(indent),
        subsequent_indent=" " * indent,
    )


def ask(prompt: str) -> str:
    try:
        return input(prompt).lstrip("\ufeff")
    except UnicodeDecodeError:
        raise InputError("Standard input is not UTF-8.") from None


def note(message: str) -> None:
    """Progress and messages go to stderr, which leaves stdout for results."""
    print(printable(message), file=sys.stderr, flush=True)


def run_command(name: str, command: Callable[[], int | None], *, if_stopped: str = "") -> int:
    """The exit status. An error that a user can act on is one line, with no traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        # Piped lines are read as a file's are, whatever the locale. That cannot change mid-read.
        with suppress(io.UnsupportedOperation):
            sys.stdin.reconfigure(encoding="utf-8", newline=None)
    try:
        return command() or 0
    except ConfideError as error:
        note(f"{name}: {error}")
        return 2 if isinstance(error, InputError) else 1
    except KeyboardInterrupt:
        if if_stopped:
            note(if_stopped)
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has gone; this keeps the final flush from failing too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
