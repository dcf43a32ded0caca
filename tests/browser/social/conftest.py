import pytest

from tests.harness.browser import accessibility_faults


@pytest.fixture
def visit(new_page, request):
    """Open a page on `localhost`, where browsers allow passkeys and notifications. A `guest` lends it their cookie."""

    def open_page(path, device="phone", *, guest=None, server=None, prepare=None, **options):
        url = (server or request.getfixturevalue("server")).url.replace("127.0.0.1", "localhost")
        page = new_page(device, **{"base_url": url, "reduced_motion": "reduce", **options})
        if guest:
            page.context.add_cookies([{"name": "guest", "value": guest.cookie, "url": url}])
        if prepare:
            prepare(page)
        page.goto(path)
        return page

    return open_page


@pytest.fixture
def check_screen():
    """Axe finds nothing in either theme, and nothing scrolls sideways on the narrowest phone."""

    def check(page):
        size = page.viewport_size
        page.set_viewport_size({"width": 360, "height": 640})
        page.wait_for_function("() => document.documentElement.scrollWidth === 360")
        assert accessibility_faults(page) == []
        page.emulate_media(color_scheme="dark")
        assert accessibility_faults(page, colours_only=True) == []
        page.emulate_media(color_scheme="light")
        page.set_viewport_size(size)

    return check
