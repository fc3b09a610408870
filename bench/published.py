"""The rows that solve, rate and explain published pencil puzzles, and hold each to its printed answer."""

import json
import math
import re
import statistics
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from report import Line, Task, duration, limit, skipped
from timing import Bench, require

GENRES = ["slitherlink", "kakuro", "nonogram", "star-battle"]
SHELF = ["futoshiki", "skyscrapers", "binairo", "akari", "tents", "hitori", "nurikabe", "masyu", "hashi",
         "shikaku", "sudoku-samurai"]
CLUE_FIELDS = {"rows", "columns", "clues", "row_clues", "column_clues", "regions", "stars", "less", "top",
               "bottom", "left", "right", "distinct_lines"}
SHELF_MEDIAN_TARGET = 0.02
SHELF_SHARE = 0.95  # Must be solved in time.
MEDIAN_TARGET = 0.01
WORST_TARGET = 10
SIDES = {"top": (-1, 0), "bottom": (1, 0), "left": (0, -1), "right": (0, 1)}

Record = dict[str, Any]
Cell = tuple[int, int]  # Row and column, from 1.
Site = frozenset[Cell]  # A cell, or the two on either side of an edge.
Marks = dict[Site, str]  # What a finished puzzle has written in it.


def ask(bench: Bench, request: str, source: Path) -> tuple[Record, float]:
    """The record for one puzzle, even if it is a refusal, and the time of the whole process."""
    process = bench.ours(f"{request} --format jsonl --timeout {WORST_TARGET}", source, good_codes=(0, 1))
    seconds = process.run()
    require(len(process.lines()) == 1, f"`{request}` did not write one record: {process.messages()[-300:]}")
    return json.loads(process.lines()[0]), seconds


def edge(cell: Cell, side: str) -> Site:
    down, across = SIDES[side]
    return frozenset({cell, (cell[0] + down, cell[1] + across)})


def site_named(name: str) -> Site:
    """As steps name them: r1c4, or r1c4-top."""
    row, column = map(int, re.findall(r"\d+", name))
    side = name.partition("-")[2]
    return edge((row, column), side) if side else frozenset({(row, column)})


def marks_of(genre: str, answer: Sequence[str]) -> Marks:
    cells = {(row, column): token for row, line in enumerate(answer, 1)
             for column, token in enumerate(line.split(), 1) if token != "."}
    if genre == "slitherlink":
        edges = (edge(cell, side) for cell in cells for side in SIDES)
        return {site: "*" for site in edges if not site <= cells.keys()}
    if genre == "nonogram":
        return {frozenset({cell}): "*" for cell in cells}
    return {frozenset({cell}): token for cell, token in cells.items() if token != "#"}


def reaches_the_end(name: str, explained: Record, marks: Marks) -> bool:
    """Fails on a step that the answer contradicts."""
    placed = set()
    for step in explained.get("steps", []):
        for field, in_answer in (("place", True), ("remove", False)):
            for move in step[field]:
                require((marks.get(site_named(move["cell"])) == move["value"]) == in_answer,
                        f"{name}: a step is unsound: {step['text']}")
        placed |= {site_named(move["cell"]) for move in step["place"]}
    return placed == marks.keys()


def is_right(name: str, solved: Record, puzzle: Record) -> bool:
    """No verdict is a miss, and a wrong one a failure."""
    status = solved["status"]
    if status in ("gave-up", "invalid"):
        return False
    require(status == ("unique" if puzzle["unique"] else "multiple"), f"{name}: our status is {status}")
    require(status != "unique" or solved["answer"] == puzzle["answer"], f"{name}: our answer differs")
    return True


def share(work: str, outcomes: Sequence[tuple[str, bool]]) -> Line:
    missed = [name for name, holds in outcomes if not holds]
    examples = f", not {', '.join(missed[:3])}{', …' if missed[3:] else ''}" if missed else ""
    return limit(work, f"{len(outcomes) - len(missed)} of {len(outcomes)}{examples}", "all", not missed)


