#include "network.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "cluemill/support/error.hpp"
#include "cluemill/support/limits.hpp"

namespace cluemill::constraints {

Network::Network(const Grid& grid, std::string domain)
    : grid_(grid),
      sites_(grid.site_count()),
      domain_(std::move(domain)),
      domains_(sites_, grid.digits > 0 ? between(1, grid.digits) : between(0, 1)) {}

void Network::allow(int site, Values values) {
  demand(site >= 0 && site < sites_, tr_later("a site is out of range"));
  demand(values != 0 && highest(values) <= std::max(grid_.digits, 1),
         tr_later("a variable has no values, or ones that the board lacks"));
  demand(rules_ == 0, tr_later("the values of the sites must be set before the first constraint"));
  domains_[site] = values;
}

void Network::stretch(int link, int cell) {
  const auto leads_there = [&] {
    const auto [from, next] = grid_.ends(link);
    const Grid::Spot to = grid_.middle(cell);
    return from.y == next.y ? to.y == from.y && to.x > from.x : to.x == from.x && to.y > from.y;
  };
  demand((grid_.sites & sdk::on_links) != 0 && grid_.is_line(link) && !grid_.is_second(link) && cell >= 0 &&
             cell < grid_.cell_count() && leads_there() && rules_ == 0,
         tr_later("a link is stretched to a cell in its own direction, before the first constraint"));
  far_.resize(sites_, -1);
  far_[link] = cell;
  if (grid_.is_second(grid_.second(link))) far_[grid_.second(link)] = cell;
}

std::array<Grid::Spot, 2> Network::ends(int line) const {
  std::array<Grid::Spot, 2> both = grid_.ends(line);
  if (!far_.empty() && far_[line] >= 0) both[1] = grid_.middle(far_[line]);
  return both;
}

int Network::add_variable(Values values) {
  demand(values != 0, tr_later("a variable has no values, or ones that the board lacks"));
  if (variable_count() >= limits::items)
    throw Error(ErrorCode::over_limit, tr("more than {} variables, the limit", limits::items));
  domains_.push_back(values);
  return variable_count() - 1;
}

int Network::add_label(std::string_view english) {
  if (english.empty()) return -1;
  constexpr int most_compared = 16;
  const int count = static_cast<int>(labels_.size());
  for (int number = count - 1; number >= std::max(count - most_compared, 0); --number)
    if (labels_[number] == english) return number;
  labels_.emplace_back(english);
  return count;
}

void Network::add(Rule&& rule) {
  static constexpr std::array adders{
      add_all_different,  add_count,   add_sum,       add_distinct_sum, add_table,  add_order,  add_runs,
      add_connected,      add_regions, add_loop,      add_own,          add_spread, add_stacks, add_visible,
      add_distinct_lines, add_pairs,   add_rectangles};
  if (++rules_ > limits::items || rule.variables.size() > static_cast<std::size_t>(limits::uses - uses_))
    throw Error(ErrorCode::over_limit,
                tr("more than {} constraints, or {} variables in all of them, the limit", limits::items,
                   limits::uses));
  uses_ += static_cast<int>(rule.variables.size());
  last_user_.resize(domains_.size());
  for (const int variable : rule.variables) {
    demand(variable >= 0 && variable < variable_count(), tr_later("a variable is out of range"));
    demand(std::exchange(last_user_[variable], rules_) != rules_,
           tr_later("a constraint has a variable twice"));
  }
  static constexpr std::array derivable{Kind::count,  Kind::sum,    Kind::distinct_sum,
                                        Kind::table,  Kind::order,  Kind::runs,
                                        Kind::spread, Kind::stacks, Kind::visible};
  demand(rule.clue < 0 || std::ranges::count(derivable, rule.kind) > 0,
         tr_later("this kind of constraint takes no clue"));
  demand(rule.clue < 0 || rule.extra < 0, tr_later("a constraint of an extra takes no clue"));
  has_extras_ |= rule.extra >= 0;
  adders.at(static_cast<std::size_t>(rule.kind))(*this, std::move(rule));
}

void Network::finish() {
  add_confinements(*this);
  add_sightlines(*this);
  std::vector<bool> ruled(domains_.size());
  watch_starts_.assign(domains_.size() + 1, 0);
  for (const auto& constraint : constraints_) {
    for (const int variable : constraint->rule.variables) {
      ++watch_starts_[variable];
      if (variable >= sites_ && constraint->rule.pattern < 0) ruled[variable] = true;
    }
  }
  std::partial_sum(watch_starts_.begin(), watch_starts_.end(), watch_starts_.begin());
  watches_.resize(watch_starts_.back());
  for (int constraint = size() - 1; constraint >= 0; --constraint) {
    const Values watched = constraints_[constraint]->watched();
    for (const int variable : constraints_[constraint]->rule.variables)
      watches_[--watch_starts_[variable]] = {constraint, watched};
  }
  decisive_.reserve(sites_);
  for (int variable = 0; variable < variable_count(); ++variable)
    if (variable < sites_ || ruled[variable]) decisive_.push_back(variable);
  find_footprints();
  for (const auto& constraint : constraints_) constraint->meet(*this);
}

/// A variable that is on no site shares the bit of one that it has a constraint with.
void Network::find_footprints() {
  footprint_bits_.resize(domains_.size());
  for (int site = 0; site < sites_; ++site)
    footprint_bits_[site] = sites_ <= Footprint::size ? site : site * Footprint::size / sites_;
  for (int variable = sites_; variable < variable_count(); ++variable)
    for (const Watch watch : watches(variable))
      if (const int first = (*this)[watch.constraint].rule.variables[0]; first < sites_)
        footprint_bits_[variable] = footprint_bits_[first];
  footprints_.resize(constraints_.size());
  for (int constraint = 0; constraint < size(); ++constraint) {
    const Rule& rule = (*this)[constraint].rule;
    if (rule.kind == Kind::loop)
      loops_.push_back(constraint);
    else
      for (const int variable : rule.variables) footprints_[constraint].add(footprint_bits_[variable]);
  }
}

bool Network::holds(Answer answer) const {
  const auto allowed = [&](int variable) { return (domains_[variable] & only(answer[variable])) != 0; };
  return std::ranges::all_of(decisive_, allowed) && std::ranges::all_of(constraints_, [&](const auto& each) {
           return each->rule.pattern >= 0 || !each->binds() || each->holds(answer);
         });
}

}  // namespace cluemill::constraints
