"""One account's heavy work, or some slow connections, and what they do to another gardener's pages."""

import socket
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from http import HTTPStatus
from http.client import HTTPResponse
from itertools import cycle, islice
from statistics import quantiles
from urllib.parse import urlencode, urlsplit

from django.urls import reverse

from accounts import tokens
from tools.drills.outcomes import Outcome
from tools.scratch.client import TIMEOUT_SECONDS, Gardener

MOST_TIMES = 4
WARMING_SECONDS, IDLE_SECONDS, PAUSE_SECONDS = 3, 10, 0.02
LAYOUTS, SIDE_FT, GOAL = 10, 40, "a family vegetable garden"
# The other gardener asks once the ten have arrived, and should wait for no more than is under way.
HEAD_START_SECONDS, MOST_LAYOUTS_AHEAD = 1, 3
SLOW_CONNECTIONS, SLOW_SECONDS = 20, 15

Layout = Callable[[], bool]


def layouts_drill(url: str) -> Outcome:
    outcome = Outcome(f"One account sends {LAYOUTS} layouts of {SIDE_FT} × {SIDE_FT} ft at once")
    greedy, neighbour = Gardener.new(url), Gardener.new(url)
    without_javascript = partial(_from_the_canvas, accept="text/html")
    ways: list[Callable[[Gardener, int], Layout]] = [_from_the_canvas, without_javascript, _through_the_api]
    layouts = [way(greedy, SIDE_FT) for way in islice(cycle(ways), LAYOUTS)]
    small = _from_the_canvas(neighbour, 4)

    def load() -> None:
        with ThreadPoolExecutor(LAYOUTS) as pool:
            sent = [pool.submit(layout) for layout in layouts]
            time.sleep(HEAD_START_SECONDS)
            is_made, ahead = small(), sum(each.done() for each in sent)
            made = sum(not each.exception() and each.result() for each in sent)
        outcome.add("Layouts made", f"{made} of {LAYOUTS}", made == LAYOUTS)
        outcome.add("Made before another gardener's", ahead, is_made and ahead <= MOST_LAYOUTS_AHEAD)

    _time_pages(url, load, outcome)
    return outcome


def connections_drill(url: str) -> Outcome:
    outcome, address = Outcome(f"{SLOW_CONNECTIONS} connections send their bodies slowly"), urlsplit(url)
    body = urlencode({"place": "Jodhpur, Rajasthan, India"}).encode()
    sender = Gardener.new(url)
    headers = {
        "Host": address.netloc,
        "Cookie": "; ".join(f"{cookie.name}={cookie.value}" for cookie in sender.cookies),
        "X-CSRFToken": sender.headers["X-CSRFToken"],
        "Content-Type": "application/x-www-form-urlencoded",
        "Content-Length": len(body),
    }
    lines = [
        f"POST {reverse('place-suggestions')} HTTP/1.1",
        *(f"{name}: {value!s}" for name, value in headers.items()),
    ]

    def load() -> None:
        with ExitStack() as stack:
            connections = [
                stack.enter_context(socket.create_connection((address.hostname, address.port or 0), TIMEOUT_SECONDS))
                for _ in range(SLOW_CONNECTIONS)
            ]
            for part in ("\r\n".join([*lines, "", ""]).encode(), *(bytes([byte]) for byte in body[:-1])):
                for connection in connections:
                    connection.sendall(part)
                time.sleep(SLOW_SECONDS / len(body))
            answered = sum(_finish(connection, body[-1:]) == HTTPStatus.OK for connection in connections)
        outcome.add("Slow requests answered", f"{answered} of {SLOW_CONNECTIONS}", answered == SLOW_CONNECTIONS)

    _time_pages(url, load, outcome)
    return outcome


def _finish(connection: socket.socket, rest: bytes) -> int:
    """One at a time, since twenty pages at once are a load of another kind."""
    connection.sendall(rest)
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status


def _time_pages(url: str, load: Callable[[], None], outcome: Outcome) -> None:
    gardener = Gardener.new(url)
    garden = gardener.garden().get_absolute_url()
    pages = cycle([reverse("finder"), reverse("gardens"), garden, reverse("planner"), reverse("history")])

    def times_during(work: Callable[[], None]) -> list[float]:
        times: list[float] = []
        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(work)
            while len(times) < 2 or not running.done():
                times.append(gardener.fetch(next(pages)).ms)
                time.sleep(PAUSE_SECONDS)
        running.result()
        return times

    times_during(lambda: time.sleep(WARMING_SECONDS))
    idle, loaded = times_during(lambda: time.sleep(IDLE_SECONDS)), times_during(load)
    idle_ms, loaded_ms = (quantiles(times, n=20, method="inclusive")[-1] for times in (idle, loaded))
    outcome.add("Pages on the idle server, 95th percentile", f"{idle_ms:.0f} ms, of {len(idle)}", True)
    found = f"{loaded_ms:.0f} ms, of {len(loaded)}: {loaded_ms / idle_ms:.1f} ×"
    outcome.add(f"Pages meanwhile, at most {MOST_TIMES} times that", found, loaded_ms <= MOST_TIMES * idle_ms)
    # Someone who waits for each page asks for few during a stall, so the percentile alone could miss one.
    outcome.add("The slowest, in less than a second", f"{max(loaded):.0f} ms", max(loaded) < 1000)


def _from_the_canvas(gardener: Gardener, side_ft: int, accept: str = "application/json") -> Layout:
    plan = gardener.new_plan(side_ft, side_ft)

    def lay_out() -> bool:
        path, form = reverse("plan-lay-out", args=[plan.pk]), {"goal": GOAL, "revision": plan.revision}
        status = gardener.post(path, form, headers={"Accept": accept}, allow_redirects=False).status_code
        return status in (HTTPStatus.OK, HTTPStatus.FOUND)

    return lay_out


def _through_the_api(gardener: Gardener, side_ft: int) -> Layout:
    secret = tokens.issue(gardener.user, f"Drill {gardener.user.tokens.count()}")
    body = {"site": {"place": "Pune"}, "goal": GOAL, "width_ft": side_ft, "length_ft": side_ft}
    return lambda: gardener.post(reverse("api:layout"), json=body, headers={"Authorization": f"Bearer {secret}"}).ok


STALLS = {"layouts": layouts_drill, "connections": connections_drill}
