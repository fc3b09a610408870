#include "adapters.hpp"

#include "model/grid_offer.hpp"

namespace cluemill::host {

void adapt(const InstancePtr& instance) {
  Workspace& workspace = instance->workspace();
  Offers offers;
  offers.grid = adapt_grid(instance);
  if (offers.grid) offers.grid->current = offers.grid->grid("");
  workspace.board = offers.grid ? board_of(offers.grid->current) : instance->board();
  offers.formats = adapt_formats(instance);
  offers.genome = adapt_genome(instance);
  offers.layout = adapt_layout(instance);
  offers.metric = adapt_metric(instance);
  offers.play = adapt_play(instance, offers.grid.get());
  offers.records = adapt_records(instance);
  offers.rulebook = adapt_rulebook(instance);
  offers.rules = adapt_rules(instance);
  offers.scene = adapt_scene(instance);
  offers.solver = adapt_solver(instance);
  offers.steps = adapt_steps(instance);
  offers.techniques = adapt_techniques(instance);
  adapt_constraints(instance, offers);
  // A plugin's own solver and metrics would tell identical pieces apart.
  if (!workspace.type.identical.empty()) {
    offers.solver = nullptr;
    offers.metric = nullptr;
  }
  workspace.offers = std::move(offers);
}

}  // namespace cluemill::host
