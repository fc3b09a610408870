/* A rectangular board whose size each puzzle settles, with entries in its cells, on its edges or at its
 * vertices. For a family that offers this, the host does not ask for `cluemill_family.board`. */
#ifndef CLUEMILL_SDK_ABI_GRID_H
#define CLUEMILL_SDK_ABI_GRID_H

#include "core.h"

#define CLUEMILL_GRID "grid/1"

/* A *site* takes an entry. The one-line form has a character for each, in this order, and row by row within
 * each group. A grid cannot have both edges and links. */
enum {
  CLUEMILL_SITES_CELLS = 1,
  CLUEMILL_SITES_EDGES = 2, /* The sides of the cells: all the level ones, then all the upright ones. */
  CLUEMILL_SITES_LINKS = 4, /* Between the middles of two cells: all the level ones, then the upright. */
  CLUEMILL_SITES_SECOND_LINKS = 8, /* Each link once more, for a double line. Only with links. */
  CLUEMILL_SITES_VERTICES = 16     /* The corners of the cells. */
};

enum { CLUEMILL_LONGEST_SIDE = 100, CLUEMILL_MOST_DIGITS = 26 };

typedef struct cluemill_grid {
  int32_t rows, columns;
  uint32_t sites;
  /* A site holds a digit from 1 to this, written as a letter from A where there are more than 9.
   * With 0, a site is marked, '*', or is not. */
  int32_t digits;
  /* Not 0: value 1 is written as 0, value 2 as 1, and so on. For at most 9 digits. */
  int32_t from_zero;
} cluemill_grid;

typedef struct cluemill_grid_table {
  /* The board of a layout, or that of the type's parameters where it is empty. */
  cluemill_status (*grid)(void* instance, const cluemill_call* call, cluemill_text layout,
                          cluemill_grid* grid);
} cluemill_grid_table;

#endif
