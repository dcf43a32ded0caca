"""Whether panning a full board of O Vale keeps up with the screen, on a phone-sized Chromium with a slowed CPU.

Chromium's own synthetic finger drags the board to and fro. The yardstick is the same drag, in the same run, on a bare
page that moves one plain square: no page can do better on that machine. Run it as `python -m benchmarks.vale_panning`.
"""

import argparse
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from tests.harness.browser import DEVICES, chromium
from tests.harness.client import Guest, play_vale
from tests.harness.server import Server

FRAME_MS = 1000 / 60
STROKE = 160
PIXELS_A_SECOND = 200

BARE_PAGE = """<meta name="viewport" content="width=device-width">
<body style="margin: 0; height: 100vh; overflow: hidden; touch-action: none"
      onpointermove="square.style.transform = `translate(${event.x}px, ${event.y}px)`">
<div id="square" style="width: 300px; height: 300px; background: green; will-change: transform"></div>"""

# Pointer moves are delivered once a frame, so counting them counts the frames that followed the finger.
WATCH = """() => {
    window.moves = [];
    addEventListener("pointerdown", () => moves.push([]), true);
    addEventListener("pointermove", () => moves.at(-1)?.push(performance.now()), true);
}"""
GAPS = "() => moves.splice(0).flatMap((times) => times.slice(1).map((time, index) => time - times[index]))"


class Drag(NamedTuple):
    frames_a_second: float
    busy_ms_a_frame: float


class Finger:
    def __init__(self, page: Page, throttle: float) -> None:
        self._page = page
        self._session = page.context.new_cdp_session(page)
        self._session.send("Performance.enable", {"timeDomain": "threadTicks"})
        self._throttle = throttle
        page.evaluate(WATCH)

    def drag(self) -> Drag:
        self._page.bring_to_front()
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": self._throttle})
        before = self._busy_ms()
        for distance in (STROKE, -STROKE):
            stroke = {"x": 195 - distance / 2, "y": 300 - distance / 2, "xDistance": distance, "yDistance": distance}
            gesture = {**stroke, "speed": PIXELS_A_SECOND, "gestureSourceType": "touch"}
            self._session.send("Input.synthesizeScrollGesture", gesture)
        busy = self._busy_ms() - before
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        gaps = self._page.evaluate(GAPS)
        return Drag(1000 * len(gaps) / sum(gaps), busy / len(gaps))

    def _busy_ms(self) -> float:
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))


def finished_table(url: str) -> str:
    with closing(Guest(url, "Ana")) as ana, closing(Guest(url, "Bia")) as bia:
        code: str = ana.create()
        bia.join(code)
        lines = [ana.connect(code), bia.connect(code)]
        lines[0].do("start")
        play_vale(lines)
        return code


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--throttle", type=float, default=4)
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium(full=True) as browser:
        code = finished_table(server.url)
        pages = {name: browser.new_page(**DEVICES["phone"]) for name in ("bare page", "whole board", "zoomed in")}
        pages["bare page"].set_content(BARE_PAGE)
        for name in ("whole board", "zoomed in"):
            pages[name].goto(f"{server.url}/mesa/{code}?turno=71")
            # The review has the game analysed, which must be over before anything is timed.
            pages[name].wait_for_selector(".verdict", timeout=0)
        for _ in range(5):
            pages["zoomed in"].keyboard.press("+")
        fingers = {name: Finger(page, options.throttle) for name, page in pages.items()}
        rounds = [{name: finger.drag() for name, finger in fingers.items()} for _ in range(options.rounds)]

    print(f"{'':12} frames/s  of the bare page's  main thread, ms a frame (of {FRAME_MS:.1f})")
    for name in pages:
        rate = median(drags[name].frames_a_second for drags in rounds)
        share = median(drags[name].frames_a_second / drags["bare page"].frames_a_second for drags in rounds)
        busy = median(drags[name].busy_ms_a_frame for drags in rounds)
        print(f"{name:12} {rate:8.1f}  {share:18.0%}  {busy:8.1f}")


if __name__ == "__main__":
    main()
