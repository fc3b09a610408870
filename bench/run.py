#!/usr/bin/env python3
"""Times cluemill beside other programs, checks that their answers agree, and prints Markdown tables.

A peer is a command. In it, {input} stands for the file to read (else it is standard input) and {output} for
the file to write (else standard output). docs/performance.md says what each kind of peer must print.
Exit code: 0 if every target that was measured holds, 1 if one is missed, 2 if answers differ or a run fails.
"""

import argparse
import platform
import re
import shutil
import sys
import tempfile
from pathlib import Path

import covering
import generating
import growth
import pencil
import published
import scale
import solving
import variants
from report import Line, Task, table
from timing import Bench, Failure

ROOT = Path(__file__).resolve().parent.parent
TATHAM_GAMES = [game for game, _ in pencil.PAIRS.values()]
DEBIAN_PEERS = {game: f"sgt-{game}" for game in TATHAM_GAMES} | {"qqwing": "qqwing", "cadical": "cadical"}
OTHER_PEERS = {"solver": "a 9x9 solver", "rater": "a 9x9 rater", "dlx": "a Dancing Links program",
               "cover": "another exact cover program", "triangle": "counts the pyramid's solutions",
               "rectangle": "counts the 5x11 board's solutions", "variants": "a variant Sudoku solver"}
# The table that a row goes in, by the start of its name.
TITLES = {"generate": "Generating", "solve": "Solving and rating", "rate": "Solving and rating",
          "cover": "Exact cover and packing", "count": "Exact cover and packing", "scale": "Scale",
          "effort": "Calls and hit rate", "growth": "Growth with the size",
          "pieces": "Growth with the pieces left",
          "pencil/tatham": "Pencil puzzles beside Tatham's", "pencil/earlier": "Beside an earlier release",
          "pencil/kakuro": "Large Kakuro", "pencil/sizes": "Pencil puzzles by size",
          "pencil/grading": "Grading",
          "pencil/published": "Published puzzles", "variants": "Variant Sudoku"}


def named_command(text: str) -> tuple[str, str]:
    name, _, command = text.partition("=")
    if not name or not command:
        raise argparse.ArgumentTypeError(f"expected NAME=COMMAND, not {text!r}")
    return name, command


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("rows", nargs="*", metavar="ROW", help="only rows whose names start so: pencil, cover/triangle, ...")
    add("--list", action="store_true", help="name the rows and stop")
    add("--cluemill", type=Path, default=ROOT / "build/bin/cluemill", metavar="PROGRAM")
    add("--data", type=Path, default=ROOT.parent / "shared/data", metavar="DIR",
        help="has speed/, cover/, pencil/ and exchange/")
    add("--runs", type=int, default=5, help="alternating runs of each side (5)")
    add("--seconds", type=float, default=1.0, help="how long each run should last (1)")
    add("--once-above", type=float, default=float("inf"), metavar="SECONDS",
        help="run a side only once if that takes longer than this; the table says so")
    add("--whole-files", action="store_true", help="give slow peers whole files, not just their start")
    add("--lines", type=int, default=5_000_000, help="puzzles in the memory rows (5000000)")
    add("--plot", type=Path, default=ROOT / "build/growth.svg", metavar="FILE", help="where the plot goes")
    peers = parser.add_argument_group("peers; a row without one shows our time alone")
    for role, what in OTHER_PEERS.items():
        peers.add_argument(f"--{role}", type=named_command, action="append", default=[],
                           metavar="NAME=COMMAND", help=f"{what}; may be repeated")
    for role, program in DEBIAN_PEERS.items():
        found = shutil.which(program) or shutil.which(program, path="/usr/games")
        peers.add_argument(f"--{role}", default=found, metavar="PROGRAM", help=f"{program}, if installed")
    peers.add_argument("--earlier", metavar="PROGRAM", help="cluemill 1.0, for killer and Star Battle")
    arguments = parser.parse_args()
    if arguments.runs < 1 or arguments.seconds <= 0 or arguments.lines < 100:
        parser.error("--runs and --seconds must be positive, and --lines at least 100")
    return arguments


def all_tasks(bench: Bench, given: argparse.Namespace) -> dict[str, Task]:
    return {
        **generating.tasks(bench, given.solo, given.qqwing),
        **solving.tasks(bench, dict(given.solver), dict(given.rater), given.qqwing, given.cadical),
        **covering.tasks(bench, dict(given.dlx), dict(given.cover), dict(given.triangle),
                         dict(given.rectangle)),
        **pencil.tasks(bench, {game: getattr(given, game) for game in TATHAM_GAMES}, given.earlier),
        **published.tasks(bench),
        **variants.tasks(bench, dict(given.variants)),
        **scale.tasks(bench, given.lines),
        **growth.tasks(bench, given.plot),
    }


def processor() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return model[1] if model else platform.machine()


def run_tasks(tasks: dict[str, Task]) -> tuple[dict[str, list[Line]], list[str]]:
    """One row's failure must not cost the minutes that the others took."""
    tables: dict[str, list[Line]] = {}
    failures = []
    for name, task in tasks.items():
        print(name, file=sys.stderr)
        try:
            lines = task()
            title = next(title for start, title in TITLES.items() if name.startswith(start))
            tables.setdefault(title, []).extend(lines)
        except (Failure, OSError) as error:
            failures.append(f"{name}: {error}")
            print(f"  failed: {error}", file=sys.stderr)
    return tables, failures


def main() -> int:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory(prefix="cluemill-bench-") as folder:
        bench = Bench(str(arguments.cluemill), arguments.data, Path(folder), arguments.runs,
                      arguments.seconds, arguments.once_above, arguments.whole_files)
        tasks = {name: task for name, task in all_tasks(bench, arguments).items()
                 if name.startswith(tuple(arguments.rows) or "")}
        if not tasks:
            print("no row starts so; --list names them", file=sys.stderr)
            return 2
        if arguments.list:
            print("\n".join(tasks))
            return 0
        if not arguments.cluemill.exists():
            print(f"{arguments.cluemill} is missing; `scripts/run list` builds it", file=sys.stderr)
            return 2
        tables, failures = run_tasks(tasks)

    print(f"{processor()}; median of {bench.runs} alternating runs of about {bench.seconds:g} s.\n")
    for title, lines in tables.items():
        print(f"### {title}\n\n{table(lines)}")
    for failure in failures:
        print(f"- **Failed:** {failure}")
    return 2 if failures else 0 if all(line.holds for lines in tables.values() for line in lines) else 1


if __name__ == "__main__":
    sys.exit(main())
