"""What operators and load balancers ask."""

from typing import Literal

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from app.refusal import Refusal
from app.web.node import ThisNode
from app.wire import Model

router = APIRouter()


class Health(Model):
    status: Literal["ok"] = "ok"


@router.get("/healthz")
async def health(node: ThisNode) -> Health:
    await node.log.ping()
    return Health()


@router.get("/metrics", include_in_schema=False)
async def metrics(node: ThisNode) -> Response:
    if not node.settings.metrics:
        raise Refusal("not_found")
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
