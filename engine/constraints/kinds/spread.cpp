// A count along a line, with no long runs. Its obvious form has the count and the runs each alone: a pair is
// closed at both ends, and a gap between two alike is filled by the other. Its full strength has both at
// once.
#include <algorithm>
#include <array>

#include "constraints/speech.hpp"
#include "memo.hpp"

namespace cluemill::constraints {
namespace {

constexpr int longest_spread = 62;
constexpr int longest_run = 3;

using Bits = std::uint64_t;  // one for each position, or for each count

/// By side: 0 for the variables that have none of the values, and 1 for those that have one.
template <class Each>
using Sides = std::array<Each, 2>;

class Spread final : public Constraint {
 public:
  explicit Spread(Rule&& declared)
      : Constraint(std::move(declared)),
        size_(static_cast<int>(rule.variables.size())),
        longest_{rule.numbers[1], rule.numbers[0]} {}

  bool propagate(Store& store, Strength strength) const override {
    if (!is_in_range()) return false;
    const Sides<Bits> sure = read(store);
    Sides<Bits> barred{too_long(sure, 0) | too_many(sure, 0), too_long(sure, 1) | too_many(sure, 1)};
    const Bits open = all() & ~(sure[0] | sure[1]);
    if (((barred[0] & sure[0]) | (barred[1] & sure[1])) != 0) return false;
    if (strength > Strength::obvious && open != 0 && counts()) barred = by_all_ways(sure);
    if ((barred[0] & barred[1] & open) != 0) return false;
    for (int side = 0; side < 2; ++side)
      for (Bits rest = barred[side] & open; rest != 0; rest &= rest - 1)
        store.keep(rule.variables[std::countr_zero(rest)], values_of(1 - side));
    return true;
  }

  bool holds(Answer answer) const override {
    const Sides<Bits> sure = read_sets([&](int variable) { return only(answer[variable]); });
    const auto breaks = [&](int side) {
      return ((too_long(sure, side) | too_many(sure, side)) & sure[side]) != 0;
    };
    return is_in_range() && !breaks(0) && !breaks(1);
  }

  bool derive(Answer answer) override {
    rule.target.assign(1, std::popcount(read_sets([&](int variable) { return only(answer[variable]); })[1]));
    return true;
  }

  Values watched() const override { return counts() || longest_[0] > 0 ? ~Values{0} : ~rule.values; }
  bool idempotent(Strength strength) const override { return strength > Strength::obvious && counts(); }

  Message reason(const Store& store, Strength /*strength*/, std::vector<Narrowing>& found,
                 const Speech& speech) const override {
    const Sides<Bits> sure = read(store);
    const Bits open = all() & ~(sure[0] | sure[1]);
    const auto keep_only = [&](Bits positions, int side) {
      found.clear();
      for (const int variable : variables_at(positions))
        found.push_back({variable, values_of(1 - side), no_cause});
    };
    for (int side = 0; side < 2; ++side) {
      const Bits ends = too_long(sure, side) & open;
      if (ends == 0) continue;
      // The runs on either side of the first such cell.
      const int at = std::countr_zero(ends);
      const int before = at == 0 ? 0 : std::countl_one(sure[side] << (64 - at));
      const int after = std::countr_one(sure[side] >> (at + 1));
      const Bits run = ((Bits{2} << (before + after)) - 1) << (at - before) & ~(Bits{1} << at);
      const Message cells = speech.sites(variables_at(run));
      if (before > 0 && after > 0) {
        keep_only(Bits{1} << at, side);
        return tr("{} is sandwiched between {}, which are alike", speech.sites({rule.variables[at]}), cells);
      }
      keep_only((run << 1 | run >> 1) & open, side);
      return tr(before + after == 2 ? tr_later("{} are a pair") : tr_later("the run at {} can be no longer"),
                cells);
    }
    for (int side = 1; side >= 0; --side) {
      if ((too_many(sure, side) & open) == 0) continue;
      keep_only(open, side);
      return speech.count_reason(rule, side == 1);
    }
    return tr("all ways to fit {} into {} agree", speech.things(rule, least_of(rule)), speech.name(rule));
  }

  Message flaw(const Store& store, const Speech& speech) const override {
    const Sides<Bits> sure = read(store);
    for (int side = 0; side < 2; ++side)
      if (const Bits run = too_long(sure, side) & sure[side]; run != 0)
        return tr("{} are too many alike in a row", speech.sites(variables_at(run)));
    return speech.count_flaw(rule, std::popcount(sure[1]));
  }

 private:
  bool counts() const { return rule.clue >= 0 || least_of(rule) > 0 || most_of(rule) < size_; }
  bool is_in_range() const { return least_of(rule) <= size_ && most_of(rule) >= 0; }
  Bits all() const { return (Bits{1} << size_) - 1; }
  Values values_of(int side) const { return side == 1 ? rule.values : ~rule.values; }

