"""Slow clients, against the real server. Nothing is timed: a page that they held up would never come."""

import socket
from contextlib import ExitStack
from http.client import HTTPResponse
from urllib.parse import urlsplit

import pytest
import requests

from tests.support.server import wait_for

# More than all the threads of both web processes.
CLIENTS = 60
POST = b"POST /api/v1/site HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"
SCRIPT = b"GET /static/admin/js/vendor/jquery/jquery.js HTTP/1.1\r\nHost: localhost\r\n\r\n"
# What each kind of client sends before it stalls, what it sends afterwards, and the status that it then gets.
SLOW = {
    "silent": (b"", POST % 0, 401),
    "headers": (POST[:30], POST[30:] % 0, 401),
    "body": (
        b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/x-www-form-urlencoded\r\n"
        b"Content-Length: 7\r\n\r\nquery",
        b"=a",
        403,
    ),
    "too large": (POST % 10**9 + b"{", b"", 413),
    "reader": (SCRIPT * 20, b"", 200),
}


def connect(server):
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    connection.settimeout(60)
    connection.connect(("127.0.0.1", urlsplit(server.url).port))
    return connection


def status(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status


@pytest.mark.parametrize("kind", SLOW)
def test_slow_clients_hold_up_nobody_and_are_answered(server, kind):
    first, rest, expected = SLOW[kind]
    with ExitStack() as stack:
        connections = [stack.enter_context(connect(server)) for _ in range(CLIENTS)]
        for connection in connections:
            connection.sendall(first)
        for _ in range(4):
            assert requests.get(f"{server.url}/plants/", timeout=60).status_code == 200
        for connection in connections:
            connection.sendall(rest)
        assert set(map(status, connections)) == {expected}


def test_client_that_sends_all_of_too_large_a_body_sees_the_refusal(server):
    refused = requests.post(f"{server.url}/api/v1/site", data=bytes(20 * 2**20), timeout=60)
    assert (refused.status_code, refused.json()["code"]) == (413, "too_large")


def test_ready_once_a_task_has_gone_through_the_broker_and_the_worker(server):
    wait_for(lambda: requests.get(f"{server.url}/readyz", timeout=60).json()["tasks"] == "ok", "a pulse")
