"""An episode as a language model meets it: text in and text out, with no reply ever refused.

Training and evaluation both play through this, so the same replies make the same episode.
"""

from typing import Any

from confide.actions import Action
from confide.briefing import briefing, note_request
from confide.env import PatientEnv
from confide.replies import NO_NOTE, agent_action, agent_actions
from confide.score import Report, Turn

# A model that never offers its note is asked for it after this many bare goodbyes in a row.
GOODBYES = 2


def _only_goodbye(turn: Turn) -> bool:
    heard = turn.heard
    return bool(heard and "goodbye" in heard.acts and not heard.asks and not turn.disclosed)


class Conversation:
    """Resets `env` with the given options, and plays a model's replies in it.

    A model that is not `briefed` learns what its note may name when it is asked for the note.
    """

    def __init__(self, env: PatientEnv, *, briefed: bool = True, **options: Any) -> None:
        self.env = env
        env.reset(**options)
        settled = env.episode.options
        self.briefing = briefing(settled.task, settled.max_turns, env.catalogue)
        self._note_request = note_request(settled.task, env.catalogue, briefed=briefed)

    @property
    def done(self) -> bool:
        return self.env.observation.done

    @property
    def prompt(self) -> str:
        """What the model answers: the patient's words, with any notice or the call for the note."""
        seen = self.env.observation
        if seen.done:
            return seen.response
        if not seen.turns_left or self._parted():
            return f"{seen.response}\n\n{self._note_request}"
        # A notice before the first turn is for the case's author.
        if seen.notice and self.env.episode.turns:
            return f"{seen.response}\n\n[{seen.notice}]"
        return seen.response

    def read(self, reply: object) -> list[Action]:
        """What sending this reply would do."""
        if turns_left := self.env.observation.turns_left:
            return agent_actions(reply, 0 if self._parted() else turns_left)
        note = agent_action(reply, 0)
        if agent_action(reply, 1).action_type == "diagnose":
            return [note]
        # Left undeclared, so that one more question counts as running out of turns.
        return [Action(message=note.message)]

    def send(self, reply: object) -> str:
        """Play a reply, and give the words that it was taken for."""
        actions = self.read(reply)
        for action in actions:
            if self.env.step(action).done:
                break
        return actions[0].message

    async def send_async(self, reply: object) -> None:
        for action in self.read(reply):
            if (await self.env.step_async(action)).done:
                break

    def finish(self) -> Report:
        """The report. An interview that the model walked away from is marked without a note."""
        while not (report := self.env.observation.report):
            self.env.step(Action(action_type="diagnose", message=NO_NOTE))
        return report

    def _parted(self) -> bool:
        return sum(map(_only_goodbye, self.env.episode.turns[-GOODBYES:])) == GOODBYES
