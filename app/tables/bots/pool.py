"""Where bots think: in other processes, with a cheaper move whenever the better one can't be had."""

import asyncio
import logging
from typing import NamedTuple

from app import metrics
from app.games.interface import Job, Match
from app.games.options import BotLevel
from app.tables.bots.processes import Busy, ProcessPool

log = logging.getLogger(__name__)

_QUEUE_TIMEOUT_SECONDS = 2


class Jobs(NamedTuple):
    """One move's thinking, from the best to the cheapest."""

    deep: Job | None
    quick: Job
    last_resort: Job


class BotPool:
    def __init__(self, deep_workers: int) -> None:
        # Separate pools, so that a queue of searches holds up neither quick bots nor the fallback.
        self._deep = ProcessPool(deep_workers, niceness=10)
        self._quick = ProcessPool(1, niceness=5)
        self.background = ProcessPool(1, niceness=19)

    @property
    def queued(self) -> int:
        return self._deep.waiting + self._quick.waiting

    @staticmethod
    def jobs(match: Match, level: BotLevel) -> Jobs:
        if level == "hard":
            return Jobs(match.bot_job("hard"), match.bot_job("medium"), match.bot_job("easy"))
        return Jobs(None, match.bot_job(level), match.bot_job("easy"))

    async def think(self, jobs: Jobs) -> object:
        for workers, job in ((self._deep, jobs.deep), (self._quick, jobs.quick)):
            if not job:
                continue
            try:
                return await workers.run(job, _QUEUE_TIMEOUT_SECONDS)
            except Busy:
                metrics.BOT_FALLBACKS.labels("busy").inc()
            except Exception:
                metrics.BOT_FALLBACKS.labels("broken").inc()
                log.exception("a bot's worker failed")
        return await asyncio.to_thread(jobs.last_resort)

    def stop(self) -> None:
        for workers in (self._deep, self._quick, self.background):
            workers.stop()
