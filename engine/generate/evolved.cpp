#include "evolved.hpp"

#include <cmath>

#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"

namespace cluemill {
namespace {

/// A gene for each clue: 1 shows it and 0 hides it.
class ClueGenome final : public GenomeOffer {
 public:
  ClueGenome(Judge& judge, Clues& clues) : judge_(judge), clues_(clues) {}

  static const GenomeTraits& own_traits() {
    static const GenomeTraits traits{.kind = GeneKind::choices, .fitnesses = {"miss"}};
    return traits;
  }
  const GenomeTraits& traits() const override { return own_traits(); }

  std::optional<GeneMap> begin(std::string_view /*puzzle*/) override {
    GeneMap map{.kind = GeneKind::choices, .value_count = 2};
    map.start.assign(clues_.count(), 1);
    map.ranges.assign(clues_.count(), 2);
    for (int clue = 0; clue < clues_.count(); ++clue) map.groups.push_back({clue});
    return map;
  }

  /// In bands, each with a slope toward the next better one:
  ///   0       a hit
  ///   1 to 2  proper, with a score that misses by so much
  ///   2 to 3  too easy to be worth scoring; fewer clues are fitter
  ///   3 to 4  too hard, or not unique; more clues are fitter
  ///   4 up    outside the type's bounds on givens
  double fitness(int /*fitness*/, std::span<const int> genes) override {
    int shown = 0;
    for (int clue = 0; clue < clues_.count(); ++clue) {
      clues_.show(clue, genes[clue] == 1);
      shown += genes[clue];
    }
    if (const double outside = clues_.outside_bounds(); outside > 0) return 4 + outside;
    const double share = static_cast<double>(shown) / (clues_.count() + 1);
    latest_ = judge_.judge(clues_.puzzle());
    if (latest_.verdict == Verdict::hit) return 0;
    if (std::isfinite(latest_.score)) return 2 - 1 / (1 + judge_.miss(latest_));
    return latest_.verdict == Verdict::too_easy ? 2 + share : 4 - share;
  }

  bool improve(std::span<int> /*genes*/, const Effort& /*effort*/) override { return false; }
  /// Evolution asks straight after a fitness of 0, so the clues still stand that way.
  std::optional<std::string> express(std::span<const int> /*genes*/) override { return clues_.puzzle(); }

  const Judgement& latest() const { return latest_; }

 private:
  Judge& judge_;
  Clues& clues_;
  Judgement latest_;
};

}  // namespace

Breeder::Breeder(Workspace& workspace)
    : workspace_(workspace), evolver_(workspace), choosing_(read_ga_settings({}, ClueGenome::own_traits())) {
  const auto& layouts = workspace.offers.layout;
  if (workspace.type.generate.givens.high == 0 && !(layouts && layouts->erasable()))
    throw Error(ErrorCode::unsupported, tr("{} evolves the choice of givens, and {} has none; leave it out",
                                           Message::field("method", "ga"), workspace.type.name));
  const GaSettings& chosen = evolver_.settings();
  choosing_.selection = chosen.selection;
  choosing_.population = chosen.population;
  choosing_.elites = chosen.elites;
  choosing_.breeders = chosen.breeders;
  choosing_.tournament = chosen.tournament;
  choosing_.max_mutations = 4;
  // The fitness is in bands, which a year of age would cross. A fresh solution serves as the restart.
  choosing_.ageing = choosing_.restart = choosing_.local_search = false;
}

std::string Breeder::solution() {
  // Evolution fills a board of 144 cells in a moment, and one of 256 not in a minute.
  constexpr int most_evolved_cells = 150;
  if (workspace_.board.cell_count() > most_evolved_cells) return random_solution(workspace_);
  Evolved evolved = evolver_.solve(workspace_.board.blank(), workspace_.random.next());
  if (evolved.status != Evolved::solved)
    throw GaveUp(tr("evolved no solution of the empty board: {}", evolved.reason));
  return std::move(evolved.solution);
}

std::optional<Found> Breeder::choose(Judge& judge, Clues& clues) {
  ClueGenome genome(judge, clues);
  choosing_.max_generations = 2 * static_cast<std::uint64_t>(clues.count()) + 1;
  Evolved evolved = evolve(genome, *genome.begin(""), choosing_, {}, workspace_.random, workspace_.budget);
  if (evolved.timed_out) throw GaveUp(evolved.reason);
  if (evolved.status != Evolved::solved) return std::nullopt;
  return Found{std::move(evolved.solution), genome.latest()};
}

}  // namespace cluemill
