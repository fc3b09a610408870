"""What each call gives, held to the command line."""

import copy
import doctest
import json
import pickle
import re
import sys
import zipfile

import pytest

import cluemill

TWO_ANSWERS = "12" + "." * 79


@pytest.mark.parametrize("name", cluemill.types())
def test_a_seed_gives_the_command_lines_puzzles(name, program):
    kind = cluemill.load(name)
    if not kind.levels:
        with pytest.raises(cluemill.Error, match="no levels"):
            next(kind.generate())
        return
    ours = [made.as_dict() for made in kind.generate(kind.levels[0], seed=7)]
    assert len(ours) == 1 and ours == program(f"generate {name} --level {kind.levels[0]} --seed 7")


def test_keywords_are_the_command_lines_flags(program, tmp_path):
    used = tmp_path / "used.txt"
    small = cluemill.load("sudoku", size=6, generate={"symmetry": "mirror"})
    used.write_text(next(small.generate("easy", seed=3, shard=(2, 2), count=2)).puzzle)
    ours = small.generate(["easy", "hard"], 6, seed=3, order="mixed", shard=(2, 2), exclude=used)
    theirs = program(
        "generate sudoku --set size=6 --set generate.symmetry=mirror --level easy,hard --count 6 "
        f"--seed 3 --order mixed --shard 2/2 --exclude {used}"
    )
    assert len(theirs) == 6 and [made.as_dict() for made in ours] == theirs


@pytest.mark.parametrize("call", ["solve", "count", "rate", "hint", "explain"])
def test_results_are_the_command_lines_records(call, sudoku, made, program):
    texts = [made.puzzle, "11" + "." * 79]
    assert [getattr(sudoku, call)(text).as_dict() for text in texts] == program(
        f"{call} sudoku", "\n".join(texts)
    )


def test_solve_many_is_solve_for_each_in_order(sudoku, made):
    easy = [one.puzzle for one in sudoku.generate("easy", 5, seed=1)]
    puzzles = [*easy, "junk", made, made.as_dict(), made.puzzle.replace(".", "0"), TWO_ANSWERS, "数独", *easy]
    results = sudoku.solve_many(iter(puzzles))
    assert results == [sudoku.solve(puzzle) for puzzle in puzzles]
    assert [result.status for result in results[5:11]] == ["invalid", *["unique"] * 3, "multiple", "invalid"]
    assert pickle.loads(pickle.dumps(results)) == results
    assert sudoku.solve_many([]) == []


def test_solve_many_keeps_the_order_of_a_long_list():
    small = cluemill.load("sudoku-6x6")
    made = list(small.generate("easy", 7, seed=1)) * 10_000
    assert [one.solution for one in small.solve_many([one.puzzle for one in made])] == [
        one.solution for one in made
    ]


def test_hints_lead_to_the_solution(sudoku, made):
    hint = sudoku.hint(made)
    while not hint.solved:
        assert hint.steps[0].text and hint.steps[0]["technique"]
        hint = sudoku.hint(hint, move=True)
    assert hint.position == made.solution


def test_check_names_the_rules_broken(sudoku, made):
    assert sudoku.check(made, made.solution).solved
    wrong = sudoku.check(made, made.solution[1] + made.solution[1:])
    assert not wrong and not wrong.solved and any("r1c1" in rule.cells for rule in wrong.broken)


def test_a_puzzle_brings_its_parameters():
    made = next(cluemill.load("star-battle", size=10, stars=2).generate("easy", seed=1))
    assert made.parameters == {"size": 10, "stars": 2}
    assert cluemill.load("star-battle").solve(made).solution == made.solution


def test_a_row_of_a_mixed_table_is_a_puzzle(sudoku, made):
    kakuro = cluemill.load("kakuro")
    small = next(cluemill.load("kakuro", size=6).generate("easy", seed=1))
    small.clues.clear()
    assert kakuro.check({**small.as_dict(), "rows": 6.0, "columns": 6.0}, small.solution) and small.clues
    assert sudoku.check({**made.as_dict(), "rows": float("nan"), "parameters": float("nan")}, made.solution)


