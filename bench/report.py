"""The results of the benchmark, and their Markdown tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from timing import Side


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"


def duration(seconds: float) -> str:
    for scale, unit in [(1.0, "s"), (1e-3, "ms")]:
        if seconds >= scale:
            return f"{figure(seconds / scale)} {unit}"
    return f"{figure(seconds * 1e6)} µs"


def time_of(side: Side) -> str:
    return duration(side.seconds) + (" (one run)" if len(side.samples) == 1 else "")


def marked(text: str, holds: bool) -> str:
    return text if holds else f"**{text}, missed**"


@dataclass(frozen=True)
class Line:
    """A row of a table: its cells, by the heading of their column."""

    cells: dict[str, str]
    holds: bool = True


Task = Callable[[], Sequence[Line]]


def ratio(work: str, ours: Side, peers: Sequence[Side], target: float | None = None) -> Line:
    """Our speed against that of the fastest peer."""
    peers = sorted(peers, key=lambda peer: peer.seconds)
    gain = peers[0].seconds / ours.seconds if peers else None
    holds = gain is None or target is None or gain >= target
    return Line({"Work": work, "cluemill": time_of(ours),
                 "Peers": ", ".join(f"{peer.name} {time_of(peer)}" for peer in peers),
                 "Ratio": marked(f"{figure(gain)}×", holds) if gain else "no peer given",
                 "Target": f"{target:g}×" if target else ""}, holds)


def limit(work: str, measured: str, target: str, holds: bool) -> Line:
    return Line({"Work": work, "Measured": marked(measured, holds), "Target": target}, holds)


def skipped(work: str, reason: str) -> Line:
    return limit(work, f"skipped: {reason}", "", True)


def table(lines: Sequence[Line]) -> str:
    header = list(lines[0].cells)
    rows = [header, ["---"] * len(header), *([line.cells[name] for name in header] for line in lines)]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)
