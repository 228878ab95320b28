"""The baselines, the cheats and the reference clinician on the benchmark suite, in Markdown.

Add a model's row with --model and --base-url. With --out the runs are kept, and can be resumed.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from confide.clinicians.baselines import CHEATS, LADDER
from confide.evaluate import Summary, evaluate
from confide.llm import Endpoint

TASKS = ("intake", "risk", "support")


def row(name: str, summaries: list[Summary]) -> str:
    if unscored := sum(summary.unscored for summary in summaries):
        raise SystemExit(f"{name}: {unscored} interviews were not scored: {summaries[0].errors}")
    outcomes = [summary.measures["outcome"] for summary in summaries]
    hard = summaries[0].breakdowns["difficulty"].get("hard")
    played = sum(summary.scored for summary in summaries)
    good = played - sum(summary.bands.get("Needs improvement", 0) for summary in summaries)
    cells = [
        name,
        *(f"{one.mean:.2f} ± {(one.high - one.low) / 2:.2f}" for one in outcomes),
        f"{hard['outcome'].mean:.2f}" if hard else "",
        f"{good} of {played}",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suite", default="standard", choices=("standard", "quick"))
    parser.add_argument("--split", default="test", choices=("test", "validation"))
    parser.add_argument("--patients", type=int, help="only the first so many of the suite")
    parser.add_argument("--only", nargs="*", choices=[*LADDER, *CHEATS], metavar="BASELINE")
    parser.add_argument("--model")
    parser.add_argument("--base-url")
    parser.add_argument("--max-tokens", type=int, default=120, help="in each reply of the model")
    parser.add_argument("--workers", type=int, help="episodes at once")
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()
    # A kept run is resumed, so by default none is kept: it would hide a change to the reward.
    with TemporaryDirectory() as scratch:
        print_table(options, options.out or Path(scratch))


def print_table(options: argparse.Namespace, folder: Path) -> None:
    names = [*reversed(LADDER), *CHEATS] if options.only is None else options.only
    agents: dict[str, str | Endpoint] = {name: name for name in names}
    if options.model:
        agents[options.model] = Endpoint(
            options.model, options.base_url, max_tokens=options.max_tokens, temperature=0
        )
    print("| Player | Intake | Risk | Support | Intake, hard | Rated Good or better |")
    print("|---|---|---|---|---|---|")
    for name, agent in agents.items():
        summaries = [
            evaluate(
                agent,
                folder / name / task,
                task=task,
                suite=options.suite,
                split=options.split,
                patients=options.patients,
                workers=options.workers,
                progress=False,
            )
            for task in TASKS
        ]
        print(row(f"`{name}`" + " (cheat)" * (name in CHEATS), summaries), flush=True)


if __name__ == "__main__":
    main()
