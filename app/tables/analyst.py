"""Analysing finished games: one at a time, a turn at a time, below the bots, and once only."""

import asyncio
import json
from collections.abc import Sequence

from app.games.interface import Job, Json
from app.refusal import Refusal
from app.tables.services import Services
from app.tables.table import Table

_LONGEST_QUEUE = 50


class Analyst:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._one_at_a_time = asyncio.Lock()
        self._progress: dict[str, float] = {}
        self._failed: set[str] = set()

    async def ask(self, table: Table) -> Json | float:
        """The analysis if it is done, else the share of it that is."""
        if table.code in self._progress:
            return self._progress[table.code]
        if table.code in self._failed:
            self._failed.remove(table.code)
            raise Refusal("try_again")
        if result := await self._services.log.analysis(table.code):
            return {"turns": json.loads(result)}
        async with table.latest() as state:
            if not state.match or state.status != "finished":
                raise Refusal("not_finished")
            if table.code not in self._progress:
                if len(self._progress) >= _LONGEST_QUEUE:
                    raise Refusal("try_again")
                jobs = state.match.analysis_jobs()
                self._progress[table.code] = 0.0
                self._services.chores.start(self._analyse(table.code, jobs))
        return 0.0

    async def _analyse(self, code: str, jobs: Sequence[Job]) -> None:
        try:
            turns = []
            async with self._one_at_a_time:
                for job in jobs:
                    turns.append(await self._services.thinkers.background.run(job))
                    self._progress[code] = len(turns) / len(jobs)
            await self._services.log.keep_analysis(code, json.dumps(turns, separators=(",", ":")))
        except Exception:
            self._failed.add(code)
            raise
        finally:
            del self._progress[code]
