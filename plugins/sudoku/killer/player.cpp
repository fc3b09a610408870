#include "player.hpp"

#include <algorithm>
#include <utility>

#include "../digit_tally.hpp"
#include "../techniques/extension.hpp"
#include "../techniques/ladder.hpp"
#include "logic.hpp"

namespace sudoku::killer {
namespace {

using techniques::bit;
using techniques::exactly_one;
using techniques::Members;

consteval int of_sudoku(std::string_view name) { return static_cast<int>(rate::rung_named(name)); }
constexpr int of_cages(int deduction) { return static_cast<int>(techniques::ladder.size()) + deduction; }

/// A cage of up to so many cells never has too many ways.
constexpr int short_cage = 5;

}  // namespace

std::span<const int> Player::basics() {
  static constexpr std::array all{of_sudoku("naked-single"), of_cages(cage_sum), of_sudoku("hidden-single")};
  return all;
}

std::span<const int> Player::rungs() {
  static constexpr std::array all{
      of_cages(cage_sum),        of_cages(innie_outie),      of_cages(cage_pointing),
      of_sudoku("pointing"),     of_sudoku("claiming"),      of_sudoku("naked-pair"),
      of_sudoku("hidden-pair"),  of_cages(cage_claiming),    of_cages(innie_outie_pair),
      of_sudoku("naked-triple"), of_sudoku("hidden-triple"), of_cages(innie_outie_set),
      of_sudoku("x-wing"),       of_sudoku("xy-wing")};
  return all;
}

int Player::tier(int technique) {
  return technique < of_cages(0) ? techniques::ladder[technique].tier
                                 : CageLogic::techniques()[technique - of_cages(0)].tier;
}

Player::Player(const Geometry& geometry)
    : geometry_(geometry),
      sets_(geometry.size()),
      pointing_(geometry, true),
      claiming_(geometry, false),
      candidates_(geometry.cell_count()) {}

void Player::start(std::vector<Cage> cages) {
  sums_.emplace(geometry_, std::move(cages));
  restart();
}

void Player::restart() {
  grid_.open.assign(geometry_.cell_count(), geometry_.all_digits());
  grid_.filled.assign(geometry_.cell_count(), 0);
  cage_memos_.assign(cages().size(), {});
  leftover_memos_.clear();
  board_.reset();
}

bool Player::place(Grid& grid, int cell, Digits digit) const {
  if ((grid.open[cell] & digit) == 0) return false;
  grid.open[cell] = 0;
  grid.filled[cell] = digit;
  for (const int peer : geometry_.peers(cell)) grid.open[peer] &= ~digit;
  if (const int cage = sums_->cage_of(cell); cage >= 0)
    for (const int mate : cages()[cage].cells) grid.open[mate] &= ~digit;
  return true;
}

int Player::open_count() const {
  int count = 0;
  for (const Digits digits : grid_.open) count += count_digits(digits);
  return count;
}

int Player::climb(sdk::Call& call, std::span<const int> ladder) {
  const int size = static_cast<int>(ladder.size());
  int highest = 0;
  while (std::ranges::find(grid_.filled, Digits{0}) != grid_.filled.end()) {
    int rung = 0;
    while (rung < size && !step(call, ladder[rung])) ++rung;
    if (rung == size) return size;
    highest = std::max(highest, rung);
  }
  return highest;
}

bool Player::step(sdk::Call& call, int technique) {
  call.spend(geometry_.size());
  if (technique == of_sudoku("hidden-single")) return fill_hidden_singles();
  if (technique == of_sudoku("naked-single")) return fill_naked_singles();
  if (technique == of_sudoku("pointing")) return pointing_.strike_first(grid_.open);
  if (technique == of_sudoku("claiming")) return claiming_.strike_first(grid_.open);
  return technique < of_cages(0) ? step_of_sudoku(call, technique) : step_of_cages(technique - of_cages(0));
}

bool Player::fill_hidden_singles() {
  bool any = false;
  for (const Unit& unit : geometry_.units()) {
    DigitTally tally;
    for (const int cell : unit.cells) tally.add(grid_.open[cell]);
    if (tally.lone() == 0) continue;
    for (const int cell : unit.cells)
      for (const int digit : Members{grid_.open[cell] & tally.lone()}) any |= place(grid_, cell, bit(digit));
  }
  return any;
}

bool Player::fill_naked_singles() {
  bool any = false;
  for (int cell = 0; cell < std::ssize(grid_.open); ++cell)
    if (exactly_one(grid_.open[cell])) any |= place(grid_, cell, grid_.open[cell]);
  return any;
}

bool Player::step_of_sudoku(sdk::Call& call, int technique) {
  if (!board_ || board_open_ != grid_.open) {
    board_open_ = grid_.open;
    CellSet filled;
    for (int cell = 0; cell < std::ssize(grid_.filled); ++cell)
      if (grid_.filled[cell] != 0) filled.set(cell);
    board_.emplace(geometry_, grid_.open, filled, techniques::Promise::none);
  }
  const techniques::Found found = find_step(call, technique, *board_);
  if (!found) return false;
  for (const auto [cell, digit] : found->remove) grid_.open[cell] &= ~bit(digit);
  for (const auto [cell, digit] : found->place) place(grid_, cell, bit(digit));
  return true;
}

bool Player::step_of_cages(int deduction) {
  for (std::size_t cell = 0; cell < candidates_.size(); ++cell)
    candidates_[cell] = grid_.open[cell] | grid_.filled[cell];
  struck_ = false;
  if (deduction == cage_sum || deduction == cage_pointing || deduction == cage_claiming) {
    for (int number = 0; number < std::ssize(cage_memos_); ++number) {
      if (deduction == cage_sum) narrow(cages()[number], cage_memos_[number], 1, max_size);
      if (deduction == cage_pointing) point(cages()[number], cage_memos_[number]);
      if (deduction == cage_claiming) claim(number);
    }
    return struck_;
  }
  const std::vector<Sum>& leftovers = sums_->leftovers();
  leftover_memos_.resize(leftovers.size());
  const int most = most_undecided(deduction);
  for (std::size_t number = 0; number < leftovers.size(); ++number)
    narrow(leftovers[number], leftover_memos_[number], most / 2 + 1, most);
  return struck_;
}

Fit Player::fit_of(const Sum& sum, Digits needed) const {
  if (!sum.is_cage()) return fit_leftover(*sums_, sum, candidates_);
  if (std::ssize(sum.cells) <= short_cage || !has_many_ways(sum, candidates_))
    return fit_cage(sum, sets_.of(sum), candidates_, needed);
  const Ways ways = sums_->ways(sum, candidates_, needed);
  Fit fit{.always = ways.always};
  std::copy_n(ways.fits.begin(), fit.fits.size(), fit.fits.begin());
  return fit;
}

void Player::narrow(const Sum& sum, Memo& memo, int fewest, int most) {
  Digits key = 0;
  int undecided = 0;
  for (const int cell : sum.cells) {
    key += candidates_[cell];
    undecided += count_digits(candidates_[cell]) == 1 ? 0 : 1;
  }
  if (key == memo.key || undecided < fewest || undecided > most) return;
  memo = {key, fit_of(sum)};
  keep_only(sum, memo.fit);
  // What is left of a short sum all fits, so there is no need to look at it again.
  if (std::ssize(sum.cells) > short_cage || memo.fit.fits[0] == 0) return;
  memo.key = 0;
  for (const Digits digits : memo.fit.fits) memo.key += digits;
}

void Player::keep_only(const Sum& sum, const Fit& fit) {
  if (fit.fits[0] == 0) return;  // The puzzle has no solution.
  for (std::size_t place = 0; const int cell : sum.cells) strike(cell, ~fit.fits[place++]);
}

void Player::point(const Sum& cage, Memo& memo) {
  Digits key = 0;
  DigitTally tally;
  for (const int cell : cage.cells) {
    key += candidates_[cell];
    tally.add(candidates_[cell]);
  }
  if (std::exchange(memo.pointed_key, key) == key || tally.twice == 0) return;
  for (const int digit : Members{tally.twice & (key == memo.key ? memo.fit.always : fit_of(cage).always)}) {
    const auto holds = [&](int cell) { return (candidates_[cell] & bit(digit)) != 0; };
    for (const int peer : geometry_.peers(*std::ranges::find_if(cage.cells, holds))) {
      const auto hidden = [&](int cell) { return holds(cell) && !geometry_.sees(peer, cell); };
      if (holds(peer) && std::ranges::none_of(cage.cells, hidden)) strike(peer, bit(digit));
    }
  }
}

void Player::claim(int number) {
  const Sum& cage = cages()[number];
  Digits tried = 0;
  for (const int first : cage.cells) {
    for (const int unit : geometry_.units_of(first)) {
      Digits claimed = candidates_[first] & ~tried;
      for (const int cell : geometry_.units()[unit].cells)
        claimed &= sums_->cage_of(cell) == number ? claimed : ~candidates_[cell];
      tried |= claimed;
      if (exactly_one(candidates_[first])) continue;
      for (const int digit : Members{claimed}) keep_only(cage, fit_of(cage, bit(digit)));
    }
  }
}

void Player::strike(int cell, Digits digits) {
  struck_ |= (grid_.open[cell] & digits) != 0;
  grid_.open[cell] &= ~digits;
}

}  // namespace sudoku::killer
