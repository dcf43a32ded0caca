import pytest

from engines.forja import Round, Run, Wheel
from tests.harness.smith import Smith, saved, storage_state


@pytest.fixture
def new_smith(new_page, request):
    """A player whose browser has these entries stored. It is quick: no worker and no motion, unless asked for."""

    def new(entries=None, device="desktop", server=None, **options):
        url = (server or request.getfixturevalue("server")).url
        options = {"service_workers": "block", "reduced_motion": "reduce", **options}
        page = new_page(device, storage_state=storage_state(url, entries or {}), base_url=url, **options)
        return Smith(page, touch=device == "phone")

    return new


@pytest.fixture
def at_wheel(new_smith):
    """A player at the start of a run, on a wheel of the test's choosing."""

    def seat(letters, device="desktop", *, wildcard=None, upgrades=(), head_start=0, **options):
        run = Run(1, (Round(Wheel(letters, wildcard), upgrades=upgrades, head_start=head_start),))
        smith = new_smith(saved(run), device, **options).open("/forja", run)
        smith.wait_for_words()
        return smith

    return seat
