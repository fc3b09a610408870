// Loading, checking and locked candidates on the 9×9 bitboard.
#include "nine_board.hpp"

#include <bit>

namespace sudoku::rate {
namespace {

using nine::Cells;

/// By position in a band, row by row.
constexpr std::uint32_t bit_in_band(int position) { return 1U << (position + position / 9); }

}  // namespace

void NineGrid::load(Givens puzzle) {
  std::array<std::array<std::uint32_t, 4>, 16> holders{};
#pragma GCC unroll 27
  for (int position = 0; position < 27; ++position)
    for (int band = 0; band < 3; ++band)
      holders[puzzle[27 * band + position] & 15][band] |= bit_in_band(position);
  empty_ = std::bit_cast<Cells>(holders[0]);
  for (int digit = 0; digit < 9; ++digit) {
    const auto givens = std::bit_cast<Cells>(holders[digit + 1]);
    digits_[digit] = (empty_ & ~nine::units_of(givens)) | givens;
  }
}

void NineGrid::load(Marks puzzle) {
  std::array<Cells, 9> sets{};
  for (int position = 0; position < 27; ++position) {
    const Cells marks = {puzzle[position], puzzle[27 + position], puzzle[54 + position], 0};
    const int shift = position + position / 9;
    for (int digit = 0; digit < 9; ++digit) sets[digit] |= ((marks >> digit) & 1U) << shift;
  }
  Cells once{};
  Cells twice{};
  for (const Cells set : sets) {
    twice |= once & set;
    once |= set;
  }
  const Cells givens = once & ~twice;
  empty_ = nine::everywhere & ~givens;
  for (int digit = 0; digit < 9; ++digit) {
    const Cells own = sets[digit] & givens;
    digits_[digit] = (sets[digit] & empty_ & ~nine::units_of(own)) | own;
  }
}

int NineGrid::candidate_count() const {
  Cells counts{};
  for (const Cells cells : digits_) counts += nine::count_by_band(cells & empty_);
  return static_cast<int>(counts[0] + counts[1] + counts[2]);
}

bool NineGrid::consistent() const {
  Cells once{};
  Cells twice{};
  Cells served = nine::everywhere;
  Cells clashes{};
  for (const Cells cells : std::span(digits_).first<9>()) {
    twice |= once & cells;
    once |= cells;
    const Cells columns = nine::columns_in_band(cells);
    const Cells stacks = columns | nine::other_bands(columns);
    served &= nine::rows_of(cells) & nine::down_the_band(nine::boxes_of_columns(columns) & stacks);
    // On a full board, a clash always leaves some unit without a digit.
    if (full()) continue;
    const nine::Crowded crowded(cells & ~empty_);
    clashes |= crowded.rows | crowded.columns | crowded.boxes;
  }
  return !nine::any(clashes | (twice & ~empty_) | ((once & served) ^ nine::everywhere));
}

void NineGrid::describe(Patterns& patterns) const {
  const std::span<Digits> candidates = patterns.candidates();
  const std::span<Places> places = patterns.places();
  std::array<Cells, 27> marks{};
  for (int digit = 0; digit < 9; ++digit) {
    const Cells open = digits_[digit] & empty_;
    const auto store = [&](int first_unit, int step, Cells by_band) {
      for (int band = 0; band < 3; ++band) places[(first_unit + step * band) * 9 + digit] = by_band[band];
    };
#pragma GCC unroll 3
    for (int third = 0; third < 3; ++third) {
      store(third, 3, (open >> (10 * third)) & nine::first_row);
      const Cells box = (open >> (3 * third)) & (7 * nine::first_column);
      store(18 + third, 3, (box | box >> 7 | box >> 14) & nine::first_row);
      // This column of each stack: three bits a stack, one for each row of the band.
      const Cells column = (open >> third) & (nine::box_corners * nine::first_column);
      const Cells triads = (column | column >> 9 | column >> 18) & nine::first_row;
      for (int stack = 0; stack < 3; ++stack) {
        const Cells triad = (triads >> (3 * stack)) & 7U;
        places[(9 + 3 * stack + third) * 9 + digit] = triad[0] | triad[1] << 3 | triad[2] << 6;
      }
    }
#pragma GCC unroll 27
    for (int position = 0; position < 27; ++position)
      marks[position] |= ((open >> (position + position / 9)) & 1U) << digit;
  }
  for (int position = 0; position < 27; ++position)
    for (int band = 0; band < 3; ++band) candidates[27 * band + position] = marks[position][band];
  patterns.described();
}

bool NineGrid::eliminate(std::span<const Rung> rungs, Standstill& standstill) {
  std::array<Cells, 9> removed{};
  Cells anywhere{};
  for (const Rung rung : rungs) {
    // Triads cannot tell a hidden single from locked candidates.
    if ((rung == rung_named("pointing") || rung == rung_named("claiming")) &&
        standstill.tried.has(rung_named("hidden-single"))) {
      for (int digit = 0; digit < 9; ++digit) {
        const Cells open = digits_[digit] & empty_;
        const Cells out = rung == rung_named("pointing") ? nine::locked_out<rung_named("pointing")>(open)
                                                         : nine::locked_out<rung_named("claiming")>(open);
        anywhere |= removed[digit] |= open & out;
      }
    } else {
      if (!standstill.described) describe(standstill.patterns);
      standstill.described = true;
      standstill.patterns.find(rung, standstill.tried);
    }
    standstill.tried.add(rung);
  }
  if (!nine::any(anywhere) && !standstill.patterns.found()) return false;
  standstill.patterns.take([&](Patterns::Removal removal) {
    Cells cell{};
    cell[removal.cell / 27] = bit_in_band(removal.cell % 27);
    for (Digits digits = removal.digits; digits != 0; digits &= digits - 1)
      removed[std::countr_zero(digits)] |= cell;
  });
  for (int digit = 0; digit < 9; ++digit) digits_[digit] &= ~removed[digit];
  return true;
}

}  // namespace sudoku::rate
