"""From a code to its table, without letting anyone try every code."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.refusal import Refusal
from app.tables.codes import read_code
from app.tables.table import Table
from app.web.guests import Guests
from app.web.limits import address_of
from app.web.node import Node, ThisNode


async def find_table(typed: str, guests: Sequence[str], address: str, node: Node) -> Table:
    """Past the limit of wrong codes, right ones are refused too, or the limit would hide nothing.

    Those already seated still get in, so that one prankster can't stop a classroom's games.
    """
    most = node.settings.wrong_codes_per_minute
    try:
        code = read_code(typed)
        if not code:
            raise Refusal("table_not_found")
        table = await node.hall.get(code)
    except Refusal as refusal:
        if refusal.code == "table_not_found":
            await node.limits.spend("wrong_codes", address, most)
        raise
    if table.seat_of(guests) is None and await node.limits.spent("wrong_codes", address, most):
        await table.refresh()  # they may have just joined through another node
        if table.seat_of(guests) is None:
            raise Refusal("too_fast")
    return table


async def _named_table(code: str, guests: Guests, connection: HTTPConnection, node: ThisNode) -> Table:
    return await find_table(code, guests, address_of(connection), node)


NamedTable = Annotated[Table, Depends(_named_table)]
