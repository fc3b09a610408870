// How large the board is drawn, and which part of it is in sight. All lengths are pixels, but for points.
import { html } from './dom.js';
import { boxAround } from './geometry.js';

/** @typedef {import('./data.js').Point} Point */

const margin = 0.1;
const padding = 6;
const largestCell = 84;
/** A board that would have smaller cells begins enlarged, and scrolls. */
const smallestCell = 15;
const enlargedCell = 34;
const smallestNote = 9;

export class Viewport {
  /** @param {SVGSVGElement} picture */
  constructor(picture) {
    this.picture = picture;
    this.root = html('div', { id: 'table' }, picture);
    /** @type {Point} */
    this.size = [1, 1];
    /** @type {boolean | undefined} The player's choice, once made. */
    this.chosen = undefined;
    this.enlarged = false;
    this.small = false;
    this.pitch = 1;
  }

  /** @param {Point} size Of a scene. */
  frame([width, height]) {
    this.size = [width + 2 * margin, height + 2 * margin];
    this.picture.setAttribute('viewBox', `${-margin} ${-margin} ${this.size.join(' ')}`);
    this.chosen = undefined;
  }

  /**
   * @param {number} finestNote The height of the smallest pencil mark, in cells.
   * @param {Point[]} wanted These must all be in sight.
   * @param {Point} [cursor] It stays in sight when the size changes.
   */
  fit(finestNote, wanted, cursor) {
    const { root, picture, size: [width, height] } = this;
    const across = Math.min(largestCell, (root.offsetWidth - 2 * padding) / width);
    if (across <= 0) return;
    // The page's style lets the box shrink to the room that there is.
    const stretch = (/** @type {number} */ pitch) => { root.style.height = `${Math.ceil(pitch * height) + 2 * padding}px`; };
    const { scrollLeft, scrollTop } = root;
    stretch(across);
    const whole = Math.min(across, (root.offsetHeight - 2 * padding) / height);
    const readable = smallestNote / finestNote;
    this.enlarged = this.chosen ?? whole < Math.max(smallestCell, readable);
    this.small = whole < Math.max(enlargedCell - 4, readable);
    let pitch = this.enlarged && this.small ? Math.max(enlargedCell, readable) : whole;
    stretch(Math.max(pitch, across));
    const [[left, top], [right, bottom]] = boxAround(wanted.length > 0 || !cursor ? wanted : [cursor], 0.6);
    const [roomAcross, roomDown] = [root.clientWidth - 2 * padding, root.clientHeight - 2 * padding];
    if (wanted.length > 0) pitch = Math.max(whole, Math.min(pitch, roomAcross / (right - left), roomDown / (bottom - top)));
    picture.style.width = `${Math.floor(pitch * width)}px`;
    picture.style.height = `${Math.floor(pitch * height)}px`;
    root.classList.toggle('scrolls', pitch > whole);
    root.scrollTo(scrollLeft * pitch / this.pitch, scrollTop * pitch / this.pitch);
    const resized = pitch !== this.pitch;
    this.pitch = pitch;
    if (wanted.length === 0 && !(cursor && resized)) return;
    /** @type {(now: number, first: number, last: number, room: number) => number} */
    const within = (now, first, last, room) => Math.min(Math.max(now, (last + margin) * pitch - room), (first + margin) * pitch);
    root.scrollTo(within(root.scrollLeft, left, right, roomAcross), within(root.scrollTop, top, bottom, roomDown));
  }

  /**
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Point}
   */
  pointAt({ clientX, clientY }) {
    const { left, top, width } = this.picture.getBoundingClientRect();
    const scale = this.size[0] / width;
    return [(clientX - left) * scale - margin, (clientY - top) * scale - margin];
  }
}
