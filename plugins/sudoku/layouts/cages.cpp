#include "cages.hpp"

#include <algorithm>
#include <numeric>

namespace sudoku {
namespace {

using Cells = std::vector<int>;

/// Cuts cages that repeat no digit of a solution and are not too large. Each cut is mirrored where that is
/// asked for.
class Cutter {
 public:
  /// Starts with every cell alone.
  Cutter(sdk::Call& call, const Variant& variant, std::string_view solution)
      : call_(call),
        variant_(variant),
        shapes_(variant.cage_shapes()),
        size_(variant.size()),
        solution_(solution),
        labels_(variant.cell_count()),
        next_label_(variant.cell_count()) {
    std::iota(labels_.begin(), labels_.end(), 0);
    columns_.reserve(labels_.size());
    for (int row = 0; row < size_; ++row)
      columns_.insert(columns_.end(), labels_.begin(), labels_.begin() + size_);
  }

  /// Goes back to cages that are numbered by their first cells.
  void reset(const Cells& labels) { labels_ = labels; }
  /// These three hold once mend() has succeeded.
  const Cells& labels() const { return labels_; }

  std::vector<Cage> cages() const {
    std::vector<Cage> all(lengths_.size());
    for (std::size_t cage = 0; cage < all.size(); ++cage) all[cage].cells.reserve(lengths_[cage]);
    for (int cell = 0; cell < std::ssize(labels_); ++cell) {
      all[labels_[cell]].cells.push_back(cell);
      all[labels_[cell]].sum += variant_.digit(solution_[cell]) + 1;
    }
    return all;
  }

  std::string text() const {
    std::string sums;
    for (const Cage& cage : cages()) sums += (sums.empty() ? ':' : '+') + std::to_string(cage.sum);
    return sdk::Regions(size_, labels_).text() + sums;
  }

  /// Grows cages among the cells that no cut has taken.
  void grow() {
    const int cells = size_ * size_;
    const int shortest = std::max(2, shapes_.smallest);
    const int lengths = shapes_.largest - shortest + 1;
    Cells seeds(cells);
    std::iota(seeds.begin(), seeds.end(), 0);
    call_.shuffle(seeds);
    for (const int seed : seeds) {
      if (labels_[seed] >= cells) continue;
      const int length = shortest + std::min(call_.below(lengths), call_.below(lengths));
      Cells cage{seed};
      while (std::ssize(cage) < length) {
        Cells rim = rim_of(cage);
        std::erase_if(rim, [&](int cell) { return labels_[cell] >= cells || !allows(joined(cage, {cell})); });
        if (rim.empty()) break;
        cage.push_back(call_.pick(rim));
      }
      cut(cage);
    }
  }

  /// The cell goes over to a neighbour's cage, with or without the rest of its own, or leaves for a new one,
  /// with or without the neighbour.
  bool change(int cell) {
    const int other = call_.pick(rim_of({cell}));
    const int roll = call_.below(8);
    if (labels_[cell] != labels_[other] && roll < 6)
      return cut(joined(cage_of(other), roll < 4 ? Cells{cell} : cage_of(cell)));
    return cut(roll == 0 && shapes_.smallest == 1 ? Cells{cell} : Cells{cell, other});
  }

  /// Lets cages that are too small join a neighbour, or else take a cell from one. False where so many tries
  /// do not suffice.
  bool mend(int most_tries) {
    for (int tries = 0; tries <= most_tries; ++tries) {
      call_.spend(size_);
      renumber();
      Cells small;
      for (int cell = 0; cell < std::ssize(labels_); ++cell)
        if (lengths_[labels_[cell]] < std::max(2, shapes_.smallest)) small.push_back(cell);
      if (std::ssize(small) <= (shapes_.smallest == 1 ? (size_ + 2) / 4 : 0)) return true;
      const Cells cage = cage_of(call_.pick(small));
      Cells rim = rim_of(cage);
      call_.shuffle(rim);
      if (std::ranges::none_of(rim, [&](int cell) { return cut(joined(cage, cage_of(cell))); }))
        cut(joined(cage, {rim[0]}));
    }
    return false;
  }

 private:
  static Cells joined(Cells cells, const Cells& more) {
    cells.insert(cells.end(), more.begin(), more.end());
    return cells;
  }

  static bool holds(const Cells& cells, int cell) { return std::ranges::find(cells, cell) != cells.end(); }
  int mirror(int cell) const { return size_ * size_ - 1 - cell; }

  template <class Visit>
  void each_neighbour(int cell, const Visit& visit) const {
    if (cell >= size_) visit(cell - size_);
    if (columns_[cell] > 0) visit(cell - 1);
    if (columns_[cell] < size_ - 1) visit(cell + 1);
    if (cell < size_ * (size_ - 1)) visit(cell + size_);
  }

  Cells cage_of(int cell) const {
    Cells cage;
    cage.reserve(size_);
    for (int other = 0; other < std::ssize(labels_); ++other)
      if (labels_[other] == labels_[cell]) cage.push_back(other);
    return cage;
  }

