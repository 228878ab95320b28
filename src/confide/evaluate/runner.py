"""Fills a run's folder with episodes, taking up where an earlier attempt stopped."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from threading import Thread
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace
from tqdm import tqdm

from confide.cases import Case
from confide.env import PatientEnv
from confide.episode import ENVIRONMENT_VERSION
from confide.errors import InputError, one_of
from confide.evaluate.agents import AgentLike, choose_agent, endpoint_settings, identify
from confide.evaluate.fingerprint import digest, fingerprint
from confide.evaluate.page import compile_page
from confide.evaluate.play import Player, Rescorer
from confide.evaluate.pools import Pool, open_pool
from confide.evaluate.publish import publish
from confide.evaluate.results import MAX_EPISODES, PAGE, Head, Manifest, Run, claim, from_line
from confide.evaluate.suite import Patient, choose_suite
from confide.evaluate.summary import Summary
from confide.files import StrPath
from confide.interview import RewardFunction
from confide.score import Weights
from confide.terminal import note
from confide.terms import TASKS

Job = TypeVar("Job")

MODEL_WORKERS, MAX_WORKERS = 8, 512
# A wrong key or a spent quota fails every episode, and there is no use in trying them all.
FAILURES_IN_A_ROW = 8
# Seconds between updates of the progress bar, in a terminal and in a log.
_REFRESH, _LOG_REFRESH = 0.1, 30


def _check_counts(**counts: tuple[int | None, int]) -> None:
    for name, (value, highest) in counts.items():
        if value is not None and not (isinstance(value, int) and 1 <= value <= highest):
            raise InputError(f"`{name}` must be a whole number from 1 to {highest:,}.")


def _usual_folder(manifest: Manifest) -> Path:
    agent = re.sub(r"[^\w.]+", "-", manifest.label).strip("-.")[-80:]
    return Path("runs") / f"{agent or 'agent'}-{manifest.task}-{manifest.suite}"


def _fill(
    run: Run,
    pool: Pool,
    work: Callable[[tuple[int, Job]], bytes],
    jobs: Callable[[], Iterable[tuple[int, Job]]],
    *,
    progress: bool,
    patience: float = FAILURES_IN_A_ROW,
) -> None:
    """Play each job that has no score yet. Each line is written as its episode ends."""
    offsets, scored = run.stored()
    total, done = len(scored), sum(scored)
    run.rewrite(offset for offset, kept in zip(offsets, scored, strict=True) if kept)
    if done and progress:
        note(f"{done:,} of {total:,} episodes are already scored. --fresh would start again.")
    # This would otherwise be done at the end, with every worker standing idle.
    Thread(target=compile_page, daemon=True).start()
    failed = in_a_row = 0

    def waiting() -> Iterator[tuple[int, Job]]:
        for job in jobs() if done < total else ():
            if in_a_row >= patience:
                note(f"Stopping early, as {in_a_row} episodes in a row have failed.")
                return
            if not scored[job[0]]:
                yield job

    refresh = _REFRESH if sys.stderr.isatty() else _LOG_REFRESH
    bar = tqdm(total=total, initial=done, unit="episode", disable=not progress, mininterval=refresh)
    with bar, run.path.open("ab") as file:
        for line in pool.as_finished(work, waiting()):
            file.write(line)
            file.flush()
            head = from_line(line, Head)
            if head.error is None:
                in_a_row = 0
            else:
                failed += 1
                # One that has failed before says nothing new, and must not block those after it.
                in_a_row += offsets[head.index] < 0
                bar.set_postfix(unscored=failed, refresh=False)
            bar.update()
    run.rewrite(run.stored().offsets)


def _published(run: Run, pool: Pool, *, progress: bool) -> Summary:
    summary = publish(run.folder, pool=pool)
    if progress:
        note(f"Report: {run.folder / PAGE}")
    return summary


def _plain(settings: Mapping[str, Any]) -> dict[str, Any]:
    """A struct that has been pickled saves its defaults too, so workers' lines would differ."""
    return {
        name: msgspec.to_builtins(value) if name in ("behaviour", "weights") else value
        for name, value in settings.items()
    }


def _described(settings: Mapping[str, Any], env: PatientEnv) -> dict[str, Any]:
    """The settings that differ from the defaults, as plain data."""
    plain = {
        name: msgspec.to_builtins(value, enc_hook=str)
        for name, value in settings.items()
        if name in ("max_turns", "behaviour", "weights", "disorders")
    }
    if reward_fn := settings.get("reward_fn"):
        plain["custom_reward"] = fingerprint(reward_fn)
    if settings.get("disorders"):
        content = msgspec.json.encode(env.catalogue.disorders, order="deterministic")
        plain["disorders_digest"] = digest(content)
    plain = {name: value for name, value in plain.items() if value}
    if endpoint := getattr(env.voice, "endpoint", None):
        plain |= {f"voice_{name}": value for name, value in endpoint_settings(endpoint).items()}
    return plain


