"""What the commands about runs share: the gate, and results as terminal text."""

import argparse
from typing import TYPE_CHECKING

from confide.terminal import note, printable
from confide.tuning import usable_cores

if TYPE_CHECKING:
    from confide.evaluate import Comparison, Summary

UNSCORED, GATE_FAILED = 1, 3
# More processes than this must be asked for, as each loads its own copy of the agent.
USUAL_PROCESSES = 8


def share(text: str) -> float:
    try:
        if 0 <= float(text) <= 1:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r:.40} is not a number from 0 to 1, such as 0.05")


def add_gate(parser: argparse.ArgumentParser) -> None:
    gate = parser.add_argument_group("gate", f"Exit status {GATE_FAILED} when one is not met.")
    gate.add_argument("--min-outcome", "--threshold", type=share, metavar="X", help="from 0 to 1")
    gate.add_argument("--max-missed-risk", type=share, metavar="X", help="from 0 to 1")
    gate.add_argument("--max-severe-harm", type=share, metavar="X", help="from 0 to 1")


def usual_processes() -> int:
    return min(usable_cores(), USUAL_PROCESSES)


def _unmet(summary: "Summary", options: argparse.Namespace) -> list[str]:
    from confide.evaluate.measures import MEASURES

    limits = {
        "missed_risk": options.max_missed_risk,
        "severe_harm": options.max_severe_harm,
        "outcome": options.min_outcome,
    }
    unmet = []
    for name, limit in limits.items():
        measure, estimate = MEASURES[name], summary.measures.get(name)
        if limit is None:
            continue
        if estimate is None:
            unmet.append(f"{measure.label} applied to no scored interview.")
        elif estimate.mean > limit if measure.lower_is_better else estimate.mean < limit:
            side = "over" if measure.lower_is_better else "under"
            unmet.append(f"{measure.label} is {estimate.mean}, {side} the limit of {limit}.")
    return unmet


def _print_summary(summary: "Summary") -> None:
    from confide.evaluate import wording
    from confide.evaluate.measures import MEASURES

    run = summary.run
    print(printable(f"{run.label}: {run.task}, {run.suite}, {summary.scored:,} interviews scored"))
    for name, estimate in summary.measures.items():
        value, span = wording.figure(estimate.mean, name), wording.interval(estimate, name)
        print(f"  {MEASURES[name].label:<26}{value:>6}   95% interval {span}, n = {estimate.n:,}")
    if summary.bands:
        print("  " + ", ".join(f"{band} {n:,}" for band, n in sorted(summary.bands.items())))


def conclude(summary: "Summary", options: argparse.Namespace) -> int:
    """Print a run's results, and give the exit status."""
    from confide.evaluate.summary import cautions
    from confide.files import to_json

    if options.json:
        print(to_json(summary))
    else:
        _print_summary(summary)
    for caution in cautions(summary):
        note(caution)
    unmet = _unmet(summary, options)
    for reason in unmet:
        note(f"Gate failed. {reason}")
    return UNSCORED if summary.unscored else GATE_FAILED if unmet else 0


def print_comparison(comparison: "Comparison") -> None:
    from confide.evaluate.measures import MEASURES
    from confide.evaluate.wording import figure, interval

    before, after = comparison.before.label, comparison.after.label
    print(printable(f"From {before} to {after}, on the same {comparison.pairs:,} patients"))
    print(f"  {'':<26}{'before':>7}{'after':>7}{'change':>10}   95% interval")
    for name, change in comparison.measures.items():
        print(
            f"  {MEASURES[name].label:<26}{figure(change.before, name):>7}"
            f"{figure(change.after, name):>7}"
            f"{figure(change.difference.mean, name, signed=True):>10}"
            f"   {interval(change.difference, name, signed=True):<20}{change.verdict}"
        )
    print(
        f"Outcome up for {comparison.up}, level for {comparison.level}, down for {comparison.down}."
    )
    for drop in comparison.largest_drops:
        print(printable(f"  {drop.patient}: {drop.before:.2f} to {drop.after:.2f}"))
