"""Draws the installed app's icons from static/forja/icons/icon.svg: `python -m scripts.forja_icons`."""

from app.folders import STATIC
from app.web.offline import ICON_SIZES
from tests.harness.browser import chromium

ICONS = STATIC / "forja" / "icons"


def main() -> None:
    with chromium() as browser:
        for size in ICON_SIZES:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.goto((ICONS / "icon.svg").as_uri())
            page.screenshot(path=ICONS / f"icon-{size}.png")


if __name__ == "__main__":
    main()
