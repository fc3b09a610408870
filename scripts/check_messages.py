"""Holds the catalogues in locales/ to the code: code has only English, and every message its translations.

Chinese has all messages. Each other language has those that may be printed, and the words of the type files.

Usage: python3 scripts/check_messages.py [FOLDER...]    With folders, only faults that concern them are shown.
"""

import json
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = {".c", ".h", ".cpp", ".hpp", ".js", ".mjs", ".html"}
# tr_later() marks a literal in a table, which is translated where it is used.
KEYWORDS = ["--keyword=", "--keyword=tr", "--keyword=tr_later", "--keyword=tr_as:1c,2"]
PRINTED = ("engine/constraints", "engine/deduce", "engine/draw", "engine/model", "apps/web/player",
           "sdk/include")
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


def words_of(value: object) -> Iterator[Key]:
    """The English of a type file, as a catalogue spells it."""
    if isinstance(value, list):
        for element in value:
            yield from words_of(element)
    elif isinstance(value, dict):
        if "en" in value:
            yield "", json.dumps(value["en"], ensure_ascii=False)[1:-1]
        yield from (("label", word) for word in " ".join(value.get("labels", [])).split() if word.isalpha())
        yield from words_of(list(value.values()))


def type_words() -> dict[Key, str]:
    types = {file.name: tomllib.loads(file.read_text()) for file in sorted(ROOT.glob("puzzles/*.toml"))}
    return {key: f"puzzles/{name}" for name, keys in types.items() for key in words_of(keys)}


def check_catalogue(files: list[Path], wanted: dict[Key, str], optional: set[Key], tag: str) -> Iterator[str]:
    """`optional` are the messages that it may lack."""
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
        if not known.get(key) and key not in optional:
            yield f"{place}: no {tag} for {key}"


def check_code() -> Iterator[str]:
    for path in sources("engine", "apps", "sdk", "plugins", "examples"):
        text = (ROOT / path).read_text()
        for pattern, fault in ((HAN, "Chinese belongs in locales/"), (UNMARKED, "word this with tr()")):
            for found in pattern.finditer(text):
                yield f"{path}:{text.count(chr(10), 0, found.start()) + 1}: {fault}"


def faults() -> Iterator[str]:
    engine = messages(sources("engine", "apps", "sdk/include"))
    if not engine:
        yield "xgettext found no message"
    unprinted = set(engine) - set(messages(sources(*PRINTED)))
    names = sorted(path.parent.name for path in ROOT.glob("plugins/*/plugin.cpp"))
    plugins = {name: messages(sources(f"plugins/{name}")) for name in names}
    words = type_words()
    labels = {key: place for key, place in words.items() if key[0] == "label"}
    for folder in sorted((ROOT / "locales").iterdir()):
        whole = folder.name == "zh"  # and type files hold their own Chinese
        wanted, optional = (engine | labels, set()) if whole else (engine | words, unprinted)
        yield from check_catalogue(sorted(folder.glob("*.po")), wanted, optional, folder.name)
        for name, own in plugins.items():
            answered = set(wanted) - optional  # by the engine's catalogue
            yield from check_catalogue(list(folder.glob(f"plugins/{name}.po")), own, answered, folder.name)
    for (_, english), place in messages(sources("engine", "sdk/include", "plugins")).items():
        if FLAG.search(english):
            yield f"{place}: only the command line names a flag; use Message::field or Message::parameter"
    yield from check_code()


def main() -> int:
    folders = tuple(sys.argv[1:]) or ("",)
    shown = [fault for fault in dict.fromkeys(faults()) if fault.startswith(folders)]
    print("\n".join(shown) or "every message has its translations")
    return 1 if shown else 0


if __name__ == "__main__":
    sys.exit(main())
