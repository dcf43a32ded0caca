"""Short ways for a test to make groups, link devices and finish games."""

from tests.harness.server import wait_until


def read(guest, path, **params):
    return guest.http.get(path, params=params).raise_for_status().json()


def post(guest, path, **body):
    response = guest.http.post(path, json=body)
    assert response.is_success, response.text
    return response.json() if response.content else None


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def id_of(guest):
    return read(guest, "/api/me")["id"]


def link(first, second):
    """Open on `second` a transfer link that `first` made."""
    return post(second, "/api/me/claim", token=post(first, "/api/me/transfer")["token"])


def make_group(owner, *others, title="Família"):
    group = post(owner, "/api/groups", title=title, name=owner.name)
    for other in others:
        group = post(other, "/api/groups/join", invite=group["invite"], name=other.name)
    return group


def start_game(host, *others, **options):
    """Returns the code and each player's socket."""
    code = host.create(seats=max(2, 1 + len(others)), **options)
    for other in others:
        other.join(code).raise_for_status()
    lines = [guest.connect(code) for guest in (host, *others)]
    version = lines[0].do("start")
    for line in lines:
        line.reach(version)
    return code, lines


def beat(winner, *losers, **options):
    """A game that the losers resign in turn. Returns its code."""
    code, lines = start_game(winner, *losers, **options)
    for line in lines[1:]:
        line.do("resign")
    for line in lines:
        line.close()
    return code


def eventually(guest, path, condition):
    return wait_until(lambda: condition(answer := read(guest, path)) and answer, path)
