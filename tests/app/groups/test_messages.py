from tests.harness.social import make_group, post, read, refusal, start_game


def texts(guest, path):
    return [(message["name"], message["text"]) for message in read(guest, path)["messages"]]


def test_seated_players_talk_and_a_spectator_hears_nothing(friends):
    ana, bia, spectator, _ = friends
    code, (_, line) = start_game(ana, bia)
    watching, path = spectator.connect(code), f"/api/tables/{code}/messages"
    for _ in range(2):
        post(ana, path, text=" <b>oi</b>\u202e\x00 ", nonce="once")
    assert line.next("chat") == {"type": "chat"}
    assert texts(bia, path) == [("Ana", "<b>oi</b>")]
    watching.do("ping")
    assert "chat" not in [message["type"] for message in watching.messages]


def test_a_message_has_at_most_280_characters_as_a_person_counts_them(new_guest):
    ana = new_guest()
    path = f"/api/groups/{make_group(ana)['id']}/messages"
    post(ana, path, text="🇧🇷" * 280)
    assert refusal(ana.http.post(path, json={"text": "a" * 281})) == (422, "message_too_long")
    assert refusal(ana.http.post(path, json={"text": " \u200b"})) == (422, "message_empty")


def test_only_its_author_or_the_groups_owner_removes_a_message(friends):
    owner, bia, caio, _ = friends
    group = make_group(owner, bia, caio)["id"]
    code, _ = start_game(bia, caio, group=group)
    for path in (f"/api/groups/{group}/messages", f"/api/tables/{code}/messages"):
        for remover in (owner, bia):
            [message] = post(bia, path, text="oi")["messages"]
            assert caio.http.delete(f"/api/messages/{message['id']}").status_code == 404
            assert remover.http.delete(f"/api/messages/{message['id']}").status_code == 204
            assert texts(owner, path) == []


def test_messages_are_rate_limited_for_each_player(start_server, new_guest):
    server = start_server(rate_limits="on", texts_per_minute=2)
    ana, bia = new_guest("Ana", server), new_guest("Bia", server)
    path = f"/api/groups/{make_group(ana, bia)['id']}/messages"
    assert [guest.http.post(path, json={"text": "oi"}).status_code for guest in (ana, ana, ana, bia)] == [
        201,
        201,
        429,
        201,
    ]
