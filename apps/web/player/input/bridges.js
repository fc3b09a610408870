// Playing by laying single and double bridges between islands.
import { distance, lowest, nearest } from '../geometry.js';
import { tr } from '../words.js';
import { LineInput } from './lines.js';

/** @typedef {import('../data.js').Point} Point */

export class BridgeInput extends LineInput {
  /** @param {import('./input.js').Desk} desk */
  constructor(desk) {
    super(desk);
    this.help = tr('Drag from an island towards another, or tap between them: once for a bridge, again for two, and again for none.');
    this.keys = tr('Keys: arrows move, Shift and an arrow builds, X switches to crosses, Ctrl+Z undoes, ? hints.');
    /** By link, the cell that makes it a double one. */
    this.seconds = new Map(this.game.scene.cells.map(({ doubles }, cell) => [doubles, cell]));
    /** @type {number | undefined} The link that a drag points along. */
    this.aimed = undefined;
  }

  /**
   * Where two links cross, a tap means the one that is built.
   * @param {Point} point
   */
  cellAt([x, y]) {
    const clamped = (/** @type {number} */ value, /** @type {number} */ one, /** @type {number} */ other) =>
      Math.min(Math.max(value, Math.min(one, other)), Math.max(one, other));
    const found = lowest(this.lines, ({ cell, ends: [from, to] }) => {
      const off = distance([x, y], [clamped(x, from[0], to[0]), clamped(y, from[1], to[1])]);
      return this.shadeOf(cell) === 'marked' ? off - 0.15 : off;
    }, 0.4);
    const square = lowest(this.game.scene.cells, ({ ends, wall, at }) => (ends || wall ? Infinity : distance(at, [x, y])), 0.42);
    return square >= 0 || found < 0 || nearest(this.nodes, [x, y], 0.42) >= 0 ? square : this.lines[found].cell;
  }

  /**
   * A cross says that there is no bridge or, beside a single one, no second.
   * @param {number} link
   * @param {boolean} crossing
   */
  tap(link, crossing) {
    const second = this.seconds.get(link);
    if (second === undefined) return super.tap(link, crossing);
    const built = [link, second].filter((cell) => this.shadeOf(cell) === 'marked').length;
    if (crossing && built === 1) return this.setShade(second, this.toggled(second, true));
    if (crossing) return void this.game.write([[second, -1], [link, -1, this.shadeOf(link) === 'crossed' ? [] : [0]]]);
    const symbol = built === 2 ? -1 : 0;
    return void this.game.write(built === 0 ? [[link, symbol]] : [[link, symbol], [second, symbol]]);
  }

  /** @param {number} link */
  drawByKey(link) {
    this.tap(link, this.crossing);
  }

  /** @param {PointerEvent} event */
  press(event) {
    const start = this.desk.viewport.pointAt(event);
    const [link, island] = [this.cellAt(start), this.nodes[nearest(this.nodes, start, 0.7)]];
    const crossing = this.crossing || event.button === 2;
    const aim = (/** @type {Point} */ [x, y]) => {
      const [right, down] = [x - start[0], y - start[1]];
      /** @type {Point} */
      const way = Math.abs(right) > Math.abs(down) ? [Math.sign(right), 0] : [0, Math.sign(down)];
      this.aimed = island && Math.hypot(right, down) > 0.4 ? this.lineToward(island, way)?.cell : undefined;
    };
    this.stop = -1;
    this.follow(event, {
      tap: () => link >= 0 && this.tap(link, crossing),
      drag: aim,
      drop: () => this.aimed !== undefined && this.tap(this.aimed, crossing),
      end: () => { this.aimed = undefined; },
    });
  }

  show() {
    const overlay = super.show();
    const around = overlay.around?.flatMap((link) =>
      (this.shadeOf(link) === 'marked' ? [link, this.seconds.get(link) ?? -1] : [link]));
    return { ...overlay, around, alike: this.aimed === undefined ? [] : [this.aimed] };
  }
}
