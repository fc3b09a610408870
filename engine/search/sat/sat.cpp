#include "search/sat.hpp"

#include <algorithm>
#include <array>
#include <cadical.hpp>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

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

/// Declares the variables up to `last`. CaDiCaL 3 demands it, and renamed the call.
template <class Solver>
void declare(Solver& solver, int last) {
  if constexpr (requires { solver.resize(last); })
    solver.resize(last);
  else
    solver.reserve(last);
}

class Cadical final : public SatSearch {
 public:
  explicit Cadical(const Subproblem& subproblem);

  void resume(Tracker& tracker) override;

 private:
  int new_variable();
  void clause(std::span<const int> literals);
  void at_most_one(const std::vector<int>& literals);
  void between(int least, int most, const std::vector<int>& literals);
  void keep_solution();

  const Subproblem& subproblem_;
  CaDiCaL::Solver solver_;
  int variables_;  // options from 1, then colours, then counters
  std::vector<std::vector<int>> solutions_;
};

Cadical::Cadical(const Subproblem& subproblem)
    : subproblem_(subproblem), variables_(subproblem.option_count() + subproblem.colour_count()) {
  solver_.set("quiet", 1);
  declare(solver_, variables_);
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

int Cadical::new_variable() {
  declare(solver_, ++variables_);
  return variables_;
}

void Cadical::clause(std::span<const int> literals) {
  for (const int literal : literals) solver_.add(literal);
  solver_.add(0);
}

void Cadical::at_most_one(const std::vector<int>& literals) {
  for (std::size_t i = 0; i < literals.size(); ++i)
    for (std::size_t j = 0; j < i; ++j) clause(std::array{-literals[i], -literals[j]});
}

/// A running count in unary: reached[k] says that at least k of the literals so far are true.
void Cadical::between(int least, int most, const std::vector<int>& literals) {
  const int truth = new_variable();
  clause(std::array{truth});
  std::vector<int> reached(most + 1, -truth);
  reached[0] = truth;
  for (const int literal : literals) {
    clause(std::array{-literal, -reached[most]});
    for (int k = most; k > 0; --k) {
      const int next = new_variable();
      clause(std::array{-reached[k], next});
      clause(std::array{-reached[k - 1], -literal, next});
      clause(std::array{-next, reached[k], literal});
      clause(std::array{-next, reached[k - 1]});
      reached[k] = next;
    }
  }
  clause(std::array{reached[least]});
}

void Cadical::keep_solution() {
  std::vector<int>& chosen = solutions_.emplace_back();
  std::vector<int> differs;
  for (int option = 0; option < subproblem_.option_count(); ++option) {
    const bool taken = solver_.val(option + 1) > 0;
    if (taken) chosen.push_back(option);
    // Where items have room to spare, one solution may hold another.
    if (taken || !subproblem_.exact) differs.push_back(taken ? -option - 1 : option + 1);
  }
  clause(differs);
}

void Cadical::resume(Tracker& tracker) {
  for (std::size_t reported = 0;;) {
    for (; reported < solutions_.size(); ++reported)
      if (!tracker.report(subproblem_, solutions_[reported])) return;
    const auto conflicts = std::min(most_conflicts, tracker.work_left() / nodes_per_conflict + 1);
    solver_.limit("conflicts", static_cast<int>(conflicts));
    Watch watch(tracker.budget());
    solver_.connect_terminator(&watch);
    const int verdict = solver_.solve();
    solver_.disconnect_terminator();
    tracker.budget().check();
    if (verdict == unsatisfiable) return;
    if (verdict == satisfiable)
      keep_solution();
    else if (!tracker.count_nodes(conflicts * nodes_per_conflict))
      return;
  }
}

}  // namespace

bool suits_sat(const Subproblem& subproblem) {
  std::int64_t counters = 0;
  for (const Use use : subproblem.uses) counters += subproblem.items[use.item].room;
  return counters <= 500'000;
}

std::unique_ptr<SatSearch> start_sat_search(const Subproblem& subproblem) {
  return std::make_unique<Cadical>(subproblem);
}

}  // namespace cluemill
