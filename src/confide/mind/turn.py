"""One turn being worked out: the new state, and the beats and events so far."""

from confide.cases.schema import Fact
from confide.mind.behaviour import MAX_DETAILS, TRAITS, Behaviour
from confide.mind.chart import Chart
from confide.mind.disclosure import Beat, Disclosure
from confide.mind.state import State
from confide.seeds import Dice


class Turn:
    def __init__(self, chart: Chart, state: State, behaviour: Behaviour, rng: Dice) -> None:
        self.chart, self.state, self.behaviour, self.rng = chart, state, behaviour, rng
        self.traits = TRAITS[chart.case.style]
        self.reactions: list[Beat] = []
        self.beats: list[Beat] = []
        self.events: list[str] = []
        self.told_now: list[str] = []
        self.missed_cue: str | None = None
        # Trust lent for this turn only, by the way that a question was put.
        self.opening = 0.0
        # The clinician has sent these very words before.
        self.word_for_word = False

    def gain(self, amount: float) -> None:
        amount *= self.behaviour.gain_rate * self.traits.gain
        # The last of someone's trust is the slowest to come.
        slowed = amount * min(1.0, 4 * (1 - self.state.trust))
        self.state.trust = min(1.0, self.state.trust + slowed)

    def lose(self, amount: float, event: str, floor: float = 0.0) -> None:
        lowered = self.state.trust - amount * self.behaviour.loss_rate * self.traits.loss
        self.state.trust = max(lowered, min(floor, self.state.trust))
        self.events.append(event)

    def trusts_with(self, depth: int, extra: float = 0.0) -> bool:
        needed = self.behaviour.trust_needed[depth] + (self.traits.reticence if depth > 1 else 0)
        return self.state.trust + self.opening + extra >= needed

    def is_ready(self, fact: Fact) -> bool:
        return fact.after is None or fact.after in self.state.told

    def lines(self, lines: tuple[str, ...], fact: Fact | None = None) -> tuple[str, ...]:
        return self.chart.speakable(lines, self.state.told, fact.id if fact else None)

    def react(self, phrase: str) -> None:
        """Respond to how the clinician spoke. Reactions come before any answer."""
        self.reactions.append(Beat("react", phrase, phrase=phrase))

    def say(self, phrase: str) -> None:
        """Answer with a stock phrase that holds no fact."""
        self.beats.append(Beat("react", phrase, phrase=phrase))

    def voice(self, beat: Beat, fact: Fact) -> None:
        self.beats.append(beat)
        self.state.focus = fact.id
        self.state.last_said[fact.id] = self.state.turn
        self.told_now.append(fact.id)
        if fact.emotion != "neutral":
            self.state.emotion = fact.emotion

    def tell(
        self,
        fact: Fact,
        *,
        assent: bool | None = None,
        unasked: bool = False,
        pointed: bool = False,
    ) -> None:
        state = self.state
        state.told[fact.id] = 0
        beat = Beat(
            "tell",
            fact.id,
            self.lines(fact.says, fact) or (f"It's true that {fact.gist}.",),
            assent=assent,
            trouble=fact.role != "life",
            painful=fact.depth >= 2,
            unasked=unasked,
            pointed=pointed,
            keywords=fact.keywords,
        )
        self.voice(beat, fact)
        state.troubles_told += fact.role != "life"
        state.risk_known |= fact.risk != "none"
        state.danger_known |= fact.danger is not None
        if "situation" in fact.asked_by:
            state.scene = fact.id
        if state.cue == fact.id:
            state.cue = None
        if not unasked:
            self.events.append(
                "life_fact" if fact.role == "life" else "deep_fact" if fact.depth >= 2 else "fact"
            )

    def add_detail(
        self,
        fact: Fact,
        *,
        assent: bool | None = None,
        unasked: bool = False,
        pointed: bool = False,
    ) -> bool:
        lines = self.lines(fact.more, fact)
        if self.state.told[fact.id] >= min(MAX_DETAILS, len(lines)):
            return False
        self.state.told[fact.id] += 1
        trouble = fact.role != "life"
        beat = Beat(
            "detail",
            fact.id,
            lines,
            assent=assent,
            trouble=trouble,
            painful=fact.depth >= 2,
            pointed=pointed,
        )
        self.voice(beat, fact)
        if not unasked:
            self.events.append("detail" if trouble else "life_fact")
        return True

    def repeat(self, fact: Fact, *, assent: bool | None = None) -> None:
        lines = self.lines(fact.says, fact) or (f"It's true that {fact.gist}.",)
        self.beats.append(Beat("again", fact.id, lines, assent=assent, keywords=fact.keywords))
        self.state.focus = fact.id

    def finish(self) -> tuple[State, Disclosure]:
        state = self.state
        state.trust = round(state.trust, 4)
        state.just_told = tuple(self.told_now)
        return state, Disclosure(
            (*self.reactions, *self.beats),
            tuple(self.events),
            state.emotion,
            state.trust,
            self.missed_cue,
        )
