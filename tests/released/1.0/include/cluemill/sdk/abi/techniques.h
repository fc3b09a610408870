/* A family's own named deductions. The type file orders them among the engine's. */
#ifndef CLUEMILL_SDK_ABI_TECHNIQUES_H
#define CLUEMILL_SDK_ABI_TECHNIQUES_H

#include "core.h"

#define CLUEMILL_TECHNIQUES "techniques/1"

enum { CLUEMILL_OPEN = 0, CLUEMILL_CHOSEN = 1, CLUEMILL_REMOVED = 2 };

typedef struct cluemill_technique {
  const char* name;    /* As type files and records spell it: "x-wing". */
  const char* english; /* As players call it. */
  const char* chinese;
  int32_t tier; /* 1 singles, 2 conflicts, 3 Hall sets, 4 one supposition, 5 beyond. */
} cluemill_technique;

typedef struct cluemill_position {
  cluemill_text puzzle;
  const uint8_t* options; /* CLUEMILL_OPEN, _CHOSEN or _REMOVED for each option of the puzzle's model. */
  size_t option_count;
  int32_t unique; /* Not 0: the puzzle is known to have one solution. */
  int32_t worded; /* Not 0: the step needs its text. */
} cluemill_position;

/* One deduction. All indexes but `items` are options; those placed and removed must be open. */
typedef struct cluemill_step {
  cluemill_indexes place;
  cluemill_indexes remove;
  cluemill_indexes because; /* The pattern to highlight. */
  cluemill_indexes items;   /* The items that the reason turns on. */
  cluemill_text text;       /* The reason, in the call's language. */
} cluemill_step;

typedef struct cluemill_step_sink {
  void* host;
  void (*put)(void* host, const cluemill_step* step);
} cluemill_step_sink;

typedef struct cluemill_techniques_table {
  const cluemill_technique* techniques;
  size_t technique_count;
  /* Puts one step by this technique, or declines where it finds none. */
  cluemill_status (*find)(void* instance, const cluemill_call* call, int32_t technique,
                          const cluemill_position* position, const cluemill_step_sink* sink);
  /* May be null, and may decline. A short cut for running `find` from the givens, always with the first
   * technique of `ladder` that applies: gives the highest position in `ladder` that was used, or its size
   * if the puzzle is left unsolved. The puzzle has a solution, but perhaps several. */
  cluemill_status (*climb)(void* instance, const cluemill_call* call, cluemill_text puzzle,
                           cluemill_indexes ladder, int32_t* rung);
} cluemill_techniques_table;

#endif
