"""Runs clang-tidy on the sources given, passing over those that it has passed as they now stand.

Usage, from the root of a configured checkout: python3 scripts/tidy.py SOURCE...
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import unity

# From version 22 on it does not look into system headers, which was two thirds of its time.
TIDY = "clang-tidy-22"
MEANINGFUL = ("-I", "-isystem", "-D", "-std", "-m")
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "cluemill" / "tidy"

Flags = tuple[str, ...]


def flags_of_build() -> dict[Path, Flags]:
    """The flags that decide what each source of the build means."""
    entries = json.loads(Path("build/compile_commands.json").read_text())
    flags = {}
    for entry in entries:
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        flags[Path(entry["file"])] = tuple(word for word in words if word.startswith(MEANINGFUL))
    return flags


def flags_outside_build(source: Path) -> Flags:
    """For examples, the template and the projects that tests build."""
    standard = "-std=c11" if source.suffix == ".c" else "-std=c++20"
    return (standard, "-Isdk/include", "-Iengine/include", "-Iengine", "-Itests")


def findings(source: Path, flags: Flags, settings: bytes) -> str:
    # Comments are kept, since they may hold NOLINT.
    text = subprocess.run(["cpp", "-C", "-P", *flags, source], capture_output=True, check=False).stdout
    mark = PASSED / hashlib.sha256(settings + text).hexdigest()
    if text and mark.exists():
        return ""
    command = [TIDY, "--quiet", "--config-file=.clang-tidy", str(source), "--", *flags]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        return result.stdout or result.stderr or f"{source}: clang-tidy failed"
    mark.touch()
    return ""


def check(sources: list[Path], flags: Flags, settings: bytes) -> bool:
    """Checks the sources as one. Joining can add findings, so any are sought again in each source alone."""
    found = findings(unity.joined(sources, Path("build/tidy").resolve()), flags, settings)
    if found and len(sources) > 1:
        found = "".join(findings(source, flags, settings) for source in sources)
    print(found, end="", flush=True)
    return not found


def main() -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    settings = subprocess.check_output([TIDY, "--version"]) + Path(".clang-tidy").read_bytes()
    known = flags_of_build()
    sources = [Path(name).resolve() for name in sys.argv[1:]]
    by_flags = defaultdict(list)
    for source in sources:
        by_flags[known.get(source) or flags_outside_build(source)].append(source)
    units = [(unit, flags) for flags, alike in by_flags.items() for unit in unity.group(alike)]
    units.sort(key=lambda unit: -len(unit[0]))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        passed = list(pool.map(lambda unit: check(unit[0], unit[1], settings), units))
    print(f"clang-tidy passed {sum(passed)} of {len(passed)} units, which hold {len(sources)} sources")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
