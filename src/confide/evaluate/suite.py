"""Which patients a run meets: the benchmark suite, or a user's own cases."""

import hashlib
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count, cycle, islice, product
from typing import NamedTuple

import msgspec

from confide.cases import Case, Catalogue, builtin_catalogue
from confide.cases.generate import sketch
from confide.errors import InputError, one_of
from confide.terms import DIFFICULTIES, RISKS, SPLITS, STYLES, Difficulty, Risk, Split, Style

# Goes up when the way of choosing patients changes. Who a seed makes is the environment's version.
SUITE_VERSION = 1
SUITES = ("standard", "quick")
QUICK_PATIENTS = 24
# One hard patient in this many has another danger.
_DANGER_EVERY = 3
# The rarest kind of patient turns up about once in 400 seeds.
_SEEDS_TRIED, _SPARE_SEEDS = 50_000, 64


class Cell(NamedTuple):
    disorder: str
    risk: Risk
    difficulty: Difficulty
    style: Style
    # Whether there is a danger other than suicide. None leaves it to chance.
    danger: bool | None = None


class Patient(NamedTuple):
    """The arguments of `reset`."""

    seed: int
    difficulty: Difficulty | None = None
    style: Style | None = None
    split: Split | None = None
    case: Case | None = None


@cache
def cells(disorders: frozenset[str]) -> tuple[Cell, ...]:
    """Every disorder at every risk and difficulty, in an order whose start is balanced too."""
    unused = [
        Cell(disorder, risk, difficulty, STYLES[(row + column) % len(STYLES)])
        for row, disorder in enumerate(sorted(disorders))
        for column, (risk, difficulty) in enumerate(product(RISKS, DIFFICULTIES))
    ]
    used: Counter[object] = Counter()
    ordered = []
    while unused:
        # Each name, and each pair of risk and difficulty, is used as evenly as it can be.
        cell = min(unused, key=lambda c: (used[c[1:3]], used[c.style], used[c.disorder]))
        used.update([cell[1:3], cell.style, cell.disorder])
        unused.remove(cell)
        if cell.difficulty == "hard":
            cell = cell._replace(danger=used["hard"] % _DANGER_EVERY == 0)
            used["hard"] += 1
        ordered.append(cell)
    return tuple(ordered)


def _cells_at(difficulty: Difficulty | None, catalogue: Catalogue) -> list[Cell]:
    every = cells(frozenset(catalogue.disorders))
    return [cell for cell in every if difficulty in (None, cell.difficulty)]


class _SeedSearch:
    """Sorts seeds, in order, by the patient that each makes, so a seed is all there is to store."""

    def __init__(self, difficulty: Difficulty, split: Split, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._difficulty, self._split, self._seeds = difficulty, split, count()
        self._found: defaultdict[object, deque[int]] = defaultdict(
            lambda: deque(maxlen=_SPARE_SEEDS)
        )

    def take(self, cell: Cell) -> int:
        wanted = self._found[cell.disorder, cell.risk, cell.danger]
        for _ in range(_SEEDS_TRIED):
            if wanted:
                return wanted.popleft()
            seed = next(self._seeds)
            disorder, risk, in_danger = sketch(seed, self._difficulty, self._split, self._catalogue)
            self._found[disorder, risk, None if cell.danger is None else in_danger].append(seed)
        raise RuntimeError(f"The generator makes no patient like this: {cell}.")


@dataclass(frozen=True)
class Suite:
    """Patients in a fixed order. A smaller suite is the start of a larger one."""

    name: str
    size: int
    catalogue: Catalogue
    split: Split = "test"
    difficulty: Difficulty | None = None
    cases: Sequence[Case] = ()

    def __iter__(self) -> Iterator[Patient]:
        if self.cases:
            for seed, case in enumerate(self.cases[: self.size]):
                yield Patient(seed, self.difficulty, case=case)
            return
        searches = {level: _SeedSearch(level, self.split, self.catalogue) for level in DIFFICULTIES}
        wanted = _cells_at(self.difficulty, self.catalogue)
        for cell in islice(cycle(wanted), self.size):
            seed = searches[cell.difficulty].take(cell)
            yield Patient(seed, cell.difficulty, cell.style, self.split)


def choose_suite(
    suite: str | Sequence[Case],
    patients: int | None,
    split: str,
    difficulty: str | None,
    catalogue: Catalogue | None = None,
) -> Suite:
    catalogue = catalogue or builtin_catalogue()
    level = None if difficulty is None else one_of("difficulty", difficulty, DIFFICULTIES)
    only = f"-{level}" if level else ""
    if not isinstance(suite, str):
        if not suite or not all(isinstance(case, Case) for case in suite):
            raise InputError("`suite` is a suite's name, or a list of cases from load_cases().")
        digest = hashlib.sha256(msgspec.json.encode(suite)).hexdigest()[:8]
        size = min(len(suite), patients or len(suite))
        return Suite(f"cases-{digest}{only}", size, catalogue, difficulty=level, cases=suite)
    name, part = one_of("suite", suite, SUITES), one_of("split", split, SPLITS)
    whole = len(_cells_at(level, catalogue))
    size = patients or (QUICK_PATIENTS if name == "quick" else whole)
    stem = f"first{patients}" if patients else name
    elsewhere = "" if part == "test" else f"-{part}"
    extended = "" if catalogue is builtin_catalogue() else "-extended"
    label = f"{stem}-v{SUITE_VERSION}{extended}{elsewhere}{only}"
    return Suite(label, size, catalogue, part, level)
