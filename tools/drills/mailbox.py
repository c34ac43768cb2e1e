"""Just enough of an SMTP server, on the loopback address, to count messages and to be slow about them."""

import socketserver
import threading
import time
from contextlib import suppress
from typing import Self

# Long enough for several sweeps to be at work at once.
REPLY_SECONDS = 0.3


class Mailbox(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Conversation)
        self.port = self.server_address[1]
        # Each message's sender and recipient.
        self.received: list[tuple[str, str]] = []
        # While it is clear, a message is kept but its sender is not told so.
        self.replying = threading.Event()
        self.replying.set()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *args: object) -> None:
        self.replying.set()
        self.shutdown()
        self.server_close()


class _Conversation(socketserver.StreamRequestHandler):
    server: Mailbox

    def handle(self) -> None:
        addresses: dict[bytes, str] = {}
        with suppress(ConnectionError):
            self.wfile.write(b"220 Ready\r\n")
            for line in self.rfile:
                verb = line[:4].upper()
                if verb == b"DATA":
                    self.wfile.write(b"354 Go on\r\n")
                    if b".\r\n" not in self.rfile:
                        return
                    self.server.received.append((addresses[b"MAIL"], addresses[b"RCPT"]))
                    time.sleep(REPLY_SECONDS)
                    self.server.replying.wait()
                addresses[verb] = line.partition(b"<")[2].partition(b">")[0].decode()
                self.wfile.write(b"221 Bye\r\n" if verb == b"QUIT" else b"250 OK\r\n")
