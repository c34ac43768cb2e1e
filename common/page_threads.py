"""The few threads on which a web process makes its pages, and how a request that must wait gets out of their way."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, TypeVar

from django.db import connections

T = TypeVar("T")

# More would only take turns at the interpreter. Each thread, of either kind, holds a connection to the database.
THREADS = 4
MOST_ASIDE = 24


class PageThreads:
    def __init__(self) -> None:
        self.requests: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        self.room_aside = threading.BoundedSemaphore(MOST_ASIDE)

    def start(self) -> None:
        for _ in range(THREADS):
            _PageThread(self).start()

    def submit(self, answer: Callable[[], T]) -> Future[T]:
        future = Future[T]()
        self.requests.put((answer, future))
        return future


class _PageThread(threading.Thread):
    def __init__(self, pool: PageThreads) -> None:
        super().__init__(daemon=True)
        self.pool, self.is_aside = pool, False

    def run(self) -> None:
        while not self.is_aside:
            self._answer(*self.pool.requests.get())
        self.pool.room_aside.release()
        connections.close_all()

    def _answer(self, answer: Callable[[], T], future: Future[T]) -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(answer())
            except BaseException as error:
                future.set_exception(error)


# CPython keeps frames in 16 KB chunks, and maps and unmaps one at each call that crosses a chunk's end. Nested
# templates can do so 1,600 times a page, for a quarter of its time. A large first frame gets a chunk with room.
_PageThread.run.__code__ = _PageThread.run.__code__.replace(co_stacksize=2**15)


def step_aside() -> bool:
    """Call it before anything slow. A new thread takes this one's place, and this one ends with its request.

    False if so many have stepped aside already that this request still holds up pages.
    """
    thread = threading.current_thread()
    if not isinstance(thread, _PageThread) or thread.is_aside:
        return True
    if thread.pool.room_aside.acquire(blocking=False):
        _PageThread(thread.pool).start()
        thread.is_aside = True
    return thread.is_aside
