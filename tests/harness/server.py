"""`valeforja serve` as a real process, on loopback."""

import contextlib
import os
import random
import re
import signal
import socket
import subprocess
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

import httpx

from tests.harness.forking import Controls, Fork

QUICK = {"bot_pause": 0, "rate_limits": "off", "reconnect_seconds": 1}
NOON = datetime(2027, 3, 10, 15, tzinfo=UTC)
"""In São Paulo, on a Wednesday: when tests take place whose puzzle, daily run or month must not change."""
_ORPHANED_WORKER = re.compile(r"Traceback .*\n(?:  .*\n)*?  .*reduction\.pickle\.load\(from_parent\)")
"""What a worker prints if its server is killed while starting it."""


def has_traceback(log: str, killed: bool) -> bool:
    return "Traceback" in (_ORPHANED_WORKER.sub("", log) if killed else log)


def free_port() -> int:
    """One below the range that the system hands to clients, so that none takes it while its server is restarting."""
    while True:
        port = random.SystemRandom().randrange(12_000, 32_000)
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def wait_until(condition, what="the condition", seconds=120):
    """Poll until the condition returns something true, and return that. The limit only ends a test that hangs."""
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > give_up:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return result


class Server:
    """Keywords are settings. Unless they say otherwise, bots don't pause and rates are not limited."""

    def __init__(self, folder: Path, *, command: list[str] | None = None, cwd: Path | None = None, **settings: object):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = {"data_dir": folder, **QUICK, **settings}
        self.process = None
        self.expects_tracebacks = False
        self._killed = False
        self._command = command or [str(Path(sys.executable).with_name("valeforja"))]
        self._cwd = cwd
        self._log = folder / f"server-{self.port}.log"

    @property
    def environment(self) -> dict[str, str]:
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("VALEFORJA_")}
        return inherited | {f"VALEFORJA_{name.upper()}": str(value) for name, value in self.settings.items()}

    @property
    def database_url(self) -> str:
        return str(self.settings.get("database_url") or f"sqlite:///{self.settings['data_dir']}/valeforja.sqlite3")

    @property
    def log(self) -> str:
        return self._log.read_text()

    @property
    def logged_a_traceback(self) -> bool:
        return has_traceback(self.log, self._killed)

    @property
    def pid(self) -> int:
        return self.process.pid

    def launch(self) -> None:
        with self._log.open("a") as log:
            arguments = [*self._command, "serve", "--port", str(self.port)]
            self.process = subprocess.Popen(arguments, env=self.environment, cwd=self._cwd, stdout=log, stderr=log)

    def wait(self) -> None:
        wait_until(self._answers, "the server to start")

    def start(self) -> "Server":
        self.launch()
        self.wait()
        return self

    def _answers(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"the server ended:\n{self.log}")
        try:
            return httpx.get(f"{self.url}/healthz", verify=False).is_success
        except httpx.TransportError:
            return False

    def stop(self, how: int = signal.SIGTERM) -> None:
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            self.process.wait(60)

    def kill(self) -> None:
        self._killed = True
        self.stop(signal.SIGKILL)

    def __enter__(self) -> "Server":
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()


class ForkedServer(Server):
    """Starts in a fraction of the time, and lets a test move its clock and choose its seeds.

    Servers in one folder share a clock, also across restarts. Benchmarks use `Server`, as a fork shares memory.
    """

    def __init__(self, folder: Path, *, at: datetime | None = None, **settings: object):
        """Its clock starts `at` that moment, if one is given."""
        super().__init__(folder, **settings)
        self._controls = Controls(folder / "controls")
        if at:
            self._controls.offset = round((at.timestamp() - time.time()) * 1000)

    def launch(self) -> None:
        self._log.touch()
        self.process = Fork(["serve", "--port", str(self.port)], self.environment, self._log, self._controls.path)

    def now(self) -> int:
        return self._controls.now()

    def advance(self, seconds: float) -> None:
        """Move the clock on. The server acts on what has fallen due within half a second."""
        self._controls.offset += round(seconds * 1000)

    def advance_to(self, moment: int) -> None:
        self.advance(max(0, moment - self.now()) / 1000)

    @contextlib.contextmanager
    def dealing(self, seed: str):
        """Tables that are opened inside get this seed."""
        self._controls.seed = seed
        try:
            yield
        finally:
            self._controls.seed = None
