"""`confide eval` on two cores against one, and at ten times the size. Linux only.

Each figure is for the whole command: start-up, the episodes and the report.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

CHATBOTS = Path(__file__).parent / "speed" / "chatbots.py"
AGENTS = {
    "short questions": ["--agent", f"{CHATBOTS}:short"],
    "250-word turns": ["--agent", f"{CHATBOTS}:long"],
    "reference": ["--baseline", "reference"],
}
STANDARD_SUITE = 228


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    # Of the largest process.
    peak_mib: float
    turns: int


def measure(agent: str, episodes: int, cores: int) -> Cost:
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    with tempfile.TemporaryDirectory() as folder:
        flags = [*AGENTS[agent], "--patients", str(episodes), "--out", folder]
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", "confide", "eval", *flags],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            preexec_fn=lambda: os.sched_setaffinity(0, allowed),
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            sys.exit(f"This failed: confide eval {' '.join(flags)}")
        turns = json.loads(Path(folder, "summary.json").read_bytes())["turns"]
    cost = Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, turns)
    print(
        f"{agent}, {episodes:,} episodes on {cores} core(s): {seconds:.1f} s, "
        f"{cost.cpu_seconds:.1f} s of CPU, {1000 * seconds / turns:.2f} ms a turn, "
        f"{cost.peak_mib:.0f} MiB",
        flush=True,
    )
    return cost


def on_two_cores(agent: str, episodes: int, rounds: int) -> Cost:
    """Rounds alternate, and the one with the median ratio counts."""
    pairs = [[measure(agent, episodes, cores) for cores in (1, 2)] for _ in range(rounds)]
    ratios = [one.seconds / two.seconds for one, two in pairs]
    median = statistics.median_low(ratios)
    print(f"Two cores against one: {median:.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
    return pairs[ratios.index(median)][1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=1_000, help="of the reference clinician")
    parser.add_argument("--rounds", type=int, default=5, help="at the usual size")
    options = parser.parse_args()
    on_two_cores("250-word turns", STANDARD_SUITE, options.rounds)
    on_two_cores("short questions", STANDARD_SUITE, options.rounds)
    on_two_cores("short questions", 10 * STANDARD_SUITE, 1)
    usual = on_two_cores("reference", options.episodes, options.rounds)
    large = on_two_cores("reference", 10 * options.episodes, 1)
    cpu = (large.cpu_seconds / large.turns) / (usual.cpu_seconds / usual.turns)
    print(
        f"Ten times the episodes: {cpu:.2f} times the CPU a turn, "
        f"{large.peak_mib / usual.peak_mib:.2f} times the peak memory"
    )


if __name__ == "__main__":
    main()
