// Each line has so many variables with some values, and no two have them in the same places. So where one
// line has all of them, or all of the rest, another that matches it in all but one does not match it there.
#include <algorithm>
#include <array>

#include "constraints/speech.hpp"

namespace cluemill::constraints {
namespace {

constexpr int most_lines = 64;

class DistinctLines final : public Constraint {
 public:
  explicit DistinctLines(Rule&& declared)
      : Constraint(std::move(declared)),
        length_(rule.numbers[0]),
        count_(static_cast<int>(rule.variables.size()) / length_),
        full_{length_ - rule.target[0], rule.target[0]} {}

  bool propagate(Store& store, Strength /*strength*/) const override {
    return compare([&](int variable) { return store[variable]; },
                   [&](Pair /*lines*/, int variable, Values keep) { store.keep(variable, keep); })
               .first < 0;
  }

  bool holds(Answer answer) const override {
    return compare([&](int variable) { return only(answer[variable]); }, [](Pair, int, Values) {}).first < 0;
  }

  bool is_local() const override { return false; }

  Message reason(const Store& store, Strength /*strength*/, std::vector<Narrowing>& found,
                 const Speech& speech) const override {
    Pair told{};
    compare([&](int variable) { return store[variable]; },
            [&](Pair lines, int variable, Values keep) {
              found = {{variable, keep, no_cause}};
              told = lines;
            });
    return tr("{} must not become a copy of {}", speech.name(rule, told.second),
              speech.name(rule, told.first));
  }

  Message flaw(const Store& store, const Speech& speech) const override {
    const auto [one, other] =
        compare([&](int variable) { return store[variable]; }, [](Pair, int, Values) {});
    if (one < 0) return tr("two lines are the same");
    Rule line = rule;
    line.at = one;
    if (one == other)
      return tr("{} does not have {}", speech.name(line), speech.things(rule, rule.target[0]));
    return tr("{} becomes a copy of {}", speech.name(rule, other), speech.name(line));
  }

 private:
  using Pair = std::pair<int, int>;

  /// Calls `take({a full line, another}, variable, keep)`. Returns two lines that are the same, one twice if
  /// its count is wrong, or else -1.
  template <class Sets, class Take>
  Pair compare(Sets sets_of, Take take) const {
    // By side and line, a bit for each position that is known to be on that side: 1 has the values, and 0 has
    // not.
    std::array<std::array<std::uint64_t, most_lines>, 2> sure;
    std::array<std::uint64_t, 2> full{};
    for (int line = 0; line < count_; ++line) {
      std::array<std::uint64_t, 2> bits{};
      std::array<int, 2> counts{};
      for (int at = length_ - 1; at >= 0; --at) {
        const Values values = sets_of(rule.variables[line * length_ + at]);
        const std::array<int, 2> is{(values & rule.values) == 0, (values & ~rule.values) == 0};
        bits = {2 * bits[0] + is[0], 2 * bits[1] + is[1]};
        counts = {counts[0] + is[0], counts[1] + is[1]};
      }
      for (int side = 0; side < 2; ++side) {
        if (counts[side] > full_[side]) return {line, line};
        sure[side][line] = bits[side];
        full[side] |= std::uint64_t{counts[side] == full_[side]} << line;
      }
    }
    for (int side = 0; side < 2; ++side) {
      for (std::uint64_t rest = full[side]; rest != 0; rest &= rest - 1) {
        const int line = std::countr_zero(rest);
        for (int other = 0; other < count_; ++other) {
          const std::uint64_t apart = sure[side][line] & ~sure[side][other];
          if ((apart & (apart - 1)) != 0 || (apart & sure[1 - side][other]) != 0 || other == line) continue;
          if (apart == 0) return {line, other};
          take(Pair{line, other}, rule.variables[other * length_ + std::countr_zero(apart)],
               side == 1 ? ~rule.values : rule.values);
        }
      }
    }
    return {-1, -1};
  }

  int length_;
  int count_;
  std::array<int, 2> full_;  // by side
};

}  // namespace

void add_distinct_lines(Network& network, Rule&& rule) {
  demand(rule.numbers.size() == 1 && rule.numbers[0] > 0 && rule.numbers[0] <= most_lines &&
             rule.variables.size() % rule.numbers[0] == 0 &&
             std::ssize(rule.variables) / rule.numbers[0] <= most_lines && rule.target.size() == 1 &&
             rule.target[0] >= 0,
         tr_later("distinct lines are at most 64, of one length up to 64, and have one count"));
  network.adopt(std::make_unique<DistinctLines>(std::move(rule)));
}

}  // namespace cluemill::constraints
