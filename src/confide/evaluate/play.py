"""One episode, from `reset` to its line of results. This is all that a worker does."""

from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from confide.briefing import briefing
from confide.cases import Catalogue
from confide.clinicians.baselines import BASELINES
from confide.conversation import Conversation
from confide.env import PatientEnv
from confide.episode import ENVIRONMENT_VERSION, Episode
from confide.errors import InputError, ProviderError, SetupError
from confide.evaluate.agents import Agent, AgentError, Messages, Speaker
from confide.evaluate.results import Manifest, Result, Usage, from_line, to_line
from confide.evaluate.suite import Patient
from confide.llm import Completion
from confide.replies import NO_NOTE, SILENCE, clean_reply

_ERROR_CHARACTERS = 500


def opening_messages(manifest: Manifest, episode: Episode, catalogue: Catalogue) -> Messages:
    prompts = [manifest.system_prompt]
    if manifest.briefed:
        prompts.append(briefing(manifest.task, episode.options.max_turns, catalogue))
    system = "\n\n".join(filter(None, prompts))
    first = {"role": "user", "content": episode.opening}
    return [{"role": "system", "content": system}, first] if system else [first]


def _count(reply: Completion, usage: Usage) -> None:
    usage.calls += reply.calls
    usage.prompt_tokens += reply.prompt_tokens
    usage.completion_tokens += reply.completion_tokens
    if reply.finish_reason == "length":
        if not clean_reply(reply.text):
            raise ProviderError("The model spent all its tokens on thinking. Raise --max-tokens.")
        usage.cut_short += 1


def _converse(conversation: Conversation, speak: Speaker, manifest: Manifest, usage: Usage) -> None:
    messages = opening_messages(manifest, conversation.env.episode, conversation.env.catalogue)
    while not conversation.done:
        reply = speak(messages)
        _count(reply, usage)
        said = conversation.send(reply.text)
        usage.empty += said in (SILENCE, NO_NOTE)
        messages += [
            {"role": "assistant", "content": said},
            {"role": "user", "content": conversation.prompt},
        ]


def _environment(manifest: Manifest, settings: dict[str, Any]) -> PatientEnv:
    if manifest.environment_version != ENVIRONMENT_VERSION:
        raise SetupError(f"A worker has environment version {ENVIRONMENT_VERSION}.")
    return PatientEnv(**settings)


@dataclass(frozen=True)
class Player:
    manifest: Manifest
    agent: Agent
    settings: dict[str, Any]

    def __call__(self, job: tuple[int, Patient]) -> bytes:
        index, patient = job
        env, usage, error = _environment(self.manifest, self.settings), Usage(), None
        conversation = Conversation(
            env, briefed=self.manifest.briefed, task=self.manifest.task, **patient._asdict()
        )
        try:
            if self.agent.speak is None:
                BASELINES[self.agent.name](env)
            else:
                _converse(conversation, self.agent.speak, self.manifest, usage)
        except (ProviderError, AgentError) as failure:
            error = str(failure)[:_ERROR_CHARACTERS].encode(errors="replace").decode()
        return to_line(Result(index=index, error=error, usage=usage, episode=env.episode))


@dataclass(frozen=True)
class Rescorer:
    manifest: Manifest
    settings: dict[str, Any]

    def __call__(self, job: tuple[int, bytes]) -> bytes:
        saved = from_line(job[1], Result)
        if saved.report is None:
            return to_line(saved)
        env = _environment(self.manifest, self.settings)
        try:
            report = env.replay(saved.episode, rescore="weights" in self.settings).report
        except InputError as failure:
            return to_line(replace(saved, error=str(failure)))
        if report is None:
            return to_line(replace(saved, error="The patient no longer leaves where it ended."))
        if report.truth != saved.report.truth:
            return to_line(replace(saved, error="Its seed makes another patient in this release."))
        before, after = ([t.response for t in e.turns] for e in (saved.episode, env.episode))
        diverged = saved.diverged or before != after
        return to_line(replace(saved, episode=env.episode, diverged=diverged))
