#include "genome.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>

#include "fast/rate/singles.hpp"

namespace sudoku {
namespace {

/// How many of the cells repeat a digit; for a line, how many digits it lacks.
int repeats(std::span<const int> cells, std::span<const int> genes) {
  Digits seen = 0;
  for (const int cell : cells) seen |= Digits{1} << genes[cell];
  return static_cast<int>(cells.size()) - rate::count_bits(seen);
}

int sum_of(std::span<const int> cells, std::span<const int> genes) {
  int sum = 0;
  for (const int cell : cells) sum += genes[cell] + 1;
  return sum;
}

double product_fault(std::span<const int> line, std::span<const int> genes) {
  // 25! does not fit a double exactly, so a full line must be told apart first.
  if (repeats(line, genes) == 0) return 0;
  double product = 1;
  double factorial = 1;
  for (int place = 0; place < std::ssize(line); ++place) {
    product *= genes[line[place]] + 1;
    factorial *= place + 1;
  }
  return std::sqrt(std::abs(product - factorial));
}

/// What a cage's sum costs when it is off by `excess`. Being a little off counts like one missing digit.
int sum_fault(int excess) { return (std::abs(excess) + 2) / 3; }

/// SplitMix64. A call to the host for each move would cost more than the move.
std::uint64_t next_random(std::uint64_t& state) {
  std::uint64_t bits = state += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

constexpr int worst_change = 15;

/// By how much worse a move is: it is taken if 32 random bits fall below this.
std::array<std::uint64_t, worst_change + 1> thresholds(double uphill) {
  std::array<std::uint64_t, worst_change + 1> limits{};
  double chance = 1;
  for (int worse = 0; worse < worst_change; ++worse, chance *= uphill)
    limits[worse] = static_cast<std::uint64_t>(chance * 0x1p32);
  return limits;
}

}  // namespace

std::optional<sdk::Genome> Genes::genome(sdk::Call& /*call*/, std::string_view puzzle) {
  const Layout& layout = variant().layout_of(puzzle);
  const Geometry& geometry = layout.geometry;
  const int cell_count = geometry.cell_count();
  size_ = geometry.size();
  cages_ = layout.cages;
  cage_of_.assign(cell_count, static_cast<int>(cages_.size()));  // The last excess is that of no cage.
  for (int cage = 0; cage < std::ssize(cages_); ++cage)
    for (const int cell : cages_[cage].cells) cage_of_[cell] = cage;
  find_clashes(geometry, puzzle);

  sdk::Genome genome{.genes = std::vector<int>(cell_count), .groups = std::vector<int>(cell_count, -1)};
  lines_.clear();
  for (const Unit& unit : geometry.units()) {
    if (unit.kind != UnitKind::box) {
      lines_.insert(lines_.end(), unit.cells.begin(), unit.cells.end());
      continue;
    }
    Digits used = 0;
    for (const int cell : unit.cells) {
      genome.genes[cell] = variant().digit(puzzle[cell]);
      if (genome.genes[cell] >= 0) used |= Digits{1} << genome.genes[cell];
    }
    for (const int cell : unit.cells) {
      if (genome.genes[cell] >= 0) continue;
      used |= Digits{1} << (genome.genes[cell] = std::countr_one(used));
      genome.groups[cell] = unit.number;
    }
  }
  list_swaps(genome.groups);

  genome.value_count = size_;
  for (const Digits ruled_out : clashes_)
    for (int digit = 0; digit < size_; ++digit) genome.clashes.push_back(ruled_out >> digit & 1);
  return genome;
}

void Genes::find_clashes(const Geometry& geometry, std::string_view puzzle) {
  variant().read(puzzle, clashes_);
  for (Digits& digits : clashes_) digits = ~digits;
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    const int given = variant().digit(puzzle[cell]);
    if (given < 0) continue;
    for (const int peer : geometry.peers(cell)) clashes_[peer] |= Digits{1} << given;
  }
}

void Genes::list_swaps(const std::vector<int>& groups) {
  const int line_count = static_cast<int>(lines_.size()) / size_;
  const int spare = line_count + static_cast<int>(cages_.size());
  std::vector<std::vector<int>> sets_of(groups.size());
  for (int place = 0; place < std::ssize(lines_); ++place) sets_of[lines_[place]].push_back(place / size_);
  for (int cage = 0; cage < std::ssize(cages_); ++cage)
    for (const int cell : cages_[cage].cells) sets_of[cell].push_back(line_count + cage);

  counts_.resize(static_cast<std::size_t>(spare + 1) * stride);
  swaps_.clear();
  sets_ = 0;
  const auto list_sets = [&](int cell, int other, std::array<std::uint16_t, most_sets>& sets) {
    sets.fill(spare * stride);
    int filled = 0;
    for (const int set : sets_of[cell])
      if (std::ranges::find(sets_of[other], set) == sets_of[other].end()) sets[filled++] = set * stride;
    sets_ = std::max(sets_, filled);
  };
  for (int cell = 0; cell < std::ssize(groups); ++cell) {
    for (int other = 0; other < cell; ++other) {
      if (groups[cell] < 0 || groups[cell] != groups[other]) continue;
      Swap& swap = swaps_.emplace_back();
      swap.cells = {static_cast<std::uint16_t>(cell), static_cast<std::uint16_t>(other)};
      list_sets(cell, other, swap.sets[0]);
      list_sets(other, cell, swap.sets[1]);
    }
  }
}

int Genes::cage_faults(std::span<const int> genes) const {
  int faults = 0;
  for (const Cage& cage : cages_)
    faults += repeats(cage.cells, genes) + sum_fault(sum_of(cage.cells, genes) - cage.sum);
  return faults;
}

double Genes::fitness(int fitness, std::span<const int> genes) const {
  int whole = cage_faults(genes);
  double real = 0;
  for (std::size_t start = 0; start < lines_.size(); start += size_) {
    const std::span<const int> line(&lines_[start], size_);
    if (fitness == missing)
      whole += repeats(line, genes);
    else if (fitness == sum)
      whole += std::abs(sum_of(line, genes) - size_ * (size_ + 1) / 2);
    else
      real += product_fault(line, genes);
  }
  return whole + real;
}

/// Fills `counts_` and `excess_`, and gives the `missing` fitness.
int Genes::count_digits(std::span<const int> genes) {
  constexpr std::int16_t plenty = 1 << 14;
  std::fill(counts_.begin(), counts_.end() - stride, 0);
  std::fill(counts_.end() - stride, counts_.end(), plenty);
  std::int16_t* counts = counts_.data();
  int faults = 0;
  const auto count = [&](std::span<const int> cells) {
    for (const int cell : cells) faults += static_cast<int>(counts[genes[cell]]++ != 0);
    counts += stride;
  };
  for (std::size_t start = 0; start < lines_.size(); start += size_) count(std::span(&lines_[start], size_));
  excess_.clear();
  for (const Cage& cage : cages_) {
    count(cage.cells);
    faults += sum_fault(excess_.emplace_back(sum_of(cage.cells, genes) - cage.sum));
  }
  excess_.push_back(0);
  return faults;
}

/// `gain` is what the swap adds to its first cell's digit.
int Genes::change_of_sums(const Swap& swap, int gain) const {
  const int one = cage_of_[swap.cells[0]];
  const int other = cage_of_[swap.cells[1]];
  if (one == other) return 0;
  const auto change = [&](int cage, int more) {
    return cage == std::ssize(cages_) ? 0 : sum_fault(excess_[cage] + more) - sum_fault(excess_[cage]);
  };
  return change(one, gain) + change(other, -gain);
}

/// Most moves are refused, so a move is judged without branches and without writing anything.
template <int Sets, bool Cages>
void Genes::anneal(std::uint64_t seed, std::span<int> genes, const sdk::Effort& effort) {
  const auto limits = thresholds(effort.uphill);
  const Digits heed = effort.avoid_clashes != 0 ? 1 : 0;
  const auto clash = [&](int cell, int digit) { return static_cast<int>(clashes_[cell] >> digit & heed); };
  int faults = count_digits(genes);
  for (int cell = 0; cell < std::ssize(genes); ++cell) faults += clash(cell, genes[cell]);

  std::int16_t* counts = counts_.data();
  for (int move = 0; move < effort.moves && faults > 0; ++move) {
    const std::uint64_t bits = next_random(seed);
    const Swap& swap = swaps_[(bits >> 32) * swaps_.size() >> 32];
    const auto [one, other] = swap.cells;
    const int leaving = genes[one];
    const int coming = genes[other];
    const int new_clashes =
        clash(one, coming) + clash(other, leaving) - clash(one, leaving) - clash(other, coming);
    int change = new_clashes;
    for (int set = 0; set < Sets; ++set) {
      const std::int16_t* here = counts + swap.sets[0][set];
      const std::int16_t* there = counts + swap.sets[1][set];
      change += static_cast<int>(here[leaving] == 1) - static_cast<int>(here[coming] == 0) +
                static_cast<int>(there[coming] == 1) - static_cast<int>(there[leaving] == 0);
    }
    if constexpr (Cages) change += change_of_sums(swap, coming - leaving);
    const int barred = static_cast<int>(new_clashes > 0) * worst_change;
    if ((bits & 0xffffffff) >= limits[std::clamp(change, barred, worst_change)]) continue;

    std::swap(genes[one], genes[other]);
    faults += change;
    for (int set = 0; set < Sets; ++set) {
      --counts[swap.sets[0][set] + leaving];
      ++counts[swap.sets[0][set] + coming];
      --counts[swap.sets[1][set] + coming];
      ++counts[swap.sets[1][set] + leaving];
    }
    if constexpr (Cages) {
      excess_[cage_of_[one]] += coming - leaving;
      excess_[cage_of_[other]] -= coming - leaving;
    }
  }
}

void Genes::improve(sdk::Call& call, std::span<int> genes, const sdk::Effort& effort) {
  if (swaps_.empty()) return;
  if (!cages_.empty()) return anneal<most_sets, true>(call.random(), genes, effort);
  if (sets_ > 2) return anneal<most_sets - 1, false>(call.random(), genes, effort);
  anneal<2, false>(call.random(), genes, effort);
}

std::optional<std::string> Genes::express(std::span<const int> genes) const {
  if (fitness(missing, genes) != 0) return std::nullopt;
  std::string solution;
  for (int cell = 0; cell < std::ssize(genes); ++cell) {
    if ((clashes_[cell] >> genes[cell] & 1) != 0) return std::nullopt;
    solution += variant().symbols()[genes[cell]];
  }
  return solution;
}

}  // namespace sudoku