  std::vector<int> variables_at(Bits positions) const {
    std::vector<int> some;
    for (; positions != 0; positions &= positions - 1)
      some.push_back(rule.variables[std::countr_zero(positions)]);
    return some;
  }

  template <class Sets>
  Sides<Bits> read_sets(Sets sets_of) const {
    Sides<Bits> sure{};
    for (int at = 0; at < size_; ++at) {
      const Values values = sets_of(rule.variables[at]);
      sure[0] |= Bits{(values & rule.values) == 0} << at;
      sure[1] |= Bits{(values & ~rule.values) == 0} << at;
    }
    return sure;
  }
  Sides<Bits> read(const Store& store) const {
    return read_sets([&](int variable) { return store[variable]; });
  }

  /// The positions at which that side would be part of too long a run.
  Bits too_long(const Sides<Bits>& sure, int side) const {
    const Bits own = sure[side];
    const Bits before = own << 1;
    const Bits after = own >> 1;
    switch (longest_[side]) {
      case 1:
        return before | after;
      case 2:
        return (before & own << 2) | (before & after) | (after & own >> 2);
      case 3:
        return (before & own << 2 & (own << 3 | after)) | (after & own >> 2 & (own >> 3 | before));
      default:
        return 0;
    }
  }

  /// Likewise, at which it would take the count too far.
  Bits too_many(const Sides<Bits>& sure, int side) const {
    const std::int64_t room = side == 1 ? most_of(rule) : std::int64_t{size_} - least_of(rule);
    const int count = std::popcount(sure[side]);
    return count < room ? 0 : count == room ? ~sure[side] : ~Bits{0};
  }

  /// The positions that no way to fill the line has on each side. The count must be within reach.
  Sides<Bits> by_all_ways(const Sides<Bits>& sure) const {
    constexpr int longest_remembered = 48;
    const int least = std::max(least_of(rule), 0);
    const int most = std::min(most_of(rule), size_);
    const auto compute = [&] {
      const Sides<Bits> barred = trace(sure, (Bits{2} << most) - (Bits{1} << least));
      return MemoKey{barred[1]} << 64 | barred[0];
    };
    const Bits what = (((size_ * 64 + least) * 64 + most) * 4 + longest_[0]) * 4 + longest_[1];
    const MemoKey both =
        size_ > longest_remembered
            ? compute()
            : remembered((MemoKey{what} << longest_remembered | sure[1]) << longest_remembered | sure[0],
                         compute);
    return {static_cast<Bits>(both), static_cast<Bits>(both >> 64)};
  }

  /// An automaton whose state is the side and the length of the run so far, with a set of counts for each.
  Sides<Bits> trace(const Sides<Bits>& sure, Bits totals) const {
    using States = Sides<std::array<Bits, longest_run>>;
    std::array<States, longest_spread> reached;
    Sides<Bits> ended{1, 1};
    States now{};
    for (int at = 0; at < size_; ++at) {
      const Sides<Bits> before = ended;
      for (int side = 0; side < 2; ++side) {
        auto& runs = now[side];
        const Bits allowed = (sure[1 - side] >> at & 1) - 1;
        const Bits begun = before[1 - side] | (longest_[side] == 0 ? runs[0] : 0);
        runs = {begun << side & allowed, longest_[side] > 1 ? runs[0] << side & allowed : 0,
                longest_[side] > 2 ? runs[1] << side & allowed : 0};
        ended[side] = runs[0] | runs[1] | runs[2];
      }
      reached[at] = now;
    }
    Sides<Bits> barred{};
    States wanted{{{totals, totals, totals}, {totals, totals, totals}}};
    for (int at = size_ - 1; at >= 0; --at) {
      for (int side = 0; side < 2; ++side) {
        for (int run = 0; run < longest_run; ++run)
          now[side][run] = reached[at][side][run] & wanted[side][run];
        barred[side] |= Bits{(now[side][0] | now[side][1] | now[side][2]) == 0} << at;
      }
      for (int side = 0; side < 2; ++side) {
        const Bits other = now[1 - side][0] >> (1 - side);
        wanted[side] = {other | now[side][longest_[side] == 0 ? 0 : 1] >> side, other | now[side][2] >> side,
                        other};
      }
    }
    return barred;
  }

  int size_;
  Sides<int> longest_;
};

}  // namespace

void add_spread(Network& network, Rule&& rule) {
  demand_total(rule);
  demand(rule.variables.size() <= longest_spread && rule.numbers.size() == 2 &&
             std::ranges::all_of(rule.numbers, [](int run) { return run >= 0 && run <= longest_run; }),
         tr_later("a spread has at most 62 variables, and two longest runs from 0 to 3"));
  network.adopt(std::make_unique<Spread>(std::move(rule)));
}

}  // namespace cluemill::constraints