def test_results_are_values(sudoku, made):
    for result in (
        made,
        sudoku.solve(made),
        sudoku.rate(made),
        sudoku.explain(made),
        sudoku.check(made, "?"),
    ):
        for twin in (pickle.loads(pickle.dumps(result)), copy.deepcopy(result)):
            assert twin == result and hash(twin) == hash(result)
        assert dict(result) == result.as_dict() == json.loads(json.dumps(result.as_dict()))
        assert made.puzzle in repr(result)
        with pytest.raises(AttributeError):
            result.puzzle = ""
    assert made != next(sudoku.generate("hard", seed=2))
    assert not hasattr(made, "nonesuch")


def test_pictures(sudoku, made):
    assert pickle.loads(pickle.dumps(made))._repr_svg_().count("<text") == 81 - made.puzzle.count(".") + 2
    assert sudoku.draw(made, "png", bare=True, dpi=72).startswith(b"\x89PNG")
    assert sudoku.write([made], "pdf", paper="A5").startswith(b"%PDF")


@pytest.mark.parametrize("format", ["jsonl", "csv", "text"])
def test_what_is_written_reads_back(format, sudoku, made, tmp_path):
    path = tmp_path / "bank"
    path.write_text(sudoku.write([made, made], format), "utf-16")
    assert sudoku.read(path) == [made, made]


def test_words_are_in_the_language_asked_for():
    assert "1 bis 6" in cluemill.load("calcudoku", lang="de").rules
    chinese = cluemill.load("数独", lang="zh")
    assert re.search("[\u4e00-\u9fff]", chinese.hint(next(chinese.generate("简单", seed=1))).steps[0].text)


def test_an_outside_plugin_loads(build):
    folder = build / "tests/authoring"
    assert "latin" in cluemill.types(plugin_path=[folder]) and "latin" not in cluemill.types()
    latin = cluemill.load("latin", plugin_path=[folder])
    made = next(latin.generate("easy", seed=1))
    assert latin.solve(made).solution == made.solution


def test_the_docs_run(source, python):
    assert doctest.testmod(cluemill) == (0, 3)
    for page in ("README.md", "docs/python.md"):
        assert python(re.findall(r"```python\n(.*?)```", (source / page).read_text(), re.DOTALL)[0])


def test_the_example_makes_a_data_set_and_scores_attempts(source, python, tmp_path):
    said = python((source / "examples/data_set.py").read_text(), tmp_path / "set.jsonl", "1").splitlines()
    assert said[1:3] == ["solved", "unfinished"] and said[3].startswith("wrong: ")
    rows = [json.loads(line) for line in (tmp_path / "set.jsonl").read_text().splitlines()]
    assert len({(row["type"], row["level"]) for row in rows}) == 15
    assert all(row["steps"] and cluemill.load(row["type"]).check(row, row["solution"]).solved for row in rows)


def test_the_wheel_stands_alone(source, build, python, tmp_path, monkeypatch):
    """It is packed from this build, to spare a second one."""
    monkeypatch.syspath_prepend(source / "apps/python")
    import build_backend

    monkeypatch.setattr(build_backend, "build_package", lambda: build / "python")
    wheel = tmp_path / build_backend.build_wheel(str(tmp_path))
    assert {"cluemill/py.typed", "cluemill/licences/CaDiCaL"} <= set(zipfile.ZipFile(wheel).namelist())

    site = tmp_path / "site"
    monkeypatch.setenv("PYTHONPATH", str(site))
    python(
        "import subprocess, sys; subprocess.run(sys.argv[1:], check=True, capture_output=True)",
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-index",
        "--target",
        site,
        wheel,
    )
    said = python(
        """
        import cluemill
        kakuro = cluemill.load("kakuro", size=6)
        kakuro.draw(next(kakuro.generate("easy")), "pdf")
        print(*(line.split()[-1] for line in open("/proc/self/maps") if "cluemill" in line))
    """
    ).split()
    assert len({path for path in said if path.startswith(str(site))}) == len(set(said)) == 3
