"""Whether a statement gives back something that this patient said."""

import re
from functools import lru_cache

from confide.listen.forms import BROKEN_OFF
from confide.listen.meanings import Meanings
from confide.listen.reading import WELL, Reading
from confide.moves import DENIAL_KEY, PROBES, Context, Said
from confide.words import FUNCTION_WORDS, stems

# A match is the closeness of meaning (a cosine) plus these signs.
MATCH = 0.55
SAME_PROBE, SAME_TOPIC, SHARED_WORD, JUST_SAID = 0.45, 0.25, 0.14, 0.1
MAX_SHARED_WORDS = 3
# What stands in for closeness with ordinary life, whose gist says little.
PLAIN_CLOSENESS = 0.2
# A paraphrase of what was just said may share no word and no topic with it. It must then fit those
# words better than it fits patients' words in general, by these log odds.
FITS_LAST_WORDS, WARMTH_FITS_LAST_WORDS, GUESS_FITS_LAST_WORDS = 1.0, 1.8, 3.5
# Above this, a statement plainly names a trouble.
NAMES_TROUBLE = 0.7
LEANS_WELL = 0.5
LIST_JOINS, LIST_SHARED = 4, 0.3
# An echo takes nearly all its words from the last reply, and takes most of that reply.
ECHO_BORROWED, ECHO_COVERS, ECHO_WORDS = 0.85, 0.7, 7

# Sympathy in these words alone would fit anyone.
STOCK_WARMTH = stems(
    """awful brave burden carry carrying courage coping deal dealing difficult distressing draining
    exhausting frightening glad heavy helpful horrible imagine important incredibly lonely must
    overwhelming painful rough sad scary sense share sharing strain stressful struggle terrible
    thank thanks tiring tough trusting understand understandable upsetting valid weight wonder"""
)
COPIED_WORDS = 4
_TOKEN = re.compile(r"[a-z]+|[.,?!]")
_TURNED_ROUND = frozenset("i me my myself am m was you your yourself are re were".split())
# Before one of these, a phrase is complete.
_JOINS = FUNCTION_WORDS - {"a", "an", "the", "of"} | {"now", "really", "lately", "these", "every"}
# A whole reply is read for one turn only. In `line_stems` it would push out lines that recur.
_reply_stems = lru_cache(maxsize=4)(stems)


def is_echo(message_stems: frozenset[str], last_reply: str) -> bool:
    reply = _reply_stems(last_reply)
    shared = len(message_stems & reply)
    return (
        shared >= min(2, len(reply)) > 0
        and shared >= ECHO_BORROWED * len(message_stems)
        and shared >= min(ECHO_WORDS, ECHO_COVERS * len(reply))
    )


def is_copied(message: str, last_reply: str) -> bool:
    """Whether it holds the whole of the last reply, word for word."""
    return last_reply.count(" ") >= COPIED_WORDS and last_reply in message


def is_quotation(statement_stems: frozenset[str], last_reply: str) -> bool:
    return bool(statement_stems) and statement_stems <= _reply_stems(last_reply)


def _bare_words(text: str) -> str:
    """Without the words that change when a sentence is turned round, and with clause ends kept."""
    return " ".join(token for token in _TOKEN.findall(text.lower()) if token not in _TURNED_ROUND)


def is_cut_off(statement: str, last_reply: str) -> bool:
    """Whether it is a run of the patient's words that stops in the middle of their phrase."""
    tail = _bare_words(statement).rstrip(".?! ").split()[-COPIED_WORDS:]
    _, found, rest = _bare_words(last_reply).partition(" ".join(tail) + " ")
    following = rest.partition(" ")[0]
    stops_well = not following.isalpha() or (following in _JOINS and tail[-1] not in FUNCTION_WORDS)
    return len(tail) == COPIED_WORDS and bool(found) and not stops_well


def _is_a_list_of_guesses(text: str, own: frozenset[str], context: Context) -> bool:
    """Naming every symptom is sure to hit one, so a list must be mostly the patient's own."""
    if text.count(",") + text.count(" and ") + text.count(" or ") < LIST_JOINS:
        return False
    theirs = {stem for thing in context.said.values() for stem in own & thing.stems}
    return len(theirs) < LIST_SHARED * len(own)


def _signs(statement: Reading, own: frozenset[str], thing: Said) -> float:
    signs = SHARED_WORD * min(len(own & thing.stems), MAX_SHARED_WORDS)
    probe = PROBES.get(statement.labels[0])
    if statement.labels[0] in thing.probes:
        return signs + SAME_PROBE
    if probe and probe.topic and probe.topic == thing.topic:
        return signs + SAME_TOPIC
    return signs


def _last_words_given_back(
    statement: Reading, context: Context, meanings: Meanings, bar: float
) -> list[str]:
    named = statement.labels[0] in PROBES
    things = [context.said[key] for key in dict.fromkeys((*context.latest, *context.current))]
    fits = [
        (float(statement.recall @ meanings.of(thing.spoken)), thing.key)
        for thing in things
        if thing.spoken and (not thing.well or statement.well > 1 - WELL or not named)
    ]
    if not fits:
        return []
    fit, key = max(fits)
    return [] if fit - meanings.usual_fit(statement.recall.tobytes()) < bar else [key]


def reflected(statement: Reading, context: Context, meanings: Meanings) -> list[str]:
    """Keys of what the statement reflects, best first."""
    own = statement.stems
    if BROKEN_OFF.search(statement.text) or _is_a_list_of_guesses(statement.text, own, context):
        return []
    label = statement.labels[0]
    names_trouble = (
        label in PROBES and PROBES[label].yes_no and statement.confidence > NAMES_TROUBLE
    )
    if names_trouble and statement.well < WELL and DENIAL_KEY + label in context.said:
        return []
    matches: list[tuple[float, str]] = []
    denials = []
    on_subject = False
    topic = PROBES[label].topic if label in PROBES else None
    for thing in context.said.values():
        unrelated = own.isdisjoint(thing.stems) and label not in thing.probes
        if unrelated and (not topic or topic != thing.topic) and thing.key not in context.latest:
            continue
        signs = _signs(statement, own, thing)
        if thing.well:
            denials += [thing.key] if signs >= SAME_PROBE and statement.well > LEANS_WELL else []
            continue
        if statement.well > WELL and label == thing.probes[0] and thing.meaning:
            return []
        on_subject |= signs > SHARED_WORD
        signs += JUST_SAID * (thing.key in context.latest)
        if signs >= JUST_SAID:
            meaning = thing.meaning and float(statement.meaning @ meanings.of(thing.meaning))
            matches.append((signs + (meaning or PLAIN_CLOSENESS), thing.key))
    # A trouble that the patient has not spoken of is a guess, unless it is their own last words.
    guess = names_trouble and not on_subject
    keys = [key for strength, key in sorted(matches, reverse=True) if strength >= MATCH]
    if (keys and not guess) or denials:
        return [*(() if guess else keys), *denials]
    bar = FITS_LAST_WORDS if statement.kind == "reflection" else WARMTH_FITS_LAST_WORDS
    bar = GUESS_FITS_LAST_WORDS if guess else bar
    return _last_words_given_back(statement, context, meanings, bar)
