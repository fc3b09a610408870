// The values that each variable may still take, with undo.
//
// Reasoning goes in *waves*: constraints read the store and say what to keep, and only commit() carries that
// out. So what a wave finds does not depend on the order of the constraints, and more knowledge never finds
// less. That lets a quick closure, a scored play and a worded explanation agree on what a rung can solve.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace cluemill::constraints {

/// A set of values: bit k for value k.
using Values = std::uint32_t;

constexpr Values only(int value) { return Values{1} << value; }
constexpr bool is_settled(Values values) { return (values & (values - 1)) == 0; }
constexpr int lowest(Values values) { return std::countr_zero(values); }
constexpr int highest(Values values) { return 31 - std::countl_zero(values); }
/// Without a processor's own instruction, std::popcount is a call.
constexpr int how_many(Values values) {
  values -= values >> 1 & 0x55555555;
  values = (values & 0x33333333) + (values >> 2 & 0x33333333);
  return static_cast<int>(((values + (values >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24);
}
/// The values from `low` to `high`; none where that is no range.
constexpr Values between(std::int64_t low, std::int64_t high) {
  if (low > high || low > 31 || high < 0) return 0;
  return (~Values{0} << (low < 0 ? 0 : low)) & (~Values{0} >> (high > 31 ? 0 : 31 - high));
}

/// A cause that is no constraint: a given or a supposition.
inline constexpr int no_cause = -1;

struct Narrowing {
  int variable;
  Values keep;
  int cause;
};

struct Change {
  int word;  ///< A variable, or after those a word of some constraint's memory.
  Values before;
  int cause;
  int wave;  ///< The point on the trail at which its commit began.
};

class Store {
 public:
  void reset(std::span<const Values> domains, int memory) {
    words_.assign(domains.begin(), domains.end());
    words_.resize(domains.size() + memory);
    trail_.clear();
    pending_.clear();
  }

  Values operator[](int word) const { return words_[word]; }

  /// For the next commit().
  void keep(int variable, Values values) {
    if ((words_[variable] & ~values) != 0) pending_.push_back({variable, values, cause});
  }
  /// A constraint's own notes take effect at once, and are undone with the rest.
  void remember(int word, Values value) {
    trail_.push_back({word, words_[word], cause, mark()});
    words_[word] = value;
  }

  std::vector<Narrowing>& pending() { return pending_; }
  /// False, with `cause` the constraint at fault, where a variable would be left no value.
  bool commit() {
    const int wave = mark();
    bool alive = true;
    for (const auto [variable, values, by] : pending_) {
      const Values before = words_[variable];
      if ((before & ~values) == 0) continue;
      if (alive = (before & values) != 0; !alive) {
        cause = by;
        break;
      }
      trail_.push_back({variable, before, by, wave});
      words_[variable] = before & values;
    }
    pending_.clear();
    return alive;
  }
  /// keep() and commit(), for a given or a supposition.
  bool assume(int variable, Values values) {
    cause = no_cause;
    keep(variable, values);
    return commit();
  }

  const std::vector<Change>& trail() const { return trail_; }
  /// A point to undo() to.
  int mark() const { return static_cast<int>(trail_.size()); }
  void undo(int point) {
    for (int at = mark() - 1; at >= point; --at) words_[trail_[at].word] = trail_[at].before;
    trail_.resize(point);
    pending_.clear();
  }

  int cause = no_cause;  ///< The constraint that is at work, or that has failed.

 private:
  std::vector<Values> words_;
  std::vector<Change> trail_;
  std::vector<Narrowing> pending_;
};

}  // namespace cluemill::constraints
