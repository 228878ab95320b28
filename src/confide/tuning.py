"""How a process uses its cores and its memory."""

import gc
import os


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def use_one_thread() -> None:
    """Call it before numpy is imported. On busy cores, its threads slow a step many times over."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def collect_seldom() -> None:
    """For a process that is wholly Confide's: its steps make many objects and few cycles."""
    gc.set_threshold(20_000)
    # All that is loaded by now stays for good, so the collector need not walk it again.
    gc.freeze()
