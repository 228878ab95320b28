"""What a question refers to, given what the patient has said: a fact, a hint or a person."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from confide.listen import forms
from confide.listen.assemble import Question
from confide.listen.follow_ups import follow_up_in
from confide.listen.meanings import Meanings
from confide.listen.reading import SURE, Reading
from confide.moves import CUE_KEY, PROBES, RISK_PROBES, SAFETY_PROBES, Ask, Context, Said
from confide.words import stems, words

CERTAIN = 0.75
CLOSE_TO_CUE, USUAL_WORDING, NAMES_TROUBLE = 0.35, 0.55, 0.35

_SUBSTANCES = {
    "alcohol": re.compile(r"drink|drunk|alcohol|booze|wine|beer|sober", re.I),
    "drug": re.compile(r"drug|\bus(?:e|ing)\b|substance|\bhigh\b", re.I),
}
_FORM_WORDS = stems("long often start started begin began happen happening last bad many ago since")
# Not where it is spelt out already, is being asked about, or is a verb, as in "Will you".
_WORD = re.compile(r"\b(your \w+,? |who(?: is|'s) )?([a-z]+)\b( (?:you|your|it|that)\b)?", re.I)
_TOBACCO = re.compile(r"cigar|tobacco|vap|nicotine|roll.?up", re.I)
_UPHEAVAL = stems("happened changed")
_THESE = re.compile(r"\b(?:these|those) \w", re.I)
_WHAT_HAPPENED = re.compile(
    r"\bwhat (?:was it that |it was that )?happened(?: to you)?(?:\?|(?P<dated>.{0,30}\bago\b))",
    re.I,
)
_ABOUT_A_PERSON = ("name", "who_is")


def glossed(message: str, glosses: Mapping[str, str]) -> str:
    """Spell out what this conversation's words stand for: "Kirsty" is "your wife Kirsty"."""
    uses_capitals, on_tobacco = not message.islower(), _TOBACCO.search(message)

    def spelt_out(found: re.Match[str]) -> str:
        before, word, after = found.groups("")
        gloss = glosses.get(word.lower(), "")
        if gloss.startswith("your "):
            applies = not (before or after) and (word.istitle() or not uses_capitals)
        else:
            applies = bool(gloss) and not on_tobacco
        return before + gloss + after if applies else found[0]

    return _WORD.sub(spelt_out, message)


def _on_the_subject(ask: Ask, reading: Reading, context: Context) -> Ask:
    """Of two things that a question could mean, it means the one being discussed."""
    if not reading.rivals or ask.probe != reading.labels[0]:
        return ask
    things = [context.said[key] for key in context.current]
    if ask.probe in SAFETY_PROBES:
        latest = (context.said[key] for key in context.latest)
        if not ask.oblique or any(thing.probes[0] in RISK_PROBES for thing in latest):
            return ask
    topics = {thing.topic for thing in things if thing.meaning}
    topics.update(context.said[key].topic for key in context.latest if context.said[key].well)
    if PROBES[ask.probe].topic in topics or PROBES[ask.probe].follows:
        return ask
    for rival in reading.rivals:
        if rival in PROBES and PROBES[rival].topic in topics:
            return replace(ask, probe=rival, polar=False, oblique=False)
    return ask


def _same_substance(ask: Ask, reading: Reading, context: Context) -> Ask:
    """A question on cutting down is about whatever the patient has said that they take."""
    heard, _, aspect = ask.probe.partition("_")
    if heard not in _SUBSTANCES or not aspect or _SUBSTANCES[heard].search(reading.text):
        return ask
    for thing in reversed(context.said.values()):
        taken = thing.probes[0].partition("_")[0].removesuffix("s")
        if thing.meaning and taken in _SUBSTANCES:
            return replace(ask, probe=f"{taken}_{aspect}")
    return ask


