// Naked and hidden subsets, and fish: k things that confine k others, where k is a `size` of 2, 3 or 4.
#pragma once

#include <array>

#include "confine.hpp"
#include "step.hpp"

namespace cluemill::sdk::sudoku::finders {
namespace detail {

// Ratings by size.
inline constexpr std::array naked_ratings{0, 0, 30, 36, 50};
inline constexpr std::array hidden_ratings{0, 0, 34, 40, 54};
inline constexpr std::array direct_ratings{0, 0, 20, 25, 43};
inline constexpr std::array fish_ratings{0, 0, 32, 38, 52};

/// The first step that `use(unit, picked, confined)` makes of `size` sets of a unit with `size` members in
/// all.
template <typename Use>
Found first_subset(const Board& board, int size, Sets (*sets_of)(const Board&, int), const Use& use) {
  Found step;
  for (int turn = 0; turn < board.unit_count() && !step; ++turn) {
    const int unit = board.boxes_first(turn);
    const Sets sets = sets_of(board, unit);
    Confinement{sets, size, size}.any([&](std::uint32_t picked, std::uint32_t confined) {
      step = use(unit, picked, confined);
      return step.has_value();
    });
  }
  return step;
}

inline std::vector<int> lines_from(int first_unit, std::uint32_t numbers) {
  std::vector<int> units;
  for (const int number : Members{numbers}) units.push_back(first_unit + number);
  return units;
}

/// `first_base` and `first_cover` are the units of the first row and the first column, or the reverse.
inline Found fish_in(const Board& board, int size, int digit, int first_base, int first_cover) {
  Sets sets{};
  for (int line = 0; line < board.size(); ++line) sets[line] = board.places(first_base + line, digit);

  Found found;
  Confinement{sets, size, size}.any([&](std::uint32_t base_lines, std::uint32_t cover_lines) {
    Step step{.rating = fish_ratings[size]};
    const std::vector<int> covers = lines_from(first_cover, cover_lines);
    for (const int cover : covers)
      for (const int place : Members{board.places(cover, digit)})
        ((base_lines & bit(place)) != 0 ? step.pattern : step.remove)
            .push_back({board.unit(cover).cells[place], digit});
    if (step.remove.empty()) return false;
    step.units = lines_from(first_base, base_lines);
    step.reason = [=, bases = step.units](const Words& words) {
      return tr("In {0}, every place left for {2} lies in {1}. That uses up the {2} of each of those.",
                words.lines(bases), words.lines(covers), words.digit(digit));
    };
    found = std::move(step);
    return true;
  });
  return found;
}

}  // namespace detail

inline Found naked_subset(const Board& board, int size) {
  return detail::first_subset(
      board, size, digits_by_place, [&](int unit, Places places, Digits digits) -> Found {
        Places others = 0;
        for (const int digit : Members{digits}) others |= board.places(unit, digit) & ~places;
        if (others == 0) return {};
        const std::vector<int> cells = board.cells_at(unit, places);
        return Step{.remove = board.marks(board.cells_at(unit, others), digits),
                    .pattern = board.marks(cells, digits),
                    .units = {unit},
                    .rating = detail::naked_ratings[size],
                    .reason = [=](const Words& words) {
                      return tr("In {0}, {1} can hold only {2}, and use them up between them.",
                                words.unit(unit), words.cells(cells), words.digits(digits));
                    }};
      });
}

inline Found hidden_subset(const Board& board, int size) {
  return detail::first_subset(
      board, size, places_by_digit, [&](int unit, Digits digits, Places places) -> Found {
        const std::vector<int> cells = board.cells_at(unit, places);
        std::vector<Mark> others = board.marks(cells, ~digits);
        if (others.empty()) return {};
        return Step{.remove = std::move(others),
                    .pattern = board.marks(cells, digits),
                    .units = {unit},
                    .rating = detail::hidden_ratings[size],
                    .reason = [=](const Words& words) {
                      return tr("In {0}, {2} can go only in {1}, and leave no room there for anything else.",
                                words.unit(unit), words.cells(cells), words.digits(digits));
                    }};
      });
}

/// The single that a hidden subset uncovers in its own unit. Like direct_locking(), it gives no reason.
inline Found direct_hidden_subset(const Board& board, int size) {
  return detail::first_subset(board, size, places_by_digit,
                              [&](int unit, Digits digits, Places places) -> Found {
                                for (const int digit : Members{board.geometry().all_digits() & ~digits}) {
                                  const Places left = board.places(unit, digit) & ~places;
                                  if (exactly_one(left))
                                    return Step{.place = {{board.unit(unit).cells[lowest(left)], digit}},
                                                .rating = detail::direct_ratings[size]};
                                }
                                return {};
                              });
}

inline Found fish(const Board& board, int size) {
  for (int digit = 0; digit < board.size(); ++digit) {
    if (Found step = detail::fish_in(board, size, digit, 0, board.size())) return step;
    if (Found step = detail::fish_in(board, size, digit, board.size(), 0)) return step;
  }
  return {};
}

}  // namespace cluemill::sdk::sudoku::finders
