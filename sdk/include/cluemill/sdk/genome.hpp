// Offering genes and fitness. All but `improve` and `genome_flags` are needed:
//
//   static constexpr std::array fitnesses{"name", …};
//   static constexpr std::uint32_t genome_flags = CLUEMILL_GENOME_COSTED;
//   std::optional<Genome> genome(Call&, std::string_view puzzle);
//   double fitness(int fitness, std::span<const int> genes);
//   void improve(Call&, std::span<int> genes, const Effort&);
//   std::optional<std::string> express(std::span<const int> genes);
//
// An empty optional declines. The contracts are those of cluemill_genome_table.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "abi/genome.h"
#include "call.hpp"

namespace cluemill::sdk {

using Effort = cluemill_effort;

/// See cluemill_genome.
struct Genome {
  std::vector<int> genes{};
  std::vector<int> groups{};
  std::vector<int> ranges{};
  int value_count = 0;
  std::vector<std::uint8_t> clashes{};
};

namespace detail {

inline void put(const cluemill_genome_sink* sink, const Genome& genome) {
  if (!genome.clashes.empty() && genome.clashes.size() != genome.genes.size() * genome.value_count)
    throw Failure(tr("a genome's clashes need an entry for each gene and value"));
  const cluemill_genome flat{indexes(genome.genes), indexes(genome.groups), indexes(genome.ranges),
                             genome.value_count, genome.clashes.empty() ? nullptr : genome.clashes.data()};
  sink->put(sink->host, &flat);
}

template <class Family>
constexpr cluemill_genome_table make_genome_table() {
  cluemill_genome_table table{};
  if constexpr (requires { Family::genome_flags; }) table.flags = Family::genome_flags;
  table.fitnesses = Family::fitnesses.data();
  table.fitness_count = Family::fitnesses.size();
  table.begin = [](void* instance, const cluemill_call* call, cluemill_text puzzle,
                   const cluemill_genome_sink* sink) {
    return enter<Family>(instance, call, [&](Family& family, Call& lent) {
      const std::optional<Genome> genome = family.genome(lent, view(puzzle));
      if (genome) put(sink, *genome);
      return genome.has_value();
    });
  };
  table.fitness = [](void* instance, const cluemill_call* call, std::int32_t fitness, cluemill_indexes genes,
                     double* value) {
    return enter<Family>(instance, call, [&](Family& family, Call&) {
      *value = family.fitness(fitness, std::span(genes.data, genes.size));
      return true;
    });
  };
  if constexpr (requires { &Family::improve; })
    table.improve = [](void* instance, const cluemill_call* call, std::int32_t* genes, std::size_t gene_count,
                       const cluemill_effort* effort) {
      return enter<Family>(instance, call, [&](Family& family, Call& lent) {
        family.improve(lent, std::span(genes, gene_count), *effort);
        return true;
      });
    };
  table.express = [](void* instance, const cluemill_call* call, cluemill_indexes genes,
                     const cluemill_sink* solution) {
    return enter<Family>(instance, call, [&](Family& family, Call&) {
      return put_if(solution, family.express(std::span(genes.data, genes.size)));
    });
  };
  return table;
}

template <class Family>
const cluemill_genome_table* genome_table() {
  if constexpr (requires { &Family::genome; }) {
    static constexpr cluemill_genome_table table = make_genome_table<Family>();
    return &table;
  }
  return nullptr;
}

}  // namespace detail
}  // namespace cluemill::sdk
