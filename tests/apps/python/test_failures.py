"""Bad input ends in an exception that names the cause, and never in a crash."""

import itertools
import pathlib
import pickle
import random

import pytest

import cluemill

ODD = [
    None,
    -1,
    2**70,
    1.5,
    float("nan"),
    True,
    "",
    "\0",
    "\ud800",
    "x" * 100_000,
    b"\xff\xfe\0",
    [],
    [None],
    {},
    (1, 2),
    object(),
]


def test_an_error_has_its_place_and_cause(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('plugin = "sudoku"\nsiez = 6\n')
    with pytest.raises(cluemill.BadSettings) as caught:
        cluemill.load(path)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.place, error.code) == (f"{path}:2", "bad-settings")
    assert error.cause.startswith("unknown key 'siez'; did you mean 'size'?")


def test_each_fault_has_its_class(sudoku, made):
    for kind, words, call in [
        (cluemill.UnknownName, "did you mean 'sudoku'", lambda: cluemill.load("soduku")),
        (cluemill.UnknownName, "'tlh'", lambda: cluemill.load("sudoku", lang="tlh")),
        (cluemill.UnknownName, "unknown level", lambda: next(sudoku.generate("hrad"))),
        (cluemill.BadRequest, "count", lambda: sudoku.generate(count=-1)),
        (cluemill.BadRequest, "no such folder", lambda: cluemill.types(plugin_path="/no/such")),
        (cluemill.BadSettings, "size", lambda: cluemill.load("sudoku", size=1)),
        (cluemill.BadPuzzle, "^text:2: .*80", lambda: sudoku.read(made.puzzle + "\n" + made.puzzle[1:])),
        (cluemill.BadPuzzle, "80", lambda: sudoku.draw(made.puzzle[1:])),
        (cluemill.BadInput, "/no/such: cannot read", lambda: sudoku.read(pathlib.Path("/no/such"))),
        (TypeError, "attempt must", lambda: sudoku.check(made, made)),
        (TypeError, "no keyword 'dpii'", lambda: sudoku.draw(made, dpii=3)),
        (TypeError, "count must be an int, not str", lambda: sudoku.generate(count="1")),
        (TypeError, "a list of puzzles", lambda: sudoku.solve_many(made.puzzle)),
    ]:
        with pytest.raises(kind, match=words):
            call()


def test_a_bad_puzzle_is_a_result_whose_answer_raises(sudoku):
    rated = sudoku.rate("11" + "." * 79)
    assert (rated.ok, rated.status) == (False, "invalid")
    with pytest.raises(cluemill.BadPuzzle, match="clash"):
        rated.level
    assert sudoku.solve("junk").solution is None


def test_a_shortfall_raises_after_what_was_made():
    made = []
    with pytest.raises(cluemill.GaveUp, match="run out"):
        for one in cluemill.load("calcudoku", size=3, operations="+").generate("easy", 10**6, seed=1):
            made.append(one)
    assert made


def test_a_notice_is_a_warning(sudoku, made):
    with pytest.warns(cluemill.Notice, match="seed") as caught:
        sudoku.solve(made, solver="ga", timeout=0.01)
    assert caught[0].filename == __file__


def test_no_argument_crashes(made):
    small = cluemill.load("sudoku-4x4")
    good = next(small.generate("easy", seed=1)).puzzle
    calls = [
        cluemill.load,
        small.solve,
        small.solve_many,
        small.count,
        small.rate,
        small.hint,
        small.explain,
        small.draw,
        small.read,
        lambda odd: small.check(good, odd),
        lambda odd: small.draw(good, odd),
        lambda odd: small.write(odd, "csv"),
        lambda odd: small.solve_many([good, odd]),
        lambda odd: cluemill.load("sudoku", size=odd),
        lambda odd: cluemill.types(plugin_path=odd),
    ]
    for key in "level seed score needs symmetry left method order exclude shard timeout threads".split():
        calls.append(lambda odd, key=key: next(small.generate(**{"timeout": 1, key: odd})))
    for key in "title paper per_page dpi".split():
        calls.append(lambda odd, key=key: small.draw(good, **{key: odd}))
    refused = 0
    for call, odd in itertools.product(calls, ODD):
        try:
            call(odd)
        except (cluemill.Error, TypeError):
            refused += 1
    assert refused > len(calls) * len(ODD) / 2
    assert small.solve(good).status == "unique"


def test_damaged_text_is_a_status():
    chance = random.Random(1)
    for name in ("sudoku-killer", "hashi", "pyramid"):
        kind = cluemill.load(name)
        text = next(kind.generate("easy", seed=1)).puzzle.encode()
        damaged = [bytearray(text) for _ in range(60)]
        for one in damaged:
            one[chance.randrange(len(one))] = chance.randrange(256)
        assert any(
            result.status == "invalid" and result.error
            for result in kind.solve_many(map(bytes, damaged), timeout=2)
        )


@pytest.mark.parametrize("fault", ["throw-create", "status", "throw-board", "null-text", "throw-build"])
def test_a_plugin_that_breaks_its_contract_raises(fault, build, tmp_path, monkeypatch):
    (tmp_path / "mine.toml").write_text('plugin = "broken"')
    monkeypatch.setenv("FAULT", fault)
    with pytest.raises(cluemill.BadPlugin, match="broken"):
        cluemill.load(tmp_path / "mine.toml", plugin_path=build / "tests/apps/cli/plugins").solve("..")


def test_a_plugin_that_does_not_load_raises(build, tmp_path):
    whole = (build / "lib/cluemill/queens.so").read_bytes()
    for name, data in {"cut": whole[: len(whole) // 2], "text": b"no library"}.items():
        (tmp_path / f"{name}.so").write_bytes(data)
    for name in ("cut", "text", "no_entry", "unresolved", "absent"):
        (tmp_path / f"{name}.toml").write_text(f'plugin = "{name}"')
        with pytest.raises(cluemill.BadPlugin, match=name):
            cluemill.load(name, plugin_path=[tmp_path, build / "tests/apps/cli/plugins"])
