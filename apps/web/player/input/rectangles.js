// Playing by drawing rectangles, whose sides are the marks.
import { svg } from '../dom.js';
import { beside, boxAround, distance, nearest } from '../geometry.js';
import { figure } from '../ink.js';
import { tr } from '../words.js';
import { ShadingInput } from './shading.js';

/** @typedef {import('../data.js').Point} Point */

export class RectangleInput extends ShadingInput {
  /** @param {import('./input.js').Desk} desk */
  constructor(desk) {
    super(desk);
    const { origin: [x, y], rows, columns } = this.game.scene.grid ?? { origin: [0, 0], rows: 0, columns: 0 };
    this.help = tr('Drag a rectangle from corner to corner, or tap its two corner cells. Tap an edge to draw it or rub it out.');
    this.keys = tr('Keys: arrows move, Enter sets a corner, Shift and an arrow draws an edge, Ctrl+Z undoes, ? hints.');
    /** @type {Point[]} */
    this.stops = Array.from({ length: rows * columns }, (_, index) =>
      [x + index % columns + 0.5, y + Math.floor(index / columns) + 0.5]);
    /** The squares at two corners of the rectangle that is being drawn, or -1. */
    this.anchor = -1;
    this.reached = -1;
  }

  get box() {
    return boxAround([this.stops[this.anchor], this.stops[this.reached]], 0.5);
  }

  /** Draws its sides, and rubs out the lines in it. */
  finish() {
    const [[left, top], [right, bottom]] = this.box;
    const depthOf = (/** @type {Point} */ [x, y]) => Math.min(x - left, right - x, y - top, bottom - y);
    const cells = this.game.cellsWhere((cell) => depthOf(this.middles[cell]) > -0.1 &&
      (depthOf(this.middles[cell]) < 0.1 || this.shadeOf(cell) === 'marked'));
    this.game.write(cells.map((cell) => [cell, depthOf(this.middles[cell]) < 0.1 ? 0 : -1]));
    this.anchor = -1;
  }

  /** @param {number} square */
  corner(square) {
    this.reached = square;
    if (this.anchor < 0) this.anchor = square;
    else this.finish();
  }

  /**
   * @param {number} edge
   * @param {boolean} crossing
   */
  tap(edge, crossing) {
    this.setShade(edge, this.toggled(edge, crossing));
  }

  /** @param {PointerEvent} event */
  press(event) {
    const start = this.desk.viewport.pointAt(event);
    const [square, edge] = [nearest(this.stops, start, 0.8), this.cellAt(start)];
    const crossing = this.crossing || event.button === 2;
    const onEdge = edge >= 0 && !this.game.isFixed(edge) &&
      (crossing || (this.anchor < 0 && distance(start, this.middles[edge]) < 0.26));
    this.stop = -1;
    if (square < 0) return;
    let dragged = false;
    this.follow(event, {
      tap: () => (onEdge ? this.tap(edge, crossing) : this.corner(square)),
      drag: (at) => { [dragged, this.anchor, this.reached] = [true, square, nearest(this.stops, at)]; },
      drop: () => this.finish(),
      end: () => { if (dragged) this.anchor = -1; },
    });
  }

  /**
   * @param {Point} way
   * @param {boolean} shifted
   */
  arrow(way, shifted) {
    const at = this.stops[this.stop];
    if (shifted && at) this.tap(this.cellAt([at[0] + way[0] / 2, at[1] + way[1] / 2]), this.crossing);
    else this.reached = this.stop = beside(this.stops, this.stop, way);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.key === 'Escape') this.anchor = -1;
    else if ((event.key === 'Enter' || event.key === ' ') && this.stop >= 0) this.corner(this.stop);
    else return super.key(event);
    return true;
  }

  /** @returns {import('../board.js').Overlay} */
  show() {
    const spot = this.stops[this.stop];
    const around = this.game.cellsWhere((edge) => Boolean(spot) && distance(this.middles[edge], spot) < 0.6);
    if (this.anchor < 0) return { spot, around };
    const [[x, y], [right, bottom]] = this.box;
    const [width, height] = [Math.round(right - x), Math.round(bottom - y)];
    const area = figure(String(width * height), [x + 0.22, y + 0.22], 0.34, 'reason');
    return { spot, around, more: [svg('rect', { class: 'ring draft', x, y, width, height }), area] };
  }
}
