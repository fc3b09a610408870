"""The rows that generate Sudoku beside Solo."""

from functools import partial

import grids
from report import Line, Task, ratio
from timing import Bench, Process, Side, require

LEVELS = ["easy", "medium", "hard", "expert"]
SOLO_LEVELS = dict(zip(LEVELS, ["db", "di", "da", "de"]))
NINE_TARGETS = dict(zip(LEVELS, [5, 30, 50, 25]))
# The hardest technique that `rate` finds most often in Solo's puzzles; for the first level, its ceiling.
SOLO_TECHNIQUES = dict(zip(LEVELS, ["naked-single", "pointing", "naked-pair", "xy-wing"]))
FEWEST_TATHAM_PUZZLES = 3
CHECKED = 50  # Puzzles of each side.


def ours(bench: Bench, request: str, tag: str = "ours") -> Side:
    return Side("cluemill", lambda count: [
        bench.ours(f"generate {request} --count {count} --seed 1 --format line", tag=tag)])


def tatham_side(bench: Bench, game: str, program: str, parameters: str) -> Side:
    """His time for a puzzle varies widely, so each run draws afresh and makes several."""
    return Side(f"{game.title()} `{parameters}`", amount=FEWEST_TATHAM_PUZZLES, plan=lambda count: [
        Process([program, "--generate", str(count), parameters], bench.folder / f"{game}.out")])


def made_by(side: Side) -> list[str]:
    made = side.processes[0].lines()
    require(len(made) == side.amount, f"{side.name} made {len(made)} puzzles of {side.amount}")
    return made


def check(bench: Bench, kind: str, puzzles: list[str], qqwing: str | None) -> None:
    """Each puzzle must have one solution, and a solution of its own; qqwing must find the same."""
    source = bench.write("made.txt", puzzles)
    solver = bench.ours(f"solve {kind} --format line", source, tag="check")
    solver.run()
    solutions = solver.lines()
    require(len(set(solutions)) == len(puzzles) > 0, "two puzzles share a solution")
    require(all(map(grids.solves, solutions, puzzles)), "a solution breaks the rules")
    if qqwing and kind == "sudoku":
        judge = Process([qqwing, "--solve", "--one-line", "--count-solutions"], bench.folder / "judge",
                        source)
        judge.run()
        require(judge.lines()[::2] == solutions and all("unique" in line for line in judge.lines()[1::2]),
                "qqwing finds other solutions")


def sudoku_type(size: int) -> str:
    return "sudoku" if size == 9 else f"sudoku-{size}x{size}"


def sudoku(bench: Bench, box: int, level: str, solo: str | None, qqwing: str | None) -> list[Line]:
    size = box * box
    kind = sudoku_type(size)
    parameters = f"{box}x{box}{SOLO_LEVELS[level]}"
    technique = SOLO_TECHNIQUES[level]
    by_level = ours(bench, f"{kind} --level {level}")
    by_technique = ours(bench, f"{kind} --needs {technique}", "needs")
    peers = [tatham_side(bench, "solo", solo, parameters)] if solo else []
    sides = [by_level, by_technique, *peers]
    bench.race(sides)

    for side in sides:
        puzzles = [grids.from_solo(line, size) if ":" in line else line for line in made_by(side)[:CHECKED]]
        check(bench, kind, puzzles, qqwing)
    return [ratio(f"{size}×{size} {level}", by_level, peers, NINE_TARGETS[level] if size == 9 else 10),
            ratio(f"{size}×{size} `--needs {technique}`", by_technique, peers)]


def tasks(bench: Bench, solo: str | None, qqwing: str | None) -> dict[str, Task]:
    return {f"generate/{box**2}x{box**2}/{level}": partial(sudoku, bench, box, level, solo, qqwing)
            for box in (3, 4) for level in LEVELS}
