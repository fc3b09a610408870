// What the engine embeds in the page. Lengths are in cell units, and a symbol of -1 is an empty cell.

/** @typedef {[x: number, y: number]} Point */
/** @typedef {[cell: number, symbol: number]} Mark */

/**
 * Exact cover with colours and multiplicities.
 * @typedef {object} Model
 * @property {[least: number, most: number][]} items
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
 * @typedef {object} Cell
 * @property {string} name
 * @property {boolean} wall It takes no entry.
 * @property {boolean} drawn An extra stands for its symbol.
 * @property {Point} at
 * @property {number} radius
 * @property {Point[]} corners A round cell has none.
 */

/**
 * @typedef {object} Scene
 * @property {'digits' | 'shading' | 'pieces'} play How the board is filled, as the plugin declares it.
 * @property {Point} size
 * @property {string} ink The SVG of all that stays put, with `unit` to a cell.
 * @property {number} unit
 * @property {string} keys A character for each symbol.
 * @property {[marks: Mark[], ink: string][]} extras Drawn where those marks are on the board.
 * @property {boolean} labelled Some cells have a label in the corner.
 * @property {Cell[]} cells
 * @property {Look[]} looks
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
 * @typedef {object} Puzzle
 * @property {string} key The same on any page that has this puzzle.
 * @property {string} level
 * @property {number} scene
 * @property {number[]} givens
 * @property {Mark[]} notes
 * @property {number} [model] Absent where the rules are no exact cover that a page can hold.
 * @property {number[]} [solution] The one to which the steps lead.
 * @property {boolean} [unique]
 * @property {Step[]} [steps]
 * @property {number} [answer] The scene of the answer, for a type with no cells.
 */

/**
 * @typedef {object} Data
 * @property {Scene[]} scenes
 * @property {Model[]} models
 * @property {Puzzle[]} puzzles
 * @property {Record<string, string>} words Translations by their English.
 */

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @type {Data} */
export const data = JSON.parse(element('data').textContent || '');
