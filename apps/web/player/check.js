// Judges a position without the engine: by the stored answer, or else by the rules.
import { Cover, coverOf, mostWork } from './cover.js';
import { tr } from './words.js';

/** @typedef {import('./data.js').Model} Model */
/** @typedef {import('./game.js').Game} Game */

/**
 * @typedef {object} Advice
 * @property {'good' | 'bad' | 'plain'} tone
 * @property {string} [name]
 * @property {string} text
 * @property {number[]} [faults] Cells to take back.
 * @property {import('./data.js').Step} [step]
 * @property {{path: import('./data.js').Path, index: number}} [source] Where the step stands.
 */

/** @returns {Advice} */
export const soFarSoGood = () => ({ tone: 'good', text: tr('So far, so good.') });

/**
 * @param {string} text
 * @param {number[]} [faults]
 * @returns {Advice}
 */
export const mistake = (text, faults) => ({ tone: 'bad', name: tr('Not quite'), text, faults });

/** @type {(hash: bigint, symbol: number) => bigint} */
const digested = (hash, symbol) => BigInt.asUintN(64, (hash ^ BigInt(symbol + 1)) * 0x100000001b3n);

/**
 * By the rules, so that any valid answer counts.
 * @param {Game} game
 */
export function isSolved({ cells, model, puzzle: { solution, unique, digest } }) {
  if (cells.length === 0) return false;
  if (digest) return digest === String(cells.reduce(digested, 0xcbf29ce484222325n));
  if (solution && cells.every((symbol, cell) => symbol === solution[cell])) return true;
  return Boolean(model && !unique && new Cover(model, cells, () => true).solve());
}

/**
 * The entries and crosses that an answer does not bear out.
 * @param {Game} game
 * @param {number[]} answer
 */
export function strays(game, answer) {
  return game.claims().filter((cell) => game.contents[cell][0] !== answer[cell]);
}

/**
 * One move whose lifting leaves an answer, or else those that do not go with the sound ones before them.
 * @param {Game} game
 * @param {Model} model
 * @returns {number[] | undefined} Nothing where that takes too long; none where the puzzle itself has no answer.
 */
function movesToTakeBack(game, model) {
  const { cells, contents } = game;
  const claims = game.claims().sort((a, b) => contents[a][2] - contents[b][2]);
  const moves = game.hasPieces
    ? [...new Set(claims.map((cell) => cells[cell]))].map((symbol) => game.cellsWith(symbol))
    : claims.map((cell) => [cell]);
  let work = 0;
  const answerWith = (/** @type {number[][]} */ kept) => {
    if (work > mostWork) return undefined;
    const own = new Set(kept.flat());
    const entries = game.puzzle.givens.map((given, cell) => (own.has(cell) ? cells[cell] : given));
    const cover = new Cover(model, entries, (cell) => own.has(cell));
    const found = cover.solve();
    work += cover.work + 10 * model.options.length;
    return found ? new Map(cover.chosen.flatMap((option) => model.options[option][1])) : undefined;
  };

  let answer = answerWith([]);
  if (!answer) return work > mostWork ? undefined : [];
  /** @type {number[][]} */
  const sound = [];
  for (const move of moves) {
    /** @type {Map<number, number>} */
    const known = answer;
    const fitting = move.every((cell) => (known.get(cell) ?? -1) === cells[cell]) ? known : answerWith([...sound, move]);
    if (fitting) sound.push(move);
    answer = fitting ?? known;
  }
  if (work > mostWork) return undefined;
  const faults = moves.filter((move) => !sound.includes(move));
  const culprit = faults.length > 1 && sound.find((move) => answerWith(moves.filter((other) => other !== move)));
  return culprit || faults.flat();
}

/**
 * @param {Game} game
 * @returns {Advice}
 */
export function check(game) {
  const { model, puzzle: { solution, unique } } = game;
  const faults = solution && strays(game, solution);
  if (faults?.length === 0) return soFarSoGood();
  if (faults && unique) return mistake(tr('What is marked in red cannot be right.'), faults);
  if (!model) return { tone: 'plain', text: tr('This is not the answer that the page knows, but there may be others.') };

  const possible = coverOf(game)?.solve();
  if (possible) return soFarSoGood();
  if (possible === undefined) return { tone: 'plain', text: tr('It is too early to tell. Play on, and ask again.') };
  const lifted = movesToTakeBack(game, model);
  if (!lifted) return mistake(tr('No answer is left from here. Undo some moves, and ask again.'));
  if (lifted.length === 0) return { tone: 'bad', text: tr('This puzzle has no answer.') };
  return mistake(tr('No answer is left from here. Take back what is marked in red.'), lifted);
}
