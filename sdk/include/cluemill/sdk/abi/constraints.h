/* The rules as constraints over variables. A family that offers this offers "grid/1" too, and no "model/1".
 *
 * Each site of the grid is a variable, with the site's number. Value 0 is an empty site, and value k the
 * digit k or, for k = 1, the mark. A set of values has bit k for value k. */
#ifndef CLUEMILL_SDK_ABI_CONSTRAINTS_H
#define CLUEMILL_SDK_ABI_CONSTRAINTS_H

#include "core.h"
#include "techniques.h"

#define CLUEMILL_CONSTRAINTS "model/2"

/* A *total* is a `target` of one number, or of the least and the most. */
enum {
  CLUEMILL_ALL_DIFFERENT = 0,
  CLUEMILL_COUNT = 1,        /* A total of the variables have one of `values`. */
  CLUEMILL_SUM = 2,          /* They add up to a total, each times its weight in `numbers`, if any. */
  CLUEMILL_DISTINCT_SUM = 3, /* They differ, and add up to one number. Values are from 1 to 16. */
  CLUEMILL_TABLE = 4,        /* They are a row of `table`. With a clue, each row ends in the clue's value. */
  CLUEMILL_ORDER = 5,        /* Each is smaller than the next; or larger, with a clue of 2 and not 1. */
  CLUEMILL_RUNS = 6, /* Those with one of `values` make runs of the lengths in `target`; 0 for none. */
  /* The cells with one of `values` hang together by their sides. Or, of links: those with one of `values`
   * join all the cells in which any of them ends. */
  CLUEMILL_CONNECTED = 7,
  /* Each connected group of the cells with one of `values` has a size: the one number in `numbers`, or else
   * that of its only seed, where `numbers` has a size for each variable that is a seed and 0 for the rest.
   * A seed has one of `values` itself. */
  CLUEMILL_REGIONS = 8,
  CLUEMILL_LOOP = 9, /* The marked edges or links make one loop, which never touches itself. */
  CLUEMILL_OWN = 10, /* `own` decides. */
  /* A count along a line of at most 62. No more than numbers[0] in a row have one of `values`, and no more
   * than numbers[1] in a row have none. Each is from 1 to 3, or 0 for any number. */
  CLUEMILL_SPREAD = 11,
  /* A count of marks that come in stacks of numbers[0]: none is marked before the one ahead of it in its
     stack. */
  CLUEMILL_STACKS = 12,
  /* The N variables, at most 9, are 1 to N in some order, and one number of them are larger than all before.
   */
  CLUEMILL_VISIBLE = 13,
  /* Cut into lines of numbers[0], each has one number of variables with `values`, and no two in the same
     places. At most 64 by 64. */
  CLUEMILL_DISTINCT_LINES = 14,
  /* The cells in `numbers` and the marked cells can be paired one to one, each pair side by side. */
  CLUEMILL_PAIRS = 15,
  /* The variables are all the inner edges. The marked ones cut the board into rectangles, each with just one
   * seed, and with its area. `numbers` has that for each cell that is a seed, and 0 for the rest. */
  CLUEMILL_RECTANGLES = 16
};

/* An author's own constraint. */
typedef struct cluemill_own {
  void* data;
  /* Takes values out of the variables' sets that no solution can have, and returns 0 if there is none. It
   * must decide where each set has one value, and must not know less from smaller sets. It depends on nothing
   * but its arguments, and may be called from several threads at once. -1 says that it has failed. */
  int32_t (*narrow)(void* data, uint32_t* values, size_t count);
  /* May be null. Like `narrow`, and finds no more than that: what a player sees at a glance. */
  int32_t (*glance)(void* data, uint32_t* values, size_t count);
  /* Called once, when the host has done with `data`. */
  void (*release)(void* data);
} cluemill_own;

