/* File formats of a family's own. The host decodes the file and reads comments, CSV tables, JSON, the
 * one-line form and rows typed one under another; a family adds what is particular to its puzzles. */
#ifndef CLUEMILL_SDK_ABI_FORMATS_H
#define CLUEMILL_SDK_ABI_FORMATS_H

#include "core.h"

#define CLUEMILL_FORMATS "formats/1"

/* Takes what was read, in the order of the file. `line` is where the user should look. */
typedef struct cluemill_found {
  void* host;
  void (*puzzle)(void* host, uint64_t line, cluemill_text one_line_form);
  void (*bad)(void* host, uint64_t line, cluemill_text cause);
} cluemill_found;

enum {
  CLUEMILL_LINE_DONE = 0,   /* Dealt with, and nothing is held back. */
  CLUEMILL_LINE_OPEN = 1,   /* Dealt with; the next line is wanted too, whatever it is. */
  CLUEMILL_LINE_WORDS = 2,  /* No part of a puzzle: the host judges whether it is a title or a mistake. */
  CLUEMILL_LINE_FOREIGN = 3 /* Left to the host's own readers. */
};

enum { CLUEMILL_FILE_HEAD = 0, CLUEMILL_FILE_PUZZLE = 1, CLUEMILL_FILE_BETWEEN = 2, CLUEMILL_FILE_TAIL = 3 };

typedef struct cluemill_formats_table {
  /* May be null. Gets the lines that the host does not know, and after OPEN the next one, even if empty.
   * Unlike other entries, it may hold lines back from call to call; with any answer but OPEN, it has handed
   * on all that it held. Full-width characters arrive as ASCII. CLUEMILL_INVALID makes the line a bad puzzle.
   */
  cluemill_status (*read_line)(void* instance, const cluemill_call* call, uint64_t number, cluemill_text line,
                               const cluemill_found* found, int32_t* answer);
  /* May be null. The file, or a field of a table, has ended: hands on what is held, and starts afresh. */
  cluemill_status (*read_end)(void* instance, const cluemill_call* call, const cluemill_found* found);
  /* May be null, with `write`. Puts the name of each format that it writes, which is also its extension. */
  cluemill_status (*names)(void* instance, const cluemill_call* call, const cluemill_sink* names);
  /* Puts one part of a file, in whole lines. `puzzle` is empty unless the part is CLUEMILL_FILE_PUZZLE.
   * CLUEMILL_INVALID: the format cannot hold this puzzle. */
  cluemill_status (*write)(void* instance, const cluemill_call* call, cluemill_text format, int32_t part,
                           cluemill_text puzzle, const cluemill_sink* bytes);
} cluemill_formats_table;

#endif
