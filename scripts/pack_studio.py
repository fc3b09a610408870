"""Makes the studio's one file, from its template, its engine and the licences of what is in them.

Usage: python3 scripts/pack_studio.py OUTPUT TEMPLATE WASM LICENCE...
"""

import base64
import gzip
import html
import json
import re
import sys
from pathlib import Path

from check_messages import ROOT, entries


def chinese_for(page: str) -> dict[str, str]:
    """The messages that the page's script marks, by their English."""
    wanted = set(re.findall(r"\btr\('([^']*)'", page))
    found = (entry for file in sorted(ROOT.glob("locales/zh/*.po")) for entry in entries(file.read_text()))
    return {english: text for (context, english), text, _ in found if not context and english in wanted}


def main() -> None:
    output, template, engine, *licences = map(Path, sys.argv[1:])
    page = template.read_text()
    terms = dict.fromkeys(file.read_text() for file in licences if file.exists())
    values = {
        "chinese": json.dumps(chinese_for(page), ensure_ascii=False).replace("<", "\\u003c"),
        "engine": base64.b64encode(gzip.compress(engine.read_bytes(), mtime=0)).decode(),
        "licences": html.escape("\n\n".join(terms)),
    }
    output.write_text(re.sub(r"\{\{(\w+)\}\}", lambda slot: values[slot[1]], page))


if __name__ == "__main__":
    main()
