// A rectangle cut into connected regions or cages, and its text: a letter for each cell, where cells that
// touch and share a letter are in one region.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "call.hpp"

namespace cluemill::sdk {

class Regions {
 public:
  /// Cells that touch and have the same label make a region. Regions are numbered by their first cells.
  Regions(int columns, const std::vector<int>& labels) : columns_(columns), region_of_(labels.size(), -1) {
    for (int first = 0; first < cell_count(); ++first) {
      if (region_of_[first] >= 0) continue;
      region_of_[first] = count();
      std::vector<int>& found = cells_.emplace_back(1, first);
      for (std::size_t next = 0; next < found.size(); ++next) {
        each_neighbour(found[next], [&](int other) {
          if (region_of_[other] >= 0 || labels[other] != labels[first]) return;
          region_of_[other] = region_of_[first];
          found.push_back(other);
        });
      }
      std::sort(found.begin(), found.end());
    }
  }

  /// Cells that have the same label make a region, even where it is then in parts.
  static Regions by_label(int columns, const std::vector<int>& labels) {
    Regions all(columns, {});
    for (int cell = 0; cell < std::ssize(labels); ++cell) {
      const auto first = std::find(labels.begin(), labels.end(), labels[cell]) - labels.begin();
      if (first == cell) all.cells_.emplace_back();
      all.region_of_.push_back(first == cell ? all.count() - 1 : all.of(static_cast<int>(first)));
      all.cells_[all.of(cell)].push_back(cell);
    }
    return all;
  }

  /// Throws Invalid unless there is a letter or digit for each cell.
  static Regions read(int rows, int columns, std::string_view text) {
    const auto alphanumeric = [](char c) {
      return (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z');
    };
    const auto odd = std::find_if_not(text.begin(), text.end(), alphanumeric);
    if (odd != text.end())
      throw Invalid(
          tr("the layout after ':' needs a letter for each of the {} cells, but place {} holds no letter",
             rows * columns, odd - text.begin() + 1));
    if (std::ssize(text) != rows * columns)
      throw Invalid(tr("the layout after ':' needs a letter for each of the {} cells, but has {}",
                       rows * columns, text.size()));
    return {columns, std::vector<int>(text.begin(), text.end())};
  }

  /// Grows regions from random cells, to sizes that `size()` gives, while `fits(region's cells, cell)`
  /// allows.
  template <class Size, class Fits>
  static Regions grow(Call& call, int rows, int columns, Size size, Fits fits) {
    std::vector<int> labels(static_cast<std::size_t>(rows) * columns, -1);
    const Regions whole(columns, labels);
    std::vector<int> order = whole.cells(0);
    call.shuffle(order);
    for (const int seed : order) {
      if (labels[seed] >= 0) continue;
      labels[seed] = seed;
      std::vector<int> region{seed};
      for (const int wanted = size(); std::ssize(region) < wanted;) {
        std::vector<int> rim;
        for (const int cell : region)
          for (const int other : whole.neighbours(cell))
            if (labels[other] < 0 && fits(region, other)) rim.push_back(other);
        if (rim.empty()) break;
        labels[region.emplace_back(call.pick(rim))] = seed;
      }
    }
    return {columns, labels};
  }

  int count() const { return static_cast<int>(cells_.size()); }
  int columns() const { return columns_; }
  int cell_count() const { return static_cast<int>(region_of_.size()); }
  int of(int cell) const { return region_of_[cell]; }
  /// Each cell's region.
  const std::vector<int>& labels() const { return region_of_; }
  /// In rising order.
  const std::vector<int>& cells(int region) const { return cells_[region]; }

  /// The cells above, beside and below a cell.
  std::vector<int> neighbours(int cell) const {
    std::vector<int> found;
    found.reserve(4);
    each_neighbour(cell, [&](int other) { found.push_back(other); });
    return found;
  }

  /// With a cell given to another region, or with -1 to a new one. A region that this cuts becomes two.
  Regions moved(int cell, int region) const {
    std::vector<int> changed = region_of_;
    changed[cell] = region;
    return {columns_, changed};
  }

  /// With two regions joined, if they touch.
  Regions merged(int region, int other) const {
    std::vector<int> changed = region_of_;
    std::replace(changed.begin(), changed.end(), other, region);
    return {columns_, changed};
  }

  /// With cells that are alone joined to neighbours of fewer than `largest` cells, until only `most` are left
  /// or none can be.
  Regions with_fewer_singles(Call& call, int most, int largest) const {
    std::vector<int> labels = region_of_;
    std::vector<int> sizes;
    std::vector<int> singles;
    for (const std::vector<int>& region : cells_)
      if (sizes.emplace_back(static_cast<int>(region.size())) == 1) singles.push_back(region[0]);
    call.shuffle(singles);
    int left = static_cast<int>(singles.size());
    for (const int cell : singles) {
      int taker = -1;
      each_neighbour(cell, [&](int other) {
        if (sizes[labels[other]] < (taker < 0 ? largest : sizes[taker])) taker = labels[other];
      });
      if (left <= most || sizes[labels[cell]] > 1 || taker < 0) continue;
      left -= sizes[taker]++ == 1 ? 2 : 1;
      labels[cell] = taker;
    }
    return {columns_, labels};
  }

  /// With a small random change: the cell goes over to a neighbour's region, with or without the rest of its
  /// own, or leaves for a new one, with or without the neighbour.
  Regions changed(Call& call, int cell) const {
    const int other = call.pick(neighbours(cell));
    const int roll = call.below(8);
    if (of(cell) != of(other) && roll < 6)
      return roll < 4 ? moved(cell, of(other)) : merged(of(cell), of(other));
    std::vector<int> labels = region_of_;
    labels[cell] = -1;
    if (roll > 0) labels[other] = -1;
    return {columns_, labels};
  }

  /// How many regions have from `fewest` to `most` cells.
  int count_sized(int fewest, int most) const {
    return static_cast<int>(std::count_if(cells_.begin(), cells_.end(), [&](const std::vector<int>& cells) {
      return std::ssize(cells) >= fewest && std::ssize(cells) <= most;
    }));
  }

  /// "r5c2", the region's first cell: messages know a region by it.
  std::string place(int region) const {
    const int cell = cells_[region][0];
    return 'r' + std::to_string(cell / columns_ + 1) + 'c' + std::to_string(cell % columns_ + 1);
  }

  std::string text() const {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::string written(region_of_.size(), ' ');
    for (int region = 0; region < count(); ++region) {
      std::string taken;
      for (const int cell : cells_[region]) each_neighbour(cell, [&](int other) { taken += written[other]; });
      std::size_t letter = region % 26;
      while (taken.find(letters[letter]) != std::string::npos && letter + 1 < letters.size()) ++letter;
      for (const int cell : cells_[region]) written[cell] = letters[letter];
    }
    return written;
  }

 private:
  template <class Visit>
  void each_neighbour(int cell, const Visit& visit) const {
    if (cell >= columns_) visit(cell - columns_);
    if (cell % columns_ > 0) visit(cell - 1);
    if (cell % columns_ < columns_ - 1) visit(cell + 1);
    if (cell + columns_ < cell_count()) visit(cell + columns_);
  }

  int columns_;
  std::vector<int> region_of_;
  std::vector<std::vector<int>> cells_;
};

/// "[1,2,3]"
inline std::string json_list(const std::vector<int>& numbers) {
  std::string json = "[";
  for (const int number : numbers) json.append(json.size() > 1 ? "," : "").append(std::to_string(number));
  return json + ']';
}

}  // namespace cluemill::sdk
