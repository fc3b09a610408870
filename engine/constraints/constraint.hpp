// One rule over some variables: it propagates, checks a finished answer, and gives its reason.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "cluemill/support/message.hpp"
#include "store.hpp"

namespace cluemill::constraints {

class Network;
class Speech;
struct Table;

/// As in the SDK, and then those that the engine adds by itself.
enum class Kind : std::uint8_t {
  all_different,
  count,
  sum,
  distinct_sum,
  table,
  order,
  runs,
  connected,
  regions,
  loop,
  own,
  spread,
  stacks,
  visible,
  distinct_lines,
  pairs,
  rectangles,
  junction,
  confinement,
  sightlines
};

/// A pattern of the engine's own, after those of a plugin. It is no rung, so only a search uses it.
inline constexpr int search_pattern = 15;

/// Which of a constraint's variables can be equal.
enum class Sameness : std::uint8_t { none, some, all };

/// How hard a constraint thinks. Each finds all that those before it do.
enum class Strength : std::uint8_t {
  obvious,
  full,
  sets,   ///< With Hall sets.
  utmost  ///< With what is worth its time only in a search.
};

/// A constraint as it is declared; the SDK's cluemill_constraint has the contract.
struct Rule {
  Kind kind = Kind::all_different;
  std::vector<int> variables{};
  Values values = ~Values{1};
  std::vector<int> numbers{};
  std::vector<int> target{};
  int clue = -1;
  bool erasable = false;
  int pattern = -1;
  std::shared_ptr<const Table> table{};
  std::function<bool(std::span<Values>)> own{};
  int label = -1;  ///< Among the network's.
  int at = 0;
  std::string shown{};
  std::string joiner{};
  int reason = -1;  ///< Among the network's labels, as is `flaw`.
  int flaw = -1;
  int extra = -1;
  std::function<bool(std::span<Values>)> glance{};
};

/// A value for each variable.
using Answer = std::span<const int>;

class Constraint {
 public:
  explicit Constraint(Rule&& declared) : rule(std::move(declared)) {}
  Constraint(const Constraint&) = delete;
  Constraint& operator=(const Constraint&) = delete;
  virtual ~Constraint() = default;

  /// Tells the store what to keep. False where it cannot be met, which any strength sees once all its
  /// variables are settled. Only a loop with no line is not woken to see it.
  virtual bool propagate(Store& store, Strength strength) const = 0;
  /// Straight from the rule, with no propagation.
  virtual bool holds(Answer answer) const = 0;

  /// Why `found` follows from the store, as a clause. It may drop some of it, to keep the step simple.
  virtual Message reason(const Store& store, Strength strength, std::vector<Narrowing>& found,
                         const Speech& speech) const;
  /// What those findings come to, where it has shorter words for that than a list of the sites.
  virtual Message outcome(const Store& /*store*/, const std::vector<Narrowing>& /*found*/,
                          const Speech& /*speech*/) const {
    return {};
  }
  /// Whether a picture marks its variables. A rule about the whole board would only mark everything.
  virtual bool is_local() const { return true; }
  /// Why it cannot be met, as a clause.
  virtual Message flaw(const Store& store, const Speech& speech) const;

  /// Sets its clue to what the answer makes it. False where no clue fits.
  virtual bool derive(Answer /*answer*/) { return false; }
  /// It may make use of the other constraints of its network, once they are all there.
  virtual void meet(const Network& /*network*/) {}
  /// Call it when the rule's target has changed.
  virtual void aim() {}

  /// Whether it binds at all: most do not without their clue.
  virtual bool binds() const { return rule.clue < 0 || !rule.target.empty(); }
  /// Only the loss of one of these values can give it anything new.
  virtual Values watched() const { return ~Values{0}; }
  /// It finds nothing more from what it has just found.
  virtual bool idempotent(Strength /*strength*/) const { return false; }
  /// It takes long enough to wait until the others have no more to give, where the order is free.
  virtual bool is_dear() const { return !is_local(); }
  /// Below this, it does nothing.
  virtual Strength weakest() const { return Strength::obvious; }
  virtual Sameness sameness() const { return Sameness::some; }
  /// Values that some variable of it must take, if it `requires_values()` at all.
  virtual Values required(const Store& /*store*/) const { return 0; }
  virtual bool requires_values() const { return false; }
  /// Whether a variable that has these values left can be part of its reasons.
  virtual bool argues_from(Values /*values*/) const { return true; }

  Rule rule;
};

/// The two ends of a rule's total.
inline int least_of(const Rule& rule) { return rule.target.front(); }
inline int most_of(const Rule& rule) { return rule.target.back(); }

// Each adds one kind to a network, and throws Error on a rule that makes no sense for it.
void add_all_different(Network& network, Rule&& rule);
void add_count(Network& network, Rule&& rule);
void add_sum(Network& network, Rule&& rule);
void add_distinct_sum(Network& network, Rule&& rule);
void add_table(Network& network, Rule&& rule);
void add_order(Network& network, Rule&& rule);
void add_runs(Network& network, Rule&& rule);
void add_connected(Network& network, Rule&& rule);
void add_regions(Network& network, Rule&& rule);
void add_loop(Network& network, Rule&& rule);
void add_own(Network& network, Rule&& rule);
void add_spread(Network& network, Rule&& rule);
void add_stacks(Network& network, Rule&& rule);
void add_visible(Network& network, Rule&& rule);
void add_distinct_lines(Network& network, Rule&& rule);
void add_pairs(Network& network, Rule&& rule);
void add_rectangles(Network& network, Rule&& rule);
/// Adds what pairs of families of the constraints so far, such as rows and regions, say together.
void add_confinements(Network& network);
void add_sightlines(Network& network);

/// Throws Error unless `holds`.
void demand(bool holds, const char* otherwise);
/// Throws Error unless the rule has a total, or a clue for one.
void demand_total(const Rule& rule);

}  // namespace cluemill::constraints
