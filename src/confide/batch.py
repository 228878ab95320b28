"""One step in each of many episodes."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from confide.actions import Action, ActionLike, parse_action
from confide.env import PatientEnv
from confide.errors import EpisodeError, InputError
from confide.observation import Observation
from confide.tuning import usable_cores

# An LLM voice mostly waits, so it can use far more threads than there are cores.
LLM_WORKERS = 32
# The encoder runs outside the interpreter's lock but the rest of a step does not, so more threads
# than this only queue for it.
ENCODER_WORKERS = 4


def step_batch(
    envs: Sequence[PatientEnv], actions: Sequence[ActionLike], *, workers: int | None = None
) -> list[Observation]:
    """The same as `env.step(action)` for each pair, but `workers` at a time, and all or nothing.

    If any step fails, every episode is left as it was and the error names the step's position.
    """
    if workers is not None and workers < 1:
        raise InputError(f"`workers` must be 1 or more, not {workers}.")
    steps = _checked(envs, actions)
    before = [(env.observation, env.episode) for env in envs]
    try:
        _play(steps, min(len(steps), workers or _usual_workers(envs)))
    except BaseException:
        for env, (seen, episode) in zip(envs, before, strict=True):
            if env.observation is not seen:
                env.resume(episode)
        raise
    return [env.observation for env in envs]


def _checked(
    envs: Sequence[PatientEnv], actions: Sequence[ActionLike]
) -> list[tuple[int, PatientEnv, Action]]:
    """Find what can be found before any LLM call is paid for."""
    if isinstance(actions, str) or len(envs) != len(actions):
        raise InputError(f"Give a list of {len(envs)} actions, one for each environment.")
    if len(set(map(id, envs))) < len(envs):
        raise InputError("An environment is in the batch twice. Each plays one episode at a time.")
    steps = []
    for at, (env, action) in enumerate(zip(envs, actions, strict=True)):
        try:
            if env.observation.done:
                raise EpisodeError("The episode is over. Reset it, or leave it out of the batch.")
            steps.append((at, env, parse_action(action)))
        except (InputError, EpisodeError) as error:
            raise type(error)(f"Position {at} of the batch: {error}") from None
    return steps


def _usual_workers(envs: Sequence[PatientEnv]) -> int:
    if any(env.voice.name != "builtin" for env in envs):
        return LLM_WORKERS
    return min(ENCODER_WORKERS, usable_cores())


def _play(steps: list[tuple[int, PatientEnv, Action]], workers: int) -> None:
    # Messages are never encoded together: int8 scales depend on the whole batch, so what one was
    # heard as would depend on its neighbours.
    stop = Event()

    def work(waiting: Iterator[tuple[int, PatientEnv, Action]]) -> None:
        for at, env, action in waiting:
            if stop.is_set():
                return
            try:
                env.step(action)
            except Exception as error:
                stop.set()
                error.add_note(f"At position {at} of the batch. No episode was changed.")
                raise

    if workers <= 1:
        work(iter(steps))
        return
    with ThreadPoolExecutor(workers, thread_name_prefix="confide-batch") as pool:
        try:
            list(pool.map(work, [iter(steps)] * workers))
        finally:
            stop.set()
