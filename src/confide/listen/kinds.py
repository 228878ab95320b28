"""The one kind that is reported for a whole message."""

from confide.listen.reading import SURE, Reading
from confide.moves import PROBES
from confide.terms import Kind

# How much a sentence counts, for each of its characters.
QUESTION_WEIGHT, FILLER_WEIGHT, WARMTH_WEIGHT = 2.5, 0.3, 0.6
# Most examples are questions, and the head is too sure. In real talk, doubt is mostly a statement.
REFLECTION_PRIOR, INFORMATION_PRIOR, QUESTION_MARK, SOFTENING = 3.0, 2.0, 3.0, 0.5
_FILLERS = ("backchannel", "checking")


def _weight(reading: Reading) -> float:
    if reading.labels[0] in _FILLERS:
        return FILLER_WEIGHT
    if reading.asks:
        return QUESTION_WEIGHT
    return WARMTH_WEIGHT if reading.kind in ("affirmation", "other") else 1.0


def _votes(reading: Reading) -> list[float]:
    """For a question, a reflection, information, and the rest."""
    opened, closed, reflection, affirmation, information, other = reading.kinds
    odds = (
        (opened + closed) ** SOFTENING * (QUESTION_MARK if reading.text[-1] == "?" else 1),
        reflection**SOFTENING * REFLECTION_PRIOR,
        information**SOFTENING * INFORMATION_PRIOR,
        (affirmation + other) ** SOFTENING,
    )
    scale = len(reading.text) * _weight(reading) / sum(odds)
    return [scale * one for one in odds]


def kind_of(readings: list[Reading]) -> Kind:
    """Each sentence votes by its length, and a question by more: it is what gets answered."""
    questions = [r for r in readings if r.asks and r.labels[0] not in _FILLERS]
    main = max(reversed(questions), key=lambda r: r.labels[0] in PROBES, default=None)
    if main and main is readings[-1] and main.labels[0] in PROBES and main.confidence > SURE:
        return main.kind
    if not readings or all(reading.labels[0] in ("nonsense", "foreign") for reading in readings):
        return "other"
    question, *rest = map(sum, zip(*map(_votes, readings), strict=True))
    main = main or next((reading for reading in readings if reading.asks), None)
    if main and question > max(rest):
        return main.kind
    warmth = sum((r.kinds[3] - r.kinds[5]) * len(r.text) * _weight(r) for r in readings)
    kinds: tuple[Kind, ...] = (
        "reflection",
        "information",
        "affirmation" if warmth > 0 else "other",
    )
    return kinds[rest.index(max(rest))]
