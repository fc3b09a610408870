// Playing with pieces. The model says where each may lie. Dragging reaches the placements that lie flat in the
// picture; tapping holes reaches them all, those across layers too.
import { element } from './data.js';
import { piece, svg } from './ink.js';
import { words } from './words.js';
import { symbolOfKey } from './writing.js';

/** @typedef {import('./board.js').Board} Board */
/** @typedef {import('./data.js').Mark} Mark */
/** @typedef {import('./data.js').Point} Point */
/** @typedef {import('./game.js').Game} Game */

/**
 * @typedef {object} Drag
 * @property {number} bead The one under the pointer.
 * @property {PointerEvent} start
 * @property {PointerEvent} latest
 * @property {boolean} moved
 */

/** Pixels that a pointer may slip in a tap. */
const slip = 6;

/**
 * @param {Point[]} beads
 * @returns {Point[]}
 */
function centred(beads) {
  const middle = (/** @type {number[]} */ values) => (Math.min(...values) + Math.max(...values)) / 2;
  const [left, top] = [middle(beads.map(([x]) => x)), middle(beads.map(([, y]) => y))];
  return beads.map(([x, y]) => [x - left, y - top]);
}

/**
 * @param {Point[]} beads
 * @param {Point} point
 */
function nearestBead(beads, [x, y]) {
  const distances = beads.map((bead) => Math.hypot(bead[0] - x, bead[1] - y));
  return distances.indexOf(Math.min(...distances));
}

export class PieceInput {
  /**
   * @param {Game} game
   * @param {Board} board
   * @param {(complaint?: string) => void} changed
   */
  constructor(game, board, changed) {
    this.game = game;
    this.board = board;
    this.changed = changed;
    this.help = words.helpPieces;
    this.cursor = -1;
    /** The symbol of the piece that is picked, or -1. */
    this.picked = -1;
    /** @type {number[]} The holes tapped for it so far. */
    this.tapped = [];
    /** @type {Drag | undefined} */
    this.drag = undefined;
    /** Each piece as it is turned now. */
    this.shapes = game.scene.looks.map((look) => centred(look.beads));
    this.reach = Math.max(...this.shapes.flat(2).map(Math.abs)) + 0.65;
    /** @type {Record<string, () => void>} */
    this.tools = { turn: () => this.reshape(([x, y]) => [-y, x]), flip: () => this.reshape(([x, y]) => [-x, y]) };
    this.buttons = game.scene.looks.map((look, symbol) => {
      const button = document.createElement('button');
      button.setAttribute('aria-label', look.glyph);
      button.hidden = game.puzzle.givens.includes(symbol) || look.beads.length === 0;
      button.onpointerdown = (event) => this.pressButton(event, symbol);
      button.onclick = (event) => {
        if (event.detail > 0) return; // Only a keyboard's click is news.
        this.pick(symbol);
        changed();
      };
      return button;
    });
  }

  /** @param {(bead: Point) => Point} move */
  reshape(move) {
    if (this.picked >= 0) this.shapes[this.picked] = this.shapes[this.picked].map(move);
  }

  /** @param {number} symbol */
  pick(symbol) {
    this.picked = symbol;
    this.tapped = [];
  }

  /** @param {number[]} holes Where the picked piece can lie so that it covers them. */
  placements(holes) {
    const { game: { cells, model }, picked } = this;
    if (!model) return [];
    const forbidden = new Set(model.forbidden);
    return model.options.map(([, marks]) => marks).filter((marks, option) => marks.length > 0 && !forbidden.has(option) &&
      marks.every(([cell, symbol]) => symbol === picked && (cells[cell] < 0 || cells[cell] === picked)) &&
      holes.every((hole) => marks.some(([cell]) => cell === hole)));
  }

  /** @param {Mark[]} marks */
  lay(marks) {
    /** @type {Mark[]} */
    const vacated = this.game.cellsWith(this.picked).map((cell) => [cell, -1]);
    this.game.write([...vacated, ...marks]);
    this.pick(marks.length > 0 ? -1 : this.picked);
  }

  /**
   * Picks the piece on a cell, turned as it lies if it lies flat.
   * @param {number} cell
   */
  pickFromBoard(cell) {
    this.pick(this.game.contents[cell][0]);
    const beads = this.game.cellsWith(this.picked).map((hole) => this.game.scene.cells[hole].at);
    const spans = (/** @type {Point[]} */ points) => String(points.flatMap(([x, y]) =>
      points.map((other) => Math.hypot(x - other[0], y - other[1]).toFixed(2))).sort());
    if (spans(beads) === spans(this.shapes[this.picked])) this.shapes[this.picked] = centred(beads);
    return beads;
  }

  /**
   * @param {number} cell
   * @returns {boolean} False where the picked piece cannot cover it.
   */
  tap(cell) {
    if (this.game.isGiven(cell)) return true;
    if (this.game.contents[cell][0] >= 0) {
      this.pickFromBoard(cell);
      this.lay([]);
    } else if (this.tapped.includes(cell)) {
      this.tapped = this.tapped.filter((hole) => hole !== cell);
    } else if (this.picked >= 0) {
      const holes = [[...this.tapped, cell], [cell]].find((some) => this.placements(some).length > 0) || [];
      const fitting = this.placements(holes);
      this.tapped = holes;
      if (holes.length > 0 && fitting.length === 1) this.lay(fitting[0]);
      return holes.length > 0;
    }
    return true;
  }

