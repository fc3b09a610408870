// Draws a position over its scene.
import { svg } from './dom.js';
import { figure, piece } from './ink.js';
import { cross, pencilMarks } from './notes.js';
import { clueReader, spokenCell } from './spoken.js';
import { tr } from './words.js';

/** @typedef {import('./check.js').Advice} Advice */
/** @typedef {import('./data.js').Mark} Mark */
/** @typedef {import('./data.js').Point} Point */
/** @typedef {import('./data.js').Scene} Scene */
/** @typedef {import('./game.js').Game} Game */

/**
 * What the way of playing wants shown.
 * @typedef {object} Overlay
 * @property {number} [cursor] A cell.
 * @property {Point} [spot] A cursor that is on no cell.
 * @property {number[]} [around] The cells to speak of at that spot.
 * @property {number[]} [alike] Cells to tint.
 * @property {Mark[]} [preview] A move that is not made yet.
 * @property {number} [lifted] The symbol of a piece that is being dragged.
 * @property {SVGElement[]} [more] Drawn last.
 */

/**
 * Sets an attribute, unless it has that value already.
 * @param {Element} target
 * @param {string} name
 * @param {string} value
 */
function update(target, name, value) {
  if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

export class Board {
  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    const ink = this.inked(scene.ink);
    this.cluesAt = clueReader(scene, ink);
    this.clues = scene.cells.map(({ at, ends }) => (ends ? '' : this.cluesAt(at)));
    this.tints = scene.cells.map((_, cell) => this.outline(cell, 0.43, { role: 'img', 'data-cell': cell }));
    this.extras = scene.extras.map(([marks, drawn]) => ({ marks, group: this.inked(drawn) }));
    this.contents = svg('g');
    const unspoken = (/** @type {SVGElement[]} */ parts) => svg('g', { 'aria-hidden': 'true' }, ...parts);
    this.layers = [unspoken([ink]), svg('g', { role: 'group', 'aria-label': tr('Cells') }, ...this.tints),
      unspoken([...this.extras.map(({ group }) => group), this.contents])];
    this.finestNote = 1;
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
   * @param {import('./dom.js').Attributes} attributes
   */
  outline(cell, radius, attributes) {
    const { ends, corners, at: [cx, cy], radius: own } = this.scene.cells[cell];
    if (ends) return svg('path', { ...attributes, d: `M${ends[0]}L${ends[1]}` });
    if (corners.length > 0) return svg('polygon', { ...attributes, points: corners.join(' ') });
    return svg('circle', { ...attributes, cx, cy, r: own * 2 * radius });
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
   * @param {Game} game
   * @param {number[]} open The cells that may show notes.
   * @param {Advice} [advice]
   */
  notes(game, open, advice) {
    const { reason = [], remove = [] } = advice?.step ?? {};
    this.finestNote = 1;
    return open.flatMap((cell) => {
      /** @type {Map<number, import('./notes.js').NoteStyle>} */
      const styles = new Map(game.contents[cell][1].map((symbol) =>
        [symbol, advice?.faults?.includes(cell) ? 'removed' : 'note']));
      for (const [at, symbol] of reason) if (at === cell && !game.isCrossed(cell)) styles.set(symbol, 'reason');
      for (const [at, symbol] of remove) if (at === cell) styles.set(symbol, 'removed');
      const { doubles } = this.scene.cells[cell];
      if (styles.size === 0 || (doubles !== undefined && game.isCrossed(doubles))) return [];
      if (this.scene.input !== 'digits') return [...styles.values()].map((style) => cross(this.scene, cell, style));
      const { figures, height } = pencilMarks(this.scene, cell, styles);
      this.finestNote = Math.min(this.finestNote, height);
      return figures;
    });
  }

  /**
   * @param {Game} game
   * @param {number[]} cells What to show in them.
   * @param {Overlay} overlay
   * @param {Advice} [advice]
   * @param {boolean} [bare] Whether to leave out the player's notes.
   */
  draw(game, cells, { cursor = -1, spot, alike = [], preview = [], lifted, more = [] }, advice, bare = false) {
    const faults = advice?.faults ?? [];
    const { place = [], focus = [] } = advice?.step ?? {};
    const offered = preview.length > 0 ? preview : place.filter(([cell]) => cells[cell] < 0);
    const targets = game.hasPieces ? [] : offered.map(([cell]) => cell);
    const tinted = Object.entries({ alike, focus, cursor: [cursor], target: targets, fault: faults });
    this.tints.forEach((tint, cell) => {
      update(tint, 'class', ['cell', ...tinted.filter(([, those]) => those.includes(cell)).map(([style]) => style)].join(' '));
      update(tint, 'data-symbol', this.scene.keys[cells[cell]] ?? '');
      update(tint, 'aria-label', [spokenCell(game, cell, cells[cell]), this.clues[cell]].filter(Boolean).join(', '));
    });
    const styleOf = (/** @type {number} */ cell) => {
      if (game.hasPieces) return '';
      return game.isFixed(cell) ? 'given' : faults.includes(cell) ? 'wrong' : 'written';
    };
    for (const { marks, group } of this.extras) {
      const shown = marks.length > 0 && marks.every(([cell, symbol]) => cells[cell] === symbol);
      const soon = !shown && marks.length > 0 && marks.every((mark) => offered.some((one) => String(one) === String(mark)));
      update(group, 'class', `extra ${shown ? styleOf(marks[0][0]) : soon ? 'offered' : 'absent'}`);
    }

    const ring = (/** @type {number} */ cell, /** @type {string} */ style) => this.outline(cell, 0.49, { class: style });
    const spotRadius = this.scene.input === 'edges' ? 0.22 : 0.48;
    this.contents.replaceChildren(
      ...this.symbols(cells.map((symbol, cell) => [cell, symbol === lifted ? -1 : symbol]), styleOf),
      ...this.symbols(offered, () => (game.hasPieces ? 'faint' : 'offered')),
      ...this.notes(game, game.cellsWhere((cell) => !bare && cells[cell] < 0 && !targets.includes(cell)), advice),
      ...(game.hasPieces ? faults : []).map((cell) => ring(cell, 'ring fault')),
      ...(cursor < 0 ? [] : [ring(cursor, 'ring')]),
      ...(spot ? [svg('circle', { class: 'ring spot', cx: spot[0], cy: spot[1], r: spotRadius })] : []),
      ...more);
  }

  /**
   * What is at the cursor.
   * @param {Overlay} overlay
   */
  spoken({ cursor = -1, spot, around = [] }) {
    const cells = [cursor, ...around].filter((cell) => cell >= 0).map((cell) => this.tints[cell].getAttribute('aria-label'));
    return [spot && this.cluesAt(spot), ...cells].filter(Boolean).join('; ');
  }
}
