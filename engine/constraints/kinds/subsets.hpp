// Hall sets: a few members of one side that reach no more of the other side than they need.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

namespace cluemill::constraints {

/// As far as players look.
inline constexpr int largest_hall_set = 4;

/// A member needs so many places, and can have them only in the `reach`ed members of the other side.
struct Member {
  std::uint32_t reach;
  int need;
};

/// Calls `take(members, reached, spare)` for each set of `size` members whose reach has no room to
/// spare, or too little. Each side has at most 32 members, and `room` is what those of the other side hold.
template <class Take>
void each_hall_set(std::span<const Member> members, std::span<const Member> room, int size, Take take) {
  const int count = static_cast<int>(members.size());
  const auto extend = [&](const auto& self, int next, int left, std::uint32_t set, std::uint32_t reached,
                          int need) -> void {
    for (; next + left <= count; ++next) {
      const std::uint32_t wider = reached | members[next].reach;
      if (members[next].need <= 0 || std::popcount(wider) > size) continue;
      if (left > 1) {
        self(self, next + 1, left - 1, set | 1U << next, wider, need + members[next].need);
        continue;
      }
      int spare = -need - members[next].need;
      for (std::uint32_t rest = wider; rest != 0; rest &= rest - 1) spare += room[std::countr_zero(rest)].need;
      if (spare <= 0) take(set | 1U << next, wider, spare);
    }
  };
  extend(extend, 0, size, 0, 0, 0);
}

}  // namespace cluemill::constraints
