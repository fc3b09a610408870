/* The rules as exact cover with colours and multiplicities: items to cover, options that cover them. */
#ifndef CLUEMILL_SDK_ABI_MODEL_H
#define CLUEMILL_SDK_ABI_MODEL_H

#include "core.h"

#define CLUEMILL_MODEL "model/1"

enum {
  CLUEMILL_ITEM_SECONDARY = 1, /* Used at most once, or any number of times in one colour. */
  CLUEMILL_ITEM_UNSEEN = 2     /* A player does not scan it for a move; the effort metric passes over it. */
};

typedef struct cluemill_item {
  int32_t kind;          /* From `cluemill_builder.kind`. */
  int32_t first, second; /* Which one of its kind, from 0; -1 where not needed. */
  int32_t least, most;   /* How many chosen options use a primary item. */
  uint32_t flags;
} cluemill_item;

typedef struct cluemill_use {
  int32_t item;
  int32_t colour; /* 0 for none. Only secondary items take colours. */
} cluemill_use;

/* What an option writes on the board. Cells count from 0 in the order of the dots in `blank`. */
typedef struct cluemill_mark {
  int32_t cell;
  int32_t symbol; /* Index into the board's symbols. */
} cluemill_mark;

/* Kinds, items and options each count from 0 in the order in which they are added. */
typedef struct cluemill_builder {
  void* host;
  /* How explanations speak of such an item. {1} and {2} stand for `first` and `second` counted from 1,
   * {cell} and {cell2} for the cells with those numbers, {symbol} for symbol `second`. */
  void (*kind)(void* host, cluemill_text english, cluemill_text chinese);
  void (*item)(void* host, const cluemill_item* item);
  /* An option uses at least one primary item. Different solutions must leave different marks.
   * Returns 0 once the model is at fault or past a limit: stop building. */
  int32_t (*option)(void* host, const cluemill_use* uses, size_t use_count, const cluemill_mark* marks,
                    size_t mark_count);
  /* The layout rules this option out. */
  void (*forbid)(void* host, int32_t option);
} cluemill_builder;

typedef struct cluemill_model_table {
  /* The rules under a layout, or those that hold under any layout when it is empty. The engine applies
   * the givens itself: they choose the options whose marks they spell out. */
  cluemill_status (*build)(void* instance, const cluemill_call* call, cluemill_text layout,
                           const cluemill_builder* builder);
} cluemill_model_table;

#endif
