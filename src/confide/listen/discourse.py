"""Reads a message's sentences, each in the light of those around it."""

from collections.abc import Callable

from confide.listen import forms
from confide.listen.assemble import LONG_MESSAGE
from confide.listen.reading import SURE, Reading
from confide.listen.sentences import split_sentences
from confide.moves import PROBES, RISK_PROBES
from confide.terms import KINDS

Read = Callable[[str], Reading]

# A question this short, such as "Have you?", may lean on its lead-in without a pronoun.
BARE_QUESTION_WORDS = 6
_NO_SUBJECT = {name for name, probe in PROBES.items() if probe.follows} | {"other_question"}
_NO_LEAD_IN = ("empathy", "backchannel", "greeting", "nonsense", "foreign", "meta", "off_topic")
# These speak of suicide so as to offer help, and are no lead-in to a question about it.
_OFFERS_OF_HELP = ("hotline", "urgent_care", "safety_plan", "introduction")
_CHECKS = ("checking", "fit_check", "willing", "consent")
# These can be asked of anything, so they may mean the lead-in however sure they sound.
_ECHOING = ("past_episodes", "course", "onset", "thoughts", "obsessions")
STANDS_ALONE = 0.95


def _leans_on(lead: Reading, question: Reading) -> bool:
    own, before = question.labels[0], lead.labels[0]
    if lead.asks or (own in RISK_PROBES and question.confidence > SURE):
        return False
    if before in _OFFERS_OF_HELP and not forms.SAYS_ASKING.search(lead.text):
        return False
    if own == "any_questions":
        return False
    if own in _CHECKS:
        # After a reflection, "Is that right?" only checks it.
        return lead.kind != "reflection" and before not in ("summary", "diagnosis_given")
    vague = own in _NO_SUBJECT or question.confidence < SURE
    points_back = forms.LEANS_BACK.search(question.text) is not None
    if before in RISK_PROBES or before == "normalise" or forms.DEATH.search(lead.text):
        bare = question.text.count(" ") < BARE_QUESTION_WORDS and not forms.names_subject(
            question.text
        )
        return (
            vague
            or bare
            or (points_back and (question.confidence < STANDS_ALONE or own in _ECHOING))
        )
    return points_back and vague and lead.kind != "reflection" and before not in _NO_LEAD_IN


def _with_lead_in(lead: Reading, question: Reading, read: Read) -> Reading:
    """Let "Has that happened to you?" take its subject from the sentence before."""
    leans = _leans_on(lead, question)
    if not leans and (lead.asks or question.confidence > SURE or lead.labels[0] in _OFFERS_OF_HELP):
        return question
    both = read(f"{lead.text} {question.text}")
    label = both.labels[0]
    if not leans and not (label in RISK_PROBES and both.risk > SURE):
        # Any doubtful question is tried with its lead-in, but only in case it is about suicide.
        return question
    vague = question.labels[0] in _NO_SUBJECT or question.confidence < SURE
    if label not in RISK_PROBES and lead.labels[0] in RISK_PROBES and vague:
        label = lead.labels[0]
    if label in RISK_PROBES or (vague and label in PROBES and both.confidence > SURE):
        confidence = max(both.confidence, SURE)
        return question._replace(labels=(label,), confidence=confidence, risk=both.risk)
    return question


def _as_statement(reading: Reading) -> Reading:
    """Someone who uses question marks and left this without one was not asking."""
    return reading._replace(kind=KINDS[reading.kinds.index(max(reading.kinds[2:]), 2)])


def read_message(message: str, read: Read) -> list[Reading]:
    sentences = [read(sentence) for sentence in split_sentences(message)]
    if "?" in message and len(sentences) > 1:
        sentences = [
            _as_statement(s) if s.asks and not forms.is_worded_as_question(s.text) else s
            for s in sentences
        ]
    punctuated = len(sentences) > LONG_MESSAGE and "?" in message
    readings: list[Reading] = []
    for at, reading in enumerate(sentences):
        answered_by_speaker = at + 1 < len(sentences) and not sentences[at + 1].asks
        if not reading.asks:
            readings.append(reading)
        elif punctuated and not forms.is_put_to_patient(reading.text, answered_by_speaker):
            readings.append(reading._replace(kind="other", labels=("backchannel",)))
        else:
            readings.append(_with_lead_in(sentences[at - 1], reading, read) if at else reading)
    return readings
