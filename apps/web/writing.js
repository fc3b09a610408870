// Playing by writing symbols and pencil marks into cells.
import { element } from './data.js';
import { words } from './words.js';

/** @typedef {import('./board.js').Board} Board */
/** @typedef {import('./game.js').Game} Game */

/**
 * The symbol that a key stands for, in either letter case, or -1.
 * @param {Game} game
 * @param {string} key
 */
export function symbolOfKey({ scene: { keys } }, key) {
  if (key.length !== 1) return -1;
  const found = [key, key.toUpperCase(), key.toLowerCase()].find((form) => keys.includes(form));
  return found ? keys.indexOf(found) : -1;
}

export class Writing {
  /**
   * @param {Game} game
   * @param {Board} board
   * @param {() => void} changed
   */
  constructor(game, board, changed) {
    this.game = game;
    this.board = board;
    this.changed = changed;
    this.cursor = -1;
    this.pencilling = false;
    const count = game.scene.looks.length;
    /** With one symbol there is nothing to choose, so a tap writes it. */
    this.single = game.scene.play === 'shading';
    this.help = this.single ? words.helpMarking : words.helpWriting;
    /** @type {Record<string, () => void>} */
    this.tools = this.single ? {} : {
      pencil: () => { this.pencilling = !this.pencilling; },
      erase: () => this.erase(),
    };
    this.buttons = (this.single ? [] : game.scene.looks).map((look, symbol) => {
      const button = document.createElement('button');
      button.textContent = look.glyph;
      button.onclick = () => {
        this.enter(symbol, this.pencilling);
        changed();
      };
      return button;
    });
    const { style } = element('pad');
    style.setProperty('--across', String(Math.ceil(count / Math.ceil(count / 9))));
    style.setProperty('--square', String(count === 4 ? 4 : Math.ceil(Math.sqrt(count))));
  }

  /**
   * @param {number} symbol
   * @param {boolean} pencilled
   */
  enter(symbol, pencilled) {
    if (this.cursor < 0) return;
    if (pencilled) this.game.toggleNote(this.cursor, symbol);
    else this.game.write([[this.cursor, symbol]]);
  }

  erase() {
    if (this.cursor >= 0) this.game.erase([this.cursor]);
  }

  /** @param {number} cell */
  tap(cell) {
    this.cursor = cell;
    if (!this.single) return;
    const [symbol, notes] = this.game.contents[cell];
    this.enter(0, symbol >= 0 || notes.length > 0);
  }

  /** @param {PointerEvent} event A tap counts when it ends, so that a finger can still scroll a large board. */
  press(event) {
    const cell = this.board.cellAt(this.board.pointAt(event));
    this.board.root.onpointerup = (end) => {
      this.board.root.onpointerup = null;
      if (cell < 0 || cell !== this.board.cellAt(this.board.pointAt(end))) return;
      this.tap(cell);
      this.changed();
    };
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key meant something.
   */
  key({ key, code, shiftKey }) {
    const typed = symbolOfKey(this.game, key);
    // Shift turns a digit into punctuation on most keyboards, but is needed to type one on others.
    const shiftedDigit = typed < 0 && shiftKey && code.startsWith('Digit') ? symbolOfKey(this.game, code.slice(5)) : -1;
    if (typed >= 0) this.enter(typed, this.pencilling || (shiftKey && /[a-z]/i.test(key)));
    else if (shiftedDigit >= 0) this.enter(shiftedDigit, true);
    else if (['Backspace', 'Delete', '0', '.'].includes(key)) this.erase();
    else if (key === ' ' && !this.single) this.tools.pencil();
    else if (key === ' ' && this.cursor >= 0) this.tap(this.cursor);
    else return false;
    return true;
  }

  /** @returns {import('./board.js').Overlay} */
  show() {
    const { game, cursor } = this;
    const share = game.contents.length / this.buttons.length;
    this.buttons.forEach((button, symbol) => button.classList.toggle('spent', game.cellsWith(symbol).length === share));
    element('pencil').setAttribute('aria-pressed', String(this.pencilling));
    document.body.classList.toggle('pencilling', this.pencilling);
    const symbol = cursor < 0 || this.single ? -1 : game.contents[cursor][0];
    return { cursor, alike: symbol < 0 ? [] : game.cellsWith(symbol), preview: [], lifted: -1 };
  }
}
