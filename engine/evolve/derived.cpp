#include "derived.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "constraints/lowering.hpp"
#include "run.hpp"

namespace cluemill::evolution {
namespace {

/// The primary items, with those first whose kind no option uses twice: such a kind deals options out evenly.
std::vector<int> dealing_order(const Model& model) {
  std::set<int> overlapping;
  std::vector<int> kinds;
  for (int option = 0; option < model.option_count(); ++option) {
    kinds.clear();
    for (const Use use : model.uses(option)) {
      const int kind = model.item(use.item).kind;
      if (std::ranges::find(kinds, kind) == kinds.end())
        kinds.push_back(kind);
      else
        overlapping.insert(kind);
    }
  }
  std::vector<int> items;
  for (int item = 0; item < model.item_count(); ++item)
    if (!model.item(item).secondary) items.push_back(item);
  std::ranges::stable_sort(items, {}, [&](int item) {
    return std::pair(overlapping.contains(model.item(item).kind), model.item(item).kind);
  });
  return items;
}

}  // namespace

const GenomeTraits& derived_traits() {
  static const GenomeTraits traits{.kind = GeneKind::choices, .fitnesses = {"conflicts"}};
  return traits;
}

void DerivedGenome::deal_options() {
  const Model& model = *problem_.model;
  const State givens(problem_);
  enum Place : std::uint8_t { unusable, in_hand, dealt };
  std::vector<Place> places(model.option_count());
  for (int option = 0; option < model.option_count(); ++option)
    places[option] =
        (avoid_clashes_ ? givens.is_open(option) : !givens.is_chosen(option)) ? in_hand : unusable;
  for (const int option : problem_.forbidden) places[option] = unusable;

  // An item that gets all its options must take some of them. One that gets leftovers may take none.
  const std::vector<int> items = dealing_order(model);
  for (const bool leftovers : {false, true}) {
    for (const int item : items) {
      const auto options = model.options_of(item);
      if (!leftovers && std::ranges::any_of(options, [&](int option) { return places[option] == dealt; }))
        continue;
      std::vector<int> menu;
      for (const int option : options)
        if (places[option] == in_hand) places[menu.emplace_back(option)] = dealt;
      const int size = static_cast<int>(menu.size());
      const int needed = leftovers ? 0 : givens.need(item);
      for (int copy = 0; copy < std::min(givens.room(item), size); ++copy)
        genes_.push_back({static_cast<int>(menus_.size()), copy < needed ? size : size + 1});
      menus_.push_back(std::move(menu));
    }
  }
}

void DerivedGenome::build_tallies() {
  const Model& model = *problem_.model;
  for (int item = 0; item < model.item_count(); ++item) {
    tallies_.push_back({0, model.item(item).least, model.item(item).most});
    faults_ += model.item(item).least;
  }
  std::map<std::pair<int, int>, int> shades;
  touches_.resize(model.option_count());
  for (int option = 0; option < model.option_count(); ++option) {
    bool repeatable = true;
    for (const auto [item, colour] : model.uses(option)) {
      const int next = static_cast<int>(shades.size());
      touches_[option].push_back(
          {item, colour == 0 ? -1 : shades.try_emplace({item, colour}, next).first->second});
      repeatable &= colour != 0 || model.item(item).most > 1;
    }
    if (!repeatable) continue;
    // No item would object if two genes picked this option, so it gets a tally of its own.
    touches_[option].push_back({static_cast<int>(tallies_.size()), -1});
    tallies_.push_back({0, 0, 1});
  }
  shades_.assign(shades.size(), 0);
}

std::optional<GeneMap> DerivedGenome::begin(std::string_view puzzle) {
  std::optional<Problem> cover = constraints::cover_of(workspace_.problem(puzzle), workspace_.budget);
  if (!cover) return std::nullopt;
  problem_ = std::move(*cover);
  menus_.clear();
  genes_.clear();
  movable_.clear();
  touches_.clear();
  tallies_.clear();
  faults_ = 0;
  deal_options();
  build_tallies();
  for (const int option : problem_.forced) count(option, 1);

  values_.assign(genes_.size(), 0);
  GeneMap map{.kind = GeneKind::choices, .start = values_};
  for (int gene = 0; gene < std::ssize(genes_); ++gene) {
    count(option_of(gene, 0), 1);
    map.value_count = std::max(map.value_count, map.ranges.emplace_back(genes_[gene].range));
    if (genes_[gene].range == 1) continue;
    // The genes of one item are interchangeable, so crossover must not part them.
    if (movable_.empty() || genes_[movable_.back()].menu != genes_[gene].menu) map.groups.emplace_back();
    map.groups.back().push_back(movable_.emplace_back(gene));
  }
  return map;
}

int DerivedGenome::option_of(int gene, int value) const {
  const std::vector<int>& menu = menus_[genes_[gene].menu];
  return value < std::ssize(menu) ? menu[value] : no_option;
}

/// Adds an option to the tallies, or with a `change` of -1 takes it away.
void DerivedGenome::count(int option, int change) {
  if (option == no_option) return;
  int faults = faults_;
  for (const auto [number, shade] : touches_[option]) {
    if (shade >= 0) {
      shades_[shade] += change;
      if (shades_[shade] != (change > 0 ? 1 : 0)) continue;
    }
    Tally& tally = tallies_[number];
    const int with_it = change > 0 ? tally.used + 1 : tally.used;
    faults += change * (static_cast<int>(with_it > tally.most) - static_cast<int>(with_it <= tally.least));
    tally.used += change;
  }
  faults_ = faults;
}

void DerivedGenome::set(int gene, int value) {
  count(option_of(gene, values_[gene]), -1);
  count(option_of(gene, values_[gene] = value), 1);
}

void DerivedGenome::load(std::span<const int> genes) {
  for (const int gene : movable_)
    if (values_[gene] != genes[gene]) set(gene, genes[gene]);
}

double DerivedGenome::fitness(int /*fitness*/, std::span<const int> genes) {
  load(genes);
  return faults_;
}

bool DerivedGenome::improve(std::span<int> genes, const Effort& effort) {
  load(genes);
  Random& random = workspace_.random;
  for (int move = 0; move < effort.moves && faults_ > 0; ++move) {
    const int gene = random.pick(movable_);
    const int old_value = values_[gene];
    const int old_faults = faults_;
    const int drawn = random.below(genes_[gene].range - 1);
    set(gene, drawn < old_value ? drawn : drawn + 1);
    if (!takes(faults_ - old_faults, effort.uphill, random)) set(gene, old_value);
  }
  std::ranges::copy(values_, genes.begin());
  return true;
}

std::optional<std::string> DerivedGenome::express(std::span<const int> genes) {
  std::vector<int> options = problem_.forced;
  for (int gene = 0; gene < std::ssize(genes); ++gene)
    if (const int option = option_of(gene, genes[gene]); option != no_option) options.push_back(option);
  if (!is_solution(problem_, options)) return std::nullopt;
  return workspace_.board.write(*problem_.model, options);
}

}  // namespace cluemill::evolution
