// Variant Sudoku. All of it is in the SDK, so that an outside plugin can add kinds of clue to it.
#include <cluemill/sdk/sudoku.hpp>

CLUEMILL_SUDOKU()