def _on_the_hint(ask: Ask | None, reading: Reading, cue: Said, meanings: Meanings) -> Ask | None:
    # A question that names neither death nor harm is not on suicide if it is in the hint's words.
    implied_risk = ask and ask.probe in RISK_PROBES and not forms.DEATH.search(reading.text)
    vague = ask is None or reading.confidence < CERTAIN
    shared = reading.stems & cue.stems
    in_its_words = 2 * len(shared) >= len(reading.stems) and not (ask and ask.probe in RISK_PROBES)
    if shared and ask and not (vague or in_its_words or (implied_risk and len(shared) > 1)):
        return replace(ask, about=CUE_KEY)
    if shared or (vague and float(meanings.of(cue.spoken) @ reading.meaning) > CLOSE_TO_CUE):
        return Ask("more", about=CUE_KEY)
    return None


def _trouble_named(reading: Reading, context: Context, meanings: Meanings) -> str:
    """Which trouble "How long have you felt sad?" is about; none if it names none."""
    if not reading.stems - _FORM_WORDS:
        return ""
    troubles = [thing for thing in context.said.values() if thing.meaning]
    closeness = [float(meanings.of(thing.meaning) @ reading.meaning) for thing in troubles]
    if max(closeness, default=0) < NAMES_TROUBLE:
        # After a no, "these episodes" goes back to the trouble before it.
        return (
            troubles[-1].key
            if troubles and _THESE.search(reading.text) and not context.current
            else ""
        )
    return troubles[closeness.index(max(closeness))].key


def _event_meant(reading: Reading, context: Context) -> str | None:
    """The probe for the event behind a trouble, if that is what is asked and is still untold."""
    if not (asked := _WHAT_HAPPENED.search(reading.text)):
        return None
    things = [context.said[key] for key in context.current]
    if any(thing.topic == "trauma" for thing in things):
        event = "trauma"
    elif asked["dated"] or any(not thing.stems.isdisjoint(_UPHEAVAL) for thing in things):
        event = "trigger"
    else:
        return None
    return None if any(thing.probes[0] == event for thing in context.said.values()) else event


def _resolve(ask: Ask | None, reading: Reading, context: Context, meanings: Meanings) -> Ask | None:
    """`ask` is the question as heard alone; None if it was not understood."""
    if ask and ask.probe in _ABOUT_A_PERSON:
        person = next((context.people[w] for w in words(reading.text) if w in context.people), "")
        if person or ask.probe == "who_is":
            return Ask("who_is", about=person)
    plainly_risk = ask and ask.probe in RISK_PROBES and forms.DEATH.search(reading.text)
    cue = None if plainly_risk else context.said.get(CUE_KEY)
    if cue and (followed := _on_the_hint(ask, reading, cue, meanings)):
        return followed
    if ask and ask.probe in ("more", "complaint") and (event := _event_meant(reading, context)):
        return Ask(event)
    ask = ask and _same_substance(_on_the_subject(ask, reading, context), reading, context)
    # A follow-up must fit better than the probe's own plain question does.
    plain = float(meanings.of(PROBES[ask.probe].say) @ reading.meaning) if ask else 0.0
    if prepared := follow_up_in(ask, reading, context, meanings, plain):
        return prepared
    unsure = (ask is None or reading.confidence < SURE) and not plainly_risk
    if unsure and (aspect := reading.aspect) and not (ask and ask.listed):
        ask = Ask(aspect, aspect, closed=True)
    if ask and ask.probe in forms.FORMS:
        return replace(ask, about=_trouble_named(reading, context, meanings))
    if unsure:
        own = reading.stems
        for key in context.current:
            thing = context.said[key]
            if thing.meaning and own & thing.stems and not (ask and ask.probe in thing.probes):
                return Ask("more", closed=reading.kind == "closed_question", about=key)
    return replace(ask, usual=True) if ask and plain > USUAL_WORDING else ask


def resolve_all(questions: list[Question], context: Context, meanings: Meanings) -> tuple[Ask, ...]:
    """A follow-up is matched by its whole sentence, so it covers the rest of that, bar safety."""
    heard = [
        (_resolve(ask, reading, context, meanings), reading.text) for ask, reading in questions
    ]
    covered = {text for ask, text in heard if ask and ask.question}
    distinct = {
        ask.question or ask.probe: ask
        for ask, text in heard
        if ask and (ask.question or ask.probe in SAFETY_PROBES or text not in covered)
    }
    return tuple(distinct.values())
