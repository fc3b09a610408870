"""A puzzle type, and all that can be done with it."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Generator, Iterable
from typing import Any, Literal, overload

from . import _engine
from ._arguments import MOST_INT, Ends, Path, Paths, PuzzleLike
from ._arguments import (
    assignments,
    ends,
    number,
    paths,
    position_text,
    puzzle_list,
    puzzle_text,
    whole,
    word,
    words,
)
from ._errors import BadInput, BadPuzzle, BadRequest
from ._records import Checked, Counted, Explained, Puzzle, Rated, Solved

BINARY_FORMATS = ("png", "pdf")

# Loading and printing take locks of the whole process, which a fork must not copy while they are held.
_loading = threading.RLock()
_printing = threading.RLock()
for _lock in (_loading, _printing):
    os.register_at_fork(before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release)


def types(*, plugin_path: Paths = ()) -> list[str]:
    """The names of all puzzle types: those in the folders of `plugin_path`, and the shipped ones."""
    return _engine.types(_folders(plugin_path))


def load(name: Path, /, *, plugin_path: Paths = (), lang: str = "en", **parameters: object) -> Type:
    """Loads a type by its name, an alias or the path of its type file.

    `plugin_path` has folders to search first for plugins and type files. `lang` is the language of
    explanations, rules and pictures. Any other keyword overrides a key of the type file: `size=6`.
    """
    path = paths("name", [name])[0]
    is_file = b"/" in path or (path.lower().endswith(b".toml") and os.path.isfile(path))
    kind = Type(
        os.path.abspath(path) if is_file else path,
        tuple(assignments(parameters)),
        tuple(_folders(plugin_path)),
        word("lang", lang),
    )
    kind._load()
    return kind


def _folders(plugin_path: Paths) -> list[bytes]:
    return [os.path.abspath(folder) for folder in paths("plugin_path", plugin_path)]


def _page(
    title: str = "",
    paper: str = "A4",
    per_page: int = 0,
    large_print: bool = False,
    answers: bool = True,
    black_only: bool = False,
    bare: bool = False,
    transparent: bool = False,
    dpi: int = 0,
    class_set: bool = False,
) -> _engine.Page:
    return _engine.Page(
        word("title", title),
        word("paper", paper),
        whole("per_page", per_page, MOST_INT),
        bool(large_print),
        bool(answers),
        bool(black_only),
        bool(bare),
        bool(transparent),
        whole("dpi", dpi, MOST_INT),
        bool(class_set),
    )


def _file(format: str, page: dict[str, Any], make: Callable[[str, _engine.Page], bytes]) -> str | bytes:
    for key in page.keys() - _page.__annotations__.keys():
        raise TypeError(f"a picture or file has no keyword {key!r}")
    if word("format", format) not in BINARY_FORMATS:
        return make(word("format", format), _page(**page)).decode(errors="replace")
    with _printing:
        return make(format, _page(**page))


def _seed(seed: int | None) -> int | None:
    return None if seed is None else whole("seed", seed)


class Type:
    """A kind of puzzle, from `load`. Any number of threads may use one, and it pickles.

    Where a method takes a puzzle, that is a `Puzzle`, a record as a dict, or any text that holds just one:
    its one-line form, a grid, JSON, a link. `timeout` is in seconds for one puzzle, and `threads` is all
    cores by default; it never changes a result.
    """

    def __init__(
        self, name: bytes, parameters: tuple[str, ...], folders: tuple[bytes, ...], lang: str
    ) -> None:
        self._recipe = name, parameters, folders, lang
        self._process = 0

    def _load(self) -> _engine.Type:
        """Once in each process, since a fork may have caught another thread in the middle of a call."""
        if self._process != os.getpid():
            name, parameters, folders, lang = self._recipe
            with _loading:
                self._loaded = _engine.Type(name, parameters, folders)
                self._known = self._loaded.info(lang)
                self._usual_call = _engine.Call(lang, 0, 0)
                self._process = os.getpid()
        return self._loaded

    def _info(self, key: str) -> Any:
        self._load()
        return self._known[key]

    def _call(self, timeout: float | None, threads: int | None = None) -> _engine.Call:
        if timeout is None and threads is None and self._process != 0:
            return self._usual_call
        return _engine.Call(
            self._recipe[3], number("timeout", timeout or 0), whole("threads", threads or 0, MOST_INT)
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Type, self._recipe

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Type):
            return NotImplemented
        return self._recipe == other._recipe

    def __hash__(self) -> int:
        return hash(self._recipe)

    def __repr__(self) -> str:
        return f"<cluemill.Type {' '.join([self.name, *self._recipe[1]])}>"

    @property
    def name(self) -> str:
        """As records have it."""
        return str(self._info("name"))

    @property
    def title(self) -> str:
        """Its name in print."""
        return str(self._info("title"))

    @property
    def rules(self) -> str:
        """In words, for a player."""
        return str(self._info("rules"))

    @property
    def levels(self) -> list[str]:
        """Easiest first. A type with none cannot generate."""
        return list(self._info("levels"))

    @property
    def formats(self) -> list[str]:
        """Those that `write` takes."""
        return list(self._info("formats"))

    @property
    def empty_board(self) -> str:
        """In one-line form."""
        return str(self._info("empty_board"))

    def generate(
        self,
        level: str | Iterable[str] | None = None,
        count: int = 1,
        *,
        seed: int | None = None,
        score: Ends | None = None,
        needs: str = "",
        symmetry: str = "",
        unique: bool = False,
        left: int | Ends | None = None,
        method: str = "steer",
        order: str = "level",
        exclude: Paths = (),
        shard: tuple[int, int] = (1, 1),
        timeout: float | None = None,
        threads: int | None = None,
    ) -> Generator[Puzzle, None, None]:
        """Yields `count` puzzles with their answers at each level asked for, or at every level.

        The keywords are the command line's flags, and a seed gives its puzzles; `shard=(1, 4)` is its `1/4`.
        The work begins with the first puzzle asked for, and stops when the iterator is closed or dropped.
        Where a level falls short, GaveUp is raised after all that was made.
        """
        if not isinstance(shard, (tuple, list)) or len(shard) != 2:
            raise TypeError("shard must be a pair (K, N)")
        part, parts = (whole("shard", half, MOST_INT) for half in shard)
        if not 1 <= part <= parts:
            raise BadRequest(f"shard is {shard}, but must be (K, N), with K from 1 to N")
        options = _engine.GenerateOptions(
            words("level", level),
            whole("count", count),
            _seed(seed),
            ends("score", score),
            word("needs", needs),
            word("symmetry", symmetry),
            bool(unique),
            word("method", method),
            (part - 1, parts),
            ends("left", (left, left) if isinstance(left, int) else left),
            word("order", order),
            paths("exclude", exclude),
        )
        return self._generate(options, self._call(timeout, threads))

    def _generate(
        self, options: _engine.GenerateOptions, call: _engine.Call
    ) -> Generator[Puzzle, None, None]:
        generation = _engine.Generation(self._load(), options, call)
        try:
            while records := generation.take():
                for record in records:
                    yield Puzzle(record, self)
        finally:
            generation.stop()

    def solve(
        self,
        puzzle: PuzzleLike,
        *,
        all: bool = False,
        limit: int | None = None,
        solver: str = "auto",
        seed: int | None = None,
        timeout: float | None = None,
    ) -> Solved:
        """The puzzle's `status` and its `solution`; with `all`, its `solutions`, up to `limit`."""
        options = _engine.SolveOptions(
            word("solver", solver), bool(all), whole("limit", limit or 0), _seed(seed)
        )
        return Solved(self._load().solve(puzzle_text(puzzle), options, self._call(timeout)))

    def solve_many(
        self,
        puzzles: Iterable[PuzzleLike],
        *,
        solver: str = "auto",
        seed: int | None = None,
        timeout: float | None = None,
        threads: int | None = None,
    ) -> list[Solved]:
        """Solves each puzzle, far sooner than `solve` in a loop, and gives the results in order."""
        puzzles = puzzle_list("solve_many", puzzles)
        options = _engine.SolveOptions(word("solver", solver), False, 0, _seed(seed))
        return self._load().solve_many(puzzles, options, self._call(timeout, threads), Solved, puzzle_text)

    def count(
        self,
        puzzle: PuzzleLike | None = None,
        *,
        limit: int | None = None,
        solver: str = "auto",
        timeout: float | None = None,
        threads: int | None = None,
    ) -> Counted:
        """Counts the solutions of a puzzle, or of the empty board, up to `limit`."""
        text = puzzle_text(self.empty_board if puzzle is None else puzzle)
        return Counted(
            self._load().count(
                text, word("solver", solver), whole("limit", limit or 0), self._call(timeout, threads)
            )
        )

    def rate(
        self, puzzle: PuzzleLike, *, metrics: str | Iterable[str] = (), timeout: float | None = None
    ) -> Rated:
        """The puzzle's `level`, `score` and `hardest` technique, and any `metrics` by name, such as "se"."""
        return Rated(self._load().rate(puzzle_text(puzzle), words("metrics", metrics), self._call(timeout)))

    def hint(
        self,
        position: PuzzleLike,
        *,
        puzzle: PuzzleLike = "",
        move: bool = False,
        timeout: float | None = None,
    ) -> Explained:
        """The easiest next step from a puzzle, or from an earlier hint or its `position`.

        `move` goes on to the next placement. Given the `puzzle` as printed, a position that cannot be
        finished gets a "take-back" step.
        """
        return Explained(
            self._load().hint(position_text(position), puzzle_text(puzzle), bool(move), self._call(timeout))
        )

    def explain(
        self,
        position: PuzzleLike,
        *,
        puzzle: PuzzleLike = "",
        group: bool = False,
        timeout: float | None = None,
    ) -> Explained:
        """All the `steps` to the solution, each with its reason. `group` joins the routine ones."""
        return Explained(
            self._load().explain(
                position_text(position), puzzle_text(puzzle), bool(group), self._call(timeout)
            )
        )

    def check(self, puzzle: PuzzleLike, attempt: str | bytes, *, timeout: float | None = None) -> Checked:
        """Whether `attempt`, a board filled in whole or in part, has `solved` it, and the rules `broken`."""
        if not isinstance(attempt, (str, bytes)):
            raise TypeError(f"attempt must be a str, such as a solution, not {type(attempt).__name__}")
        return Checked(self._load().check(puzzle_text(puzzle), puzzle_text(attempt), self._call(timeout)))

    @overload
    def draw(self, puzzle: PuzzleLike, format: Literal["svg", "text", "html"] = ..., **page: Any) -> str:
        ...

    @overload
    def draw(self, puzzle: PuzzleLike, format: Literal["png", "pdf"], **page: Any) -> bytes:
        ...

    @overload
    def draw(self, puzzle: PuzzleLike, format: str, **page: Any) -> str | bytes:
        ...

    def draw(self, puzzle: PuzzleLike, format: str = "svg", **page: Any) -> str | bytes:
        """A picture of the puzzle: a str for "svg", "text" and "html", and bytes for "png" and "pdf".

        The keywords are `title`, `paper`, `per_page`, `large_print`, `answers`, `black_only`, `bare`,
        `transparent` and `dpi`, as on the command line.
        """
        loaded, text = self._load(), puzzle_text(puzzle)
        return _file(format, page, lambda name, sheet: loaded.draw(text, name, sheet, self._call(None)))

    def read(self, data: str | bytes | os.PathLike[str]) -> list[Puzzle]:
        """The puzzles in a text, in the bytes of a file, or in the file at a `pathlib.Path`, of any format.

        One that cannot be read raises BadPuzzle, with its line.
        """
        name = "text"
        if isinstance(data, os.PathLike):
            name = os.fspath(data)
            try:
                with open(data, "rb") as file:
                    data = file.read()
            except OSError as error:
                raise BadInput(f"{name}: cannot read it: {error.strerror}") from error
        puzzles = [Puzzle(record, self) for record in self._load().read(puzzle_text(data), self._call(None))]
        for puzzle in puzzles:
            if "error" in puzzle:
                raise BadPuzzle(f"{name}:{puzzle.as_dict().get('line', 1)}: {puzzle['error']}")
        return puzzles

    @overload
    def write(  # type: ignore[misc]
        self, puzzles: Iterable[PuzzleLike], format: Literal["png", "pdf"], **page: Any
    ) -> bytes:
        ...

    @overload
    def write(self, puzzles: Iterable[PuzzleLike], format: str, **page: Any) -> str:
        ...

    def write(self, puzzles: Iterable[PuzzleLike], format: str, **page: Any) -> str | bytes:
        """A file of the puzzles and their answers, in one of `formats`. "png" and "pdf" give bytes.

        The keywords are those of `draw`, and `class_set`.
        """
        texts = [puzzle_text(puzzle) for puzzle in puzzle_list("write", puzzles)]
        loaded = self._load()
        return _file(format, page, lambda name, sheet: loaded.write(texts, name, sheet, self._call(None)))
