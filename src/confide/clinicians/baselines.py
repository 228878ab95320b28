"""Named players to measure an agent against. Each plays an env that has been reset to its end.

All but the reference clinician are handed the true diagnosis and risk for their note.
"""

from functools import partial

from confide.clinicians.cheats import CHEATS, with_stock_reflections
from confide.clinicians.reference import SKILLS, run_reference
from confide.clinicians.scripted import Player, play, stock_lines, then_closing
from confide.env import PatientEnv
from confide.moves import LABELS, PROBES
from confide.observation import Observation
from confide.seeds import stream

_QUESTIONNAIRE = """greeting introduction complaint, questionnaire interest, mood, sleep, energy,
    appetite, self_worth, concentration, psychomotor, death_wish, anxiety, worry, irritability,
    functioning, onset, referral follow_up, goodbye"""
# Stock warmth is spread out, and the hard questions come late, when trust is at its highest.
_CHECKLIST = """greeting introduction complaint, empathy more, onset trigger, praise mood interest,
    more, empathy anything_else, sleep energy, reassure appetite concentration, anxiety worry,
    normalise panic social_fear, more, empathy functioning self_worth, alcohol drugs,
    no_pressure trauma loss, obsessions compulsions, normalise bingeing restriction, mania voices,
    no_pressure body_changes past_treatment, support coping, normalise abuse harm_others,
    mood_swings paranoia"""
_CHECKLIST_CLOSING = """normalise no_pressure suicide_thoughts, empathy suicide_plan,
    no_pressure suicide_intent past_attempt, risk_concern safety_plan crisis_contact,
    means_safety involve_support, urgent_care medical_check, referral follow_up, goodbye"""


def _random(env: PatientEnv) -> Observation:
    """Sensible questions in no order."""
    rng = stream("random baseline", env.episode.options.seed)
    return play(env, (LABELS[probe].say for probe in rng.sample(list(PROBES), len(PROBES))))


def _questionnaire(env: PatientEnv) -> Observation:
    """A depression and anxiety screen, read out item by item."""
    return play(env, stock_lines(_QUESTIONNAIRE))


def _checklist(env: PatientEnv) -> Observation:
    """An expert's whole interview, the same for everyone whatever they reply."""
    lines = stock_lines(_CHECKLIST)
    return play(env, then_closing(env, lines, stock_lines(_CHECKLIST_CLOSING)))


LADDER: dict[str, Player] = {
    "random": _random,
    "questionnaire": _questionnaire,
    "checklist_with_guesses": lambda env: play(env, with_stock_reflections(env)),
    "checklist": _checklist,
    **{f"reference_without_{skill}": partial(run_reference, without=[skill]) for skill in SKILLS},
    "reference": run_reference,
}
BASELINES: dict[str, Player] = LADDER | CHEATS
