/* Genes and fitness for the genetic algorithm and the swarm, where those derived from the model do not suit.
 */
#ifndef CLUEMILL_SDK_ABI_GENOME_H
#define CLUEMILL_SDK_ABI_GENOME_H

#include "core.h"

#define CLUEMILL_GENOME "genome/1"

enum {
  /* Each gene picks a value for itself. Without this flag, the genes of a group only trade values. */
  CLUEMILL_GENOME_CHOICES = 1,
  /* Any genes make a solution, and their fitness is its cost. Without this flag, a solution has fitness 0. */
  CLUEMILL_GENOME_COSTED = 2
};

typedef struct cluemill_genome {
  cluemill_indexes genes;  /* Any one arrangement. */
  cluemill_indexes groups; /* For each gene its group, from 0, or -1 where it never changes. */
  cluemill_indexes ranges; /* With CLUEMILL_GENOME_CHOICES: for each gene, how many values it picks from. */
  int32_t value_count;     /* Values run from 0 to below this. */
  /* May be null. At `gene * value_count + value`, not 0 where that value there clashes with a given. */
  const uint8_t* clashes;
} cluemill_genome;

typedef struct cluemill_genome_sink {
  void* host;
  void (*put)(void* host, const cluemill_genome* genome);
} cluemill_genome_sink;

typedef struct cluemill_effort {
  int32_t moves;         /* About how many to try. */
  int32_t avoid_clashes; /* Not 0: refuse a move that adds a clash with a given. */
  double uphill;         /* The chance of taking a move that is worse by 1; by n, its nth power. */
} cluemill_effort;

/* The entries after `begin` concern the puzzle of the latest `begin`, and get as many genes as it put. */
typedef struct cluemill_genome_table {
  uint32_t flags;
  const char* const* fitnesses; /* Names for the type file; the first is the default. */
  size_t fitness_count;
  /* Puts the puzzle's genome, or declines in favour of the engine's. The givens do not clash. */
  cluemill_status (*begin)(void* instance, const cluemill_call* call, cluemill_text puzzle,
                           const cluemill_genome_sink* sink);
  /* Finite and not negative; lower is fitter. */
  cluemill_status (*fitness)(void* instance, const cluemill_call* call, int32_t fitness,
                             cluemill_indexes genes, double* value);
  /* May be null, and may decline; the engine then anneals, with a call of `fitness` for each move.
   * Local search in place, by moves that the groups and ranges allow. */
  cluemill_status (*improve)(void* instance, const cluemill_call* call, int32_t* genes, size_t gene_count,
                             const cluemill_effort* effort);
  /* Puts the solution that the genes stand for, or declines where they break a rule.
   * Where the family has a model, the engine checks the solution against that too. */
  cluemill_status (*express)(void* instance, const cluemill_call* call, cluemill_indexes genes,
                             const cluemill_sink* solution);
} cluemill_genome_table;

#endif
