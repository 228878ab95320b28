"""Settings for a process that is wholly Confide's. The library leaves them to its host."""

import gc
import os


def use_one_thread() -> None:
    """Call it before numpy is imported. On busy cores, its threads slow a step many times over."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def collect_seldom() -> None:
    """Loading and steps make many objects and few cycles, so collecting often only slows them."""
    gc.set_threshold(20_000)
    # All that is loaded by now stays for good, so the collector need not walk it again.
    gc.freeze()
