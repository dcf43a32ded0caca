"""From a code to its table, without letting anyone try every code."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.refusal import Refusal
from app.tables.codes import read_code
from app.tables.runtime.table import Table
from app.web.identity import Anyone
from app.web.limits import address_of
from app.web.node import Node, ThisNode


async def find_table(typed: str, keys: Sequence[str], address: str, node: Node) -> Table:
    """Past the limit of wrong codes, right ones are refused too, or the limit would hide nothing.

    Those already seated still get in, so that one prankster can't stop a classroom's games.
    """
    most = node.settings.wrong_codes_per_minute
    if not (code := read_code(typed)):
        raise Refusal("table_not_found")  # it cannot be a code, so it is no guess
    try:
        table = await node.tables.get(code)
    except Refusal as refusal:
        if refusal.code == "table_not_found":
            await node.limits.spend_once_for(code, "wrong_codes", address, most)
        raise
    if table.seat_of(keys) is None and await node.limits.spent("wrong_codes", address, most):
        await table.refresh()  # they may have just joined through another node
        if table.seat_of(keys) is None:
            raise Refusal("too_fast")
    return table


async def _named_table(code: str, caller: Anyone, connection: HTTPConnection, node: ThisNode) -> Table:
    return await find_table(code, caller.keys, address_of(connection), node)


NamedTable = Annotated[Table, Depends(_named_table)]
