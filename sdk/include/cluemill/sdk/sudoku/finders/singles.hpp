// Singles and locked candidates.
#pragma once

#include <algorithm>

#include "step.hpp"

namespace cluemill::sdk::sudoku::finders {
namespace detail {

inline Step only_place(const Board& board, int unit, int digit, int rating) {
  const Mark mark{board.unit(unit).cells[lowest(board.places(unit, digit))], digit};
  return {.place = {mark}, .units = {unit}, .rating = rating, .reason = [=](const Words& words) {
            return tr("In {0}, the only place left for {1} is {2}.", words.unit(unit), words.digit(digit),
                      words.cell(mark.cell));
          }};
}

inline Found last_cell(const Board& board, int unit) {
  const std::vector<int>& cells = board.unit(unit).cells;
  const auto empty = [&](int cell) { return !board.filled(cell); };
  if (std::count_if(cells.begin(), cells.end(), empty) != 1) return {};
  const int cell = *std::find_if(cells.begin(), cells.end(), empty);
  if (!exactly_one(board.open(cell))) return {};
  const int digit = lowest(board.open(cell));
  return Step{.place = {{cell, digit}}, .units = {unit}, .rating = 10, .reason = [=](const Words& words) {
                return tr("{0} is the last empty cell of {1}, and only {2} is missing.", words.cell(cell),
                          words.unit(unit), words.digit(digit));
              }};
}

/// Every place that `digit` has in `base` lies in `cover` too.
struct Lock {
  int base;
  int cover;
  int digit;

  Message reason(const Words& words) const {
    return tr("In {0}, every place left for {2} lies in {1}, which can hold no other {2}.", words.unit(base),
              words.unit(cover), words.digit(digit));
  }
};

/// The first step that `use` makes of a lock. Pointing starts from a box; claiming ends in one.
template <typename Use>
Found first_lock(const Board& board, bool from_box, const Use& use) {
  for (int base = 0; base < board.unit_count(); ++base) {
    if (board.is_box(base) != from_box) continue;
    const std::vector<int>& cells = board.unit(base).cells;
    for (int digit = 0; digit < board.size(); ++digit) {
      const Places places = board.places(base, digit);
      if (count(places) < 2) continue;
      for (const int cover : board.geometry().units_of(cells[lowest(places)])) {
        bool inside = board.is_box(cover) != from_box;
        for (const int place : Members{places}) inside = inside && board.in_unit(cells[place], cover);
        if (!inside) continue;
        if (Found step = use(Lock{base, cover, digit})) return step;
      }
    }
  }
  return {};
}

inline Found locked_candidates(const Board& board, bool from_box) {
  return first_lock(board, from_box, [&](Lock lock) -> Found {
    const Places places = board.places(lock.cover, lock.digit);
    if (count(places) == count(board.places(lock.base, lock.digit))) return {};
    const Places outside = places & ~board.overlap(lock.cover, lock.base);
    return Step{.remove = board.marks(board.cells_at(lock.cover, outside), bit(lock.digit)),
                .pattern = board.marks(board.unit(lock.base).cells, bit(lock.digit)),
                .units = {lock.base, lock.cover},
                .rating = from_box ? 26 : 28,
                .reason = [lock](const Words& words) { return lock.reason(words); }};
  });
}

}  // namespace detail

inline Found hidden_single(const Board& board) {
  for (int turn = 0; turn < board.unit_count(); ++turn)
    if (Found step = detail::last_cell(board, board.boxes_first(turn))) return step;
  for (int turn = 0; turn < board.unit_count(); ++turn) {
    const int unit = board.boxes_first(turn);
    for (int digit = 0; digit < board.size(); ++digit)
      if (exactly_one(board.places(unit, digit)))
        return detail::only_place(board, unit, digit, board.is_box(unit) ? 12 : 15);
  }
  return {};
}

inline Found naked_single(const Board& board) {
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    if (!exactly_one(board.open(cell))) continue;
    const int digit = lowest(board.open(cell));
    return Step{.place = {{cell, digit}}, .rating = 23, .reason = [=](const Words& words) {
                  return tr("Every candidate of {0} but {1} is ruled out.", words.cell(cell),
                            words.digit(digit));
                }};
  }
  return {};
}

inline Found pointing(const Board& board) { return detail::locked_candidates(board, true); }
inline Found claiming(const Board& board) { return detail::locked_candidates(board, false); }

/// The single that pointing (`from_box`) or claiming uncovers in a unit of the kind that it starts from.
/// It serves only the Sudoku Explainer rating, and gives no reason.
inline Found direct_locking(const Board& board, bool from_box) {
  return detail::first_lock(board, from_box, [&](detail::Lock lock) -> Found {
    for (const int crossing : board.cells_at(lock.cover, board.places(lock.cover, lock.digit))) {
      if (board.in_unit(crossing, lock.base)) continue;
      for (const int unit : board.geometry().units_of(crossing)) {
        if (board.unit(unit).kind != board.unit(lock.base).kind) continue;
        const Places left = board.places(unit, lock.digit) & ~board.overlap(unit, lock.cover);
        if (!exactly_one(left)) continue;
        return Step{.place = {{board.unit(unit).cells[lowest(left)], lock.digit}},
                    .rating = from_box ? 17 : 19};
      }
    }
    return {};
  });
}

}  // namespace cluemill::sdk::sudoku::finders
