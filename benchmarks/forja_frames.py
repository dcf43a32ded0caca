"""What checking a word and dealing cards cost on the real page, in frames of a 60 Hz screen, with Chromium's CPU
throttled 4× and not. Also weighs a first visit. Run it on an idle machine: `python -m benchmarks.forja_frames`.
"""

import argparse
import os
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.harness.browser import DEVICES, chromium
from tests.harness.meter import Meter
from tests.harness.server import Server
from tests.harness.smith import Smith

FRAME_MS = 1000 / 60
MEASURE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").replace("export ", "", 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20, help="whole runs to play (default: %(default)s)")
    runs = parser.parse_args().runs

    with TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        page = browser.new_page(**DEVICES["phone"])
        with Meter(server.port) as meter:
            page.goto(f"{meter.url}/forja")
            Smith(page).wait_for_worker()
        print(f"Chromium {browser.version}; {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
        print(f"First visit, both ways, headers and offline copy included: {meter.bytes / 1000:.0f} KB\n")

        print("| step | throttle | samples | median | 99th percentile | worst |")
        devtools = page.context.new_cdp_session(page)
        for rate in (1, 4):
            page.reload()
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
            for step, samples in page.evaluate(f"() => {{ {MEASURE}; return measure({runs}); }}").items():
                figures = median(samples), quantiles(samples, n=100, method="inclusive")[-1], max(samples)
                frames = " | ".join(f"{figure / FRAME_MS:.2f}" for figure in figures)
                print(f"| {step} | {rate}× | {len(samples)} | {frames} |")


if __name__ == "__main__":
    main()
