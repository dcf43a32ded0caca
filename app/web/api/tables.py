"""Opening, joining and reading tables."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import ConfigDict, Field

from app.games.interface import Json
from app.games.registry import GAMES
from app.games.vale.protocol import Analysis, Insight
from app.refusal import Refusal
from app.tables.decisions.creation import Entrant, TableSpec
from app.tables.decisions.lobby import chosen_options
from app.tables.model.commands import Salt, SeatCount
from app.tables.names import clean_name
from app.tables.runtime import actions, visits
from app.tables.runtime.analyst import AnalysisProgress
from app.tables.views import record as records
from app.tables.views.protocol import Ending
from app.web.finding import NamedTable
from app.web.identity import Anyone, Registered
from app.web.limits import address_of
from app.web.node import ThisNode
from app.web.protocol import Snapshot
from app.wire import Body, Model

router = APIRouter(prefix="/api/tables")

GameName = Literal["vale", "forja"]


def _describe_options(schema: dict[str, Any]) -> None:
    for game in GAMES.values():
        schema["properties"] |= type(game.default_options).model_json_schema()["properties"]
    for option in schema["properties"].values():
        option.pop("default", None)


class NewTable(Body):
    """Its other keys are the game's options."""

    model_config = ConfigDict(extra="allow", json_schema_extra=_describe_options)
    game: GameName
    name: str
    seats: SeatCount


class Joining(Body):
    name: str
    salt: Salt | None = None


class RecordedPlayer(Model):
    name: str
    bot: bool
    salt: str


class GameRecord(Model):
    """The keys that every game's record has. Each game adds its moves."""

    model_config = ConfigDict(extra="allow")
    format: int
    game: GameName
    code: str
    fingerprint: str
    seed: str
    players: list[RecordedPlayer]
    scores: list[int]
    ending: Ending | None = Field(default=None, exclude_if=lambda ending: ending is None)
    """Only in the record of a game that ended early."""


@router.post("", status_code=201, response_model=Snapshot)
async def create_table(body: NewTable, player: Registered, request: Request, node: ThisNode) -> Json:
    game, name = GAMES[body.game], clean_name(body.name, node.settings.name_length)
    options = chosen_options(game, game.default_options, body.model_extra or {}, body.seats)
    await node.limits.spend("tables", address_of(request), node.settings.tables_per_minute)
    table = await node.tables.create(TableSpec(game, options, {0: Entrant(player.keys[0], name)}))
    return await visits.snapshot(table, player.keys)


# A code may be a whole pasted link, slashes and all, so the plain snapshot's route must come last.
@router.post("/{code:path}/join", response_model=Snapshot)
async def join_table(body: Joining, table: NamedTable, player: Registered, node: ThisNode) -> Json:
    await actions.join(table, player.keys, clean_name(body.name, node.settings.name_length), body.salt)
    return await visits.snapshot(table, player.keys)


@router.get("/{code:path}/record", response_model=GameRecord)
async def record(table: NamedTable) -> Json:
    async with table.latest() as state:
        return records.record(state)


@router.get("/{code:path}/insight", response_model=Insight)
async def insight(table: NamedTable, turn: Annotated[int | None, Query(ge=0)] = None) -> Json:
    async with table.latest() as state:
        if not state.match:
            raise Refusal("not_started")
        return {"version": state.version, **state.match.insight(turn)}


@router.get("/{code:path}/analysis", response_model=Analysis, responses={202: {"model": AnalysisProgress}})
async def analysis(table: NamedTable, node: ThisNode) -> Json | Response:
    answer = await node.analyst.ask(table)
    if isinstance(answer, AnalysisProgress):
        return Response(answer.model_dump_json(), 202, media_type="application/json")
    return answer


@router.get("/{code:path}", response_model=Snapshot)
async def snapshot(table: NamedTable, caller: Anyone) -> Json:
    return await visits.snapshot(table, caller.keys)
