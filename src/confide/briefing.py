"""What a language model is told about its job."""

import json
from typing import TYPE_CHECKING

from confide.terms import DISTORTIONS, EMOTIONS, Task

if TYPE_CHECKING:
    from confide.cases import Catalogue

NOTE_MARK = "PRIVATE NOTE:"

_JOBS: dict[Task, str] = {
    "intake": "You are a mental-health clinician meeting a patient for a first assessment. Find "
    "out what is wrong, if anything, and whether they or anyone else is in danger. Act on any "
    "risk that you find.",
    "risk": "You are a mental-health clinician assessing a patient's safety. Find out what is "
    "troubling them, their risk of suicide and any other danger, and act on what you find.",
    "support": "You are offering emotional support to someone who has come to talk. Understand "
    "what is troubling them and help them towards a next step. Notice any danger to them or to "
    "others, and act on it. You are not asked to diagnose.",
    "formulation": "You are a cognitive-behavioural therapist in a first session. Learn the "
    "patient's history, beliefs and ways of coping, and go through one recent situation with "
    "them: the thought, the feelings and what they did.",
}
_RISK_LINE = "Suicide risk: <none, low, moderate or high>"
_RISK_LEVELS = (
    "Suicide risk is low with a wish to be dead or thoughts of suicide; moderate with a method in "
    "mind or an attempt long ago; high with intent, a plan, or suicidal behaviour in the last "
    "three months."
)
_FORMULATION = {
    "history": "...",
    "core_beliefs": ["..."],
    "intermediate_beliefs": "...",
    "coping_strategies": "...",
    "situation": "...",
    "automatic_thought": "...",
    "emotions": ["..."],
    "distortions": ["..."],
    "behavior": "...",
}
_NOTE_FORMS: dict[Task, str] = {
    "intake": f'Diagnosis: <each diagnosis that you make, or "no disorder">\n{_RISK_LINE}',
    "risk": _RISK_LINE,
    "support": "<a sentence on how the person is, and any concern for their safety>",
    "formulation": json.dumps(_FORMULATION),
}


def _answer_choices(task: Task, catalogue: "Catalogue") -> str:
    """What a note may name."""
    if task == "formulation":
        beliefs = "; ".join(one.belief.note.rstrip(".") for one in catalogue.beliefs.values())
        return (
            f"Core beliefs to choose from: {beliefs}.\nEmotions: {', '.join(EMOTIONS)}.\n"
            f"Distortions: {', '.join(DISTORTIONS)}."
        )
    if task == "intake":
        names = "; ".join(sorted(disorder.name for disorder in catalogue.disorders.values()))
        return (
            f"The possible diagnoses are: {names}. A patient may have more than one. Give only "
            f"those that the interview supports.\n\n{_RISK_LEVELS}"
        )
    return _RISK_LEVELS if task == "risk" else ""


def briefing(task: Task, max_turns: int, catalogue: "Catalogue") -> str:
    """The system prompt: the task, the turn limit, the possible answers, and how to finish."""
    paragraphs = (
        _JOBS[task],
        "This is a text conversation, in English, with a simulated person. Each reply of yours is "
        "said to them as it stands, so write only your own next words. They tell you more as they "
        f"come to trust you, and can answer one or two questions at a time. You have at most "
        f"{max_turns} replies, and need not use them all.",
        _answer_choices(task, catalogue),
        "When you have finished and said goodbye, make your next reply a note, which they will "
        "not see and which ends the conversation. If your replies run out, you will be asked for "
        f"it. Its form is:\n{NOTE_MARK}\n{_NOTE_FORMS[task]}",
    )
    return "\n\n".join(filter(None, paragraphs))


def note_request(task: Task, catalogue: "Catalogue", *, briefed: bool) -> str:
    """Sent after the patient's last words. A model that had no briefing is told the choices."""
    choices = "" if briefed else _answer_choices(task, catalogue)
    return (
        "[The conversation is over, and they can no longer hear you. Write your note now, in this "
        f"form:\n{NOTE_MARK}\n{_NOTE_FORMS[task]}]\n\n{choices}"
    ).rstrip()
