#include "lowering.hpp"

#include <algorithm>
#include <map>

#include "cluemill/support/error.hpp"
#include "propagation.hpp"

namespace cluemill::constraints {
namespace {

bool is_flag(const Network& network) { return network.grid().digits == 0; }

/// The values of a site that have options.
Values optioned(const Network& network, int site) {
  const Values values = network.domains()[site];
  return is_flag(network) || values == only(0) ? values & ~only(0) : values;
}

bool on_sites(const Network& network, const Rule& rule) {
  return std::ranges::all_of(rule.variables, [&](int variable) { return variable < network.site_count(); });
}

/// Every value that the rule is about has an option.
bool has_options(const Network& network, const Rule& rule, Values values) {
  return on_sites(network, rule) && std::ranges::all_of(rule.variables, [&](int site) {
           return (network.domains()[site] & values & ~optioned(network, site)) == 0;
         });
}

bool is_items(const Network& network, const Rule& rule) {
  return (rule.kind == Kind::all_different || rule.kind == Kind::count) &&
         has_options(network, rule, rule.values);
}

bool matters(const Constraint& constraint) {
  return constraint.rule.pattern < 0 && constraint.rule.kind != Kind::confinement && constraint.binds();
}

class Lowering {
 public:
  Lowering(const Network& network, bool whole) : network_(network), uses_(network.site_count()) {
    for (int site = 0; site < network.site_count(); ++site) {
      const bool must = (network.domains()[site] & ~optioned(network, site)) == 0;
      uses_[site].resize(std::max(network.grid().digits, 1) + 1);
      // A cover needs no item for a mark that something counts, and its solvers are quicker without.
      if (must || !whole)
        use(site, ~Values{0},
            {model_.add_item({.least = must ? 1 : 0, .kind = kind_of("{cell}"), .first = site})});
    }
    for (int number = 0; number < network.size(); ++number) {
      const Rule& rule = network[number].rule;
      if (!matters(network[number])) continue;
      if ((is_items(network, rule) && (whole || rule.clue < 0)) ||
          (rule.kind == Kind::distinct_sum && !whole && has_options(network, rule, rule.values)))
        add_items(rule);
      else if (whole)
        listed_.push_back(number);
      else if (keeps_marks_apart(rule) && has_options(network, rule, rule.values))
        add_neighbours(rule);
    }
  }

  /// Nothing where there are more combinations than so many.
  std::optional<Model> finish(int most_combinations, Budget& budget) {
    room_ = most_combinations;
    colours_.assign(network_.site_count(), -1);
    for (const int number : listed_)
      for (const int site : network_[number].rule.variables)
        if (colours_[site] < 0) colours_[site] = model_.add_item({.secondary = true});
    for (int site = 0; site < network_.site_count(); ++site) add_options(site);
    for (const int number : listed_) add_combinations(number, budget);
    if (room_ < 0) return std::nullopt;
    model_.finish_as_declared();
    return std::move(model_);
  }

 private:
  static constexpr int forbidden = -1;

  /// Hall sets are sought between the items of two kinds.
  int kind_of(const std::string& label) {
    const auto [at, added] = kinds_.try_emplace(label);
    return added ? at->second = model_.add_kind({label, "", network_.domain()}) : at->second;
  }

  void use(int site, Values values, Use used) {
    for (Values rest = values & optioned(network_, site); rest != 0; rest &= rest - 1)
      uses_[site][lowest(rest)].push_back(used);
  }

  void add_items(const Rule& rule) {
    const int kind = kind_of(rule.label >= 0 ? network_.label(rule.label) : "");
    const auto add = [&](Values values, int least, int most) {
      const int item = most < 1 ? forbidden
                                : model_.add_item({.least = least,
                                                   .most = most,
                                                   .secondary = least == 0 && most == 1,
                                                   .kind = kind,
                                                   .first = rule.at,
                                                   .second = is_flag(network_) ? -1 : lowest(values) - 1});
      for (const int site : rule.variables) use(site, values, {item});
    };
    const int size = static_cast<int>(rule.variables.size());
    if (rule.kind == Kind::count) {
      const int least = std::clamp(least_of(rule), 0, size + 1);
      if (most_of(rule) < 0) model_.add_item({});
      return add(rule.values, least, std::min(most_of(rule), size + 1));
    }
    for (Values rest = rule.values; rest != 0; rest &= rest - 1)
      add(only(lowest(rest)), how_many(rule.values) == size ? 1 : 0, 1);
  }

  void add_neighbours(const Rule& line) {
    for (std::size_t at = 1; at < line.variables.size(); ++at)
      add_items({.kind = Kind::count,
                 .variables = {line.variables[at - 1], line.variables[at]},
                 .values = line.values,
                 .target = {0, 1},
                 .label = line.label,
                 .at = line.at});
  }

