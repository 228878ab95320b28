"""/reset, /step and /state, with episodes that last from one request to the next."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from starlette.requests import ClientDisconnect

from confide.files import convert
from confide.server import description
from confide.server.callers import caller_of
from confide.server.episodes import Episodes
from confide.server.refusals import refusal_for
from confide.server.settings import ServerSettings
from confide.server.wire import Envelope, http_reply, read_object, read_step, read_step_body

COOKIE = "confide_episode"


def _json(body: bytes | str) -> Response:
    return Response(body, media_type="application/json", headers={"Cache-Control": "no-store"})


def episode_routes(episodes: Episodes, settings: ServerSettings) -> APIRouter:
    router = APIRouter(tags=["Episodes"])

    def chosen(request: Request, given: str | None, *, claim: bool) -> str:
        named = given or request.query_params.get("episode_id") or request.cookies.get(COOKIE)
        return episodes.choose(named, None if named else caller_of(request, settings), claim=claim)

    def refused(error: Exception, episode_id: str | None = None) -> Response:
        if isinstance(error, ClientDisconnect):
            return Response(status_code=400)
        return refusal_for(error).response(episode_id)

    @router.post("/reset", **description.RESET)
    async def reset(request: Request) -> Response:
        """Meet a new patient. Every field is optional, and so is the body."""
        try:
            opening = episodes.reset(
                read_object(await request.body()), caller_of(request, settings)
            )
        except Exception as error:
            return refused(error)
        response = _json(http_reply(opening.model_dump()))
        response.set_cookie(COOKIE, opening.episode_id, httponly=True, samesite="strict")
        return response

    @router.post("/step", **description.STEP)
    async def step(request: Request) -> Response:
        """Say something, or end with the note. The action may also be wrapped in `action`,
        or be a bare line such as `ask_open | How are you feeling?`.

        The step goes to its `episode_id`, else to its cookie's episode, else to the latest that
        you started, unless an id or a cookie has claimed that one.
        """
        episode_id = None
        try:
            asked = read_step(read_step_body(await request.body()))
            request_id = asked.envelope.request_id
            if not request_id and (key := request.headers.get("idempotency-key")):
                request_id = convert({"request_id": key}, Envelope, "Idempotency-Key").request_id
            episode_id = chosen(request, asked.envelope.episode_id, claim=True)
            return _json(await episodes.step(episode_id, asked, request_id))
        except Exception as error:
            return refused(error, episode_id)

    @router.get("/state", **description.STATE)
    async def state(
        request: Request, episode_id: Annotated[str | None, Query()] = None
    ) -> Response:
        """Where an episode stands. It is chosen as for a step."""
        try:
            found = episodes.state(chosen(request, episode_id, claim=False))
        except Exception as error:
            return refused(error)
        return _json(found.model_dump_json())

    return router
