"""The rows of variant Sudoku: solving published puzzles beside a peer, and making each mix."""

import json
import statistics
from functools import partial

from published import Record, is_right
from report import Line, Task, duration, figure, limit, skipped
from timing import Bench, require

FILES = ["variant-sudoku", "kropki", "killer"]
SHIPPED = ["variant", "thermo", "arrow", "kropki", "xv", "sandwich", "whispers", "renban", "anti-knight"]
MIXED = ["arrow,cage,anti-king", "whispers,renban,xv", "sandwich,diagonals"]
LEVELS = ["easy", "medium", "hard", "expert"]
COUNT = 25
MAKING_TARGET = 0.1
WORST_TARGET = 5


def solve(bench: Bench, puzzles: list[Record], field: str) -> float:
    source = bench.write("variants.jsonl", [json.dumps({field: puzzle[field]}) for puzzle in puzzles])
    process = bench.ours("solve sudoku-variant --format jsonl", source)
    seconds = process.run()
    solved = [json.loads(line) for line in process.lines()]
    require(len(solved) == len(puzzles), "not every puzzle has a record")
    for ours, puzzle in zip(solved, puzzles):
        require(is_right(puzzle["source"], ours, puzzle), f"{puzzle['source']}: no verdict")
    return seconds


def peer_times(bench: Bench, name: str, command: str, puzzles: list[Record]) -> list[float]:
    """The peer times itself, so that neither its start nor its warming up counts."""
    source = bench.write("peer.jsonl", [json.dumps({"fpuzzles": puzzle["fpuzzles"]}) for puzzle in puzzles])
    process = bench.peer(name, command, source)
    process.run()
    rows = [line.split() for line in process.lines()]
    require([row[0] for row in rows] == ["".join(puzzle["answer"]).replace(" ", "") for puzzle in puzzles],
            f"the answers of {name} differ")
    return [float(row[1]) for row in rows]


def published(bench: Bench, peers: dict[str, str]) -> list[Line]:
    paths = [bench.data / "pencil" / f"{name}.jsonl" for name in FILES]
    if not all(path.exists() for path in paths):
        return [skipped("Published variants", "the data is absent")]
    puzzles = [json.loads(line) for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    linked = [puzzle for puzzle in puzzles if puzzle.get("url")]
    solve(bench, linked, "url")
    worst = max(solve(bench, [puzzle], "fpuzzles") for puzzle in puzzles)
    ours = []
    theirs: dict[str, list[list[float]]] = {name: [] for name in peers}
    for _ in range(bench.runs):
        ours.append(solve(bench, puzzles, "fpuzzles"))
        for name, command in peers.items():
            theirs[name].append(peer_times(bench, name, command, puzzles))
    total = statistics.median(ours)
    lines = [limit(f"{len(puzzles)} published puzzles, all right; {len(linked)} from links too",
                   f"{duration(total)} in all; worst {duration(worst)}", f"none over {WORST_TARGET} s",
                   worst < WORST_TARGET)]
    for name, runs in theirs.items():
        other = statistics.median(sum(run) for run in runs)
        slowest = statistics.median(max(run) for run in runs)
        measured = f"{duration(other)} in all, {figure(other / total)}× ours; worst {duration(slowest)}"
        lines.append(limit(f"The same by {name}", measured, "1×", other >= total))
    return lines


def making(bench: Bench, request: str) -> list[Line]:
    means = []
    for level in LEVELS:
        process = bench.ours(f"generate {request} --level {level} --count {COUNT} --seed 1 --format line")
        means.append(process.run() / COUNT)
        require(len(process.lines()) == COUNT, f"`{request}` made too few at {level}")
    return [limit(f"Make `{request.split()[-1]}`, easy to expert", ", ".join(map(duration, means)),
                  f"each under {MAKING_TARGET * 1000:g} ms", max(means) < MAKING_TARGET)]


def tasks(bench: Bench, peers: dict[str, str]) -> dict[str, Task]:
    requests = {name: f"sudoku-{name}" for name in SHIPPED}
    requests |= {mix: f"sudoku-variant --set clues={mix}" for mix in MIXED}
    rows: dict[str, Task] = {"variants/published": partial(published, bench, peers)}
    return rows | {f"variants/{name}": partial(making, bench, request) for name, request in requests.items()}
