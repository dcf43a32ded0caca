"""What operators and load balancers ask."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from app.games.interface import Json
from app.refusal import Refusal
from app.web.node import ThisNode

router = APIRouter()


@router.get("/healthz")
async def health(node: ThisNode) -> Json:
    await node.log.ping()
    return {"status": "ok"}


@router.get("/metrics", include_in_schema=False)
async def metrics(node: ThisNode) -> Response:
    if not node.settings.metrics:
        raise Refusal("not_found")
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
