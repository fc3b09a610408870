#include "count_masks.hpp"

#include <algorithm>
#include <span>

namespace cluemill::constraints {
namespace {

/// Counts no further than one past `enough`. Few bits matter, so this beats a count without the instruction.
int count_up_to(std::uint64_t bits, int enough) {
  int count = 0;
  for (; bits != 0 && count <= enough; bits &= bits - 1) ++count;
  return count;
}

}  // namespace

bool CountMasks::load(const Propagation& propagation, Means means) {
  const Network& network = propagation.network();
  sites_ = network.site_count();
  if (network.grid().digits > 0 || network.variable_count() > sites_ || sites_ > 64) return false;
  all_.clear();
  for (int constraint = 0; constraint < network.size(); ++constraint) {
    if (!propagation.takes_part(constraint, means)) continue;
    const Rule& rule = network[constraint].rule;
    if (rule.kind != Kind::count || (rule.values & between(0, 1)) != only(1)) return false;
    Count& count = all_.emplace_back(Count{0, least_of(rule), most_of(rule)});
    for (const int site : rule.variables) count.sites |= Sites{1} << site;
  }
  return true;
}

void CountMasks::update(const Store& store) {
  Sites open = 0;
  Sites marked = 0;
  for (int site = 0; site < sites_; ++site) {
    open |= Sites{store[site] == between(0, 1)} << site;
    marked |= Sites{store[site] == only(1)} << site;
  }
  open_.clear();
  for (const auto [sites, least, most] : all_) {
    const int marks = count_up_to(sites & marked, 64);
    if ((sites & open) != 0) open_.push_back({sites & open, least - marks, most - marks});
  }
  needy_ = std::ranges::partition(open_, [](const Count& count) { return count.least > 0; }).begin() -
           open_.begin();
}

bool CountMasks::fails(int site, int value, int waves) const {
  Sites changed = Sites{1} << site;
  Sites marked = value == 1 ? changed : 0;
  Sites crossed = changed & ~marked;
  while (changed != 0) {
    Sites to_mark = 0;
    Sites to_cross = 0;
    // Only a mark can matter to a count that has all the marks that it needs.
    for (const auto [sites, least, most] :
         std::span(open_).first((changed & marked) != 0 ? open_.size() : needy_)) {
      if ((sites & changed) == 0) continue;
      const int sure = count_up_to(sites & marked, most);
      const int possible = count_up_to(sites & ~crossed, least);
      if (sure > most || possible < least) return true;
      const Sites undecided = sites & ~(marked | crossed);
      to_cross |= sure == most ? undecided : 0;
      to_mark |= possible == least ? undecided : 0;
    }
    if (--waves == 0) return false;
    if ((to_mark & to_cross) != 0) return true;
    marked |= to_mark;
    crossed |= to_cross;
    changed = to_mark | to_cross;
  }
  return false;
}

}  // namespace cluemill::constraints
