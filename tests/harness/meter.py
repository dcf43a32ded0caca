"""A relay on loopback that counts every byte between a browser and a server: headers, and a worker's requests too."""

import select
import socket
import socketserver
import threading
from contextlib import suppress


class _Relay(socketserver.BaseRequestHandler):
    server: "Meter"

    def handle(self) -> None:
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.target)) as upstream:
            other = {self.request: upstream, upstream: self.request}
            while True:
                for end in select.select(list(other), [], [])[0]:
                    if not (data := end.recv(65536)):
                        return
                    self.server.sizes.append(len(data))
                    other[end].sendall(data)


class Meter(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, target: int) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target = target
        self.sizes: list[int] = []
        self.url = f"http://127.0.0.1:{self.server_address[1]}"

    @property
    def bytes(self) -> int:
        return sum(self.sizes)

    def __enter__(self) -> "Meter":
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()
