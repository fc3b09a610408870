// The two small plugins that show the algorithms: queens and the travelling salesman.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <numeric>
#include <sstream>

#include "cluemill/evolve/evolver.hpp"
#include "cluemill/host/catalogue.hpp"
#include "helpers/places.hpp"
#include "helpers/program.hpp"

namespace cluemill {
namespace {

using helpers::contains;
using helpers::run;

TEST(Queens, BacktrackingAndDancingLinksGiveTheKnownCounts) {
  for (const char* solver : {"backtrack", "dlx"})
    for (const auto& [size, count] : {std::pair(1, "1\n"), {3, "0\n"}, {8, "92\n"}, {10, "724\n"}})
      EXPECT_EQ(
          run(fmt::format("count queens --empty --format line --solver {} --set size={}", solver, size)).out,
          count);
}

class Map {
 public:
  /// A small side gives ties, and cities that share a place.
  Map(int count, int side, Random& random) {
    while (std::ssize(cities_) < count) {
      const int x = random.below(side), y = random.below(side);
      text += fmt::format("{}{}:{}", cities_.empty() ? "" : "/", x, y);
      cities_.emplace_back(x, y);
    }
  }

  /// -1 unless the tour visits each city once.
  double length(const std::string& solution) const {
    std::vector<int> tour;
    std::istringstream words(solution);
    for (int city = 0; words >> city;) tour.push_back(city - 1);
    return std::ranges::is_permutation(tour, in_order()) ? length(tour) : -1;
  }

  double shortest() const {
    std::vector<int> tour = in_order();
    double best = length(tour);
    while (std::next_permutation(tour.begin() + 1, tour.end())) best = std::min(best, length(tour));
    return best;
  }

  std::string text;

 private:
  std::vector<int> in_order() const {
    std::vector<int> tour(cities_.size());
    std::iota(tour.begin(), tour.end(), 0);
    return tour;
  }

  double length(const std::vector<int>& tour) const {
    double sum = 0;
    for (std::size_t place = 0; place < tour.size(); ++place)
      sum +=
          std::round(std::sqrt(std::norm(cities_[tour[place]] - cities_[tour[(place + 1) % tour.size()]])));
    return sum;
  }

  std::vector<std::complex<double>> cities_;
};

class Salesman : public testing::Test {
 protected:
  const PuzzleType type = Catalogue().load("tsp", {"ga.max_generations=30"});
  Workspace workspace{type};
  Evolver evolver{workspace};
  Random random;
};

TEST_F(Salesman, BacktrackingEqualsBruteForce) {
  for (int count = 1; count <= 10; ++count) {
    for (int round = 0; round < (count < 9 ? 20 : 3); ++round) {
      const Map map(count, round % 2 == 0 ? 1000 : 6, random);
      const Evolved found = evolver.minimise(map.text, 0, true);
      ASSERT_EQ(found.cost, map.shortest()) << map.text;
      ASSERT_EQ(found.cost, map.length(found.solution)) << map.text;
    }
  }
}

TEST_F(Salesman, EvolutionFindsTheShortestOfSmallTours) {
  for (int count = 1; count <= 14; ++count) {
    const Map map(count, 1000, random);
    const Evolved found = evolver.solve(map.text, 1);
    EXPECT_EQ(found.cost, evolver.minimise(map.text, 0, true).cost) << map.text;
    EXPECT_EQ(found.cost, map.length(found.solution)) << map.text;
  }
}

TEST_F(Salesman, IsExactOnSmallInputsAndEvolvesLargeOnesAndSaysWhich) {
  EXPECT_EQ(evolver.minimise(Map(16, 1000, random).text, 1, false).solver, "backtrack");
  const Map large(60, 20, random);
  const Evolved found = evolver.minimise(large.text, 1, false);
  EXPECT_EQ(found.solver, "ga");
  EXPECT_EQ(found.cost, large.length(found.solution));
}

TEST(Tsplib, EvolutionComesWithinOnePerCentOfTheShortestTours) {
  for (const auto& [name, shortest] : {std::pair("berlin52", 7542), {"eil51", 426}, {"kroA100", 21282}}) {
    const std::string file = fmt::format("tsp/{}.tsp", name);
    if (helpers::data_lines(file).empty()) GTEST_SKIP() << "the public data is absent";
    const std::string out = run("solve tsp --seed 1 --format jsonl " + helpers::data_path(file)).out;
    const double cost = std::stod(out.substr(out.find("\"cost\":") + 7));
    EXPECT_GE(cost, shortest);
    EXPECT_LE(cost, 1.01 * shortest);
  }
}

TEST(Tsplib, AFaultyProblemIsNamedAndTheNextIsStillSolved) {
  const std::string good = "NAME: a\nDIMENSION: 3\nNODE_COORD_SECTION\n1 0 0\n2 3 0\n3 3 4\nEOF\n";
  for (const auto& [bad, cause] : {std::pair("EDGE_WEIGHT_TYPE: GEO\n", "EUC_2D"),
                                   {"DIMENSION: 2\nNODE_COORD_SECTION\n1 0 0\n", "DIMENSION is 2"},
                                   {"NODE_COORD_SECTION\n1 0 0\n1 1 1\n", "listed twice"},
                                   {"NODE_COORD_SECTION\n1 nan 0\n", "not a coordinate"}}) {
    const auto outcome = run("solve tsp --format jsonl", fmt::format("NAME: b\n{}EOF\n{}", bad, good));
    EXPECT_EQ(outcome.code, 1) << bad;
    EXPECT_TRUE(contains(outcome.err, cause)) << outcome.err;
    EXPECT_TRUE(contains(outcome.out, "\"cost\":12")) << outcome.out;
  }
}

TEST(Tsplib, GenerateSaysThatThereAreNoLevels) {
  const auto outcome = run("generate tsp");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_TRUE(contains(outcome.err, "no levels"));
}

}  // namespace
}  // namespace cluemill
