// Runs of given lengths along a line, as an automaton whose states are bits. For the runs 2 and 1:
//
//   state   0 1 2 3 4 5      A variable leads from a state to the next, or in a gap to the same one.
//           . # # . # .      The line starts in state 0, and ends in one of the last two.
//
// A variable is decided where all the states that it can be in agree. That is obvious where they are all in
// the same run, or the same gap.
#include <algorithm>
#include <array>
#include <numeric>

#include "constraints/speech.hpp"

namespace cluemill::constraints {
namespace {

__extension__ using Wide = unsigned __int128;
constexpr int longest_line = 125;

class Runs final : public Constraint {
 public:
  explicit Runs(Rule&& declared) : Constraint(std::move(declared)) { aim(); }

  bool propagate(Store& store, Strength strength) const override {
    return rule.variables.size() <= 62 ? propagate_as<std::uint64_t>(store, strength)
                                       : propagate_as<Wide>(store, strength);
  }

  bool holds(Answer answer) const override {
    std::vector<int> found;
    measure(answer, found);
    return found == rule.target;
  }

  void aim() override {
    filled_ = 0;
    gaps_ = 1;
    states_ = 1;
    for (const int length : rule.target) {
      if (length == 0) continue;
      // Runs that are too long leave an automaton that no line gets through.
      const int cells = std::min(length, longest_line + 2 - states_);
      filled_ |= ((Wide{1} << cells) - 1) << states_;
      states_ += cells + 1;
      gaps_ |= Wide{1} << (states_ - 1);
      if (states_ > std::ssize(rule.variables) + 2) break;
    }
  }

  bool derive(Answer answer) override {
    measure(answer, rule.target);
    aim();
    return true;
  }

  bool idempotent(Strength /*strength*/) const override { return true; }

  Message reason(const Store& store, Strength strength, std::vector<Narrowing>& found,
                 const Speech& speech) const override {
    if (strength > Strength::obvious) return tr("all ways to fit the runs of {} agree", speech.name(rule));
    std::vector<Wide> possible(rule.variables.size());
    trace<Wide>(store, [&](int position, Wide states) { possible[position] = states; });
    const auto states_of = [&](const Narrowing& each) {
      return possible[std::ranges::find(rule.variables, each.variable) - rule.variables.begin()];
    };
    const auto in_gap = [&](const Narrowing& each) { return (states_of(each) & filled_) == 0; };
    const auto covered = std::ranges::find_if_not(found, in_gap);
    if (covered == found.end()) return tr("no run of {} can reach any further", speech.name(rule));

    const auto run_of = [&](const Narrowing& each) {
      int gaps = 0;
      for (Wide state = 1; (state & states_of(each)) == 0; state <<= 1) gaps += (state & gaps_) != 0 ? 1 : 0;
      return gaps - 1;
    };
    const int run = run_of(*covered);
    const Wide states = states_of(*covered);
    std::erase_if(found, [&](const Narrowing& each) { return in_gap(each) || run_of(each) != run; });
    if ((states & (states - 1)) == 0)
      return tr("the run of {} in {} has one place left", rule.target[run], speech.name(rule));
    return tr("however the run of {} in {} slides, it covers the same middle", rule.target[run],
              speech.name(rule));
  }

  Message flaw(const Store& /*store*/, const Speech& speech) const override {
    return tr("the runs of {} do not fit", speech.name(rule));
  }

 private:
  /// Calls `take(position, states)` with the states that each variable can be in, from the last to the first.
  template <class States, class Take>
  bool trace(const Store& store, Take take) const {
    const int size = static_cast<int>(rule.variables.size());
    if (states_ > size + 2) return false;
    const auto filled = static_cast<States>(filled_);
    const auto gaps = static_cast<States>(gaps_);
    std::array<States, longest_line> reached;
    States now = 1;
    for (int position = 0; position < size; ++position) {
      const Values values = store[rule.variables[position]];
      const States allowed =
          (filled & -States{(values & rule.values) != 0}) | (gaps & -States{(values & ~rule.values) != 0});
      reached[position] = now = (now << 1 | (now & gaps)) & allowed;
    }
    States wanted = states_ == 1 ? 1 : States{3} << (states_ - 2);
    if ((now & wanted) == 0) return false;
    for (int position = size - 1; position >= 0; --position) {
      const States states = reached[position] & wanted;
      take(position, states);
      wanted = states >> 1 | (states & gaps);
    }
    return true;
  }

  template <class States>
  bool propagate_as(Store& store, Strength strength) const {
    const auto filled = static_cast<States>(filled_);
    const bool obvious = strength == Strength::obvious;
    // A bit for each position, so that there is nothing to branch on.
    States decided = 0;
    States covered = 0;
    const bool alive = trace<States>(store, [&](int position, States states) {
      const Values values = store[rule.variables[position]];
      const bool open = ((values & rule.values) != 0) & ((values & ~rule.values) != 0);
      // Adding the lowest state carries through its run, and so clears all of that.
      const States other_runs = obvious ? (filled + (states & -states)) & states : 0;
      const States other_gaps = obvious ? states & (states - 1) : 0;
      const bool in_run = ((states & ~filled) | other_runs) == 0;
      const bool in_gap = ((states & filled) | other_gaps) == 0;
      decided = decided << 1 | (open & (in_run | in_gap));
      covered = covered << 1 | in_run;
    });
    for (int position = 0; decided != 0; decided >>= 1, covered >>= 1, ++position) {
      const int skipped = std::countr_zero(static_cast<std::uint64_t>(decided) | std::uint64_t{1} << 63);
      position += skipped;
      covered >>= skipped;
      decided >>= skipped;
      if ((decided & 1) != 0)
        store.keep(rule.variables[position], (covered & 1) != 0 ? rule.values : ~rule.values);
    }
    return alive;
  }

  void measure(Answer answer, std::vector<int>& lengths) const {
    lengths.clear();
    bool within = false;
    for (const int variable : rule.variables) {
      const bool filled = (rule.values & only(answer[variable])) != 0;
      if (filled && !within) lengths.push_back(0);
      if (filled) ++lengths.back();
      within = filled;
    }
    if (lengths.empty()) lengths.push_back(0);
  }

  Wide filled_ = 0;
  Wide gaps_ = 0;
  int states_ = 0;
};

}  // namespace

void add_runs(Network& network, Rule&& rule) {
  demand(rule.variables.size() <= longest_line, tr_later("a line of runs has at most 125 variables"));
  demand(std::ranges::all_of(rule.target, [](int length) { return length >= 0; }),
         tr_later("a run's length is negative"));
  if (rule.target.size() > 1 || rule.clue < 0) {
    std::erase(rule.target, 0);
    if (rule.target.empty()) rule.target.push_back(0);
  }
  network.adopt(std::make_unique<Runs>(std::move(rule)));
}

}  // namespace cluemill::constraints
