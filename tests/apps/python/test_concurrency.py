"""Threads, processes, interruption and the ends of lives."""

import gc
import multiprocessing
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import cluemill


def threads_now():
    return len(os.listdir("/proc/self/task"))


def make(kind, seed):
    return list(kind.generate("easy", 3, seed=seed))


def test_a_dropped_iterator_stops_its_workers(sudoku):
    before = threads_now()
    puzzles = sudoku.generate("easy", 10**9, threads=3)
    assert threads_now() == before, "it is lazy"
    next(puzzles)
    assert threads_now() > before
    del puzzles
    deadline = time.monotonic() + 10
    while threads_now() > before and time.monotonic() < deadline:
        time.sleep(0.01)
    assert threads_now() == before
    assert len(make(sudoku, 1)) == 3


def test_an_iterator_and_its_puzzles_outlive_their_type():
    puzzles = cluemill.load("sudoku-6x6").generate("easy", 50, seed=1)
    gc.collect()
    made = list(puzzles)
    del puzzles
    gc.collect()
    assert len(set(made)) == 50 and "<svg" in made[-1]._repr_svg_()


def test_a_long_call_lets_other_threads_run(sudoku):
    results = []
    worker = threading.Thread(target=lambda: results.append(sudoku.count(timeout=0.5, threads=1)))
    worker.start()
    turns = 0
    while worker.is_alive():
        turns += 1
        time.sleep(0.001)
    assert turns > 5 and results[0].status == "gave-up"


def test_threads_share_a_type(sudoku):
    def work(seed):
        return [(made, sudoku.rate(made), sudoku.explain(made)) for made in make(sudoku, seed)]

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(work, range(24))) == [work(seed) for seed in range(24)]


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_processes_get_the_same_puzzles(method, sudoku):
    running = sudoku.generate("easy", 10**6, seed=1)
    next(running)
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.starmap(make, [(sudoku, seed) for seed in range(4)]) == [
            make(sudoku, seed) for seed in range(4)
        ]
    assert next(running).index == 1


@pytest.mark.parametrize(
    "call",
    [
        "sudoku.count()",
        "sudoku.draw('.' * 81, 'png', dpi=2400)",
        "sudoku.count(threads=1)",
        "sudoku.solve('.' * 81, all=True)",
        "list(sudoku.generate('hard', 10**9))",
        "next(sudoku.generate(score=(99, None), threads=1))",
        "sudoku.solve_many(itertools.repeat('1' + '.' * 80))",
    ],
)
def test_ctrl_c_ends_that_call_only(call, python):
    assert (
        python(
            f"""
        import cluemill, itertools, os, signal, threading
        sudoku = cluemill.load("sudoku")
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            {call}
        except KeyboardInterrupt:
            print(sudoku.solve(next(sudoku.generate("easy"))).status)
    """
        )
        == "unique\n"
    )


def test_the_interpreter_exits_with_work_under_way(python):
    assert (
        python(
            """
        import cluemill, os, sys, threading, time
        sudoku = cluemill.load("sudoku")
        begun = sudoku.generate("hard", 10**9)
        next(begun)
        if os.fork() == 0:
            try:
                list(begun)
            except cluemill.Unsupported:
                sys.exit(print("forked"))
        os.wait()
        def hints():
            while True:
                sudoku.hint("1" + "." * 80)
        def slowly():
            while True:
                yield time.sleep(0.001) or {"puzzle": "1" + "." * 80}
        for work in (sudoku.count, hints, lambda: sudoku.solve_many(slowly()),
                     lambda: list(sudoku.generate("hard", 10**9))):
            threading.Thread(target=work, daemon=True).start()
        time.sleep(0.2)
    """
        )
        == "forked\n"
    )


def test_a_fork_does_not_catch_the_printer_starting(python):
    assert (
        python(
            """
        import cluemill, os, signal, threading, time
        sudoku = cluemill.load("sudoku")
        threading.Thread(target=sudoku.draw, args=("." * 81, "pdf")).start()
        time.sleep(0.004)
        if os.fork() == 0:
            signal.alarm(20)
            print(sudoku.draw("." * 81, "pdf")[:4], flush=True)
            os._exit(0)
        os.wait()
    """
        )
        == "b'%PDF'\n"
    )
