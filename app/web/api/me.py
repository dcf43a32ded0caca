"""A guest's own tables, and carrying them to another device."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from app.clock import now
from app.games.interface import Json
from app.refusal import Refusal
from app.store.rows import ListedTable
from app.web.guests import Guests, WelcomedGuests, hashed, new_secret, welcome
from app.web.limits import address_of
from app.web.node import ThisNode

router = APIRouter(prefix="/api/me")

_MOST_TABLES = 100


class Claim(BaseModel):
    token: Annotated[str, Field(max_length=200)]


@router.get("/tables")
async def my_tables(guests: Guests, node: ThisNode) -> Json:
    tables = [_listed(table, guests) for table in await node.log.tables_of(guests, _MOST_TABLES)]
    return {"tables": sorted(tables, key=lambda table: not table["your_turn"]), "now": now()}


def _listed(table: ListedTable, guests: Sequence[str]) -> Json:
    seats = table.listing.seats
    you = next(number for number, seat in enumerate(seats) if seat and seat.guest in guests)
    return {
        "code": table.code,
        "game": table.game,
        "status": table.listing.status,
        "you": you,
        "your_turn": bool(table.waiting & 1 << you),
        "deadline": table.deadline,
        "updated": table.updated_at,
        "seats": [s and {"name": s.name, "bot": s.bot, "points": s.points, "place": s.place} for s in seats],
    }


@router.post("/transfer", status_code=201)
async def transfer(guests: WelcomedGuests, request: Request, node: ThisNode) -> Json:
    await node.limits.spend("transfers", address_of(request), node.settings.transfers_per_minute)
    token, expires = new_secret(), now() + round(node.settings.transfer_seconds * 1000)
    await node.devices.offer(hashed(token), guests, expires)
    return {"token": token, "expires": expires, "now": now()}


@router.post("/claim")
async def claim(body: Claim, request: Request, response: Response, node: ThisNode) -> Json:
    await node.limits.spend("transfers", address_of(request), node.settings.transfers_per_minute)
    if not await node.devices.claim(hashed(body.token.strip()), welcome(request, response)):
        raise Refusal("transfer_expired")
    return {}
