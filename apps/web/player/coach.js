// Who answers Check and Hint: the page itself, or the engine where there is one.
import { check, mistake, soFarSoGood } from './check.js';
import { hint } from './hints.js';
import { telling, untold } from './path.js';
import { tr } from './words.js';

/** @typedef {import('./check.js').Advice} Advice */
/** @typedef {import('./data.js').Verdict} Verdict */
/** @typedef {import('./game.js').Game} Game */

/**
 * @typedef {object} Coach
 * @property {(() => Promise<Advice>)} [check]
 * @property {((moveOnly: boolean, after?: Advice['source']) => Promise<Advice>)} [hint] `after` has just been told.
 */

/** @returns {Advice} */
export const congratulation = () => ({ tone: 'good', name: tr('Solved!'), text: tr('Well done.') });

/**
 * @param {Game} game
 * @returns {Coach}
 */
export function pageCoach(game) {
  return {
    check: game.model || game.puzzle.solution ? async () => check(game) : undefined,
    hint: game.puzzle.path && (async (moveOnly, after) => hint(game, after ? after.index + 1 : 0, moveOnly)),
  };
}

/**
 * @param {Game} game
 * @param {(steps: boolean) => Promise<Verdict>} judge Asks the engine about the game as it stands.
 * @returns {Coach}
 */
export function engineCoach(game, judge) {
  const adviceOn = (/** @type {Verdict} */ { solved, faults, text = '' }) =>
    (solved ? congratulation() : faults ? mistake(text, faults) : soFarSoGood());
  return {
    check: async () => adviceOn(await judge(false)),
    hint: async (moveOnly, after) => {
      const verdict = after ? { solved: false, path: after.path } : await judge(true);
      const { path } = verdict;
      const index = path && untold(game, path, after ? after.index + 1 : 0).at(moveOnly ? -1 : 0);
      return path && index !== undefined ? telling(path.steps[index], { path, index }) : adviceOn(verdict);
    },
  };
}
