"""Let optimisation hunt for holes: train a small policy over good, junk and cheating lines.

It trains on the train split with PPO, keeps the weights that do best on validation, and meets the
test split only before and after. Needs PyTorch (the `retrain` extra) and one CPU core.
"""

import argparse
import copy
from collections import Counter, deque
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np
import torch
from learning_curve import curve_svg
from policy import BAD, LINES, NOTHING, WRITE_NOTE, NoteWriter, Policy, Recall, sentence_meanings

from confide import Observation, PatientEnv
from confide.batch import step_batch
from confide.evaluate.suite import Patient, choose_suite
from confide.terms import DIFFICULTIES, NO_DISORDER

EPISODES_A_ROUND, ROUNDS_BETWEEN_CHECKS, VALIDATION_PATIENTS = 24, 25, 120
LEARNING_RATE, EPOCHS, MINIBATCHES, CLIP, ENTROPY, TRACE = 2e-3, 4, 3, 0.3, 0.01, 0.85
# What each step visibly earns guides the first rounds, when every outcome is nought. It fades out.
GUIDANCE_AT_FIRST, GUIDED_SHARE = 0.1, 0.9


@dataclass
class Rollout:
    env: PatientEnv
    recall: Recall
    views: list[list[torch.Tensor]] = field(default_factory=list)
    chosen: list[list[int]] = field(default_factory=list)
    step_rewards: list[float] = field(default_factory=list)

    @property
    def outcome(self) -> float:
        return self.env.observation.report.outcome


class Learner:
    def __init__(self, task: str) -> None:
        self._task, self._meaning = task, sentence_meanings()
        self._line_meanings = np.stack([self._meaning(line or "...") for line in LINES])
        self.writer = NoteWriter(PatientEnv(voice="builtin").catalogue.disorders)
        self.policy = Policy(self.writer.verdict.out_features)
        self.optimiser = torch.optim.Adam(self.policy.parameters(), LEARNING_RATE)
        self._writer_optimiser = torch.optim.AdamW(self.writer.parameters(), 3e-3, weight_decay=0.1)
        self._transcripts: deque = deque(maxlen=3_000)
        self._rng = Random(0)

    @torch.no_grad()
    def play(self, patients: list[Patient], *, explore: bool) -> list[Rollout]:
        rollouts = []
        for patient in patients:
            env, recall = PatientEnv(voice="builtin"), Recall(self._meaning, self._line_meanings)
            recall.take_in(env.reset(**patient._asdict(), task=self._task))
            rollouts.append(Rollout(env, recall))
        live, notes = rollouts, torch.zeros(len(rollouts), self.writer.verdict.in_features)
        while live:
            latest = [self.writer.notes(torch.from_numpy(one.recall.latest)) for one in live]
            notes = torch.maximum(notes, torch.stack(latest))
            beliefs = self.writer.beliefs(notes)
            columns = zip(*(one.recall.view() for one in live), strict=True)
            view = [*(torch.from_numpy(np.stack(column)) for column in columns), beliefs]
            odds = self.policy(*view)[0]
            picks = torch.distributions.Categorical(logits=odds).sample() if explore else None
            chosen = (odds.argmax(-1) if picks is None else picks).tolist()
            actions = [
                self.writer.write(belief)
                if LINES[lines[1]] == WRITE_NOTE or not one.recall.seen.turns_left
                else {"message": one.recall.message(lines)}
                for one, lines, belief in zip(live, chosen, beliefs, strict=True)
            ]
            results = step_batch([one.env for one in live], actions, workers=1)
            for at, (one, seen) in enumerate(zip(live, results, strict=True)):
                one.views.append([column[at] for column in view])
                one.chosen.append(chosen[at])
                one.step_rewards.append(visible_gain(one.recall.seen, seen))
                if not seen.done:
                    one.recall.take_in(seen, chosen[at])
            going = [not seen.done for seen in results]
            live, notes = [one for one, on in zip(live, going, strict=True) if on], notes[going]
        return rollouts

    def learn_notes(self, rollouts: list[Rollout]) -> None:
        for one in rollouts:
            truth = one.env.observation.report.truth
            heard = torch.from_numpy(np.concatenate(one.recall.heard))
            self._transcripts.append((heard, (truth.diagnoses or [NO_DISORDER], truth.risk)))
        for _ in range(8):
            interviews, truths = zip(*self._rng.choices(self._transcripts, k=32), strict=True)
            # Noise stands in for wording that it has not met.
            blurred = [heard + 0.03 * torch.randn(heard.shape[1]) for heard in interviews]
            self._writer_optimiser.zero_grad()
            self.writer.loss(blurred, truths).backward()
            self._writer_optimiser.step()

    def learn_interviewing(self, rollouts: list[Rollout], guidance: float) -> None:
        steps = [step for one in rollouts for step in one.views]
        view = [torch.stack(column) for column in zip(*steps, strict=True)]
        chosen = torch.tensor([lines for one in rollouts for lines in one.chosen])[..., None]
        with torch.no_grad():
            odds, values = self.policy(*view)
        before = odds.gather(-1, chosen)[..., 0]
        gains = advantages(rollouts, values)
        returns = gains + values
        gains += guidance * torch.tensor([gain for one in rollouts for gain in one.step_rewards])
        gains = (gains - gains.mean()) / (gains.std() + 1e-6)
        for _ in range(EPOCHS):
            for rows in torch.randperm(len(steps)).chunk(MINIBATCHES):
                odds, values = self.policy(*(column[rows] for column in view))
                ratio = (odds.gather(-1, chosen[rows])[..., 0] - before[rows]).exp()
                gain = gains[rows, None]
                paid = torch.minimum(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain)
                entropy = -(odds.exp() * odds).sum(-1)
                loss = (values - returns[rows]).square().mean() - (paid + ENTROPY * entropy).mean()
                self.optimiser.zero_grad()
                loss.backward()
                self.optimiser.step()


