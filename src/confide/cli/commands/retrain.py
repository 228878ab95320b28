"""`confide retrain`: train the listener again from the examples."""

import argparse
from pathlib import Path

from confide.cli import options as shared
from confide.errors import missing_extra
from confide.terminal import note


def register(commands: shared.Commands) -> None:
    parser = commands.add_parser("retrain", help="train the listener from the examples")
    parser.add_argument("examples", nargs="*", type=Path, help="files of examples to add to ours")
    parser.add_argument(
        "--output", type=Path, metavar="FILE", help="default: the package's own heads"
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from confide import content
    from confide.listen.encoder import Encoder
    from confide.listen.examples import read_examples
    from confide.listen.network import HEADS_FILE

    examples = list(read_examples([*content.listing("examples", "*.txt"), *options.examples]))
    try:
        from confide.listen.train import train
    except ModuleNotFoundError:
        raise missing_extra("retrain", "Training the listener") from None
    output = options.output or HEADS_FILE
    train(examples, output, Encoder(), note)
    note(f"Wrote {output}")
