// The variables are 1 to N in some order, and so many are larger than all before them: those are in sight
// from the front. The obvious form follows only the largest so far; full strength, all that have been used.
#include <algorithm>
#include <array>

#include "constraints/speech.hpp"
#include "memo.hpp"

namespace cluemill::constraints {
namespace {

constexpr int tallest = memo_digits;

using Counts = std::uint16_t;  // bit k: k are in sight so far
using Heights = std::array<Values, tallest>;

class Visible final : public Constraint {
 public:
  explicit Visible(Rule&& declared)
      : Constraint(std::move(declared)), size_(static_cast<int>(rule.variables.size())) {}

  bool propagate(Store& store, Strength strength) const override {
    if (rule.target[0] < 1 || rule.target[0] > size_) return false;
    const bool obvious = strength == Strength::obvious;
    return propagate_remembering<Heights>(
        store, rule.variables, rule.target[0] << 1 | (obvious ? 0 : 1), [&](Heights& sets) {
          for (int at = 0; at < size_; ++at) sets[at] &= between(1, size_);
          if (std::all_of(sets.begin(), sets.begin() + size_, is_settled))
            return in_sight([&](int at) { return sets[at]; }) == rule.target[0];
          Heights kept{};
          obvious ? by_largest(sets, kept) : by_used(sets, kept);
          sets = kept;
          return kept[0] != 0;
        });
  }

  bool holds(Answer answer) const override {
    return in_sight(answer) == rule.target[0] && rule.target[0] > 0;
  }

  bool derive(Answer answer) override {
    rule.target.assign(1, in_sight(answer));
    return rule.target[0] > 0;
  }

  bool is_dear() const override { return true; }
  bool idempotent(Strength strength) const override { return strength > Strength::obvious; }

  Message reason(const Store& store, Strength strength, std::vector<Narrowing>& found,
                 const Speech& speech) const override {
    const int wanted = rule.target[0];
    if (wanted == size_) return tr("{} sees them all, in rising order", speech.name(rule));
    if (wanted == 1 && !is_settled(store[rule.variables[0]])) {
      found = {{rule.variables[0], only(size_), no_cause}};
      return tr("{} sees only the tallest", speech.name(rule));
    }
    std::vector<Narrowing> too_tall;
    for (int at = 0; at + 1 < wanted; ++at)
      if (const Values low = between(1, size_ - wanted + 1 + at); (store[rule.variables[at]] & ~low) != 0)
        too_tall.push_back({rule.variables[at], low, no_cause});
    if (!too_tall.empty()) {
      found = std::move(too_tall);
      return tr("anything taller this near would hide too much from {}", speech.name(rule));
    }
    return tr(strength == Strength::obvious ? tr_later("with anything else {} would see too many or too few")
                                            : tr_later("all orders that fit {} agree"),
              speech.name(rule));
  }

  Message flaw(const Store& /*store*/, const Speech& speech) const override {
    return tr("{} sees too many or too few", speech.name(rule));
  }

 private:
  /// 0 unless they are 1 to N.
  template <class Settled>
  int in_sight(Settled set_at) const {
    Values used = 0;
    int count = 0;
    for (int at = 0; at < size_; ++at) {
      count += set_at(at) > used ? 1 : 0;
      used |= set_at(at);
    }
    return used == between(1, size_) ? count : 0;
  }
  int in_sight(Answer answer) const {
    return in_sight([&](int at) { return only(answer[rule.variables[at]]); });
  }

  void by_largest(const Heights& sets, Heights& kept) const {
    // By position and by the largest before it, which is at least as large as the position.
    std::array<std::array<Counts, tallest + 1>, tallest + 1> reached{};
    reached[0][0] = 1;
    for (int at = 0; at < size_; ++at) {
      unsigned lower = reached[at][at];
      for (int top = at + 1; top <= size_; ++top) {
        const unsigned hidden = (sets[at] & (only(top) - 1)) != 0 ? reached[at][top] : 0;
        reached[at + 1][top] = static_cast<Counts>(hidden | ((sets[at] & only(top)) != 0 ? lower << 1 : 0));
        lower |= reached[at][top];
      }
    }
    std::array<Counts, tallest + 1> wanted{};
    wanted[size_] = static_cast<Counts>(reached[size_][size_] & only(rule.target[0]));
    for (int at = size_ - 1; at >= 0; --at) {
      unsigned higher = 0;  // the counts from which a new largest leads on
      Values rises = 0;
      std::array<Counts, tallest + 1> before{};
      for (int top = size_; top >= at; --top) {
        const Values below = sets[at] & (only(top) - 1);
        const unsigned hidden = below != 0 ? wanted[top] & reached[at][top] : 0;
        kept[at] |= hidden != 0 ? below : 0;
        before[top] = static_cast<Counts>(hidden | (higher & reached[at][top]));
        higher |= (sets[at] & only(top)) != 0 ? wanted[top] >> 1 : 0;
      }
      unsigned lower = reached[at][at];
      for (int top = at + 1; top <= size_; lower |= reached[at][top++])
        rises |= (lower << 1 & wanted[top]) != 0 ? only(top) : 0;
      kept[at] |= rises & sets[at];
      wanted = before;
    }
  }

  void by_used(const Heights& sets, Heights& kept) const {
    // By the set of values used, without the bit of 0. `order` lists those that are reached, the smaller
    // first.
    std::array<Counts, 1 << tallest> reached;
    std::array<std::uint16_t, 1 << tallest> order;
    std::array<int, tallest + 2> starts{0, 1};
    const unsigned all = (1U << size_) - 1;
    std::fill_n(reached.begin(), all + 1, 0);
    reached[0] = 1;
    order[0] = 0;
    int end = 1;
    for (int at = 0; at < size_; starts[++at + 1] = end) {
      for (int index = starts[at]; index < starts[at + 1]; ++index) {
        const unsigned used = order[index];
        for (unsigned rest = sets[at] >> 1 & ~used; rest != 0; rest &= rest - 1) {
          const unsigned next = rest & -rest;
          Counts& counts = reached[used | next];
          if (counts == 0) order[end++] = static_cast<std::uint16_t>(used | next);
          counts |= static_cast<Counts>(reached[used] << (next > used ? 1 : 0));
        }
      }
    }
    // Backwards, each keeps the counts that lead to the clue.
    if (reached[all] &= only(rule.target[0]); reached[all] == 0) return;
    for (int at = size_ - 1; at >= 0; --at) {
      for (int index = starts[at]; index < starts[at + 1]; ++index) {
        const unsigned used = order[index];
        unsigned useful = 0;
        for (unsigned rest = sets[at] >> 1 & ~used; rest != 0; rest &= rest - 1) {
          const unsigned next = rest & -rest;
          const unsigned counts = reached[used | next] >> (next > used ? 1 : 0) & reached[used];
          useful |= counts;
          kept[at] |= counts != 0 ? next << 1 : 0;
        }
        reached[used] = static_cast<Counts>(useful);
      }
    }
  }

  int size_;
};

}  // namespace

void add_visible(Network& network, Rule&& rule) {
  demand(!rule.variables.empty() && rule.variables.size() <= tallest &&
             std::ranges::all_of(
                 rule.variables,
                 [&](int each) { return (network.domains()[each] & ~between(1, tallest)) == 0; }) &&
             (rule.target.size() == 1 || (rule.target.empty() && rule.clue >= 0)),
         tr_later("the visible are one number, of 1 to 9 variables with values from 1 to 9"));
  network.adopt(std::make_unique<Visible>(std::move(rule)));
}

}  // namespace cluemill::constraints
