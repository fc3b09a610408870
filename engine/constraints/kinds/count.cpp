// So many of the variables have one of some values. Its obvious form is all that it has.
#include <algorithm>

#include "constraints/speech.hpp"

namespace cluemill::constraints {
namespace {

class Count final : public Constraint {
 public:
  Count(Rule&& declared, bool of_marks) : Constraint(std::move(declared)), of_marks_(of_marks) { aim(); }

  bool propagate(Store& store, Strength /*strength*/) const override {
    const auto [sure, possible] = tally(store);
    if (sure > most_ || possible < least_) return false;
    if (sure == possible || (sure < most_ && possible > least_)) return true;
    const Values keep = sure == most_ ? ~rule.values : rule.values;
    for (const int variable : rule.variables)
      if ((store[variable] & keep) != 0) store.keep(variable, keep);
    return true;
  }

  bool holds(Answer answer) const override { return least_ <= count(answer) && count(answer) <= most_; }

  void aim() override {
    if (rule.target.empty()) return;
    least_ = least_of(rule);
    most_ = most_of(rule);
  }

  bool derive(Answer answer) override {
    rule.target.assign(1, count(answer));
    aim();
    return true;
  }

  Message reason(const Store& store, Strength /*strength*/, std::vector<Narrowing>& /*found*/,
                 const Speech& speech) const override {
    return speech.count_reason(rule, tally(store).sure == most_);
  }

  Message flaw(const Store& store, const Speech& speech) const override {
    return speech.count_flaw(rule, tally(store).sure);
  }

  Values watched() const override {
    if (rule.clue >= 0) return ~Values{0};
    return (least_ > 0 ? rule.values : 0) | (most_ < std::ssize(rule.variables) ? ~rule.values : 0);
  }
  bool requires_values() const override { return is_settled(rule.values); }
  Values required(const Store& /*store*/) const override { return binds() && least_ > 0 ? rule.values : 0; }
  bool idempotent(Strength /*strength*/) const override { return true; }

 private:
  struct Tally {
    int sure = 0;
    int possible = 0;
  };

  Tally tally(const Store& store) const {
    Tally all;
    if (of_marks_) {
      // The sets are 1 for no mark, 2 for a mark and 3 for either, so two sums tell it all.
      Values sum = 0;
      Values unsure = 0;
      for (const int variable : rule.variables) {
        sum += store[variable];
        unsure += store[variable] & 1;
      }
      return {static_cast<int>(rule.variables.size() - unsure), static_cast<int>(sum - unsure) / 2};
    }
    for (const int variable : rule.variables) {
      all.sure += (store[variable] & ~rule.values) == 0 ? 1 : 0;
      all.possible += (store[variable] & rule.values) != 0 ? 1 : 0;
    }
    return all;
  }

  int count(Answer answer) const {
    return static_cast<int>(std::ranges::count_if(
        rule.variables, [&](int variable) { return (rule.values & only(answer[variable])) != 0; }));
  }

  bool of_marks_;
  int least_ = 0;
  int most_ = 0;
};

}  // namespace

void add_count(Network& network, Rule&& rule) {
  demand_total(rule);
  const bool of_marks = (rule.values & between(0, 1)) == only(1) && network.are_marks(rule.variables);
  network.adopt(std::make_unique<Count>(std::move(rule), of_marks));
}

}  // namespace cluemill::constraints
