// No two lines are the same. It waits until one of two is full, and the other lacks one value at most.
#include <algorithm>

#include "constraints/speech.hpp"

namespace cluemill::constraints {
namespace {

class DistinctLines final : public Constraint {
 public:
  explicit DistinctLines(Rule declared)
      : Constraint(std::move(declared)),
        length_(rule.numbers[0]),
        count_(static_cast<int>(rule.variables.size()) / length_) {}

  bool propagate(Store& store, Strength /*strength*/) const override {
    bool alive = true;
    each_copy(store, [&](int full, int other, int open) {
      alive &= open >= 0;
      if (open >= 0) store.keep(line(other)[open], ~store[line(full)[open]]);
    });
    return alive;
  }

  bool holds(Answer answer) const override {
    const auto value = [&](int variable) { return answer[variable]; };
    for (int one = 0; one < count_; ++one)
      for (int other = 0; other < one; ++other)
        if (std::ranges::equal(line(one), line(other), {}, value, value)) return false;
    return true;
  }

  bool is_local() const override { return false; }

  Message reason(const Store& store, Strength /*strength*/, std::vector<Narrowing>& found,
                 const Speech& speech) const override {
    Message why;
    each_copy(store, [&](int full, int other, int open) {
      found = {{line(other)[open], ~store[line(full)[open]], no_cause}};
      why = tr("{} must differ from {}", speech.name(rule, other), speech.name(rule, full));
    });
    return why;
  }

  Message flaw(const Store& store, const Speech& speech) const override {
    Message why = tr("two lines are the same");
    each_copy(store, [&](int full, int other, int open) {
      if (open < 0) why = tr("{} is the same as {}", speech.name(rule, full), speech.name(rule, other));
    });
    return why;
  }

 private:
  std::span<const int> line(int number) const {
    return std::span(rule.variables).subspan(static_cast<std::size_t>(number) * length_, length_);
  }

  /// Calls `take(a full line, another, position)` where only that position can still part them, or -1 for
  /// none.
  template <class Take>
  void each_copy(const Store& store, Take take) const {
    for (int full = 0; full < count_; ++full) {
      const std::span<const int> model = line(full);
      if (!std::ranges::all_of(model, [&](int variable) { return is_settled(store[variable]); })) continue;
      for (int other = 0; other < count_; ++other) {
        const std::span<const int> copy = line(other);
        int open = -1;
        int at = 0;
        for (; at < length_ && other != full; ++at) {
          if (store[copy[at]] == store[model[at]]) continue;
          if (open >= 0 || (store[copy[at]] & store[model[at]]) == 0) break;
          open = at;
        }
        if (at == length_) take(full, other, open);
      }
    }
  }

  int length_;
  int count_;
};

}  // namespace

void add_distinct_lines(Network& network, Rule rule) {
  demand(rule.numbers.size() == 1 && rule.numbers[0] > 0 && rule.variables.size() % rule.numbers[0] == 0,
         tr_later("distinct lines are all of one length"));
  network.adopt(std::make_unique<DistinctLines>(std::move(rule)));
}

}  // namespace cluemill::constraints
