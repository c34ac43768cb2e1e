"""What a drill found."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

# Well under the sweeps' five minutes, so that waiting for one does not count as recovery.
PATIENCE_SECONDS = 120


@dataclass(frozen=True)
class Check:
    what: str
    found: str
    holds: bool


@dataclass
class Outcome:
    title: str
    checks: list[Check] = field(default_factory=list)

    def add(self, what: str, found: object, holds: object) -> None:
        self.checks.append(Check(what, str(found), bool(holds)))

    def expect(self, what: str, condition: Callable[[], object], since: float | None = None) -> bool:
        """Waits for the condition, and records how long after `since` it came. After a miss it is not worth a wait."""
        if self.misses:
            return False
        holds = comes_true(condition)
        found = "yes" if since is None else f"{time.monotonic() - since:.1f} s"
        self.add(what, found if holds else f"not in {PATIENCE_SECONDS} s", holds)
        return holds

    @property
    def misses(self) -> int:
        return sum(not check.holds for check in self.checks)

    def __str__(self) -> str:
        rows = (f"  {'ok  ' if check.holds else 'MISS'}  {check.what:52}{check.found}" for check in self.checks)
        return "\n".join([self.title, *rows])


def comes_true(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True