  void add_options(int site) {
    for (Values rest = optioned(network_, site); rest != 0; rest &= rest - 1) {
      const int value = lowest(rest);
      std::vector<Use>& uses = uses_[site][value];
      const bool barred = std::erase_if(uses, [](Use use) { return use.item == forbidden; }) > 0;
      if (std::ranges::all_of(uses, [&](Use use) { return model_.item(use.item).secondary; }))
        uses.push_back({model_.add_item({.least = 0})});
      if (colours_[site] >= 0) uses.push_back({colours_[site], value + 1});
      const Mark mark{site, value - 1};
      const int option = model_.add_option(uses, std::span(&mark, value > 0 ? 1 : 0));
      if (barred) model_.forbid(option);
    }
  }

  /// An option for each way to meet one constraint that keeps those that are items.
  void add_combinations(int number, Budget& budget) {
    const std::vector<int>& sites = network_[number].rule.variables;
    propagation_.reset(network_);
    for (const int other : listed_) propagation_.switch_on(other, other == number);
    std::vector<Use> uses(sites.size() + 1, {model_.add_item({.cage = true})});
    Store& store = propagation_.store;
    const auto extend = [&](const auto& self, std::size_t at, int from) -> void {
      budget.spend(1);
      if (room_ < 0 || !propagation_.settle({Strength::full}, from)) return;
      if (at == sites.size()) {
        model_.add_option(uses);
        --room_;
        return;
      }
      const int point = store.mark();
      for (Values rest = store[sites[at]]; rest != 0; rest &= rest - 1) {
        uses[at + 1] = {colours_[sites[at]], lowest(rest) + 1};
        store.assume(sites[at], only(lowest(rest)));
        self(self, at + 1, point);
        store.undo(point);
      }
    };
    extend(extend, 0, from_start);
  }

  const Network& network_;
  Model model_;
  std::map<std::string, int> kinds_;                 // by label
  std::vector<std::vector<std::vector<Use>>> uses_;  // by site and value
  std::vector<int> listed_;                          // the constraints whose combinations are options
  std::vector<int> colours_;                         // by site: the item on which those agree with it
  Propagation propagation_;
  int room_ = 0;  // for more combinations
};

}  // namespace

bool keeps_marks_apart(const Rule& rule) {
  return rule.kind == Kind::spread && rule.clue < 0 && rule.numbers[0] == 1;
}

Model model_of(std::shared_ptr<const Network> network) {
  Budget none;
  Model model = *Lowering(*network, false).finish(0, none);
  model.constrain(std::move(network));
  return model;
}

const Rule* obstacle_to_cover(const Network& network) {
  for (int number = 0; number < network.size(); ++number) {
    const Rule& rule = network[number].rule;
    if (!matters(network[number]) || is_items(network, rule) || rule.kind == Kind::junction) continue;
    const bool listable = rule.kind == Kind::sum || rule.kind == Kind::distinct_sum ||
                          rule.kind == Kind::table || rule.kind == Kind::order;
    if (!listable || !has_options(network, rule, ~Values{0})) return &rule;
  }
  return nullptr;
}

bool is_plain_cover(const Network& network) {
  for (int number = 0; number < network.size(); ++number)
    if (matters(network[number]) && !is_items(network, network[number].rule)) return false;
  return true;
}

std::optional<Problem> small_cover_of(const Problem& problem, int most_combinations, Budget& budget) {
  const Network* network = problem.model->network();
  if (network == nullptr) return problem;
  if (obstacle_to_cover(*network) != nullptr) return std::nullopt;
  std::optional<Model> model = Lowering(*network, true).finish(most_combinations, budget);
  if (!model) return std::nullopt;
  Problem cover{std::make_shared<const Model>(std::move(*model)), problem.forced, problem.forbidden};
  cover.forbidden.insert(cover.forbidden.end(), cover.model->forbidden().begin(),
                         cover.model->forbidden().end());
  return cover;
}

std::optional<Problem> cover_of(const Problem& problem, Budget& budget) {
  constexpr int most_combinations = 900'000;
  std::optional<Problem> cover = small_cover_of(problem, most_combinations, budget);
  if (!cover && obstacle_to_cover(*problem.model->network()) == nullptr)
    throw GaveUp(
        tr("as exact cover, the clues have more than {} combinations, the limit", most_combinations));
  return cover;
}

int option_of(const Model& model, int site, int value) {
  const Values values = optioned(*model.network(), site);
  return (values & only(value)) == 0 ? -1 : model.options_of(site)[how_many(values & (only(value) - 1))];
}

Values values_in(const State& state, int site) {
  const Network& network = *state.model().network();
  Values left = network.domains()[site];
  Values rest = optioned(network, site);
  for (const int option : state.model().options_of(site)) {
    if (state.is_chosen(option)) return only(lowest(rest));
    if (!state.is_open(option)) left &= ~only(lowest(rest));
    rest &= rest - 1;
  }
  return left;
}

std::vector<int> options_of(const Model& model, Answer answer) {
  std::vector<int> options;
  for (int site = 0; site < model.network()->site_count(); ++site)
    if (const int option = option_of(model, site, answer[site]); option >= 0) options.push_back(option);
  return options;
}

bool load(Store& store, const State& state) {
  store.cause = no_cause;
  for (int site = 0; site < state.model().network()->site_count(); ++site)
    store.keep(site, values_in(state, site));
  return store.commit();
}

}  // namespace cluemill::constraints
