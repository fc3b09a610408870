// Judges a position, and finds the next hint.
import { Cover } from './cover.js';
import { words } from './words.js';

/** @typedef {import('./data.js').Step} Step */
/** @typedef {import('./game.js').Game} Game */

/**
 * @typedef {object} Advice
 * @property {'good' | 'bad' | 'plain'} tone
 * @property {string} name
 * @property {string} text
 * @property {number[]} [faults] Cells to take back.
 * @property {Step} [step]
 * @property {number} [told] How many stored steps the player has heard once this one is taken.
 */

/**
 * By the rules, so that any valid answer counts.
 * @param {Game} game
 */
export function isSolved(game) {
  const { cells, model, puzzle: { solution, unique } } = game;
  if (cells.length === 0) return false;
  if (solution && (unique || !model)) return cells.every((symbol, cell) => symbol === solution[cell]);
  return Boolean(model && new Cover(model, cells, true).solve());
}

/** @param {Game} game */
function strayCells({ cells, puzzle: { solution } }) {
  return cells.flatMap((symbol, cell) => (symbol >= 0 && !(solution && solution[cell] === symbol) ? [cell] : []));
}

/**
 * The fewest of the latest moves without which an answer is known to be left.
 * @param {Game} game
 * @param {import('./data.js').Model} model
 */
function movesToTakeBack(game, model) {
  const { cells } = game;
  /** @type {number[]} */
  const faults = [];
  for (const move of game.moves().reverse()) {
    for (const cell of move) cells[cell] = -1;
    faults.push(...move);
    if (new Cover(model, cells, false).solve() !== false) return faults;
  }
  return [];
}

/**
 * @param {Game} game
 * @returns {Advice & {cover?: Cover}} With the search that found an answer, if one was needed.
 */
export function check(game) {
  const { model, puzzle: { solution, unique } } = game;
  const faults = strayCells(game);
  if (solution && faults.length === 0) return { tone: 'good', name: '', text: words.sound };
  if (unique || !model) return { tone: 'bad', name: words.mistake, text: words.wrong, faults };

  const cover = new Cover(model, game.cells, false);
  const possible = cover.solve();
  if (possible) return { tone: 'good', name: '', text: words.sound, cover };
  if (possible === undefined) return { tone: 'plain', name: '', text: words.unknown };
  const latest = movesToTakeBack(game, model);
  if (latest.length === 0) return { tone: 'bad', name: '', text: words.hopeless };
  return { tone: 'bad', name: words.mistake, text: words.deadEnd, faults: latest };
}

/**
 * The first stored move that is not on the board yet, after any eliminations that lead up to it.
 * @param {Game} game
 * @param {boolean} moveOnly
 * @returns {Advice | undefined}
 */
function storedHint({ cells, told, puzzle: { steps = [] } }, moveOnly) {
  const isOpen = (/** @type {number[]} */ [cell]) => cells[cell] < 0;
  const move = steps.findIndex((step) => step.place.some(isOpen));
  if (move < 0) return undefined;
  let run = move;
  while (run > 0 && steps[run - 1].place.length === 0) run--;
  const matters = (/** @type {Step} */ step, /** @type {number} */ index) =>
    index >= told && index < move && (step.remove.length > 0 ? step.remove.some(isOpen) : index >= run);
  const first = moveOnly ? -1 : steps.findIndex(matters);
  const index = first < 0 ? move : first;
  return { tone: 'plain', name: steps[index].name, text: steps[index].text, step: steps[index], told: index + 1 };
}

/**
 * @param {Game} game
 * @param {Cover} cover It has found an answer.
 * @returns {Advice | undefined}
 */
function searchedHint({ cells, scene }, cover) {
  const marksOf = (/** @type {number} */ option) => cover.model.options[option][1];
  const index = cover.chosen.findIndex((option) => marksOf(option).some(([cell]) => cells[cell] < 0));
  if (index < 0) return undefined;
  const place = marksOf(cover.chosen[index]);
  const piece = scene.looks[place[0][1]]?.name;
  const subject = piece ?? place.map(([cell]) => scene.cells[cell].name).join(' ');
  const [name, ofCells, ofPiece] = index < cover.forced
    ? [words.forced, words.forcedText, words.forcedPiece]
    : [words.suggested, words.suggestedText, words.suggestedPiece];
  const step = { name, text: (piece ? ofPiece : ofCells).replace('{}', () => subject), place, remove: [], reason: [], focus: [] };
  return { tone: 'plain', name, text: step.text, step };
}

/**
 * @param {Game} game
 * @param {boolean} moveOnly Whether to pass over eliminations.
 * @returns {Advice}
 */
export function hint(game, moveOnly) {
  const verdict = check(game);
  if (verdict.tone !== 'good') return verdict;
  return (verdict.cover ? searchedHint(game, verdict.cover) : storedHint(game, moveOnly)) || verdict;
}
