// What the engine gives the player. Lengths are in cell units, and a symbol of -1 is an empty cell.

/** @typedef {[x: number, y: number]} Point */
/** @typedef {[cell: number, symbol: number]} Mark */

/**
 * Exact cover with colours and multiplicities.
 * @typedef {object} Model
 * @property {[least: number, most: number, name?: string][]} items
 * @property {[uses: [item: number, colour?: number][], marks: Mark[]][]} options
 * @property {number[]} forbidden
 */

/**
 * @typedef {object} Look
 * @property {string} glyph
 * @property {string} [name] Of a piece, as hints call it.
 * @property {Point[]} beads Empty unless the symbol is a piece.
 * @property {string} colour
 * @property {string} edge
 * @property {boolean} dark Whether its letters should be white.
 */

/**
 * A place for an entry: a square, a hole, an edge or a link.
 * @typedef {object} Cell
 * @property {string} name
 * @property {Point} at
 * @property {number} radius
 * @property {Point[]} corners A round cell has none.
 * @property {boolean} [wall] It takes no entry.
 * @property {boolean} [drawn] An extra stands for its symbol.
 * @property {boolean} [numbered] It shows a clue, which a cross would seem to strike out.
 * @property {[Point, Point]} [ends] Of a line.
 * @property {number} [doubles] The link that it makes a double one.
 */

/**
 * @typedef {object} Scene
 * @property {'digits' | 'shading' | 'edges' | 'paths' | 'bridges' | 'rectangles' | 'pieces'} input
 * @property {Point} size
 * @property {string} ink The SVG of all that stays put, with `unit` to a cell.
 * @property {number} unit
 * @property {string} keys A character for each symbol.
 * @property {[marks: Mark[], ink: string][]} extras Drawn where those marks are on the board.
 * @property {boolean} labelled Some cells have a label in the corner.
 * @property {Cell[]} cells
 * @property {Look[]} looks
 * @property {{origin: Point, rows: number, columns: number}} [grid]
 */

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string} text
 * @property {Mark[]} place
 * @property {Mark[]} remove Candidates that it rules out.
 * @property {Mark[]} reason Candidates that it argues from.
 * @property {number[]} focus
 */

/**
 * @typedef {object} Path
 * @property {Step[]} steps
 * @property {number[]} lasts For each symbol of each cell: how many steps still find it possible. That is one more
 *   than there are where none rules it out.
 */

/**
 * @typedef {object} Puzzle
 * @property {string} key The same on any page that has this puzzle.
 * @property {string} level
 * @property {number} scene
 * @property {number[]} givens
 * @property {Mark[]} notes
 * @property {number} [model] Absent where the rules are no exact cover that a page can hold.
 * @property {number[]} [solution]
 * @property {boolean} [unique]
 * @property {string} [digest] Of the only solution, where the page has neither that nor a model: the 64-bit FNV-1a
 *   hash of its symbols, each plus 1, in decimal.
 * @property {Path} [path] From the givens to `solution`.
 * @property {number} [answer] The scene of the answer, for a type with no cells.
 */

/** @typedef {{scenes: Scene[], models: Model[], puzzles: Puzzle[]}} Data */

/**
 * The engine's word on a position.
 * @typedef {object} Verdict
 * @property {boolean} solved
 * @property {number[]} [faults] The fewest cells to take back, where no answer is left.
 * @property {string} [text] On those.
 * @property {Path} [path] From the position to the next placement.
 */

export {};
