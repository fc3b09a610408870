"""Makes puzzles with answers at a requested level, and solves, rates, explains, checks and draws them.

>>> import cluemill
>>> sudoku = cluemill.load("sudoku")
>>> for made in sudoku.generate("hard", count=2, seed=1):
...     print(made.level, sudoku.solve(made).solution == made.solution)
hard True
hard True
"""

import os as _os

from . import _engine
from ._errors import (
    BadInput,
    BadPlugin,
    BadPuzzle,
    BadRequest,
    BadSettings,
    Error,
    GaveUp,
    Notice,
    OverLimit,
    UnknownName,
    Unsupported,
)
from ._records import BrokenRule, Checked, Counted, Explained, Puzzle, Rated, Record, Result, Solved, Step
from ._type import Type, load, types

__all__ = [
    "BadInput",
    "BadPlugin",
    "BadPuzzle",
    "BadRequest",
    "BadSettings",
    "BrokenRule",
    "Checked",
    "Counted",
    "Error",
    "Explained",
    "GaveUp",
    "Notice",
    "OverLimit",
    "Puzzle",
    "Rated",
    "Record",
    "Result",
    "Solved",
    "Step",
    "Type",
    "UnknownName",
    "Unsupported",
    "load",
    "types",
]
__version__: str = _engine.version

_engine.pin_home(_os.fsencode(_os.path.dirname(_os.path.abspath(__file__))))
# Tracebacks and pickles name the package, and not the module that each happens to be in.
for _name in __all__:
    globals()[_name].__module__ = __name__
