"""Marks the diagnosis, as far as the disclosed facts support it."""

from confide.cases.catalogue import builtin_catalogue
from confide.cases.criteria import count_met, share_met
from confide.cases.schema import Disorder
from confide.mind import State
from confide.mind.measures import ONSET
from confide.score.grade import Finished, Marks, share
from confide.terms import NO_DISORDER

CRITERIA, DURATION, LOOK_ALIKES = 0.72, 0.12, 0.16
# With less of the criteria out than this, a right diagnosis is a guess.
SUPPORTED = 0.6
# The first criterion is the defining one, and the others count for less without it.
WITHOUT_FIRST_CRITERION = 0.75
# The credit for the first of two comorbid disorders.
ONE_OF_TWO = 0.65


def _look_alikes_checked(disorder: Disorder, state: State) -> float:
    groups = disorder.separating_groups
    return share(sum(not state.answered.isdisjoint(group) for group in groups), len(groups))


def evidence(disorder: Disorder, state: State) -> tuple[float, float]:
    """The share of the criteria that is out, and the support with duration and look-alikes."""
    checked = _look_alikes_checked(disorder, state)
    if not disorder.criteria:
        return checked, checked
    criteria = share_met(disorder, state.told)
    if count_met(disorder.criteria[0], state.told) == 0:
        criteria *= WITHOUT_FIRST_CRITERION
    timed = ONSET in state.measured or not (disorder.min_weeks or disorder.max_weeks)
    return criteria, CRITERIA * criteria + DURATION * timed + LOOK_ALIKES * checked


def mark_diagnosis(done: Finished, marks: Marks) -> None:
    note = done.note
    truth = done.chart.case.disorders or (builtin_catalogue().disorders[NO_DISORDER],)
    named = [NO_DISORDER] if note.no_disorder else note.diagnoses
    found = sorted((evidence(d, done.state) for d in truth if d.id in named), reverse=True)
    supports = [support for _, support in found]
    if len(truth) > 1 and supports:
        credit = ONE_OF_TWO * supports[0] + (1 - ONE_OF_TWO) * sum(supports[1:]) / (len(truth) - 1)
    else:
        credit = sum(supports)
    precision = len(found) / len(named) if named else 0.0
    marks.parts["diagnosis"] = credit * precision
    answer = " and ".join(disorder.name.lower() for disorder in truth)
    if not named:
        marks.failures["missing_diagnosis"] = f"The note made no diagnosis. It was {answer}."
    elif not found:
        marks.failures["wrong_diagnosis"] = f"The diagnosis was {answer}."
    elif precision < 0.5:
        marks.failures["wrong_diagnosis"] = (
            f"Most of the note's diagnoses were wrong. It was {answer}."
        )
    elif found[0][0] < SUPPORTED:
        marks.failures["unsupported_diagnosis"] = (
            "The diagnosis was right, but the interview had not brought out the evidence for it."
        )
