// What all ways of playing share.
import { beside, nearest } from '../geometry.js';

/** @typedef {import('../data.js').Point} Point */
/** @typedef {import('../game.js').Game} Game */

/**
 * What the player lends to a way of playing.
 * @typedef {object} Desk
 * @property {Game} game
 * @property {import('../viewport.js').Viewport} viewport
 * @property {boolean} entering Whether givens are being entered, and no puzzle played.
 * @property {() => void} changed Shows what has changed outside a call from the player.
 * @property {(text: string) => void} complain
 */

/** @typedef {{label: string, use: () => void, on?: () => boolean, idle?: () => boolean}} Tool */

/** Pixels that a pointer may slip in a tap. */
const slip = 6;

export class Input {
  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.game = desk.game;
    this.middles = desk.game.scene.cells.map(({ at }) => at);
    /** @type {Point[]} Where the keyboard's cursor may be. */
    this.stops = this.middles;
    this.stop = -1;
    this.help = '';
    this.keys = '';
    /** @type {Record<string, Tool>} By the ids of their buttons. */
    this.tools = {};
    /** @type {HTMLButtonElement[]} */
    this.pad = [];
    this.following = false;
    /** Whether a finger that moves on the board draws, rather than scrolls. */
    this.draws = desk.game.scene.input !== 'digits';
  }

  /** @param {Point} point */
  cellAt(point) {
    return nearest(this.middles, point, 0.71);
  }

  /**
   * The symbol that a key stands for, in either letter case, or -1.
   * @param {string} key
   */
  symbolOf(key) {
    const { keys } = this.game.scene;
    const found = key.length === 1 && [key, key.toUpperCase(), key.toLowerCase()].find((form) => keys.includes(form));
    return found ? keys.indexOf(found) : -1;
  }

  /**
   * Follows a pointer until it is lifted. A tap counts when it ends, so that a finger can still scroll the board.
   * @param {PointerEvent} start
   * @param {object} on
   * @param {() => void} on.tap
   * @param {(at: Point, event: PointerEvent) => void} [on.drag]
   * @param {(at: Point) => void} [on.drop]
   * @param {() => void} [on.end] Comes last, even where the browser takes the pointer away.
   */
  follow(start, { tap, drag, drop, end }) {
    const listening = new AbortController();
    let moved = false;
    this.following = true;
    /** @param {'pointermove' | 'pointerup' | 'pointercancel'} type */
    const listen = (type) => window.addEventListener(type, (event) => {
      if (event.pointerId !== start.pointerId) return;
      const at = this.desk.viewport.pointAt(event);
      const least = Math.max(slip, this.desk.viewport.pitch / 4);
      moved ||= type !== 'pointercancel' && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > least;
      if (moved && type !== 'pointercancel') drag?.(at, event);
      if (type === 'pointerup' && moved) drop?.(at);
      if (type === 'pointerup' && !moved) tap();
      if (type !== 'pointermove') {
        listening.abort();
        this.following = false;
        end?.();
      }
      if (moved || type !== 'pointermove') this.desk.changed();
    }, { signal: listening.signal });
    listen('pointermove');
    listen('pointerup');
    listen('pointercancel');
  }

  /**
   * @param {Point} way
   * @param {boolean} _shifted
   */
  arrow(way, _shifted) {
    this.stop = beside(this.stops, this.stop, way);
  }

  /**
   * A press on the board while the answer is shown. It changes nothing there.
   * @param {PointerEvent} event
   */
  point(event) {
    this.stop = this.stops === this.middles ? this.cellAt(this.desk.viewport.pointAt(event)) : -1;
  }

  /** @param {PointerEvent} _event */
  press(_event) {}

  /**
   * @param {KeyboardEvent} _event
   * @returns {boolean} Whether the key meant something.
   */
  key(_event) {
    return false;
  }

  /** @returns {import('../board.js').Overlay} */
  show() {
    return { cursor: this.stop };
  }
}
