// A weighted sum lies in a range. Its obvious form goes by the least and the most that the others can add.
// Its full strength knows which variables must differ, and goes by the sums that they can really make, where
// those span no more than 128.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "constraints/speech.hpp"
#include "digit_sums.hpp"

namespace cluemill::constraints {
namespace {

__extension__ using Sums = unsigned __int128;  // bit k: k above the least
using Amounts = DigitSums::Sums;
constexpr int widest = 128;
constexpr int heaviest = 1'000'000;

/// One variable, or several of one weight that all differ.
struct Term {
  std::int64_t weight;
  std::span<const int> variables;

  Amounts amounts(const Store& store) const {
    return variables.size() == 1 ? store[variables[0]] : DigitSums(store, variables).all();
  }
  void keep(Store& store, Amounts amounts) const {
    variables.size() == 1 ? store.keep(variables[0], static_cast<Values>(amounts))
                          : DigitSums(store, variables).keep(store, amounts);
  }
  std::int64_t least(Amounts amounts) const {
    return weight * (weight > 0 ? std::countr_zero(amounts) : 63 - std::countl_zero(amounts));
  }
  std::int64_t most(Amounts amounts) const {
    return weight * (weight < 0 ? std::countr_zero(amounts) : 63 - std::countl_zero(amounts));
  }
  /// Those of the amounts whose weighted value fits.
  template <class Fits>
  Amounts those(Amounts amounts, Fits fits) const {
    for (Amounts rest = amounts; rest != 0; rest &= rest - 1)
      amounts &= ~(fits(weight * std::countr_zero(rest)) ? 0 : rest & -rest);
    return amounts;
  }
};

class Sum final : public Constraint {
 public:
  explicit Sum(Rule&& declared) : Constraint(std::move(declared)) {
    for (int position = 0; position < size(); ++position)
      singly_.push_back({rule.numbers[position], {&rule.variables[position], 1}});
  }

  bool propagate(Store& store, Strength strength) const override {
    const std::vector<Term>& terms = strength == Strength::obvious || grouped_.empty() ? singly_ : grouped_;
    const bool few = terms.size() <= widest;
    std::array<Amounts, widest> amounts;
    std::int64_t low = 0;
    std::int64_t high = 0;
    for (std::size_t at = 0; at < terms.size(); ++at) {
      const Amounts own = amounts[at % widest] = terms[at].amounts(store);
      if (own == 0) return false;
      low += terms[at].least(own);
      high += terms[at].most(own);
    }
    if (low > most_of(rule) || high < least_of(rule)) return false;
    if (strength > Strength::obvious && high - low < widest && few)
      return by_sums(store, terms, amounts.data(), least_of(rule) - low, most_of(rule) - low);
    return std::ranges::all_of(terms, [&](const Term& term) {
      const Amounts own = few ? amounts[&term - terms.data()] : term.amounts(store);
      const Amounts kept = term.those(own, [&](std::int64_t added) {
        return added + low - term.least(own) <= most_of(rule) &&
               added + high - term.most(own) >= least_of(rule);
      });
      if (kept != 0 && kept != own) term.keep(store, kept);
      return kept != 0;
    });
  }

  /// Puts the variables into groups that differ, the largest first.
  void meet(const Network& network) override {
    if (size() > 64) return;
    const std::vector<std::uint64_t> apart = kept_apart(network);
    if (std::ranges::count(apart, 0U) == size()) return;
    order_.reserve(size());
    for (std::uint64_t left = ~std::uint64_t{0} >> (64 - size()); left != 0;) {
      std::uint64_t best = 0;
      for (std::uint64_t firsts = left; firsts != 0; firsts &= firsts - 1) {
        std::uint64_t group = 0;
        for (std::uint64_t fitting = firsts; fitting != 0 && std::popcount(group) < memo_digits;) {
          group |= fitting & -fitting;
          fitting &= apart[std::countr_zero(fitting)];
        }
        if (std::popcount(group) > std::popcount(best)) best = group;
      }
      left &= ~best;
      grouped_.push_back({rule.numbers[std::countr_zero(best)],
                          {order_.data() + order_.size(), static_cast<std::size_t>(std::popcount(best))}});
      for (; best != 0; best &= best - 1) order_.push_back(rule.variables[std::countr_zero(best)]);
    }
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
  int size() const { return static_cast<int>(rule.variables.size()); }

  /// By position: the others of its weight from which it differs in any puzzle of this layout.
  std::vector<std::uint64_t> kept_apart(const Network& network) const {
    std::vector<std::uint64_t> apart(size());
    // The constraints that keep some of them apart, each with a position of those.
    std::vector<std::pair<int, int>> members;
    for (int at = 0; at < size(); ++at) {
      if ((network.domains()[rule.variables[at]] & ~between(1, memo_digits)) != 0) continue;
      for (const Network::Watch watch : network.watches(rule.variables[at]))
        if (const Rule& other = network[watch.constraint].rule;
            other.kind == Kind::all_different && !other.erasable && other.pattern < 0)
          members.emplace_back(watch.constraint, at);
    }
    std::ranges::sort(members);
    for (auto one = members.begin(); one != members.end(); ++one) {
      for (auto other = one + 1; other != members.end() && other->first == one->first; ++other) {
        if (rule.numbers[one->second] != rule.numbers[other->second]) continue;
        apart[one->second] |= std::uint64_t{1} << other->second;
        apart[other->second] |= std::uint64_t{1} << one->second;
      }
    }
    return apart;
  }

  static bool by_sums(Store& store, std::span<const Term> terms, const Amounts* amounts, std::int64_t least,
                      std::int64_t most) {
    std::array<Sums, widest + 1> before;  // what the terms before each can make
    before[0] = 1;
    for (std::size_t at = 0; at < terms.size(); ++at) {
      const std::int64_t low = terms[at].least(amounts[at]);
      before[at + 1] = 0;
      for (Amounts rest = amounts[at]; rest != 0; rest &= rest - 1)
        before[at + 1] |= before[at] << (terms[at].weight * std::countr_zero(rest) - low);
    }
    Sums wanted = (~Sums{0} << std::max<std::int64_t>(least, 0)) &
                  (~Sums{0} >> (widest - 1 - std::min<std::int64_t>(most, widest - 1)));
    for (std::size_t at = terms.size(); at-- > 0;) {
      const std::int64_t low = terms[at].least(amounts[at]);
      Sums earlier = 0;
      const Amounts kept = terms[at].those(amounts[at], [&](std::int64_t added) {
        const Sums from = wanted >> (added - low) & before[at];
        earlier |= from;
        return from != 0;
      });
      if (kept == 0) return false;
      if (kept != amounts[at]) terms[at].keep(store, kept);
      wanted = earlier;
    }
    return true;
  }

  std::int64_t total(Answer answer) const {
    std::int64_t sum = 0;
    for (const Term& term : singly_) sum += term.weight * answer[term.variables[0]];
    return sum;
  }

  std::vector<Term> singly_;
  std::vector<Term> grouped_;  // empty where none differ
  std::vector<int> order_;     // the variables, group by group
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
