#include "sat.hpp"

#include <algorithm>
#include <array>
#include <cadical.hpp>
#include <stdexcept>

namespace cluemill {
namespace {

constexpr int satisfiable = 10;
constexpr int unsatisfiable = 20;
constexpr int most_for_pairs = 32;
constexpr std::uint64_t nodes_per_conflict = 8;
constexpr std::uint64_t most_conflicts = 1 << 30;

/// Ends a call of the solver once the budget throws, without an exception passing through the solver.
class Watch : public CaDiCaL::Terminator {
 public:
  explicit Watch(Budget& budget) : budget_(budget) {}

  bool terminate() override {
    try {
      budget_.check();
      return false;
    } catch (const std::runtime_error&) {
      return true;
    }
  }

 private:
  Budget& budget_;
};

}  // namespace

bool Sat::suits(const Subproblem& subproblem) {
  std::int64_t counters = 0;
  for (const Use use : subproblem.uses) counters += subproblem.items[use.item].room;
  return counters <= 500'000;
}

Sat::Sat(const Subproblem& subproblem)
    : subproblem_(subproblem),
      solver_(std::make_unique<CaDiCaL::Solver>()),
      variables_(subproblem.option_count() + subproblem.colour_count()) {
  solver_->set("quiet", 1);
  solver_->reserve(variables_);
  std::vector<std::vector<int>> claims(subproblem.item_count());
  for (int colour = 1; colour <= subproblem.colour_count(); ++colour)
    claims[subproblem.colour_items[colour]].push_back(subproblem.option_count() + colour);
  for (int option = 0; option < subproblem.option_count(); ++option) {
    for (const auto [item, colour] : subproblem.uses_of(option)) {
      if (colour == 0)
        claims[item].push_back(option + 1);
      else
        clause(std::array{-option - 1, subproblem.option_count() + colour});
    }
  }
  for (int item = 0; item < subproblem.item_count(); ++item) {
    const auto [need, room] = subproblem.items[item];
    if (need > 0) clause(claims[item]);
    if (room == 1 && std::ssize(claims[item]) <= most_for_pairs)
      at_most_one(claims[item]);
    else
      between(need, room, claims[item]);
  }
}

Sat::~Sat() = default;

void Sat::clause(std::span<const int> literals) {
  for (const int literal : literals) solver_->add(literal);
  solver_->add(0);
}

void Sat::at_most_one(const std::vector<int>& literals) {
  for (std::size_t i = 0; i < literals.size(); ++i)
    for (std::size_t j = 0; j < i; ++j) clause(std::array{-literals[i], -literals[j]});
}

/// A running count in unary: reached[k] says that at least k of the literals so far are true.
void Sat::between(int least, int most, const std::vector<int>& literals) {
  const int truth = ++variables_;
  clause(std::array{truth});
  std::vector<int> reached(most + 1, -truth);
  reached[0] = truth;
  for (const int literal : literals) {
    clause(std::array{-literal, -reached[most]});
    for (int k = most; k > 0; --k) {
      const int next = ++variables_;
      clause(std::array{-reached[k], next});
      clause(std::array{-reached[k - 1], -literal, next});
      clause(std::array{-next, reached[k], literal});
      clause(std::array{-next, reached[k - 1]});
      reached[k] = next;
    }
  }
  clause(std::array{reached[least]});
}

void Sat::keep_solution() {
  std::vector<int>& chosen = solutions_.emplace_back();
  std::vector<int> differs;
  for (int option = 0; option < subproblem_.option_count(); ++option) {
    const bool taken = solver_->val(option + 1) > 0;
    if (taken) chosen.push_back(option);
    // Where items have room to spare, one solution may hold another.
    if (taken || !subproblem_.exact) differs.push_back(taken ? -option - 1 : option + 1);
  }
  clause(differs);
}

void Sat::search(Tracker& tracker) {
  for (std::size_t reported = 0;;) {
    for (; reported < solutions_.size(); ++reported)
      if (!tracker.report(subproblem_, solutions_[reported])) return;
    const auto conflicts = std::min(most_conflicts, tracker.work_left() / nodes_per_conflict + 1);
    solver_->limit("conflicts", static_cast<int>(conflicts));
    Watch watch(tracker.budget());
    solver_->connect_terminator(&watch);
    const int verdict = solver_->solve();
    solver_->disconnect_terminator();
    tracker.budget().check();
    if (verdict == unsatisfiable) return;
    if (verdict == satisfiable)
      keep_solution();
    else if (!tracker.count_nodes(conflicts * nodes_per_conflict))
      return;
  }
}

}  // namespace cluemill
