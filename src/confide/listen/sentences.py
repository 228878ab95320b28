"""Cuts a message, typed, spoken or in Markdown, into the sentences that are heard one by one."""

import re
import unicodedata

MAX_WORDS = 60

_PLAIN = str.maketrans(
    {"’": "'", "‘": "'", "“": '"', "”": '"', "—": " - ", "–": " - "}
    | dict.fromkeys("*_`#>[]\u200b\u200c\u200d\u2060\ufeff\u00ad", "")
)
_BULLET = re.compile(r"^(?:[-•+]|\d{1,2}[.)])\s+")
_BOUNDARY = re.compile(
    r"(?<=[.?!])(?<!\b[DM]r\.)(?<!\bMrs\.)(?<!\bMs\.)(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\d\.)[\"')]? "
    r"|(?<=\d\.) (?=[A-Z])|(?<=\?)(?=[A-Za-z])| • |(?<=:) - "
)
_QUESTION = (
    r"(?:how(?:'s| is| are| have| has| do| does| long| often| much)"
    r"|what(?:'s| do| are| is| has| about)"
    r"|(?:have|do|are|did|can|could|would) you(?!\W*$)|tell me)\b"
)
# A warm or reflective lead that runs on into a question is two moves.
_LEAD = re.compile(
    r"(?:(?:that|it|this) (?:sounds|must|seems)|sounds|i'?m (?:so |really )?sorry|sorry|thanks?"
    r"|i (?:can )?hear|so you|you(?:'re|'ve| feel))\b"
    rf".{{3,200}}?\W(?= ?(?:and |but |so )?{_QUESTION})",
    re.IGNORECASE,
)
_SECOND_QUESTION = re.compile(rf"(?:, and| -|;) (?={_QUESTION})", re.IGNORECASE)
_LETTER = re.compile(r"[^\W_]")


def normalise(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
    return " ".join(text.translate(_PLAIN).split())


def _clauses(sentence: str) -> list[str]:
    if lead := _LEAD.match(sentence):
        return [lead[0].rstrip(" ,;-") + ".", sentence[lead.end() :].lstrip()]
    parts = _SECOND_QUESTION.split(sentence)
    return parts if all(part.count(" ") >= 2 for part in parts) else [sentence]


def _within_limit(sentence: str) -> list[str]:
    if sentence.count(" ") < MAX_WORDS:
        return [sentence]
    words = sentence.split()
    size = -(-len(words) // -(-len(words) // MAX_WORDS))
    return [" ".join(words[at : at + size]) for at in range(0, len(words), size)]


def split_sentences(message: str) -> list[str]:
    return [
        piece
        for line in message.splitlines()
        for sentence in _BOUNDARY.split(_BULLET.sub("", normalise(line)))
        for clause in _clauses(sentence)
        for piece in _within_limit(clause)
        if _LETTER.search(piece)
    ]
