/* A family's own solver. Puzzles have well-formed cells, but their givens may clash. */
#ifndef CLUEMILL_SDK_ABI_SOLVER_H
#define CLUEMILL_SDK_ABI_SOLVER_H

#include "core.h"

#define CLUEMILL_SOLVER "solver/1"

typedef struct cluemill_count_request {
  uint64_t limit;                 /* Stop at this many solutions. */
  uint32_t part, parts;           /* Count only part `part` (from 0); the parts add up to the whole. */
  const cluemill_sink* solutions; /* Null when only the number is wanted. */
} cluemill_count_request;

typedef struct cluemill_solver_table {
  const char* name; /* Shown in the `solver` field of records. */
  /* May decline, even after putting solutions, when a puzzle proves too much for it. With several parts it
   * declines all of them or none. */
  cluemill_status (*count)(void* instance, const cluemill_call* call, cluemill_text puzzle,
                           const cluemill_count_request* request, uint64_t* count);
  /* May be null. Sets each count to 0, 1, 2 for several, or -1 to decline. Where it is 1, writes the
   * solution at `solutions + i * blank.size`. */
  cluemill_status (*solve_batch)(void* instance, const cluemill_call* call, const cluemill_text* puzzles,
                                 size_t puzzle_count, int32_t* counts, char* solutions);
  /* May be null. Puts a random solution of the empty board with no layout. */
  cluemill_status (*fill)(void* instance, const cluemill_call* call, const cluemill_sink* solution);
} cluemill_solver_table;

#endif