  /**
   * @param {Drag} drag
   * @param {Point} at
   * @returns {Point[]} The beads of the picked piece, with the one that is held at `at`.
   */
  held({ bead }, at) {
    const shape = this.shapes[this.picked];
    return shape.map(([x, y]) => [at[0] + x - shape[bead][0], at[1] + y - shape[bead][1]]);
  }

  /** @param {Drag} drag Where it would land if it were dropped now; nowhere is an empty list. */
  landing(drag) {
    const cell = this.board.cellAt(this.board.pointAt(drag.latest));
    if (cell < 0) return [];
    const holes = this.held(drag, this.game.scene.cells[cell].at).map((bead) => this.board.cellAt(bead));
    return this.placements(holes)[0] || [];
  }

  /**
   * @param {PointerEvent} start
   * @param {number} bead
   * @param {() => void} tapped What to do if the pointer never moves.
   */
  follow(start, bead, tapped) {
    const drag = { bead, start, latest: start, moved: false };
    const listening = new AbortController();
    const listen = (/** @type {'pointermove' | 'pointerup' | 'pointercancel'} */ type, /** @type {() => void} */ act) =>
      window.addEventListener(type, (event) => {
        if (event.pointerId !== start.pointerId) return;
        drag.latest = event;
        drag.moved = drag.moved || Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > slip;
        act();
        this.changed();
      }, { signal: listening.signal });
    const end = () => {
      listening.abort();
      this.drag = undefined;
    };
    this.drag = drag;
    listen('pointermove', () => {});
    listen('pointercancel', end);
    listen('pointerup', () => {
      end();
      if (drag.moved) this.lay(this.landing(drag));
      else tapped();
    });
    this.changed();
  }

  /**
   * @param {PointerEvent} event
   * @param {number} symbol
   */
  pressButton(event, symbol) {
    if (this.drag || event.button !== 0 || this.buttons[symbol].disabled) return;
    const box = this.buttons[symbol].getBoundingClientRect();
    const scale = 2 * this.reach / box.width;
    const bead = nearestBead(this.shapes[symbol],
      [(event.clientX - box.left) * scale - this.reach, (event.clientY - box.top) * scale - this.reach]);
    const again = this.picked === symbol;
    this.pick(symbol);
    this.follow(event, bead, again ? this.tools.turn : () => {});
  }

  /** @param {PointerEvent} event */
  press(event) {
    const point = this.board.pointAt(event);
    const cell = this.board.cellAt(point);
    this.cursor = -1;
    if (this.drag || cell < 0) return;
    if (this.game.isGiven(cell) || this.game.contents[cell][0] < 0) {
      this.changed(this.tap(cell) ? '' : words.noFit);
      return;
    }
    this.follow(event, nearestBead(this.pickFromBoard(cell), point), () => this.lay([]));
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key meant something.
   */
  key({ key }) {
    const symbol = symbolOfKey(this.game, key);
    if (key === ' ') this.tools.turn();
    else if (key === '/') this.tools.flip();
    else if (this.drag) return false;
    else if (symbol >= 0 && !this.buttons[symbol].hidden) this.pick(symbol);
    else if (key === 'Escape') this.pick(-1);
    else return false;
    return true;
  }

  /** @returns {import('./board.js').Overlay} */
  show() {
    const { game: { cells, scene: { looks } }, reach } = this;
    const drag = this.drag && this.drag.moved ? this.drag : undefined;
    if (!this.drag && (cells.includes(this.picked) || this.tapped.some((hole) => cells[hole] >= 0))) this.pick(-1);
    this.buttons.forEach((button, symbol) => {
      button.disabled = cells.includes(symbol);
      button.setAttribute('aria-pressed', String(symbol === this.picked));
      const viewBox = `${-reach} ${-reach} ${2 * reach} ${2 * reach}`;
      if (!button.hidden) button.replaceChildren(svg('svg', { viewBox }, piece(looks[symbol], this.shapes[symbol])));
    });
    for (const tool of Object.keys(this.tools)) element(tool).toggleAttribute('disabled', this.picked < 0);

    element('hand').replaceChildren();
    if (drag) {
      const transform = `translate(${drag.latest.clientX} ${drag.latest.clientY}) scale(${this.board.pitch})`;
      element('hand').append(svg('g', { transform }, piece(looks[this.picked], this.held(drag, [0, 0]))));
      return { cursor: -1, alike: [], preview: this.landing(drag), lifted: this.picked };
    }
    const reachable = this.tapped.length > 0 ? this.placements(this.tapped).flat().map(([cell]) => cell) : [];
    return { cursor: this.cursor, alike: reachable, preview: this.tapped.map((hole) => [hole, this.picked]), lifted: -1 };
  }
}
