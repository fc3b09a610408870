// Hall sets: a few members of one side that reach no more of the other side than they need.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "constraints/store.hpp"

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
  std::array<int, 32> narrow;  // the members that could be in such a set
  int count = 0;
  for (int member = 0; member < std::ssize(members); ++member)
    if (members[member].need > 0 && how_many(members[member].reach) <= size) narrow[count++] = member;
  const auto extend = [&](const auto& self, int next, int left, Values set, Values reached,
                          int need) -> void {
    for (; next + left <= count; ++next) {
      const Member member = members[narrow[next]];
      const Values wider = reached | member.reach;
      if (how_many(wider) > size) continue;
      if (left > 1) {
        self(self, next + 1, left - 1, set | only(narrow[next]), wider, need + member.need);
        continue;
      }
      int spare = -need - member.need;
      for (Values rest = wider; rest != 0; rest &= rest - 1) spare += room[lowest(rest)].need;
      if (spare <= 0) take(set | only(narrow[next]), wider, spare);
    }
  };
  extend(extend, 0, size, 0, 0, 0);
}

}  // namespace cluemill::constraints
