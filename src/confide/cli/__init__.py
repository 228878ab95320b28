"""The `confide` command."""

import argparse
import pkgutil
from collections.abc import Sequence
from importlib import import_module

from confide import __version__
from confide.cli import commands
from confide.terminal import run_command
from confide.terms import DISCLAIMER


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="confide",
        description="A simulated mental-health patient who tells you what is wrong as you earn it.",
        epilog=DISCLAIMER,
    )
    parser.add_argument("--version", action="version", version=f"confide {__version__}")
    choices = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}").register(choices)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = build_parser().parse_args(arguments)
    return run_command("confide", lambda: options.run(options))
