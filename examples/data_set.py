"""Makes a data set of graded puzzles with their reasoning, in several genres, and scores attempts at it.

Usage: python3 data_set.py FILE.jsonl [COUNT]    COUNT puzzles at each level of each genre; 5 by default.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cluemill

GENRES = {"sudoku": 9, "kakuro": 8, "slitherlink": 7, "futoshiki": 5, "star-battle": 8}
LEVELS = ["easy", "medium", "hard"]

Row = dict[str, Any]


def rows(count: int) -> Iterator[Row]:
    for name, size in GENRES.items():
        genre = cluemill.load(name, size=size)
        for made in genre.generate(LEVELS, count, seed=1):
            steps = [{"technique": step.technique, "text": step.text} for step in genre.explain(made).steps]
            yield {**made.as_dict(), "rules": genre.rules, "steps": steps}


def verdict(row: Row, attempt: str) -> str:
    """`attempt` is the board in one line, as `solution` has it. The rules judge it, not the stored answer."""
    checked = cluemill.load(row["type"]).check(row, attempt)
    if checked.solved:
        return "solved"
    return f"wrong: {checked.broken[0].text}" if checked.broken else "unfinished"


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    data = list(rows(int(sys.argv[2]) if len(sys.argv) == 3 else 5))
    Path(sys.argv[1]).write_text("".join(json.dumps(row) + "\n" for row in data))
    print(f"{len(data)} puzzles with {sum(len(row['steps']) for row in data)} steps")

    row = data[0]
    answer = row["solution"]
    slip = row["puzzle"].replace(".", "1")
    for attempt in (answer, row["puzzle"], slip):
        print(verdict(row, attempt))


if __name__ == "__main__":
    main()
