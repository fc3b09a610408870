"""The ways in which a call can fail."""

import re
import warnings


class Error(Exception):
    """Any failure of cluemill's. Its text is `place: cause`, or only the cause."""

    code = "other"
    """The engine's name for the kind of failure."""

    def _parts(self) -> tuple[str | None, str]:
        found = re.match(r"([^\n]+?:\d+(?::\d+)?|\S*[./]\S+|puzzle \d+): (.*)", str(self), re.DOTALL)
        return (found[1], found[2]) if found else (None, str(self))

    @property
    def place(self) -> str | None:
        """The file and line, such as "mine.toml:12", or the puzzle at fault; None where there is none."""
        return self._parts()[0]

    @property
    def cause(self) -> str:
        """What is wrong, and often the way out."""
        return self._parts()[1]


class BadRequest(Error, ValueError):
    """An argument is out of range, or some do not go together."""

    code = "bad-request"


class UnknownName(Error, ValueError):
    """No type, level, technique, metric or format has that name."""

    code = "unknown-name"


class Unsupported(Error):
    """The type cannot do that."""

    code = "unsupported"


class BadSettings(Error, ValueError):
    """A type file is at fault, or a parameter that overrides one of its keys."""

    code = "bad-settings"


class BadPlugin(Error):
    """A plugin is missing, does not load, or breaks its contract."""

    code = "bad-plugin"


class BadInput(Error, ValueError):
    """A file or text cannot be read, or does not hold what it should."""

    code = "bad-input"


class BadPuzzle(Error, ValueError):
    """A puzzle is malformed, or has no solution or too many."""

    code = "bad-puzzle"


class GaveUp(Error):
    """The time or the work allowed ran out, or the puzzles asked for are out of reach."""

    code = "gave-up"


class OverLimit(Error, ValueError):
    """Something is larger than a stated limit."""

    code = "over-limit"


class Notice(UserWarning):
    """What the engine has to say besides a result, such as that a metric does not apply."""


BY_CODE = {kind.code: kind for kind in Error.__subclasses__()}


def error_of(code: str, text: str) -> Error:
    return BY_CODE.get(code, Error)(text)


def warn(text: str) -> None:
    warnings.warn(text, Notice, stacklevel=3)
