// Playing by marking cells and crossing them out.
import { along } from '../geometry.js';
import { tr } from '../words.js';
import { Input } from './input.js';

/** @typedef {import('../data.js').Point} Point */
/** @typedef {'empty' | 'marked' | 'crossed'} Shade */

export class ShadingInput extends Input {
  /** @param {import('./input.js').Desk} desk */
  constructor(desk) {
    super(desk);
    this.crossing = false;
    /** Whether the drag at hand has changed anything yet. */
    this.begun = false;
    this.help = tr('Tap a cell to mark it, again to cross it out, and again to clear it. Drag over many.');
    this.keys = tr('Keys: arrows move, Enter taps, X crosses out, Ctrl+Z undoes, ? hints.');
    this.tools = { cross: { label: tr('Cross'), use: () => { this.crossing = !this.crossing; }, on: () => this.crossing } };
  }

  /**
   * @param {number} cell
   * @returns {Shade}
   */
  shadeOf(cell) {
    return this.game.contents[cell][0] >= 0 ? 'marked' : this.game.isCrossed(cell) ? 'crossed' : 'empty';
  }

  /**
   * @param {number} cell
   * @param {Shade} shade
   * @param {boolean} dragged A drag is undone as one move.
   */
  setShade(cell, shade, dragged = false) {
    const changed = this.game.write([[cell, shade === 'marked' ? 0 : -1, shade === 'crossed' ? [0] : []]], dragged && this.begun);
    this.begun = dragged && (this.begun || changed);
  }

  /**
   * What a drag or a key makes of a cell: marked or crossed, or empty if it is that already.
   * @param {number} cell
   * @param {boolean} crossing
   * @returns {Shade}
   */
  toggled(cell, crossing) {
    const shade = crossing ? 'crossed' : 'marked';
    return this.shadeOf(cell) === shade ? 'empty' : shade;
  }

  /**
   * @param {number} cell
   * @param {boolean} crossing
   */
  tap(cell, crossing) {
    if (this.game.isFixed(cell)) return this.desk.complain(tr('That cell is part of the puzzle, and cannot be changed.'));
    return this.setShade(cell, this.toggled(cell, crossing || this.shadeOf(cell) !== 'empty'));
  }

  /**
   * A drag changes only the cells that are as its first was. Nobody wants a row of stars or lamps, so where a mark
   * is a symbol and no shading, a drag crosses out.
   * @param {Point} start
   * @param {boolean} crossing
   * @returns {(at: Point) => void} Takes the drag on to a point.
   */
  brush(start, crossing) {
    /** @type {[Shade, Shade] | undefined} */
    let change;
    return (at) => {
      for (const cell of [start, ...along(start, at)].map((point) => this.cellAt(point))) {
        if (cell < 0 || this.game.isFixed(cell)) continue;
        const crosses = crossing || !this.game.scene.cells[cell].drawn;
        const shade = this.shadeOf(cell);
        change ??= shade === 'crossed' || (shade === 'marked' && !crosses)
          ? [shade, 'empty'] : ['empty', crosses ? 'crossed' : 'marked'];
        if (shade === change[0]) this.setShade(cell, change[1], true);
      }
      start = at;
    };
  }

  /** @param {PointerEvent} event */
  press(event) {
    const start = this.desk.viewport.pointAt(event);
    const cell = this.cellAt(start);
    const crossing = this.crossing || event.button === 2;
    this.stop = -1;
    this.begun = false;
    this.follow(event, { tap: () => cell >= 0 && this.tap(cell, crossing), drag: this.brush(start, crossing) });
  }

  /** The cell at the keyboard's cursor, or -1. */
  get cursor() {
    return this.middles.indexOf(this.stops[this.stop]);
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    const { cursor } = this;
    if (cursor < 0 && key.toLowerCase() === 'x') this.tools.cross.use();
    else if (cursor < 0) return false;
    else if (key === 'Enter' || key === ' ') this.tap(cursor, this.crossing);
    else if (key.toLowerCase() === 'x') this.tap(cursor, true);
    else if (key === 'Backspace' || key === 'Delete') this.setShade(cursor, 'empty');
    else return false;
    return true;
  }
}
