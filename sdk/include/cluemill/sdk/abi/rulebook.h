/* For a family whose rules follow from its parameters, or differ from puzzle to puzzle. */
#ifndef CLUEMILL_SDK_ABI_RULEBOOK_H
#define CLUEMILL_SDK_ABI_RULEBOOK_H

#include "core.h"

#define CLUEMILL_RULEBOOK "rulebook/1"

typedef struct cluemill_rulebook_table {
  /* Puts each sentence of the rules under a layout, in the call's language; for an empty one, of the puzzles
   * that it makes. They are printed where the type file has no `rules`, each once for a whole sheet. */
  cluemill_status (*sentences)(void* instance, const cluemill_call* call, cluemill_text layout,
                               const cluemill_sink* sentences);
  /* Puts the layout of a puzzle that is written as cells alone, or declines where that is not enough. */
  cluemill_status (*usual_layout)(void* instance, const cluemill_call* call, const cluemill_sink* layout);
} cluemill_rulebook_table;

#endif
