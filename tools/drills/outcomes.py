"""What a drill found."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from tools.scratch.server import PATIENCE_SECONDS, comes_true


@dataclass
class Outcome:
    title: str
    checks: list[str] = field(default_factory=list)
    misses: int = 0

    def add(self, what: str, found: object, holds: object) -> None:
        self.checks.append(f"  {'ok  ' if holds else 'MISS'}  {what:52}{found}")
        self.misses += not holds

    def expect(self, what: str, condition: Callable[[], object], since: float | None = None) -> bool:
        """Waits for the condition, and records how long after `since` it came. After a miss it is not worth a wait."""
        if self.misses:
            return False
        holds = comes_true(condition, PATIENCE_SECONDS)
        found = "yes" if since is None else f"{time.monotonic() - since:.1f} s"
        self.add(what, found if holds else f"not in {PATIENCE_SECONDS} s", holds)
        return holds

    def __str__(self) -> str:
        return "\n".join([self.title, *self.checks])
