// The variables and constraints of one layout. The grid's sites are the first variables.
#pragma once

#include <algorithm>
#include <array>
#include <cluemill/sdk/grid.hpp>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "constraint.hpp"
#include "footprint.hpp"

namespace cluemill::constraints {

using sdk::Grid;

/// How explanations speak of marked cells: see cluemill_nouns. Empty for the engine's own words.
struct Nouns {
  std::string none;
  std::string one;
  std::string many;
  std::string put;
  std::string leave;
};

/// Add to it, then call finish(). The adding functions throw Error on a fault or past a limit.
class Network {
 public:
  struct Watch {
    int constraint;
    Values values;
  };

  /// `domain` names the catalogue of its labels.
  explicit Network(const Grid& grid, std::string domain = "");

  void allow(int site, Values values);
  void stretch(int link, int cell);
  int add_variable(Values values);
  int add_label(std::string_view english);
  void add(Rule&& rule);
  void finish();

  // For the kinds of constraint.
  void adopt(std::unique_ptr<Constraint> constraint) { constraints_.push_back(std::move(constraint)); }
  /// Words of memory in the store, all 0 at first. After finish(), they begin at variable_count() + this.
  int reserve_memory(int words) { return (memory_ += words) - words; }

  const Grid& grid() const { return grid_; }
  /// Of an edge or a link, however far that is stretched.
  std::array<Grid::Spot, 2> ends(int line) const;
  int site_count() const { return sites_; }
  int variable_count() const { return static_cast<int>(domains_.size()); }
  const std::vector<Values>& domains() const { return domains_; }
  /// Whether each is marked or not, and has no other values.
  bool are_marks(std::span<const int> variables) const {
    return std::ranges::all_of(variables, [&](int each) { return domains_[each] <= between(0, 1); });
  }
  bool has_extras() const { return has_extras_; }
  int memory() const { return memory_; }
  int size() const { return static_cast<int>(constraints_.size()); }
  const Constraint& operator[](int constraint) const { return *constraints_[constraint]; }
  std::span<const Watch> watches(int variable) const {
    return {watches_.data() + watch_starts_[variable], watches_.data() + watch_starts_[variable + 1]};
  }
  /// The variables that an answer must settle: the sites, and then any others that a rule is about.
  const std::vector<int>& decisive() const { return decisive_; }

  int footprint_bit(int variable) const { return footprint_bits_[variable]; }
  /// Of a constraint's variables; of none for a loop.
  const Footprint& footprint(int constraint) const { return footprints_[constraint]; }
  /// The loops: constraints that must be run once more when all is settled, to see that they are not empty.
  const std::vector<int>& loops() const { return loops_; }

  /// Whether an answer keeps every rule.
  bool holds(Answer answer) const;
  /// Sets a constraint's clue from an answer. False where no clue fits.
  bool derive(int constraint, Answer answer) { return constraints_[constraint]->derive(answer); }
  void set_clue(int constraint, std::span<const int> value) {
    constraints_[constraint]->rule.target.assign(value.begin(), value.end());
    constraints_[constraint]->aim();
  }

  const std::string& domain() const { return domain_; }
  const std::string& label(int number) const { return labels_[number]; }
  Nouns nouns;

 private:
  void find_footprints();

  Grid grid_;
  int sites_;
  std::string domain_;
  std::vector<Values> domains_;
  std::vector<int> far_;  // by site, if any is stretched: the cell that it reaches, or -1
  std::vector<std::string> labels_;
  std::vector<std::unique_ptr<Constraint>> constraints_;
  std::vector<int> last_user_;  // by variable, to catch a rule that names one twice
  std::vector<Watch> watches_;
  std::vector<int> watch_starts_;
  std::vector<int> decisive_;
  std::vector<std::uint8_t> footprint_bits_;
  std::vector<Footprint> footprints_;
  std::vector<int> loops_;
  int rules_ = 0;
  int uses_ = 0;
  int memory_ = 0;
  bool has_extras_ = false;
};

/// Then a search gains nothing by supposing every value.
inline bool has_sightlines(const Network& network) {
  return network.size() > 0 && network[network.size() - 1].rule.kind == Kind::sightlines;
}

}  // namespace cluemill::constraints
