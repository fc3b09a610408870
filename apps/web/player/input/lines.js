// Playing by drawing lines: along edges from corner to corner, or as paths from cell to cell. Cells and corners
// that take a mark too are played as in shading.
import { along, beside, distance, nearest } from '../geometry.js';
import { tr } from '../words.js';
import { ShadingInput } from './shading.js';

/** @typedef {import('../data.js').Point} Point */

export class LineInput extends ShadingInput {
  /** @param {import('./input.js').Desk} desk */
  constructor(desk) {
    super(desk);
    const { cells } = this.game.scene;
    this.help = tr('Drag to draw a line or to rub it out. Tap one place to draw it, again to cross it out.');
    this.keys = tr('Keys: arrows move, Shift and an arrow draws, X switches to crosses, Ctrl+Z undoes, ? hints.');
    this.lines = cells.flatMap(({ ends, wall, doubles }, cell) =>
      (ends && !wall && doubles === undefined ? [{ cell, ends }] : []));
    const unique = (/** @type {Point[]} */ points) => [...new Map(points.map((point) => [String(point), point])).values()];
    /** Where lines meet. */
    this.nodes = unique(this.lines.flatMap(({ ends }) => ends));
    this.stops = unique([...this.nodes, ...cells.filter(({ ends, wall }) => !ends && !wall).map(({ at }) => at)]);
    if (this.stops.length === this.nodes.length) return;
    // The arrows keep to corners or to cells, so each corner is followed by the cell below and right of it.
    const [x, y] = this.game.scene.grid?.origin ?? [0, 0];
    const rank = (/** @type {Point} */ point) => Math.floor(point[1] - y + 0.01) * 1000 + point[0] - x;
    this.stops.sort((one, other) => rank(one) - rank(other));
    this.keys += ` ${tr('Page Down goes from a corner into a cell, and Enter marks that.')}`;
  }

  /** @param {Point} point */
  cellAt(point) {
    const cell = super.cellAt(point);
    return cell >= 0 && this.game.scene.cells[cell].wall ? -1 : cell;
  }

  /**
   * The lines that end at a node, each with its other end.
   * @param {Point} node
   */
  linesFrom(node) {
    return this.lines.flatMap(({ cell, ends }) =>
      ends.flatMap((end, which) => (distance(end, node) < 0.01 ? [{ cell, to: ends[1 - which] }] : [])));
  }

  /**
   * @param {Point} node
   * @param {Point} way
   */
  lineToward(node, [x, y]) {
    return this.linesFrom(node).find(({ to }) => (to[0] - node[0]) * x + (to[1] - node[1]) * y > 0.9 * distance(to, node));
  }

  /**
   * @param {Point} start
   * @param {boolean} crossing
   * @returns {(at: Point) => void}
   */
  brush(start, crossing) {
    const { input, cells } = this.game.scene;
    const first = cells[this.cellAt(start)];
    if (this.nodes.length === 0 || (input === 'edges' && first && !first.ends && nearest(this.nodes, start, 0.3) < 0)) {
      return super.brush(start, crossing);
    }
    const nodeNear = (/** @type {Point} */ point) => this.nodes[nearest(this.nodes, point)];
    /** @type {Point | undefined} */
    let node;
    /** @type {import('./shading.js').Shade | undefined} */
    let shade;
    return (at) => {
      // A stroke that begins halfway along a line means that line too.
      const back = 0.2 / (distance(start, at) || 1);
      node ??= nodeNear([start[0] + (start[0] - at[0]) * back, start[1] + (start[1] - at[1]) * back]);
      for (const next of along(start, at).map(nodeNear)) {
        const line = this.linesFrom(node).find(({ to }) => distance(to, next) < 0.01);
        if (line) this.setShade(line.cell, shade ??= this.toggled(line.cell, crossing), true);
        node = next;
      }
      start = at;
    };
  }

  /** @param {number} line */
  drawByKey(line) {
    this.setShade(line, this.toggled(line, this.crossing));
  }

  /**
   * @param {Point} way
   * @param {boolean} shifted
   */
  arrow(way, shifted) {
    const line = shifted && this.stop >= 0 ? this.lineToward(this.stops[this.stop], way) : undefined;
    if (line) this.drawByKey(line.cell);
    if (line) this.stop = nearest(this.stops, line.to);
    else if (!shifted || this.stop < 0) this.stop = beside(this.stops, this.stop, way);
  }

  /** @returns {import('../board.js').Overlay} */
  show() {
    const spot = this.stops[this.stop];
    const around = spot ? this.linesFrom(spot).map(({ cell }) => cell) : [];
    return { cursor: this.cursor, spot, around };
  }
}
