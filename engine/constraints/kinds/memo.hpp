// What has come of the same few sets before: a generator and a supposition meet the same ones over
// and over.
#pragma once

#include <array>
#include <vector>

#include "constraints/constraint.hpp"

namespace cluemill::constraints {

__extension__ using MemoKey = unsigned __int128;

/// `compute()`, unless its result for this key, which is not 0, is known. Each caller has a table of its own.
template <class Compute>
MemoKey remembered(MemoKey key, Compute compute) {
  struct Known {
    MemoKey key = 0;
    MemoKey result = 0;
  };
  constexpr int bits = 14;
  thread_local std::vector<Known> all(1 << bits);
  const auto folded =
      static_cast<std::uint64_t>(key) + static_cast<std::uint64_t>(key >> 64) * 0xbf58476d1ce4e5b9;
  Known& known = all[(folded ^ folded >> 29) * 0x9e3779b97f4a7c15 >> (64 - bits)];
  if (known.key != key) known = {key, compute()};
  return known.result;
}

/// At most this many variables, with values from 1 to this.
inline constexpr int memo_digits = 9;

/// Propagates by `bool narrow(Sets&)`, on an array of the variables' sets. `what`, below 2^16, stands for all
/// else that it depends on.
template <class Sets, class Narrow>
bool propagate_remembering(Store& store, const std::vector<int>& variables, unsigned what, Narrow narrow) {
  // The sets are packed side by side.
  const int count = static_cast<int>(variables.size());
  MemoKey asked = 0;
  for (int at = count - 1; at >= 0; --at) asked = asked << memo_digits | store[variables[at]] >> 1;
  MemoKey left = remembered(asked << 16 | what, [&] {
    Sets sets;
    for (int at = 0; at < count; ++at) sets[at] = store[variables[at]];
    MemoKey narrowed = 0;
    if (narrow(sets))
      for (int at = count - 1; at >= 0; --at) narrowed = narrowed << memo_digits | sets[at] >> 1;
    return narrowed;
  });
  if (left == asked || left == 0) return left != 0;
  for (int at = 0; at < count; ++at, left >>= memo_digits)
    store.keep(variables[at], static_cast<Values>(left) << 1 & between(1, memo_digits));
  return true;
}

}  // namespace cluemill::constraints
