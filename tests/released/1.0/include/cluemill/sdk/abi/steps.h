/* Plain backtracking, for rules that are not exact cover: get a step, do it, undo it. */
#ifndef CLUEMILL_SDK_ABI_STEPS_H
#define CLUEMILL_SDK_ABI_STEPS_H

#include "core.h"

#define CLUEMILL_STEPS "steps/1"

/* The instance keeps one position, which `begin` sets up afresh. A step is any number from 0. */
typedef struct cluemill_steps_table {
  /* Gives the most steps that a solution of the puzzle can take. */
  cluemill_status (*begin)(void* instance, const cluemill_call* call, cluemill_text puzzle, int32_t* depth);
  /* Gives the lowest step above `after` that can be done here, or declines. `after` is -1 at first. */
  cluemill_status (*get)(void* instance, const cluemill_call* call, int32_t after, int32_t* step);
  cluemill_status (*do_step)(void* instance, const cluemill_call* call, int32_t step);
  /* Takes back the latest step that was done. */
  cluemill_status (*undo_step)(void* instance, const cluemill_call* call, int32_t step);
  /* Puts the position if it is a solution, or declines. The search goes no deeper than a solution. */
  cluemill_status (*solution)(void* instance, const cluemill_call* call, const cluemill_sink* solution);
  /* May be null. With it, the search is for the cheapest solution. Gives a cost that no solution from here
   * can beat; at a solution, its cost. */
  cluemill_status (*bound)(void* instance, const cluemill_call* call, double* cost);
} cluemill_steps_table;

#endif