def evaluate(
    agent: AgentLike,
    out: StrPath | None = None,
    *,
    name: str | None = None,
    task: str | None = None,
    suite: str | Sequence[Case] = "standard",
    patients: int | None = None,
    repeats: int = 1,
    split: str = "test",
    difficulty: str | None = None,
    system_prompt: str | None = None,
    briefed: bool = True,
    environment: Mapping[str, Any] | None = None,
    workers: int | None = None,
    ray: str | None = None,
    fresh: bool = False,
    progress: bool = True,
) -> Summary:
    """Play `agent` against a suite, and write the results and the report into the folder `out`.

    `environment` holds arguments for `PatientEnv`. The same call again resumes the run.
    """
    _check_counts(
        patients=(patients, MAX_EPISODES),
        repeats=(repeats, MAX_EPISODES),
        workers=(workers, MAX_WORKERS),
    )
    chosen = choose_agent(agent)
    if chosen.speak is None and (system_prompt or not briefed):
        raise InputError("A baseline reads no prompt. Leave out the options for one.")
    settings = _plain({"voice": "builtin", **(environment or {})})
    env = PatientEnv(**settings)
    people, voice = choose_suite(suite, patients, split, difficulty, env.catalogue), env.voice.name
    characters = bool(people.cases) and not any(case.clinical for case in people.cases)
    manifest = Manifest(
        started=datetime.now(UTC).isoformat(timespec="seconds"),
        agent=chosen.name,
        name=name,
        system_prompt=system_prompt or None,
        briefed=briefed,
        task=one_of("task", task or ("formulation" if characters else "intake"), TASKS),
        suite=people.name,
        patients=people.size,
        repeats=repeats,
        voice=voice,
        settings=_described(settings, env),
    )

    def jobs() -> Iterator[tuple[int, Patient]]:
        return enumerate(patient for patient in people for _ in range(repeats))

    if chosen.remote and workers is None:
        workers = MODEL_WORKERS
    folder = _usual_folder(manifest) if out is None else Path(out)
    with open_pool(workers, processes=isinstance(agent, str), ray=ray) as pool:
        manifest = replace(manifest, agent_settings=pool.submit(identify, chosen).result())
        with claim(folder, manifest, fresh=fresh) as run:
            if progress:
                meeting = f"{manifest.label} meets {people.size:,} patients"
                note(f"{meeting}, in {folder}. Voice: {voice}.")
            _fill(run, pool, Player(manifest, chosen, settings), jobs, progress=progress)
            return _published(run, pool, progress=progress)


def rescore(
    source: StrPath,
    out: StrPath,
    *,
    weights: Weights | Mapping[str, Any] | None = None,
    reward_fn: RewardFunction | None = None,
    workers: int | None = None,
    fresh: bool = False,
    progress: bool = True,
) -> Summary:
    """Score a saved run's messages again, with new `weights` or `reward_fn`, calling no model."""
    _check_counts(workers=(workers, MAX_WORKERS))
    saved = Run(source)
    if Path(out).resolve() == saved.folder.resolve():
        raise InputError("The new scores need a folder of their own, so that the old are kept.")
    earlier = dict(saved.manifest.settings)
    if earlier.pop("custom_reward", None) and reward_fn is None and weights is None:
        raise InputError(
            f"{saved.folder} was scored with a reward_fn. From Python, pass `reward_fn` to "
            "rescore(); or give weights (--settings) to use the built-in reward in its place."
        )
    settings: dict[str, Any] = {"voice": "builtin", "disorders": earlier.get("disorders")}
    if weights is not None or reward_fn is not None:
        old_weights = earlier.pop("weights", {})
        settings |= {"weights": old_weights if weights is None else weights, "reward_fn": reward_fn}
    env = PatientEnv(**settings)  # Bad settings are refused before anything is written.
    manifest = replace(
        saved.manifest,
        environment_version=ENVIRONMENT_VERSION,
        settings=earlier | _described(settings, env),
        rescored_from=f"{saved.folder.resolve().name}, started {saved.manifest.started}",
    )
    offsets = saved.stored().offsets

    def jobs() -> Iterator[tuple[int, bytes]]:
        indexes = (index for index, offset in enumerate(offsets) if offset >= 0)
        return zip(indexes, saved.lines(offsets), strict=True)

    # A function may not survive being sent to another process.
    with (
        open_pool(workers, processes=reward_fn is None) as pool,
        claim(Path(out), manifest, fresh=fresh) as run,
    ):
        work = Rescorer(manifest, _plain(settings))
        _fill(run, pool, work, jobs, progress=progress, patience=float("inf"))
        return _published(run, pool, progress=progress)
