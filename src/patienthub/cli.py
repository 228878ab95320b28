"""The `patienthub` command."""

import contextlib
import signal
import sys
import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING

from confide.errors import InputError, one_of
from confide.terminal import note, run_command

if TYPE_CHECKING:
    from patienthub.batch import Plan

USAGE = """\
usage: patienthub simulate [KEY=VALUE ...]

PatientHub's patientPsi client, played by Confide. Type exit, end or END to stop.

  client=patientPsi            the only client
  client.patient_type=plain    or upset, verbose, reserved, tangent, pleasing
  client.data_path=FILE        your characters (default: ours)
  client.data_idx=0            which one; -1 runs them all
  client.prompt_path=FILE      your prompt, for the paper's method
  client.model_name=gpt-4o     used if OPENAI_API_KEY or OPENAI_BASE_URL is set
  client.method=gated          or paper: the whole cognitive model in the prompt
  therapist=user               or basic (an LLM), eliza (no LLM)
  event.max_turns=15
  event.output_dir=data/sessions/default/session_1.json
  num_sessions=1 num_workers=1 resume=false lang=en verbose=false
"""
_STOPPED = "\nStopped. What was said is saved; resume=true runs the unfinished sessions."
_GROUPS = ("client", "therapist", "event")


def _value(text: str) -> str | None:
    quoted = len(text) > 1 and text[0] == text[-1] and text[0] in "\"'"
    return text[1:-1] if quoted else None if text.lower() == "null" or text == "None" else text


def read_overrides(words: Sequence[str]) -> "Plan":
    from patienthub import configs
    from patienthub.batch import Plan
    from patienthub.clients import get_client_config
    from patienthub.therapists import THERAPISTS

    given: dict[str, dict[str, str | None]] = {group: {} for group in ("", *_GROUPS)}
    for word in words:
        key, equals, text = word.lstrip("+").partition("=")
        group, _, name = key.rpartition(".")
        if key.startswith("evaluator") and text != "null":
            raise InputError("PatientHub's evaluators are not supported. See `confide eval`.")
        if not equals or group not in given:
            raise InputError(f"Cannot read {word!r:.80}. See: patienthub --help")
        if key in _GROUPS:
            group, name = key, "event_type" if key == "event" else "agent_name"
        if key != "evaluator":
            given[group][name] = _value(text)
    run = configs.as_config(given[""], configs.RunConfig, "simulate")
    lang = {"lang": run.lang}
    plan = Plan(
        configs.as_config(lang | given["client"], configs.PatientPsiClientConfig, "client"),
        configs.as_config(lang | given["therapist"], configs.TherapistConfig, "therapist"),
        configs.as_config(given["event"], configs.TherapySessionConfig, "event"),
        run,
    )
    get_client_config(plan.client.agent_name)
    plan.therapist.agent_name = one_of("therapist", plan.therapist.agent_name, THERAPISTS)
    one_of("event", plan.event.event_type, ("therapy_session",))
    return plan


def _run(command: str, *words: str) -> int:
    if command != "simulate":
        raise InputError(f"The command {command!r:.60} is not supported, only `simulate` is.")
    from patienthub.batch import Batch

    plan = read_overrides(words)
    if plan.therapist.agent_name == "user" and sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  Importing it gives input() line editing.
        note("You speak first. Type exit to stop.")
    return 0 if Batch(plan).run() else 1


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or not {"-h", "--help"}.isdisjoint(words):
        print(USAGE, end="")
        return 0
    if arguments is None and threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, signal.default_int_handler)
    return run_command("patienthub", lambda: _run(*words), if_stopped=_STOPPED)
