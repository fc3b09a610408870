#include "slices.hpp"

#include <algorithm>
#include <cstring>

#include "processor.hpp"

// The kernel is compiled once for each instruction set, by inlining all of it into a function with that
// target. So no vector ever crosses a call.
#pragma GCC diagnostic ignored "-Wpsabi"
#define CLUEMILL_INLINE inline __attribute__((always_inline))

namespace cluemill::slices {
namespace {

using Vector = Word __attribute__((vector_size(sizeof(Slice)), may_alias));

CLUEMILL_INLINE Vector* vectors(std::vector<Slice>& slices) {
  return reinterpret_cast<Vector*>(slices.data());
}

CLUEMILL_INLINE bool any(const Vector& bits) {
  Word all = 0;
  for (int word = 0; word < slice_words; ++word) all |= bits[word];
  return all != 0;
}

/// Adds two bits to `digit`, and returns the carry.
CLUEMILL_INLINE Vector add(Vector& digit, const Vector& a, const Vector& b) {
  const Vector odd = a ^ b;
  const Vector carry = (a & b) | (odd & digit);
  digit ^= odd;
  return carry;
}

/// One of the six rounds that transpose 64 rows of 64 bits, in each word of the vectors.
template <int Span>
CLUEMILL_INLINE void swap_corners(Vector* rows) {
  constexpr Word low = ~Word{0} / ((Word{1} << Span) + 1);
  for (int block = 0; block < 64; block += 2 * Span) {
    for (int row = block; row < block + Span; ++row) {
      const Vector differ = ((rows[row] >> Span) ^ rows[row + Span]) & low;
      rows[row] ^= differ << Span;
      rows[row + Span] ^= differ;
    }
  }
  if constexpr (Span > 1) swap_corners<Span / 2>(rows);
}

}  // namespace

struct Kernel {
  /// The top digit sticks, so counts from 64 up are not told apart well.
  static constexpr int digits = 7;

  Expander& own;
  const Tables& tables;

  CLUEMILL_INLINE void turn(const Pool& pool, int first) const {
    for (int word = 0; word < tables.words; ++word) {
      Vector* const rows = vectors(own.free_) + 64 * word;
      std::memcpy(rows, pool.planes[word].data() + first, sizeof(Word) * batch_size);
      for (int row = 0; row < 64; ++row) rows[row] = ~rows[row];
      swap_corners<32>(rows);
    }
  }

  /// `Width` is that of the tables, or 0 for any. Returns how many options are live in some node.
  template <int Width>
  CLUEMILL_INLINE int find_live() const {
    const int width = Width > 0 ? Width : tables.width;
    const Vector* const free = vectors(own.free_);
    Vector* const live = vectors(own.live_);
    std::uint16_t* const listed = own.live_options_.data();
    const std::uint16_t* claims = tables.claims.data();
    int count = 0;
    for (int option = 0, options = tables.options; option < options; ++option, claims += width) {
      Vector nodes = free[claims[0]];
      for (int i = 1; i < width; ++i) nodes &= free[claims[i]];
      live[option] = nodes;
      listed[count] = option;
      count += any(nodes) ? 1 : 0;
    }
    return count;
  }

  /// Sets branching_, and leaves in `unsolved` the nodes that have an item to cover.
  CLUEMILL_INLINE void pick_items(const Vector& present, Vector& unsolved) const {
    const Vector* const free = vectors(own.free_);
    const Vector* const live = vectors(own.live_);
    Vector* const branching = vectors(own.branching_);
    Vector fewest[digits] = {};
    for (int item = 0; item < tables.primaries; ++item) {
      branching[item] = free[item] & present;
      if (!any(branching[item])) continue;
      Vector count[digits] = {};
      const std::uint16_t* const end = tables.users.data() + tables.user_starts[item + 1];
      for (const std::uint16_t* user = tables.users.data() + tables.user_starts[item]; user != end;
           user += 4) {
        const Vector twos = add(count[0], live[user[0]], live[user[1]]);
        Vector carry = add(count[1], twos, add(count[0], live[user[2]], live[user[3]]));
        for (int digit = 2; digit < digits - 1; ++digit) {
          const Vector next = count[digit] & carry;
          count[digit] ^= carry;
          carry = next;
        }
        count[digits - 1] |= carry;
      }
      Vector fewer = {};
      for (int digit = 0; digit < digits; ++digit)
        fewer ^= (fewer ^ fewest[digit]) & (count[digit] ^ fewest[digit]);
      fewer = (fewer | ~unsolved) & branching[item];
      for (int digit = 0; digit < digits; ++digit) fewest[digit] ^= (fewest[digit] ^ count[digit]) & fewer;
      unsolved |= fewer;
      branching[item] = fewer;
    }
    // A node branches on the last item that beat all before it.
    Vector taken = {};
    for (int item = tables.primaries - 1; item >= 0; --item) {
      branching[item] &= ~taken;
      taken |= branching[item];
    }
  }

