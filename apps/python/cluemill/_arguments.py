"""Python's values as the engine takes them. The engine checks what they mean."""

import json
import math
import operator
import os
from collections.abc import Iterable, Iterator, Mapping

from ._errors import BadRequest
from ._records import Explained, Record

Path = str | os.PathLike[str]
Paths = Path | Iterable[Path]
PuzzleLike = str | bytes | Record | Mapping[str, object]
Ends = tuple[float | None, float | None]

MOST_INT = 2**31 - 1


def whole(name: str, value: int, most: int = 2**64 - 1) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an int, not {type(value).__name__}")
    if not 0 <= operator.index(value) <= most:
        raise BadRequest(f"{name} is {value}, which is out of range")
    return operator.index(value)


def number(name: str, value: float) -> float:
    if not hasattr(value, "__float__"):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    return float(value)


def word(name: str, value: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a str, not {type(value).__name__}")
    return value.encode(errors="replace").decode()


def words(name: str, values: str | Iterable[str] | None) -> list[str]:
    """From a list, or a text with commas."""
    listed = values.split(",") if isinstance(values, str) else () if values is None else values
    if not isinstance(listed, Iterable):
        raise TypeError(f"{name} must be a str or a list of them, not {type(values).__name__}")
    return [word(name, value).strip() for value in listed]


def paths(name: str, values: Paths) -> list[bytes]:
    listed = [values] if isinstance(values, (str, os.PathLike)) else values
    try:
        found = [os.fsencode(value) for value in listed]
    except UnicodeEncodeError as error:
        raise BadRequest(f"{name} is no path: {error}") from None
    if any(b"\0" in path for path in found):
        raise BadRequest(f"{name} holds a null character")
    return found


def ends(name: str, value: Ends | None) -> tuple[float, float] | None:
    if value is None:
        return None
    if not isinstance(value, (tuple, list)) or len(value) != 2:
        raise TypeError(f"{name} must be a pair (low, high), of which either may be None")
    low, high = value
    return -math.inf if low is None else number(name, low), math.inf if high is None else number(name, high)


def puzzle_text(value: PuzzleLike) -> bytes:
    """A record goes whole, since it may have parameters."""
    if isinstance(value, str):
        return value.encode(errors="replace")
    if isinstance(value, bytes):
        return value
    if isinstance(value, Record):
        return value._json().encode()
    if not isinstance(value, Mapping):
        raise TypeError(f"a puzzle must be a str, bytes, a Puzzle or a dict, not {type(value).__name__}")
    fields = {key: _plain(field) for key, field in value.items()}
    return json.dumps({key: field for key, field in fields.items() if field is not None}).encode()


def _plain(field: object) -> object:
    """As it was before a table made it NumPy's, gave it NaN for a gap, or made its column one of floats."""
    field = field.tolist() if hasattr(field, "tolist") else field
    if not isinstance(field, float):
        return field
    return None if math.isnan(field) else int(field) if field.is_integer() else field


def position_text(value: PuzzleLike) -> bytes:
    return puzzle_text(value.position if isinstance(value, Explained) else value)


def puzzle_list(name: str, values: Iterable[PuzzleLike]) -> Iterator[PuzzleLike]:
    if hasattr(values, "columns") and not isinstance(values, Record):
        raise TypeError(f"{name} takes a list of puzzles; of a table, pass a column or to_dict('records')")
    if isinstance(values, (str, bytes, dict, Record)):
        raise TypeError(f"{name} takes a list of puzzles; for the text of a file, pass read(text)")
    return iter(values)


def assignments(parameters: Mapping[str, object], table: str = "") -> Iterator[str]:
    """Each as `key=value`, as the command line takes it. A dict is a table."""
    for key, value in parameters.items():
        if isinstance(value, Mapping):
            yield from assignments(value, f"{table}{key}.")
        elif value is not None:
            toml = value if isinstance(value, str) else json.dumps(value, default=operator.index)
            yield word(key, f"{table}{key}={toml}")
