// Pencil marks and crosses in a cell.
import { svg } from './dom.js';
import { boxAround } from './geometry.js';
import { figure } from './ink.js';

/** @typedef {import('./data.js').Scene} Scene */
/** @typedef {'note' | 'reason' | 'removed'} NoteStyle */

/**
 * @param {Scene} scene
 * @param {number} cell
 * @param {NoteStyle} style
 */
export function cross({ cells }, cell, style) {
  const { at: [x, y], numbered, ends, doubles } = cells[cell];
  if (style === 'reason') return svg('circle', { class: 'reason', cx: x, cy: y, r: numbered ? 0 : 0.09 });
  if (numbered) return svg('circle', { class: `circled ${style}`, cx: x, cy: y, r: 0.41 });
  const ink = style === 'removed' ? 'wrong' : 'note cross';
  return doubles === undefined ? figure('×', [x, y - 0.02], ends ? 0.5 : 0.6, ink)
    : figure('≤1', [x - 0.26, y - 0.26], 0.32, ink);
}

/**
 * Each symbol has a place of its own where there are few. Otherwise, and below a cage's label, the marks stand
 * together in the middle, as large as their number allows.
 * @param {Scene} scene
 * @param {number} cell
 * @param {Map<number, NoteStyle>} styles By symbol.
 */
export function pencilMarks({ cells, labelled, looks }, cell, styles) {
  const { at: [x, y], corners } = cells[cell];
  const [[left], [right]] = boxAround(corners);
  const side = 0.86 * (corners.length > 0 ? Math.min(1, Math.max(0.75, right - left)) : 0.8);
  const packed = labelled || looks.length > 9;
  const symbols = [...styles.keys()].sort((a, b) => a - b);
  const count = packed ? symbols.length : looks.length;
  const room = labelled ? 0.64 * side : side;
  const width = packed ? 0.14 + 0.52 * Math.max(...symbols.map((symbol) => looks[symbol].glyph.length)) : 1;
  const heightIn = (/** @type {number} */ rows) => Math.min(0.38, 1.04 * room / rows, side / Math.ceil(count / rows) / width);
  const rows = packed ? [1, 2, 3, 4, 5].reduce((best, each) => (heightIn(each) > heightIn(best) ? each : best))
    : Math.round(Math.sqrt(count));
  const [height, columns] = [heightIn(rows), Math.ceil(count / rows)];
  const [across, down] = packed ? [height * width, height * 0.96] : [side / columns, side / rows];
  const figures = symbols.map((symbol, index) => {
    const slot = packed ? index : symbol;
    const row = Math.floor(slot / columns);
    const inRow = packed ? Math.min(columns, count - row * columns) : columns;
    const dx = (slot % columns - (inRow - 1) / 2) * across;
    const dy = (side - room) / 2 + (row - (rows - 1) / 2) * down;
    return figure(looks[symbol].glyph, [x + dx, y + dy], height, styles.get(symbol) ?? '');
  });
  return { figures, height };
}
