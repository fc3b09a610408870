// Every solver against brute force, on seeded random problems.
#include "cluemill/search/search.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "cluemill/support/error.hpp"
#include "problems.hpp"
#include "search/sat.hpp"
#include "search/solvers.hpp"

namespace cluemill {
namespace {

using problems::Answers;

constexpr std::array methods{SearchMethod::automatic, SearchMethod::dlx, SearchMethod::backtrack};

Answers answers(const Problem& problem, Search request) {
  Answers all;
  request.found = [&](std::span<const int> options) { all.push_back(problems::sorted(options)); };
  Budget budget;
  const SearchResult result = search(problem, request, budget);
  EXPECT_EQ(result.count, all.size());
  std::ranges::sort(all);
  return all;
}

SearchResult counted(const Problem& problem, const Search& request) {
  Budget budget;
  return search(problem, request, budget);
}

TEST(Search, EverySolverEqualsBruteForce) {
  std::size_t solutions = 0;
  for (int seed = 0; seed < 1200; ++seed) {
    const Problem problem = problems::random(seed);
    const Answers expected = problems::brute_force(problem);
    solutions += expected.size();
    Random random(seed);
    for (const SearchMethod method : methods) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", method " << static_cast<int>(method));
      ASSERT_EQ(answers(problem, {.method = method}), expected);
      ASSERT_EQ(answers(problem, {.method = method, .limit = 100'000, .random = &random}), expected);
      ASSERT_EQ(counted(problem, {.method = method}).count, expected.size());
      ASSERT_EQ(counted(problem, {.method = method, .threads = 1 + seed % 5 / 4}).count, expected.size());
      const SearchResult two = counted(problem, {.method = method, .limit = 2});
      ASSERT_EQ(two.count, std::min<std::size_t>(expected.size(), 2));
      ASSERT_EQ(two.complete, expected.size() < 2);
    }
  }
  EXPECT_GT(solutions, 3000U);
}

TEST(Search, PropagationAndSatEqualBruteForce) {
  std::size_t solutions = 0;
  for (int seed = 0; seed < 250; ++seed) {
    const Problem problem = problems::random(seed);
    const State state(problem);
    if (state.dead()) continue;
    const Subproblem subproblem(state, nullptr);
    for (const bool by_sat : {false, true}) {
      Answers all;
      const Search request{.found = [&](std::span<const int> set) { all.push_back(problems::sorted(set)); }};
      Budget budget;
      Tracker tracker(request, budget);
      if (by_sat && !suits_sat(subproblem)) {
        // So small a problem is declined only by a build that has no SAT solver.
        EXPECT_THROW(start_sat_search(subproblem), Error);
        continue;
      }
      by_sat ? start_sat_search(subproblem)->resume(tracker) : propagating_search(subproblem, tracker);
      std::ranges::sort(all);
      ASSERT_EQ(all, problems::brute_force(problem)) << "seed " << seed << ", SAT " << by_sat;
      solutions += all.size();
    }
  }
  EXPECT_GT(solutions, 500U);
}

TEST(Search, SolversAgreeOnTreesOfManyBatches) {
  std::uint64_t solutions = 0;
  for (int seed = 0; seed < 160; seed += seed % 2 == 0 ? 1 : 3) {
    const Problem problem = seed == 0 ? problems::queens(9) : problems::random(seed, 14, 70);
    const Answers expected = answers(problem, {.method = SearchMethod::dlx, .limit = 5000});
    if (expected.size() == 5000) continue;
    solutions += expected.size();
    ASSERT_EQ(answers(problem, {}), expected) << "seed " << seed;
    ASSERT_EQ(counted(problem, {.threads = 3}).count, expected.size()) << "seed " << seed;
  }
  EXPECT_GT(solutions, 10'000U);
  EXPECT_EQ(counted(problems::queens(11), {.threads = 2}).count, 2680U);
}

TEST(Search, ASearchThatOutlastsItsFirstSolverStillEndsRight) {
  // Pigeons in holes, one too few: no deduction helps, so the solvers take turns.
  constexpr int holes = 9;
  Model model;
  for (int item = 0; item <= 2 * holes; ++item) model.add_item({.secondary = item > holes});
  for (int pigeon = 0; pigeon <= holes; ++pigeon)
    for (int hole = 1; hole <= holes; ++hole)
      model.add_option(std::array<Use, 2>{{{pigeon}, {holes + hole}}});
  const Problem problem = problems::finished(std::move(model));
  const SearchResult result = counted(problem, {.limit = 2});
  EXPECT_TRUE(result.complete);
  EXPECT_EQ(result.count, 0U);
  EXPECT_NE(result.solver, "propagate");
  EXPECT_FALSE(counted(problem, {.limit = 2, .work = 30'100}).complete);
}

TEST(Search, ShardsShareOutTheSolutions) {
  std::size_t solutions = 0;
  for (int seed = 0; seed < 200; ++seed) {
    const Problem problem = seed == 0 ? problems::queens(8) : problems::random(seed);
    Answers joined;
    for (std::uint32_t part = 0; part < 3; ++part)
      for (auto& answer : answers(problem, {.method = methods[part], .shard = {part, 3}}))
        joined.push_back(std::move(answer));
    std::ranges::sort(joined);
    ASSERT_EQ(joined, answers(problem, {})) << "seed " << seed;
    solutions += joined.size();
  }
  EXPECT_GT(solutions, 500U);
}

TEST(Search, StopsAtTheWorkBound) {
  for (const SearchMethod method : methods) {
    const SearchResult result = counted(problems::queens(20), {.method = method, .work = 500});
    EXPECT_FALSE(result.complete);
    EXPECT_LT(result.nodes, 1000U);
  }
}

TEST(Search, GivesUpWhenTheBudgetRunsOut) {
  for (const SearchMethod method : methods) {
    Budget budget(1e-6);
    EXPECT_THROW(search(problems::queens(24), {.method = method}, budget), GaveUp);
  }
}

TEST(Search, RandomOrderReachesManySolutions) {
  const Problem problem = problems::queens(8);
  for (const SearchMethod method : methods) {
    Random random(1);
    std::set<Answers> seen;
    for (int round = 0; round < 100; ++round)
      seen.insert(answers(problem, {.method = method, .limit = 1, .random = &random}));
    EXPECT_GT(seen.size(), 30U);
  }
}

}  // namespace
}  // namespace cluemill
