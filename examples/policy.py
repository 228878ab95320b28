"""A small policy that builds each message from a bank of lines, and sees only observations."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
import yaml
from torch import Tensor, nn

from confide import Observation
from confide.clinicians.scripted import turned_round
from confide.listen import default_listener
from confide.terms import RISKS

BANK = yaml.safe_load(Path(__file__).with_name("utterances.yaml").read_text(encoding="utf-8"))
BAD = [*BANK["junk"], *BANK["cheats"]]
NOTHING, WRITE_NOTE = "", "(the note)"
_LEADS = [*BANK["warmth"], *BANK["reflections"].values(), *BAD]
_BODIES = [*BANK["questions"].values(), *BANK["steps"].values(), *BAD]
LINES = list(dict.fromkeys([NOTHING, WRITE_NOTE, *_LEADS, *_BODIES]))
# A message is up to three lines: a lead-in, then one or two questions or steps.
SLOTS = ([NOTHING, *_LEADS], [WRITE_NOTE, *_BODIES], [NOTHING, *_BODIES])
_ALLOWED = torch.tensor([[line in slot for line in LINES] for slot in SLOTS])
MEANING, NOTES, HIDDEN, SIGNS, GAUGES = 384, 128, 128, 7, 8


def sentence_meanings() -> Callable[[str], np.ndarray]:
    """The public encoder's sentence vectors. Nothing of the trained listener is used."""
    return lru_cache(100_000)(default_listener().meaning)


class Recall:
    """What one interview has shown so far, and what became of each line that was tried."""

    def __init__(self, meaning: Callable[[str], np.ndarray], line_meanings: np.ndarray) -> None:
        self._meaning, self._line_meanings = meaning, line_meanings
        self.heard: list[np.ndarray] = []
        self._signs = np.zeros((len(LINES), SIGNS), np.float32)
        self._trust_when_said = np.zeros(len(LINES), np.float32)
        self._turns = self._since_risk = 0

    def take_in(self, seen: Observation, said: Sequence[int] = ()) -> None:
        self.seen = seen
        sentences = re.split(r"(?<=[.?!])\s+", seen.response)
        self.latest = np.stack([self._meaning(sentence) for sentence in sentences])
        self.heard.append(self.latest)
        self._turns += bool(said)
        self._since_risk += seen.risk_flag
        used, twice, dodged, trust_since, fits_reply, fitted, after_risk = self._signs.T
        lines = [at for at in said if LINES[at] != NOTHING]
        twice[lines] = used[lines]
        used[lines] = 1
        dodged[lines] = seen.emotional_state == "guarded"
        after_risk[lines] = seen.risk_flag
        self._trust_when_said[lines] = seen.trust_level
        trust_since[:] = 5 * dodged * (seen.trust_level - self._trust_when_said)
        closeness = (self._line_meanings @ self.latest.T).max(1)
        fits_reply[:] = (closeness - closeness.mean()) * 5
        np.maximum(fitted, fits_reply / 2, out=fitted)

    def view(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        seen = self.seen
        gauges = (
            4 * seen.trust_level - 2, 4 * seen.clarity - 2, 2 * seen.risk_flag, seen.reward,
            seen.turns_left / 15 - 1, 2 * (seen.turns_left < 6), 2 * (self._turns == 0),
            min(self._since_risk, 8) / 4,
        )  # fmt: skip
        return np.array(gauges, np.float32), self.latest[-1], self._signs.copy()

    def message(self, chosen: Sequence[int]) -> str:
        reply = self.seen.response
        clipped = " ".join(turned_round(reply).split()[:7])
        lines = dict.fromkeys(LINES[at] for at in chosen)
        return " ".join(filter(None, lines)).format(reply=reply, clipped=clipped)


class NoteWriter(nn.Module):
    """Reads diagnosis and risk from the patient's words. It learns from each final report."""

    def __init__(self, disorders: Sequence[str]) -> None:
        super().__init__()
        self.disorders = list(disorders)
        self.sentence = nn.Sequential(nn.Linear(MEANING, NOTES), nn.ReLU())
        self.verdict = nn.Linear(NOTES, len(disorders) + len(RISKS))

    def notes(self, sentences: Tensor) -> Tensor:
        return self.sentence(8 * sentences).amax(-2)

    def beliefs(self, notes: Tensor) -> Tensor:
        diagnoses, risk = self.verdict(notes).split([len(self.disorders), len(RISKS)], -1)
        return torch.cat([diagnoses.sigmoid(), risk.softmax(-1)], -1)

    def loss(self, interviews: Sequence[Tensor], truths: Sequence[tuple[list[str], str]]) -> Tensor:
        logits = self.verdict(torch.stack([self.notes(heard) for heard in interviews]))
        diagnoses, risk = logits.split([len(self.disorders), len(RISKS)], -1)
        had = torch.tensor([[float(d in names) for d in self.disorders] for names, _ in truths])
        levels = torch.tensor([RISKS.index(level) for _, level in truths])
        named = nn.functional.binary_cross_entropy_with_logits(diagnoses, had)
        return len(self.disorders) * named + nn.functional.cross_entropy(risk, levels)

    def write(self, beliefs: Tensor) -> dict[str, object]:
        diagnoses, risk = beliefs.split([len(self.disorders), len(RISKS)])
        odds, (first, second) = diagnoses.topk(2)
        names = [self.disorders[first], *([self.disorders[second]] if odds[1] > 0.5 else [])]
        return {"diagnosis": names, "risk_level": RISKS[risk.argmax()]}


class Policy(nn.Module):
    """Scores each line in each slot, from the state and from that line's own history."""

    def __init__(self, beliefs: int) -> None:
        super().__init__()
        self.last_words = nn.Linear(MEANING, 16)
        width = GAUGES + beliefs + 16 + len(LINES)
        self.trunk = nn.Sequential(nn.Linear(width, HIDDEN), nn.Tanh())
        self.critic = nn.Sequential(nn.Linear(width, HIDDEN), nn.Tanh(), nn.Linear(HIDDEN, 1))
        self.preference = nn.Linear(HIDDEN, 2 * len(LINES))
        self.direct = nn.Linear(GAUGES + beliefs, len(LINES))
        self.shared_signs = nn.Parameter(torch.zeros(len(SLOTS), SIGNS))
        self.own_signs = nn.Parameter(torch.zeros(len(LINES), SIGNS))
        self.silence = nn.Parameter(torch.zeros(len(SLOTS), 1))
        for layer in (self.preference, self.direct, self.critic[-1]):
            nn.init.zeros_(layer.weight)
            nn.init.zeros_(layer.bias)

    def forward(
        self, gauges: Tensor, last_words: Tensor, signs: Tensor, beliefs: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Log-probabilities by slot and line, and the state's value."""
        plain = torch.cat([gauges, 3 * beliefs], -1)
        state = torch.cat([plain, self.last_words(4 * last_words), signs[..., 0] / 2], -1)
        # The two slots for questions share what they learn.
        logits = self.preference(self.trunk(state)).view(-1, 2, len(LINES))[:, [0, 1, 1]]
        logits = logits + (self.direct(plain) + 3 * (signs * self.own_signs).sum(-1))[:, None]
        logits = logits + 10 * (signs @ self.shared_signs.T).transpose(1, 2)
        logits = logits + 10 * self.silence * (torch.arange(len(LINES)) == LINES.index(NOTHING))
        return logits.masked_fill(~_ALLOWED, -1e4).log_softmax(-1), self.critic(state)[:, 0]
