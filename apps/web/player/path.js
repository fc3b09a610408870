// Following the engine's steps. What the player has been told is on the board, as pencil marks and crosses, so
// it comes and goes with them.
import { coverOf } from './cover.js';

/** @typedef {import('./check.js').Advice} Advice */
/** @typedef {import('./data.js').Mark} Mark */
/** @typedef {import('./data.js').Path} Path */
/** @typedef {import('./data.js').Step} Step */
/** @typedef {import('./game.js').Game} Game */

/**
 * How many steps find a candidate possible.
 * @param {Game} game
 * @param {Path} path
 * @param {Mark} mark
 */
export function lasts(game, path, [cell, symbol]) {
  return path.lasts[cell * game.scene.keys.length + symbol];
}

/**
 * The steps that are news to the player, by their numbers: eliminations, and last the move that they lead to.
 * @param {Game} game
 * @param {Path} path
 * @param {number} from Steps before this one have just been told.
 */
export function untold(game, { steps }, from) {
  const isRuledOut = (/** @type {Mark} */ [cell, symbol]) => {
    const [entry, notes] = game.contents[cell];
    return entry >= 0 || (notes.length > 0 && (game.hasCrosses || !notes.includes(symbol)));
  };
  const leavesTrace = (/** @type {Step} */ step) => step.place.length > 0 || (step.remove.length > 0 && !game.hasPieces);
  const move = steps.findIndex((step) => step.place.some(([cell]) => game.contents[cell][0] < 0));
  if (move < 0) return [];
  const news = [move];
  // One that leaves no trace counts as told once a later one has left its own.
  for (let index = move - 1, traced = false; index >= from; index--) {
    const step = steps[index];
    const shown = leavesTrace(step) && (step.place.length > 0 || step.remove.every(isRuledOut));
    if (leavesTrace(step) ? !shown : !traced) news.unshift(index);
    traced ||= shown;
  }
  return news;
}

/**
 * @param {Step} step
 * @param {Advice['source']} [source]
 * @returns {Advice}
 */
export function telling(step, source) {
  return { tone: 'plain', name: step.name, text: step.text, step, source };
}

/**
 * Does what a step says, as one move. Where it rules out a digit in a cell with no pencil marks, it pencils those
 * that are left. Where it writes one, it rubs out the pencil marks that this makes stale.
 * @param {Game} game
 * @param {Step} step
 * @param {Advice['source']} source
 */
export function carryOut(game, step, source) {
  const placed = game.write(step.place);
  if (game.hasPieces) return;
  const possible = (!game.hasCrosses && coverOf(game)?.candidates()) || (() => true);
  const { index = 0, path } = source ?? {};
  const lifeOf = (/** @type {Mark} */ mark) => (path ? lasts(game, path, mark) : Infinity);
  const removed = new Set(step.remove.map(String));
  const narrowed = new Set(step.remove.map(([cell]) => cell));
  const notesIn = (/** @type {number} */ cell) => {
    const notes = game.contents[cell][1];
    if (game.hasCrosses) return narrowed.has(cell) ? [0] : notes;
    const isStale = (/** @type {Mark} */ mark) => placed && (!possible(mark) || [0, index + 1].includes(lifeOf(mark)));
    const kept = notes.filter((note) => !removed.has(String([cell, note])) && !isStale([cell, note]));
    if (kept.length > 0 || !narrowed.has(cell)) return kept;
    return [...game.scene.looks.keys()].filter((symbol) => lifeOf([cell, symbol]) > index + 1 && possible([cell, symbol]));
  };
  game.write(game.cellsWith(-1).map((cell) => [cell, -1, notesIn(cell)]), placed);
}
