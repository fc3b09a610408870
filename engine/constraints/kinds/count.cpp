// So many of the variables have one of some values. Its obvious form is all that it has.
#include <algorithm>

#include "constraints/speech.hpp"

namespace cluemill::constraints {
namespace {

class Count final : public Constraint {
 public:
  explicit Count(Rule declared) : Constraint(std::move(declared)) { aim(); }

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
    if (most_ == 0) return tr("{} takes {}", speech.name(rule), speech.things(rule, 0));
    if (tally(store).sure == most_) return tr("{} has {} already", speech.name(rule), speech.things(rule, most_));
    return tr("{} has just enough room for {}", speech.name(rule), speech.things(rule, least_));
  }

  Message flaw(const Store& store, const Speech& speech) const override {
    const auto [sure, possible] = tally(store);
    if (sure > most_) return tr("{} has {}", speech.name(rule), speech.things(rule, sure));
    return tr("{} has no room for {}", speech.name(rule), speech.things(rule, least_));
  }

  Values watched() const override {
    if (rule.clue >= 0) return ~Values{0};
    return (least_ > 0 ? rule.values : 0) | (most_ < std::ssize(rule.variables) ? ~rule.values : 0);
  }
  bool idempotent() const override { return true; }

 private:
  struct Tally {
    int sure = 0;
    int possible = 0;
  };

  Tally tally(const Store& store) const {
    Tally all;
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

  int least_ = 0;
  int most_ = 0;
};

}  // namespace

void add_count(Network& network, Rule rule) {
  demand(rule.target.empty() ? rule.clue >= 0 : rule.target.size() <= 2 && least_of(rule) <= most_of(rule),
         tr_later("a total is one number, or the least and the most"));
  network.adopt(std::make_unique<Count>(std::move(rule)));
}

}  // namespace cluemill::constraints
