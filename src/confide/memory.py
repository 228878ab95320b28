"""Keeps what the patient has said aloud, as the context in which the listener hears."""

from confide.mind import Chart
from confide.mind.measures import ONSET
from confide.moves import CUE_KEY, DENIAL_KEY, PEOPLE, Context, Said
from confide.voice import Draft, Point
from confide.wording import fill
from confide.words import line_stems, words

_, _ONSET = ONSET
# Once the patient has told of a drug that is smoked, smoking means that and not tobacco.
_DRUG_USE, _SMOKED = "regular_drug_use", frozenset({"weed", "cannabis", "joint", "joints"})
_SMOKING_A_DRUG = {"smoke": "use cannabis", "smoked": "used cannabis", "smoking": "using cannabis"}


class Memory:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self.context = Context()
        known = chart.case.words
        self._unnamed = {known[role].lower(): role for role in PEOPLE if known.get(role)}

    def add(self, draft: Draft, reply: str) -> None:
        context = self.context
        context.said.pop(CUE_KEY, None)
        heard = [said for said in map(self._as_said, draft.points) if said]
        context.said.update((said.key, said) for said in heard)
        context.latest = [said.key for said in heard]
        context.last_reply = reply
        if subjects := [said for said in heard if said.key != _ONSET]:
            context.current = [s.key for s in subjects if not s.well and s.key != CUE_KEY]
        lowered = reply.lower()
        for name in [name for name in self._unnamed if name in lowered and name in words(lowered)]:
            context.people[name] = role = self._unnamed.pop(name)
            who = fill(PEOPLE[role], self._chart.case.words).removeprefix("my ")
            context.glosses[name] = f"your {who}" if who == name else f"your {who} {name}"
        if _DRUG_USE in context.latest and not _SMOKED.isdisjoint(words(lowered)):
            context.glosses |= _SMOKING_A_DRUG

    def _as_said(self, point: Point) -> Said | None:
        beat = point.beat
        if beat.act == "deny":
            return Said(DENIAL_KEY + beat.key, (beat.key,), spoken=point.text, well=True)
        if beat.act == "cue":
            return Said(CUE_KEY, ("more",), "", point.text, line_stems(point.text))
        if beat.key == _ONSET:
            return Said(beat.key, (beat.key,), spoken=point.text)
        fact = self._chart.facts.get(beat.key)
        if fact is None or beat.act == "react":
            return None
        before = self.context.said.get(fact.id)
        own = before.stems if before else line_stems(" ".join(fact.keywords))
        return Said(
            fact.id,
            fact.asked_by or ("more",),
            meaning="" if fact.role == "life" else fact.gist,
            spoken=point.text,
            stems=own | line_stems(point.text),
            questions=before.questions if before else tuple(self._chart.follow_ups(fact.id)),
        )
