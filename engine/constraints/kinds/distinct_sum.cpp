// Different digits with a given sum. Its obvious form goes by the sets of digits that hold those placed; its
// full strength also tries each set on what the other variables have left.
#include <algorithm>
#include <array>

#include "constraints/speech.hpp"
#include "memo.hpp"

namespace cluemill::constraints {
namespace {

constexpr int largest_digit = 16;
constexpr std::size_t most_told = 4;

using Digits = std::array<Values, largest_digit>;

class DistinctSum final : public Constraint {
 public:
  DistinctSum(Rule&& declared, Values all) : Constraint(std::move(declared)) {
    rule.values = all;
    aim();
  }

  bool propagate(Store& store, Strength strength) const override {
    const int count = static_cast<int>(rule.variables.size());
    if (highest(rule.values) > memo_digits || count > memo_digits) {
      Digits sets;
      for (int at = 0; at < count; ++at) sets[at] = store[rule.variables[at]];
      if (!narrow(sets, strength)) return false;
      for (int at = 0; at < count; ++at) store.keep(rule.variables[at], sets[at]);
      return true;
    }
    return propagate_remembering<Digits>(store, rule.variables,
                                         goal_ << 1 | (strength > Strength::obvious ? 1 : 0),
                                         [&](Digits& sets) { return narrow(sets, strength); });
  }

  bool holds(Answer answer) const override {
    Values seen = 0;
    for (const int variable : rule.variables) seen |= only(answer[variable]);
    return how_many(seen) == std::ssize(rule.variables) &&
           (rule.target.empty() || total(answer) == rule.target[0]);
  }

  void aim() override {
    sets_.clear();
    goal_ = rule.target.empty() ? 0 : rule.target[0] < 1 ? 127 : std::min(rule.target[0], 127);
    if (!rule.target.empty())
      list_sets(between(1, std::max(highest(rule.values), memo_digits)),
                static_cast<int>(rule.variables.size()), rule.target[0], 0);
  }

  bool derive(Answer answer) override {
    rule.target.assign(1, total(answer));
    aim();
    return true;
  }

  bool binds() const override { return !rule.erasable || !rule.target.empty(); }

  Sameness sameness() const override { return Sameness::none; }
  bool requires_values() const override { return true; }
  Values required(const Store& store) const override {
    Values open = 0;
    Values taken = 0;
    for (const int variable : rule.variables) {
      open |= store[variable];
      taken |= is_settled(store[variable]) ? store[variable] : 0;
    }
    Values common = sets_.empty() ? 0 : open;
    for (const Values set : sets_) common &= ((set & ~open) | (taken & ~set)) == 0 ? set : common;
    return common;
  }

  Message reason(const Store& store, Strength strength, std::vector<Narrowing>& found,
                 const Speech& speech) const override {
    Digits open{};
    Values taken = 0;
    for (std::size_t at = 0; at < rule.variables.size(); ++at) {
      open[at] = store[rule.variables[at]];
      taken |= is_settled(open[at]) ? open[at] : 0;
    }
    std::vector<Message> ways;
    Values listed = 0;
    for (const Values set : sets_) {
      Digits fitted = open;
      for (Values& values : fitted) values &= set;
      if ((set & taken) != taken) continue;
      if (strength > Strength::obvious && !fits(fitted, static_cast<int>(rule.variables.size()), set))
        continue;
      std::string sum;
      for (Values rest = set; rest != 0; rest &= rest - 1)
        sum.append(sum.empty() ? "" : "+").append(std::to_string(lowest(rest)));
      ways.emplace_back(sum);
      listed |= set & ~taken;
    }
    for (Narrowing& each : found) each.keep |= listed & ~store[each.variable];
    if (ways.empty()) return tr("{} has {} already", speech.name(rule), speech.all_of(taken));
    if (ways.size() > most_told) return tr("{} adds up in no other way", speech.name(rule));
    return tr("{} is {}", speech.name(rule), Speech::any_of(ways));
  }

