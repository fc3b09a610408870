/* How a family is played, and which of its clues are cages. Where a family does not offer this, the engine
 * guesses both from its model. */
#ifndef CLUEMILL_SDK_ABI_PLAY_H
#define CLUEMILL_SDK_ABI_PLAY_H

#include "core.h"

#define CLUEMILL_PLAY "play/1"

enum {
  CLUEMILL_PLAY_DIGITS = 0,  /* Write one of the symbols in a cell, and keep pencil marks. */
  CLUEMILL_PLAY_SHADING = 1, /* Put the board's only symbol in a cell, or cross the cell out. */
  CLUEMILL_PLAY_PIECES = 2,  /* Put down whole pieces. Only here may an option mark several cells. */
  /* Mark the edges of a grid by drawing rectangles. Any other grid is played as its sites and digits say. */
  CLUEMILL_PLAY_RECTANGLES = 3
};

/* A flag of cluemill_item, in the model of a family that offers this table. The item is a clue over several
 * cells, and its options are the combinations that satisfy it: they mark nothing, and give the cells' values
 * as colours. The engine's techniques then argue from the combinations that are left. */
enum { CLUEMILL_ITEM_CAGE = 4 };

typedef struct cluemill_play_table {
  int32_t play;
} cluemill_play_table;

#endif
