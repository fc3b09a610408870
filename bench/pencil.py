"""The rows that make and grade pencil puzzles, beside Tatham's programs and an earlier cluemill."""

import bisect
import json
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from generating import LEVELS, made_by, ours, tatham_side
from report import Line, Task, duration, figure, limit, marked, ratio, skipped
from timing import Bench, Process, Side, require

# For each type: Tatham's game, and its parameters for our levels.
PAIRS = {
    "calcudoku": ("keen", dict(zip(LEVELS, ["6de", "6dn", "6dh", "6dx"]))),
    "sudoku-killer": ("solo", {"medium": "3x3kdb"}),
    "slitherlink": ("loopy", dict(zip(LEVELS, ["10x10t0de", "10x10t0dn", "10x10t0dt", "10x10t0dh"]))),
    "nonogram": ("pattern", {"easy": "15x15"}),
}
PAIR_TARGET = 0.5
MEAN_TARGETS = {"calcudoku": 2, "sudoku-killer": 2, "slitherlink": 2, "nonogram": 1}
EARLIER_TARGETS = {"sudoku-killer": 5, "star-battle": 10}
# For each type: Tatham's tiers, and the target for Spearman's correlation with them.
TIERS = {"calcudoku": ([*PAIRS["calcudoku"][1].values(), "6du"], 0.85),
         "slitherlink": ([*PAIRS["slitherlink"][1].values()], 0.80)}
PUZZLES_A_TIER = 50
RATED = 200  # Puzzles of each side of a pair, at most.
LARGE_KAKUROS = 10  # For each second that a run should last.

Programs = Mapping[str, str | None]


def scores(bench: Bench, kind: str, puzzles: Sequence[str]) -> list[float]:
    """`rate` fails on a puzzle that is not unique, so this checks them too."""
    rater = bench.ours(f"rate {kind} --format jsonl", bench.write("made.txt", puzzles), tag="rate")
    rater.run()
    found = [float(json.loads(line)["score"]) for line in rater.lines()]
    require(len(found) == len(puzzles), f"{len(found)} scores for {len(puzzles)} puzzles")
    return found


def no_easier(bench: Bench, kind: str, side: Side, peer: Side) -> tuple[str, bool]:
    median = statistics.median(scores(bench, kind, made_by(side)[:RATED]))
    quartile = statistics.quantiles(scores(bench, kind, made_by(peer)[:RATED]), method="inclusive")[0]
    holds = median >= quartile
    return marked(f"{median:.2f} against {quartile:.2f}", holds), holds


def beside_tatham(bench: Bench, kind: str, programs: Programs) -> list[Line]:
    game, pairs = PAIRS[kind]
    program = programs[game]
    heading = "Our median score, his lower quartile"
    lines, gains = [], []
    for level, parameters in pairs.items():
        side = ours(bench, f"{kind} --level {level}")
        peers = [tatham_side(bench, game, program, parameters)] if program else []
        bench.race([side, *peers])
        line = ratio(f"`{kind}` {level}", side, peers, PAIR_TARGET)
        compared, holds = no_easier(bench, kind, side, peers[0]) if peers else ("", True)
        lines.append(Line(line.cells | {heading: compared}, line.holds and holds))
        gains += [peer.seconds / side.seconds for peer in peers]
    if gains:
        mean, target = statistics.geometric_mean(gains), MEAN_TARGETS[kind]
        cells = {"Work": f"`{kind}`, geometric mean", "Ratio": marked(f"{figure(mean)}×", mean >= target),
                 "Target": f"{target}×"}
        lines.append(Line(dict.fromkeys(lines[0].cells, "") | cells, mean >= target))
    return lines


def beside_earlier(bench: Bench, kind: str, level: str, earlier: str | None) -> list[Line]:
    request = f"{kind} --level {level}"
    side = ours(bench, request)
    peers = []
    if earlier:
        version = Process([earlier, "--version"], bench.folder / "version.out")
        version.run()
        peers.append(replace(ours(replace(bench, program=earlier), request, "earlier"),
                             name=" ".join(version.lines(1))))
    bench.race([side, *peers])
    for each in [side, *peers]:
        made_by(each)
    return [ratio(f"`{kind}` {level}", side, peers, EARLIER_TARGETS[kind])]


def large_kakuro(bench: Bench, level: str) -> list[Line]:
    """A process for each puzzle, since a batch would hide the slowest."""
    times, made = [], []
    for seed in range(1, 1 + max(2, round(LARGE_KAKUROS * bench.seconds))):
        process = bench.ours(f"generate kakuro --set size=15 --level {level} --seed {seed} --format line "
                             "--timeout 10")
        times.append(process.run())
        made += process.lines()
    require(len(scores(bench, "kakuro", made)) == len(times), "a puzzle is missing")
    mean = statistics.mean(times)
    return [limit(f"15×15 `kakuro` {level}, {len(times)} puzzles",
                  f"mean {duration(mean)}, worst {duration(max(times))}", "mean under 1 s", mean < 1)]


def ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the middle of their ranks."""
    rising = sorted(values)
    return [(bisect.bisect_left(rising, value) + bisect.bisect_right(rising, value)) / 2 for value in values]


def grading(bench: Bench, kind: str, programs: Programs) -> list[Line]:
    game = PAIRS[kind][0]
    tiers, target = TIERS[kind]
    work = f"`{kind}` against {game.title()}'s {len(tiers)} tiers, {PUZZLES_A_TIER} puzzles each"
    program = programs[game]
    if not program:
        return [skipped(work, "no peer given")]
    by_tier = []
    for parameters in tiers:
        process = tatham_side(bench, game, program, parameters).plan(PUZZLES_A_TIER)[0]
        process.run()
        by_tier.append(scores(bench, kind, process.lines()))
    spearman = statistics.correlation(ranks([score for tier in by_tier for score in tier]),
                                      ranks([number for number, tier in enumerate(by_tier) for _ in tier]))
    medians = ", ".join(f"{statistics.median(tier):.1f}" for tier in by_tier)
    return [limit(work, f"Spearman {spearman:.3f}; median scores {medians}", f"at least {target:.2f}",
                  spearman >= target)]


def tasks(bench: Bench, programs: Programs, earlier: str | None) -> dict[str, Task]:
    rows: dict[str, Task] = {f"pencil/tatham/{kind}": partial(beside_tatham, bench, kind, programs)
                             for kind in PAIRS}
    rows |= {f"pencil/earlier/{kind}/{level}": partial(beside_earlier, bench, kind, level, earlier)
             for kind in EARLIER_TARGETS for level in LEVELS}
    rows |= {f"pencil/kakuro/{level}": partial(large_kakuro, bench, level) for level in LEVELS}
    return rows | {f"pencil/grading/{kind}": partial(grading, bench, kind, programs) for kind in TIERS}
