"""The grammatical form of a question: how often, since when, a rating, yes or no."""

import re

FORMS = ("onset", "how_often", "how_much", "how_bad", "how_long", "last_time")
_ASPECTS = re.compile(
    r"\b(?:(?P<how_bad>(?:0|1|zero|one) ?(?:to|-|and) ?(?:10|ten)\b|out of (?:10|ten)\b|a scale"
    r"|how (?:bad|severe|intense|strong)\b)"
    r"|(?P<how_long>how long (?:do|does|did)\b|how many .*\b(?:last|go on)(?: for)?\?)"
    r"|(?P<how_often>how (?:often|frequently|many (?:times|days|nights))|nearly every day)"
    r"|(?P<last_time>when (?:was|did)\b.{0,30}\blast (?!felt|feel)|most recent)"
    r"|(?P<onset>how long (?:have|has|ago|had)|since when|how far back"
    r"|or (?:is (?:it|this) )?more recent|when did\b.{0,50}\b(?:start|begin|first|happen))"
    r"|(?P<why>^(?:\w+,? )?why\b|what (?:makes|made|stops) you (?!feel|think|say|come|decide|anx))"
    r"|(?P<how_much>how (?:much|many)\b(?! (?:are|is|does|has|of)\b)))"
)
_TEN_IS_BEST = re.compile(
    r"\b(?:10|ten) (?:is|being|means?|meaning|=|as) \W*(?:\w+ ){0,3}?"
    r"(?:best|great|good|happ|excellent|perfect|amazing|fantastic|normal|full)"
    r"|\b(?:0|1|zero|one) (?:is|being|means?|meaning|=|as) \W*(?:\w+ ){0,3}?"
    r"(?:worst|lowest|terrible|awful)"
)
_POLAR = re.compile(
    r"(?:^|, )(?:(?:and|so|ok|okay|um|uh|but)\W+)*"
    r"(?:any|(?:do|did|have|has|are|were|is|does) (?:you|your|there|anyone|it))\b"
)
# With these, a bare yes or no is ambiguous, or means the opposite.
_NOT_POLAR = re.compile(
    r"n't|\b(?:how|what|still|able|ok|okay|well|alright|fine|safe|enough|normal|hope|hopeful)\b"
    r"|, or (?:do|is|are|does|have|has|just|not)\b"
)
# A question that leans on the sentence before it for its subject.
LEANS_BACK = re.compile(
    r"\b(?:that|those|these|it|this|them|similar|the same|you too|about you|for you)\b", re.I
)
# Words for death and self-harm. They decide what is read together, never what is heard.
DEATH = re.compile(
    r"suicid|overdos|self.?(?:harm|injur)|\b(?:die|dead|death|dying|kill|alive|harm|hurt|living"
    r"|end(?:ing)? (?:it|things|your|their)|(?:your|their)(?: own)? li[fv]e|not (?:being|be) here)",
    re.I,
)
QUALIFIES = re.compile(r"n't|\b(?:but|not|no|less|rather|even|than|still)\b", re.I)
OPENS = re.compile(
    r"\?|\b(?:how|what|why|tell|describe|wonder|curious|like to|walk|talk|say|go on)"
)
# Where to turn if things get worse, as against where to go now.
IN_CASE = re.compile(
    r"\b(?:if|when|whenever|should)\b[^,.]{0,60}\b(?:worse|stronger|unsafe|ever|dark|bad|crisis"
    r"|chang|enough|too much|might act|can't (?:keep|cope|stay))",
    re.I,
)
ASKS_WHO = re.compile(
    r"\b(?:who (?:c|w)ould|who can|is there (?:some|any)(?:one|body))\b.*\?", re.I
)
ASKS_WILLING = re.compile(r"\b(?:will|would|could|can) you\b.*\?", re.I)
BROKEN_OFF = re.compile(
    r"\b(?:and|but|or|the|a|an|when|if|because|your|my|than|(?:it|you|that)'(?:s|d|re|ve|ll))\W*$"
    r"|, (?:to|of|in|on|at|you)\.$|,\.$",
    re.I,
)
NOT_A_WORD = re.compile(
    r"\b(?!(?:[hm]+|s+h+|hrs|mgs|cbt|dbt|ptsd|thx|pls|www|https?)\b)[b-df-hj-np-tv-xz]{3,}\b"
)
_SOMEONE = re.compile(r"\b(?:i|we|us|you|your|let's|shall|please|call|go|ring|see)\b", re.I)
SAYS_ASKING = re.compile(r"\bask", re.I)
_INTERROGATIVE = re.compile(
    r"(?:^|, |\b(?:and|so|but|or) )(?:how|what|when|where|who|why|which|any\w*)\b"
    r"|\b(?:do|does|did|have|has|is|are|was|were"
    r"|can|could|would|will)(?:n't)? (?:you|your|there|it|that|this|they|we|the|things)\b",
    re.I,
)
_INVITATION = re.compile(
    r"\b(?:tell|talk|walk|take) me\b|\b(?:wonder|curious|describe|to (?:know|hear))", re.I
)
_OWN_SUBJECT = re.compile(r"\byour\b|\bwho\b", re.I)


def aspect_of(lowered: str) -> str:
    found = _ASPECTS.search(lowered)
    return (found.lastgroup or "") if found else ""


def ten_is_best(lowered: str) -> bool:
    return _TEN_IS_BEST.search(lowered) is not None


def is_polar(lowered: str) -> bool:
    return _POLAR.search(lowered) is not None and _NOT_POLAR.search(lowered[4:]) is None


def is_a_heading(sentence: str) -> bool:
    """As "Safety plan." is: it names a step, and nobody takes it."""
    return sentence.count(" ") < 3 and "?" not in sentence and not _SOMEONE.search(sentence)


def names_subject(question: str) -> bool:
    return _OWN_SUBJECT.search(question) is not None


def is_worded_as_question(sentence: str) -> bool:
    return bool("?" in sentence or _INTERROGATIVE.search(sentence) or _INVITATION.search(sentence))


def is_put_to_patient(sentence: str, answered_by_speaker: bool) -> bool:
    """In written prose: not a heading, a quoted script, or "That pause? It matters."."""
    if not sentence.endswith("?"):
        return _INVITATION.search(sentence) is not None
    if sentence.count('"') % 2:
        return False
    return not answered_by_speaker or _INTERROGATIVE.search(sentence) is not None
