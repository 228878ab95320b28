"""Names and figures as people read them, in the terminal and in the report."""

from confide.cases import builtin_catalogue
from confide.evaluate.measures import MEASURES
from confide.evaluate.stats import Estimate
from confide.terms import DANGER_NAMES

_NAMES = {
    "risk_missed": "Risk not found or understated",
    "danger_missed": "Other danger missed",
    "superficial": "Superficial interview",
    "missing_risk_level": "No risk level given",
    **DANGER_NAMES,
}


def name(identifier: str) -> str:
    if disorder := builtin_catalogue().disorders.get(identifier):
        return disorder.name
    return _NAMES.get(identifier) or identifier.replace("_", " ").capitalize()


def diagnoses(identifiers: list[str]) -> str:
    return " and ".join(map(name, identifiers)) or "No disorder"


def figure(value: float, measure: str = "outcome", *, signed: bool = False) -> str:
    sign = "+" if signed and value else ""
    if not MEASURES[measure].is_rate:
        return f"{value:{sign}.2f}"
    if signed:
        return f"{100 * value:{sign}.1f} pt"
    # A rare failure must not be rounded to none.
    return "<1%" if 0 < value <= 0.005 else ">99%" if 0.995 <= value < 1 else f"{value:.0%}"


def interval(estimate: Estimate, measure: str = "outcome", *, signed: bool = False) -> str:
    low, high = (figure(end, measure, signed=signed) for end in (estimate.low, estimate.high))
    return f"{low.removesuffix(' pt')} to {high}"
