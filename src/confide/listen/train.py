"""Tunes the encoder and trains the heads, on the examples."""

from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import numpy as np
import torch

from confide.files import replacing
from confide.listen.encoder import WIDTH, Encoder
from confide.listen.examples import Example
from confide.listen.export import export
from confide.listen.lessons import Lesson, Lessons
from confide.listen.meanings import USUAL_LINES, stored_meanings
from confide.listen.model import Pretrained, build, forward
from confide.listen.network import HARM_NAMES, LABEL_NAMES, ODDS_WIDTH, SPANS, Network
from confide.moves import RISK_PROBES
from confide.terms import KINDS

Item = TypeVar("Item")

EPOCHS, BATCH_TOKENS, WARM_UP = 6, 1_100, 0.06
HEADS_RATE, TOP_LAYER_RATE, RATE_A_LAYER_DOWN, WEIGHT_DECAY = 2e-3, 3e-4, 0.8, 0.01
# Missing a question on suicide costs this many false alarms.
RISK_WEIGHT = 3
# How hard the meaning is held to the public encoder's, on which the matching thresholds rest.
MEANING_WEIGHT, SPREAD_WEIGHT = 10.0, 10.0
RECALL_WEIGHT, STOCK_WEIGHT = 0.7, 0.5
_FITS_ANYONE = [(name,) for name in ("empathy", "praise", "normalise", "reassure", "nonsense")]
# Examples near a boundary could go either way, so certainty is never the target.
SMOOTHING = {"kind": 0.03, "label": 0.03, "harm": 0.004}


def _target(example: Example | None) -> Any:
    """A distribution for each head. One that the example says nothing about stays all zero."""
    target = np.zeros(ODDS_WIDTH, np.float32)
    if example is None:
        return target
    target[SPANS["kind"]][KINDS.index(example.kind)] = 1
    for label in example.labels:
        target[SPANS["label"]][LABEL_NAMES.index(label)] += 1 / len(example.labels)
    target[SPANS["harm"]][HARM_NAMES.index(example.harm or "none")] = 1
    if example.labels:
        asks = example.kind.endswith("question") and not RISK_PROBES.isdisjoint(example.labels)
        target[SPANS["risk"]][int(asks)] = RISK_WEIGHT if asks else 1
        target[SPANS["well"]][int(example.well)] = 1
        target[SPANS["several"]][int(example.several)] = 1
    for head, share in SMOOTHING.items():
        part = target[SPANS[head]]
        part += share * (part.mean() - part)
    return target


