// The wave score: what a solve costs a player, who is slow where few easy moves are on offer.
//
// The score is log2(1 + T). With E empty cells and C candidates, T adds up as follows.
//  1. Two players fill singles until none is left, and T gains the mean of their costs. Each wave fills every
//     single of the player's first class that has any. A wave that fills m cells costs
//     m × E × sqrt(share of the digits that are unfinished) / (0.3 + the weighted count of singles on offer).
//  2. At a standstill, the first stage of techniques that removes anything is applied everywhere at once. It
//     costs locked × E² at stage 0 and k × pattern × E² at stage k, and the players go on.
//  3. If no stage applies, T gains refutation × C² / (4 + refutations in sight), and the solve ends.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "../../techniques/ladder.hpp"
#include "patterns.hpp"
#include "probe.hpp"
#include "rater.hpp"
#include "scale.hpp"
#include "singles.hpp"
#include "weights.hpp"

namespace sudoku::rate {
namespace wave {

inline constexpr std::array sweeping_player = {hidden | pointed_in_box, naked};
inline constexpr std::array box_player = {hidden_in_box | pointed_in_box | last_in_unit, hidden_in_line,
                                          naked};

template <int stage>
constexpr bool is_at(const techniques::FastFinder& fast) {
  return fast.stage == stage;
}

template <int... stage>
constexpr auto rungs_by_stage(std::integer_sequence<int, stage...> /*stages*/) {
  return std::array{std::span<const Rung>(rungs_where<is_at<stage>>)...};
}

inline constexpr int last_stage =
    fast_finder(std::ranges::max(all_rungs, {}, [](Rung rung) { return fast_finder(rung).stage; })).stage;
inline constexpr std::array stages = rungs_by_stage(std::make_integer_sequence<int, last_stage + 1>());

inline double wave_cost(int filled, int empty, const SingleCounts& offer, int size, const Weights& weights) {
  const double visible = 0.3 + weights.box * offer.in_box + weights.line * offer.in_line +
                         weights.pointed * offer.pointed + weights.naked * offer.naked;
  return filled * empty * std::sqrt(static_cast<double>(offer.unfinished_digits) / size) / visible;
}

inline double stage_cost(std::size_t stage, int empty, const Weights& weights) {
  return (stage == 0 ? weights.locked : static_cast<double>(stage) * weights.pattern) * (empty * empty);
}

inline double refutation_cost(double candidates, double in_sight, const Weights& weights) {
  return weights.refutation * candidates * candidates / (4 + in_sight);
}

/// Stops early once the cost is above `limit`.
template <class Board, std::size_t count>
double play(Board& board, const std::array<SingleKinds, count>& classes, const Weights& weights,
            double limit) {
  double cost = 0;
  for (int empty = board.empty_count(); empty > 0 && cost <= limit;) {
    const auto singles = board.template survey<true>();
    const SingleCounts offer = board.count(singles);
    for (const SingleKinds kinds : classes)
      if (board.fill(singles, kinds)) break;
    const int left = board.empty_count();
    if (left == empty) break;
    cost += wave_cost(empty - left, empty, offer, board.size(), weights);
    empty = left;
  }
  return cost;
}

}  // namespace wave

/// See Rater::score. `spare` is a second board of the same geometry.
template <class Board>
double wave_score(Board& board, Board& spare, Patterns& patterns, Probe& probe, const Weights& weights,
                  double ceiling) {
  const double limit = cost_beyond(ceiling);
  double cost = 0;
  while (cost <= limit) {
    spare = board;
    const int empty = board.empty_count();
    cost += wave::play(spare, wave::sweeping_player, weights, 2 * (limit - cost)) / 2;
    // Both players come to the same standstill, so if the first cannot move, neither can the second.
    if (spare.empty_count() != empty)
      cost += wave::play(board, wave::box_player, weights, 2 * (limit - cost)) / 2;
    if (cost > limit) break;
    if (!board.consistent()) return no_ceiling;
    if (board.full()) break;

    Standstill standstill{patterns, {rung_named("hidden-single"), rung_named("naked-single")}};
    std::size_t stage = 0;
    while (stage < wave::stages.size() && !board.eliminate(wave::stages[stage], standstill)) ++stage;
    if (stage == wave::stages.size()) {
      const double in_sight = probe.refutations_in_sight(patterns.candidates());
      return score_of(cost + wave::refutation_cost(board.candidate_count(), in_sight, weights));
    }
    cost += wave::stage_cost(stage, board.empty_count(), weights);
  }
  return score_of(cost);
}

}  // namespace sudoku::rate
