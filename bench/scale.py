"""The rows on scale: threads, start-up, memory, growth with the count, and shards."""

import dataclasses
import filecmp
import shutil
from collections.abc import Callable
from functools import partial

import generating
from report import Line, Task, duration, figure, limit
from timing import Bench, Process, Side, require

MEGABYTE = 10**6
MEMORY_LIMIT = 50 * MEGABYTE
BYTES_PER_PUZZLE = 32
TIMING_NOISE = 1.1
Plan = Callable[[int, int], list[Process]]  # From an amount and a number of threads.


def twice_at_once(process: Process) -> Process:
    shell = ["sh", "-c", '"$@" >"$0" & "$@" && wait $!', str(process.output.with_suffix(".twin"))]
    return Process([*shell, *process.arguments], process.output.with_name("pair.out"))


def two_threads(bench: Bench, work: str, plan: Plan) -> list[Line]:
    """Both sides do the amount that keeps two threads busy for a run, and must write the same bytes.

    Two separate one-thread processes at once show what the machine's second core is worth meanwhile.
    """
    two = Side("two", lambda amount: plan(amount, 2), wall_clock=True)
    two.calibrate(bench.seconds * 0.7)
    one = Side("one", lambda amount: plan(amount, 1), wall_clock=True)
    pair = Side("pair", lambda amount: [twice_at_once(each) for each in plan(amount, 1)], wall_clock=True)
    one.amount = one.most = pair.amount = pair.most = two.most = two.amount
    bench.race([one, two, pair])
    require(filecmp.cmp(one.processes[0].output, two.processes[0].output, shallow=False),
            "the outputs differ")
    gain = one.seconds / two.seconds
    measured = f"{figure(gain)}× (two processes: {figure(2 * one.seconds / pair.seconds)}×)"
    return [limit(f"Two threads on {work}", measured, "at least 1.8×", gain >= 1.8)]


def thread_tasks(bench: Bench) -> dict[str, Task]:
    def generate(count: int, threads: int) -> list[Process]:
        return [bench.ours(f"generate sudoku --level hard --count {count} --seed 1 --format line",
                           tag=f"threads{threads}", threads=threads)]

    def read(command: str, times: int, threads: int) -> list[Process]:
        source = bench.write(f"threads{threads}.txt", bench.puzzles("minimal"), times)
        return [bench.ours(command, source, tag=f"threads{threads}", threads=threads)]

    def fixed(command: str, file: str, times: int, threads: int) -> list[Process]:
        files = [bench.data / file] if file else []
        process = bench.ours(f"{command} --format line", *files, tag=f"threads{threads}", threads=threads)
        return [process] * times

    plans: dict[str, Plan] = {
        "generate": generate,
        "solve": partial(read, "solve sudoku --format line"),
        "rate": partial(read, "rate sudoku --format csv"),
        "count pyramid-5x11": partial(fixed, "count pyramid-5x11 --empty", ""),
        "count queens": partial(fixed, "count queens --empty --set size=15", ""),
        "cover": partial(fixed, "cover", "cover/triangle.dlx"),
    }
    return {f"scale/threads/{name.replace(' ', '/')}": partial(two_threads, bench, f"`{name}`", plan)
            for name, plan in plans.items()}


def start_up(bench: Bench) -> list[Line]:
    process = Process([bench.program, "generate", "sudoku", "--level", "easy"], bench.folder / "first.out")
    side = Side("cluemill", lambda times: [process] * times, most=20, wall_clock=True)
    bench.race([side])
    seconds = side.seconds
    return [limit("Start-up to the first easy Sudoku", duration(seconds), "under 20 ms", seconds < 0.02)]


def expert_pyramid(bench: Bench) -> list[Line]:
    side = generating.ours(bench, "pyramid --level expert")
    side.amount = 20
    bench.race([side])
    return [limit("An expert pyramid challenge", duration(side.seconds), "under 20 ms", side.seconds < 0.02)]


