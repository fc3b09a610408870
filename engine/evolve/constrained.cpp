#include "constrained.hpp"

#include <algorithm>

#include "constraints/entries.hpp"
#include "constraints/propagation.hpp"
#include "constraints/source.hpp"
#include "derived.hpp"

namespace cluemill::evolution {

const GenomeTraits& ConstrainedGenome::traits() const { return derived_traits(); }

std::optional<GeneMap> ConstrainedGenome::begin(std::string_view puzzle) {
  workspace_.admit(puzzle);
  network_ = workspace_.offers.constraints->network(layout_of(puzzle));
  constraints::Propagation propagation;
  propagation.reset(*network_);
  constraints::Store& store = propagation.store;
  load_entries(store, workspace_.board, puzzle);
  if (avoid_clashes_ && propagation.wave({constraints::Strength::full}, constraints::from_start))
    store.commit();

  answer_.assign(network_->variable_count(), 0);
  menus_.clear();
  GeneMap map{.kind = GeneKind::choices};
  for (const int variable : network_->decisive()) {
    std::vector<int>& menu = menus_.emplace_back();
    for (constraints::Values rest = store[variable]; rest != 0; rest &= rest - 1)
      menu.push_back(constraints::lowest(rest));
    if (menu.size() > 1) map.groups.push_back({static_cast<int>(map.ranges.size())});
    map.value_count = std::max(map.value_count, map.ranges.emplace_back(static_cast<int>(menu.size())));
  }
  map.start.assign(menus_.size(), 0);
  return map;
}

void ConstrainedGenome::set(int gene, int choice) {
  answer_[network_->decisive()[gene]] = menus_[gene][choice];
}

bool ConstrainedGenome::is_broken(int constraint) const {
  const constraints::Constraint& asked = (*network_)[constraint];
  return asked.rule.pattern < 0 && asked.binds() && !asked.holds(answer_);
}

int ConstrainedGenome::faults_at(int gene) const {
  return static_cast<int>(std::ranges::count_if(network_->watches(network_->decisive()[gene]),
                                                [&](auto watch) { return is_broken(watch.constraint); }));
}

double ConstrainedGenome::fitness(int /*fitness*/, std::span<const int> genes) {
  for (int gene = 0; gene < std::ssize(genes); ++gene) set(gene, genes[gene]);
  int faults = 0;
  for (int constraint = 0; constraint < network_->size(); ++constraint)
    faults += is_broken(constraint) ? 1 : 0;
  return faults;
}

bool ConstrainedGenome::improve(std::span<int> genes, const Effort& effort) {
  Random& random = workspace_.random;
  int faults = static_cast<int>(fitness(0, genes));
  for (int move = 0; move < effort.moves && faults > 0; ++move) {
    const int gene = random.below(static_cast<int>(genes.size()));
    const int choice = random.below(static_cast<int>(menus_[gene].size()));
    if (choice == genes[gene]) continue;
    const int before = faults_at(gene);
    set(gene, choice);
    const int rise = faults_at(gene) - before;
    bool taken = true;
    for (int step = 0; step < rise; ++step) taken &= random.chance(effort.uphill);
    if (taken) {
      genes[gene] = choice;
      faults += rise;
    }
    set(gene, genes[gene]);
  }
  workspace_.budget.spend(1 + effort.moves / 16);
  return true;
}

std::optional<std::string> ConstrainedGenome::express(std::span<const int> genes) {
  if (fitness(0, genes) > 0) return std::nullopt;
  return constraints::text_of(workspace_.board, answer_);
}

}  // namespace cluemill::evolution
