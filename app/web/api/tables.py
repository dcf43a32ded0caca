"""Opening, joining and reading tables."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from app.games.interface import Json
from app.games.registry import GAMES
from app.refusal import Refusal
from app.tables import views
from app.tables.commands import BotLevels, Configure, Salt, SeatCount, TurnSeconds
from app.tables.names import clean_name
from app.web.finding import NamedTable
from app.web.guests import Guests, WelcomedGuests
from app.web.limits import address_of
from app.web.node import ThisNode

router = APIRouter(prefix="/api/tables")


class Arrival(BaseModel):
    model_config = ConfigDict(strict=True)
    name: str


class NewTable(Arrival):
    game: Annotated[str, Field(pattern=f"^({'|'.join(GAMES)})$")]
    seats: SeatCount
    turn_seconds: TurnSeconds | None = None
    purist: bool | None = None
    bot_levels: BotLevels | None = None


class Joining(Arrival):
    salt: Salt | None = None


@router.post("", status_code=201)
async def create(body: NewTable, guests: WelcomedGuests, request: Request, node: ThisNode) -> Json:
    name = clean_name(body.name, node.settings.name_length)
    await node.limits.spend("tables", address_of(request), node.settings.tables_per_minute)
    wishes = Configure(**body.model_dump(exclude={"game", "name"}))
    table = await node.hall.create(GAMES[body.game], wishes, guests[0], name)
    return await table.snapshot(guests)


# A code may be a whole pasted link, slashes and all, so the plain snapshot's route must come last.
@router.post("/{code:path}/join")
async def join(body: Joining, table: NamedTable, guests: WelcomedGuests, node: ThisNode) -> Json:
    await table.join(guests, clean_name(body.name, node.settings.name_length), body.salt)
    return await table.snapshot(guests)


@router.get("/{code:path}/record")
async def record(table: NamedTable) -> Json:
    async with table.latest() as state:
        return views.record(state)


@router.get("/{code:path}/insight")
async def insight(table: NamedTable, turn: Annotated[int | None, Query(ge=0)] = None) -> Json:
    async with table.latest() as state:
        if not state.match:
            raise Refusal("not_started")
        if state.status != "finished" and state.options.purist:
            raise Refusal("purist_table")
        if state.status != "finished" and turn is not None:
            raise Refusal("not_finished")
        return {"version": state.version, **state.match.insight(turn)}


@router.get("/{code:path}/analysis", responses={202: {"description": "Under way"}})
async def analysis(table: NamedTable, response: Response, node: ThisNode) -> Json:
    answer = await node.analyst.ask(table)
    if isinstance(answer, float):
        response.status_code = 202
        return {"progress": round(answer, 2)}
    return answer


@router.get("/{code:path}")
async def snapshot(table: NamedTable, guests: Guests) -> Json:
    return await table.snapshot(guests)