  /// Fills births_, and returns their number.
  template <int Width>
  CLUEMILL_INLINE int list_births(int live_count) const {
    const int width = Width > 0 ? Width : tables.width;
    const Vector* const live = vectors(own.live_);
    const Vector* const branching = vectors(own.branching_);
    const std::uint16_t* const all_claims = tables.claims.data();
    Expander::ParentGroup* const groups = own.groups_.data();
    Expander::ParentGroup* end = groups;
    for (const std::uint32_t option : std::span(own.live_options_).first(live_count)) {
      const std::uint16_t* const claims = all_claims + option * width;
      Vector nodes = branching[claims[0]];
      for (int i = 1; i < width; ++i) nodes |= branching[claims[i]];
      nodes &= live[option];
      for (int word = 0; word < slice_words; ++word) {
        *end = {nodes[word], option * batch_size + word};
        end += nodes[word] != 0 ? 1 : 0;
      }
    }
    // Each round takes one node from every group: a loop for each group would end unpredictably.
    std::size_t born = 0;
    while (end != groups) {
      if (own.births_.size() < born + (end - groups)) own.births_.resize(2 * (born + (end - groups)));
      std::uint32_t* const births = own.births_.data();
      Expander::ParentGroup* kept = groups;
      for (const Expander::ParentGroup* next = groups; next != end; ++next) {
        const auto [nodes, birth] = *next;
        births[born++] = birth + __builtin_ctzll(nodes) * slice_words;
        *kept = {nodes & (nodes - 1), birth};
        kept += (nodes & (nodes - 1)) != 0 ? 1 : 0;
      }
      end = kept;
    }
    return static_cast<int>(born);
  }

  CLUEMILL_INLINE void bear(const Pool& pool, Pool& children, int born) const {
    children.reserve(born);
    const std::uint32_t* const births = own.births_.data();
    for (int word = 0; word < std::ssize(pool.planes); ++word) {
      const Word* const parents = pool.planes[word].data() + pool.size;
      Word* const made = children.planes[word].data() + children.size;
      if (word >= tables.words) {
        for (int i = 0; i < born; ++i) made[i] = parents[births[i] % batch_size];
        continue;
      }
      const Word* const blocks = tables.blocks.data() + word * tables.options;
      for (int i = 0; i < born; ++i)
        made[i] = parents[births[i] % batch_size] | blocks[births[i] / batch_size];
    }
    children.size += born;
  }

  CLUEMILL_INLINE void expand(Pool& pool, Pool& children) const {
    const int nodes = std::min(pool.size, batch_size);
    pool.size -= nodes;
    Vector present = {};
    for (int word = 0; word < slice_words; ++word) {
      const int bits = (nodes + slice_words - 1 - word) / slice_words;
      present[word] = bits == 64 ? ~Word{0} : (Word{1} << bits) - 1;
    }
    turn(pool, pool.size);
    const int width = tables.width;
    const int live = width == 4 ? find_live<4>() : (width == 6 ? find_live<6>() : find_live<0>());
    Vector unsolved = {};
    pick_items(present, unsolved);
    for (int word = 0; word < slice_words; ++word) own.solved_.words[word] = present[word] & ~unsolved[word];
    bear(pool, children,
         width == 4 ? list_births<4>(live) : (width == 6 ? list_births<6>(live) : list_births<0>(live)));
  }

  CLUEMILL_FOR_AVX2 void expand_with_avx2(Pool& pool, Pool& children) const { expand(pool, children); }
};

void Pool::reserve(int more) {
  const std::size_t wanted = size + more + batch_size;
  for (std::vector<Word>& plane : planes)
    if (plane.size() < wanted) plane.resize(wanted + wanted / 2);
}

Tables::Tables(const Subproblem& subproblem)
    : primaries(subproblem.primaries),
      options(subproblem.option_count()),
      words(node_words(subproblem)),
      blocks(static_cast<std::size_t>(words) * options) {
  const int items = subproblem.item_count();
  std::vector<std::vector<int>> claims_on(items);
  for (int item = 0; item < items; ++item) claims_on[item].push_back(item);
  for (int colour = 1; colour <= subproblem.colour_count(); ++colour)
    claims_on[subproblem.colour_items[colour]].push_back(items + colour - 1);

  for (int option = 0; option < options; ++option)
    width = std::max(width, static_cast<int>(subproblem.uses_of(option).size()));
  if (width < 6) width = width <= 4 ? 4 : 6;  // The kernel is unrolled for these.
  claims.assign(static_cast<std::size_t>(width) * options, items + subproblem.colour_count());
  std::vector<std::vector<std::uint16_t>> users_of(primaries);
  for (int option = 0; option < options; ++option) {
    int place = option * width;
    for (const auto [item, colour] : subproblem.uses_of(option)) {
      const int claim = claims[place++] = colour == 0 ? item : items + colour - 1;
      if (item < primaries) users_of[item].push_back(option);
      for (const int other : claims_on[item])
        if (colour == 0 || other != claim) blocks[other / 64 * options + option] |= Word{1} << other % 64;
    }
  }
  for (const auto& list : users_of) {
    users.insert(users.end(), list.begin(), list.end());
    users.resize((users.size() + 3) / 4 * 4, options);
    user_starts.push_back(static_cast<int>(users.size()));
  }
}

Expander::Expander(const Tables& tables)
    : tables_(tables),
      free_(64 * tables.words),
      live_(tables.options + 1),
      branching_(free_.size()),
      live_options_(tables.options),
      groups_(slice_words * tables.options) {}

void Expander::expand(Pool& pool, Pool& children) {
  const Kernel kernel{*this, tables_};
  if (may_use_avx2()) return kernel.expand_with_avx2(pool, children);
  kernel.expand(pool, children);
}

}  // namespace cluemill::slices