typedef struct cluemill_constraint {
  int32_t kind;
  cluemill_indexes variables; /* Each only once. */
  uint32_t values;
  cluemill_indexes numbers;
  cluemill_indexes target;
  /* Not -1: `target` is the clue with this number, and is empty where the puzzle has none there; then nothing
   * binds but that a distinct sum's variables differ. The engine derives it from an answer, for any count
   * or sum, runs, an order, the visible or a table. Constraints may share a clue. Where no value fits, an
   * erasable clue is left out, and any other asks for another answer. */
  int32_t clue;
  /* Not -1, and then with no `clue`: it is part of the *extra* with this number, which no clue has. That is
   * something that the layout adds to the plain puzzle, such as a line on the grid. A generated puzzle is not
   * unique without its extras. `with_clues` gets each as a clue, whose value is 1 unless it is left out. */
  int32_t extra;
  int32_t erasable; /* Not 0: the engine may leave the clue or the extra out. */
  /* Not -1: the other constraints imply this one, which serves only the pattern with this number. */
  int32_t pattern;
  uint64_t table;
  cluemill_own own;
  /* How explanations speak of it, in English. {cell}, {vertex} and {1} stand for `at` as a cell, as a vertex
   * and counted from 1, and {clue} for `shown` or else the target. For regions, distinct lines, pairs and
   * rectangles, it names each part, and the engine sets `at`. */
  cluemill_text label;
  int32_t at;
  cluemill_text shown;
  cluemill_text joiner; /* If not empty, a table's rows are told as their values with this between them. */
  /* If not empty, these clauses say why it has ruled something out, and why it cannot be met. They take the
   * label's slots, and {} for the label; in a pattern's `reason`, for all the clues that took part. */
  cluemill_text reason;
  cluemill_text flaw;
} cluemill_constraint;

/* How explanations speak of marked cells, in English. An empty text changes nothing. */
typedef struct cluemill_nouns {
  cluemill_text none; /* "no star" */
  cluemill_text one;  /* "{} star" */
  cluemill_text many; /* "{} stars" */
  cluemill_text put;  /* "put a star in {}"; on a board with no cell sites, what a link is called: "bridge" */
  cluemill_text leave; /* "leave {} white" */
} cluemill_nouns;

/* Those that return a number return -1 once the rules are at fault or past a limit: stop building. */
typedef struct cluemill_rule_builder {
  void* host;
  /* Sets the values of a site, which are at first all its digits, or 0 and 1. A wall has only 0. */
  int32_t (*allow)(void* host, int32_t site, uint32_t values);
  /* Adds a variable that is on no site, and returns its number. */
  int32_t (*variable)(void* host, uint32_t values);
  /* Returns 1 if the host still has the table with this key, which must always mean the same rows. */
  int32_t (*has_table)(void* host, uint64_t key);
  /* `rows` has `width` numbers for each. */
  int32_t (*table)(void* host, uint64_t key, int32_t width, cluemill_indexes rows);
  int32_t (*constraint)(void* host, const cluemill_constraint* constraint);
  int32_t (*nouns)(void* host, const cluemill_nouns* nouns);
  /* Lets a link, and its second, reach on to a cell further right or down. Before the first constraint. */
  int32_t (*stretch)(void* host, int32_t link, int32_t cell);
} cluemill_rule_builder;

typedef struct cluemill_clue {
  int32_t number;
  cluemill_indexes value; /* Empty for one that is left out. */
} cluemill_clue;

typedef struct cluemill_constraints_table {
  /* At most 15 named patterns. Each is a rung of the ladder, from which on its constraints take part. */
  const cluemill_technique* patterns;
  size_t pattern_count;
  const char* default_metric; /* The score where a type file names none; null for "proof". */
  /* The rules under a layout, or those that hold under any layout of the type's size when it is empty. */
  cluemill_status (*state)(void* instance, const cluemill_call* call, cluemill_text layout,
                           const cluemill_rule_builder* builder);
  /* Puts the layout with these clues in it. May be null where no constraint has a clue. The `draft` of
   * "layout/1" may leave out all clues, and may leave the solution empty for the engine to find. */
  cluemill_status (*with_clues)(void* instance, const cluemill_call* call, cluemill_text layout,
                                const cluemill_clue* clues, size_t count, const cluemill_sink* changed);
  /* May be null. Like the `perturb` of "layout/1", which it then replaces, but it may change the solution
   * too. `site` is in doubt. The host drops a change that breaks a rule. */
  cluemill_status (*vary)(void* instance, const cluemill_call* call, cluemill_text layout,
                          cluemill_text solution, int32_t site, const cluemill_sink* new_layout,
                          const cluemill_sink* new_solution);
} cluemill_constraints_table;

#endif
