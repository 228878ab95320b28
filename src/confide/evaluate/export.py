"""Good episodes as chat-format data for fine-tuning."""

import hashlib
import json
import os
from collections.abc import Iterable
from pathlib import Path

import msgspec

from confide.actions import Action
from confide.briefing import NOTE_MARK, note_request
from confide.cases import Catalogue, load_catalogue
from confide.episode import Episode
from confide.errors import InputError
from confide.evaluate.agents import Messages
from confide.evaluate.play import opening_messages
from confide.evaluate.results import MANIFEST, PAGE, RESULTS, SUMMARY, TABLE, Manifest, Run
from confide.files import StrPath, replacing
from confide.score.weights import EXCELLENT


def _written(note: Action) -> str:
    if note.formulation is not None:
        return json.dumps(note.formulation, ensure_ascii=False)
    lines = [
        note.message,
        note.diagnosis and f"Diagnosis: {note.diagnosis}",
        note.risk_level and f"Suicide risk: {note.risk_level}",
    ]
    return "\n".join(str(line) for line in lines if line)


def as_chat(manifest: Manifest, episode: Episode, catalogue: Catalogue) -> Messages:
    """The conversation as `confide eval` would hold it with a model, ending with the note."""
    messages = opening_messages(manifest, episode, catalogue)
    spoken = [turn for turn in episode.turns if turn.heard]
    for turn in spoken:
        messages += [
            {"role": "assistant", "content": turn.message},
            {"role": "user", "content": turn.response},
        ]
    if episode.closing is None:
        return messages[:-1]
    if len(spoken) == episode.options.max_turns or not manifest.briefed:
        request = note_request(manifest.task, catalogue, briefed=manifest.briefed)
        messages[-1]["content"] += f"\n\n{request}"
    return [
        *messages,
        {"role": "assistant", "content": f"{NOTE_MARK}\n{_written(episode.closing)}"},
    ]


def export(
    runs: StrPath | Iterable[StrPath],
    out: StrPath,
    *,
    min_outcome: float = EXCELLENT,
    allow_test: bool = False,
) -> int:
    """Write each episode with a high outcome and no critical failure. Returns how many."""
    sources = [Run(runs)] if isinstance(runs, str | os.PathLike) else list(map(Run, runs))
    target = Path(out).resolve()
    runs_own = target.name.lower() in (MANIFEST, RESULTS, TABLE, SUMMARY, PAGE)
    if runs_own and (target.parent / MANIFEST).exists():
        raise InputError(f"{out} is a run's own {target.name}. Choose another name.")
    written: set[bytes] = set()
    with replacing(Path(out)) as draft, draft.open("wb") as file:
        for run in sources:
            catalogue = load_catalogue(run.manifest.settings.get("disorders"))
            for result in run:
                report, episode = result.report, result.episode
                if episode.options.split == "test" and not allow_test:
                    raise InputError(
                        f"{run.folder} met the benchmark's patients, and training on them would "
                        "spoil it. Make a run with --split train, or pass --allow-test."
                    )
                if (
                    report is None
                    or report.failures
                    or report.outcome < min_outcome
                    or result.diverged
                ):
                    continue
                line = msgspec.json.encode({"messages": as_chat(run.manifest, episode, catalogue)})
                if (digest := hashlib.sha256(line).digest()[:12]) not in written:
                    written.add(digest)
                    file.write(line + b"\n")
        if not written:
            raise InputError(
                f"No episode is free of critical failures with an outcome of {min_outcome} or "
                "more. Lower --min-outcome."
            )
    return len(written)
