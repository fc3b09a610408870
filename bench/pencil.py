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
    "skyscrapers": ("towers", dict(zip(LEVELS, ["6de", "6dh", "6dx", "6du"]))),
    "futoshiki": ("unequal", dict(zip(LEVELS, ["6de", "6dk", "6dx", "6dr"]))),
    "akari": ("lightup", dict(zip(LEVELS, [f"10x10b20s2d{tier}" for tier in range(3)]))),
    "hashi": ("bridges", dict(zip(LEVELS, [f"10x10i30e10m2d{tier}" for tier in range(3)]))),
    "binairo": ("unruly", {"easy": "10x10ude", "hard": "10x10udn"}),
    "tents": ("tents", {"easy": "10x10de", "hard": "10x10dt"}),
    "hitori": ("singles", {"easy": "8x8de", "hard": "8x8dk"}),
    "masyu": ("pearl", {"easy": "8x8de", "hard": "8x8dt"}),
    "shikaku": ("rect", {"easy": "11x11"}),
}
PAIR_TARGET = 0.5
MEAN_TARGETS = {"calcudoku": 2, "sudoku-killer": 2, "slitherlink": 2, "nonogram": 1}
OVERALL_TARGET = 3
# The side of a large board, and the mean seconds that a puzzle may take at the default size and at that.
LARGE_SIDES = {"futoshiki": 9, "skyscrapers": 9, "binairo": 20, "akari": 20, "tents": 20, "hitori": 16,
               "nurikabe": 16, "masyu": 16, "hashi": 20, "shikaku": 22, "sudoku-samurai": None}
DEFAULT_SECONDS, LARGE_SECONDS = 1, 30
EARLIER_TARGETS = {"sudoku-killer": 5, "star-battle": 10}
TIERS = {kind: [*pairs.values(), *["6du"] * (kind == "calcudoku")]
         for kind, (_, pairs) in PAIRS.items() if len(pairs) > 1}
SPEARMAN_TARGETS = {"calcudoku": 0.85, "slitherlink": 0.80, "skyscrapers": 0.85, "futoshiki": 0.85,
                    "akari": 0.85}
PUZZLES_A_TIER = 50
RATED = 200  # Puzzles of each side of a pair, at most.
LARGE_KAKUROS = 10  # For each second that a run should last.
SCORES = "Our median score, his lower quartile"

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


def mean_line(work: str, gains: Sequence[float], target: float) -> Line:
    mean = statistics.geometric_mean(gains)
    cells = {"Work": work, "cluemill": "", "Peers": "", "Ratio": marked(f"{figure(mean)}×", mean >= target),
             "Target": f"{target}×", SCORES: ""}
    return Line(cells, mean >= target)


def beside_tatham(bench: Bench, kind: str, programs: Programs, all_gains: list[float]) -> list[Line]:
    game, pairs = PAIRS[kind]
    program = programs[game]
    lines, gains = [], []
    for level, parameters in pairs.items():
        side = ours(bench, f"{kind} --level {level}")
        peers = [tatham_side(bench, game, program, parameters)] if program else []
        bench.race([side, *peers])
        line = ratio(f"`{kind}` {level}", side, peers, PAIR_TARGET)
        compared, holds = no_easier(bench, kind, side, peers[0]) if peers else ("", True)
        lines.append(Line(line.cells | {SCORES: compared}, line.holds and holds))
        gains += [peer.seconds / side.seconds for peer in peers]
    if gains and kind in MEAN_TARGETS:
        lines.append(mean_line(f"`{kind}`, geometric mean", gains, MEAN_TARGETS[kind]))
    all_gains += gains
    return lines


def overall(gains: Sequence[float]) -> list[Line]:
    """Of the rows that have run before it."""
    return [mean_line(f"All {len(gains)} pairs, geometric mean", gains, OVERALL_TARGET)] if gains else []


def by_size(bench: Bench, kind: str) -> list[Line]:
    lines = []
    for side, count, target in ((0, 10, DEFAULT_SECONDS), (LARGE_SIDES[kind], 3, LARGE_SECONDS)):
        if side is None:
            continue
        means = []
        for level in LEVELS:
            process = bench.ours(f"generate {kind} --level {level} --count {count} --seed 1 --threads 1 "
                                 f"--format line --timeout 120 {f'--set size={side}' if side else ''}")
            means.append(process.run() / count)
            require(len(scores(bench, kind, process.lines())) == count, "a puzzle is missing")
        lines.append(limit(f"`{kind}`, {f'{side}×{side}' if side else 'default size'}, easy to expert",
                           ", ".join(map(duration, means)), f"each under {target} s", max(means) < target))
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


def agreement(work: str, by_tier: Sequence[Sequence[float]], target: float | None) -> list[Line]:
    spearman = statistics.correlation(ranks([score for tier in by_tier for score in tier]),
                                      ranks([number for number, tier in enumerate(by_tier) for _ in tier]))
    medians = ", ".join(f"{statistics.median(tier):.1f}" for tier in by_tier)
    return [limit(work, f"Spearman {spearman:.3f}; median scores {medians}",
                  f"at least {target:.2f}" if target else "", not target or spearman >= target)]


def binairo_labels(bench: Bench) -> list[Line]:
    work = "`binairo` against a publisher's 3 levels"
    path = bench.data / "pencil" / "binairo.jsonl"
    if not path.exists():
        return [skipped(work, "the data is absent")]
    lines = path.read_text(encoding="utf-8").splitlines()
    by_label = [[line for line in lines if json.loads(line).get("label") == label] for label in (1, 2, 3)]
    return agreement(work, [scores(bench, "binairo", puzzles) for puzzles in by_label], None)


def grading(bench: Bench, kind: str, programs: Programs) -> list[Line]:
    game = PAIRS[kind][0]
    tiers = TIERS[kind]
    work = f"`{kind}` against {game.title()}'s {len(tiers)} tiers, {PUZZLES_A_TIER} puzzles each"
    program = programs[game]
    if not program:
        return [skipped(work, "no peer given")]
    by_tier = []
    for parameters in tiers:
        process = tatham_side(bench, game, program, parameters).plan(PUZZLES_A_TIER)[0]
        process.run()
        by_tier.append(scores(bench, kind, process.lines()))
    return agreement(work, by_tier, SPEARMAN_TARGETS.get(kind))


def tasks(bench: Bench, programs: Programs, earlier: str | None) -> dict[str, Task]:
    gains: list[float] = []
    rows: dict[str, Task] = {f"pencil/tatham/{kind}": partial(beside_tatham, bench, kind, programs, gains)
                             for kind in PAIRS}
    rows["pencil/tatham/all"] = partial(overall, gains)
    rows |= {f"pencil/sizes/{kind}": partial(by_size, bench, kind) for kind in LARGE_SIDES}
    rows |= {f"pencil/earlier/{kind}/{level}": partial(beside_earlier, bench, kind, level, earlier)
             for kind in EARLIER_TARGETS for level in LEVELS}
    rows |= {f"pencil/kakuro/{level}": partial(large_kakuro, bench, level) for level in LEVELS}
    rows |= {f"pencil/grading/{kind}": partial(grading, bench, kind, programs) for kind in TIERS}
    return rows | {"pencil/grading/labels": partial(binairo_labels, bench)}
