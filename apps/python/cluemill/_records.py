"""Results: the command line's records, with their fields as attributes."""

from __future__ import annotations

import copy
import json
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from ._errors import BadPuzzle, GaveUp

if TYPE_CHECKING:
    from ._type import Type

Value = TypeVar("Value")


def unshared(value: Any) -> Any:
    return copy.deepcopy(value) if isinstance(value, (list, dict)) else value


class Field(Generic[Value]):
    """A field that a kind of record may have. It is None where this record lacks it."""

    def __init__(self, doc: str) -> None:
        self.__doc__ = doc

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, record: Record | None, owner: object = None) -> Value:
        value: Any = self if record is None else self.value_in(record)
        return value  # type: ignore[no-any-return]

    def value_in(self, record: Record) -> object:
        return unshared(record._fields().get(self.name))


class Answer(Field[Value]):
    """What was asked for. A puzzle that is at fault has none, and reading it then raises the cause."""

    def __init__(self, doc: str, each: Callable[[str], Record] | None = None) -> None:
        super().__init__(doc)
        self.each = each

    def value_in(self, record: Record) -> object:
        fields = record._fields()
        if self.name not in fields and "error" in fields:
            raise (GaveUp if fields["status"] == "gave-up" else BadPuzzle)(fields["error"])
        value = fields.get(self.name)
        return [self.each(json.dumps(one)) for one in value] if self.each and value else unshared(value)


class Record:
    """Fields by attribute or by key. Records are values: they compare, hash and pickle, and never change.

    A type may add fields of its own, such as `clues` and `answer`.
    """

    # The JSON is parsed only when a field is first read.
    __slots__ = ("_source", "_parsed")
    _parsed: dict[str, Any]

    def __init__(self, source: str) -> None:
        self._source = source

    def _json(self) -> str:
        return self._source

    def _fields(self) -> dict[str, Any]:
        try:
            return self._parsed
        except AttributeError:
            self._parsed = json.loads(self._source)
            return self._parsed

    def as_dict(self) -> dict[str, Any]:
        """A new dict of plain values, the same as the command line's record."""
        fields: dict[str, Any] = json.loads(self._json())
        return fields

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._fields():
            raise AttributeError(f"this {type(self).__name__} has no field {name!r}", name=name, obj=self)
        return unshared(self._fields()[name])

    def __getitem__(self, name: str) -> Any:
        return unshared(self._fields()[name])

    def keys(self) -> list[str]:
        """The names of the fields that it has."""
        return list(self._fields())

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields())

    def __contains__(self, name: object) -> bool:
        return name in self._fields()

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self._fields()})

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Record):
            return NotImplemented
        return type(self) is type(other) and self._json() == other._json()

    def __hash__(self) -> int:
        return hash(self._json())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._json(),)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields().items())
        return f"{type(self).__name__}({fields})"


class Puzzle(Record):
    """A puzzle with what is known of it. Jupyter shows it as a picture."""

    __slots__ = ("_type",)
    type = Field[str]("The name of its type.")
    # Only one that is read can lack these three, so a type checker asks for no test for None.
    level = Field[str | Any]("The name of its level.")
    solution = Field[str | Any]("In one-line form.")
    score = Field[float | Any]("Higher is harder.")
    puzzle = Field[str]("Its one-line form.")
    seed = Field[int | None]("That of the run that made it.")
    index = Field[int | None]("Its number within its level and seed.")
    parameters = Field[dict[str, Any] | None]("Those that differ from the type file's.")

    def __init__(self, source: str, of_type: Type) -> None:
        self._source = source
        self._type = of_type

    def __reduce__(self) -> tuple[Any, ...]:
        return Puzzle, (self._source, self._type)

    def _repr_svg_(self) -> str:
        return self._type.draw(self, "svg", answers=False)


class Result(Record):
    """What the engine found out about one puzzle."""

    __slots__ = ()
    puzzle = Field[str | None]("Its one-line form, where it could be read.")
    status = Field[str | None](
        '"unique", "multiple", "solved", "none", "invalid" or "gave-up". '
        "Only a Solved has one where all is well."
    )
    error = Field[str | None]("What is wrong with the puzzle.")

    @property
    def ok(self) -> bool:
        """Nothing is wrong with the puzzle."""
        return self.error is None


class Solved(Result):
    """What `solve` gives."""

    # solve_many() may fill these, and share the source: see solve_many.hpp.
    __slots__ = ("_puzzle", "_place")
    _source: Any
    _puzzle: str
    _place: int

    solution = Field[str | None]("None where the puzzle is at fault.")
    solutions = Field[list[str] | None]("Two that differ or, with `all`, all.")
    solver = Field[str | None]("The one that did the work.")
    complete = Field[bool | None]("With `all`: the limit left none out.")

    def _fields(self) -> dict[str, Any]:
        if isinstance(self._source, str):
            return super()._fields()
        first, solutions, length = self._source
        start, end = self._place * length, (self._place + 1) * length
        return {**first._fields(), "puzzle": self._puzzle, "solution": solutions[start:end].decode()}

    def _json(self) -> str:
        if isinstance(self._source, str):
            return self._source
        return json.dumps(self._fields(), ensure_ascii=False, separators=(",", ":"))


class Counted(Result):
    """What `count` gives."""

    __slots__ = ()
    count = Answer[int]("How many solutions there are.")
    complete = Answer[bool]("The limit did not stop the count.")


class Rated(Result):
    """What `rate` gives."""

    __slots__ = ()
    level = Answer[str | None]("None where the type has no levels.")
    score = Answer[float]("Higher is harder.")
    hardest = Answer[str]("The hardest technique that it needs.")
    metrics = Answer[dict[str, float]]("Those asked for that apply.")


class Step(Record):
    """One deduction. Each entry of its lists has a `value`, and a `cell` or `cells`."""

    __slots__ = ()
    technique = Field[str]("Its name, which is the same in every language.")
    text = Field[str]("The reason, in words.")
    place = Field[list[dict[str, Any]]]("What it fills in.")
    remove = Field[list[dict[str, Any]]]("What it rules out.")
    because = Field[list[str]]("The cells or edges that it argues from.")


class Explained(Result):
    """What `hint` and `explain` give."""

    __slots__ = ()
    steps = Answer[list[Step]]("In order.", Step)
    position = Answer[str]("The puzzle with the entries and marks after these steps, for the next hint.")
    solved = Answer[bool]("That position is the finished puzzle.")


class BrokenRule(Record):
    """A rule that an attempt breaks."""

    __slots__ = ()
    text = Field[str]("How, in words.")
    cells = Field[list[str]]("Where.")


class Checked(Result):
    """What `check` gives. It is true where the attempt has solved the puzzle."""

    __slots__ = ()
    solved = Answer[bool]("The attempt is whole, and breaks no rule.")
    broken = Answer[list[BrokenRule]]("The rules that it breaks.", BrokenRule)

    def __bool__(self) -> bool:
        return self.solved
