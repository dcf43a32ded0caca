"""How long a first visit takes on a slow line, from following the link until the page can be used.

Chromium, with an empty cache, talks HTTP/1.1 to `valeforja serve` through a relay that delays and paces every byte,
sockets included. A new connection costs a round trip, as TCP's handshake does. The yardstick is one file of 100 KB
over the same line. Run it as `python -m benchmarks.first_visit`; it exits with 1 if a page is over the target.
"""

import argparse
import asyncio
import contextlib
import http.server
import random
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser

from tests.harness.browser import DEVICES, chromium
from tests.harness.client import Guest, play_vale
from tests.harness.server import Server, free_port

ROUND_TRIP_SECONDS = 0.150
BYTES_A_SECOND = 1_600_000 / 8
PACKET_BYTES = 1460
TARGET_SECONDS = 1.95

# Notes the time of the frame after the one in which the element first has a box.
WATCH = """(selector) => {
    const look = () => document.querySelector(selector)?.getClientRects().length
        ? requestAnimationFrame(() => (window.usableAt = performance.now()))
        : requestAnimationFrame(look);
    look();
}"""


class Visit(NamedTuple):
    seconds: float
    requests: int
    kilobytes: float


class Wire:
    """One direction of the line, which all connections share."""

    def __init__(self) -> None:
        self._free_at = 0.0

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        loop = asyncio.get_running_loop()
        with contextlib.suppress(OSError):
            while packet := await reader.read(PACKET_BYTES):
                # Reading runs a little ahead of sending, so that a late wake-up does not slow the line.
                self._free_at = max(self._free_at, loop.time()) + len(packet) / BYTES_A_SECOND
                loop.call_at(self._free_at + ROUND_TRIP_SECONDS / 2, _deliver, writer, packet)
                await asyncio.sleep(self._free_at - loop.time() - 0.03)
        loop.call_at(max(self._free_at, loop.time()) + ROUND_TRIP_SECONDS / 2 + 0.001, writer.close)


def _deliver(writer: asyncio.StreamWriter, packet: bytes) -> None:
    if not writer.is_closing():
        writer.write(packet)


def slow_line(target: int) -> str:
    """Start a relay to a port of loopback, and return its address."""
    up, down, port, listening = Wire(), Wire(), free_port(), threading.Event()

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(ROUND_TRIP_SECONDS)
        answers, requests = await asyncio.open_connection("127.0.0.1", target)
        await asyncio.gather(up.carry(reader, requests), down.carry(answers, writer))

    async def serve() -> None:
        server = await asyncio.start_server(relay, "127.0.0.1", port)
        listening.set()
        await server.serve_forever()

    threading.Thread(target=asyncio.run, args=[serve()], daemon=True).start()
    listening.wait()
    return f"http://127.0.0.1:{port}"


class OneFile(http.server.BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        body = b"<!--" + random.Random(0).randbytes(50_000).hex().encode() + b"--><p id=end>end"
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass


@contextlib.contextmanager
def yardstick() -> Iterator[str]:
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), OneFile) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield slow_line(server.server_port)
        server.shutdown()


def visit(browser: Browser, url: str, usable: str, cookie: str | None) -> Visit:
    with browser.new_context(**DEVICES["phone"], locale="pt-BR") as context:
        if cookie:
            context.add_cookies([{"name": "guest", "value": cookie, "url": url.partition("/mesa")[0]}])
        context.add_init_script(f"({WATCH})({usable!r})")
        page = context.new_page()
        page.goto(url, wait_until="commit")
        at = page.wait_for_function("() => window.usableAt", polling=200).json_value()
        sizes = page.evaluate(
            """(at) => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
                .filter((entry) => entry.name.startsWith("http") && entry.responseEnd <= at)
                .map((entry) => entry.transferSize)""",
            at,
        )
        return Visit(at / 1000, len(sizes), sum(sizes) / 1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5, help="the figures are medians of this many")
    visits = parser.parse_args().visits
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        closing(Guest(server.url, "Ana")) as ana,
        closing(Guest(server.url, "Bia")) as bia,
        yardstick() as one_file,
        chromium() as browser,
    ):
        game = ana.create(turn_seconds=86_400)
        bia.join(game)
        lines = [ana.connect(game), bia.connect(game)]
        lines[0].do("start")
        play_vale(lines, turns=20)
        site = slow_line(server.port)
        pages = {
            "one file of 100 KB": (one_file, "#end", None),
            "an invitation to O Vale": (f"{site}/mesa/{ana.create()}", "#join", None),
            "an invitation to A Forja": (f"{site}/mesa/{ana.create('forja')}", "#join", None),
            "a board after 20 turns": (f"{site}/mesa/{game}", ".world img", ana.cookie),
            "/forja": (f"{site}/forja", ".letter", None),
        }
        times: list[float] = []
        for name, page in pages.items():
            measured = [visit(browser, *page) for _ in range(visits)]
            seconds, requests, kilobytes = (median(column) for column in zip(*measured, strict=True))
            times.append(seconds)
            print(f"{name:26}{seconds:5.2f} s {seconds / times[0]:4.1f}× {requests:4.0f} requests {kilobytes:5.0f} KB")
    sys.exit(max(times) > TARGET_SECONDS)


if __name__ == "__main__":
    main()
