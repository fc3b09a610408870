// Singles are counted over the items of rules.cpp: the cells, the digits of each unit, and for each cage its
// choice of a digit set and its digits, each of which is covered by a cell or by a set that leaves it out.
#include "scan.hpp"

#include <algorithm>
#include <cmath>

#include "../digit_tally.hpp"

namespace sudoku::killer {
namespace {

using techniques::bit;
using techniques::Members;

/// The weights of tiers 1 to 4 have those numbers.
enum WeightNumber { single_weight = 0, trial_weight = 4, stuck_weight = 5 };

/// The singles of a position, all at once. `chosen` has each cage's digit set, or 0 while that is open.
class Wave {
 public:
  explicit Wave(const Player& player) : player_(player), all_(player.geometry().all_digits()) {}

  int needy() const { return needy_; }
  int singles() const { return singles_; }

  /// False where an item has no option left.
  bool find(const Grid& grid, const Candidates& chosen) {
    needy_ = singles_ = 0;
    starved_ = false;
    digits_.resize(grid.open.size());
    sets_.clear();
    for (std::size_t cell = 0; cell < grid.open.size(); ++cell) {
      const bool single = count_digits(grid.open[cell]) == 1;
      needy_ += grid.filled[cell] == 0 ? 1 : 0;
      singles_ += single ? 1 : 0;
      starved_ |= (grid.open[cell] | grid.filled[cell]) == 0;
      digits_[cell] = single ? grid.open[cell] : 0;
    }
    for (const Unit& unit : player_.geometry().units()) find_among(grid, unit.cells, all_, {});
    for (int cage = 0; cage < std::ssize(chosen); ++cage) {
      if (chosen[cage] == 0)
        find_in_open_cage(grid, cage);
      else
        find_among(grid, player_.cages()[cage].cells, chosen[cage], {});
    }
    return !starved_;
  }

  /// Takes what was found. Gives the number of options chosen, or nothing where two conflict.
  std::optional<int> take(Grid& grid, Candidates& chosen) const {
    int taken = 0;
    for (int cell = 0; cell < std::ssize(digits_); ++cell) {
      for (const int digit : Members{digits_[cell]}) {
        if (!player_.place(grid, cell, bit(digit))) return std::nullopt;
        ++taken;
      }
    }
    for (const auto& [cage, set] : sets_) {
      if (chosen[cage] != 0) return std::nullopt;
      chosen[cage] = set;
      for (const int cell : player_.cages()[cage].cells) {
        if ((grid.filled[cell] & ~set) != 0) return std::nullopt;
        grid.open[cell] &= set;
      }
      ++taken;
    }
    return taken;
  }

 private:
  /// For the items of the digits `wanted`, whose options are the cells' and those in `tally`. Gives the
  /// singles.
  Digits find_among(const Grid& grid, const std::vector<int>& cells, Digits wanted, DigitTally tally) {
    for (const int cell : cells) {
      wanted &= ~grid.filled[cell];
      tally.add(grid.open[cell]);
    }
    needy_ += count_digits(wanted);
    starved_ |= (wanted & ~tally.once) != 0;
    const Digits single = wanted & tally.lone();
    if (single == 0) return 0;
    singles_ += count_digits(single);
    for (const int cell : cells) digits_[cell] |= grid.open[cell] & single;
    return single;
  }

  void find_in_open_cage(const Grid& grid, int number) {
    const Sum& cage = player_.cages()[number];
    Digits filled = 0;
    for (const int cell : cage.cells) filled |= grid.filled[cell];
    DigitTally left_out;
    int sets = 0;
    for (const Digits set : player_.sets_of(cage)) {
      const bool open = (filled & ~set) == 0;
      left_out.add(open ? ~set : 0);
      sets += open ? 1 : 0;
    }
    ++needy_;
    singles_ += sets == 1 ? 1 : 0;
    starved_ |= sets == 0;
    const Digits single = find_among(grid, cage.cells, all_, left_out);
    if (sets != 1 && single == 0) return;
    for (const Digits set : player_.sets_of(cage))
      if ((filled & ~set) == 0 && (sets == 1 || (single & ~set) != 0)) sets_.emplace_back(number, set);
  }

  const Player& player_;
  Digits all_;
  int needy_ = 0;
  int singles_ = 0;
  bool starved_ = false;
  Candidates digits_;                         // by cell
  std::vector<std::pair<int, Digits>> sets_;  // with their cages
};

class Scanner {
 public:
  Scanner(sdk::Call& call, Player& player, std::span<const double> weights)
      : call_(call),
        player_(player),
        grid_(player.grid()),
        weights_(weights),
        wave_(player),
        chosen_(player.cages().size()) {}

  double total(double most) {
    double cost = 0;
    for (int open = 0; (open = player_.open_count()) > 0 && cost <= most && wave_.find(grid_, chosen_);) {
      call_.spend(player_.geometry().size());
      if (wave_.singles() > 0) {
        const std::optional<int> taken = wave_.take(grid_, chosen_);
        if (!taken) break;
        cost += weights_[single_weight] * *taken * wave_.needy() / (wave_.singles() + 1);
      } else if (const std::optional<int> weight = take_rung()) {
        cost += weights_[*weight] * open / std::sqrt(std::max(1, open - player_.open_count()));
      } else {
        return cost + weights_[stuck_weight] * (open + open_sets());
      }
    }
    return cost;
  }

 private:
  /// Gives the number of the step's weight.
  std::optional<int> take_rung() {
    for (const int technique : Player::rungs())
      if (player_.step(call_, technique)) return Player::tier(technique);
    if (strike_failing(true) || strike_failing(false)) return trial_weight;
    return std::nullopt;
  }

  /// Strikes the candidates whose singles, or just the first wave of them, meet a contradiction.
  bool strike_failing(bool one_wave) {
    Candidates kept = grid_.open;
    Candidates harmless(kept.size());
    Grid grid;
    Candidates chosen;
    for (int cell = 0; cell < std::ssize(kept); ++cell) {
      for (const int digit : Members{grid_.open[cell] & ~harmless[cell]}) {
        grid = grid_;
        chosen = chosen_;
        player_.place(grid, cell, bit(digit));
        if (fails(grid, chosen, one_wave))
          kept[cell] &= ~bit(digit);
        else if (!one_wave)
          for (std::size_t other = 0; other < kept.size(); ++other) harmless[other] |= grid.filled[other];
      }
    }
    std::swap(kept, grid_.open);
    return kept != grid_.open;
  }

  bool fails(Grid& grid, Candidates& chosen, bool one_wave) {
    for (bool first = true; wave_.find(grid, chosen); first = false) {
      call_.spend(player_.geometry().size());
      if (wave_.singles() == 0 || (one_wave && !first)) return false;
      if (!wave_.take(grid, chosen)) break;
    }
    return true;
  }

  int open_sets() const {
    int open = 0;
    for (std::size_t number = 0; number < chosen_.size(); ++number) {
      const Sum& cage = player_.cages()[number];
      Digits filled = 0;
      for (const int cell : cage.cells) filled |= grid_.filled[cell];
      for (const Digits set : player_.sets_of(cage))
        open += chosen_[number] == 0 && (filled & ~set) == 0 ? 1 : 0;
    }
    return open;
  }

  sdk::Call& call_;
  Player& player_;
  Grid& grid_;
  std::span<const double> weights_;
  Wave wave_;
  Candidates chosen_;
};

}  // namespace

double scan(sdk::Call& call, Player& player, const sdk::Measure& request) {
  return std::log2(1 + Scanner(call, player, request.weights).total(std::exp2(request.ceiling)));
}

}  // namespace sudoku::killer
