// What has come of the same few sets of digits before: a generator and a supposition meet the same ones over
// and over.
#pragma once

#include <array>
#include <vector>

#include "constraints/constraint.hpp"

namespace cluemill::constraints {

/// At most this many variables, with values from 1 to this.
inline constexpr int memo_digits = 9;

/// Propagates by `bool narrow(Sets&)`, an array of the variables' sets, unless its result is known. `what`,
/// below 2^16, stands for all else that it depends on. Each caller has a table of its own.
template <class Sets, class Narrow>
bool propagate_remembering(Store& store, const std::vector<int>& variables, unsigned what, Narrow narrow) {
  // The sets are packed side by side.
  __extension__ using Wide = unsigned __int128;
  struct Known {
    Wide key = 0;
    Wide left = 0;  // 0 where it cannot be met
  };
  constexpr int bits = 14;
  thread_local std::vector<Known> all(1 << bits);

  const int count = static_cast<int>(variables.size());
  Wide asked = 0;
  for (int at = count - 1; at >= 0; --at) asked = asked << memo_digits | store[variables[at]] >> 1;
  const Wide key = asked << 16 | what;
  const auto folded =
      static_cast<std::uint64_t>(key) + static_cast<std::uint64_t>(key >> 64) * 0xbf58476d1ce4e5b9;
  Known& known = all[folded * 0x9e3779b97f4a7c15 >> (64 - bits)];
  if (known.key != key) {
    Sets sets;
    for (int at = 0; at < count; ++at) sets[at] = store[variables[at]];
    known = {key, 0};
    if (narrow(sets))
      for (int at = count - 1; at >= 0; --at) known.left = known.left << memo_digits | sets[at] >> 1;
  }
  if (known.left == asked || known.left == 0) return known.left != 0;
  Wide left = known.left;
  for (int at = 0; at < count; ++at, left >>= memo_digits)
    store.keep(variables[at], static_cast<Values>(left) << 1 & between(1, memo_digits));
  return true;
}

}  // namespace cluemill::constraints
