// Wings and aligned pairs: arguments that turn on cells with two candidates.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "confine.hpp"
#include "step.hpp"

namespace cluemill::sdk::sudoku::finders {
namespace detail {

inline std::vector<int> two_candidate_cells(const Board& board) {
  std::vector<int> cells;
  for (int cell = 0; cell < board.cell_count(); ++cell)
    if (exactly_two(board.open(cell))) cells.push_back(cell);
  return cells;
}

/// The pivot holds x and y, and perhaps z; it sees one wing with x and z, and one with y and z.
inline Found pivot_step(const Board& board, int pivot, int first, int second) {
  const Digits shared = board.open(first) & board.open(second);
  const Digits sides = board.open(first) ^ board.open(second);
  if (!exactly_one(shared) || (board.open(pivot) & ~shared) != sides) return {};
  const int x = lowest(board.open(first) & sides);
  const int y = lowest(board.open(second) & sides);
  const int z = lowest(shared);
  const std::vector<int> cells{pivot, first, second};
  std::vector<Mark> victims = board.seeing_all(cells, z);
  if (victims.empty()) return {};

  const Digits options = board.open(pivot);
  const std::vector<int> holders(cells.begin() + (board.has(pivot, z) ? 0 : 1), cells.end());
  return Step{.remove = std::move(victims),
              .pattern = board.marks(cells, ~Digits{0}),
              .rating = board.has(pivot, z) ? 44 : 42,
              .reason = [=](const Words& words) {
                return tr(
                    "{0} is {1}. If it is {2}, then {3}; if it is {4}, then {5}. In every case {6} is {7}, "
                    "and no cell that sees them all can be.",
                    words.cell(pivot), words.digits(options, Join::any), words.digit(x),
                    words.fact({first, z}), words.digit(y), words.fact({second, z}),
                    words.cells(holders, Join::one_of), words.digit(z));
              }};
}

inline Found pivot_wing(const Board& board, int pivot_candidates) {
  std::vector<int> wings;
  for (int pivot = 0; pivot < board.cell_count(); ++pivot) {
    if (count(board.open(pivot)) != pivot_candidates) continue;
    wings.clear();
    for (const int peer : board.geometry().peers(pivot))
      if (exactly_two(board.open(peer))) wings.push_back(peer);
    for (std::size_t first = 0; first < wings.size(); ++first)
      for (std::size_t second = first + 1; second < wings.size(); ++second)
        if (Found step = pivot_step(board, pivot, wings[first], wings[second])) return step;
  }
  return {};
}

/// Cells of one unit with one candidate more than they can hold: lose any, and they use up all the others.
struct Body {
  int unit;
  std::vector<int> cells;
  Digits digits;
};

inline int wing_rating(const Board& board, const Body& body) {
  int widest = 0;
  for (const int cell : body.cells) widest = std::max(widest, count(board.open(cell)));
  const int size = count(body.digits);
  if (size == 4) return widest == 3 ? 56 : 55;
  if (size == 5) return 64 - std::abs(widest - 3);
  return size == 6 ? 66 : 75;
}

/// The digits of `tip` that it would take away from the whole body.
inline Digits linking_digits(const Board& board, const Body& body, int tip) {
  Digits linking = board.open(tip);
  for (const int cell : body.cells) {
    if (cell == tip) return 0;
    if (!board.geometry().sees(tip, cell)) linking &= ~board.open(cell);
  }
  return linking;
}

inline Message describe_wing(const Words& words, const Body& body, int tip, Digits tip_digits,
                             Digits linking) {
  const Message opening = tr("{0} share the candidates {1}, and use all but one of them.",
                             words.cells(body.cells), words.digits(body.digits));
  if (exactly_one(linking))
    return tr("{0} Either {1} is {3}, or it is {2} and takes {2} from them, and then one of them is {3}.",
              opening, words.cell(tip), words.digits(linking), words.digits(tip_digits & ~linking));
  return tr("{0} {1} is {2}, and takes that one from them. Together these cells use up all of {3}.", opening,
            words.cell(tip), words.digits(tip_digits, Join::any), words.digits(body.digits));
}

inline void offer_wing(const Board& board, const Body& body, int tip, Found& best) {
  const Digits tip_digits = board.open(tip);
  const Digits linking = linking_digits(board, body, tip);
  if (linking == 0) return;
  std::vector<int> cells = body.cells;
  cells.push_back(tip);
  std::vector<Mark> victims;
  for (const int digit : Members{exactly_one(linking) ? tip_digits & ~linking : body.digits})
    for (const Mark mark : board.seeing_all(cells, digit)) victims.push_back(mark);

  const int rating = wing_rating(board, body);
  const int length = -static_cast<int>(victims.size());
  if (victims.empty() || !improves(best, rating, length)) return;
  best = Step{
      .remove = std::move(victims),
      .pattern = board.marks(cells, body.digits),
      .units = {body.unit},
      .rating = rating,
      .length = length,
      .reason = [=](const Words& words) { return describe_wing(words, body, tip, tip_digits, linking); }};
}

/// Each candidate of `partner` is `mark`'s own digit in sight of it, or with it would empty one of
/// `witnesses`.
inline Found exclude_with(const Board& board, Mark mark, int partner, const std::vector<int>& witnesses) {
  Digits left = board.open(partner) & ~(board.geometry().sees(mark.cell, partner) ? bit(mark.digit) : 0);
  std::vector<Mark> emptied;  // A witness, and the digit of the partner that would empty it.
  for (const int witness : witnesses) {
    const Digits other = board.open(witness) & ~bit(mark.digit);
    if (!exactly_one(other) || (left & other) == 0) continue;
    left &= ~other;
    emptied.push_back({witness, lowest(other)});
  }
  if (left != 0 || emptied.empty()) return {};

  std::vector<int> cells{partner};
  for (const Mark each : emptied) cells.push_back(each.cell);
  return Step{.remove = {mark},
              .pattern = board.marks(cells, ~Digits{0}),
              .rating = 62,
              .reason = [=](const Words& words) {
                std::vector<Message> cases;
                cases.reserve(emptied.size());
                for (const Mark each : emptied)
                  cases.push_back(
                      tr("{0} would leave nothing for {1}", words.digit(each.digit), words.cell(each.cell)));
                return tr("If {0}, no candidate that remains to {1} will do: {2}.", words.fact(mark),
                          words.cell(partner), list(cases));
              }};
}

/// The candidates of three cells that survive in no combination. `witnesses` see all three.
inline std::vector<Mark> excluded_among(const Board& board, const std::vector<int>& cells,
                                        const std::vector<int>& witnesses) {
  const auto left_by = [&](int cell, Mark other) {
    return board.open(cell) & ~(board.geometry().sees(cell, other.cell) ? bit(other.digit) : 0);
  };
  std::array<Digits, 3> alive{};
  for (const int first : Members{board.open(cells[0])}) {
    for (const int second : Members{left_by(cells[1], {cells[0], first})}) {
      Digits thirds = left_by(cells[2], {cells[0], first}) & left_by(cells[2], {cells[1], second});
      for (const int witness : witnesses) {
        const Digits rest = board.open(witness) & ~bit(first) & ~bit(second);
        if (count(rest) < 2) thirds = rest == 0 ? 0 : thirds & ~rest;
      }
      if (thirds != 0) alive = {alive[0] | bit(first), alive[1] | bit(second), alive[2] | thirds};
    }
  }
  std::vector<Mark> excluded;
  for (int index = 0; index < 3; ++index)
    for (const int digit : Members{board.open(cells[index]) & ~alive[index]})
      excluded.push_back({cells[index], digit});
  return excluded;
}

inline std::vector<int> seen_from(const Board& board, int cell, std::vector<int> cells) {
  std::erase_if(cells, [&](int other) { return !board.geometry().sees(cell, other); });
  return cells;
}

}  // namespace detail

inline Found xy_wing(const Board& board) { return detail::pivot_wing(board, 2); }
inline Found xyz_wing(const Board& board) { return detail::pivot_wing(board, 3); }

/// `size` cells, from 4 to 7, with as many digits: all but one in a unit, and that one with two candidates.
inline Found wing(const Board& board, int size, Work& work) {
  const std::vector<int> tips = detail::two_candidate_cells(board);
  Found best;
  for (int unit = 0; unit < board.unit_count() && !tips.empty(); ++unit) {
    const Sets sets = digits_by_place(board, unit);
    Confinement{sets, size - 1, size}.any([&](Places places, Digits digits) {
      const detail::Body body{unit, board.cells_at(unit, places), digits};
      for (const int tip : tips)
        if ((board.open(tip) & ~digits) == 0) detail::offer_wing(board, body, tip, best);
      return !work.spend(static_cast<std::int64_t>(tips.size()));
    });
  }
  return best;
}

inline Found aligned_pair(const Board& board, Work& work) {
  const std::vector<int> pairs = detail::two_candidate_cells(board);
  std::vector<int> nearby;
  std::vector<int> witnesses;
  for (int cell = 0; cell < board.cell_count() && work.spend(board.cell_count()); ++cell) {
    if (board.filled(cell)) continue;
    nearby.clear();
    for (const int other : pairs)
      if (board.geometry().sees(cell, other)) nearby.push_back(other);
    for (int partner = 0; partner < board.cell_count(); ++partner) {
      if (partner == cell || board.filled(partner)) continue;
      witnesses.clear();
      for (const int other : nearby)
        if (board.geometry().sees(partner, other)) witnesses.push_back(other);
      if (witnesses.size() < 2) continue;
      for (const int digit : Members{board.open(cell)})
        if (Found step = detail::exclude_with(board, {cell, digit}, partner, witnesses)) return step;
    }
  }
  return {};
}

/// Like direct_locking(), it gives no reason.
inline Found aligned_triple(const Board& board, Work& work) {
  std::vector<int> empty;
  std::vector<int> narrow;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    if (!board.filled(cell)) empty.push_back(cell);
    if (!board.filled(cell) && count(board.open(cell)) <= 3) narrow.push_back(cell);
  }
  for (auto first = empty.begin(); first != empty.end(); ++first) {
    for (auto second = first + 1; second != empty.end() && work.spend(board.size()); ++second) {
      const std::vector<int> shared =
          detail::seen_from(board, *second, detail::seen_from(board, *first, narrow));
      for (auto third = second + 1; third != empty.end() && shared.size() >= 2; ++third) {
        const std::vector<int> witnesses = detail::seen_from(board, *third, shared);
        if (witnesses.size() < 2) continue;
        std::vector<Mark> excluded = detail::excluded_among(board, {*first, *second, *third}, witnesses);
        if (!excluded.empty()) return Step{.remove = std::move(excluded), .rating = 75};
      }
    }
  }
  return {};
}

}  // namespace cluemill::sdk::sudoku::finders
