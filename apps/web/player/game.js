// One puzzle in play: its position, its history, and what is kept across reloads.
import { keep, recall } from './storage.js';

/** @typedef {import('./data.js').Data} Data */
/** @typedef {import('./data.js').Mark} Mark */
/** @typedef {import('./data.js').Puzzle} Puzzle */

/**
 * All that a cell holds. Where there is one symbol, a note is a cross. `turn` rises with each move.
 * @typedef {[symbol: number, notes: number[], turn: number]} Content
 */
/** @typedef {[cell: number, content: Content][]} Change */

const mostUndos = 500;

export class Game {
  /**
   * @param {Data} data
   * @param {Puzzle} puzzle One of the data's.
   */
  constructor(data, puzzle) {
    this.puzzle = puzzle;
    this.scene = data.scenes[puzzle.scene];
    this.answerScene = puzzle.answer === undefined ? undefined : data.scenes[puzzle.answer];
    this.model = puzzle.model === undefined ? undefined : data.models[puzzle.model];
    this.contents = this.start();
    /** @type {Change[]} */
    this.undos = [];
    /** @type {Change[]} */
    this.redos = [];
    this.stored = 'null';
    this.unsaved = false;
    this.refresh();
  }

  /** @param {Puzzle} puzzle */
  static wasSolved(puzzle) {
    return Boolean(recall(`1:${puzzle.key}`)?.solved);
  }

  /** @returns {boolean} Whether storage had other progress than when we last looked, as from another tab. */
  refresh() {
    const saved = recall(`1:${this.puzzle.key}`);
    const text = JSON.stringify(saved);
    if (text === this.stored) return false;
    this.stored = text;
    const { length } = this.contents;
    const isSymbol = (/** @type {any} */ symbol) => Number.isInteger(symbol) && symbol in this.scene.looks;
    const isContent = (/** @type {any} */ one) => Array.isArray(one) && (one[0] === -1 || isSymbol(one[0])) &&
      Array.isArray(one[1]) && one[1].every(isSymbol) && Number.isInteger(one[2]);
    const isChange = (/** @type {any} */ change) => Array.isArray(change) &&
      change.every((one) => Number.isInteger(one?.[0]) && one[0] in this.contents && isContent(one[1]));
    if (!Array.isArray(saved?.contents) || saved.contents.length !== length || !saved.contents.every(isContent)) return false;
    this.contents = this.start().map((content, cell) => (this.isFixed(cell) ? content : saved.contents[cell]));
    this.undos = Array.isArray(saved.undos) && saved.undos.every(isChange) ? saved.undos : [];
    this.redos = [];
    return true;
  }

  /**
   * Where there is no room for the history, the position alone may still fit.
   * @param {boolean} solved
   */
  save(solved) {
    if (!this.unsaved) return true;
    const key = `1:${this.puzzle.key}`;
    this.unsaved = ![this.undos, []].some((undos) => keep(key, { contents: this.contents, undos, solved }));
    this.stored = JSON.stringify(recall(key));
    return !this.unsaved;
  }

  /** @returns {Content[]} */
  start() {
    const { givens, notes } = this.puzzle;
    return givens.map((given, cell) => [given, notes.filter((note) => note[0] === cell).map((note) => note[1]), 0]);
  }

  get cells() {
    return this.contents.map(([symbol]) => symbol);
  }

  get hasPieces() {
    return this.scene.input === 'pieces';
  }

  /** Whether a cell is marked or crossed out, rather than given one of several symbols. */
  get hasCrosses() {
    return !this.hasPieces && this.scene.input !== 'digits';
  }

  /** @param {number} cell */
  isFixed(cell) {
    return this.puzzle.givens[cell] >= 0 || Boolean(this.scene.cells[cell].wall);
  }

  /** @param {number} cell */
  isCrossed(cell) {
    return this.hasCrosses && this.contents[cell][0] < 0 && this.contents[cell][1].length > 0;
  }

  /** @param {(cell: number) => boolean} test */
  cellsWhere(test) {
    return [...this.contents.keys()].filter(test);
  }

  /** @param {number} symbol */
  cellsWith(symbol) {
    return this.cellsWhere((cell) => this.contents[cell][0] === symbol);
  }

  /** The cells that the player has filled or crossed out. */
  claims() {
    return this.cellsWhere((cell) => !this.isFixed(cell) && (this.contents[cell][0] >= 0 || this.isCrossed(cell)));
  }

  /**
   * @param {Change} change
   * @returns {Change} The one that reverses it.
   */
  swap(change) {
    /** @type {Change} */
    const reverse = change.map(([cell]) => [cell, this.contents[cell]]);
    for (const [cell, content] of change) if (!this.isFixed(cell)) this.contents[cell] = content;
    this.unsaved = true;
    return reverse;
  }

  /**
   * @param {[cell: number, symbol: number, notes?: number[]][]} entries One move. Of two on a cell, the later stands.
   * @param {boolean} joined Whether it is undone together with the move before.
   * @returns {boolean} Whether that changed anything.
   */
  write(entries, joined = false) {
    const turn = 1 + this.contents.reduce((latest, content) => Math.max(latest, content[2]), 0);
    /** @type {Change} */
    const all = entries.map(([cell, symbol, notes = []]) => [cell, [symbol, notes, turn]]);
    const shown = (/** @type {Content} */ [symbol, notes]) => `${symbol} ${notes}`;
    const change = [...new Map(all)].filter(([cell, now]) => !this.isFixed(cell) && shown(now) !== shown(this.contents[cell]));
    if (change.length === 0) return false;
    const earlier = (joined && this.undos.pop()) || [];
    this.undos = [...this.undos.slice(1 - mostUndos), [...new Map([...this.swap(change), ...earlier])]];
    this.redos = [];
    return true;
  }

  /** @param {number[]} cells */
  erase(cells) {
    this.write(cells.map((cell) => [cell, -1]));
  }

  restart() {
    this.write(this.start().map(([symbol, notes], cell) => [cell, symbol, notes]));
  }

  undo() {
    const change = this.undos.pop();
    if (change) this.redos.push(this.swap(change));
  }

  redo() {
    const change = this.redos.pop();
    if (change) this.undos.push(this.swap(change));
  }

  /**
   * The position in the engine's one-line form. Crosses are part of it, but pencil marks are only notes.
   * @param {string} line That of the puzzle.
   */
  position(line) {
    const { keys } = this.scene;
    const [board, ...layout] = line.split('~')[0].split(':');
    let cell = 0;
    const filled = [...board].map((one) => (one === '.' || keys.includes(one) ? keys[this.contents[cell++][0]] ?? '.' : one));
    const crosses = this.contents.map((_, each) => (this.isCrossed(each) ? 'x' : '.')).join('');
    return [filled.join(''), ...layout].join(':') + (crosses.includes('x') ? `~${crosses}` : '');
  }
}
