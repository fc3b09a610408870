// What a plugin may offer, as the engine sees it. The C tables in the SDK state the full contracts.
// Every function may throw BadPuzzle, GaveUp or Interrupted, or Error when the plugin is at fault.
// An empty optional means that the plugin declines.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/model.hpp"
#include "cluemill/model/state.hpp"
#include "cluemill/support/shard.hpp"

namespace cluemill {

class Offer {
 public:
  Offer() = default;
  Offer(const Offer&) = delete;
  Offer& operator=(const Offer&) = delete;
  virtual ~Offer() = default;
};

class RulesOffer : public Offer {
 public:
  virtual Model build(std::string_view layout) = 0;
};

class SolverOffer : public Offer {
 public:
  virtual std::string_view name() const = 0;
  /// `found` may be empty.
  virtual std::optional<std::uint64_t> count(std::string_view puzzle, std::uint64_t limit, Shard shard,
                                             const std::function<void(std::string_view)>& found) = 0;
  /// Sets each count to 0, 1, 2 for several or -1 to decline. `solutions` has room for one for each puzzle.
  virtual void solve_batch(std::span<const std::string_view> puzzles, std::span<int> counts,
                           std::span<char> solutions) = 0;
  virtual std::optional<std::string> fill() = 0;
};

struct Technique {
  std::string name;
  Words title;
  int tier = 1;
};

/// One deduction. All numbers but `items` and `cells` are options.
struct Step {
  std::string technique{};
  std::string text{};  ///< The reason; empty unless asked for.
  std::vector<int> place{};
  std::vector<int> remove{};
  std::vector<int> because{};
  std::vector<int> items{};
  // The engine fills these in, for a step that is told.
  std::vector<int> cells{};    ///< Those that it argues from.
  std::vector<int> restore{};  ///< What the player should not have ruled out.
};

struct Position {
  std::string_view puzzle;
  const State& state;
  bool unique = false;  ///< The puzzle is known to have one solution.
  bool worded = false;  ///< Steps need their text.
};

class TechniquesOffer : public Offer {
 public:
  virtual const std::vector<Technique>& techniques() const = 0;
  virtual std::optional<Step> find(int technique, const Position& position) = 0;
  virtual std::optional<int> climb(std::string_view puzzle, std::span<const int> ladder) = 0;
};

struct Weight {
  std::string name;
  double value = 0;
};

struct OfferedMetric {
  std::string name;
  std::vector<Weight> weights;
};

class MetricOffer : public Offer {
 public:
  virtual const std::vector<OfferedMetric>& metrics() const = 0;
  virtual std::optional<double> measure(int metric, std::string_view puzzle, std::span<const double> weights,
                                        double ceiling) = 0;
};

struct Draft {
  std::string layout;
  std::string solution;
};

class LayoutOffer : public Offer {
 public:
  virtual bool erasable() const = 0;
  /// Whether to use draft() and not propose().
  virtual bool drafts() const = 0;
  virtual bool perturbs() const = 0;
  virtual std::optional<std::string> propose(std::string_view solution) = 0;
  virtual std::optional<Draft> draft() = 0;
  virtual std::optional<std::string> perturb(std::string_view solution, std::string_view layout,
                                             std::string_view rival) = 0;
  /// More fields for records: each a name and its value as JSON.
  virtual std::vector<std::pair<std::string, std::string>> fields(std::string_view layout) = 0;
};

}  // namespace cluemill
