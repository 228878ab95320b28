"""`confide serve`: the OpenEnv server and the trainer."""

import argparse
import json
import os
from pathlib import Path
from typing import TYPE_CHECKING

from confide.cli import options as shared
from confide.errors import InputError
from confide.terminal import note
from confide.terms import DISCLAIMER
from confide.tuning import collect_seldom, use_one_thread

if TYPE_CHECKING:
    from fastapi import FastAPI

    from confide.server.settings import ServerSettings

# Workers are new processes, and this is how the command line reaches them.
_OPTIONS_VARIABLE = "CONFIDE_SERVE_OPTIONS"


def register(commands: shared.Commands) -> None:
    parser = commands.add_parser(
        "serve",
        help="run the OpenEnv server and the trainer",
        epilog="To require a token of every caller, put it in the variable CONFIDE_TOKEN.",
    )
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="default: 127.0.0.1, this machine only")
    add("--port", type=int, default=8000, help="default: 8000; 0 takes a free one")
    add("--workers", type=int, default=1, metavar="N", help="processes; default: 1")
    add("--database", metavar="FILE", help="default: CONFIDE_DATABASE, or in your data folder")
    add("--blind", action="store_true", help="keep seeds and the truth from the API's callers")
    add("--record", metavar="FOLDER", help="save each finished API episode here")
    add("--no-trainer", action="store_true", help="serve the API alone")
    add = parser.add_argument_group("serving other machines").add_argument
    add("--allow-host", action="append", default=[], metavar="NAME", help="a name of this server")
    add(
        "--trusted-proxy",
        action="append",
        default=[],
        metavar="NETWORK",
        help="a proxy whose X-Forwarded-For names the caller",
    )
    add("--require-id", action="store_true", help="refuse steps with no episode_id or cookie")
    add = parser.add_argument_group("limits").add_argument
    add("--expire-hours", type=float, metavar="H", help="after the last step; default: 24")
    add("--max-episodes", type=int, metavar="N", help="running over HTTP; default: 100000")
    add("--max-connections", type=int, metavar="N", help="WebSockets a worker; default: 4096")
    add("--cached-episodes", type=int, metavar="N", help="in a worker's memory; default: 2048")
    add(
        "--llm-rate",
        type=float,
        metavar="N",
        help="LLM turns a minute, 0 for no limit; default: 20 on a public address",
    )
    shared.add_environment(parser)
    parser.set_defaults(run=run)


def _settings(options: argparse.Namespace) -> "ServerSettings":
    from confide.server.settings import ServerSettings
    from confide.store import default_path

    limits = ("expire_hours", "max_episodes", "max_connections", "cached_episodes", "llm_rate")
    return ServerSettings(
        environment=shared.environment_settings(options),
        host=options.host,
        database=Path(options.database or default_path()),
        allowed_hosts=tuple(options.allow_host),
        trusted_proxies=tuple(options.trusted_proxy),
        require_id=options.require_id,
        blind=options.blind,
        record=Path(options.record) if options.record else None,
        trainer=not options.no_trainer,
        **{name: value for name in limits if (value := getattr(options, name)) is not None},
    )


def worker_app() -> "FastAPI":
    from confide.server.process import prepare_worker

    prepare_worker()
    from confide.server.app import create_app

    app = create_app(_settings(argparse.Namespace(**json.loads(os.environ[_OPTIONS_VARIABLE]))))
    collect_seldom()
    return app


def _announce(settings: "ServerSettings", port: int) -> None:
    """It tries the settings first, so that a mistake is one clear line and not a dead worker."""
    from confide import store
    from confide.env import PatientEnv
    from confide.server.archive import MIGRATIONS

    voice = PatientEnv(**settings.environment).voice.name
    store.connect(settings.database, "api", MIGRATIONS).close()
    if settings.record:
        try:
            settings.record.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"Cannot record to {settings.record}: {error.strerror}.") from None
    rate = settings.llm_turns_a_minute if voice != "builtin" else 0
    note(DISCLAIMER)
    note(f"Voice: {voice}" + (f", up to {rate:g} turns a minute." if rate else "."))
    note(f"Episodes: {settings.database}, for {settings.expire_hours:g} h after their last step.")
    if settings.token:
        note("Callers need the token in CONFIDE_TOKEN.")
    elif settings.public:
        note("Anyone who can reach this server can use it. Set CONFIDE_TOKEN to require a token.")
    if settings.trainer:
        from confide.web import first_start_secret

        if secret := first_start_secret(settings.database):
            note(f"Instructor's secret, shown only this once: {secret}")
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    note(f"Starting at http://{host}:{port} (API docs at /docs). Ctrl-C stops it.")


def run(options: argparse.Namespace) -> None:
    from confide.server import process, require_extra

    require_extra()
    use_one_thread()
    if options.workers < 1:
        raise InputError("--workers must be 1 or more.")
    settings = _settings(options)
    port = process.free_port(options.host, options.port)
    _announce(settings, port)
    os.environ[_OPTIONS_VARIABLE] = json.dumps({**vars(options), "run": None})
    process.run(f"{__name__}:{worker_app.__name__}", options.host, port, options.workers)
