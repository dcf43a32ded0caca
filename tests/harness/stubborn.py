"""A player who plays a whole game whatever happens: reconnecting, and sending each command until it is answered."""

import contextlib
import json
import socket
import time

import httpx
from websockets.exceptions import WebSocketException

from tests.harness.client import merge, random_vale_command
from tests.harness.forja import random_forja_command
from tests.harness.server import wait_until

_SILENCE_SECONDS = 120
# A clock or another player may have been quicker, and a discard may have no letter to give.
_FAIR_REFUSALS = {"stale_turn", "not_your_turn", "game_over", "no_safe_letter"}


def insist(guest, path, body=None):
    """Post the body, with the guest's name, until a node answers. With no body, get."""

    def attempt():
        with contextlib.suppress(httpx.TransportError):
            response = (
                guest.http.get(path) if body is None else guest.http.post(path, json={"name": guest.name, **body})
            )
            return response.status_code not in (502, 503) and response.raise_for_status().json()

    return wait_until(attempt, path)


class StubbornPlayer:
    def __init__(self, guest, code, rng):
        self.guest = guest
        self.code = code
        self.acks = {}
        """By id: the command and its version."""
        self.events = {}
        """By version: the event's name."""
        self.sights = {}
        """By version: what every player may see of the table."""
        self.resent = 0
        self.table = {}
        self._rng = rng
        self._socket = None
        self._unanswered = None
        self._commands = 0

    def cut(self):
        """Drop the connection with no goodbye."""
        with contextlib.suppress(OSError, AttributeError):
            self._socket.socket.shutdown(socket.SHUT_RDWR)

    def play(self):
        heard_at = time.monotonic()
        while self._unanswered or self.table.get("status") != "finished":
            assert time.monotonic() < heard_at + _SILENCE_SECONDS, f"{self.code} is stuck: {self.table}"
            with contextlib.suppress(OSError, EOFError, WebSocketException), self.guest.dial(self.code) as self._socket:
                while self._unanswered or self.table.get("status") != "finished":
                    self._hear(json.loads(self._socket.recv(_SILENCE_SECONDS)))
                    heard_at = time.monotonic()
            time.sleep(0.1)

    def _hear(self, message):
        match message:
            case {"type": "snapshot" | "event", "version": version}:
                assert version >= self.table.get("version", 0), "the table went back"
                merge(self.table, message)
                assert self.sights.setdefault(version, self._public()) == self._public()
                if message["type"] == "event":
                    self.events[version] = message["event"]
                elif self._unanswered:
                    self._resend()
            case {"type": "ack", "id": command_id, "version": version}:
                assert version <= self.table["version"], "an ack came before its events"
                assert self.acks.setdefault(command_id, (self._unanswered, version))[1] == version
                self._unanswered = None
            case {"type": "error", "id": None}:
                return
            case {"type": "error", "code": "try_again"}:
                time.sleep(0.1)
                self._resend()
            case {"type": "error", "id": command_id, "code": code}:
                assert code in _FAIR_REFUSALS, message
                assert command_id not in self.acks, "a command that had been acknowledged was refused"
                self._unanswered = None
        if not self._unanswered:
            self._act()

    def _act(self):
        if not (command := self._choose()):
            return
        if self.acks and self._rng.random() < 0.1:
            self._unanswered, _ = self._rng.choice(list(self.acks.values()))
            self._resend()
        else:
            self._commands += 1
            self._unanswered = {"id": str(self._commands), **command}
            self._socket.send(json.dumps(self._unanswered))

    def _resend(self):
        self.resent += 1
        self._socket.send(json.dumps(self._unanswered))

    def _choose(self):
        table = self.table
        if table["status"] == "lobby":
            return {"type": "start"} if table["you"] == table["host"] else None
        if table["game"] == "forja":
            return random_forja_command(table, self._rng)
        if table["status"] == "playing" and table["state"]["current"] == table["you"]:
            return random_vale_command(table["state"], self._rng)
        return None

    def _public(self):
        state = self.table["state"] or {}
        return hash(json.dumps({key: state[key] for key in sorted(state) if key not in ("wheel", "words")}))
