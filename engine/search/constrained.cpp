#include "constrained.hpp"

#include <algorithm>
#include <vector>

#include "automatic.hpp"
#include "constraints/lowering.hpp"
#include "constraints/probing.hpp"

namespace cluemill {
namespace constraints {
namespace {

using Manner = ConstraintSearch::Manner;

class Searcher {
 public:
  Searcher(Propagation& propagation, const ConstraintSearch& how, Tracker& tracker)
      : propagation_(propagation),
        store_(propagation.store),
        network_(propagation.network()),
        how_(how),
        tracker_(tracker),
        means_{Strength::full, how.manner == Manner::plain ? 0 : all_patterns},
        failures_(network_.variable_count(), 1) {
    // A puzzle is broken into where its extras are thickest.
    constexpr std::int64_t weight_of_an_extra = 6;
    for (int number = 0; number < network_.size() && how.manner != Manner::plain; ++number)
      if (const Rule& rule = network_[number].rule; rule.extra >= 0 && rule.kind != Kind::all_different)
        for (const int variable : rule.variables)
          failures_[variable] += std::max<std::int64_t>(weight_of_an_extra / std::ssize(rule.variables), 1);
    // Large regions fail so late that it pays to think hardest even within a supposition.
    for (int number = 0; number < network_.size() && how.manner == Manner::look_ahead; ++number)
      if (network_[number].rule.kind == Kind::regions) means_.strength = Strength::utmost;
  }

  void run(const std::function<bool(Answer)>& found) {
    std::vector<Choice> choices;
    for (bool alive = settle(from_start); count_work();) {
      Choice next;
      if (alive && how_.manner == Manner::look_ahead) alive = look_ahead(next);
      if (tracker_.stopped()) return;
      if (alive && next.variable < 0) next = choose();
      if (next.variable >= 0 && alive) {
        next.point = store_.mark();
        choices.push_back(next);
        alive = narrow(next.variable, only(next.value));
        continue;
      }
      if (alive &&
          std::ranges::all_of(network_.loops(), [&](int loop) { return propagation_.fire(loop, means_); })) {
        answer_.resize(network_.variable_count());
        for (int variable = 0; variable < std::ssize(answer_); ++variable)
          answer_[variable] = lowest(store_[variable]);
        if (!found(answer_)) return;
        // Other values of the variables that are on no site would give the same answer again.
        while (!choices.empty() && choices.back().variable >= network_.site_count()) choices.pop_back();
      }
      if (choices.empty()) return;
      const Choice last = choices.back();
      choices.pop_back();
      store_.undo(last.point);
      alive = narrow(last.variable, ~only(last.value));
    }
  }

 private:
  struct Choice {
    int variable = -1;
    int value = 0;
    int point = 0;
  };

  /// A node weighs more where it has run many constraints.
  bool count_work() {
    constexpr std::uint64_t firings_a_node = 32;
    const std::uint64_t heavy = how_.manner == Manner::plain ? 0 : propagation_.firings / firings_a_node;
    propagation_.firings %= firings_a_node;
    return tracker_.count_nodes(1 + heavy);
  }

  bool settle(int from) {
    if (propagation_.exhaust(means_, from)) {
      if (how_.manner != Manner::look_ahead || propagation_.settle({Strength::utmost, all_patterns}, from))
        return true;
    }
    constexpr std::size_t widest_blamed = 128;
    const std::vector<int>& blamed = network_[store_.cause].rule.variables;
    if (how_.manner == Manner::plain) return false;
    // A rule about the whole board says nothing of where the trouble is, but the choice that met it does.
    if (blamed.size() <= widest_blamed)
      for (const int variable : blamed) ++failures_[variable];
    else if (from != from_start && from < store_.mark())
      ++failures_[store_.trail()[from].word];
    return false;
  }

  bool narrow(int variable, Values values) {
    const int point = store_.mark();
    store_.assume(variable, values);
    return settle(point);
  }

