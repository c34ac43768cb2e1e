"""Every answer that the load was given, and how to look for each write that was acknowledged."""

import re
import time
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import QuerySet

TRACEBACK = re.compile(r'Traceback \(most recent call|File (?:"|&quot;)\S+\.py|id="traceback"|Exception Type:')
NO_ANSWER = "no answer"


@dataclass(frozen=True)
class Write:
    kind: str
    began: float
    ended: float
    # Finds nothing if the write is lost.
    row: QuerySet


@dataclass(frozen=True)
class Failure:
    kind: str
    # An HTTP status, or NO_ANSWER.
    answer: str
    ended: float


class Ledger:
    """Threads only append to it, and so need no lock."""

    def __init__(self) -> None:
        self.writes: list[Write] = []
        self.failures: list[Failure] = []
        self.tracebacks: list[float] = []

    def read(self, body: str) -> None:
        if TRACEBACK.search(body):
            self.tracebacks.append(time.monotonic())

    def begun_since(self, moment: float, kind: str = "") -> list[Write]:
        return [write for write in self.writes if write.began >= moment and kind in ("", write.kind)]

    def has_all_since(self, moment: float, kinds: Collection[str]) -> bool:
        return {write.kind for write in self.begun_since(moment)} >= set(kinds)


def lost(writes: list[Write]) -> Counter[str]:
    return Counter(write.kind for write in writes if not write.row.exists())
