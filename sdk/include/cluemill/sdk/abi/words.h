/* Messages that the host translates. A plugin says everything in English; the host looks each pattern up in
 * the plugin's catalogue, locales/<tag>/<plugin>.po beside its library, and then in the engine's.
 *
 * Labels and technique titles need none of this: the host looks up those whose Chinese is empty. */
#ifndef CLUEMILL_SDK_ABI_WORDS_H
#define CLUEMILL_SDK_ABI_WORDS_H

#include "core.h"
#include "formats.h"
#include "model.h"

/* An extension of the whole library: see CLUEMILL_LIBRARY. */
#define CLUEMILL_WORDS "words/1"

enum {
  CLUEMILL_MESSAGE_VERBATIM = 0, /* `text`, in every language. */
  /* `text` is English, after a context and '\4' where it has one. Each {} stands for the next part, and {0}
   * to {9} for the part with that number; other braces are plain text. */
  CLUEMILL_MESSAGE_PATTERN = 1,
  CLUEMILL_MESSAGE_SEQUENCE = 2, /* The parts, one after another. */
  CLUEMILL_MESSAGE_PARAMETER = 3 /* `text` is "key=value". The host spells it as its user would give it. */
};

/* At most 64 deep, with at most 10,000 parts in all. */
typedef struct cluemill_message {
  int32_t form;
  cluemill_text text;
  const struct cluemill_message* parts;
  size_t part_count;
} cluemill_message;

/* Each function takes something that the host has lent to the current call, on that call's thread. */
typedef struct cluemill_words {
  /* A pattern in the call's language. The result lives as long as `pattern` does. */
  cluemill_text (*translate)(const cluemill_call* call, cluemill_text pattern);
  /* These stand in for the members of the same names. The host keeps the message for any language. */
  void (*explain)(const cluemill_call* call, const cluemill_message* cause);
  void (*bad)(const cluemill_found* found, uint64_t line, const cluemill_message* cause);
  void (*kind)(const cluemill_builder* builder, const cluemill_message* label);
} cluemill_words;

typedef struct cluemill_words_table {
  /* Called before the first `create`, and perhaps again, from any thread. `words` lives as long as the
   * process. Release 1.0 never calls it. */
  void (*lend)(const cluemill_words* words);
} cluemill_words_table;

#endif
