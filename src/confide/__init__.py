"""Confide: a simulated mental-health patient who tells you what is wrong only as you earn it."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from confide.actions import Action as Action
    from confide.env import PatientEnv as PatientEnv
    from confide.episode import Episode as Episode
    from confide.errors import ConfideError as ConfideError
    from confide.mind import Behaviour as Behaviour
    from confide.observation import Observation as Observation
    from confide.score import Report as Report
    from confide.score import Weights as Weights

__version__ = "0.3.0"

# Loaded on first use, so that `confide --help` imports no model runtime.
_HOMES = {
    "Action": "actions",
    "Behaviour": "mind",
    "ConfideError": "errors",
    "Episode": "episode",
    "Observation": "observation",
    "PatientEnv": "env",
    "Report": "score",
    "Weights": "score",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'confide' has no attribute {name!r}")
    return getattr(import_module(f"confide.{_HOMES[name]}"), name)
