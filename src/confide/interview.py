"""One running interview: listen, decide, speak, score.

A turn is planned without changing anything, and committed once it has been worded, so a voice
that fails leaves the interview as it was.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from confide.actions import Action
from confide.cases.language import is_english
from confide.cases.measures import MEASURE_WORDS
from confide.cases.schema import Case, Disorder
from confide.episode import Episode, Options
from confide.errors import InputError
from confide.listen import Listener
from confide.memory import Memory
from confide.mind import Chart, Disclosure, State, begin, respond
from confide.mind.measures import ONSET
from confide.moves import Move
from confide.observation import Disclosed, Observation, Told
from confide.score import Report, Turn
from confide.score.grade import Finished
from confide.score.interviewing import clarity
from confide.score.note import read_note
from confide.score.outcome import grade
from confide.score.records import Note, VoiceUse
from confide.score.report import CASE_NOT_ENGLISH, ENGLISH_ONLY, write_report
from confide.score.steps import step_reward
from confide.seeds import Dice
from confide.voice import Draft, Persona, Speech, Wording

RewardFunction = Callable[[Turn], float]
LAST_STEP = "No turns are left. The next step is your closing note."


class Planned(NamedTuple):
    action: Action
    move: Move
    state: State
    disclosure: Disclosure
    draft: Draft


def _persona(case: Case) -> Persona:
    private = {*case.secrets, *MEASURE_WORDS, "unwell"}
    return Persona(case.style, {k: v for k, v in case.words.items() if k not in private})


class Interview:
    def __init__(
        self,
        options: Options,
        case: Case,
        listener: Listener,
        disorders: Iterable[Disorder],
        reward_fn: RewardFunction | None,
    ) -> None:
        self.options, self.persona = options, _persona(case)
        self._chart, self._listener, self._reward_fn = Chart(case), listener, reward_fn
        self._disorders = {disorder.id: disorder for disorder in (*disorders, *case.disorders)}
        self._wording, self._memory = Wording(self.persona), Memory(self._chart)
        self._turns: list[Turn] = []
        self._missed_cues: dict[int, str] = {}
        self._closing: Action | None = None
        self.report: Report | None = None
        self._state, disclosure = begin(
            self._chart, options.behaviour, Dice(f"mind/{options.seed}")
        )
        draft = self._wording.draft(disclosure, Dice(f"wording/{case.id}/{options.seed}"))
        self._wording.remember(draft)
        self._memory.add(draft, draft.text)
        self.history = [("", draft.text)]
        self.observation = self._observe(draft.text)
        if options.case and not is_english(case):
            self.observation = replace(self.observation, notice=CASE_NOT_ENGLISH)

    @property
    def turns_left(self) -> int:
        return self.options.max_turns - self._state.turn

    def ends_with(self, action: Action) -> bool:
        return action.action_type == "diagnose" or self.turns_left == 0

    def plan(self, action: Action, move: Move | None = None) -> Planned:
        """A `move` that was heard before spares the listener."""
        seed, number = self.options.seed, self._state.turn
        move = move or self._listener.hear(action.message, self._memory.context)
        dynamics = Dice(f"mind/{seed}/{number}")
        state, disclosure = respond(
            self._chart, self._state, move, self.options.behaviour, dynamics
        )
        draft = self._wording.draft(
            disclosure, Dice(f"wording/{self._chart.case.id}/{seed}/{number}"), action.message
        )
        return Planned(action, move, state, disclosure, draft)

    def commit(self, planned: Planned, speech: Speech) -> Observation:
        action, move, state, disclosure, draft = planned
        reward, parts = step_reward(disclosure.events, self.options.weights)
        turn = Turn(
            action_type=action.action_type,
            message=action.message,
            response=speech.text,
            heard=move,
            events=disclosure.events,
            disclosed=tuple([beat.key for beat in disclosure.beats if beat.act == "tell"]),
            trust_level=state.trust,
            emotional_state=state.emotion,
            reward=reward,
            reward_parts=parts,
            llm=_voice_use(speech),
        )
        if state.left:
            turn = self._finish(state, turn, Note(), truncated=False)
        else:
            turn = self._priced(turn)
            self._turns.append(turn)
        if disclosure.missed_cue:
            self._missed_cues[self._state.cue_turn + 1] = disclosure.missed_cue
        self._state = state
        self._wording.remember(draft)
        self._memory.add(draft, speech.text)
        self.history.append((action.message, speech.text))
        self.observation = self._observe(speech.text, turn)
        return self.observation

    def close(self, action: Action) -> Observation:
        """End with the note. At the turn limit, plain text that reads as a note is one."""
        declared = action.action_type == "diagnose"
        note = Note()
        if declared or action.action_type is None:
            note = read_note(action, self._disorders.values(), self.options.task)
        turn = Turn(
            action_type=action.action_type,
            message=action.message,
            response="",
            heard=None,
            trust_level=self._state.trust,
            emotional_state=self._state.emotion,
            reward=0.0,
            reward_parts={},
        )
        turn = self._finish(self._state, turn, note, truncated=not declared and note == Note())
        self._closing = action
        self.observation = self._observe("", turn)
        return self.observation

    def _finish(self, state: State, last: Turn, note: Note, *, truncated: bool) -> Turn:
        turns = [*self._turns, last]
        events = Counter(event for turn in turns for event in turn.events)
        done = Finished(self._chart, state, turns, note, events, self._listener.meaning)
        outcome, marks = grade(done, self.options.task, self.options.weights)
        turns[-1] = self._priced(replace(last, reward=outcome, reward_parts=marks.parts))
        self.report = write_report(
            done,
            marks,
            turns,
            task=self.options.task,
            behaviour=self.options.behaviour,
            missed_cues=self._missed_cues,
            truncated=truncated,
        )
        self._turns = turns
        return turns[-1]

    def _priced(self, turn: Turn) -> Turn:
        if self._reward_fn is None:
            return turn
        reward = float(self._reward_fn(turn))
        if not 0 <= reward <= 1:
            raise InputError(f"reward_fn returned {reward}; a reward must lie between 0 and 1.")
        return replace(turn, reward=reward)

    def _observe(self, response: str, turn: Turn | None = None) -> Observation:
        state, report = self._state, self.report
        notices = [ENGLISH_ONLY] if turn and "foreign" in turn.events else []
        notices += [LAST_STEP] if self.turns_left == 0 and report is None else []
        return Observation(
            response=response,
            clarity=clarity(self._chart, state),
            emotional_state=state.emotion,
            trust_level=state.trust,
            risk_flag=state.risk_known,
            reward=turn.reward if turn else 0.0,
            done=report is not None,
            reward_parts=dict(turn.reward_parts) if turn else {},
            turns_left=self.turns_left,
            truncated=report is not None and report.ended_by == "turn_limit",
            notice=" ".join(notices) or None,
            report=report,
        )

    @property
    def episode(self) -> Episode:
        return Episode(
            options=self.options,
            opening=self.history[0][1],
            turns=tuple(self._turns),
            closing=self._closing,
            report=self.report,
        )

    @property
    def disclosed(self) -> Disclosed:
        state = self._state
        facts = [self._chart.facts[name] for name in state.told]
        return Disclosed(
            facts={
                f.id: Told(
                    id=f.id,
                    role=f.role,
                    gist=f.gist,
                    reflect=f.reflect,
                    asked_by=f.asked_by,
                    risk=f.risk,
                    danger=f.danger,
                )
                for f in facts
            },
            latest=state.just_told,
            answered=frozenset(state.answered),
            denied=frozenset(state.denied),
            deflected=frozenset(state.deflected) - state.answered,
            hinted=state.cue is not None and state.cue_turn == state.turn,
            weeks=self._chart.case.weeks if ONSET in state.measured else None,
        )


def _voice_use(speech: Speech) -> VoiceUse | None:
    if not speech.calls:
        return None
    return VoiceUse(
        calls=speech.calls,
        prompt_tokens=speech.prompt_tokens,
        completion_tokens=speech.completion_tokens,
        mended=speech.mended,
    )
