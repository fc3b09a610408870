// Hints without the engine. A stored step was worded for one position, so it is told only while all that it says
// is still so. Otherwise the page's own solver finds a move, or one is taken from the answer with no reason.
import { check, soFarSoGood, strays } from './check.js';
import { coverOf } from './cover.js';
import { lasts, telling, untold } from './path.js';
import { tr } from './words.js';

/** @typedef {import('./check.js').Advice} Advice */
/** @typedef {import('./data.js').Mark} Mark */
/** @typedef {import('./data.js').Path} Path */
/** @typedef {import('./game.js').Game} Game */

/**
 * The entries and crosses that a step knew nothing of.
 * @param {Game} game
 * @param {Path} path
 * @param {number} index
 */
function aheadOf(game, path, index) {
  const { place, remove } = path.steps[index];
  const known = path.steps.slice(0, index).flatMap((step) => step.place);
  // A step may mark several cells for one reason, and the player may have marked some of them.
  const settled = new Set([...known, ...(game.hasCrosses ? [...place, ...remove] : [])].map(([cell]) => cell));
  return game.claims().filter((cell) =>
    !settled.has(cell) && lasts(game, path, [cell, Math.max(game.contents[cell][0], 0)]) > index);
}

/**
 * @param {Game} game
 * @param {Path} path
 * @param {number} index
 * @param {((mark: Mark) => boolean) | undefined} possible Nothing where the page does not know the rules.
 */
function stillHolds(game, path, index, possible) {
  const ahead = aheadOf(game, path, index);
  if (ahead.length === 0) return true;
  if (game.hasPieces || !game.puzzle.unique) return false;
  const { reason, remove, focus, text } = path.steps[index];
  const candidates = [...reason, ...remove].filter(([cell]) => !game.hasCrosses || !game.isCrossed(cell));
  const argued = new Set([...focus, ...[...reason, ...remove].map(([cell]) => cell)]);
  const unused = (/** @type {Mark} */ [, symbol]) => game.hasCrosses || ahead.every((cell) => game.contents[cell][0] !== symbol);
  return candidates.every(possible ?? unused) &&
    !ahead.some((cell) => argued.has(cell) || text.includes(game.scene.cells[cell].name));
}

/**
 * @param {Game} game
 * @param {Mark[]} place
 * @param {string} [item] What leaves no other way, if anything does; empty where that has no name.
 * @returns {import('./data.js').Step}
 */
function plainMove({ scene, puzzle }, place, item) {
  const piece = scene.looks[place[0][1]]?.name;
  const cells = place.map(([cell]) => scene.cells[cell].name).join(', ');
  const step = { place, remove: [], reason: [], focus: [] };
  if (item !== undefined) {
    const text = piece ? tr('With the board as it is, there is only one way: put {} where it is shown.', piece)
      : item ? tr('With the board as it is, only this is left for {}.', item)
        : tr('With the board as it is, there is only one way left to fill {}.', cells);
    return { ...step, name: tr('Only one way'), text };
  }
  const text = piece ? tr('Putting {} where it is shown leads to an answer.', piece)
    : puzzle.unique ? tr('This move on {} is part of the answer.', cells) : tr('This move on {} leads to an answer.', cells);
  return { ...step, name: tr('A way on'), text };
}

/**
 * The next stored step that matters. None is passed over, since later ones rest on it: one whose words no longer
 * hold is given without them.
 * @param {Game} game
 * @param {Path} path
 * @param {number[]} news
 * @param {((mark: Mark) => boolean) | undefined} possible
 * @returns {{advice: Advice, fresh: boolean, worded: boolean}} Fresh: the position is the one that it was found in.
 */
function storedHint(game, path, news, possible) {
  const isOpen = (/** @type {Mark} */ mark) => game.contents[mark[0]][0] < 0 && (possible?.(mark) ?? true);
  const holds = (/** @type {number} */ each) => stillHolds(game, path, each, possible);
  const move = news[news.length - 1];
  const index = news.find((each) => path.steps[each].remove.some(isOpen) || holds(each)) ?? move;
  const step = path.steps[index];
  if (holds(index)) {
    const begun = step.place.some(([cell]) => game.contents[cell][0] >= 0) || step.remove.some(([cell]) => game.isCrossed(cell));
    const text = begun ? tr('{} Some of this is done already.', step.text) : step.text;
    return { advice: telling({ ...step, text }, { path, index }), fresh: aheadOf(game, path, index).length === 0, worded: true };
  }
  const remove = game.hasPieces || !game.puzzle.unique ? [] : step.remove.filter(isOpen);
  if (index === move || remove.length === 0) {
    const place = path.steps[move].place.filter(([cell]) => game.contents[cell][0] < 0);
    const advice = telling({ ...plainMove(game, place), remove: index === move ? remove : [] }, { path, index: move });
    return { advice, fresh: false, worded: false };
  }
  const text = tr('What is struck out in red is no part of the answer.');
  const advice = telling({ name: tr('A way on'), text, place: [], remove, reason: [], focus: [] }, { path, index });
  return { advice, fresh: false, worded: false };
}

/**
 * @param {Game} game
 * @param {number} from Stored steps before this one have just been told.
 * @param {boolean} moveOnly Whether to pass over eliminations.
 * @returns {Advice}
 */
export function hint(game, from, moveOnly) {
  const verdict = check(game);
  if (verdict.tone !== 'good') return verdict;
  const { cells, puzzle: { path, solution } } = game;
  const isNew = (/** @type {Mark[]} */ marks) => marks.some(([cell]) => cells[cell] < 0);
  const cover = coverOf(game);
  const singles = (cover?.singles() ?? []).filter(({ marks }) => isNew(marks));
  const nameOf = (/** @type {number} */ item) => game.model?.items[item][2] ?? '';
  const single = singles.find(({ item }) => nameOf(item)) ?? singles[0];

  const news = path && solution && strays(game, solution).length === 0 ? untold(game, path, from) : [];
  if (path && news.length > 0) {
    const { advice, fresh, worded } = storedHint(game, path, moveOnly ? news.slice(-1) : news, cover?.candidates());
    // The player's own moves may have opened an easier way.
    const isSingle = singles.some(({ marks }) => String(marks) === String(advice.step?.place));
    if (fresh || !single || (worded && isSingle)) return advice;
  }
  if (single) return telling(plainMove(game, single.marks, nameOf(single.item)));
  const found = cover?.solve() && cover.chosen.map((option) => cover.model.options[option][1]).find(isNew);
  return found ? telling(plainMove(game, found)) : soFarSoGood();
}
