"""The calls that belong to no table: checking a record, QR codes and the tutorial."""

import asyncio
import io
from functools import cache
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from app.games.interface import Json
from app.games.vale.tutorial import tutorial
from app.games.verdict import judge
from app.web.language import language_of
from app.web.limits import address_of
from app.web.node import ThisNode

router = APIRouter(prefix="/api")

_ANY_JSON = {"requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}}}
_SVG: dict[int | str, dict[str, Any]] = {200: {"content": {"image/svg+xml": {}}}}


class Page(BaseModel):
    path: Annotated[str, Field(pattern=r"^/[0-9A-Za-z/?=&#_.-]{0,200}$")]


@router.post("/verify", openapi_extra=_ANY_JSON)
async def verify(request: Request, node: ThisNode) -> Json:
    settings = node.settings
    await node.limits.spend("verifications", address_of(request), settings.verifications_per_minute)
    verdict = await asyncio.to_thread(judge, await request.body(), settings.body_bytes, settings.body_depth)
    return verdict.explain(language_of(request))


@router.get("/qr", response_class=Response, responses=_SVG)
def qr_code(page: Annotated[Page, Query()], request: Request) -> Response:
    picture = io.BytesIO()
    link = f"{request.url.scheme}://{request.url.netloc[:300]}{page.path}"
    segno.make_qr(link, error="m").save(picture, kind="svg", scale=8, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.post("/qr", response_class=Response, responses=_SVG)
def private_qr_code(page: Page, request: Request) -> Response:
    return qr_code(page, request)


@router.get("/tutorial")
@cache
def scripted_game() -> Json:
    return tutorial()