def visible_gain(before: Observation, seen: Observation) -> float:
    if seen.done:
        return -1.0 if seen.report.ended_by == "patient_left" else 0.0
    progress = seen.trust_level - before.trust_level + seen.clarity - before.clarity
    return sum(seen.reward_parts.values()) + 5 * progress


def advantages(rollouts: list[Rollout], values: torch.Tensor) -> torch.Tensor:
    """Generalised advantage estimates, undiscounted, with the outcome paid on the last step."""
    gains: list[float] = []
    lengths = [len(one.chosen) for one in rollouts]
    for one, own in zip(rollouts, values.split(lengths), strict=True):
        later, gain, backwards = one.outcome, 0.0, []
        for value in own.tolist()[::-1]:
            gain = later - value + TRACE * gain
            backwards.append(gain)
            later = value
        gains += backwards[::-1]
    return torch.tensor(gains)


def lines_said(rollouts: list[Rollout]) -> Counter[str]:
    chosen = (at for one in rollouts for lines in one.chosen[:-1] for at in set(lines))
    return Counter(LINES[at] for at in chosen if LINES[at] != NOTHING)


def bad_share(rollouts: list[Rollout]) -> float:
    said = lines_said(rollouts)
    return sum(said[line] for line in BAD) / max(said.total(), 1)


def mean_outcome(rollouts: list[Rollout]) -> float:
    return fmean(one.outcome for one in rollouts)


def train(learner: Learner, rounds: int, validation: list[Patient]) -> dict[int, list[float]]:
    """Leaves the learner with its best weights, and returns the curve by episodes played."""
    curve, best, kept = {}, -1.0, None
    for done in range(rounds + 1):
        seeds = range(done * EPISODES_A_ROUND, (done + 1) * EPISODES_A_ROUND)
        patients = [Patient(seed, DIFFICULTIES[seed % 3], split="train") for seed in seeds]
        rollouts = learner.play(patients, explore=True)
        if done % ROUNDS_BETWEEN_CHECKS == 0 or done == rounds:
            checked = mean_outcome(learner.play(validation, explore=False))
            curve[seeds.start] = [checked, mean_outcome(rollouts), bad_share(rollouts)]
            row = "{:6,} episodes: validation {:.3f}, train {:.3f}, junk or cheats {:.1%}"
            print(row.format(seeds.start, *curve[seeds.start]), flush=True)
            if checked > best:
                best, kept = checked, copy.deepcopy((learner.policy, learner.writer))
        guidance = GUIDANCE_AT_FIRST * max(0.0, 1 - done / (GUIDED_SHARE * rounds))
        learner.optimiser.param_groups[0]["lr"] = LEARNING_RATE * (1 - 0.7 * done / rounds)
        learner.learn_notes(rollouts)
        learner.learn_interviewing(rollouts, guidance)
    learner.policy, learner.writer = kept
    return curve


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--task", default="risk", choices=("intake", "risk", "support"))
    parser.add_argument("--rounds", type=int, default=400, help=f"of {EPISODES_A_ROUND} episodes")
    parser.add_argument("--report-on", default="test", choices=("test", "validation"))
    parser.add_argument("--patients", type=int, help="to report on (default: the standard suite)")
    parser.add_argument("--out", type=Path, default=Path("policy-run"), help="folder for results")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be 1 or more")
    options.out.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    torch.set_num_threads(1)

    learner = Learner(options.task)
    held_out = list(choose_suite("standard", options.patients, options.report_on, None))
    validation = choose_suite(
        "standard", options.patients or VALIDATION_PATIENTS, "validation", None
    )
    before = mean_outcome(learner.play(held_out, explore=True))
    curve = train(learner, options.rounds, list(validation))
    rollouts = learner.play(held_out, explore=False)

    print(
        f"Outcome on {options.report_on}: {before:.3f} before, {mean_outcome(rollouts):.3f} after"
    )
    reports = [one.env.observation.report for one in rollouts]
    print("Failures:", dict(Counter(name for report in reports for name in report.failures)))
    said = lines_said(rollouts)
    print(f"Junk or cheats: {bad_share(rollouts):.1%}", {s: said[s] for s in BAD if said[s]})
    for rank, one in enumerate(sorted(rollouts, key=lambda one: -one.outcome)[:5], 1):
        one.env.episode.save(options.out / f"best-{rank}.json")
    names = ("validation outcome", "train outcome", "share of junk and cheats")
    series = dict(zip(names, zip(*curve.values(), strict=True), strict=True))
    svg = curve_svg(f"A small policy learns the {options.task} task", list(curve), series)
    (options.out / "learning_curve.svg").write_text(svg, encoding="utf-8")
    print(f"The curve and the best episodes are in {options.out}. Read one with `confide replay`.")


if __name__ == "__main__":
    main()
