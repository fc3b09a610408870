"""Joins sources into a few units, so that the linter and the sanitized builds read each header less often.

Two sources share a unit only if every name that both can see means the same in both, so code need not
know of this. Usage: python3 scripts/unity.py FOLDER SOURCE...    Prints what to compile in their place.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE_PATH = [ROOT / folder for folder in ("engine", "engine/include", "sdk/include", "tests")]
INCLUDE = re.compile(r'^#include [<"](.*?)[">]', re.MULTILINE)
# These would reach into the sources that follow, and clang-tidy finds an unused `using` only in a main file.
REACHES_ON = r"^(#(define|if|pragma)|using namespace| *using [\w:]+;)"
# A call of our own quoted() would find std::quoted, once another source has included that.
STAYS_ALONE = re.compile(REACHES_ON + r"|\bquoted\(", re.MULTILINE)
MOST_SOURCES = 20

Names = dict[str, set[str]]  # for each name, the namespaces or the sources that declare it


@dataclass
class Unit:
    sources: list[Path]
    names: Names


@cache
def includes(file: Path) -> list[Path]:
    """The project's own headers that the file names."""
    folders = [folder for folder in file.parents if folder.is_relative_to(ROOT)] + INCLUDE_PATH
    places = ([folder / name for folder in folders] for name in INCLUDE.findall(file.read_text()))
    return [path.resolve() for paths in places for path in [p for p in paths if p.is_file()][:1]]


def with_headers(source: Path) -> set[Path]:
    files, waiting = {source}, [source]
    while waiting:
        new = set(includes(waiting.pop())) - files
        files |= new
        waiting += new
    return files


def declarations(files: set[Path]) -> dict[Path, set[tuple[str, str]]]:
    """Each file's names at namespace scope, with where they belong."""
    command = ["ctags-universal", "--output-format=json", "--language-force=c++", "--kinds-c++=+pxA-m"]
    output = subprocess.check_output([*command, "-f", "-", *files], text=True)
    tags = [json.loads(line) for line in output.splitlines()]
    outer = [tag for tag in tags if tag.get("scopeKind", "namespace") == "namespace"]
    plain_enums = {tag["name"] for tag in outer if tag["kind"] == "enum" and "class" not in tag["pattern"]}
    outer += [t for t in tags if t["kind"] == "enumerator" and t["scope"].split("::")[-1] in plain_enums]
    found = defaultdict(set)
    for tag in outer:
        private = tag.get("file") and tag["kind"] != "namespace"
        found[Path(tag["path"])].add((tag["name"], tag["path"] if private else tag.get("scope", "")))
    return found


def group(sources: list[Path]) -> list[list[Path]]:
    alone = [path for path in sources if path.suffix != ".cpp" or STAYS_ALONE.search(path.read_text())]
    files = {source: with_headers(source) for source in sources if source not in alone}
    declared = declarations(set().union(*files.values())) if files else {}
    units: list[Unit] = []
    for source in sorted(files):
        names: Names = defaultdict(set)
        for name, owner in (pair for file in files[source] for pair in declared[file]):
            names[name].add(owner)
        for unit in units:
            if len(unit.sources) < MOST_SOURCES and all(unit.names.get(n, o) == o for n, o in names.items()):
                unit.sources.append(source)
                unit.names |= names
                break
        else:
            units.append(Unit([source], names))
    return [unit.sources for unit in units] + [[source] for source in alone]


def joined(sources: list[Path], folder: Path) -> Path:
    """One source that stands for all of these. An unchanged one keeps its date."""
    if len(sources) == 1:
        return sources[0]
    path = folder / "-".join(sources[0].relative_to(ROOT).parts)
    text = "".join(f'#include "{source}"  // NOLINT(bugprone-suspicious-include)\n' for source in sources)
    if not path.exists() or path.read_text() != text:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return path


if __name__ == "__main__":
    groups = group([Path(name).resolve() for name in sys.argv[2:]])
    print(";".join(str(joined(sources, Path(sys.argv[1]))) for sources in groups), end="")
