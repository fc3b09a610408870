// Each extension's C table as an engine interface; null where the family does not offer it.
// An adapter trusts nothing that comes back: it checks entries, indexes and texts.
#pragma once

#include <memory>
#include <optional>

#include "instance.hpp"

namespace cluemill::host {

using InstancePtr = std::shared_ptr<Instance>;

template <class Adapter, class Table>
std::shared_ptr<Adapter> adapt_table(const InstancePtr& instance, const char* name) {
  const auto* table = instance->table<Table>(name);
  return table == nullptr ? nullptr : std::make_shared<Adapter>(instance, *table);
}

std::shared_ptr<FormatsOffer> adapt_formats(const InstancePtr& instance);
std::shared_ptr<GenomeOffer> adapt_genome(const InstancePtr& instance);
std::shared_ptr<LayoutOffer> adapt_layout(const InstancePtr& instance);
std::shared_ptr<MetricOffer> adapt_metric(const InstancePtr& instance);
std::optional<Play> adapt_play(const InstancePtr& instance);
std::shared_ptr<RulesOffer> adapt_rules(const InstancePtr& instance);
std::shared_ptr<SceneOffer> adapt_scene(const InstancePtr& instance);
std::shared_ptr<SolverOffer> adapt_solver(const InstancePtr& instance);
std::shared_ptr<StepsOffer> adapt_steps(const InstancePtr& instance);
std::shared_ptr<TechniquesOffer> adapt_techniques(const InstancePtr& instance);

inline Offers adapt(const InstancePtr& instance) {
  Offers offers;
  offers.formats = adapt_formats(instance);
  offers.genome = adapt_genome(instance);
  offers.layout = adapt_layout(instance);
  offers.metric = adapt_metric(instance);
  offers.play = adapt_play(instance);
  offers.rules = adapt_rules(instance);
  offers.scene = adapt_scene(instance);
  offers.solver = adapt_solver(instance);
  offers.steps = adapt_steps(instance);
  offers.techniques = adapt_techniques(instance);
  return offers;
}

}  // namespace cluemill::host
