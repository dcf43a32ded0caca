"""The Chromium that is installed on the machine, through Playwright."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

AXE = Path(__file__).resolve().parents[2] / "node_modules" / "axe-core" / "axe.min.js"
DEVICES: dict[str, dict[str, Any]] = {
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1440, "height": 900}},
}
INSECURE_HOST = "wifi.test"
"""A name for loopback that browsers don't trust as they do `localhost`: it stands for plain http on a Wi-Fi."""

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_FLAGS = ["--disable-quic", f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1"]


@contextmanager
def chromium() -> Iterator[Browser]:
    """`$CHROMIUM`, else the one on the PATH, else Playwright's own."""
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path, args=_FLAGS) as browser:
        yield browser


def accessibility_faults(page: Page) -> list[str]:
    page.evaluate(f"() => {{ {AXE.read_text()} }}")
    # A colour that is still fading in would be measured half way.
    page.evaluate("""() => document.getAnimations()
        .filter((animation) => Number.isFinite(animation.effect.getComputedTiming().endTime))
        .forEach((animation) => animation.finish())""")
    violations = page.evaluate("async () => (await axe.run({ preload: false })).violations")
    return [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}" for rule in violations for node in rule["nodes"]
    ]
