"""The least that a FastAPI game server could do: pass each message, unread, to the sockets of its room."""

import contextlib
import sys
from collections import defaultdict

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

app = FastAPI()
rooms: defaultdict[str, list[WebSocket]] = defaultdict(list)


@app.get("/healthz")
async def health() -> None: ...


@app.websocket("/ws/{room}")
async def relay(socket: WebSocket, room: str) -> None:
    await socket.accept()
    rooms[room].append(socket)
    with contextlib.suppress(WebSocketDisconnect):
        async for text in socket.iter_text():
            for other in rooms[room]:
                await other.send_text(text)


if __name__ == "__main__":
    uvicorn.run(app, port=int(sys.argv[-1]), log_level="warning", ws="websockets-sansio", ws_per_message_deflate=False)
