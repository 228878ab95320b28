"""Content words, for telling whether two texts speak of the same things."""

import re
from functools import lru_cache

_WORD = re.compile(r"[a-z]+")
MARKDOWN_EMPHASIS = re.compile(r"[*`]+|(?<!\w)_{1,3}(?=[^\W_])|(?<=[^\s_])_{1,3}(?!\w)")
_ENDING = re.compile(r"(?:ing|ed|ies|es|s|ly|ness|e|y)$")
FUNCTION_WORDS = frozenset(
    """a about after again all also am an and any anything are aren as at be because been before
    being but by can could couldn d did didn do does doesn doing don down each else even ever for
    from had hadn has hasn have haven having he her here him his how i if in into is isn it its just
    ll m me might more most much must my myself no nor not now of off on once one only or other our
    out over own re s she should so some something still such t than that the their them then there
    these they this those through to too up us ve very was wasn we were what when where which while
    who why will with won would wouldn you your yourself""".split()
)
# Words that any reflection or any reply might hold, and so show no listening.
_EMPTY_WORDS = FUNCTION_WORDS | frozenset(
    """actually always around back bit come day days feel feeling feels felt get gets getting go
    going good got hard hear hearing honestly keep kind know lately like lot make makes mean never
    oh ok okay pretty quite really right said say saying see seem seems sorry sort sound sounds
    suppose tell thing things think time times told um uh want way well yeah yes""".split()
)


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def plain(text: str) -> str:
    """Lower case, with one space for each run of anything but letters and digits."""
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


@lru_cache(maxsize=16_384)
def _stem(word: str) -> str:
    return (_ENDING.sub("", word) if len(word) > 4 else word)[:7]


def stems(text: str) -> frozenset[str]:
    return frozenset([_stem(word) for word in words(text) if word not in _EMPTY_WORDS])


# For the patient's lines, which are short and come again and again.
line_stems = lru_cache(maxsize=4_096)(stems)
