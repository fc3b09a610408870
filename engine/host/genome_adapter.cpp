// The genome extension as a GenomeOffer.
#include <cluemill/sdk/abi/genome.h>

#include <algorithm>
#include <cmath>

#include "adapters.hpp"
#include "cluemill/model/genome.hpp"

namespace cluemill::host {
namespace {

constexpr std::size_t most_fitnesses = 100;
constexpr std::size_t most_genes = 1 << 16;
constexpr int most_values = 1 << 20;
constexpr std::size_t most_clashes = 1 << 26;

class GenomeAdapter final : public GenomeOffer {
 public:
  GenomeAdapter(InstancePtr instance, const cluemill_genome_table& table)
      : instance_(std::move(instance)), table_(table) {
    instance_->require(table.begin != nullptr, "genome.begin");
    instance_->require(table.fitness != nullptr, "genome.fitness");
    instance_->require(table.express != nullptr, "genome.express");
    instance_->require(table.fitnesses != nullptr, "genome.fitnesses");
    demand(table.fitness_count >= 1 && table.fitness_count <= most_fitnesses,
           tr_later("from 1 to 100 fitnesses"));
    traits_.kind = (table.flags & CLUEMILL_GENOME_CHOICES) != 0 ? GeneKind::choices : GeneKind::permutations;
    traits_.costed = (table.flags & CLUEMILL_GENOME_COSTED) != 0;
    for (const char* name : std::span(table.fitnesses, table.fitness_count)) {
      demand(name != nullptr && *name != '\0', tr_later("a name for each fitness"));
      traits_.fitnesses.emplace_back(name);
    }
  }

  const GenomeTraits& traits() const override { return traits_; }

  std::optional<GeneMap> begin(std::string_view puzzle) override {
    map_.reset();
    const cluemill_genome_sink sink{this, [](void* host, const cluemill_genome* genome) {
                                      auto& self = *static_cast<GenomeAdapter*>(host);
                                      self.instance_->hold([&] { self.map_ = self.read(genome); });
                                    }};
    if (!instance_->call(table_.begin, text(puzzle), &sink)) return std::nullopt;
    demand(map_.has_value(), tr_later("to be put when `begin` succeeds"));
    return map_;
  }

  double fitness(int fitness, std::span<const int> genes) override {
    double value = NAN;
    const bool given = instance_->call(table_.fitness, fitness, indexes(genes), &value);
    demand(given && std::isfinite(value) && value >= 0,
           tr_later("a fitness that is finite and not negative"));
    return value;
  }

  bool improve(std::span<int> genes, const Effort& effort) override {
    if (table_.improve == nullptr) return false;
    const cluemill_effort flat{effort.moves, effort.avoid_clashes ? 1 : 0, effort.uphill};
    const bool improved = instance_->call(table_.improve, genes.data(), genes.size(), &flat);
    demand(map_->allows(genes), tr_later("a local search that keeps to its groups and ranges"));
    return improved;
  }

  std::optional<std::string> express(std::span<const int> genes) override {
    auto solution = call_for_text(*instance_, table_.express, indexes(genes));
    if (solution) instance_->check_solution(*solution);
    return solution;
  }

 private:
  static cluemill_indexes indexes(std::span<const int> values) { return {values.data(), values.size()}; }

  void demand(bool holds, const char* what) const {
    if (!holds) instance_->fault(tr_later("plugin {} offers a genome, which needs {}"), tr(what));
  }

  std::vector<int> copy(cluemill_indexes values, std::size_t size, const char* what) const {
    demand(values.size == size && (values.data != nullptr || size == 0), what);
    return {values.data, values.data + size};
  }

  GeneMap read(const cluemill_genome* genome) const {
    demand(genome != nullptr && genome->genes.size <= most_genes, tr_later("at most 65536 genes"));
    demand(genome->value_count >= 1 && genome->value_count <= most_values, tr_later("from 1 to 2^20 values"));
    const std::size_t size = genome->genes.size;
    GeneMap map{.kind = traits_.kind, .start = copy(genome->genes, size, tr_later("its genes"))};
    map.value_count = genome->value_count;
    const bool choices = map.kind == GeneKind::choices;
    if (choices) map.ranges = copy(genome->ranges, size, tr_later("a range for each gene"));

    const std::vector<int> group_of = copy(genome->groups, size, tr_later("a group for each gene"));
    map.groups.resize(size);
    for (int gene = 0; gene < std::ssize(group_of); ++gene) {
      const int range = choices ? map.ranges[gene] : map.value_count;
      demand(map.start[gene] >= 0 && map.start[gene] < range && range <= map.value_count,
             tr_later("values within their range"));
      demand(group_of[gene] >= -1 && group_of[gene] < std::ssize(group_of),
             tr_later("groups numbered from 0"));
      if (group_of[gene] >= 0 && range > 1) map.groups[group_of[gene]].push_back(gene);
    }
    std::erase_if(map.groups,
                  [&](const std::vector<int>& group) { return group.size() < (choices ? 1 : 2); });

    if (genome->clashes != nullptr) {
      demand(size * map.value_count <= most_clashes, tr_later("a table of at most 2^26 clashes"));
      for (const std::uint8_t clash : std::span(genome->clashes, size * map.value_count))
        map.clashes.push_back(clash != 0 ? 1 : 0);
    }
    return map;
  }

  InstancePtr instance_;
  const cluemill_genome_table& table_;
  GenomeTraits traits_;
  std::optional<GeneMap> map_;
};

}  // namespace

std::shared_ptr<GenomeOffer> adapt_genome(const InstancePtr& instance) {
  const auto* table = instance->table<cluemill_genome_table>(CLUEMILL_GENOME);
  return table == nullptr ? nullptr : std::make_shared<GenomeAdapter>(instance, *table);
}

}  // namespace cluemill::host
