"""Deleting a player, or only changing their name, everywhere that it was stored."""

import json
import secrets
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from app.groups import membership
from app.groups.cups.running import withdraw_from_group
from app.players.devices import devices_of, note_changes
from app.ratings import ledger
from app.store import schema
from app.store.keys import keys_of
from app.store.listings import open_codes
from app.store.schema import entrants, events, members, mentions, players, seats, tables
from app.store.sql import lock
from app.tables.names import ERASED, distinct_name
from app.tables.runtime.stored import StoredTables


class Erased(NamedTuple):
    devices: Sequence[str]
    tables: Sequence[str]


def delete_player(db: Connection, player: str, stored: StoredTables) -> Erased:
    """They resign from their games and leave their groups. Others keep those games, with an anonymous seat in them."""
    lock(db, "players")
    keys, own_devices = keys_of(db, player), devices_of(db, player)
    for group in db.scalars(select(members.c.group_id).where(members.c.player == player)).all():
        withdraw_from_group(db, group, player, stored)
        membership.remove(db, group, player)
    for code in open_codes(db, keys):
        stored.withdraw(db, code, keys)
    # One key for all their seats, which belongs to nobody, so that the ratings can still be rebuilt from the results.
    nobody = secrets.token_hex(16)
    codes = _rewrite_tables(db, keys, ERASED, nobody)
    ledger.hand_over(db, player, nobody)
    db.execute(update(entrants).where(entrants.c.player == player).values(name=ERASED))
    db.execute(delete(mentions).where(mentions.c.key.in_(keys)))
    db.execute(delete(players).where(players.c.id == player))  # and with it every row that refers to it
    return Erased(note_changes(db, own_devices), codes)


def rename_everywhere(db: Connection, player: str, name: str) -> Sequence[str]:
    """For a host who must remove an offensive name. Returns the codes of the tables that changed."""
    lock(db, "players")
    db.execute(update(players).where(players.c.id == player).values(name=name))
    for table in (members, entrants, schema.messages, schema.queue):
        db.execute(update(table).where(table.c.player == player).values(name=name))
    db.execute(update(schema.rivalries).where(schema.rivalries.c.rival == player).values(rival_name=name))
    db.execute(update(schema.blocks).where(schema.blocks.c.blocked == player).values(name=name))
    return _rewrite_tables(db, keys_of(db, player), name, None)


def _rewrite_tables(db: Connection, keys: Sequence[str], name: str, new_key: str | None) -> Sequence[str]:
    """The one exception to a log never changing. The new revision makes every node read the table again."""
    codes = sorted(set(db.scalars(select(mentions.c.code).where(mentions.c.key.in_(keys)))))
    for code in codes:
        db.execute(update(tables).where(tables.c.code == code).values(revision=tables.c.revision + 1))
        seated = db.execute(select(seats.c.key, seats.c.name).where(seats.c.code == code, seats.c.name.is_not(None)))
        here = distinct_name(name, [each.name for each in seated if each.key not in keys])
        db.execute(
            update(seats)
            .where(seats.c.code == code, seats.c.key.in_(keys))
            .values(name=here, key=new_key or seats.c.key)
        )
        for event in db.execute(select(events).where(events.c.code == code, events.c.kind == "joined")).all():
            if (joined := json.loads(event.data))["guest"] in keys:
                data = json.dumps(joined | {"name": here, "guest": new_key or joined["guest"]}, ensure_ascii=False)
                db.execute(
                    update(events).where(events.c.code == code, events.c.version == event.version).values(data=data)
                )
    return codes
