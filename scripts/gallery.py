#!/usr/bin/env python3
"""Writes docs/gallery.md and its pictures, from the type files and with the built program.

With --check it writes nothing, and fails unless the page is up to date and has its pictures.
"""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("CLUEMILL", str(ROOT / "build/bin/cluemill"))
PAGE = ROOT / "docs/gallery.md"
PICTURES = ROOT / "docs/images/gallery"
# In the order of the page. The limits are those of the plugins.
SIZES = {
    "sudoku": "9×9; any side from 4 to 25 that is not a prime",
    "sudoku-4x4": "4×4", "sudoku-6x6": "6×6", "sudoku-12x12": "12×12", "sudoku-16x16": "16×16",
    "sudoku-25x25": "25×25", "sudoku-x": "9×9", "sudoku-jigsaw": "9×9", "sudoku-killer": "9×9",
    "sudoku-samurai": "five 9×9 grids",
    **{f"sudoku-{mix}": "9×9; a side of 4, 6 or 8" for mix in
       ("variant", "thermo", "arrow", "kropki", "xv", "sandwich", "whispers", "renban", "anti-knight")},
    "calcudoku": "6×6; a side from 3 to 9", "futoshiki": "6×6; a side from 3 to 16",
    "skyscrapers": "6×6; a side from 3 to 9", "kakuro": "10×10; sides from 3 to 70",
    "binairo": "10×10; even sides from 4 to 40", "nonogram": "15×15; sides up to 100",
    "hitori": "8×8; sides from 3 to 50", "nurikabe": "8×8; sides from 3 to 70",
    "akari": "10×10; sides from 2 to 70", "tents": "10×10; sides from 3 to 60",
    "star-battle": "8×8; a side up to 25", "slitherlink": "10×10; sides from 2 to 70",
    "masyu": "8×8; sides from 3 to 70", "hashi": "10×10; sides from 3 to 50",
    "shikaku": "11×11; sides from 2 to 70",
    "pyramid": "a triangle of 55 holes", "pyramid-5x11": "5×11", "pyramid-3d": "five layers",
    "pentominoes": "6×10", "soma": "3×3×3", "calendar": "12 months and 31 days",
    "queens": "8×8", "tsp": "up to 10,000 cities",
}
# What is solved for the picture of a type that has no levels.
EXAMPLES = {"queens": "Q" + "." * 63, "tsp": "5:90/70:15/20:20/95:60/45:55/10:45/60:95/85:5"}
HEAD = """# Gallery

Every type, with a medium puzzle and its answer. The first size is the default, and `--set size=N` makes
another; a type with two *sides* also takes `rows` and `columns`. A level ends at its score, and may use the
[techniques](difficulty.md) up to the one named. `scripts/gallery.py` makes this page from `puzzles/`.
"""


def level_text(level: dict[str, Any]) -> str:
    limits = [f"to {round(level['score'], 1):g}"] if "score" in level else []
    limits += [f"`{level['technique']}`"] if "technique" in level else []
    return str(level["name"]) + (f" ({', '.join(limits)})" if limits else "")


def declared_in(name: str) -> dict[str, Any]:
    return tomllib.loads((ROOT / "puzzles" / f"{name}.toml").read_text(encoding="utf-8"))


def section(name: str, listed: dict[str, Any]) -> str:
    declared = declared_in(name)
    title = declared["title"]
    graded = declared_in(listed["plugin"]) if listed["levels"] and "levels" not in declared else declared
    levels = ", ".join(map(level_text, graded.get("levels", []))) or "none"
    return (f"\n## {title['en']} ({title['zh']})\n\n"
            f'<img src="images/gallery/{name}.svg" alt="{title["en"]}, with its answer" width="480">\n\n'
            f"{listed['rules']}\n\n- Type: `{name}`\n- Size: {SIZES[name]}\n- Levels: {levels}\n")


def draw(name: str) -> None:
    request = ["solve", name] if name in EXAMPLES else ["generate", name, "--level", "medium", "--seed", "1"]
    subprocess.run([PROGRAM, *request, "--format", "svg"], check=True,
                   input=EXAMPLES.get(name, "").encode(), stdout=(PICTURES / f"{name}.svg").open("wb"))


def main() -> int:
    unlisted = {path.stem for path in (ROOT / "puzzles").glob("*.toml")} - SIZES.keys()
    if unlisted:
        sys.exit(f"scripts/gallery.py lacks the sizes of {', '.join(sorted(unlisted))}")
    records = subprocess.run([PROGRAM, "list", "--format", "json", "--lang", "en"], check=True,
                             capture_output=True).stdout
    listed = {record["type"]: record for record in json.loads(records)}
    page = HEAD + "".join(section(name, listed[name]) for name in SIZES)
    if sys.argv[1:] == ["--check"]:
        pictured = all((PICTURES / f"{name}.svg").exists() for name in SIZES)
        if PAGE.read_text(encoding="utf-8") != page or not pictured:
            sys.exit("docs/gallery.md is out of date; run scripts/gallery.py")
        return 0
    PICTURES.mkdir(exist_ok=True)
    for name in SIZES:
        draw(name)
    PAGE.write_text(page, encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main())
