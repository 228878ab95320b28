"""`confide chat`: interview a patient in the terminal."""

import argparse
import contextlib
import os
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

from confide.cli import options as shared
from confide.errors import InputError, ProviderError
from confide.terminal import ask, labelled, note

if TYPE_CHECKING:
    from confide.env import PatientEnv

HOW_TO = (
    "Talk in plain words. To finish, write your private note, such as:\n"
    "  diagnose | panic disorder, low suicide risk\n"
)


def register(commands: shared.Commands) -> None:
    parser = commands.add_parser("chat", help="interview a patient yourself")
    shared.add_patient(parser)
    shared.add_environment(parser)
    parser.add_argument("--save", metavar="FILE", help="default: confide-DATE-TIME.json, here")
    parser.add_argument("--resume", metavar="FILE", help="go on with a saved interview")
    shared.add_json(parser)
    parser.set_defaults(run=run)


def _new_path() -> Path:
    stem = time.strftime("confide-%Y%m%d-%H%M%S")
    candidates = (Path(f"{stem}{f'-{n}' if n else ''}.json") for n in range(1_000))
    return next(path for path in candidates if not path.exists())


def _save_path(options: argparse.Namespace) -> Path:
    path = Path(options.save or options.resume or _new_path())
    resumed = options.resume and os.path.realpath(options.resume) == os.path.realpath(path)
    if os.path.isfile(path) and os.path.getsize(path) and not resumed:
        raise InputError(f"{path} already exists. Go on with it by --resume, or name a new file.")
    return path


def _converse(env: "PatientEnv", path: Path, *, as_json: bool) -> None:
    """Saves after every turn, so that nothing is lost however the program ends."""
    screen = sys.stderr if as_json else sys.stdout
    seen = env.observation
    print(labelled("Patient", seen.response), file=screen)
    while not seen.done:
        prompt = f"You ({seen.turns_left}) ".ljust(11) if sys.stdin.isatty() else ""
        with contextlib.redirect_stdout(screen):
            line = ask(prompt)
        if not line.strip():
            continue
        try:
            seen = env.step(line)
        except (InputError, ProviderError) as error:
            note(str(error))
            continue
        env.episode.save(path)
        if not prompt:
            print(labelled("You", line), file=screen)
        if seen.response:
            print(labelled("Patient", seen.response), file=screen, flush=True)
        if seen.notice:
            note(seen.notice)


def run(options: argparse.Namespace) -> None:
    from confide.cli.show import print_ending
    from confide.episode import Episode
    from confide.files import to_json

    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  Importing it gives input() line editing.
    path = _save_path(options)
    env, _ = shared.start(options)
    if options.resume:
        env.resume(Episode.load(options.resume))
    env.episode.save(path)
    note(HOW_TO)
    try:
        _converse(env, path, as_json=options.json)
    except (EOFError, KeyboardInterrupt):
        env.episode.save(path)
        note(f"\nStopped. To go on: confide chat --resume {path}")
    if options.json:
        print(to_json(env.episode))
    elif env.observation.done:
        print_ending(env.episode, explain=True)
    note(f"The transcript is in {path}.")
