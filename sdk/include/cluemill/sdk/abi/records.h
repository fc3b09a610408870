/* A puzzle's clues and answer as fields of its records. */
#ifndef CLUEMILL_SDK_ABI_RECORDS_H
#define CLUEMILL_SDK_ABI_RECORDS_H

#include "core.h"

#define CLUEMILL_RECORDS "records/1"

/* Among the `names`, it asks for one more field, of this name: the whole object, as JSON. */
#define CLUEMILL_WHOLE_RECORD "{}"

typedef struct cluemill_records_table {
  /* Puts the name of each field that makes a JSON object a puzzle, even without a "puzzle". */
  cluemill_status (*names)(void* instance, const cluemill_call* call, const cluemill_sink* names);
  /* Puts the one-line form of such an object. `fields` has all its keys. A list has one element a line, an
   * inner list has spaces between its elements, and null is '.'. */
  cluemill_status (*read)(void* instance, const cluemill_call* call, const cluemill_parameters* fields,
                          const cluemill_sink* puzzle);
  /* Puts a name, then its value as JSON on one line, and so on: the same names for every puzzle, and
   * then "answer" and any more about that, unless `solution` is empty. */
  cluemill_status (*write)(void* instance, const cluemill_call* call, cluemill_text puzzle,
                           cluemill_text solution, const cluemill_sink* fields);
} cluemill_records_table;

#endif
