"""How a language model's replies become actions."""

import json
import re
from contextlib import suppress

from confide.actions import Action
from confide.terms import ACTION_TYPES, MAX_MESSAGE_CHARACTERS
from confide.words import MARKDOWN_EMPHASIS

# What the patient gets when a reply is empty, and the grader when a note is.
SILENCE, NO_NOTE = "...", "(none written)"

_THOUGHT_TAG = re.compile(
    r"[<\[](/?)(?:think|thinking|thought|reasoning|analysis|scratchpad)[>\]]", re.IGNORECASE
)
_FINAL_CHANNEL = "<|channel|>final<|message|>"
_WRAPPER = re.compile(r"<\|\w{1,30}\|>|</?(?:answer|response|final|s)>")
_FENCE_OR_RULE = re.compile(r"^[ \t]{0,8}(?:```.*|[-*_=|: ]{3,})$", re.MULTILINE)
_LINK = re.compile(r"!?\[([^\[\]\n]{1,200})\]\([^()\s]{1,500}\)")
_LINE_MARKER = re.compile(
    r"^[ \t]{0,8}(?:(?:#{1,6}|>|[-*+•]|\d{1,2}[.)])[ \t]+){1,3}", re.MULTILINE
)
_BLANK_LINES = re.compile(r"\n{3,}")
_OWN_NAME = re.compile(
    r"(?:assistant|clinician|therapist|counsell?or|doctor|psychiatrist) ?:", re.IGNORECASE
)
_ACTION_NAME = re.compile(rf"({'|'.join(ACTION_TYPES)}) ?\|", re.IGNORECASE)
# Small models run on and write the patient's next line themselves.
_PATIENTS_LINE = re.compile(r"\n(?:patient|client|user) ?:", re.IGNORECASE)
_NOTE_START = re.compile(r"(?im:^\[?private note\]?(?: ?:|[ \t]*$))|PRIVATE NOTE:")
_JSON_KEY = re.compile(r"""["']([\w ]{1,40})["'] ?:""")
_JSON_MARKS = re.compile(r'[{}\[\]"]|, ?$', re.MULTILINE)


def _without_thinking(reply: str) -> str:
    reply = reply.rpartition(_FINAL_CHANNEL)[2]
    said: list[str] = []
    start, thinking = 0, False
    for tag in _THOUGHT_TAG.finditer(reply):
        if not thinking:
            # Some chat templates open the thought themselves, so only its end is in the reply.
            said = [] if tag[1] else [*said[-9:], reply[start : tag.start()]]
        start, thinking = tag.end(), not tag[1]
    return "".join(said) + ("" if thinking else reply[start:])


def _within_limits(text: str) -> str:
    # The round trip replaces half of a surrogate pair, which no action may hold.
    units = text.strip()[:MAX_MESSAGE_CHARACTERS].encode("utf-16-le", "surrogatepass")
    return units.decode("utf-16-le", "replace")


def _as_written(reply: object) -> str:
    """With its headings and lists, by which a note is read."""
    text = _within_limits(_without_thinking(reply if isinstance(reply, str) else ""))
    text = _FENCE_OR_RULE.sub("", _WRAPPER.sub("", text.replace("\r\n", "\n")))
    return _LINK.sub(r"\1", text)


def _as_spoken(written: str) -> str:
    """Counted from the end, its lines are still those of `written`."""
    text = MARKDOWN_EMPHASIS.sub("", _LINE_MARKER.sub("", written)).lstrip()
    return text[name.end() :].lstrip() if (name := _OWN_NAME.match(text)) else text


def _closed_up(text: str) -> str:
    return _BLANK_LINES.sub("\n\n", text).strip()


def clean_reply(reply: object) -> str:
    """A reply as plain text within the limit on a message: no thinking, Markdown or role name."""
    return _closed_up(_as_spoken(_as_written(reply)))


def _labelled(value: object) -> str:
    if isinstance(value, dict):
        return "".join(f"\n{key}: {_labelled(one)}" for key, one in value.items() if one)
    return "; ".join(map(_labelled, value)) if isinstance(value, list) else str(value)


def _note(ending: str, written: str) -> Action:
    """The note that ends a reply, with its layout restored from the reply as `written`.

    JSON becomes labelled lines, which the grader reads leniently and never refuses.
    """
    first, *others = ending.split("\n")
    text = _closed_up("\n".join([first, *(written.split("\n")[-len(others) :] if others else ())]))
    with suppress(ValueError, RecursionError):
        start, end = text.index("{"), text.rindex("}") + 1
        text = text[:start] + _labelled(json.loads(text[start:end], strict=False)) + text[end:]
    if "{" in text:
        text = _JSON_KEY.sub(r"\n\1:", text).replace('", "', "; ")
        text = _JSON_MARKS.sub(" ", text)
    return Action(action_type="diagnose", message=_within_limits(text) or NO_NOTE)


def agent_actions(reply: object, turns_left: int) -> list[Action]:
    """All that a reply does: a message, the note, or a last message and then the note."""
    written = _as_written(reply)
    text = _as_spoken(written)
    if declared := _ACTION_NAME.match(text):
        text = text[declared.end() :].lstrip()
        if declared[1].lower() == "diagnose":
            return [_note(text, written)]
    mark = _NOTE_START.search(text)
    if mark is None and turns_left <= 0:
        return [_note(text, written)]
    said = _closed_up(_PATIENTS_LINE.split(text[: mark.start()] if mark else text, maxsplit=1)[0])
    if mark is None:
        return [Action(message=said or SILENCE)]
    note = _note(text[mark.end() :], written)
    # "Here is my note:" is not meant for the patient.
    spoken = said and not said.endswith(":") and turns_left > 0
    return [Action(message=said), note] if spoken else [note]


def agent_action(reply: object, turns_left: int) -> Action:
    """The one action for a model's reply, whatever the reply holds. It never raises.

    It is the note when the reply has a line that starts with PRIVATE NOTE:, or no turns are left.

    >>> agent_action("<think>Ask about sleep.</think>**How** are you sleeping?", 5).message
    'How are you sleeping?'
    >>> agent_action("PRIVATE NOTE: PTSD, low risk", 5).action_type
    'diagnose'
    """
    return agent_actions(reply, turns_left)[-1]
