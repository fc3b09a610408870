// A cover problem as clauses for CaDiCaL, whose learning copes where plain search blows up.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "subproblem.hpp"
#include "tracker.hpp"

namespace CaDiCaL {
class Solver;
}

namespace cluemill {

class Sat {
 public:
  /// Whether the clauses are few enough.
  static bool suits(const Subproblem& subproblem);

  /// The subproblem must outlive this.
  explicit Sat(const Subproblem& subproblem);
  ~Sat();
  Sat(const Sat&) = delete;
  Sat& operator=(const Sat&) = delete;

  /// Reports the solutions of earlier calls again, and then goes on from where the last one stopped.
  void search(Tracker& tracker);

 private:
  void clause(std::span<const int> literals);
  void at_most_one(const std::vector<int>& literals);
  void between(int least, int most, const std::vector<int>& literals);
  void keep_solution();

  const Subproblem& subproblem_;
  std::unique_ptr<CaDiCaL::Solver> solver_;
  int variables_;  // options from 1, then colours, then counters
  std::vector<std::vector<int>> solutions_;
};

}  // namespace cluemill