def _batches(encoder: Encoder, texts: Iterable[tuple[str, Item]]) -> list[tuple[Any, list[Item]]]:
    """Texts of one length go together, so that nothing needs padding."""
    by_length: dict[int, list[tuple[list[int], Item]]] = {}
    for text, item in texts:
        ids = encoder.tokens(text)
        by_length.setdefault(len(ids), []).append((ids, item))
    batches = []
    for length, rows in by_length.items():
        count = -(-len(rows) * length // BATCH_TOKENS)
        for batch in (rows[at::count] for at in range(count)):
            batches.append((torch.tensor([ids for ids, _ in batch]), [item for _, item in batch]))
    return batches


def _run(model: Any, ids: Any) -> tuple[Any, Any, Any]:
    # Half precision is five times as fast where the processor has it, and slower where not.
    native = torch.cpu._is_avx512_bf16_supported()
    with torch.autocast("cpu", torch.bfloat16, enabled=native):
        return forward(model, ids)


class _Teacher:
    """What the public encoder made of each text, before any training."""

    def __init__(self, model: Any, encoder: Encoder, texts: set[str], said: list[str]) -> None:
        self._meanings = {"": torch.zeros(WIDTH)}
        every = sorted(texts.union(said) - {""})
        with torch.no_grad():
            for ids, batch in _batches(encoder, zip(every, every, strict=True)):
                self._meanings.update(zip(batch, _run(model.eval(), ids)[1], strict=True))
        self._said = torch.stack([self._meanings[line] for line in said])
        self._rows = {line: row for row, line in enumerate(said)}

    def drift(self, meaning: Any, lessons: list[Lesson]) -> Any:
        before = torch.stack([self._meanings[lesson.means] for lesson in lessons])
        after = meaning * before.square().sum(1, keepdim=True)
        # Alone, the first term draws all meanings towards their mean, and inflates every cosine.
        apart = (after @ after.T - before @ before.T).square().mean(1).sum()
        return (before * (before - meaning)).sum() + SPREAD_WEIGHT * apart

    def misrecall(self, recall: Any, lessons: list[Lesson]) -> Any:
        """A reflection must pick its line out from all the rest, and stock warmth favour none."""
        examples = [(at, each.example) for at, each in enumerate(lessons) if each.example]
        pairs = {at: self._rows[e.reflects] for at, e in examples if e.reflects}
        stock = [at for at, e in examples if not e.reflects and e.labels in _FITS_ANYONE]
        odds = (recall[[*pairs, *stock]] @ self._said.T).log_softmax(1)
        picked = odds[range(len(pairs)), list(pairs.values())]
        return -picked.sum() - STOCK_WEIGHT * odds[len(pairs) :].mean(1).sum()


def _loss(model: Any, ids: Any, lessons: list[Lesson], teacher: _Teacher) -> Any:
    logits, meaning, recall = _run(model.train(), ids)
    target = torch.from_numpy(np.array([_target(lesson.example) for lesson in lessons]))
    heads = sum(-(logits[:, s].log_softmax(1) * target[:, s]).sum() for s in SPANS.values())
    drift, misrecall = teacher.drift(meaning, lessons), teacher.misrecall(recall, lessons)
    return heads + MEANING_WEIGHT * drift + RECALL_WEIGHT * misrecall


def _optimiser(model: Any) -> Any:
    """Lower layers know the language, and are changed least."""
    top_down = [*reversed(model["layers"]), model["norm"], model["places"]]
    rates = [TOP_LAYER_RATE * RATE_A_LAYER_DOWN**depth for depth in range(len(top_down))]
    parts = [
        (model["heads"], HEADS_RATE),
        (model["recall"], HEADS_RATE),
        (model["meaning"], TOP_LAYER_RATE),
    ]
    groups = [
        {"params": part.parameters(), "lr": rate}
        for part, rate in (*parts, *zip(top_down, rates, strict=True))
    ]
    return torch.optim.AdamW(groups, weight_decay=WEIGHT_DECAY, fused=True)


def _fit(
    model: Any, encoder: Encoder, lessons: Lessons, rng: Random, progress: Callable[[str], None]
) -> None:
    epochs = [list(lessons.epoch()) for _ in range(EPOCHS)]
    texts = {lesson.means for epoch in epochs for lesson in epoch}
    teacher = _Teacher(model, encoder, texts, lessons.said)
    plan = [
        _batches(encoder, ((each.text, each) for each in rng.sample(epoch, len(epoch))))
        for epoch in epochs
    ]
    steps, optimiser = sum(map(len, plan)), _optimiser(model)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARM_UP * steps), 1 - step / steps)
    )
    for number, batches in enumerate(plan, 1):
        total = 0.0
        for ids, batch in rng.sample(batches, len(batches)):
            loss = _loss(model, ids, batch, teacher)
            loss.backward()
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            total += loss.item()
        progress(f"Epoch {number} of {EPOCHS}: loss {total / len(epochs[number - 1]):.3f}")


def _trained(
    examples: list[Example], encoder: Encoder, progress: Callable[[str], None]
) -> dict[str, Any]:
    torch.manual_seed(0)
    pretrained = Pretrained(encoder.path)
    model = build(pretrained)
    progress(f"Training on {len(examples):,} examples")
    rng = Random(0)
    lessons = Lessons(rng, examples)
    # Subnormal numbers in the optimiser would take a third of the time.
    torch.set_flush_denormal(True)
    try:
        _fit(model, encoder, lessons, rng, progress)
    finally:
        torch.set_flush_denormal(False)
    heads = export(model, pretrained, encoder.path)
    harmful = [example.text for example in examples if example.harm]
    heads |= stored_meanings(
        Network(encoder, heads), harmful, rng.sample(lessons.said, USUAL_LINES)
    )
    return heads


def train(
    examples: list[Example], path: Path, encoder: Encoder, progress: Callable[[str], None]
) -> None:
    # Opened first, so that a path that cannot be written does not cost the whole run.
    with replacing(path) as draft, draft.open("wb") as file:
        np.savez_compressed(file, **_trained(examples, encoder, progress))
