// Unique rectangles and loops, and the bivalue universal grave: patterns that would allow a second solution.
#include <algorithm>
#include <array>

#include "finders.hpp"

namespace sudoku::techniques {
namespace {

constexpr int longest_loop = 14;

/// Cells that could be filled in two ways if none of them took one of its spare candidates.
struct Trap {
  std::vector<int> cells;
  Digits loop_digits = 0;  ///< The two digits of a rectangle or loop; none for a grave.
  std::vector<Mark> spares = {};

  Message describe(const Words& words) const {
    std::vector<Message> facts;
    facts.reserve(spares.size());
    for (const Mark spare : spares) facts.push_back(words.fact(spare));
    const Message escape = list(facts, Join::any);
    if (loop_digits != 0)
      return tr("If {0} held only {1}, the two could be swapped for a second solution; hence {2}.",
                words.cells(cells), words.digits(loop_digits), escape);
    return tr(
        "Unless {0}, every empty cell has two candidates and every candidate two places in each unit, which "
        "never gives just one solution.",
        escape);
  }
};

/// Draws what follows from "one of a trap's spare candidates is true", and keeps the simplest step.
class Escape {
 public:
  Escape(const Board& board, const Trap& trap, int rating, Found& best)
      : board_(board), trap_(trap), rating_(rating), best_(best) {
    for (const Mark spare : trap.spares) {
      if (cells_.empty() || cells_.back() != spare.cell) cells_.push_back(spare.cell);
      digits_ |= bit(spare.digit);
    }
  }

  void search() {
    if (cells_.empty()) return;
    if (cells_.size() == 1) return offer(0, 1, board_.marks(cells_, ~digits_), {});
    if (exactly_one(digits_)) offer(grave() ? 1 : 0, 2, board_.seeing_all(cells_, lowest(digits_)), {});
    for (const int unit : board_.geometry().units_of(cells_.front())) {
      const Places places = places_in(unit);
      if (count(places) != static_cast<int>(cells_.size())) continue;
      if (cells_.size() == 2) locked_digit(unit, places);
      for (int size = 2; size <= 6; ++size) {
        naked_subset(unit, places, size);
        if (!grave() && cells_.size() == 2) hidden_subset(unit, places, size);
      }
    }
  }

 private:
  using Reason = std::function<Message(const Words&)>;

  bool grave() const { return trap_.loop_digits == 0; }

  Places places_in(int unit) const {
    Places places = 0;
    for (int place = 0; place < board_.size(); ++place)
      if (std::find(cells_.begin(), cells_.end(), board_.unit(unit).cells[place]) != cells_.end())
        places |= bit(place);
    return places;
  }

  bool spare(Mark mark) const {
    return std::find(trap_.spares.begin(), trap_.spares.end(), mark) != trap_.spares.end();
  }

  /// `type` is the number by which players know the case.
  void offer(int surcharge, int type, std::vector<Mark> remove, const Reason& sequel) {
    if (remove.empty() || !improves(best_, rating_ + surcharge, type)) return;
    best_ = Step{.remove = std::move(remove),
                 .pattern = grave() ? trap_.spares : board_.marks(trap_.cells, trap_.loop_digits),
                 .rating = rating_ + surcharge,
                 .length = type,
                 .reason = [trap = trap_, sequel](const Words& words) {
                   return sequel ? trap.describe(words) + next_sentence(sequel(words)) : trap.describe(words);
                 }};
  }

  /// One of the two cells takes a digit of the trap, so the other takes a spare.
  void locked_digit(int unit, Places places) {
    for (const int digit : Members{board_.open(cells_.front()) & ~digits_}) {
      if (board_.places(unit, digit) != places) continue;
      std::vector<Mark> remove = board_.marks(cells_, ~bit(digit));
      std::erase_if(remove, [&](Mark mark) { return spare(mark); });
      offer(grave() ? 1 : 0, 4, std::move(remove), [unit, digit, cells = cells_](const Words& words) {
        return tr("That takes one of {2}, and the other must be the {1} of {0}.", words.unit(unit),
                  words.digit(digit), words.cells(cells));
      });
    }
  }

  /// The spares act as one more cell of the unit.
  void naked_subset(int unit, Places places, int size) {
    Sets sets = digits_by_place(board_, unit);
    for (const int place : Members{places}) sets[place] = 0;
    Confinement{sets, size - 1, size, digits_}.any([&](Places picked, Digits digits) {
      const Places others = board_.geometry().all_digits() & ~picked & ~places;
      offer(grave() ? size : size - 1, 3, board_.marks(board_.cells_at(unit, others), digits),
            [unit, digits, cells = board_.cells_at(unit, picked)](const Words& words) {
              return tr("That cell and {1} use up {2} in {0}.", words.unit(unit), words.cells(cells),
                        words.digits(digits));
            });
      return false;
    });
  }

  /// The two cells have room for only one of the loop's digits, so they act as one place.
  void hidden_subset(int unit, Places places, int size) {
    Sets sets = places_by_digit(board_, unit);
    Places start = 0;
    for (const int digit : Members{trap_.loop_digits}) start |= sets[digit] & ~places;
    for (const int digit : Members{trap_.loop_digits | digits_}) sets[digit] = 0;
    Confinement{sets, size - 2, size - 1, start}.any([&](Digits picked, Places confined) {
      const Digits digits = picked | trap_.loop_digits;
      const std::vector<int> cells = board_.cells_at(unit, confined);
      offer(size - 1, 3, board_.marks(cells, ~digits), [unit, digits, cells](const Words& words) {
        return tr("In {0} those cells have room for only one of {2}, and the rest must fill {1}.",
                  words.unit(unit), words.cells(cells), words.digits(digits));
      });
      return false;
    });
  }

