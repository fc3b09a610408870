// The board in words, for a screen reader.
import { boxAround } from './geometry.js';
import { tr } from './words.js';

/** @typedef {import('./data.js').Point} Point */
/** @typedef {import('./game.js').Game} Game */

/**
 * Reads the clues that are written at a point, and those beside the board in its row and column.
 * @param {import('./data.js').Scene} scene
 * @param {Element} ink The scene's, as drawn.
 * @returns {(point: Point) => string}
 */
export function clueReader({ cells, unit }, ink) {
  const texts = [...ink.querySelectorAll('text')].map((text) => {
    const [x, y, size] = ['x', 'y', 'font-size'].map((name) => Number(text.getAttribute(name)) / unit);
    return { x, y: y - 0.35 * size, words: text.textContent };
  });
  const [[left, top], [right, bottom]] = boxAround(cells.map(({ at }) => at), 0.6);
  const read = (/** @type {(text: typeof texts[0]) => boolean} */ test) => texts.filter(test).map(({ words }) => words).join(' ');
  return ([x, y]) => {
    const own = read((text) => Math.abs(text.x - x) < 0.51 && Math.abs(text.y - y) < 0.51);
    const row = read((text) => Math.abs(text.y - y) < 0.3 && (text.x < left || text.x > right));
    const column = read((text) => Math.abs(text.x - x) < 0.3 && (text.y < top || text.y > bottom));
    return [own && tr('clue {}', own), row && tr('row clues {}', row), column && tr('column clues {}', column)]
      .filter(Boolean).join(', ');
  };
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} symbol What is shown in it.
 */
export function spokenCell(game, cell, symbol) {
  const { cells, looks } = game.scene;
  const notes = game.contents[cell][1].map((note) => looks[note].glyph).join(' ');
  let state = symbol < 0 ? tr('empty') : game.hasCrosses ? tr('marked') : looks[symbol].name ?? looks[symbol].glyph;
  if (symbol < 0 && notes) state = game.hasCrosses ? tr('crossed out') : tr('pencilled {}', notes);
  if (game.isFixed(cell)) state = symbol < 0 ? tr('takes no entry') : tr('given {}', state);
  return `${cells[cell].name}: ${state}`;
}
