// Playing with pieces. The model says where each may lie. Dragging reaches the placements that lie flat in the
// picture; tapping holes reaches them all, those across layers too.
import { html, svg } from '../dom.js';
import { boxAround, distance, nearest } from '../geometry.js';
import { piece } from '../ink.js';
import { tr } from '../words.js';
import { Input } from './input.js';

/** @typedef {import('../data.js').Mark} Mark */
/** @typedef {import('../data.js').Point} Point */

/**
 * @param {Point[]} beads
 * @returns {Point[]}
 */
function centred(beads) {
  const [[left, top], [right, bottom]] = boxAround(beads);
  return beads.map(([x, y]) => [x - (left + right) / 2, y - (top + bottom) / 2]);
}

export class PieceInput extends Input {
  /** @param {import('./input.js').Desk} desk */
  constructor(desk) {
    super(desk);
    const { scene: { looks }, puzzle: { givens } } = this.game;
    this.help = tr('Drag a piece onto the board, or pick it and tap the holes that it should fill. Tap a piece on the board to take it back.');
    this.keys = tr('Keys: a letter picks, Space turns, / flips, arrows move, Enter taps.');
    /** The symbol of the piece that is picked, or -1. */
    this.picked = -1;
    /** @type {number[]} The holes tapped for it so far. */
    this.tapped = [];
    /** @type {{bead: number, at: Point, pointer: PointerEvent} | undefined} */
    this.drag = undefined;
    this.hand = svg('svg', { id: 'hand', 'aria-hidden': 'true' });
    /** Each piece as it is turned now. */
    this.shapes = looks.map((look) => centred(look.beads));
    this.reach = Math.max(...this.shapes.flat(2).map(Math.abs)) + 0.65;
    const idle = () => this.picked < 0;
    this.tools = {
      turn: { label: tr('Turn'), use: () => this.reshape(([x, y]) => [-y, x]), idle },
      flip: { label: tr('Flip'), use: () => this.reshape(([x, y]) => [-x, y]), idle },
    };
    this.pad = looks.map((look, symbol) => {
      const hidden = givens.includes(symbol) || look.beads.length === 0;
      const key = html('button', { type: 'button', 'aria-label': look.glyph, title: look.name, hidden });
      key.onpointerdown = (event) => this.pressKey(event, symbol);
      // Only a keyboard's click is news.
      key.onclick = (event) => { if (event.detail === 0) this.pick(symbol); };
      return key;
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
    const beads = this.game.cellsWith(this.picked).map((hole) => this.middles[hole]);
    const spans = (/** @type {Point[]} */ points) =>
      String(points.flatMap((one) => points.map((other) => distance(one, other).toFixed(2))).sort());
    if (spans(beads) === spans(this.shapes[this.picked])) this.shapes[this.picked] = centred(beads);
    return beads;
  }

  /** @param {number} cell A piece is laid with the last of its holes. */
  tap(cell) {
    const { complain } = this.desk;
    if (this.game.isFixed(cell)) {
      complain(tr('That cell is part of the puzzle, and cannot be changed.'));
    } else if (this.game.contents[cell][0] >= 0) {
      this.pickFromBoard(cell);
      this.lay([]);
    } else if (this.tapped.includes(cell)) {
      this.tapped = this.tapped.filter((hole) => hole !== cell);
    } else if (this.picked < 0) {
      complain(tr('Pick a piece first.'));
    } else {
      const holes = [...this.tapped, cell];
      const fitting = this.placements(holes);
      const whole = fitting.find((marks) => marks.length === holes.length);
      if (whole) this.lay(whole);
      else if (fitting.length > 0) this.tapped = holes;
      else complain(tr('That piece does not fit there.'));
    }
  }

  /**
   * @param {number} bead
   * @param {Point} at
   * @returns {Point[]} The beads of the picked piece, with that one at `at`.
   */
  held(bead, at) {
    const shape = this.shapes[this.picked];
    return shape.map(([x, y]) => [at[0] + x - shape[bead][0], at[1] + y - shape[bead][1]]);
  }

  /**
   * Where it would land; nowhere is an empty list.
   * @param {number} bead
   * @param {Point} at
   */
  landing(bead, at) {
    const cell = this.cellAt(at);
    return (cell >= 0 && this.placements(this.held(bead, this.middles[cell]).map((hole) => this.cellAt(hole)))[0]) || [];
  }

  /**
   * A piece that is dropped beside the board goes back to the others, and one that does not fit stays where it was.
   * @param {PointerEvent} start
   * @param {number} bead
   * @param {() => void} tap
   */
  carry(start, bead, tap) {
    this.follow(start, {
      tap,
      drag: (at, pointer) => { this.drag = { bead, at, pointer }; },
      drop: (at) => {
        const marks = this.landing(bead, at);
        if (marks.length > 0 || this.cellAt(at) < 0) this.lay(marks);
        else this.desk.complain(tr('That piece does not fit there.'));
      },
      end: () => { this.drag = undefined; },
    });
    this.desk.changed();
  }

  /**
   * @param {PointerEvent} event
   * @param {number} symbol
   */
  pressKey(event, symbol) {
    if (this.following || event.button !== 0 || this.pad[symbol].disabled) return;
    const box = this.pad[symbol].getBoundingClientRect();
    const scale = 2 * this.reach / box.width;
    const bead = nearest(this.shapes[symbol],
      [(event.clientX - box.left) * scale - this.reach, (event.clientY - box.top) * scale - this.reach]);
    const again = this.picked === symbol;
    this.pick(symbol);
    this.carry(event, bead, () => again && this.tools.turn.use());
  }

  /** @param {PointerEvent} event */
  press(event) {
    const point = this.desk.viewport.pointAt(event);
    const cell = this.cellAt(point);
    this.stop = -1;
    if (cell < 0) return;
    if (this.game.isFixed(cell) || this.game.contents[cell][0] < 0) this.tap(cell);
    else this.carry(event, nearest(this.pickFromBoard(cell), point), () => this.lay([]));
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    const symbol = this.symbolOf(key);
    if (key === ' ') this.tools.turn.use();
    else if (key === '/') this.tools.flip.use();
    else if (this.following) return false;
    else if (key === 'Enter' && this.stop >= 0) this.tap(this.stop);
    else if (symbol >= 0 && !this.pad[symbol].hidden) this.pick(symbol);
    else if (key === 'Escape') this.pick(-1);
    else return false;
    return true;
  }

  /** @returns {import('../board.js').Overlay} */
  show() {
    const { game: { cells, scene: { looks } }, reach, drag, hand } = this;
    if (!this.following && (cells.includes(this.picked) || this.tapped.some((hole) => cells[hole] >= 0))) this.pick(-1);
    this.pad.forEach((key, symbol) => {
      key.disabled = cells.includes(symbol);
      key.setAttribute('aria-pressed', String(symbol === this.picked));
      const viewBox = `${-reach} ${-reach} ${2 * reach} ${2 * reach}`;
      if (!key.hidden) key.replaceChildren(svg('svg', { viewBox }, piece(looks[symbol], this.shapes[symbol])));
    });
    hand.remove();
    if (drag) {
      const transform = `translate(${drag.pointer.clientX} ${drag.pointer.clientY}) scale(${this.desk.viewport.pitch})`;
      hand.replaceChildren(svg('g', { transform }, piece(looks[this.picked], this.held(drag.bead, [0, 0]))));
      document.body.append(hand);
      return { preview: this.landing(drag.bead, drag.at), lifted: this.picked };
    }
    const reachable = this.tapped.length > 0 ? this.placements(this.tapped).flat().map(([cell]) => cell) : [];
    return { cursor: this.stop, alike: reachable, preview: this.tapped.map((hole) => [hole, this.picked]) };
  }
}
