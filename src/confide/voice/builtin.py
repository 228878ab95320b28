"""The built-in voice: a reply put together from the case's lines and the style's phrasebook."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from confide import content
from confide.mind.disclosure import Beat, Disclosure
from confide.moves import SAFETY_PROBES
from confide.seeds import Dice
from confide.terms import Style
from confide.voice.base import Draft, Persona, Point, Speech
from confide.wording import choose, fill, tidy, usable
from confide.words import line_stems, stems

REWORDINGS = 12
AT_EASE = 0.75
# The question is at the end of a long message.
QUESTION_CHARACTERS = 300
_CALENDAR = re.compile(r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|Christmas")
_QUESTION = re.compile(r"(?:^|(?<=[.?!]))[^.?!]*\?")


@lru_cache(maxsize=1_024)
def _question_stems(message: str) -> frozenset[str]:
    """Of the questions alone, where they are marked: a lead-in is about something else."""
    ending = message[-QUESTION_CHARACTERS:]
    return stems(" ".join(_QUESTION.findall(ending)) or ending)


class Manner(NamedTuple):
    """The chance of each flourish around an answer."""

    lead: float
    tail: float
    neutral_tail: float
    ask_back: float = 0.06


MANNERS: dict[Style, Manner] = {
    "plain": Manner(lead=0.25, tail=0.15, neutral_tail=0.05),
    "upset": Manner(lead=0.3, tail=0.55, neutral_tail=0.45, ask_back=0.12),
    "verbose": Manner(lead=0.5, tail=0.9, neutral_tail=0.55),
    "reserved": Manner(lead=0.35, tail=0.3, neutral_tail=0.1, ask_back=0.03),
    "tangent": Manner(lead=0.25, tail=0.6, neutral_tail=0.55),
    "pleasing": Manner(lead=0.3, tail=0.65, neutral_tail=0.45, ask_back=0.12),
}


@cache
def _phrases_in(name: str) -> dict[str, tuple[str, ...]]:
    return {key: tuple(lines) for key, lines in content.load(name).items()}


@cache
def _phrasebook(style: Style) -> dict[str, tuple[str, ...]]:
    return _phrases_in("phrases.yaml") | _phrases_in(f"styles/{style}.yaml")


class Wording:
    """One patient's way with words. It remembers what it has said, so as not to say it again."""

    def __init__(self, persona: Persona) -> None:
        self.persona = persona
        self.names = {
            word for value in persona.words.values() for word in value.split() if word.istitle()
        }
        self.manner = MANNERS[persona.style]
        self._phrases: dict[str, tuple[str, ...]] = {}
        self.lines_used: set[str] = set()
        self._replies: set[str] = set()
        self.just_ran_on = False

    def phrases(self, key: str) -> tuple[str, ...]:
        if key not in self._phrases:
            words = self.persona.words
            lines = usable(_phrasebook(self.persona.style)[key], words | _FILLED_LATER)
            self._phrases[key] = tuple([line.body for line in lines])
        return self._phrases[key]

    def draft(self, disclosure: Disclosure, rng: Dice, message: str = "") -> Draft:
        for attempt in range(REWORDINGS):
            draft = _Reply(self, rng, message).compose(
                disclosure, force_lead=attempt >= REWORDINGS // 2
            )
            if draft.text not in self._replies:
                break
        return draft

    def remember(self, draft: Draft) -> None:
        self.lines_used.update(draft.lines_used)
        self._replies.add(draft.text)
        self.just_ran_on = not draft.text.endswith(draft.points[-1].text[1:])


_FILLED_LATER = dict.fromkeys(("since", "rating", "lost", "lost_name"), "")


