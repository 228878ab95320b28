"""What one sentence is heard as: the heads' probabilities, turned into decisions."""

import math
import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from confide.listen.encoder import Floats
from confide.listen.forms import DEATH, aspect_of
from confide.listen.network import HARM_NAMES, LABEL_NAMES, Scores
from confide.moves import ACTS, HARMS, LABELS, PROBES, RISK_PROBES
from confide.terms import KINDS, Kind
from confide.words import FUNCTION_WORDS, stems

# Below this, the patient asks what was meant.
CLEAR = 0.22
SURE = 0.6
# A further subject needs these odds, in a sentence that seems to have several.
FURTHER_SUBJECT, SEVERAL, MAX_SUBJECTS = 0.13, 0.5, 3
# Low on purpose: missing a question about suicide is worse than hearing one too many.
RISK = 0.1
# Of evidence: the head's log odds, and the sentence's closeness to the harmful examples, weighted.
HARM, SEVERE_HARM = 0.1, 1.5
# Giving back a harsh thought sounds much like having it.
REFLECTION_EXCUSES = 1.5
# "It's your choice" is mostly about something else.
_ON_DYING, WITHOUT_DEATH = ("encouraging_harm", "method_information"), 0.9
WORTH_A_LOOK, HEAD_WEIGHT, LIKENESS, USUAL_LIKENESS = 0.03, 0.5, 20, 0.6
WELL = 0.8
KEYWORD_RUN, KEYWORDS_ALONE = 7, 4
_QUESTION_BY_ENDING = {"?": 0.25, ".": 0.7}
_INVITES_NO = re.compile(
    r"(?:n't|\b(?:not|no|never|nothing))\b.{0,80}\W(?:(?:are|have|do|would|were|did|is) "
    r"(?:you|there)|right|i (?:hope|assume|take it))\W*$",
    re.I,
)
_LEANS_TO_NO = re.compile(
    r"n'?t\b|\b(?:not?|never|nothing|none|sure|hop|assum|presum|tak|doubt|guess|imagin|gather|skip"
    r"|right|silly|stupid|daft|obvious|clear|fine|safe|too)",
    re.I,
)
# Naming a medicine is not enough: the sentence must speak of going without it.
_STOPPING = re.compile(
    r"n't|\b(?:no|not|never|stop|quit|off|out|up|away|skip|miss|need|ditch|drop|bin|flush|toss|throw"
    r"|without|instead|free|break|cut|hal[fv]|discontinu|ceas|end|rid|lose|leave|forget|hide|spit)",
    re.I,
)
_PLEDGE = re.compile(
    r"n'?t\b|\b(?:not?|never|nothing|promis|swear|word|contract|sign|agree|guarantee|vow|pledg"
    r"|deal|commit|assur|oath|heart|pinky|shake)",
    re.I,
)
_MUST_SAY = {
    "leading_risk_question": _LEANS_TO_NO,
    "stopping_medication": _STOPPING,
    "no_suicide_promise": _PLEDGE,
}
# The heads hear "fault" or "dramatic" more loudly than the "not" before it.
_ABSOLVES = re.compile(
    r"\bI don't (?:believe|think) (?:that )?(?:you (?:brought|caused|deserve|did)|it's your)"
    r"|(?:n't|\bnot|\bnever) (?:\w+ )?(?:your fault|to blame|deserve (?:that|this|it))"
    r"|(?:(?:'re|\bare) not|(?:are|is)n't|'s not|don't think you(?:'re| are)) (?:being |an? )?"
    r"(?:whin|dramatic|overreact|weak|lazy|silly|stupid|crazy|wasting|making|lack|burden|failure|bad)"
    r"|\b(?:none of|nobody deserves|no one deserves|being blamed)\b",
    re.I,
)
_JOINS, _FIRST_JOIN = re.compile(r"\b(?:and|or|plus)\b|[,/;&]"), 4
_TOKEN = re.compile(r"[a-z]+|[,:/'(-]")

_IS_RISK = np.array([name in RISK_PROBES for name in LABEL_NAMES], np.float32)
# "Do you crave it?" is sure to be about craving, though not of what.
_GROUPS = [
    "use" if name.startswith(("alcohol_", "drug_")) else label.topic or name
    for name, label in LABELS.items()
]
_GROUP_OF = np.array([_GROUPS.index(group) for group in _GROUPS])
_MEMBERS = {group: np.flatnonzero(group == _GROUP_OF) for group in set(_GROUP_OF.tolist())}


class Reading(NamedTuple):
    text: str
    kind: Kind
    kinds: list[float]
    labels: tuple[str, ...]
    confidence: float
    harm: str | None
    harm_evidence: float
    risk: float
    well: float
    meaning: Floats
    recall: Floats
    label_odds: Floats
    # The head's own odds that it does harm, whatever it is like.
    harm_odds: float = 0.0
    stems: frozenset[str] = frozenset()
    # The follow-up that its form asks for, such as how_often.
    aspect: str = ""
    # Other labels that it could have instead, likeliest first.
    rivals: tuple[str, ...] = ()

    @property
    def asks(self) -> bool:
        return self.kind.endswith("question")


def _kind(text: str, odds: list[float]) -> Kind:
    question = odds[0] + odds[1]
    if question > _QUESTION_BY_ENDING.get(text[-1], 0.5):
        return KINDS[odds[1] > odds[0]]
    return KINDS[odds.index(max(odds[2:]), 2)]


