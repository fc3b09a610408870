/* What the host lends to a family's readers of files. */
#ifndef CLUEMILL_SDK_ABI_READING_H
#define CLUEMILL_SDK_ABI_READING_H

#include "core.h"
#include "formats.h"
#include "words.h"

/* An extension of the whole library: see CLUEMILL_LIBRARY. */
#define CLUEMILL_READING "reading/1"

enum { CLUEMILL_MOST_INFLATED = 1 << 20 };

/* Each function takes something that the host has lent to the current call, on that call's thread. */
typedef struct cluemill_reading {
  /* Stands in for `found->puzzle` where a text settles other parameters than the instance has, such as its
   * size. `parameters` has a "key=value" on each line. The host gives the lines of `text` to an instance
   * that has them, which must find just one puzzle there. */
  void (*puzzle_under)(const cluemill_found* found, uint64_t line, cluemill_text text,
                       cluemill_text parameters);
  /* Puts what a zlib stream holds. Returns 0, and puts nothing, where it is damaged or holds more than
   * CLUEMILL_MOST_INFLATED bytes. */
  int32_t (*inflate)(cluemill_text stream, const cluemill_sink* bytes);
  /* Puts each part of a JSON value, in order, as a letter and a text: '{' or '[' opens and ']' closes; 'k' is
   * a key, 's' a string, and 'w' any other value as it is spelt. Returns 0, and puts nothing, where it is no
   * JSON or is nested too deep. */
  int32_t (*read_json)(cluemill_text json, const cluemill_sink* parts);
  /* Puts a text as a JSON string, in ASCII. */
  void (*quote_json)(cluemill_text text, const cluemill_sink* json);
  /* Tells the user something about the puzzle that this call is about to hand on. */
  void (*remark)(const cluemill_call* call, const cluemill_message* remark);
} cluemill_reading;

typedef struct cluemill_reading_table {
  /* As cluemill_words_table.lend. */
  void (*lend)(const cluemill_reading* reading);
} cluemill_reading_table;

#endif
