"""A Gymnasium environment. Importing this module registers it as `Confide-v<version>`."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from confide.actions import Action, ActionLike
from confide.conversation import Conversation
from confide.env import MAX_SEED, PatientEnv
from confide.episode import ENVIRONMENT_VERSION, MAX_TURNS
from confide.errors import EpisodeError, missing_extra, one_of
from confide.moves import LABELS

try:
    import gymnasium
    from gymnasium import spaces
except ImportError as error:
    raise missing_extra("gymnasium", "The Gymnasium environment") from error

ENV_ID = f"Confide-v{ENVIRONMENT_VERSION}"
_PATIENT_OPTIONS = ("task", "difficulty", "style", "split", "case")
_STOCK_LINES = tuple(label.say for label in LABELS.values())


class AnyText(spaces.Space[str]):  # type: ignore[misc]
    """Every string. Gymnasium's `Text` needs a list of characters, and people type them all."""

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        """Something that a clinician might say."""
        return _STOCK_LINES[int(self.np_random.integers(len(_STOCK_LINES)))]

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AnyText)

    def __repr__(self) -> str:
        return "AnyText()"


class ConfideEnv(gymnasium.Env[dict[str, Any], ActionLike]):  # type: ignore[misc]
    """Takes the arguments of `PatientEnv` and of its `reset` but the seed, for every episode."""

    def __init__(self, render_mode: None = None, **settings: Any) -> None:
        self._patient = {name: settings.pop(name) for name in _PATIENT_OPTIONS if name in settings}
        self.patient_env = PatientEnv(**settings)
        self._conversation: Conversation | None = None
        self.action_space = AnyText()
        self.observation_space = spaces.Dict(
            response=AnyText(),
            emotional_state=AnyText(),
            trust_level=spaces.Box(0, 1, ()),
            clarity=spaces.Box(0, 1, ()),
            risk_flag=spaces.Discrete(2),
            turns_left=spaces.Discrete(MAX_TURNS + 1),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """A seed gives the patient that `PatientEnv` would, and fixes those who follow."""
        chosen = {one_of("option", k, _PATIENT_OPTIONS): v for k, v in (options or {}).items()}
        super().reset(seed=seed)
        seed = int(self.np_random.integers(MAX_SEED)) if seed is None else seed
        self._conversation = Conversation(self.patient_env, seed=seed, **self._patient | chosen)
        return self._observe(self._conversation), {"briefing": self._conversation.briefing}

    def step(self, action: ActionLike) -> tuple[dict[str, Any], float, bool, bool, dict[str, Any]]:
        """Text is read as a model's reply. A dict or an `Action` is checked and played as it is."""
        if self._conversation is None:
            raise EpisodeError("There is no episode yet. Call reset() first.")
        if isinstance(action, Action | Mapping):
            self.patient_env.step(action)
        else:
            self._conversation.send(action)
        seen = self.patient_env.observation
        info: dict[str, Any] = {"step_reward": seen.reward}
        if seen.report:
            info["report"] = seen.report
        reward = seen.report.outcome if seen.report else 0.0
        terminated = seen.done and not seen.truncated
        return self._observe(self._conversation), reward, terminated, seen.truncated, info

    def _observe(self, conversation: Conversation) -> dict[str, Any]:
        seen = self.patient_env.observation
        return {
            "response": conversation.prompt,
            "emotional_state": seen.emotional_state,
            "trust_level": np.array(seen.trust_level, np.float32),
            "clarity": np.array(seen.clarity, np.float32),
            "risk_flag": int(seen.risk_flag),
            "turns_left": seen.turns_left,
        }


gymnasium.register(ENV_ID, entry_point=f"{__name__}:ConfideEnv")
