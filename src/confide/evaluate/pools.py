"""Where work runs: here, in threads, in processes, or on a Ray cluster."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from glob import glob
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from confide.errors import SetupError, missing_extra
from confide.listen import default_listener
from confide.listen.network import OUTPUT_WIDTH
from confide.listen.shared import SharedOutputs
from confide.tuning import collect_seldom

Item = TypeVar("Item")
Made = TypeVar("Made")
Work = Callable[[Any], Any]

# Each process has a core, so a library's own threads would only fight over it.
_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "RAYON_NUM_THREADS")
# Jobs handed out for each process, so that none stands idle while a result is written.
_QUEUED = 4
_RAY_RETRIES = 5
_RESUME = "What had finished is saved, and the same command carries on from there."


def _settle(future: "Future[Any]", work: Work, item: object) -> None:
    try:
        future.set_result(work(item))
    except Exception as error:
        future.set_exception(error)


def _here(work: Work, item: object) -> "Future[Any]":
    future: Future[Any] = Future()
    future.set_result(work(item))
    return future


def _in_thread(work: Work, item: object) -> "Future[Any]":
    # ThreadPoolExecutor would make Ctrl-C wait for every interview in progress.
    future: Future[Any] = Future()
    Thread(target=_settle, args=(future, work, item), daemon=True).start()
    return future


@dataclass(frozen=True)
class Pool:
    """Never takes more than `width` items ahead, which keeps memory flat."""

    submit: Callable[[Work, Any], "Future[Any]"] = _here
    width: int = 1

    def as_finished(self, work: Callable[[Item], Made], items: Iterable[Item]) -> Iterator[Made]:
        finished: SimpleQueue[Future[Made]] = SimpleQueue()
        running = 0
        for item in items:
            self.submit(work, item).add_done_callback(finished.put)
            running += 1
            while running == self.width or not finished.empty():
                running -= 1
                yield finished.get().result()
        for _ in range(running):
            yield finished.get().result()

    def in_order(self, work: Callable[[Item], Made], items: Iterable[Item]) -> Iterator[Made]:
        running: deque[Future[Made]] = deque()
        for item in items:
            running.append(self.submit(work, item))
            if len(running) == self.width:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _start_worker(outputs: SharedOutputs) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    Thread(target=_exit_with_parent, daemon=True).start()
    default_listener().share(outputs)
    collect_seldom()


def _start_method() -> str:
    """Forking spares each worker the start-up, and is safe only where no other thread runs."""
    alone = sys.platform == "linux" and len(glob("/proc/self/task/*")) == 1
    return "fork" if alone else "spawn"


@contextmanager
def _processes(workers: int) -> Iterator[Pool]:
    added = [name for name in _ONE_THREAD if name not in os.environ]
    os.environ.update(dict.fromkeys(added, "1"))
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context(_start_method())
    outputs = SharedOutputs(context, OUTPUT_WIDTH)
    executor = ProcessPoolExecutor(workers, context, _start_worker, (outputs,))
    try:
        # Workers start now, so that they inherit no file or lock that is opened later.
        executor.submit(int)
        yield Pool(executor.submit, workers * _QUEUED)
    except BrokenExecutor:
        raise SetupError(
            "A worker process died: it crashed, ran out of memory, or was started by a script "
            f'without `if __name__ == "__main__":`. {_RESUME}'
        ) from None
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        raise
    finally:
        executor.shutdown(cancel_futures=True)
        for name in added:
            del os.environ[name]


def _call(work: Work, item: object) -> Any:
    return work(item)


@contextmanager
def _cluster(address: str, workers: int | None) -> Iterator[Pool]:
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    try:
        import ray
    except ImportError:
        raise missing_extra("ray", "--ray") from None
    joined = not ray.is_initialized()
    try:
        if joined:
            ray.init(address, logging_level="ERROR", log_to_driver=False)
    except (ConnectionError, RuntimeError, ValueError) as error:
        raise SetupError(f"Cannot join a Ray cluster at {address}: {error}") from None
    remote = ray.remote(num_cpus=1, max_retries=_RAY_RETRIES)(_call)
    width = workers or _QUEUED * max(1, int(ray.cluster_resources().get("CPU", 1)))
    try:
        yield Pool(lambda work, item: remote.remote(work, item).future(), width)
    except ray.exceptions.RayError as error:
        cause = getattr(error, "cause", error)
        raise SetupError(
            f"The Ray cluster failed: {cause}\nEvery node needs this release of Confide, and any "
            f"file that the command names. {_RESUME}"
        ) from None
    finally:
        if joined:
            ray.shutdown()


def open_pool(
    workers: int | None, *, processes: bool, ray: str | None = None
) -> AbstractContextManager[Pool]:
    if ray is not None:
        return _cluster(ray, workers)
    if workers is None or workers == 1:
        return nullcontext(Pool())
    return _processes(workers) if processes else nullcontext(Pool(_in_thread, workers))
