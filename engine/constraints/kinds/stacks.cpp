// A count of marks that come in stacks, each of which fills from its first. A stack takes what the others
// cannot, and no more than they leave.
#include <algorithm>

#include "constraints/speech.hpp"

namespace cluemill::constraints {
namespace {

class Stacks final : public Constraint {
 public:
  explicit Stacks(Rule&& declared) : Constraint(std::move(declared)), height_(rule.numbers[0]) {}

  bool propagate(Store& store, Strength /*strength*/) const override {
    const auto [sure, possible] = tally(store);
    if (sure > possible || sure > most_of(rule) || possible < least_of(rule)) return false;
    for (int first = 0; first < size(); first += height_) {
      const Span own = span(store, first);
      const int low = std::max(own.low, least_of(rule) - possible + own.high);
      const int high = std::min(own.high, most_of(rule) - sure + own.low);
      for (int at = 0; at < height_; ++at)
        if (at < low || at >= high) store.keep(rule.variables[first + at], only(at < low ? 1 : 0));
    }
    return true;
  }

  bool holds(Answer answer) const override {
    for (int at = 1; at < size(); ++at)
      if (at % height_ != 0 && answer[rule.variables[at]] > answer[rule.variables[at - 1]]) return false;
    return least_of(rule) <= count(answer) && count(answer) <= most_of(rule);
  }

  bool derive(Answer answer) override {
    rule.target.assign(1, count(answer));
    return true;
  }

  bool idempotent(Strength /*strength*/) const override { return true; }

  Message reason(const Store& store, Strength /*strength*/, std::vector<Narrowing>& found,
                 const Speech& speech) const override {
    const auto [sure, possible] = tally(store);
    if (sure == most_of(rule) || possible == least_of(rule))
      return speech.count_reason(rule, sure == most_of(rule));
    for (int at = 1; at < size(); ++at) {
      const int first = rule.variables[at - 1];
      const int next = rule.variables[at];
      if (at % height_ == 0 || store[first] == store[next] ||
          (store[first] != only(0) && store[next] != only(1)))
        continue;
      found = {store[first] == only(0) ? Narrowing{next, only(0), no_cause}
                                       : Narrowing{first, only(1), no_cause}};
      return tr("there is no second without a first");
    }
    const Values keep = std::ranges::max(found, {}, &Narrowing::keep).keep;
    std::erase_if(found, [&](const Narrowing& each) { return each.keep != keep; });
    if (keep == only(0))
      return tr("{} needs only {} more", speech.name(rule), speech.things(rule, most_of(rule) - sure));
    return tr("{} needs {}, and has room for only {}", speech.name(rule), speech.things(rule, least_of(rule)),
              speech.things(rule, possible));
  }

  Message flaw(const Store& store, const Speech& speech) const override {
    const auto [sure, possible] = tally(store);
    return sure > possible ? tr("{} has a second without a first", speech.name(rule))
                           : speech.count_flaw(rule, sure);
  }

 private:
  struct Span {
    int low = 0;
    int high = 0;
  };

  int size() const { return static_cast<int>(rule.variables.size()); }

  Span span(const Store& store, int first) const {
    Span own{0, height_};
    for (int at = 0; at < height_; ++at) {
      const Values values = store[rule.variables[first + at]];
      own = {values == only(1) ? at + 1 : own.low, values == only(0) ? std::min(own.high, at) : own.high};
    }
    return own;
  }

  /// With `low` above `high` where a stack has a hole.
  Span tally(const Store& store) const {
    Span all;
    for (int first = 0; first < size(); first += height_) {
      const Span own = span(store, first);
      if (own.low > own.high) return own;
      all = {all.low + own.low, all.high + own.high};
    }
    return all;
  }

  int count(Answer answer) const {
    return static_cast<int>(
        std::ranges::count(rule.variables, 1, [&](int variable) { return answer[variable]; }));
  }

  int height_;
};

}  // namespace

void add_stacks(Network& network, Rule&& rule) {
  demand_total(rule);
  demand(rule.numbers.size() == 1 && rule.numbers[0] > 0 && rule.variables.size() % rule.numbers[0] == 0 &&
             network.are_marks(rule.variables),
         tr_later("stacks are marks, and all of one height"));
  network.adopt(std::make_unique<Stacks>(std::move(rule)));
}

}  // namespace cluemill::constraints
