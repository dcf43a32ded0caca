import pytest

from tests.browser.live.players import Player


@pytest.fixture
def new_player(new_page, request):
    """Unless told otherwise its page does not animate, which spares a busy machine."""
    players = []

    def new(device="desktop", server=None, **options):
        page = new_page(device, **{"reduced_motion": "reduce", **options})
        url = (server or request.getfixturevalue("server")).url
        players.append(Player(page, url, touch=device == "phone"))
        return players[-1]

    yield new
    for player in players:
        player.api.close()
