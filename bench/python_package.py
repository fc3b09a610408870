"""Times the Python package beside the command line, on hard Sudoku and one thread.

Usage: python3 bench/python_package.py [PROGRAM]    With the package installed; build/bin/cluemill by default.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import cluemill

ROUNDS = 15
MADE = 1500
SOLVED = 200_000
MILLION = """
import cluemill, resource
assert sum(1 for _ in cluemill.load("sudoku").generate("easy", 1_000_000, seed=1)) == 1_000_000
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
"""
IMPORT = "import time; start = time.perf_counter(); import cluemill; print(time.perf_counter() - start)"


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    result = work()
    taken = time.perf_counter() - start
    del result
    return taken


def compare(job: str, count: int, command: list[str], work: Callable[[], object]) -> None:
    """They take turns, so that a busy machine slows both."""

    def program() -> object:
        return subprocess.run(
            [*command, "--threads", "1", "--format", "line"], stdout=subprocess.DEVNULL, check=True
        )

    rounds = [(seconds(program), seconds(work)) for _ in range(ROUNDS)]
    theirs, ours = (statistics.median(times) for times in zip(*rounds))
    print(f"{job}: {count / ours:,.0f} a second; the program {count / theirs:,.0f}; {theirs / ours:.0%}")


def in_new_python(code: str) -> float:
    return float(subprocess.check_output([sys.executable, "-c", code]))


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else str(Path(__file__).parent.parent / "build/bin/cluemill")
    # First, since a child begins with its parent's peak of memory.
    print(f"a million puzzles: {in_new_python(MILLION):.0f} MB at most")
    print(f"import: {statistics.median(in_new_python(IMPORT) for _ in range(ROUNDS)) * 1000:.0f} ms")

    sudoku = cluemill.load("sudoku")
    compare(
        "generate",
        MADE,
        [program, "generate", "sudoku", "--level", "hard", "--count", str(MADE), "--seed", "1"],
        lambda: [made.puzzle for made in sudoku.generate("hard", MADE, seed=1, threads=1)],
    )
    texts = [made.puzzle for made in sudoku.generate("hard", SOLVED // 10, seed=1)] * 10
    with tempfile.NamedTemporaryFile("w") as file:
        print(*texts, sep="\n", file=file, flush=True)
        compare(
            "solve_many",
            SOLVED,
            [program, "solve", "sudoku", file.name],
            lambda: sudoku.solve_many(texts, threads=1),
        )


if __name__ == "__main__":
    main()
