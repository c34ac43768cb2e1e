"""Joins gunicorn's event loop, which does all the waiting for clients, to the threads on which Django makes pages.

A request takes a thread only once its body has arrived, and gives it back before its reply is sent. Django's own ASGI
handler would read a body of any size before refusing it, and make a thread and a database connection for each request.
"""

import asyncio
import io
import sys
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import closing, suppress
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeVar
from urllib.parse import unquote_to_bytes, urlsplit

from django.conf import settings

from common.page_threads import PageThreads, step_aside

T = TypeVar("T")
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Wsgi = Callable[..., Any]

BODY_BYTES_IN_MEMORY = 2**18
# A reply that goes on past this, as an export can, is sent in parts of this size while it is made.
REPLY_BYTES_HELD = 2**20
PART_SECONDS = 300
# Closing on a client that is still sending would reset the connection, and it would never see our refusal.
LINGER_SECONDS = 5


class Connections:
    """The ASGI application."""

    def __init__(self, wsgi: Wsgi, threads: PageThreads) -> None:
        self.wsgi, self.threads = wsgi, threads

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await send({"type": "websocket.close"})
            return
        exchange = _Exchange(_environ(scope), receive, send)
        try:
            body = await exchange.body()
        except ConnectionError:
            await exchange.send(b"")
            return
        await exchange.send(await asyncio.wrap_future(self.threads.submit(lambda: exchange.answer(self.wsgi, body))))
        with suppress(TimeoutError, ConnectionError):
            async with asyncio.timeout(LINGER_SECONDS):
                while await exchange.receive():
                    pass


class _Exchange:
    def __init__(self, environ: Message, receive: Receive, send: Send) -> None:
        self.environ, self._receive, self._send = environ, receive, send
        self.loop = asyncio.get_running_loop()
        self.has_more_body = True
        # Django replaces it, unless the body never comes.
        self.opening: Message | None = {"type": "http.response.start", "status": HTTPStatus.REQUEST_TIMEOUT.value}

    async def receive(self) -> bytes:
        """The next part of the body, which is empty only at its end."""
        while self.has_more_body:
            message = await self._receive()
            self.has_more_body = message.get("more_body", False)
            if message["type"] == "http.disconnect":
                raise ConnectionError("The client has gone, or fallen silent.")
            if part := message.get("body"):
                return bytes(part)
        return b""

    async def send(self, part: bytes, *, is_last: bool = True) -> None:
        if opening := self.opening:
            self.opening = None
            await self._send(opening)
        await self._send({"type": "http.response.body", "body": part, "more_body": not is_last})

    async def body(self) -> IO[bytes]:
        """Django reads none whose length is not stated, and refuses a long one unread unless a curator sends it."""
        if not 0 < int(self.environ.get("CONTENT_LENGTH", 0)) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return io.BufferedReader(_Upload(lambda: self._wait_for(self.receive())))
        body = SpooledTemporaryFile(BODY_BYTES_IN_MEMORY)  # noqa: SIM115
        try:
            while part := await self.receive():
                body.write(part)
        except BaseException:
            body.close()
            raise
        body.seek(0)
        return body

    def answer(self, wsgi: Wsgi, body: IO[bytes]) -> bytes:
        """On a page thread. Gives whatever of the reply is still to be sent."""
        held = bytearray()
        with body, closing(wsgi({**self.environ, "wsgi.input": body}, self._open_reply)) as reply:
            for part in reply:
                if len(held) > REPLY_BYTES_HELD:
                    self._wait_for(self.send(bytes(held), is_last=False))
                    held.clear()
                held += part
        return b"" if self.environ["REQUEST_METHOD"] == "HEAD" else bytes(held)

    def _open_reply(self, status: str, headers: list[tuple[str, str]]) -> None:
        encoded = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
        self.opening = {"type": "http.response.start", "status": int(status[:3]), "headers": encoded}

    def _wait_for(self, client: Coroutine[Any, Any, T]) -> T:
        step_aside()
        return asyncio.run_coroutine_threadsafe(asyncio.wait_for(client, PART_SECONDS), self.loop).result()


class _Upload(io.RawIOBase):
    """A body that is fetched only as it is read."""

    def __init__(self, next_part: Callable[[], bytes]) -> None:
        self.next_part, self.part = next_part, io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if count := self.part.readinto(buffer):
            return count
        self.part = io.BytesIO(self.next_part())
        return self.part.readinto(buffer)


def _environ(scope: Message) -> Message:
    """Gunicorn has checked the headers, and dropped any with an underscore, which could pass for another."""
    target = scope["raw_path"]
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(target if target.startswith(b"/") else urlsplit(target).path).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
    }
    for raw_name, raw_value in scope["headers"]:
        name, value = raw_name.decode("latin-1").upper().replace("-", "_"), raw_value.decode("latin-1")
        key = name if name in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{name}"
        environ[key] = f"{environ[key]},{value}" if key in environ else value
    return environ
