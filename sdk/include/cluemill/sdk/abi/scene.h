/* A puzzle as a drawing, from which the engine makes terminal text, pictures, books and the play page.
 *
 * The plugin draws what stays put: the cells, borders, cages and signs. The engine writes givens, answers and
 * candidates into the cells, and marks the steps. A unit is the side of a cell; x runs right and y down. */
#ifndef CLUEMILL_SDK_ABI_SCENE_H
#define CLUEMILL_SDK_ABI_SCENE_H

#include "core.h"

#define CLUEMILL_SCENE "scene/1"

enum {
  CLUEMILL_FORM_POLYGON = 0, /* Three points or more; the last is joined to the first. */
  CLUEMILL_FORM_LINE = 1,    /* Two points or more. */
  CLUEMILL_FORM_CIRCLE = 2,  /* One point, and `size` is the radius. */
  CLUEMILL_FORM_TEXT = 3     /* One point, and `size` is the height of the font. */
};

/* What a shape means. Each medium picks its own colours and widths. */
enum {
  CLUEMILL_STYLE_CELL = 0,   /* The polygon or circle that holds cell `cell`. Every cell has exactly one. */
  CLUEMILL_STYLE_SHADED = 1, /* A grey area, or a broad pale line, under everything else. */
  CLUEMILL_STYLE_THIN = 2,
  CLUEMILL_STYLE_THICK = 3,
  CLUEMILL_STYLE_CAGE = 4,  /* A dashed outline. */
  CLUEMILL_STYLE_LABEL = 5, /* Small text. Its point is its top left corner; other texts are centred. */
  CLUEMILL_STYLE_SIGN = 6,  /* A text or line that hides the border under it. */
  CLUEMILL_STYLE_GIVEN = 7, /* In the ink of the givens. A circle is filled. */
  CLUEMILL_STYLE_ANSWER = 8 /* Likewise, in the ink of the answer. */
};

/* More styles, for a family that offers "model/2". */
enum {
  CLUEMILL_STYLE_SOLID = 9,     /* A black area. With `cell`, that cell is a wall. */
  CLUEMILL_STYLE_REVERSED = 10, /* White text or lines, on a solid area. */
  CLUEMILL_STYLE_UNSEEN = 11,   /* Like CLUEMILL_STYLE_CELL, but not drawn: the place of an edge. */
  CLUEMILL_STYLE_ENTRY = 12,    /* A heavy line or a filled area, shown in place of the symbol in `cell`. */
  CLUEMILL_STYLE_DOUBLE = 13,   /* Likewise a double line, which hides a single one in the same place. */
  CLUEMILL_STYLE_FIXED = 14,    /* Not drawn. It says that `cell` takes no entry. */
  /* These three lie under the borders and the symbols, in the order in which they are drawn. A polygon or a
   * circle is filled, and a line is `size` wide. */
  CLUEMILL_STYLE_PALE = 15, /* A grey on which a digit can be read. */
  CLUEMILL_STYLE_DARK = 16, /* A grey for fine lines. */
  CLUEMILL_STYLE_WHITE = 17,
  CLUEMILL_STYLE_BADGE = 18, /* A white circle with a black rim, over the borders. */
  /* Texts that only a terminal shows. A scene that has any words its own clues there: of the other shapes, a
   * terminal then takes only the cells, the thick borders, the cages and the labels. */
  CLUEMILL_STYLE_TYPED = 19, /* In a cell, on a border or at a corner. Several in one place are joined. */
  CLUEMILL_STYLE_KEY = 20    /* A line of its own below the board. */
};

typedef struct cluemill_point {
  double x, y;
} cluemill_point;

typedef struct cluemill_shape {
  int32_t form;
  int32_t style;
  const cluemill_point* points;
  size_t point_count;
  double size;
  cluemill_text text; /* On a line or a polygon, what a terminal shows in its place. */
  /* What it shows, or -1. */
  int32_t cell;
  int32_t item;   /* It is marked in a step whose reason turns on this item of the model. */
  int32_t option; /* It is drawn only where this option is chosen. */
} cluemill_shape;

/* How a symbol looks, where its own character will not do. */
typedef struct cluemill_look {
  int32_t symbol;
  cluemill_text glyph; /* Shown in place of the character, unless empty. */
  /* With `bead_count` above 0, the symbol is a piece: its cells show as lettered beads of this colour
   * (0xRRGGBB), and until it is on the board it lies below it, in the shape of `beads`. */
  uint32_t colour;
  const cluemill_point* beads;
  size_t bead_count;
} cluemill_look;

typedef struct cluemill_canvas {
  void* host;
  void (*shape)(void* host, const cluemill_shape* shape);
  void (*look)(void* host, const cluemill_look* look);
  /* A pencil mark that is part of the puzzle. */
  void (*note)(void* host, int32_t cell, int32_t symbol);
} cluemill_canvas;

typedef struct cluemill_scene_table {
  /* `solution` is empty unless the answer is to be shown. Only a family with no board needs it; such a
   * drawing should be about 10 units across. Where this declines, the engine draws a plain grid. */
  cluemill_status (*draw)(void* instance, const cluemill_call* call, cluemill_text puzzle,
                          cluemill_text solution, const cluemill_canvas* canvas);
} cluemill_scene_table;

#endif
