"""The cache of finished games' analyses."""

from sqlalchemy import Connection, select

from app.store.schema import analyses
from app.store.sql import upsert


def cached_analysis(db: Connection, code: str) -> str | None:
    result: str | None = db.scalar(select(analyses.c.result).where(analyses.c.code == code))
    return result


def keep_analysis(db: Connection, code: str, result: str) -> None:
    statement = upsert(db, analyses).values(code=code, result=result)
    db.execute(statement.on_conflict_do_update(index_elements=["code"], set_={"result": result}))