class _Reply:
    def __init__(self, wording: Wording, rng: Dice, message: str) -> None:
        self._wording, self._rng, self._message = wording, rng, message
        self._used: list[str] = []
        self._parts: list[str] = []
        self._referring_back = False

    def _fresh(self, lines: tuple[str, ...]) -> list[str]:
        used = self._wording.lines_used
        return [line for line in lines if line not in used and line not in self._used]

    def _add(self, lines: Sequence[str], words: dict[str, str] | None = None) -> str:
        line = self._rng.choice(lines)
        self._used.append(line)
        text = choose(fill(line, words or self._wording.persona.words), self._rng).strip()
        if self._parts and self._parts[-1].endswith(","):
            text = self._continuing(text)
        self._parts.append(text)
        return text

    def _continuing(self, text: str) -> str:
        first = text.split(" ", 1)[0].rstrip(",.").split("'")[0]
        is_name = first == "I" or first in self._wording.names or _CALENDAR.match(first)
        return text if is_name else text[:1].lower() + text[1:]

    def _flourish(self, key: str, chance: float = 1) -> bool:
        """Flourishes are optional, so one that has been used is never used again."""
        fresh = self._rng.random() < chance and self._fresh(self._wording.phrases(key))
        return bool(fresh and self._add(fresh))

    def _say(self, beat: Beat) -> Point:
        lines = beat.lines or self._wording.phrases(beat.phrase)
        fresh = self._fresh(lines)
        choices: Sequence[str] = fresh or lines
        if beat.act == "again" or (beat.act == "deny" and self._referring_back):
            # "As I said" must be followed by what was said.
            choices = [line for line in lines if line not in fresh] or lines
        elif beat.act == "deny":
            choices = self._fitting_denials(beat, choices)
        elif beat.act == "detail" or beat.pointed:
            choices = self._nearest(beat, choices)
        elif self._wording.persona.style == "reserved" and beat.lines and len(choices) > 3:
            choices = sorted(choices, key=len)[: len(choices) // 2 + 1]
        self._referring_back = beat.phrase == "refer_back"
        return Point(beat, tidy(self._add(choices, beat.words)))

    def _shared_words(self, beat: Beat, lines: Sequence[str]) -> list[int]:
        asked = _question_stems(self._message) - line_stems(" ".join(beat.keywords[:1]))
        return [len(asked & line_stems(line)) for line in lines]

    def _nearest(self, beat: Beat, lines: Sequence[str]) -> Sequence[str]:
        """The lines that share most words with the question, with a hedge if no detail does."""
        shared = self._shared_words(beat, lines)
        if beat.act == "detail" and beat.pointed and not any(shared):
            self._phrase("not_sure_exactly")
        return [line for line, count in zip(lines, shared, strict=True) if count == max(shared)]

    def _fitting_denials(self, denial: Beat, lines: Sequence[str]) -> Sequence[str]:
        """Those that name the particulars asked, or else those that deny the usual question."""
        if any(self._shared_words(denial, lines)):
            return self._nearest(denial, lines)
        usual = line_stems(" ".join(denial.keywords))
        return [line for line in lines if not usual.isdisjoint(line_stems(line))] or lines

    def _misses_the_point(self, denial: Beat) -> bool:
        """A bare no answers a particular that none of the lines names. Safety is spelt out."""
        asked = _question_stems(self._message)
        named = any(not asked.isdisjoint(line_stems(line)) for line in denial.lines)
        return denial.key not in SAFETY_PROBES and not named

    def _phrase(self, key: str) -> None:
        lines = self._wording.phrases(key)
        self._add(self._fresh(lines) or lines)

    def _introduce(self, beat: Beat, before: Beat | None) -> None:
        """`before` is the last answer in this reply."""
        if self._parts and self._parts[-1].endswith(","):
            return
        if beat.act == "again":
            if beat.assent:
                self._phrase("yes")
            self._phrase("refer_back")
        elif beat.assent is not None and not (beat.painful and self._flourish("hesitant", 0.3)):
            self._phrase("yes" if beat.assent else "no")
        elif beat.act == "tell" and beat.painful and before is None:
            self._flourish("hesitant", 0.5)
        elif before and beat.act in ("tell", "deny"):
            contrast = beat.trouble != before.trouble and "deny" in (beat.act, before.act)
            key = "also_but" if contrast else "also" if beat.unasked else "also_and"
            if key == "also_but" and any(" but " in line for line in beat.lines):
                return
            self._flourish(key, 0.5 if key == "also_and" else 1)
        elif not self._parts and beat.phrase in ("deflect", "deflect_risk"):
            self._flourish("lead", 0.85)
        elif not self._parts and beat.act in ("tell", "deny") and beat.lines:
            self._flourish("lead", self._wording.manner.lead)

    def _round_off(self, disclosure: Disclosure) -> None:
        manner, beats = self._wording.manner, disclosure.beats
        last = beats[-1]
        # A hint must be the last thing heard, and chatter would jar after something painful.
        if last.act in ("react", "cue", "again") or any(beat.painful for beat in beats):
            return
        if beats[0].phrase == "opening":
            return
        room = 0.5 if self._wording.just_ran_on else 1
        room *= 1 if len(beats) < 2 else 0.5
        if disclosure.trust > AT_EASE and last.trouble and self._flourish("warmed", 0.08):
            return
        key, chance = (
            ("tail", manner.tail) if last.trouble else ("tail_neutral", manner.neutral_tail)
        )
        if not self._flourish(key, chance * room) and last.trouble:
            self._flourish("ask_back", manner.ask_back * 2 * room)

    def compose(self, disclosure: Disclosure, *, force_lead: bool) -> Draft:
        if force_lead:
            self._phrase("lead")
        points: list[Point] = []
        before = None
        for beat in disclosure.beats:
            if beat.assent is False and beat.pointed and self._misses_the_point(beat):
                beat = replace(beat, lines=(), phrase="flat_no", assent=None)
            self._introduce(beat, before)
            points.append(self._say(beat))
            before = before if beat.act == "react" else beat
        self._round_off(disclosure)
        text = tidy(" ".join(self._parts))
        return Draft(text, tuple(points), disclosure.emotion, disclosure.trust, tuple(self._used))


class BuiltinVoice:
    """Says the draft as it stands."""

    name = "builtin"

    def speak(
        self, persona: Persona, history: Sequence[tuple[str, str]], message: str, draft: Draft
    ) -> Speech:
        return Speech(text=draft.text)

    async def speak_async(
        self, persona: Persona, history: Sequence[tuple[str, str]], message: str, draft: Draft
    ) -> Speech:
        return self.speak(persona, history, message, draft)
