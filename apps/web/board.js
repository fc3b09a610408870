// Draws a position over its scene, and finds the cells under a pointer or beside the cursor.
import { data, element } from './data.js';
import { figure, piece, svg } from './ink.js';

/** @typedef {import('./hints.js').Advice} Advice */
/** @typedef {import('./data.js').Mark} Mark */
/** @typedef {import('./data.js').Point} Point */
/** @typedef {import('./data.js').Scene} Scene */
/** @typedef {import('./game.js').Game} Game */

/**
 * What the way of playing wants shown.
 * @typedef {object} Overlay
 * @property {number} cursor A cell, or -1.
 * @property {number[]} alike Cells to tint.
 * @property {Mark[]} preview A move that is not made yet.
 * @property {number} lifted The symbol of a piece that is being dragged, or -1.
 */

const margin = 0.08;
/** In pixels. A board that would have smaller cells scrolls. */
const smallestCell = 21;

export class Board {
  constructor() {
    this.root = /** @type {SVGSVGElement} */ (/** @type {Element} */ (element('board')));
    this.scene = data.scenes[0];
    this.tints = svg('g', {});
    this.contents = svg('g', {});
  }

  /** @param {Scene} scene */
  setScene(scene) {
    this.scene = scene;
    const [width, height] = scene.size;
    this.root.setAttribute('viewBox', `${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`);
    this.root.style.minWidth = `${Math.round(width * smallestCell)}px`;
    this.root.style.minHeight = `${Math.round(height * smallestCell)}px`;
    this.tints = svg('g', {}, ...scene.cells.map((_, cell) => this.outline(cell, 0.43)));
    this.root.replaceChildren(this.inked(scene.ink), this.tints, this.contents);
  }

  /** @param {string} ink The engine has escaped every text in it. */
  inked(ink) {
    const group = svg('g', { transform: `scale(${1 / this.scene.unit})` });
    group.innerHTML = ink;
    return group;
  }

  /**
   * @param {number} cell
   * @param {number} radius For a cell that is as wide as a bead.
   */
  outline(cell, radius, style = '') {
    const shape = this.scene.cells[cell];
    const attributes = { class: style, 'data-cell': cell };
    if (shape.corners.length > 0) return svg('polygon', { ...attributes, points: shape.corners.join(' ') });
    return svg('circle', { ...attributes, cx: shape.at[0], cy: shape.at[1], r: shape.radius * 2 * radius });
  }

  /** The pixels to a cell. */
  get pitch() {
    return (this.root.getScreenCTM() || new DOMMatrix()).a;
  }