def peak_bytes(process: Process, lines: int) -> int:
    """Asks GNU time: a child of this interpreter would inherit the interpreter's own peak."""
    require(shutil.which("time") is not None, "GNU time is missing; Debian's package is `time`")
    dataclasses.replace(process, arguments=["time", "--format=%M", *process.arguments]).run()
    with open(process.output, "rb") as output:
        require(sum(1 for _ in output) >= lines, "records are missing")
    process.output.unlink()
    return 1024 * int(process.messages().split()[-1])


def memory_line(work: str, peak: int, most: int) -> Line:
    return limit(f"Memory to {work}", f"{figure(peak / MEGABYTE)} MB", f"under {most / MEGABYTE:g} MB",
                 peak < most)


def reading_memory(bench: Bench, lines: int) -> list[Line]:
    maker = bench.ours("generate sudoku --level easy --count 100 --seed 1 --format line")
    maker.run()
    times = lines // 100
    source = bench.write("repeated.txt", maker.lines(), times)
    runs = {command: bench.ours(f"{command} sudoku --format {form}", source, threads=2)
            for command, form in [("solve", "line"), ("rate", "csv")]}
    return [memory_line(f"{command} {100 * times:,} lines", peak_bytes(run, 100 * times), MEMORY_LIMIT)
            for command, run in runs.items()]


def generate_easy(bench: Bench, count: int, threads: int = 1) -> Process:
    return bench.ours(f"generate sudoku --level easy --count {count} --seed 1 --format line", threads=threads)


def generating_memory(bench: Bench, count: int) -> list[Line]:
    return [memory_line(f"generate {count:,} puzzles", peak_bytes(generate_easy(bench, count, 2), count),
                        MEMORY_LIMIT + BYTES_PER_PUZZLE * count)]


def tenfold(bench: Bench) -> list[Line]:
    few = Side("few", lambda count: [generate_easy(bench, count)])
    few.calibrate(bench.seconds / 4)
    few.most = few.amount
    many = Side("many", few.plan, amount=10 * few.amount, most=10 * few.amount)
    bench.race([few, many])
    growth = 10 * many.seconds / few.seconds
    return [limit(f"Time for {many.amount:,} puzzles against {few.amount:,}", f"{figure(growth)}×",
                  f"10×, and {TIMING_NOISE - 1:.0%} for noise", growth <= 10 * TIMING_NOISE)]


def shards(bench: Bench) -> list[Line]:
    def outputs(command: str, *file: str) -> tuple[list[str], list[str]]:
        """The lines of a single run, and those of its three shards together."""
        files = [bench.data / name for name in file]
        runs = [bench.ours(f"{command} --format line {shard}", *files, tag=f"shard{at}")
                for at, shard in enumerate(["", "--shard 1/3", "--shard 2/3", "--shard 3/3"])]
        for run in runs:
            run.run()
        return runs[0].lines(), [line for run in runs[1:] for line in run.lines()]

    whole, parts = outputs("generate sudoku --level hard --count 100 --seed 1")
    same = sorted(whole) == sorted(parts)
    for whole, parts in [outputs("count pyramid --empty"), outputs("cover", "cover/queens13.dlx")]:
        same = same and int(whole[0]) == sum(map(int, parts))
    return [limit("Three shards of `generate`, `count` and `cover`", "equal" if same else "different",
                  "equal to a single run", same)]


def tasks(bench: Bench, lines: int) -> dict[str, Task]:
    return thread_tasks(bench) | {
        "scale/start-up": partial(start_up, bench),
        "scale/pyramid": partial(expert_pyramid, bench),
        "scale/memory/read": partial(reading_memory, bench, lines),
        "scale/memory/generate": partial(generating_memory, bench, lines // 5),
        "scale/tenfold": partial(tenfold, bench),
        "scale/shards": partial(shards, bench),
    }
