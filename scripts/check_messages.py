"""Holds the catalogues in locales/ to the code: every message has its Chinese, and code has no Chinese.

Usage: python3 scripts/check_messages.py [FOLDER...]    With folders, only faults that concern them are shown.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = {".c", ".h", ".cpp", ".hpp", ".js", ".mjs", ".html"}
# tr_later() marks a literal in a table, which is translated where it is used.
KEYWORDS = ["--keyword=", "--keyword=tr", "--keyword=tr_later", "--keyword=tr_as:1c,2"]
HAN = re.compile("[\u4e00-\u9fff]")
FLAG = re.compile(r"(^|\W)--[a-z]")
UNMARKED = re.compile(r'\b(Error|BadPuzzle|GaveUp|Invalid)[({]\s*(fmt::format\(|")')
STRINGS = r'((?:"(?:[^"\\]|\\.)*"\s*)+)'
ENTRY = re.compile(rf"((?:^#.*\n)*)(?:^msgctxt {STRINGS})?^msgid {STRINGS}msgstr {STRINGS}", re.MULTILINE)

Key = tuple[str, str]  # the context and the English


def entries(po: str) -> Iterator[tuple[Key, str, str]]:
    """Each entry's key, translation and comments."""
    for comments, *parts in ENTRY.findall(po):
        context, english, text = ("".join(re.findall(r'"((?:[^"\\]|\\.)*)"', part)) for part in parts)
        if english:
            yield (context, english), "" if "fuzzy" in comments else text, comments


def sources(*folders: str) -> list[Path]:
    found = (path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in SOURCES)
    relative = (path.relative_to(ROOT) for path in found)
    return sorted(path for path in relative if not {"build", "node_modules"} & set(path.parts))


def messages(files: list[Path]) -> dict[Key, str]:
    """Each message of the files, with its first place."""
    command = ["xgettext", "--from-code=UTF-8", "--no-wrap", "--output=-", *KEYWORDS]
    code = [str(path) for path in files if path.suffix not in {".html", ".mjs"}]
    po = subprocess.run(command + code, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    return {key: re.findall(r"#: (\S+)", comments)[0] for key, _, comments in entries(po)}


def slots(text: str) -> set[str]:
    """The arguments and named slots that a pattern shows."""
    unnumbered = {str(number) for number in range(text.count("{}"))}
    return unnumbered | set(re.findall(r"\{(\w+)\}", text))


def check_catalogue(files: list[Path], wanted: dict[Key, str], shared: set[Key]) -> Iterator[str]:
    """`shared` are the messages that the engine's catalogue answers for a plugin."""
    known: dict[Key, str] = {}
    for file in files:
        name = file.relative_to(ROOT)
        for key, text, _ in entries(file.read_text()):
            if known.setdefault(key, text) != text:
                yield f"{name}: {key} has another translation elsewhere; give one a context with tr_as()"
            if key not in wanted:
                yield f"{name}: no code says {key}"
            elif text and slots(text) != slots("".join(key)):  # a context may name a slot that English omits
                yield f"{name}: the translation of {key} has other slots"
    for key, place in wanted.items():
        if not known.get(key) and key not in shared:
            yield f"{place}: no Chinese for {key}"


def check_code() -> Iterator[str]:
    for path in sources("engine", "apps", "sdk", "plugins", "examples"):
        text = (ROOT / path).read_text()
        for pattern, fault in ((HAN, "Chinese belongs in locales/"), (UNMARKED, "word this with tr()")):
            for found in pattern.finditer(text):
                yield f"{path}:{text.count(chr(10), 0, found.start()) + 1}: {fault}"


def faults() -> Iterator[str]:
    chinese = ROOT / "locales" / "zh"
    engine = messages(sources("engine", "apps", "sdk/include"))
    if not engine:
        yield "xgettext found no message"
    yield from check_catalogue(sorted(chinese.glob("*.po")), engine, set())
    for plugin in sorted(path.parent.name for path in ROOT.glob("plugins/*/plugin.cpp")):
        own = list(chinese.glob(f"plugins/{plugin}.po"))
        yield from check_catalogue(own, messages(sources(f"plugins/{plugin}")), set(engine))
    for (_, english), place in messages(sources("engine", "sdk/include", "plugins")).items():
        if FLAG.search(english):
            yield f"{place}: only the command line names a flag; use Message::field or Message::parameter"
    yield from check_code()


def main() -> int:
    folders = tuple(sys.argv[1:]) or ("",)
    shown = [fault for fault in dict.fromkeys(faults()) if fault.startswith(folders)]
    print("\n".join(shown) or "every message has its Chinese")
    return 1 if shown else 0


if __name__ == "__main__":
    sys.exit(main())
