/* How the generator gets cages, regions or signs that fit a solution. */
#ifndef CLUEMILL_SDK_ABI_LAYOUT_H
#define CLUEMILL_SDK_ABI_LAYOUT_H

#include "core.h"

#define CLUEMILL_LAYOUT "layout/1"

enum {
  CLUEMILL_LAYOUT_ERASABLE = 1 /* Each character is a clue, which the engine may overwrite with '.'. */
};

/* One of `propose` and `draft` is needed. Any function may decline; the engine then tries again.
 * A layout is printable ASCII with no space, comma, semicolon, quote or '#'. */
typedef struct cluemill_layout_table {
  uint32_t flags;
  /* Puts a random layout that `solution` obeys. */
  cluemill_status (*propose)(void* instance, const cluemill_call* call, cluemill_text solution,
                             const cluemill_sink* layout);
  /* Where the layout must come first: puts a random layout and a solution that obeys it. */
  cluemill_status (*draft)(void* instance, const cluemill_call* call, const cluemill_sink* layout,
                           const cluemill_sink* solution);
  /* May be null. Puts a slightly different layout that `solution` still obeys. `rival`, unless empty,
   * differs from `solution` in cells that the puzzle leaves in doubt, which the change should try to settle.
   * It is a second solution, or just symbols that the level's techniques could not rule out. */
  cluemill_status (*perturb)(void* instance, const cluemill_call* call, cluemill_text solution,
                             cluemill_text layout, cluemill_text rival, const cluemill_sink* changed);
  /* May be null. More fields for the records of `generate`: puts a name, then its value as JSON, and so on.
   */
  cluemill_status (*fields)(void* instance, const cluemill_call* call, cluemill_text layout,
                            const cluemill_sink* fields);
} cluemill_layout_table;

#endif
