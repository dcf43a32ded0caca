"""Drag, pinch, wheel and "Ajustar"."""

import pytest
from playwright.sync_api import expect


def touch(seat, *frames):
    """Fingers that go through lists of points, and lift."""
    session = seat.page.context.new_cdp_session(seat.page)
    for index, points in enumerate([*frames, []]):
        kind = "touchEnd" if not points else "touchMove" if index else "touchStart"
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_mouse_drag_that_starts_and_ends_on_a_place_is_no_click(new_table, sit):
    seat = sit(new_table())
    before = seat.origin()
    x, y = middle(seat.places.first)
    seat.page.mouse.move(x, y)
    seat.page.mouse.down()
    seat.page.mouse.move(x + 90, y + 40, steps=4)
    dragged = pytest.approx(before | {"x": before["x"] + 90, "y": before["y"] + 40}, abs=1)
    assert seat.origin() == dragged
    seat.page.mouse.up()

    assert seat.origin() == dragged
    expect(seat.held).to_have_count(0)
    seat.places.first.click()
    expect(seat.held).to_have_count(1)


def test_a_finger_drags_without_tapping_and_a_shaky_tap_is_still_a_tap(new_table, sit):
    seat = sit(new_table(), device="phone")
    before = seat.origin()
    x, y = middle(seat.places.first)
    touch(seat, [(x, y)], [(x, y + 30)], [(x, y + 60)])
    assert seat.origin()["y"] == pytest.approx(before["y"] + 60, abs=1)
    expect(seat.held).to_have_count(0)

    seat.page.tap("#fit")
    assert seat.origin() == before
    touch(seat, [(x, y)], [(x + 4, y + 3)])
    expect(seat.held).to_have_count(1)


def test_a_tap_straight_after_a_flick_counts(new_table, sit):
    seat = sit(new_table(), device="phone")
    touch(seat, *([(100, y)] for y in (300, 330, 360, 420)))
    seat.page.tap("#help")
    expect(seat.dialog).to_be_visible()


def test_a_pinch_zooms_about_the_fingers(new_table, sit):
    seat = sit(new_table(10), device="phone")
    before = seat.origin()
    x, y = seat.point(0.5, 0.5)
    touch(seat, *([(x, y - spread), (x, y + spread)] for spread in (30, 45, 60)))

    assert seat.origin()["width"] == pytest.approx(2 * before["width"], abs=1)
    assert seat.point(0.5, 0.5) == pytest.approx((x, y), abs=2)
    expect(seat.held).to_have_count(0)
    assert seat.page.evaluate("visualViewport.scale") == 1


def test_the_wheel_zooms_about_the_pointer(new_table, sit):
    seat = sit(new_table(10))
    before = seat.origin()
    corner = seat.point(1, 1)
    seat.page.mouse.move(*corner)
    seat.page.mouse.wheel(0, -200)
    expect(seat.page.locator(".world")).not_to_have_css("width", f"{before['width']:.0f}px")

    assert seat.origin()["width"] == pytest.approx(before["width"] * 2**0.5, abs=1)
    assert seat.point(1, 1) == pytest.approx(corner, abs=2)


def test_a_large_board_stays_legible_on_a_phone_until_the_whole_is_asked_for(new_table, sit):
    table = new_table(60, such_that=lambda table: len({turn["x"] for turn in table.state["turns"]}) > 10)
    seat = sit(table, device="phone")
    assert seat.origin()["width"] >= 40
    expect(seat.tiles.last).to_be_in_viewport(ratio=1)

    seat.page.tap("#fit")
    table.play(62)
    seat.reaches(turn=62)
    boxes = seat.tiles.evaluate_all("(tiles) => tiles.map((tile) => tile.getBoundingClientRect().toJSON())")
    assert all(0 <= box["left"] < box["right"] <= 390 for box in boxes)


def test_the_board_cannot_be_dragged_out_of_sight(new_table, sit):
    seat = sit(new_table())
    for _ in range(3):
        seat.page.mouse.move(1000, 700)
        seat.page.mouse.down()
        seat.page.mouse.move(10, 10, steps=2)
        seat.page.mouse.up()
    expect(seat.tiles).to_be_in_viewport(ratio=0.25)


def test_a_touch_at_a_tiles_edge_is_not_given_to_the_place_beside_it(new_table, sit):
    table = new_table(such_that=lambda table: any(place[:2] == [0, 1] for place in table.state["placements"]))
    seat = sit(table, device="phone")
    x, y = seat.point(0.5, 1)
    seat.page.touchscreen.tap(x, y - 2)

    expect(seat.card).to_contain_text("Pastagem")
    expect(seat.held).to_have_count(0)
