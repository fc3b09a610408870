#include "short_cuts.hpp"

#include "../rate/rating.hpp"
#include "scan.hpp"

namespace sudoku {

using killer::Player;

std::span<const sdk::Metric> CageShortCuts::metrics() {
  static const std::vector<sdk::Metric> table = [] {
    std::vector<sdk::Metric> all(Rating::metrics().begin(), Rating::metrics().end());
    all.push_back({"cage-scan", killer::scan_weights.data(), killer::scan_weights.size()});
    return all;
  }();
  return table;
}

bool CageShortCuts::start(std::string_view puzzle) {
  if (std::ssize(puzzle) < variant().cell_count()) throw sdk::Invalid(tr("the puzzle has too few cells"));
  if (const std::string_view layout = sdk::layout_of(puzzle); layout == layout_) {
    player_.restart();
  } else {
    player_.start(variant().layout(layout).cages);
    layout_ = layout;
    forget_climb();
  }
  for (int cell = 0; cell < variant().cell_count(); ++cell) {
    const int given = variant().digit(puzzle[cell]);
    if (given >= 0 && !player_.place(player_.grid(), cell, techniques::bit(given))) return false;
  }
  return true;
}

std::optional<double> CageShortCuts::measure(sdk::Call& call, int metric, const sdk::Measure& request) {
  if (metric < std::ssize(Rating::metrics())) return std::nullopt;
  return start(request.puzzle) ? killer::scan(call, player_, request) : 0;
}

std::optional<int> CageShortCuts::climb(sdk::Call& call, std::string_view puzzle,
                                        std::span<const int> ladder) {
  // Without cages, techniques may rest on uniqueness, which the player knows nothing of.
  if (!start(puzzle) || player_.cages().empty()) return std::nullopt;
  const int rung = player_.climb(call, ladder);
  if (rung == std::ssize(ladder)) failed_ladder_.assign(ladder.begin(), ladder.end());
  return rung;
}

std::span<const int> CageShortCuts::ladder_for(std::string_view layout) const {
  return layout == layout_ && !failed_ladder_.empty() ? failed_ladder_ : Player::basics();
}

std::optional<std::uint64_t> CageShortCuts::count(sdk::Call& call, std::string_view puzzle,
                                                  const sdk::Count& request) {
  static const std::vector<int> ladder = [] {
    std::vector<int> all(Player::basics().begin(), Player::basics().end());
    for (const int technique : Player::rungs())
      if (Player::tier(technique) > 1) all.push_back(technique);
    return all;
  }();
  if (request.parts() > 1 || request.limit() == 0 || !start(puzzle) ||
      player_.climb(call, ladder) == std::ssize(ladder))
    return std::nullopt;
  // No digit was placed where it repeats, but the sums of a puzzle that has no solution may be wrong.
  std::string solution(variant().cell_count(), '.');
  for (int cell = 0; cell < variant().cell_count(); ++cell)
    solution[cell] = variant().symbols()[techniques::lowest(player_.grid().filled[cell])];
  for (const killer::Sum& cage : player_.cages()) {
    int total = 0;
    for (const int cell : cage.cells) total += variant().digit(solution[cell]) + 1;
    if (total != cage.total) return 0;
  }
  if (request.wants_solutions()) request.put(solution);
  return 1;
}

}  // namespace sudoku
