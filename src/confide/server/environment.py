"""`PatientEnv` as an OpenEnv environment: all that a remote caller may ask, and may see."""

import asyncio
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import asdict
from openenv.core.env_server.interfaces import Environment
from openenv.core.env_server.types import EnvironmentMetadata

from confide import __version__
from confide.actions import Action, parse_action
from confide.env import MAX_SEED, PatientEnv
from confide.episode import ENVIRONMENT_VERSION, Episode
from confide.errors import InputError, ProviderError
from confide.files import convert
from confide.observation import Observation
from confide.score import Turn
from confide.server.models import Grade, PatientAction, PatientObservation, PatientState
from confide.server.refusals import Refusal, log
from confide.server.wire import Envelope, Shown
from confide.terms import DISCLAIMER

# `case` is left out on purpose: it can name a file.
RESET_OPTIONS = ("difficulty", "style", "split", "task")
SUMMARY = "A simulated mental-health patient who tells you what is wrong only as you earn it."


def new_id() -> str:
    return secrets.token_hex(16)


class PatientEnvironment(Environment[PatientAction, PatientObservation, PatientState]):
    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, patient: PatientEnv | None = None, *, blind: bool = False) -> None:
        super().__init__()
        self.patient, self._blind = patient or PatientEnv(), blind
        self.episode_id: str | None = None
        self.steps = 0

    def reset(
        self, /, seed: int | None = None, episode_id: str | None = None, **options: Any
    ) -> PatientObservation:
        label = convert({"episode_id": episode_id}, Envelope, "The request").episode_id
        for name in options:
            if name not in RESET_OPTIONS:
                valid = ", ".join(("seed", *RESET_OPTIONS))
                raise InputError(f"Unknown reset field {name!r:.60}. Choose from: {valid}.")
        if self._blind:
            if seed is not None:
                raise Refusal("blind", "This is a blind exam: leave `seed` out.")
            # Too many to try each against the patient's opening words.
            seed = secrets.randbelow(MAX_SEED)
        opening = self.patient.reset(seed, **options)
        self.episode_id, self.steps = label or new_id(), 0
        return PatientObservation(**self._shown(opening))

    def step(
        self, action: PatientAction | Action, timeout_s: float | None = None, **_: Any
    ) -> PatientObservation:
        return PatientObservation(**self._played(self.patient.step(self._playable(action))))

    async def step_async(
        self, action: PatientAction | Action, timeout_s: float | None = None, **_: Any
    ) -> PatientObservation:
        return PatientObservation(**await self.play(action, timeout_s))

    async def play(self, action: PatientAction | Action, timeout_s: float | None) -> Shown:
        """A step for our own routes, which have no need to check a reply against its schema."""
        step = self.patient.step_async(self._playable(action))
        try:
            seen = await (asyncio.wait_for(step, timeout_s) if timeout_s else step)
        except TimeoutError:
            raise ProviderError("No reply came within `timeout_s`.", transient=True) from None
        return self._played(seen)

    def resume(self, episode_id: str, episode: Episode) -> None:
        if episode.environment_version != ENVIRONMENT_VERSION:
            raise Refusal(
                "episode_outdated", "The server was upgraded since this episode began. Reset."
            )
        self.patient.resume(episode)
        self.episode_id, self.steps = episode_id, len(episode.turns)

    def catch_up(self, turns: Sequence[Turn]) -> None:
        """Take in spoken turns that another process played, without going back to the first."""
        self.patient.catch_up(turns)
        self.steps += len(turns)

    def record(self, folder: Path | None, name: str) -> None:
        """Give the operator a finished episode. The caller's step stands even if that fails."""
        if folder and self.patient.observation.done:
            try:
                self.patient.episode.save(folder / f"{name}.json")
            except InputError as error:
                log.error("An episode was not recorded. %s", error)

    @property
    def state(self) -> PatientState:
        if self.episode_id is None:
            return PatientState(voice=self.patient.voice.name)
        seen, options = self.patient.observation, self.patient.episode.options
        return PatientState(
            episode_id=self.episode_id,
            step_count=self.steps,
            voice=self.patient.voice.name,
            task=options.task,
            difficulty=options.difficulty,
            turns_left=seen.turns_left,
            done=seen.done,
        )

    def get_metadata(self) -> EnvironmentMetadata:
        description = f"{SUMMARY} {DISCLAIMER} Voice: {self.patient.voice.name}."
        return EnvironmentMetadata(name="confide", description=description, version=__version__)

    def _playable(self, action: PatientAction | Action) -> Action:
        if self.episode_id is None:
            raise Refusal("no_episode", "There is no episode yet. Reset first.")
        if self.patient.observation.done:
            raise Refusal("episode_over", "The episode is over. Reset to start another.")
        if isinstance(action, Action):
            return action
        return parse_action(action.model_dump(exclude={"metadata"}))

    def _played(self, seen: Observation) -> Shown:
        self.steps += 1
        return self._shown(seen)

    def _shown(self, seen: Observation) -> Shown:
        fields = seen.to_dict() if seen.report else asdict(seen)
        if seen.report and self._blind:
            grade = {name: fields["report"][name] for name in Grade.model_fields}
            fields["report"] = grade | {"truth": None}
        return {"metadata": {}, "episode_id": self.episode_id or "", **fields}
