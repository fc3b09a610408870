// The genetic algorithm and the particle swarm, over any genome. Neither searches exactly or deduces.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/evolve/settings.hpp"
#include "cluemill/support/budget.hpp"
#include "cluemill/support/message.hpp"

namespace cluemill {

enum class Heuristic { ga, pso };

struct TracePoint {
  std::uint64_t generation = 0;  ///< The random first population is generation 1.
  double best = 0;
  double mean = 0;
};

struct Evolved {
  enum Status {
    solved,
    gave_up,
    none  ///< The givens clash, or leave some rule no way to be met.
  };

  Status status = gave_up;
  std::string solution{};
  std::optional<double> cost{};  ///< Of the solution, where the type has costs.
  std::string solver{};          ///< "ga", "pso" or "backtrack".
  std::uint64_t generations = 0;
  std::optional<double> best_fitness{};  ///< Nothing where no individual was assessed.
  bool timed_out = false;
  std::string cause{};  ///< Why it gave up, with the best fitness.
  /// If asked for. A long run keeps every second generation, or fourth and so on, and always its last.
  std::vector<TracePoint> trace{};
  Message reason{};  ///< The cause, for any language.
};

struct Evolution {
  Heuristic heuristic = Heuristic::ga;
  bool traced = false;
  /// May be empty. The last word on whether a solution keeps the rules.
  std::function<bool(std::string_view solution)> accepts{};
};

/// Evolves the puzzle that `genome` has begun, until it is solved or the generations or the time run out.
Evolved evolve(GenomeOffer& genome, GeneMap map, const GaSettings& settings, const Evolution& how,
               Random& random, Budget& budget);

}  // namespace cluemill