  Message flaw(const Store& /*store*/, const Speech& speech) const override {
    return tr("{} cannot add up", speech.name(rule));
  }

 private:
  /// False where it cannot be met.
  bool narrow(Digits& sets, Strength strength) const {
    Digits open;
    int count = 0;
    Values taken = 0;
    for (const Values values : std::span(sets).first(rule.variables.size())) {
      if (!is_settled(values)) open[count++] = values;
      if (is_settled(values) && (taken & values) != 0) return false;
      taken |= is_settled(values) ? values : 0;
    }
    Digits keep{};
    bool any = rule.target.empty();
    if (any) keep.fill(~taken);
    for (const Values set : sets_) {
      if ((set & taken) != taken) continue;
      Digits fitted;
      for (int at = 0; at < count; ++at) fitted[at] = open[at] & set & ~taken;
      if (strength > Strength::obvious && !fits(fitted, count, set & ~taken)) continue;
      for (int at = 0; at < count; ++at) keep[at] |= fitted[at];
      any = true;
    }
    count = 0;
    for (Values& values : std::span(sets).first(rule.variables.size()))
      if (!is_settled(values)) any &= (values &= keep[count++]) != 0;
    return any;
  }

  /// Deals the digits of a set out by singles. False where that shows that they do not fit.
  static bool fits(Digits& open, int count, Values set) {
    for (bool changed = true; changed;) {
      Values taken = 0;
      Values once = 0;
      Values twice = 0;
      for (int at = 0; at < count; ++at) {
        const Values settled = is_settled(open[at]) ? open[at] : 0;
        if (open[at] == 0 || (taken & settled) != 0) return false;
        taken |= settled;
        twice |= once & open[at];
        once |= open[at];
      }
      if (once != set) return false;
      const Values lone = once & ~twice & ~taken;
      changed = ((taken & twice) | lone) != 0;
      for (int at = 0; at < count && changed; ++at) {
        if (is_settled(open[at])) continue;
        if (!is_settled(open[at] & lone)) return false;
        open[at] &= (open[at] & lone) != 0 ? lone : ~taken;
      }
    }
    return true;
  }

  void list_sets(Values unused, int count, int sum, Values set) {
    if (count == 1 && sum > 0 && sum <= largest_digit && (unused & only(sum)) != 0)
      sets_.push_back(set | only(sum));
    if (count <= 1 || unused == 0 || sum > count * highest(unused) - count * (count - 1) / 2) return;
    for (; unused != 0 && count * lowest(unused) + count * (count - 1) / 2 <= sum; unused &= unused - 1)
      list_sets(unused & (unused - 1), count - 1, sum - lowest(unused), set | only(lowest(unused)));
  }

  int total(Answer answer) const {
    int sum = 0;
    for (const int variable : rule.variables) sum += answer[variable];
    return sum;
  }

  std::vector<Values> sets_;  // of digits
  unsigned goal_ = 0;         // the target, as a part of a key
};

}  // namespace

void add_distinct_sum(Network& network, Rule&& rule) {
  Values all = 0;
  for (const int variable : rule.variables) all |= network.domains()[variable];
  demand(rule.target.size() == 1 || (rule.target.empty() && rule.clue >= 0),
         tr_later("a distinct sum is one number"));
  demand(all != 0 && (all & ~between(1, largest_digit)) == 0 && rule.variables.size() <= largest_digit,
         tr_later("a distinct sum takes 1 to 16 variables, with values from 1 to 16"));
  if (rule.erasable && rule.clue >= 0) {
    // They differ even where the sum is left out.
    Rule differing = rule;
    differing.kind = Kind::all_different;
    differing.clue = -1;
    differing.erasable = false;
    add_all_different(network, std::move(differing));
  }
  network.adopt(std::make_unique<DistinctSum>(std::move(rule), all));
}

}  // namespace cluemill::constraints
