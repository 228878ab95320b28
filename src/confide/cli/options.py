"""Options that several commands share."""

import argparse
from typing import TYPE_CHECKING, Any, TypeAlias

from confide.terminal import note
from confide.terms import DIFFICULTIES, SPLITS, STYLES, TASKS, VOICES

if TYPE_CHECKING:
    from confide.env import PatientEnv
    from confide.observation import Observation
    from confide.voice import Voice

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="machine output on stdout")


def add_disorders(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--disorders", metavar="PATH", help="a file or folder of extra disorders")


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, help="the same seed gives the same patient")
    parser.add_argument(
        "--difficulty", type=str.lower, choices=DIFFICULTIES, help="default: medium"
    )
    parser.add_argument("--split", type=str.lower, choices=SPLITS, help="default: train")


def add_patient(parser: argparse.ArgumentParser) -> None:
    """The arguments of `reset`."""
    add_seed(parser)
    parser.add_argument("--style", type=str.lower, choices=STYLES, help="default: by the seed")
    parser.add_argument("--task", type=str.lower, choices=TASKS, help="default: intake")
    parser.add_argument("--case", metavar="FILE", help="a case or character file to meet")


def add_voice(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        "the patient's voice", "Each has a variable too: CONFIDE_VOICE, CONFIDE_VOICE_MODEL, ..."
    )
    group.add_argument(
        "--voice",
        type=str.lower,
        choices=VOICES,
        help="default: llm if a model is named or OPENROUTER_API_KEY is set, else builtin",
    )
    group.add_argument("--voice-model", metavar="NAME", help="the model that words the replies")
    group.add_argument("--voice-url", metavar="URL", help="any OpenAI-compatible endpoint")
    group.add_argument("--voice-max-tokens", type=int, metavar="N", help="default: 300")
    group.add_argument("--voice-temperature", type=float, metavar="T", help="default: 0.7")
    group.add_argument("--voice-timeout", type=float, metavar="SECONDS", help="default: 30 a try")


def chosen_voice(options: argparse.Namespace) -> "Voice":
    from confide.voice.choose import make_voice

    return make_voice(
        options.voice,
        model=options.voice_model,
        url=options.voice_url,
        max_tokens=options.voice_max_tokens,
        temperature=options.voice_temperature,
        timeout=options.voice_timeout,
    )


def add_environment(parser: argparse.ArgumentParser) -> None:
    """The arguments of `PatientEnv`."""
    parser.add_argument("--max-turns", type=int, metavar="N", help="default: 40, or 30 on medium")
    parser.add_argument("--settings", metavar="FILE", help="`behaviour` and `weights`, as YAML")
    add_disorders(parser)
    add_voice(parser)


def environment_settings(options: argparse.Namespace) -> dict[str, Any]:
    """Keyword arguments for `PatientEnv`. They can be pickled."""
    from confide.settings import Settings, load_settings

    settings = load_settings(options.settings) if options.settings else Settings()
    return {
        "voice": chosen_voice(options),
        "max_turns": settings.max_turns if options.max_turns is None else options.max_turns,
        "behaviour": settings.behaviour,
        "weights": settings.weights,
        "disorders": options.disorders,
    }


def start(options: argparse.Namespace) -> "tuple[PatientEnv, Observation]":
    """An environment with the chosen patient in the room."""
    from confide.env import PatientEnv
    from confide.terms import DISCLAIMER

    env = PatientEnv(**environment_settings(options))
    opening = env.reset(
        options.seed,
        difficulty=options.difficulty,
        style=options.style,
        task=options.task,
        split=options.split,
        case=options.case,
    )
    note(f"{DISCLAIMER}\nVoice: {env.voice.name}.")
    if opening.notice:
        note(opening.notice)
    return env, opening
