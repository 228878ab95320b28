"""Plays HTTP episodes. The archive is the truth; live environments are a bounded cache of it."""

import asyncio
import sqlite3
from collections.abc import Callable, Mapping
from typing import Any

from confide.errors import ConfideError
from confide.live import LiveEpisodes
from confide.server.archive import Answered, Archive, Entry
from confide.server.environment import PatientEnvironment
from confide.server.models import PatientObservation, PatientState
from confide.server.refusals import Refusal, log
from confide.server.settings import ServerSettings
from confide.server.wire import Step, http_reply

# How often a step is played again after losing a race with another worker.
ATTEMPTS = 5
SWEEP_SECONDS = 60
_SEND_ID = "Send the `episode_id` that /reset returned."


class Episodes:
    def __init__(
        self, settings: ServerSettings, new_environment: Callable[[], PatientEnvironment]
    ) -> None:
        self._settings, self._new_environment = settings, new_environment
        self._archive = Archive(settings)
        self._live = LiveEpisodes[PatientEnvironment](settings.cached_episodes)

    def reset(self, options: Mapping[str, Any], caller: str | None) -> PatientObservation:
        live = self._new_environment()
        # An id is the only key to its episode, so a caller's own choice would be too easy to guess.
        opening = live.reset(**{**options, "episode_id": None})
        self._archive.add(opening.episode_id, live.patient.episode, caller)
        self._keep(opening.episode_id, live)
        return opening

    def choose(self, named: str | None, caller: str | None, *, claim: bool) -> str:
        """The id of the episode that a request means: the one it names, or its caller's latest."""
        if named:
            entry = self._find(named)
            if claim:
                self._archive.claim(entry)
            return entry.id
        if caller is None:
            raise Refusal("episode_id_needed", f"This server cannot tell callers apart. {_SEND_ID}")
        latest = self._archive.latest(caller)
        if latest is None:
            raise Refusal("episode_id_needed", f"You have no episode: POST /reset. {_SEND_ID}")
        if latest.claimed:
            raise Refusal(
                "episode_id_needed",
                f"Your latest episode has been claimed by an id or a cookie. {_SEND_ID}",
            )
        return latest.id

    async def step(self, episode_id: str, step: Step, request_id: str | None) -> bytes:
        """The reply, which is on disk before it is returned."""
        async with self._live.lock(episode_id):
            for _ in range(ATTEMPTS):
                entry = self._find(episode_id)
                earlier = self._archive.answered(entry, request_id)
                if earlier and earlier.action != step.action:
                    raise Refusal(
                        "request_id_reused", "That `request_id` was used for another action."
                    )
                reply = earlier.reply if earlier else await self._play(entry, step, request_id)
                if reply:
                    return reply
        raise Refusal("episode_busy", "Other steps on this episode kept coming first. Repeat it.")

    def state(self, episode_id: str) -> PatientState:
        live = self._take(self._find(episode_id))
        self._keep(episode_id, live)
        return live.state

    async def expire_forever(self) -> None:
        while True:
            try:
                while self._archive.sweep():
                    await asyncio.sleep(0)
            except sqlite3.OperationalError as error:
                log.error("Expired episodes could not be deleted: %s", error)
            await asyncio.sleep(SWEEP_SECONDS)

    def close(self) -> None:
        self._archive.close()

    async def _play(self, entry: Entry, step: Step, request_id: str | None) -> bytes | None:
        live = self._take(entry)
        try:
            reply = http_reply(await live.play(step.action, step.envelope.timeout_s))
        except ConfideError:
            self._keep(entry.id, live)
            raise
        answered = Answered(step.action, reply)
        if not self._archive.append(entry, live.patient.episode, answered, request_id):
            return None
        self._keep(entry.id, live)
        live.record(self._settings.record, entry.id)
        return reply

    def _find(self, episode_id: str) -> Entry:
        entry = self._archive.find(episode_id)
        if entry is None:
            raise Refusal(
                "unknown_episode",
                "Unknown episode: it has expired, or its `episode_id` or cookie did not come from "
                "this server's /reset.",
            )
        return entry

    def _take(self, entry: Entry) -> PatientEnvironment:
        live = self._live.take(entry.id)
        if live is None or entry.done:
            live = self._new_environment()
            live.resume(entry.id, self._archive.episode(entry))
        elif live.steps < entry.steps:
            live.catch_up(self._archive.turns(entry, after=live.steps))
        return live

    def _keep(self, episode_id: str, live: PatientEnvironment) -> None:
        if not live.patient.observation.done:
            self._live.keep(episode_id, live)
