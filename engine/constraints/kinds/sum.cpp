// A weighted sum lies in a range. Its obvious form goes by the least and the most that the others can add;
// its full strength by the sums that they can really make, where those span no more than 128.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "constraints/speech.hpp"

namespace cluemill::constraints {
namespace {

__extension__ using Sums = unsigned __int128;  // bit k: k above the least
constexpr int widest = 128;
constexpr int heaviest = 1'000'000;

class Sum final : public Constraint {
 public:
  using Constraint::Constraint;

  bool propagate(Store& store, Strength strength) const override {
    const auto [low, high] = span(store);
    if (low > most_of(rule) || high < least_of(rule)) return false;
    if (strength > Strength::obvious && high - low < widest && size() <= widest)
      return by_sums(store, least_of(rule) - low, most_of(rule) - low);
    for (int position = 0; position < size(); ++position) {
      const auto [own_low, own_high] = span(store, position);
      const bool left =
          keep_if(store, position, [&, rest_low = low - own_low, rest_high = high - own_high](auto term) {
            return term + rest_low <= most_of(rule) && term + rest_high >= least_of(rule);
          });
      if (!left) return false;
    }
    return true;
  }

  bool holds(Answer answer) const override {
    return least_of(rule) <= total(answer) && total(answer) <= most_of(rule);
  }

  bool derive(Answer answer) override {
    rule.target.assign(1, static_cast<int>(total(answer)));
    return rule.target[0] == total(answer);
  }

  Message reason(const Store& /*store*/, Strength strength, std::vector<Narrowing>& /*found*/,
                 const Speech& speech) const override {
    return strength == Strength::obvious ? tr("anything else takes {} too high or too low", speech.name(rule))
                                         : tr("{} adds up in no other way", speech.name(rule));
  }

  Message flaw(const Store& /*store*/, const Speech& speech) const override {
    return tr("{} cannot add up", speech.name(rule));
  }

 private:
  struct Span {
    std::int64_t low = 0;
    std::int64_t high = 0;
  };

  int size() const { return static_cast<int>(rule.variables.size()); }
  std::int64_t term(int position, int value) const { return std::int64_t{rule.numbers[position]} * value; }

  Span span(const Store& store, int position) const {
    const Values values = store[rule.variables[position]];
    const std::int64_t one = term(position, lowest(values));
    const std::int64_t other = term(position, highest(values));
    return {std::min(one, other), std::max(one, other)};
  }

  Span span(const Store& store) const {
    Span all;
    for (int position = 0; position < size(); ++position)
      all = {all.low + span(store, position).low, all.high + span(store, position).high};
    return all;
  }

  /// False where no value is left.
  template <class Fits>
  bool keep_if(Store& store, int position, Fits fits) const {
    Values keep = 0;
    for (Values rest = store[rule.variables[position]]; rest != 0; rest &= rest - 1)
      if (fits(term(position, lowest(rest)))) keep |= only(lowest(rest));
    store.keep(rule.variables[position], keep);
    return keep != 0;
  }

  bool by_sums(Store& store, std::int64_t least, std::int64_t most) const {
    std::array<Sums, widest + 1> before;  // what the variables before each can make
    before[0] = 1;
    for (int position = 0; position < size(); ++position) {
      const std::int64_t low = span(store, position).low;
      before[position + 1] = 0;
      for (Values rest = store[rule.variables[position]]; rest != 0; rest &= rest - 1)
        before[position + 1] |= before[position] << (term(position, lowest(rest)) - low);
    }
    Sums wanted = (~Sums{0} << std::max<std::int64_t>(least, 0)) &
                  (~Sums{0} >> (widest - 1 - std::min<std::int64_t>(most, widest - 1)));
    for (int position = size() - 1; position >= 0; --position) {
      const std::int64_t low = span(store, position).low;
      Sums earlier = 0;
      const bool left = keep_if(store, position, [&](std::int64_t term) {
        const Sums from = wanted >> (term - low) & before[position];
        earlier |= from;
        return from != 0;
      });
      if (!left) return false;
      wanted = earlier;
    }
    return true;
  }

  std::int64_t total(Answer answer) const {
    std::int64_t sum = 0;
    for (int position = 0; position < size(); ++position)
      sum += term(position, answer[rule.variables[position]]);
    return sum;
  }
};

}  // namespace

void add_sum(Network& network, Rule&& rule) {
  demand_total(rule);
  if (rule.numbers.empty()) rule.numbers.assign(rule.variables.size(), 1);
  demand(rule.numbers.size() == rule.variables.size() &&
             std::ranges::all_of(rule.numbers,
                                 [](int weight) { return -heaviest <= weight && weight <= heaviest; }),
         tr_later("a sum needs a weight for each variable, of at most a million"));
  network.adopt(std::make_unique<Sum>(std::move(rule)));
}

}  // namespace cluemill::constraints