  /// The cells that touch a cage, once for each side that does.
  Cells rim_of(const Cells& cage) const {
    Cells rim;
    rim.reserve(4 * cage.size());
    for (const int cell : cage)
      each_neighbour(cell, [&](int other) {
        if (!holds(cage, other)) rim.push_back(other);
      });
    return rim;
  }

  /// Numbers the connected cages by their first cells, as sdk::Regions does, but lists no cells.
  void renumber() {
    Cells numbers(labels_.size(), -1);
    Cells reached;
    reached.reserve(size_);
    lengths_.clear();
    for (int first = 0; first < std::ssize(labels_); ++first) {
      if (numbers[first] >= 0) continue;
      numbers[first] = static_cast<int>(lengths_.size());
      reached.assign(1, first);
      for (std::size_t next = 0; next < reached.size(); ++next)
        each_neighbour(reached[next], [&](int other) {
          if (labels_[other] == labels_[first] && numbers[other] < 0)
            numbers[reached.emplace_back(other)] = numbers[first];
        });
      lengths_.push_back(static_cast<int>(reached.size()));
    }
    labels_ = std::move(numbers);
  }

  /// Such a cage and its image have to be one.
  bool overlaps_image(const Cells& cage) const {
    return shapes_.symmetric &&
           std::ranges::any_of(cage, [&](int cell) { return holds(cage, mirror(cell)); });
  }

  bool fits(const Cells& cage) const {
    for (auto cell = cage.begin(); cell != cage.end(); ++cell)
      if (std::any_of(cage.begin(), cell, [&](int other) { return solution_[other] == solution_[*cell]; }))
        return false;
    return std::ssize(cage) <= shapes_.largest;
  }

  bool allows(const Cells& cage) const {
    if (!shapes_.symmetric) return fits(cage);
    Cells image = overlaps_image(cage) ? cage : Cells{};
    for (const int cell : cage)
      if (!holds(image, mirror(cell))) image.push_back(mirror(cell));
    return fits(cage) && fits(image);
  }

  /// Makes a cage of connected cells, if that is allowed. What they leave behind may fall apart.
  bool cut(const Cells& cage) {
    if (!allows(cage)) return false;
    const int label = next_label_++;
    const int image_label = overlaps_image(cage) ? label : next_label_++;
    for (const int cell : cage) {
      labels_[cell] = label;
      if (shapes_.symmetric) labels_[mirror(cell)] = image_label;
    }
    return true;
  }

  sdk::Call& call_;
  const Variant& variant_;
  CageShapes shapes_;
  int size_;
  std::string_view solution_;
  Cells labels_;
  Cells columns_;   // by cell, since a division is slow
  Cells lengths_;   // by cage, as of the latest renumber()
  int next_label_;  // those of the start are below the number of cells
};

}  // namespace

int CageLayouts::doubts(sdk::Call& call, std::vector<Cage> cages, std::span<const int> ladder) {
  player_.start(std::move(cages));
  player_.climb(call, ladder);
  return player_.open_count();
}

std::optional<std::string> CageLayouts::propose(sdk::Call& call, std::string_view solution) const {
  Cutter cutter(call, variant(), solution);
  cutter.grow();
  return cutter.mend(4 * variant().cell_count()) ? std::optional(cutter.text()) : std::nullopt;
}

std::optional<std::string> CageLayouts::perturb(sdk::Call& call, std::string_view solution,
                                                std::string_view layout, std::string_view rival,
                                                std::span<const int> ladder) {
  constexpr int most_tries = 30;
  constexpr int most_mends = 3;
  const std::vector<Cage>& cages = variant().layout(layout).cages;
  Cells labels(variant().cell_count());
  for (int cage = 0; cage < std::ssize(cages); ++cage)
    for (const int cell : cages[cage].cells) labels[cell] = cage;
  Cells places(labels.size());
  std::iota(places.begin(), places.end(), 0);
  const auto find_places = [&] {
    places.clear();
    for (int cell = 0; cell < std::ssize(labels); ++cell)
      if (player_.grid().open[cell] != 0) places.push_back(cell);
  };
  int least = rival.empty() ? 0 : doubts(call, cages, ladder);
  if (least > 0) find_places();

  Cutter cutter(call, variant(), solution);
  bool changed = false;
  for (int tries = 0; tries < most_tries && (least > 0 || !changed); ++tries) {
    cutter.reset(labels);
    if (!cutter.change(call.pick(places)) || !cutter.mend(most_mends) || cutter.labels() == labels) continue;
    if (least > 0) {
      const int left = doubts(call, cutter.cages(), ladder);
      if (left > least) continue;
      least = left;
      find_places();
    }
    labels = cutter.labels();
    changed = true;
  }
  if (!changed) return std::nullopt;
  cutter.reset(labels);
  cutter.mend(0);
  return cutter.text();
}

std::vector<sdk::Field> CageLayouts::fields(std::string_view layout) const {
  std::string json;
  for (const Cage& cage : variant().layout(layout).cages)
    json += (json.empty() ? R"({"cells":)" : R"(,{"cells":)") + sdk::json_list(cage.cells) + R"(,"sum":)" +
            std::to_string(cage.sum) + '}';
  return {{"cages", '[' + json + ']'}};
}

}  // namespace sudoku
