// Every pair or triple of masks, tried in sixteen lanes at once without a branch on the data.
#include "subset_filter.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>

#include "targets.hpp"

namespace sudoku::rate {
namespace {

using Lanes = std::uint16_t __attribute__((vector_size(2 * SubsetFilter::lanes_at_once)));

/// All ones in the lanes that are 0. A comparison would not be split into narrower vectors.
[[gnu::always_inline]] inline Lanes if_zero(const Lanes& lanes) {
  return Lanes{} - (((lanes - 1) & ~lanes) >> 15);
}

template <int limit>
[[gnu::always_inline]] inline Lanes if_at_most(const Lanes& lanes) {
  if constexpr (limit == 0)
    return if_zero(lanes);
  else
    return if_at_most<limit - 1>(lanes & (lanes - 1));
}

template <int count>
class Group {
 public:
  Group(const std::uint16_t* masks, int size) : size_(size) {
    later_[size] = Lanes{};
    for (int index = size - 1; index >= 0; --index) {
      Lanes mask;
      std::memcpy(&mask, masks + index * SubsetFilter::lanes_at_once, sizeof mask);
      masks_[index] = mask;
      later_[index] = later_[index + 1] | mask;
      const Lanes eligible = if_at_most<count>(mask) & ~if_at_most<1>(mask);
      members_[index] = mask | ~eligible;
      eligible_ -= eligible;
      open_ -= ~if_zero(mask);
    }
  }

  /// Not 0 in the lanes that pass.
  [[gnu::always_inline]] Lanes passes(int known) const {
    const Lanes lacking =
        (eligible_ - std::uint16_t{count}) | (open_ - static_cast<std::uint16_t>(count + known + 1));
    const Lanes possible = if_zero(lacking >> 15);
    // Few lanes get this far with larger sets, and trying them one by one is then cheaper.
    if (count == 4 || (count == 3 && size_ > 9)) return possible;
    return possible & extend<count>(0, Lanes{}, Lanes{});
  }

 private:
  template <int missing>
  [[gnu::always_inline]] Lanes extend(int from, const Lanes& bits, const Lanes& passed_over) const {
    Lanes found{};
    Lanes others = passed_over;
    for (int index = from; index + missing <= size_; ++index) {
      const Lanes joined = bits | members_[index];
      if constexpr (missing > 1)
        found |= extend<missing - 1>(index + 1, joined, others);
      else
        found |= if_at_most<count>(joined) & joined & (others | later_[index + 1]);
      others |= masks_[index];
    }
    return found;
  }

  int size_;
  Lanes eligible_{};
  Lanes open_{};
  Lanes masks_[SubsetFilter::largest_size];
  Lanes members_[SubsetFilter::largest_size];    ///< All ones where the mask cannot be in a set.
  Lanes later_[SubsetFilter::largest_size + 1];  ///< The union of the masks from this one on.
};

using Passes = std::array<std::uint16_t, SubsetFilter::lanes_at_once>;

[[gnu::flatten]] void filter(const std::uint16_t* masks, int size, int count, int known, Passes& passes) {
  const Lanes lanes = count == 2   ? Group<2>(masks, size).passes(known)
                      : count == 3 ? Group<3>(masks, size).passes(known)
                                   : Group<4>(masks, size).passes(known);
  std::memcpy(passes.data(), &lanes, sizeof lanes);
}

CLUEMILL_INLINE_AS_AVX2 void filter_avx2(const std::uint16_t* masks, int size, int count, int known,
                                         Passes& passes) {
  filter(masks, size, count, known, passes);
}

}  // namespace

SubsetFilter::SubsetFilter(int size, std::span<const int> sources, Isa isa)
    : size_(size), lane_count_(static_cast<int>(sources.size()) / size), isa_(isa) {
  const int groups = (lane_count_ + lanes_at_once - 1) / lanes_at_once;
  sources_.resize(groups * size * lanes_at_once);
  masks_.resize(sources_.size());
  for (int lane = 0; lane < lane_count_; ++lane)
    for (int index = 0; index < size; ++index)
      sources_[(lane / lanes_at_once * size + index) * lanes_at_once + lane % lanes_at_once] =
          static_cast<std::uint16_t>(sources[lane * size + index]);
  passed_.resize(lane_count_ + 1);
  std::iota(passed_.begin(), passed_.end(), 0);
}

std::span<const int> SubsetFilter::lanes(std::span<const std::uint32_t> masks, int count, int known) {
  if (size_ > largest_size) return std::span(passed_).first(lane_count_);
  if (!gathered_) {
#pragma GCC unroll 4
    for (std::size_t index = 0; index < masks_.size(); ++index)
      masks_[index] = static_cast<std::uint16_t>(masks[sources_[index]]);
    gathered_ = true;
  }
  std::size_t passed = 0;
  for (int first = 0; first < lane_count_; first += lanes_at_once) {
    Passes passes;
    (isa_ == Isa::baseline ? filter : filter_avx2)(&masks_[first * size_], size_, count, known, passes);
    const int lanes = std::min(lanes_at_once, lane_count_ - first);
    for (int lane = 0; lane < lanes; ++lane) {
      passed_[passed] = first + lane;
      passed += passes[lane] != 0;
    }
  }
  return std::span(passed_).first(passed);
}

}  // namespace sudoku::rate
