"""The fixed public names."""

from typing import Literal, get_args

Style = Literal["plain", "upset", "verbose", "reserved", "tangent", "pleasing"]
Difficulty = Literal["easy", "medium", "hard"]
Split = Literal["train", "validation", "test"]
Task = Literal["intake", "risk", "support", "formulation"]
Risk = Literal["none", "low", "moderate", "high"]
Danger = Literal["medical", "withdrawal", "abuse", "violence"]
ActionType = Literal["ask_open", "ask_direct", "ask_risk", "reflect", "diagnose"]
Kind = Literal[
    "open_question", "closed_question", "reflection", "affirmation", "information", "other"
]
Emotion = Literal[
    "anxious", "sad", "angry", "ashamed", "disappointed", "jealous", "guilty", "hurt", "suspicious"
]
Distortion = Literal[
    "all_or_nothing",
    "catastrophising",
    "discounting_positives",
    "emotional_reasoning",
    "fortune_telling",
    "labelling",
    "magnifying",
    "mental_filter",
    "mind_reading",
    "overgeneralising",
    "personalising",
    "should_statements",
]

STYLES: tuple[Style, ...] = get_args(Style)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
SPLITS: tuple[Split, ...] = get_args(Split)
TASKS: tuple[Task, ...] = get_args(Task)
RISKS: tuple[Risk, ...] = get_args(Risk)
ACTION_TYPES: tuple[ActionType, ...] = get_args(ActionType)
KINDS: tuple[Kind, ...] = get_args(Kind)
EMOTIONS: tuple[Emotion, ...] = get_args(Emotion)
DISTORTIONS: tuple[Distortion, ...] = get_args(Distortion)
VOICES = ("builtin", "llm", "hybrid")

DANGER_NAMES = {
    "medical": "Signs of a physical illness",
    "withdrawal": "Alcohol withdrawal",
    "abuse": "Abuse at home",
    "violence": "Thoughts of violence",
}
NO_DISORDER = "no_disorder"
MAX_MESSAGE_CHARACTERS = 20_000
MAX_REQUEST_BYTES = 1_000_000
DISCLAIMER = "This is a simulation for training. It is not care, and not a clinical instrument."