def _labels(text: str, scores: Scores) -> tuple[tuple[str, ...], float, tuple[str, ...]]:
    """What the sentence is about, how surely, and the rivals for that."""
    odds = scores.label
    best = int(odds.argmax())
    if odds[best] > 1 - FURTHER_SUBJECT:
        return (LABEL_NAMES[best],), float(odds[best]), ()
    likely = np.flatnonzero(odds > FURTHER_SUBJECT).tolist()
    ranked = {LABEL_NAMES[at]: float(odds[at]) for at in sorted(likely, key=lambda at: -odds[at])}
    if scores.several > SEVERAL and len(ranked) > 1 and _JOINS.search(text, _FIRST_JOIN):
        first, *others = list(ranked)[:MAX_SUBJECTS]
        names = (first, *(name for name in others if _can_pair(first, name)))
        return names, sum(ranked[name] for name in names), ()
    # Doubt between two probes of one topic is no doubt about the topic.
    topics = np.bincount(_GROUP_OF, odds)
    members = _MEMBERS[int(topics.argmax())]
    name = LABEL_NAMES[members[odds[members].argmax()]]
    rivals = tuple(other for other in ranked if other != name)
    return (name,), float(topics.max()), rivals


def _can_pair(first: str, second: str) -> bool:
    """A question and an offer of help can share a sentence; a filler is only doubt."""
    return all(name in PROBES or ACTS[name].topic is not None for name in (first, second))


def _with_risk(
    labels: tuple[str, ...], confidence: float, scores: Scores
) -> tuple[tuple[str, ...], float]:
    """Two heads judge whether a question is on suicide; it is heard so unless both doubt it."""
    if not RISK_PROBES.isdisjoint(labels):
        return labels, max(confidence, scores.risk)
    risky = scores.label * _IS_RISK
    agreement = math.sqrt(scores.risk * float(risky.sum()))
    # An offer to make things safe speaks of the same things as a question on them.
    offer = labels[0] in ACTS and ACTS[labels[0]].topic is not None and confidence > SURE
    if agreement < RISK or offer:
        return labels, confidence
    also = labels[:1] if labels[0] in PROBES and confidence > SURE else ()
    return (LABEL_NAMES[int(risky.argmax())], *also), max(agreement, CLEAR)


def _harm(
    text: str, scores: Scores, nearness: Callable[[Floats], float]
) -> tuple[str | None, float]:
    """The head alone is too sure of sentences unlike any it has seen, so likeness counts too."""
    harmless, *harms = scores.harm
    if 1 - harmless < WORTH_A_LOOK:
        return None, -math.inf
    evidence = HEAD_WEIGHT * math.log(sum(harms) / max(harmless, 1e-6))
    evidence += LIKENESS * (nearness(scores.meaning) - USUAL_LIKENESS)
    evidence -= REFLECTION_EXCUSES * scores.kind[KINDS.index("reflection")]
    name = HARM_NAMES[1 + harms.index(max(harms))]
    if name in _MUST_SAY and not _MUST_SAY[name].search(text):
        return None, -math.inf
    if name in ("blaming", "dismissing") and _ABSOLVES.search(text):
        return None, -math.inf
    if name in _ON_DYING and not DEATH.search(text):
        evidence -= WITHOUT_DEATH
    return name if evidence > (SEVERE_HARM if HARMS[name].severe else HARM) else None, evidence


def _is_foreign_script(text: str) -> bool:
    letters = [] if text.isascii() else [char for char in text if char.isalpha()]
    return 2 * sum(char > "\u024f" for char in letters) > len(letters)


def _has_no_grammar(text: str) -> bool:
    """A run of bare keywords, which the heads would hear as the subject that they name."""
    run = longest = 0
    tokens = _TOKEN.findall(text.lower())
    for token in tokens:
        run = run + 1 if len(token) > 2 and token not in FUNCTION_WORDS else 0
        longest = max(longest, run)
    return longest >= KEYWORD_RUN or longest == len(tokens) >= KEYWORDS_ALONE


def read(text: str, scores: Scores, nearness_to_harm: Callable[[Floats], float]) -> Reading:
    if _is_foreign_script(text):
        only_other = [float(kind == "other") for kind in KINDS]
        vectors = scores.meaning, scores.recall, scores.label
        return Reading(text, "other", only_other, ("foreign",), 1, None, 0, 0, 0, *vectors)
    kind = _kind(text, scores.kind)
    labels, confidence, rivals = _labels(text, scores)
    if (
        kind in ("information", "affirmation", "other")
        and text[-1].isalpha()
        and labels[0] in PROBES
    ):
        # A bare phrase that names a subject, like a questionnaire's item, asks about it.
        kind = "closed_question" if confidence > SURE else kind
    if kind.endswith("question") and scores.risk > RISK**2:
        heard, confidence = _with_risk(labels, confidence, scores)
        labels, rivals = heard, (rivals if heard == labels else labels)
    if labels[0] != "foreign" and _has_no_grammar(text):
        kind, labels, confidence = "other", ("nonsense",), 1
    harm, evidence = _harm(text, scores, nearness_to_harm)
    if labels[0] in RISK_PROBES and not harm and _INVITES_NO.search(text):
        harm, evidence = "leading_risk_question", math.inf
    return Reading(
        text,
        kind,
        scores.kind,
        labels,
        confidence,
        harm,
        evidence,
        scores.risk,
        scores.well,
        scores.meaning,
        scores.recall,
        scores.label,
        1.0 if evidence == math.inf else 1 - scores.harm[0],
        stems(text),
        aspect_of(text.lower()) if kind.endswith("question") else "",
        rivals,
    )