  /**
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Point}
   */
  pointAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform((this.root.getScreenCTM() || new DOMMatrix()).inverse());
    return [x, y];
  }

  /**
   * The cell that scores lowest, given the way from `from` to its middle; -1 where all score Infinity.
   * @param {Point} from
   * @param {(right: number, down: number) => number} score
   */
  best([x, y], score) {
    const scores = this.scene.cells.map(({ at }) => score(at[0] - x, at[1] - y));
    const lowest = Math.min(...scores);
    return lowest === Infinity ? -1 : scores.indexOf(lowest);
  }

  /** @param {Point} point */
  cellAt(point) {
    return this.best(point, (right, down) => (Math.hypot(right, down) < 0.71 ? Math.hypot(right, down) : Infinity));
  }

  /**
   * @param {number} cell
   * @param {Point} way
   */
  beside(cell, [x, y]) {
    if (cell < 0) return 0;
    const next = this.best(this.scene.cells[cell].at, (right, down) => {
      const ahead = right * x + down * y;
      return ahead > 0.1 ? ahead + 100 * Math.abs(right * y - down * x) : Infinity;
    });
    return next < 0 ? cell : next;
  }

  /**
   * @param {Mark[]} marks
   * @param {(cell: number) => string} styleOf
   */
  symbols(marks, styleOf) {
    const { cells, labelled, looks } = this.scene;
    return looks.flatMap((look, symbol) => {
      const own = marks.filter((mark) => mark[1] === symbol && !cells[mark[0]].drawn).map(([cell]) => cell);
      if (own.length === 0) return [];
      if (look.beads.length > 0) return [piece(look, own.map((cell) => cells[cell].at), styleOf(own[0]))];
      return own.map((cell) => {
        const [x, y] = cells[cell].at;
        return figure(look.glyph, [x, y + (labelled ? 0.08 : 0)], labelled ? 0.55 : 0.64, styleOf(cell));
      });
    });
  }

  /**
   * Each symbol has a place of its own where there are few; otherwise they stand in order.
   * @param {number} cell
   * @param {Map<number, string>} styles By symbol.
   */
  notes(cell, styles) {
    const { cells, labelled, looks } = this.scene;
    const [x, y] = cells[cell].at;
    if (this.scene.play !== 'digits') {
      return [...styles.values()].map((style) =>
        figure(style === 'reason' ? '•' : '×', [x, y - 0.03], 0.6, style === 'removed' ? 'wrong' : style));
    }
    const packed = looks.length > 9;
    const count = packed ? Math.max(styles.size, 9) : looks.length;
    const columns = Math.ceil(labelled ? count / 2 : Math.sqrt(count));
    const rows = Math.ceil(count / columns);
    const top = labelled ? -0.16 : -0.44;
    const reach = labelled ? 0.38 : 0.42;
    const height = Math.min(0.3, 1.3 / columns, (0.44 - top) / rows);
    return [...styles].sort(([a], [b]) => a - b).map(([symbol, style], index) => {
      const slot = packed ? index : symbol;
      const across = (slot % columns + 0.5) / columns;
      const down = (Math.floor(slot / columns) + 0.5) / rows;
      return figure(looks[symbol].glyph, [x + reach * (2 * across - 1), y + top + (reach - top) * down], height, style);
    });
  }

  /**
   * @param {Game} game
   * @param {number[]} cells What to show in them.
   * @param {Overlay} overlay
   * @param {Advice} [advice]
   */
  draw(game, cells, overlay, advice) {
    const faults = (advice && advice.faults) || [];
    const { place = [], remove = [], reason = [], focus = [] } = (advice && advice.step) || {};
    const offered = overlay.preview.length > 0 ? overlay.preview : place.filter(([cell]) => cells[cell] < 0);
    const targets = game.hasPieces ? [] : offered.map(([cell]) => cell);
    const tinted = { alike: overlay.alike, focus, cursor: [overlay.cursor], target: targets, fault: faults };
    [...this.tints.children].forEach((tint, cell) => {
      const styles = Object.entries(tinted).filter(([, those]) => those.includes(cell)).map(([style]) => style);
      tint.setAttribute('class', ['cell', ...styles].join(' '));
      tint.setAttribute('data-symbol', this.scene.keys[cells[cell]] || '');
    });

    /** @type {Mark[]} */
    const marks = cells.map((symbol, cell) => [cell, symbol === overlay.lifted ? -1 : symbol]);
    const styleOf = (/** @type {number} */ cell) => {
      if (game.hasPieces) return '';
      if (game.isGiven(cell)) return 'given';
      return faults.includes(cell) ? 'wrong' : 'written';
    };
    const notes = game.contents.flatMap(([, own], cell) => {
      if (cells[cell] >= 0 || targets.includes(cell)) return [];
      const styles = new Map(own.map((symbol) => [symbol, 'note']));
      for (const [at, symbol] of reason) if (at === cell) styles.set(symbol, 'reason');
      for (const [at, symbol] of remove) if (at === cell) styles.set(symbol, 'removed');
      return this.notes(cell, styles);
    });
    const isChosen = (/** @type {Mark[]} */ written) =>
      written.length > 0 && written.every(([cell, symbol]) => cells[cell] === symbol);
    const extras = this.scene.extras.filter(([written]) => isChosen(written));

    this.contents.replaceChildren(
      ...extras.map(([, ink]) => this.inked(ink)),
      ...this.symbols(marks, styleOf),
      ...this.symbols(offered, () => (game.hasPieces ? 'faint' : 'offered')),
      ...notes,
      ...(game.hasPieces ? faults : []).map((cell) => this.outline(cell, 0.49, 'ring fault')),
      ...(overlay.cursor < 0 ? [] : [this.outline(overlay.cursor, 0.49, 'ring')]));
  }
}
