// Each extension's C table as an engine interface; null where the family does not offer it.
// An adapter trusts nothing that comes back: it checks entries, indexes and texts.
#pragma once

#include <cluemill/sdk/abi/reading.h>
#include <cluemill/sdk/abi/techniques.h>

#include <memory>
#include <optional>

#include "instance.hpp"
#include "model/records_offer.hpp"

namespace cluemill::host {

using InstancePtr = std::shared_ptr<Instance>;

template <class Adapter, class Table>
std::shared_ptr<Adapter> adapt_table(const InstancePtr& instance, const char* name) {
  const auto* table = instance->table<Table>(name);
  return table == nullptr ? nullptr : std::make_shared<Adapter>(instance, *table);
}

/// Throws Error unless a layout is one that a record can hold.
void check_layout(const Instance& instance, std::string_view layout);
/// Calls an entry whose last arguments are the sinks of a layout and a solution; nothing where it declines.
template <class Entry, class... Arguments>
std::optional<Draft> call_for_draft(Instance& instance, Entry entry, Arguments... arguments) {
  Draft draft;
  const Sink layout(instance, [&](std::string_view value) { draft.layout += value; });
  const Sink solution(instance, [&](std::string_view value) { draft.solution += value; });
  if (!instance.call(entry, arguments..., layout.get(), solution.get())) return std::nullopt;
  check_layout(instance, draft.layout);
  instance.check_solution(draft.solution);
  return draft;
}
/// Pairs up names and values, and throws Error unless each value is JSON on one line.
NamedTexts checked_fields(const Instance& instance, const std::vector<std::string>& parts);
std::vector<Technique> techniques_of(const Instance& instance, const cluemill_technique* all,
                                     std::size_t count);

/// Where the family has constraints, they also stand in for its rules and its way to play.
void adapt_constraints(const InstancePtr& instance, Offers& offers);
std::shared_ptr<FormatsOffer> adapt_formats(const InstancePtr& instance);
std::shared_ptr<GenomeOffer> adapt_genome(const InstancePtr& instance);
std::shared_ptr<GridOffer> adapt_grid(const InstancePtr& instance);
std::shared_ptr<LayoutOffer> adapt_layout(const InstancePtr& instance);
std::shared_ptr<MetricOffer> adapt_metric(const InstancePtr& instance);
std::optional<Play> adapt_play(const InstancePtr& instance, GridOffer* grid);
std::shared_ptr<RecordsOffer> adapt_records(const InstancePtr& instance);
std::shared_ptr<RulebookOffer> adapt_rulebook(const InstancePtr& instance);
std::shared_ptr<RulesOffer> adapt_rules(const InstancePtr& instance);
std::shared_ptr<SceneOffer> adapt_scene(const InstancePtr& instance);
std::shared_ptr<SolverOffer> adapt_solver(const InstancePtr& instance);
std::shared_ptr<StepsOffer> adapt_steps(const InstancePtr& instance);
std::shared_ptr<TechniquesOffer> adapt_techniques(const InstancePtr& instance);

const cluemill_reading& host_reading();
void report_puzzle_under(const cluemill_found* found, std::uint64_t line, cluemill_text text,
                         cluemill_text parameters);

/// Gives the instance's workspace its board and its offers.
void adapt(const InstancePtr& instance);

}  // namespace cluemill::host
