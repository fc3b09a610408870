// Playing by writing symbols and pencil marks into cells.
import { button } from '../dom.js';
import { tr } from '../words.js';
import { Input } from './input.js';

export class DigitInput extends Input {
  /** @param {import('./input.js').Desk} desk */
  constructor(desk) {
    super(desk);
    this.pencilling = false;
    this.help = tr('Pick a cell, then a symbol.');
    this.keys = tr('Keys: arrows move, Shift pencils, Space switches the pencil, Delete erases, Ctrl+Z undoes, ? hints.');
    /** @type {Record<string, import('./input.js').Tool>} */
    this.tools = {
      pencil: { label: tr('Pencil'), use: () => { this.pencilling = !this.pencilling; }, on: () => this.pencilling },
      erase: { label: tr('Erase'), use: () => this.enter(-1, false) },
    };
    if (desk.entering) {
      delete this.tools.pencil;
      this.keys = tr('Keys: type row after row, with 0 or a full stop for an empty cell. Arrows move.');
    }
    this.pad = this.game.scene.looks.map((look, symbol) => button({}, look.glyph, () => this.enter(symbol, this.pencilling)));
  }

  /**
   * @param {number} symbol
   * @param {boolean} pencilled
   */
  enter(symbol, pencilled) {
    const { game, desk: { complain }, stop: cell } = this;
    if (cell < 0) return complain(tr('Pick a cell first.'));
    if (game.isFixed(cell)) return complain(tr('That cell is part of the puzzle, and cannot be changed.'));
    const [entry, notes] = game.contents[cell];
    if (pencilled && entry >= 0) return complain(tr('That cell is filled. Erase it before you pencil in it.'));
    const toggled = notes.includes(symbol) ? notes.filter((note) => note !== symbol) : [...notes, symbol];
    return void game.write([pencilled ? [cell, -1, toggled] : [cell, symbol]]);
  }

  /** @param {PointerEvent} event */
  press(event) {
    const cell = this.cellAt(this.desk.viewport.pointAt(event));
    const pick = (/** @type {number} */ last) => { if (cell >= 0 && last === cell) this.stop = cell; };
    this.follow(event, { tap: () => pick(cell), drop: (at) => pick(this.cellAt(at)) });
  }

  /** @param {KeyboardEvent} event */
  key({ key, code, shiftKey }) {
    const typed = this.symbolOf(key);
    // Shift turns a digit into punctuation on most keyboards, but is needed to type one on others.
    const shiftedDigit = typed < 0 && shiftKey && code.startsWith('Digit') ? this.symbolOf(code.slice(5)) : -1;
    const { entering } = this.desk;
    if (typed >= 0) this.enter(typed, !entering && (this.pencilling || (shiftKey && /[a-z]/i.test(key))));
    else if (shiftedDigit >= 0) this.enter(shiftedDigit, !entering);
    else if (['Backspace', 'Delete', '0', '.'].includes(key)) this.enter(-1, false);
    else if (key === ' ' && !entering) this.tools.pencil.use();
    else return false;
    const onward = key === 'Backspace' ? -1 : key === 'Delete' ? 0 : 1;
    if (entering && this.stop >= 0 && this.stop + onward in this.stops) this.stop += onward;
    return true;
  }

  show() {
    const { game, stop: cursor } = this;
    const [symbol, notes] = game.contents[cursor] ?? [-1, []];
    const share = game.contents.length / this.pad.length;
    this.pad.forEach((key, own) => {
      key.classList.toggle('spent', !game.scene.grid && game.cellsWith(own).length === share);
      key.classList.toggle('pencilling', this.pencilling);
      key.classList.toggle('noted', notes.includes(own));
    });
    return { cursor, alike: symbol < 0 || this.pad.length < 3 ? [] : game.cellsWith(symbol) };
  }
}
