"""One row of the benchmark's table."""

from dataclasses import dataclass

HEADING = "| Work | Measured | Target | |\n|---|---|---|---|"


@dataclass(frozen=True)
class Figure:
    work: str
    measured: str
    target: str = ""
    holds: bool = True

    def __str__(self) -> str:
        outcome = "" if not self.target else "holds" if self.holds else "MISSED"
        return f"| {self.work} | {self.measured} | {self.target} | {outcome} |"


def as_multiple(work: str, ms: float, unit_ms: float, most: float, sign: str = "") -> Figure:
    return Figure(
        work, f"{ms:{sign}.1f} ms, {ms / unit_ms:{sign}.2f} ×", f"at most {most:{sign}g} ×", ms <= most * unit_ms
    )
