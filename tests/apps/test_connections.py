"""The join between the event loop and the page threads, for what is too large to hold."""

import asyncio

import pytest

from common.page_threads import PageThreads
from hosting.connections import REPLY_BYTES_HELD, Connections

PART = bytes(range(256)) * 1024


def exchange(wsgi, parts, length, method="POST", path=b"/"):
    """Gives the status, and each part of the reply."""
    threads, sent = PageThreads(), []
    threads.start()
    messages = [{"type": "http.request", "body": part, "more_body": True} for part in parts]
    messages.append({"type": "http.request" if sum(map(len, parts)) == length else "http.disconnect"})
    scope = {"type": "http", "method": method, "raw_path": path, "query_string": b"", "http_version": "1.1"}
    scope |= {
        "scheme": "http",
        "server": ("::1", 80),
        "client": ("::1", 1),
        "headers": [(b"content-length", b"%d" % length)],
    }

    async def receive():
        return messages.pop(0)

    async def send(message):
        sent.append(message)

    asyncio.run(Connections(wsgi, threads)(scope, receive, send))
    return sent[0]["status"], [message["body"] for message in sent[1:]]


def echo(environ, start_response):
    start_response("200 OK", [])
    yield from iter(lambda: environ["wsgi.input"].read(50_000), b"")


@pytest.mark.parametrize("parts", [0, 1, 12, 20])
def test_body_and_reply_of_any_size_arrive_whole_and_little_of_a_reply_is_held(parts):
    status, reply = exchange(echo, [PART] * parts, parts * len(PART))
    assert (status, b"".join(reply) == PART * parts) == (200, True)
    assert max(map(len, reply)) <= REPLY_BYTES_HELD + 50_000


def test_body_that_is_cut_short_never_reaches_a_page():
    assert exchange(None, [b"name=Ba"], 14) == (408, [b""])


@pytest.mark.parametrize("target", [b"/caf%C3%A9/%FF", b"http://garden.example/caf%C3%A9/%FF"])
def test_path_is_given_as_wsgi_says(target):
    def path(environ, start_response):
        start_response("200 OK", [])
        yield environ["PATH_INFO"].encode("latin-1")

    assert exchange(path, [], 0, "GET", target) == (200, ["/café/".encode() + b"\xff"])
    assert exchange(path, [], 0, "HEAD", target) == (200, [b""])