def published(bench: Bench, genre: str) -> list[Line]:
    path = bench.data / "pencil" / f"{genre}.jsonl"
    if not path.exists():
        return [skipped(f"`{genre}`", "the data is absent")]
    times, right, rated, explained = [], [], [], []
    for puzzle in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        name = puzzle["source"]
        clues = {field: value for field, value in puzzle.items() if field in CLUE_FIELDS}
        source = bench.write("published.jsonl", [json.dumps(clues)])
        solved, seconds = ask(bench, f"solve {genre}", source)
        times.append(seconds)
        right.append((name, is_right(name, solved, puzzle)))
        if puzzle["unique"]:
            # What cannot be solved in time would only run out of it twice more.
            rating, steps = (ask(bench, f"{command} {genre}", source)[0] if "solution" in solved else {}
                             for command in ("rate", "explain"))
            rated.append((name, "score" in rating))
            explained.append((name, reaches_the_end(name, steps, marks_of(genre, puzzle["answer"]))))
    median, worst = statistics.median(times), max(times)
    return [share(f"`{genre}`: status and answer", right),
            limit(f"`{genre}`: a solve, with start-up", f"median {duration(median)}, worst {duration(worst)}",
                  f"under {MEDIAN_TARGET * 1000:g} ms and {WORST_TARGET} s",
                  median < MEDIAN_TARGET and worst < WORST_TARGET),
            share(f"`{genre}`: rated", rated),
            share(f"`{genre}`: explained to the end by sound steps", explained)]


def shelf(bench: Bench, genre: str) -> list[Line]:
    path = bench.data / "pencil" / f"{genre.removeprefix('sudoku-')}.jsonl"
    if not path.exists():
        return [skipped(f"`{genre}`", "the data is absent")]
    times, right = [], 0
    for puzzle in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        clues = {field: value for field, value in puzzle.items() if field in CLUE_FIELDS}
        solved, seconds = ask(bench, f"solve {genre}", bench.write("published.jsonl", [json.dumps(clues)]))
        if genre == "akari":  # Some published answers leave out the walls.
            for record in (puzzle, solved):
                record["answer"] = [row.replace("#", ".") for row in record.get("answer", [])]
        times.append(seconds)
        right += is_right(puzzle["source"], solved, puzzle)
    median = statistics.median(times)
    return [limit(f"`{genre}`: {len(times)} solves, with start-up",
                  f"{right} right; median {duration(median)}, worst {duration(max(times))}",
                  f"under {SHELF_MEDIAN_TARGET * 1000:g} ms; {SHELF_SHARE:.0%} in {WORST_TARGET} s",
                  median < SHELF_MEDIAN_TARGET and right >= SHELF_SHARE * len(times))]


def big_cage(bench: Bench) -> list[Line]:
    """It comes with no answer, so the steps are held to our own."""
    source = bench.data / "exchange" / "calcudoku-bigcage-a.txt"
    work = f"`{source.stem}`: solved, rated and explained"
    if not source.exists():
        return [skipped(work, "the data is absent")]
    records, times = zip(*(ask(bench, f"{command} calcudoku --set size=9", source)
                           for command in ("solve", "rate", "explain")))
    solved, rating, steps = records
    if solved["status"] != "unique" or "score" not in rating:
        return [limit(work, "no answer, or no score", "each under 1 s", False)]
    size = math.isqrt(len(solved["solution"]))
    answer = [" ".join(solved["solution"][row * size:][:size]) for row in range(size)]
    finished = reaches_the_end(source.stem, steps, marks_of("calcudoku", answer))
    return [limit(work, ", ".join(map(duration, times)) + ("" if finished else "; not to the end"),
                  "each under 1 s", finished and max(times) < 1)]


def tasks(bench: Bench) -> dict[str, Task]:
    rows: dict[str, Task] = {f"pencil/published/{genre}": partial(published, bench, genre)
                             for genre in GENRES}
    rows |= {f"pencil/published/{genre}": partial(shelf, bench, genre) for genre in SHELF}
    return rows | {"pencil/published/calcudoku": partial(big_cage, bench)}
