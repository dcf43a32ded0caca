"""A player's own tables, and linking another device."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field

from app.clock import now
from app.players import linking
from app.store.listings import tables_of
from app.web.api.listings import TableSummary, summarise
from app.web.identity import Anyone, Registered, hashed, new_secret
from app.web.limits import address_of
from app.web.node import ThisNode
from app.wire import Body, Model

router = APIRouter(prefix="/api/me")

_MOST_TABLES = 100


class MyTables(Model):
    tables: list[TableSummary]
    """Those that wait for the player come first, then the other open ones, then finished ones, newest first."""
    now: int


class Transfer(Model):
    token: str
    """The link is `/levar#TOKEN`."""
    expires: int
    now: int


class Claim(Body):
    token: Annotated[str, Field(max_length=200)]


class Claimed(Model):
    already_linked: bool


@router.get("/tables")
async def my_tables(caller: Anyone, node: ThisNode) -> MyTables:
    tables = await node.database.read(tables_of, caller.keys, _MOST_TABLES) if caller.player else []
    return MyTables(tables=[summarise(table, caller.keys) for table in tables], now=now())


@router.post("/transfer", status_code=201)
async def transfer(player: Registered, request: Request, node: ThisNode) -> Transfer:
    await node.limits.spend("transfers", address_of(request), node.settings.transfers_per_minute)
    token, expires = new_secret(), now() + round(node.settings.transfer_seconds * 1000)
    await node.database.write(linking.offer_transfer, hashed(token), player.device, expires)
    return Transfer(token=token, expires=expires, now=now())


@router.post("/claim")
async def claim(body: Claim, player: Registered, request: Request, node: ThisNode) -> Claimed:
    await node.limits.spend("transfers", address_of(request), node.settings.transfers_per_minute)
    changed = await node.database.write(linking.claim_transfer, hashed(body.token.strip()), player.device)
    await node.sessions.announce(changed)
    return Claimed(already_linked=not changed)
