"""The cache, with Redis answering, dead and hung."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.cache import cache
from django.test import Client
from django.urls import reverse

from common import cache as backend
from common.cache import Counter, FallbackCache


@pytest.fixture
def redis_at(settings, tmp_path):
    """Points the cache at a socket that nothing listens on yet."""
    path = tmp_path / "r.sock"
    ours = settings.CACHES["default"]
    settings.CACHES = {"default": {**ours, "LOCATION": f"unix://{path}", "OPTIONS": {"socket_timeout": 0.05}}}
    return path


@pytest.fixture(params=["redis", "memory"])
def either(request):
    if request.param == "memory":
        request.getfixturevalue("redis_at")


def test_gardeners_sign_up_sign_in_and_search_while_redis_is_dead(redis_at, client, settings, caplog):
    settings.VISITOR_SEARCHES_PER_HOUR = 1
    search = {"query": "a shade tree", "place": "Jodhpur"}
    assert [Client().post("/", search).status_code for _ in range(2)] == [302, 429]
    email, password = "new@example.org", "monsoon-mango-7"
    assert Client().post(reverse("account_signup"), {"email": email, "password1": password}).status_code == 302
    assert client.post(reverse("account_login"), {"login": email, "password": password}).status_code == 302
    assert client.post("/", search).status_code == 302
    assert caplog.text.count("Redis failed") == 1


def test_a_hung_redis_is_waited_on_once_by_all_threads(redis_at):
    with socket.socket(socket.AF_UNIX) as hung:
        hung.bind(str(redis_at))
        hung.listen()
        cache.set("colour", "green")
        with ThreadPoolExecutor(3) as threads:
            assert set(threads.map(lambda _: cache.get("colour"), range(9))) == {"green"}
        hung.setblocking(False)
        hung.accept()[0].close()
        with pytest.raises(BlockingIOError):
            hung.accept()


def test_redis_is_used_again_once_it_answers(settings, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(backend, "RETRY_SECONDS", 0)
    ours = settings.CACHES["default"]
    real = ours["LOCATION"].removeprefix("unix://").partition("?")[0]
    link = tmp_path / "r.sock"
    linked = FallbackCache(ours["LOCATION"].replace(real, str(link)), ours)
    cache.set("colour", "green")
    assert [linked.get("colour"), linked.get("colour")] == [None, None]
    link.symlink_to(real)
    assert linked.get("colour") == "green"
    assert caplog.text.count("Redis failed") == 1


def test_a_refused_use_is_counted_nowhere(either):
    short, long = Counter("short", 1, 60), Counter("long", 2, 3600)
    assert cache.take([short, long]) == [0, 0]
    assert cache.take([short, long]) == [pytest.approx(60, abs=30), 0]
    assert cache.take([long]) == [0]
    assert cache.take([long]) == [pytest.approx(3600, abs=30)]


def test_a_use_can_be_given_back_but_not_banked(either):
    counter = Counter("uses", 1, 60)
    cache.take([counter])
    for _ in range(3):
        cache.give_back([counter.key])
    assert [any(cache.take([counter])) for _ in range(2)] == [False, True]


def test_a_count_ends_with_its_period(either):
    counter = Counter("uses", 1, 1)
    cache.take([counter])
    time.sleep(1.01)
    assert cache.take([counter]) == [0]


def test_uses_at_once_never_pass_the_limit(either):
    with ThreadPoolExecutor(4) as threads:
        waits = list(threads.map(lambda _: cache.take([Counter("uses", 25, 60)]), range(60)))
    assert waits.count([0]) == 25
