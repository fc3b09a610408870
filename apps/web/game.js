// One puzzle in play: its position, its history, and what is kept across reloads.
import { data } from './data.js';

/** @typedef {import('./data.js').Mark} Mark */
/** @typedef {import('./data.js').Puzzle} Puzzle */

/**
 * All that a cell holds. `turn` rises with each move, so it tells which cells were filled together, and when.
 * @typedef {[symbol: number, notes: number[], turn: number]} Content
 */
/** @typedef {[cell: number, content: Content][]} Change */

const mostUndos = 500;

// Chromium may give a file that is still loading an empty storage that is never saved. Asking for the cookies
// first, of which we have none, waits until the browser knows the page.
try {
  void document.cookie;
} catch {
  // A sandboxed frame has neither cookies nor storage.
}

/**
 * Storage may be full or forbidden; the game goes on without it.
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`cluemill:${key}`) || 'null');
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function keep(key, value) {
  try {
    localStorage.setItem(`cluemill:${key}`, JSON.stringify(value));
  } catch {
    // As above.
  }
}

export class Game {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.scene = data.scenes[puzzle.scene];
    this.model = puzzle.model === undefined ? undefined : data.models[puzzle.model];
    const saved = recall(`1:${puzzle.key}`);
    const usable = saved && this.fits(saved.contents) && Array.isArray(saved.undos);
    /** @type {Content[]} */
    this.contents = usable ? saved.contents : this.start();
    /** @type {Change[]} */
    this.undos = usable ? saved.undos : [];
    /** @type {Change[]} */
    this.redos = [];
    /** @type {number} How many of the stored steps the player has been told. */
    this.told = (usable && saved.told) || 0;
  }

  /** @param {Puzzle} puzzle */
  static wasSolved(puzzle) {
    const saved = recall(`1:${puzzle.key}`);
    return Boolean(saved && saved.solved);
  }

  /** @param {any} contents */
  fits(contents) {
    return Array.isArray(contents) && contents.length === this.puzzle.givens.length &&
      contents.every((one) => Array.isArray(one) && one[0] < this.scene.looks.length && Array.isArray(one[1]));
  }

  /** @returns {Content[]} */
  start() {
    const { givens, notes } = this.puzzle;
    return givens.map((given, cell) => [given, notes.filter((note) => note[0] === cell).map((note) => note[1]), 0]);
  }

  /** @param {boolean} solved */
  save(solved) {
    if (this.undos.length + this.redos.length + this.told === 0) return;
    keep(`1:${this.puzzle.key}`, { contents: this.contents, undos: this.undos, told: this.told, solved });
  }

  get cells() {
    return this.contents.map(([symbol]) => symbol);
  }

  get hasPieces() {
    return this.scene.play === 'pieces';
  }

  /** @param {number} cell */
  isGiven(cell) {
    return this.puzzle.givens[cell] >= 0 || this.scene.cells[cell].wall;
  }

  /** @param {number} symbol */
  cellsWith(symbol) {
    return this.contents.flatMap((content, cell) => (content[0] === symbol ? [cell] : []));
  }

  /** The cells of each move that is on the board, oldest first. */
  moves() {
    const turns = [...new Set(this.contents.map(([symbol, , turn]) => (symbol < 0 ? 0 : turn)))];
    return turns.filter((turn) => turn > 0).sort((a, b) => a - b).map((wanted) =>
      this.contents.flatMap(([symbol, , turn], cell) => (symbol >= 0 && turn === wanted ? [cell] : [])));
  }

  /**
   * @param {Change} change
   * @returns {Change} The one that reverses it.
   */
  swap(change) {
    /** @type {Change} */
    const reverse = change.map(([cell]) => [cell, this.contents[cell]]);
    for (const [cell, content] of change) this.contents[cell] = content;
    return reverse;
  }

  /** @param {Change} change */
  commit(change) {
    const shown = (/** @type {Content} */ [symbol, notes]) => `${symbol} ${notes}`;
    const allowed = change.filter(([cell]) => !this.isGiven(cell));
    if (allowed.every(([cell, content]) => shown(content) === shown(this.contents[cell]))) return;
    this.undos = [...this.undos.slice(1 - mostUndos), this.swap(allowed)];
    this.redos = [];
  }

  /** @param {Mark[]} marks One move. Of two marks on a cell, the later stands. */
  write(marks) {
    const turn = 1 + Math.max(...this.contents.map((content) => content[2]));
    this.commit(marks.map(([cell, symbol]) => [cell, [symbol, [], turn]]));
  }

  /** @param {number[]} cells */
  erase(cells) {
    this.write(cells.map((cell) => [cell, -1]));
  }

  /**
   * @param {number} cell
   * @param {number} symbol
   */
  toggleNote(cell, symbol) {
    const notes = this.contents[cell][1];
    this.commit([[cell, [-1, notes.includes(symbol) ? notes.filter((note) => note !== symbol) : [...notes, symbol], 0]]]);
  }

  /** @param {Mark[]} marks In shading, a note is a cross: it says "not here". */
  ruleOut(marks) {
    const empty = marks.filter(([cell]) => this.contents[cell][0] < 0);
    const ruledOut = new Set(empty.map(String));
    this.commit(empty.map(([cell]) => {
      const left = this.contents[cell][1].filter((note) => !ruledOut.has(String([cell, note])));
      return [cell, [-1, this.scene.play === 'shading' ? [0] : left, 0]];
    }));
  }

  restart() {
    this.commit(this.start().map((content, cell) => [cell, content]));
    this.told = 0;
  }

  undo() {
    const change = this.undos.pop();
    if (change) this.redos.push(this.swap(change));
  }

  redo() {
    const change = this.redos.pop();
    if (change) this.undos.push(this.swap(change));
  }
}
