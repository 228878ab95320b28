"""Plays trainees' interviews. Each step is stored before it is answered."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from msgspec.structs import replace

from confide.actions import parse_action
from confide.cases import Case
from confide.env import PatientEnv
from confide.episode import Episode
from confide.errors import EpisodeError, InputError
from confide.live import LiveEpisodes
from confide.terms import Task
from confide.web.debrief import Debrief, write_debrief
from confide.web.hints import Hint, give_hint
from confide.web.keys import new_code
from confide.web.records import Attempt, Conversation, Draft, Exchange, Mode, Referral
from confide.web.refusal import Refusal
from confide.web.storage import Storage
from confide.web.write_up import note_from

# Any other interview is rebuilt from its stored episode when its next turn comes.
KEPT_IN_MEMORY = 600


def referral_for(case: Case) -> Referral:
    person = case.person
    facts = (person.sex and f"a {person.sex}", person.age and f"aged {person.age}")
    return Referral(
        name=" ".join(filter(None, (person.name, person.surname))) or "Your patient",
        about=" ".join(str(fact) for fact in facts if fact),
    )


def _latest(env: PatientEnv, message: str) -> Exchange:
    seen = env.observation
    return Exchange(message=message, response=seen.response, trust=seen.trust_level)


class Interviews:
    def __init__(self, storage: Storage, new_env: Callable[[], PatientEnv]) -> None:
        self._storage, self._new_env = storage, new_env
        self._live = LiveEpisodes[PatientEnv](KEPT_IN_MEMORY)

    def start(
        self, owner: str, case: Case, seed: int, task: Task, mode: Mode, **placing: Any
    ) -> Attempt:
        env = self._new_env()
        env.reset(seed, case=case, task=task)
        with self._storage.together():
            attempt = Attempt(
                id=new_code(),
                patient=self._storage.add_patient(case),
                referral=referral_for(case),
                task=task,
                mode=mode,
                max_turns=env.episode.options.max_turns,
                voice=env.voice.name,
                **placing,
            )
            self._storage.add_attempt(attempt, owner)
            self._storage.set_part(attempt.id, "draft", Draft())
            self._write(attempt, env, Conversation(exchanges=[_latest(env, "")]))
        self._keep(attempt, env)
        return attempt

    def retry(self, owner: str, parent: Attempt, turn: int) -> Attempt:
        """Branch off before `turn`. One past the last turn goes back to the write-up."""
        storage = self._storage
        left = storage.part(parent.id, "debrief", Debrief).ended_by == "patient_left"
        last = parent.turns if left else parent.turns + 1
        if not 1 <= turn <= last:
            raise Refusal(422, f"Choose a turn from 1 to {last}.")
        episode = storage.part(parent.id, "episode", Episode)
        episode = replace(episode, turns=episode.turns[: turn - 1], closing=None, report=None)
        said = Conversation(
            exchanges=storage.part(parent.id, "conversation", Conversation).exchanges[:turn]
        )
        attempt = Attempt(
            id=new_code(),
            patient=parent.patient,
            referral=parent.referral,
            task=parent.task,
            mode="practice",
            max_turns=parent.max_turns,
            voice=parent.voice,
            assignment=parent.assignment,
            seat=parent.seat,
            position=parent.position,
            parent=parent.id,
            from_turn=turn,
        )
        env = self._rebuild(attempt, episode, said)
        draft = replace(storage.part(parent.id, "draft", Draft), message="")
        with storage.together():
            storage.add_attempt(attempt, owner)
            storage.set_part(attempt.id, "draft", draft)
            self._write(attempt, env, said)
        self._keep(attempt, env)
        return attempt

    async def say(self, key: str, number: int, message: str) -> Attempt:
        """Play turn `number`. Sent twice, as after a lost connection, it is played once."""
        action = parse_action({"message": message})
        async with self._alone(key) as attempt:
            said = self._storage.part(key, "conversation", Conversation)
            if number <= attempt.turns and said.exchanges[number].message == action.message:
                return attempt
            env = self._take(attempt, said)
            if env is None or attempt.turns == attempt.max_turns:
                raise Refusal(409, "This interview has ended, so the message was not sent.")
            if number != attempt.turns + 1:
                raise Refusal(409, "This interview went on in another window. Please send again.")
            seen = await env.step_async(action)
            said.exchanges.append(_latest(env, action.message))
            said.notice = seen.notice if seen.turns_left else None
            self._commit(attempt, env, said)
            return attempt

    async def finish(self, key: str, *, as_it_stands: bool = False) -> Attempt:
        """Hand in the draft's write-up. `as_it_stands` marks one that cannot be read as blank."""
        async with self._alone(key) as attempt:
            said = self._storage.part(key, "conversation", Conversation)
            if env := self._take(attempt, said):
                form = self._storage.part(key, "draft", Draft).form
                try:
                    env.step(note_from(form, attempt.task))
                except InputError:
                    if not as_it_stands:
                        raise
                    env.step(note_from({}, attempt.task))
                self._commit(attempt, env, said)
            return attempt

    async def hint(self, key: str) -> Hint:
        async with self._alone(key) as attempt:
            said = self._storage.part(key, "conversation", Conversation)
            env = self._take(attempt, said)
            if env is None:
                raise Refusal(409, "This interview has ended.")
            attempt.hinted_turns = sorted({*attempt.hinted_turns, attempt.turns + 1})
            self._commit(attempt, env, said)
            return give_hint(env)

    @asynccontextmanager
    async def _alone(self, key: str) -> AsyncIterator[Attempt]:
        async with self._live.lock(key):
            yield self._current(key)

    def _current(self, key: str) -> Attempt:
        attempt = self._storage.attempt(key)
        if attempt is None:
            raise Refusal(404, "This interview has been deleted.")
        return attempt

    def _take(self, attempt: Attempt, said: Conversation) -> PatientEnv | None:
        """The running interview, if it is. It is kept again only once a step has been stored."""
        env = self._live.take(attempt.id)
        if attempt.result:
            return None
        if env is None or len(env.episode.turns) != attempt.turns:
            env = self._rebuild(attempt, self._storage.part(attempt.id, "episode", Episode), said)
            self._store(attempt, env, said)
        return None if attempt.result else env

    def _rebuild(self, attempt: Attempt, episode: Episode, said: Conversation) -> PatientEnv:
        """Bring `said` into line too, if a new release makes the patient answer differently."""
        options = replace(episode.options, case=self._storage.patient(attempt.patient))
        episode, env = replace(episode, options=options), self._new_env()
        try:
            env.resume(episode)
        except (EpisodeError, KeyError):
            # What was heard then may have no meaning now, so the messages are heard afresh.
            env.replay(episode)
        again = [replace(said.exchanges[0], response=env.episode.opening)] + [
            Exchange(message=turn.message, response=turn.response, trust=turn.trust_level)
            for turn in env.episode.turns
        ]
        if [one.response for one in again] != [one.response for one in said.exchanges]:
            said.earlier = said.exchanges
        said.exchanges = again
        return env

    def _commit(self, attempt: Attempt, env: PatientEnv, said: Conversation) -> None:
        self._store(attempt, env, said)
        self._keep(attempt, env)

    def _store(self, attempt: Attempt, env: PatientEnv, said: Conversation) -> None:
        with self._storage.together():
            stored = self._current(attempt.id)
            # The lock holds within one process. Another worker may have played a step meanwhile.
            if (stored.turns, stored.result) != (attempt.turns, attempt.result):
                raise Refusal(503, "The interview had moved on. Please try again.")
            self._write(attempt, env, said)

    def _write(self, attempt: Attempt, env: PatientEnv, said: Conversation) -> None:
        episode, storage = env.episode, self._storage
        attempt.turns = len(said.exchanges) - 1
        if episode.report:
            debrief = write_debrief(episode, env.catalogue)
            attempt.result = debrief.result
            storage.set_part(attempt.id, "debrief", debrief)
        storage.update_attempt(attempt)
        storage.set_part(attempt.id, "conversation", said)
        # The case has a row of its own, which spares writing it again at every turn.
        bare = replace(episode, options=replace(episode.options, case=None))
        storage.set_part(attempt.id, "episode", bare)

    def _keep(self, attempt: Attempt, env: PatientEnv) -> None:
        if attempt.result is None:
            self._live.keep(attempt.id, env)
