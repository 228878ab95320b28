"""Puts the service together."""

import asyncio
import copy
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from typing import Any

from fastapi import APIRouter, FastAPI, Request
from openenv.core.env_server.http_server import HTTPEnvServer
from openenv.core.env_server.mcp_types import JsonRpcErrorCode, JsonRpcResponse
from starlette.requests import ClientDisconnect

from confide import web
from confide.env import PatientEnv
from confide.errors import ConfideError
from confide.server.description import add_docs_page
from confide.server.environment import SUMMARY, PatientEnvironment
from confide.server.episodes import Episodes
from confide.server.guards import Guards
from confide.server.models import PatientAction, PatientObservation, PatientState
from confide.server.routes import episode_routes
from confide.server.settings import ServerSettings
from confide.server.voice import GuardedVoice
from confide.server.websocket import Sockets
from confide.server.wire import read_object
from confide.terms import DISCLAIMER

# OpenEnv reads this as the version of its HTTP standard.
API_VERSION = "1.0.0"


def create_app(settings: ServerSettings | None = None) -> FastAPI:
    settings = settings or ServerSettings()
    new_env = _patients(settings)

    def new_environment() -> PatientEnvironment:
        return PatientEnvironment(new_env(), blind=settings.blind)

    episodes = Episodes(settings, new_environment)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with closing(episodes):
            expiring = asyncio.create_task(episodes.expire_forever())
            yield
            expiring.cancel()

    app = FastAPI(
        title="Confide API",
        description=f"{SUMMARY} {DISCLAIMER}",
        version=API_VERSION,
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    app.include_router(episode_routes(episodes, settings))
    app.include_router(_openenv_routes(new_environment))
    add_docs_page(app)
    if settings.trainer:
        web.install(app, database=settings.database, new_env=new_env)
    app.add_middleware(Sockets, settings=settings, new_environment=new_environment)
    # Added last, so that it runs first.
    app.add_middleware(Guards, settings=settings)
    return app


def _patients(settings: ServerSettings) -> Callable[[], PatientEnv]:
    """Copies of one environment, which share its listener, its catalogue and its LLM client."""
    original = PatientEnv(**settings.environment)
    if original.voice.name != "builtin":
        original.voice = GuardedVoice(original.voice, settings)
    return lambda: copy.copy(original)


def _openenv_routes(new_environment: Callable[[], PatientEnvironment]) -> APIRouter:
    stock = FastAPI()
    HTTPEnvServer(
        new_environment, PatientAction, PatientObservation, state_cls=PatientState
    ).register_routes(stock, mode="production")
    # The others are its task lists, which answer 501, and sessions that /ws here does not share.
    kept = ("/health", "/metadata", "/schema")
    router = APIRouter()
    router.routes.extend(route for route in stock.routes if getattr(route, "path", "") in kept)

    @router.post("/mcp")
    async def mcp(request: Request) -> dict[str, Any]:
        """JSON-RPC, which OpenEnv requires. This environment offers no tools."""
        try:
            call = read_object(await request.body())
        except (ConfideError, ClientDisconnect):
            call = {}
        number = call.get("id") if isinstance(call.get("id"), int | str) else None
        if call.get("method") == "tools/list":
            reply = JsonRpcResponse.success({"tools": []}, request_id=number)
        else:
            codes = JsonRpcErrorCode
            code = codes.METHOD_NOT_FOUND if "method" in call else codes.INVALID_REQUEST
            reply = JsonRpcResponse.error_response(code, request_id=number)
        return dict(reply.model_dump())

    return router