  Choice choose() const {
    int best = -1;
    std::int64_t fewest = 0;
    for (const int variable : network_.decisive()) {
      if (variable >= network_.site_count() && best >= 0 && best < network_.site_count()) break;
      if (is_settled(store_[variable])) continue;
      const std::int64_t values = how_many(store_[variable]);
      if (best >= 0 && values * failures_[best] >= fewest * failures_[variable]) continue;
      best = variable;
      fewest = values;
    }
    if (best < 0) return {};
    Values values = store_[best];
    if (how_.random == nullptr) return {best, highest(values)};
    for (int skip = how_.random->below(how_many(values)); skip > 0; --skip) values &= values - 1;
    return {best, lowest(values)};
  }

  /// Rules out each value that fails, and picks the site whose values all decide the most, and have failed
  /// most.
  bool look_ahead(Choice& best) {
    const int sites = network_.site_count();
    double most = 0;
    for (int left = sites; left > 0; --left, site_ = (site_ + 1) % sites) {
      if (is_settled(store_[site_])) continue;
      double slack = 0;
      Choice mildest{site_};
      int fewest = any_waves;
      for (Values rest = store_[site_]; (rest &= store_[site_]) != 0; rest &= rest - 1) {
        const int point = store_.mark();
        store_.assume(site_, only(lowest(rest)));
        const bool alive = propagation_.exhaust(means_, point);
        const int decided = store_.mark() - point;
        store_.undo(point);
        if (!count_work()) return true;
        slack += 1.0 / (decided + 1);
        if (decided < fewest) {
          fewest = decided;
          mildest.value = lowest(rest);
        }
        if (alive) continue;
        if (!narrow(site_, ~only(lowest(rest)))) return false;
        left = sites + 1;
        most = 0;
        best = {};
      }
      if (const double worth = static_cast<double>(failures_[site_]) / slack; left <= sites && worth > most) {
        most = worth;
        best = mildest;
      }
    }
    return true;
  }

  Propagation& propagation_;
  Store& store_;
  const Network& network_;
  const ConstraintSearch& how_;
  Tracker& tracker_;
  Means means_;
  std::vector<std::int64_t> failures_;  // by variable
  std::vector<int> answer_;
  int site_ = 0;  // where the look ahead goes on
};

}  // namespace
}  // namespace constraints

void search_constraints(constraints::Propagation& propagation, const ConstraintSearch& how, Tracker& tracker,
                        const std::function<bool(constraints::Answer)>& found) {
  constraints::Searcher(propagation, how, tracker).run(found);
}

std::string_view search_network(const State& state, const Search& request, Tracker& tracker) {
  using Manner = ConstraintSearch::Manner;
  const Model& model = state.model();
  constraints::Propagation propagation;
  const auto run = [&](Manner manner, Tracker& own) {
    propagation.reset(*model.network());
    if (state.dead() || !load(propagation.store, state)) return;
    search_constraints(propagation, {manner, request.random}, own, [&](constraints::Answer answer) {
      return own.wants_solutions() ? own.report(constraints::options_of(model, answer)) : own.add(1);
    });
  };
  if (request.method == SearchMethod::backtrack) {
    run(Manner::plain, tracker);
    return "backtrack";
  }
  if (tracker.limit() > few_solutions || request.random != nullptr || has_sightlines(*model.network())) {
    run(Manner::learning, tracker);
    return "propagate";
  }
  // Neither manner is best at every hard problem, so they take turns, with allowances that grow.
  constexpr std::uint64_t first_allowance = 2000;
  constexpr std::uint64_t look_ahead_share = 16;
  std::vector<std::vector<int>> best;
  for (int turn = 0;; ++turn) {
    std::vector<std::vector<int>> found;
    const bool looks = turn % 2 == 1;
    const Search part{
        .limit = tracker.solutions_left(),
        .work = std::min((looks ? look_ahead_share : 1) * first_allowance << std::min(turn / 2 * 2, 40),
                         tracker.work_left()),
        .found = [&](std::span<const int> options) { found.emplace_back(options.begin(), options.end()); }};
    Tracker trial(part, tracker.budget());
    run(looks ? Manner::look_ahead : Manner::learning, trial);
    const bool finished = !trial.stopped() || trial.solutions_left() == 0;
    if (finished || found.size() > best.size()) best = std::move(found);
    if (!tracker.absorb(trial) || finished) break;
  }
  for (const std::vector<int>& options : best) tracker.report(options);
  return "propagate";
}

}  // namespace cluemill
