// Bits of SVG, in cell units.
import { svg } from './dom.js';

/** @typedef {import('./data.js').Look} Look */
/** @typedef {import('./data.js').Point} Point */

/**
 * Set large and scaled down, since browsers round a font size under one pixel.
 * @param {string} text
 * @param {Point} middle
 * @param {number} height
 * @param {string} style
 */
export function figure(text, [x, y], height, style) {
  const transform = `translate(${x} ${y}) scale(${height / 50})`;
  return svg('text', { class: `figure ${style}`, 'font-size': 50, y: 18, transform }, text);
}

/**
 * Joined beads in one outline, each with the piece's letter.
 * @param {Look} look
 * @param {Point[]} beads
 * @param {string} style
 */
export function piece(look, beads, style = '') {
  const necks = beads.flatMap(([x, y], index) => beads.slice(0, index)
    .filter(([otherX, otherY]) => Math.hypot(x - otherX, y - otherY) < 1.01)
    .map((other) => `M${x},${y}L${other}`)).join('');
  const layer = (/** @type {string} */ colour, /** @type {number} */ inset) => svg('g', { fill: colour },
    svg('path', { d: necks, stroke: colour, 'stroke-width': 0.48 - 2 * inset }),
    ...beads.map(([cx, cy]) => svg('circle', { cx, cy, r: 0.475 - inset })));
  const letters = svg('g', { fill: look.dark ? '#fff' : '#000', 'font-weight': 700 },
    ...beads.map((bead) => figure(look.glyph, bead, 0.44, '')));
  return svg('g', { class: `piece ${style}` }, layer(look.edge, 0), layer(look.colour, 0.04), letters);
}
