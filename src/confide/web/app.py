"""Mounts the trainer's pages and routes."""

from collections.abc import Callable
from pathlib import Path

from fastapi import FastAPI, Response

from confide.env import PatientEnv
from confide.terms import DISCLAIMER, MAX_MESSAGE_CHARACTERS
from confide.web import instructor_routes, trainee_routes
from confide.web.http import Call, Trainer, route
from confide.web.interviews import Interviews
from confide.web.refusal import Refusal
from confide.web.storage import Storage
from confide.web.write_up import choices

_STATIC = Path(__file__).with_name("static")
# Named here because Windows' registry can call JavaScript plain text, which browsers will not run.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


def install(app: FastAPI, *, database: Path, new_env: Callable[[], PatientEnv]) -> None:
    """Serve the trainer at `/`, `/static/*` and `/trainer/*`.

    Hosts, origins and the size of a request are for `app` to check, as the server's guards do.
    """
    storage, env = Storage(database), new_env()
    trainer = Trainer(storage, Interviews(storage, new_env), env.catalogue)
    assets = {
        path.name: (path.read_bytes(), _MEDIA_TYPES[path.suffix])
        for path in _STATIC.iterdir()
        if path.suffix in _MEDIA_TYPES
    }
    setup = choices(env.catalogue) | {
        "voice": env.voice.name,
        "disclaimer": DISCLAIMER,
        "max_characters": MAX_MESSAGE_CHARACTERS,
    }

    async def send_asset(call: Call) -> Response:
        asset = assets.get(call.request.path_params.get("name", "index.html"))
        if asset is None:
            raise Refusal(404, "There is no such file.")
        return Response(asset[0], media_type=asset[1])

    async def send_setup(call: Call) -> object:
        return setup

    public = [
        ("GET", "/", send_asset),
        ("GET", "/static/{name}", send_asset),
        ("GET", "/trainer/setup", send_setup),
    ]
    for prefix, guard, routes in (
        ("", lambda trainer, request: "", public),
        ("/trainer", trainee_routes.guard, trainee_routes.ROUTES),
        ("/trainer/instructor", instructor_routes.guard, instructor_routes.ROUTES),
    ):
        app.router.routes += [
            route(trainer, guard, method, prefix + path, handler)
            for method, path, handler in routes
        ]
