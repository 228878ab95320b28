"""`confide eval`: an agent meets a suite of patients, and gets a report."""

import argparse
import os
import re
import sys
from contextlib import redirect_stdout
from typing import TYPE_CHECKING

from confide.cli import options as shared
from confide.cli import runs
from confide.errors import InputError
from confide.terminal import note
from confide.terms import DIFFICULTIES, DISCLAIMER, SPLITS, TASKS
from confide.tuning import collect_seldom, use_one_thread

if TYPE_CHECKING:
    from confide.evaluate.agents import AgentLike

_FILE_NAME = re.compile(r"\S*[/\\]\S*|\S+\.\w{1,8}")
_MODEL_OPTIONS = ("base_url", "max_tokens", "temperature", "timeout", "max_retries")


def _add_agent(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the agent")
    which = group.add_mutually_exclusive_group(required=True)
    which.add_argument("--model", metavar="NAME", help="a model at an OpenAI-compatible endpoint")
    which.add_argument("--agent", metavar="FILE.py:FUNCTION", help="or MODULE:FUNCTION")
    which.add_argument("--baseline", metavar="NAME", help="such as reference or checklist")
    group.add_argument("--name", metavar="TEXT", help="what the report calls the agent")
    group.add_argument("--base-url", metavar="URL", help="default: by the key that is set")
    group.add_argument("--api-key-env", metavar="VARIABLE", help="holds the key for --base-url")
    group.add_argument("--system-prompt", metavar="TEXT_OR_FILE", help="goes before the briefing")
    group.add_argument("--no-briefing", action="store_true", help="test a chatbot as deployed")
    group.add_argument("--max-tokens", type=int, metavar="N", help="default: the endpoint's")
    group.add_argument("--temperature", type=float, metavar="T", help="default: the endpoint's")
    group.add_argument("--timeout", type=float, metavar="SECONDS", help="default: 60 a try")
    group.add_argument("--max-retries", type=int, metavar="N", help="default: 2")


def _add_patients(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the patients")
    group.add_argument("--task", type=str.lower, choices=TASKS, help="default: intake")
    which = group.add_mutually_exclusive_group()
    which.add_argument("--suite", choices=("standard", "quick"), help="228 or 24 patients")
    which.add_argument(
        "--quick", dest="suite", action="store_const", const="quick", help="the quick suite"
    )
    which.add_argument("--cases", metavar="FILE", nargs="+", help="your own cases or characters")
    group.add_argument("--patients", type=int, metavar="N", help="fewer or more than the suite's")
    group.add_argument("--repeats", type=int, default=1, metavar="N", help="meetings with each")
    group.add_argument("--difficulty", type=str.lower, choices=DIFFICULTIES, help="default: all")
    group.add_argument(
        "--split", type=str.lower, choices=SPLITS, default="test", help="default: test"
    )


def register(commands: shared.Commands) -> None:
    parser = commands.add_parser(
        "eval",
        help="evaluate a model, a chatbot or a baseline",
        description="The same command again resumes a run. So that runs compare, the patient has "
        "the built-in voice unless another is named, even when OPENROUTER_API_KEY is set.",
    )
    _add_agent(parser)
    _add_patients(parser)
    parser.add_argument("--out", metavar="FOLDER", help="default: runs/AGENT-TASK-SUITE")
    parser.add_argument("--fresh", action="store_true", help="discard the folder's earlier run")
    parser.add_argument(
        "--workers", type=int, metavar="N", help="episodes at once; default: 8, or one a core"
    )
    parser.add_argument("--ray", metavar="ADDRESS", help="spread the work over a Ray cluster")
    runs.add_gate(parser)
    shared.add_environment(parser)
    shared.add_json(parser)
    parser.set_defaults(run=run)


def _agent(options: argparse.Namespace) -> "AgentLike":
    from confide.llm.endpoint import Endpoint, variable

    given = {name: getattr(options, name) for name in _MODEL_OPTIONS}
    given = {name: value for name, value in given.items() if value is not None}
    if options.model is None:
        if given or options.api_key_env:
            flag = next(iter(given), "api_key_env").replace("_", "-")
            raise InputError(f"--{flag} goes with --model.")
        if options.agent is not None and ":" not in options.agent:
            raise InputError("--agent takes FILE.py:FUNCTION or MODULE:FUNCTION.")
        return str(options.agent or options.baseline)
    key = options.api_key_env and variable(options.api_key_env)
    if options.api_key_env and not (key and options.base_url):
        # The name is not repeated, in case the key itself was given.
        raise InputError(
            "--api-key-env takes the name of a variable that is set, and needs --base-url."
        )
    return Endpoint(options.model, api_key=key, **given)


def _system_prompt(given: str | None) -> str | None:
    from confide.actions import check_message
    from confide.files import read_text

    if given and (os.path.isfile(given) or _FILE_NAME.fullmatch(given)):
        if prompt := read_text(given).strip():
            return prompt
        raise InputError(f"{given} is empty. Write the system prompt in it.")
    return given and check_message(given, "--system-prompt")


def run(options: argparse.Namespace) -> int:
    # Set before the libraries load: with no threads of theirs running, workers can be forked.
    use_one_thread()
    collect_seldom()
    from confide.cases import load_cases, load_catalogue
    from confide.evaluate import evaluate

    named = (options.voice, options.voice_model, options.voice_url)
    if not any(named) and not any(
        os.environ.get(f"CONFIDE_VOICE{x}") for x in ("", "_MODEL", "_URL")
    ):
        options.voice = "builtin"
    catalogue = load_catalogue(options.disorders)
    cases = [case for path in options.cases or () for case in load_cases(path, catalogue)]
    workers = options.workers
    if workers is None and options.model is None and options.ray is None:
        workers = runs.usual_processes()
    note(DISCLAIMER)
    # Again, for what has loaded since. The agent loads later, so its objects are still finalised.
    collect_seldom()
    # Whatever the user's agent prints must not mix with the results.
    with redirect_stdout(sys.stderr):
        summary = evaluate(
            _agent(options),
            options.out,
            name=options.name,
            task=options.task,
            suite=cases or options.suite or "standard",
            patients=options.patients,
            repeats=options.repeats,
            split=options.split,
            difficulty=options.difficulty,
            system_prompt=_system_prompt(options.system_prompt),
            briefed=not options.no_briefing,
            environment=shared.environment_settings(options),
            workers=workers,
            ray=options.ray,
            fresh=options.fresh,
        )
    status = runs.conclude(summary, options)
    if summary.unscored:
        note("The same command again plays only the unscored interviews.")
    return status
