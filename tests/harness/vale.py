"""For those who choose a move at a Vale table with the engine, and make it on the page."""

from collections import Counter
from typing import Any

from playwright.sync_api import Page

from engines.vale import PILE, Game, Move, Placement


def position(state: dict[str, Any]) -> Game:
    """The engine's copy of a table's state. The rest of the pile is secret, so it is in any order."""
    drawn = "".join(turn["tile"] for turn in state["turns"]) + state["tile"]
    pile = drawn + "".join((Counter(PILE) - Counter(drawn)).elements())
    moves = [Move(Placement(turn["x"], turn["y"], turn["rotation"]), turn["guard"]) for turn in state["turns"]]
    return Game.replay(len(state["scores"]), pile, moves)


def hold(page: Page, placement: Placement) -> None:
    """Tap a place, even one that is out of view, until the tile has that rotation."""
    x, y, rotation = placement
    while not page.locator(f'.held[data-rotation="{rotation}"]').count():
        page.locator(f'.place[data-x="{x}"][data-y="{y}"]').dispatch_event("click")
