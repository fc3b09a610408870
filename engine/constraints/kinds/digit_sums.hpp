// The sums that a few different digits from 1 to 9 can make.
//
// The digits that some variables have used are a number below 512, and all such numbers are a row of 512
// bits. To use one more digit d is to move each bit that lacks d up by 2^(d-1).
#pragma once

#include <algorithm>
#include <array>

#include "memo.hpp"

namespace cluemill::constraints {

class DigitSums {
 public:
  using Sums = std::uint64_t;  ///< Bit k for the sum k.

  /// At most `memo_digits` variables.
  DigitSums(const Store& store, std::span<const int> variables) {
    for (const int variable : variables) {
      const Values values = store[variable];
      if (!is_settled(values)) {
        variables_[count_] = variable;
        open_[count_++] = values;
        continue;
      }
      clash_ |= (taken_ & values) != 0;
      taken_ |= values;
      placed_ += lowest(values);
    }
    for (int at = 0; at < count_; ++at) clash_ |= (open_[at] &= ~taken_) == 0;
  }

  Sums all() const {
    if (clash_) return 0;
    if (count_ < 2) return (count_ == 0 ? 1 : Sums{open_[0]}) << placed_;
    Sums sums = 0;
    if (count_ == 2) {
      for (Values rest = open_[0]; rest != 0; rest &= rest - 1) sums |= with_second(lowest(rest));
      return sums << placed_;
    }
    return static_cast<Sums>(remembered(packed(),
                                        [&] {
                                          each_use(reached()[count_],
                                                   [&](unsigned used) { sums |= Sums{1} << sum_of(used); });
                                          return sums;
                                        }))
           << placed_;
  }

  /// Keeps the digits that take part in one of these sums, which must be some of all().
  void keep(Store& store, Sums sums) const {
    sums >>= placed_;
    if (count_ == 1) store.keep(variables_[0], static_cast<Values>(sums));
    if (count_ == 2) {
      std::array<Values, 2> kept{};
      for (Values rest = open_[0]; rest != 0; rest &= rest - 1) {
        const auto seconds = static_cast<Values>((with_second(lowest(rest)) & sums) >> lowest(rest));
        kept = {kept[0] | (seconds != 0 ? rest & -rest : 0), kept[1] | seconds};
      }
      for (int at = 0; at < 2; ++at) store.keep(variables_[at], kept[at]);
    }
    if (count_ < 3) return;
    MemoKey left = remembered(packed() << sum_bits | sums, [&] { return narrowed(sums); });
    for (int at = 0; at < count_; ++at, left >>= memo_digits)
      store.keep(variables_[at], static_cast<Values>(left) << 1 & between(1, memo_digits));
  }

 private:
  using Uses = std::array<std::uint64_t, 8>;
  static constexpr int sum_bits = 46;
  /// By digit, from 0: the bits of a word that lack it.
  static constexpr std::array<std::uint64_t, 6> lacking{0x5555555555555555, 0x3333333333333333,
                                                        0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
                                                        0x0000ffff0000ffff, 0x00000000ffffffff};

  Sums with_second(int first) const { return Sums{open_[1] & ~only(first)} << first; }

  MemoKey packed() const {
    MemoKey key = 0;
    for (int at = count_ - 1; at >= 0; --at) key = key << memo_digits | open_[at] >> 1;
    return key;
  }

  static int sum_of(unsigned used) {
    int sum = 0;
    for (; used != 0; used &= used - 1) sum += lowest(used) + 1;
    return sum;
  }

  template <class Take>
  static void each_use(const Uses& uses, Take take) {
    for (unsigned word = 0; word < uses.size(); ++word)
      for (std::uint64_t rest = uses[word]; rest != 0; rest &= rest - 1)
        take(word * 64 + std::countr_zero(rest));
  }

  /// Each use with one digit more or, going back, with one fewer.
  template <bool back>
  static Uses moved(const Uses& uses, int value) {
    const unsigned digit = value - 1;
    Uses to{};
    for (unsigned word = 0; word < uses.size(); ++word) {
      if (digit < lacking.size())
        to[word] = back ? uses[word] >> (1 << digit) & lacking[digit]
                        : (uses[word] & lacking[digit]) << (1 << digit);
      else if (const unsigned step = 1U << (digit - lacking.size()); ((word & step) == 0) == back)
        to[word] = uses[word ^ step];
    }
    return to;
  }

  /// What the first so many variables can use.
  std::array<Uses, memo_digits + 1> reached() const {
    std::array<Uses, memo_digits + 1> all{Uses{1}};
    for (int at = 0; at < count_; ++at)
      for (Values rest = open_[at]; rest != 0; rest &= rest - 1)
        std::ranges::transform(all[at + 1], moved<false>(all[at], lowest(rest)), all[at + 1].begin(),
                               std::bit_or());
    return all;
  }

  MemoKey narrowed(Sums sums) const {
    const auto before = reached();
    Uses wanted{};
    each_use(before[count_],
             [&](unsigned used) { wanted[used / 64] |= (sums >> sum_of(used) & 1) << used % 64; });
    MemoKey left = 0;
    for (int at = count_ - 1; at >= 0; --at) {
      Uses earlier{};
      Values kept = 0;
      for (Values rest = open_[at]; rest != 0; rest &= rest - 1) {
        const Uses from = moved<true>(wanted, lowest(rest));
        std::uint64_t any = 0;
        for (std::size_t word = 0; word < from.size(); ++word) {
          any |= from[word] & before[at][word];
          earlier[word] |= from[word] & before[at][word];
        }
        kept |= any != 0 ? rest & -rest : 0;
      }
      wanted = earlier;
      left = left << memo_digits | kept >> 1;
    }
    return left;
  }

  // Of the variables that are not settled.
  std::array<int, memo_digits> variables_;
  std::array<Values, memo_digits> open_;
  int count_ = 0;
  Values taken_ = 0;
  int placed_ = 0;
  bool clash_ = false;
};

}  // namespace cluemill::constraints
