// The operators on random gene maps, and whole runs on real puzzles, judged by checkers of their own.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <utility>

#include "cluemill/evolve/evolver.hpp"
#include "cluemill/host/catalogue.hpp"
#include "cluemill/rate/rater.hpp"
#include "helpers/made.hpp"
#include "helpers/places.hpp"
#include "helpers/plain_sudoku.hpp"
#include "helpers/program.hpp"

namespace cluemill {
namespace {

using Sets = std::vector<std::string>;

const char* const small = "1.....2..3.....4";
const char* const escargot =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

/// Groups of any size, with givens among them, repeated values and clashes.
GeneMap random_map(GeneKind kind, Random& random) {
  GeneMap map{.kind = kind, .value_count = 2 + random.below(9)};
  map.groups.resize(1 + random.below(5));
  const int groups = static_cast<int>(map.groups.size());
  for (int gene = 0; gene < 2 * groups + 20; ++gene) {
    const int range = 2 + random.below(map.value_count - 1);
    if (kind == GeneKind::choices) map.ranges.push_back(range);
    map.start.push_back(random.below(range));
    for (int value = 0; value < map.value_count; ++value) map.clashes.push_back(random.chance(0.3) ? 1 : 0);
    if (gene < 2 * groups)
      map.groups[gene % groups].push_back(gene);
    else if (random.chance(0.6))
      map.groups[random.below(groups)].push_back(gene);
  }
  return map;
}

bool keeps_to(const GeneMap& map, std::vector<int> genes) {
  for (const std::vector<int>& group : map.groups) {
    std::multiset<int> before, after;
    for (const int gene : group) {
      if (map.kind == GeneKind::choices && (genes[gene] < 0 || genes[gene] >= map.ranges[gene])) return false;
      before.insert(map.start[gene]);
      after.insert(std::exchange(genes[gene], map.start[gene]));
    }
    if (map.kind == GeneKind::permutations && before != after) return false;
  }
  return genes == map.start;
}

TEST(Operators, NoneMovesAGivenOrBreaksAPermutationAndEachChangesSomething) {
  const Operators operators = standard_operators();
  std::set<std::string> effective;
  for (int seed = 0; seed < 1000; ++seed) {
    Random random(seed);
    const GeneMap map = random_map(seed % 2 == 0 ? GeneKind::permutations : GeneKind::choices, random);
    std::vector<int> one(map.start.size()), other(map.start.size());
    randomise(map, one, random);
    randomise(map, other, random);
    ASSERT_TRUE(keeps_to(map, one)) << seed;
    const auto check = [&](const auto& used, auto apply) {
      if (used.only.value_or(map.kind) != map.kind) return;
      std::vector<int> child = one;
      apply(child);
      EXPECT_TRUE(keeps_to(map, child) && map.allows(child)) << used.name << ' ' << seed;
      if (child != one) effective.insert(used.name);
    };
    for (const Crossover& crossover : operators.crossovers)
      check(crossover, [&](std::vector<int>& child) { crossover.cross(map, child, other, random); });
    for (const Mutation& mutation : operators.mutations)
      check(mutation, [&](std::vector<int>& child) { mutation.mutate(map, child, random); });
  }
  EXPECT_EQ(effective, (std::set<std::string>{"groups", "order", "redraw", "reversal", "swap"}));
}

TEST(Operators, SelectionsFavourTheFitterAsFarAsTheyClaim) {
  const std::vector<double> fitness = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
  ASSERT_EQ(standard_operators().selections.size(), 5U);
  for (const Selection& selection : standard_operators().selections) {
    Random random;
    std::vector<int> picks(fitness.size());
    for (int round = 0; round < 500; ++round) {
      std::vector<Parents> couples(fitness.size());
      selection.select({fitness, 3, 3}, couples, random);
      for (const Parents couple : couples) ++picks.at(couple.first), ++picks.at(couple.second);
    }
    if (selection.name == "random" || selection.name == "sequential")
      EXPECT_NEAR(picks.front(), picks.back(), 150) << selection.name;
    else
      EXPECT_GT(picks.front(), 10 * picks.back()) << selection.name;
    EXPECT_EQ(picks[3] == 0, selection.name == "elite") << selection.name;
  }
}

Evolved evolved(std::string_view name, std::string_view puzzle, const Sets& sets = {},
                Heuristic heuristic = Heuristic::ga, const Operators& operators = standard_operators()) {
  const PuzzleType type = Catalogue().load(name, sets);
  Workspace workspace(type);
  return Evolver(workspace, operators).solve(puzzle, 1, {.heuristic = heuristic, .traced = true});
}

std::vector<double> means(const Evolved& run) {
  std::vector<double> values;
  values.reserve(run.trace.size());
  for (const TracePoint& point : run.trace) values.push_back(point.mean);
  return values;
}

std::string first_made(std::string_view name, const std::string& level) {
  return helpers::made(Catalogue().load(name), {.levels = {level}, .seed = 2, .threads = 1}).at(0).puzzle;
}

TEST(Evolve, EverySelectionWithEveryFitnessSolvesA4x4AndEachRunsItsOwnWay) {
  std::set<std::vector<double>> runs;
  for (const Selection& selection : standard_operators().selections) {
    for (const std::string fitness : {"=missing", "=sum", "=product", "={sum=1,product=3}"}) {
      const Evolved run =
          evolved("sudoku-4x4", small,
                  {"ga.local_search=false", "ga.selection=" + selection.name, "ga.fitness" + fitness});
      EXPECT_TRUE(helpers::PlainSudoku(2, 2).solves(run.solution, small)) << selection.name << fitness;
      EXPECT_TRUE(runs.insert(means(run)).second) << selection.name << fitness;
    }
  }
  EXPECT_EQ(runs.size(), 20U);
}

TEST(Evolve, EverySettingChangesTheRun) {
  const auto course = [](const std::string& set, Heuristic heuristic = Heuristic::ga) {
    const Sets sets = {"ga.local_search=false", "ga.max_generations=120", "ga.restart_after=20", "ga." + set};
    return means(evolved("sudoku", escargot, sets, heuristic));
  };
  const std::vector<double> usual = course("preset=default");
  EXPECT_EQ(usual.size(), 120U);
  EXPECT_EQ(course("selection=elite"), usual);
  for (const char* set :
       {"avoid_clashes=false", "clash_penalty=0", "ageing=false", "restart=false", "restart_every=7",
        "population=30", "elites=3", "breeders=2", "crossover_rate=0.5", "mutation_rate=0.5",
        "max_mutations=4", "crossover=order", "mutation=reversal", "preset=paper", "genome=derived"})
    EXPECT_NE(course(set), usual) << set;
  const std::vector<double> swarm = course("preset=default", Heuristic::pso);
  for (const char* set : {"swarm.inertia=0.5", "swarm.own=0", "swarm.social=0"})
    EXPECT_NE(course(set, Heuristic::pso), swarm) << set;
}

TEST(Evolve, TheDefaultsSolveAiEscargot) {
  EXPECT_TRUE(helpers::PlainSudoku(3, 3).solves(evolved("sudoku", escargot).solution, escargot));
}

TEST(Evolve, BothHeuristicsSolveWithoutLocalSearch) {
  const std::string puzzle = first_made("sudoku", "easy");
  for (const Heuristic heuristic : {Heuristic::ga, Heuristic::pso}) {
    const Evolved run = evolved("sudoku", puzzle, {"ga.local_search=false"}, heuristic);
    EXPECT_TRUE(helpers::PlainSudoku(3, 3).solves(run.solution, puzzle));
    EXPECT_GT(run.trace.front().best, 0);
    EXPECT_EQ(run.trace.back().best, 0);
    EXPECT_EQ(run.trace.back().generation, run.generations);
  }
}

TEST(Evolve, BothHeuristicsFindASolutionThatAnExactSolverLists) {
  for (const std::string name :
       {"sudoku-6x6", "sudoku-x", "sudoku-jigsaw", "sudoku-killer", "calcudoku", "star-battle", "pyramid"}) {
    const std::string puzzle = first_made(name, "easy");
    const Sets all = helpers::split(helpers::run("solve " + name + " --all --format line", puzzle).out);
    for (const Heuristic heuristic : {Heuristic::ga, Heuristic::pso}) {
      const Evolved run = evolved(name, puzzle, {"ga.max_generations=5000"}, heuristic);
      EXPECT_EQ(run.status, Evolved::solved) << name;
      EXPECT_EQ(std::ranges::count(all, run.solution), 1) << name;
    }
  }
}

TEST(Evolve, ARunThatEndsGivesItsBestFitnessAndNoAnswer) {
  // No given clashes, but the puzzle has no solution.
  const std::string spoilt = "12" + std::string(escargot + 2).replace(2, 1, "4");
  ASSERT_EQ(helpers::PlainSudoku(3, 3).count(spoilt), 0);
  const Evolved run = evolved("sudoku", spoilt, {"ga.max_generations=5"});
  EXPECT_EQ(run.status, Evolved::gave_up);
  EXPECT_EQ(run.generations, 5U);
  EXPECT_EQ(run.solution, "");
  EXPECT_TRUE(run.cause.starts_with("gave up at generation 5; ")) << run.cause;
  EXPECT_EQ(run.reason.english(), run.cause);
  EXPECT_TRUE(run.reason.in(Language::chinese).starts_with("到第 5 代时放弃"));
  EXPECT_EQ(run.best_fitness, std::ranges::min(run.trace, {}, &TracePoint::best).best);
  EXPECT_EQ(evolved("sudoku-4x4", "11..............").status, Evolved::none);
}

TEST(Evolve, AnEmbeddingProgramCanAddAnOperator) {
  Operators operators = standard_operators();
  std::uint64_t calls = 0;
  operators.selections.push_back({"best-two", [&](const Ranking&, std::span<Parents> couples, Random&) {
                                    ++calls;
                                    std::ranges::fill(couples, Parents{0, 1});
                                  }});
  evolved("sudoku", escargot, {"ga.selection=best-two", "ga.local_search=false", "ga.max_generations=9"},
          Heuristic::ga, operators);
  EXPECT_EQ(calls, 8U);
}

TEST(Evolve, AnUnknownOperatorOrAnAbsurdSettingIsRefusedWithWhatIsAllowed) {
  for (const auto& [set, allowed] : {std::pair("selection=best", "elite, roulette, random"),
                                     {"fitness=speed", "missing, sum, product"},
                                     {"mutation=redraw", "swap, reversal"},
                                     {"population=1", "from 2 to"},
                                     {"elites=21", "from 0 to 20"},
                                     {"mutation_rate=2", "from 0 to 1"},
                                     {"size=3", "ga.population"}}) {
    const auto outcome = helpers::run("solve sudoku-4x4 --solver ga --set ga." + std::string(set), small);
    EXPECT_EQ(outcome.code, 2) << set;
    EXPECT_TRUE(helpers::contains(outcome.err, allowed)) << outcome.err;
  }
}

TEST(Evolve, ATraceIsATableOrAPlot) {
  const helpers::Scratch scratch;
  for (const std::string name : {"trace.csv", "trace.svg"})
    helpers::run("solve sudoku --solver ga --set ga.max_generations=3 --seed 1 --trace " + scratch.path(name),
                 escargot);
  const Sets lines = helpers::split(helpers::read_file(scratch.path("trace.csv")));
  ASSERT_EQ(lines.size(), 4U);
  EXPECT_EQ(lines[0], "puzzle,generation,best,mean");
  EXPECT_TRUE(lines[3].starts_with("1,3,"));
  EXPECT_TRUE(helpers::contains(helpers::read_file(scratch.path("trace.svg")), "</svg>"));
}

TEST(Evolve, TheGaMetricRisesWithTheLevelAndIsTheSameEachTime) {
  const PuzzleType type = Catalogue().load("sudoku", {"ga.metric.runs=4", "ga.metric.max_generations=2000"});
  Workspace workspace(type);
  Rater rater(workspace);
  const auto generations = [&](const std::string& level) {
    return rater.measure(rater.metric("ga"), first_made("sudoku", level)).value();
  };
  const double easy = generations("easy");
  EXPECT_GT(easy, 5) << "local search would hide the difficulty";
  EXPECT_GT(generations("expert"), 2 * easy);
  EXPECT_EQ(generations("easy"), easy);
}

TEST(Evolve, GeneratesUniquePuzzlesAtEveryLevel) {
  const PuzzleType type = Catalogue().load("sudoku");
  Workspace workspace(type);
  Rater rater(workspace);
  const helpers::PlainSudoku plain(3, 3);
  const auto puzzles =
      helpers::made(type, {.count = 2, .seed = 1, .method = GenerateMethod::ga, .threads = 1});
  ASSERT_EQ(puzzles.size(), 8U);
  for (int index = 0; index < 8; ++index) {
    const Generated& made = puzzles[index];
    EXPECT_EQ(plain.count(made.puzzle), 1);
    EXPECT_TRUE(plain.solves(made.solution, made.puzzle));
    EXPECT_EQ(rater.rate(made.puzzle).level, index / 2);
    EXPECT_EQ(plain.singles_suffice(made.puzzle), index < 2);
  }
}

}  // namespace
}  // namespace cluemill