  const Board& board_;
  const Trap& trap_;
  int rating_;
  Found& best_;
  std::vector<int> cells_;  ///< Those with spares.
  Digits digits_ = 0;       ///< The spares.
};

/// Grows sets of cells in two colours until every unit that they touch holds one cell of each colour.
class LoopSearch {
 public:
  LoopSearch(const Board& board, int shortest, int longest, Work& work)
      : board_(board), shortest_(shortest), longest_(longest), work_(work), colours_(board.unit_count()) {}

  Found run() {
    for (int cell = 0; cell < board_.cell_count(); ++cell) {
      digits_ = board_.open(cell);
      if (exactly_two(digits_)) add(cell, 1, 0, 0);
    }
    return std::move(best_);
  }

 private:
  static constexpr unsigned both = 3;

  void add(int cell, unsigned colour, int spare_cells, Digits spare_digits) {
    const Digits spares = board_.open(cell) & ~digits_;
    // A loop is met once: from its first cell without spares.
    if (spares == 0 && !cells_.empty() && cell < cells_.front()) return;
    spare_cells += spares != 0 ? 1 : 0;
    spare_digits |= spares;
    if (spare_cells > 2 && !exactly_one(spare_digits)) return;
    const std::vector<int>& units = board_.geometry().units_of(cell);
    if (std::any_of(units.begin(), units.end(), [&](int unit) { return (colours_[unit] & colour) != 0; }))
      return;

    cells_.push_back(cell);
    for (const int unit : units) colours_[unit] |= colour;
    grow(spare_cells, spare_digits);
    for (const int unit : units) colours_[unit] &= ~colour;
    cells_.pop_back();
  }

  void grow(int spare_cells, Digits spare_digits) {
    const auto lacking =
        std::find_if(colours_.begin(), colours_.end(), [](unsigned held) { return exactly_one(held); });
    if (lacking == colours_.end()) return close();
    if (static_cast<int>(cells_.size()) == longest_ || !work_.spend(board_.size())) return;
    const unsigned colour = both & ~*lacking;
    for (const int cell : board_.unit(static_cast<int>(lacking - colours_.begin())).cells)
      if ((board_.open(cell) & digits_) == digits_ &&
          std::find(cells_.begin(), cells_.end(), cell) == cells_.end())
        add(cell, colour, spare_cells, spare_digits);
  }

  void close() {
    const int length = static_cast<int>(cells_.size());
    if (length < shortest_) return;
    Trap trap{cells_, digits_};
    std::sort(trap.cells.begin(), trap.cells.end());
    trap.spares = board_.marks(trap.cells, ~digits_);
    Escape(board_, trap, length >= 10 ? 50 : 43 + length / 2, best_).search();
  }

  const Board& board_;
  int shortest_;
  int longest_;
  Work& work_;
  std::vector<unsigned> colours_;  ///< By unit: a bit for each colour that it holds.
  std::vector<int> cells_;
  Digits digits_ = 0;
  Found best_;
};

/// Picks two candidates in every empty cell so that no unit has a digit thrice; each then has it just twice.
class GraveSearch {
 public:
  GraveSearch(const Board& board, Work& work)
      : board_(board), work_(work), uses_(board.unit_count() * board.size()) {}

  Found run() {
    for (int cell = 0; cell < board_.cell_count(); ++cell) {
      if (board_.filled(cell)) continue;
      const int candidates = count(board_.open(cell));
      if (candidates > 2) trap_.cells.push_back(cell);
      if (candidates < 2 || (candidates == 2 && !use(cell, board_.open(cell), 1))) return {};
    }
    if (static_cast<int>(trap_.cells.size()) <= board_.size()) pick(0);
    return std::move(best_);
  }

 private:
  /// False when a digit is now used too often.
  bool use(int cell, Digits digits, int change) {
    bool fits = true;
    for (const int unit : board_.geometry().units_of(cell))
      for (const int digit : Members{digits})
        fits = (uses_[unit * board_.size() + digit] += change) <= 2 && fits;
    return fits;
  }

  void pick(std::size_t index) {
    if (index == trap_.cells.size()) return Escape(board_, trap_, 56, best_).search();
    if (!work_.spend(board_.size())) return;
    const int cell = trap_.cells[index];
    const std::size_t spares = trap_.spares.size();
    for (const int first : Members{board_.open(cell)}) {
      for (const int second : Members{board_.open(cell) & (bit(first) - 1)}) {
        const Digits pair = bit(first) | bit(second);
        if (use(cell, pair, 1)) {
          for (const int digit : Members{board_.open(cell) & ~pair}) trap_.spares.push_back({cell, digit});
          pick(index + 1);
          trap_.spares.resize(spares);
        }
        use(cell, pair, -1);
      }
    }
  }

  const Board& board_;
  Work& work_;
  std::vector<int> uses_;
  Trap trap_;
  Found best_;
};

bool sound_here(const Board& board) {
  return board.promise() == Promise::one_solution_from_givens && board.geometry().classic();
}

}  // namespace

Found unique_rectangle(const Board& board, Work& work) {
  return sound_here(board) ? LoopSearch(board, 4, 4, work).run() : Found{};
}

Found unique_loop(const Board& board, Work& work) {
  return sound_here(board) ? LoopSearch(board, 6, longest_loop, work).run() : Found{};
}

Found bivalue_grave(const Board& board, Work& work) {
  return sound_here(board) ? GraveSearch(board, work).run() : Found{};
}

}  // namespace sudoku::techniques
