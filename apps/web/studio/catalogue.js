// The types, in the order in which people look for them, and a sample of each.
import { tr } from '../player/words.js';
import { Refusal } from './engine.js';
import { clerk, requests } from './requests.js';

/** @typedef {import('./requests.js').PuzzleRecord} PuzzleRecord */
/** @typedef {import('./requests.js').PuzzleType} PuzzleType */

/** @type {Map<string, PuzzleType>} By name. */
export const catalogue = new Map();

/** These come first in their groups. */
const familiar = [
  'sudoku', 'sudoku-4x4', 'sudoku-6x6', 'sudoku-killer', 'sudoku-x', 'sudoku-jigsaw', 'sudoku-12x12', 'sudoku-16x16',
  'sudoku-25x25', 'pyramid', 'pyramid-3d', 'pyramid-5x11', 'kakuro', 'nonogram', 'calcudoku', 'slitherlink', 'sudoku-thermo',
];

/** @type {Record<string, string>} For a type that makes no puzzles and has no board. */
const examples = { tsp: '5:90/70:15/20:20/95:60/45:55/10:45/60:95/85:5' };

/** @param {string[]} [only] */
export async function loadCatalogue(only) {
  const rank = (/** @type {PuzzleType} */ { name }) => (familiar.includes(name) ? familiar.indexOf(name) : familiar.length);
  for (const type of (await requests.types(only)).sort((a, b) => rank(a) - rank(b))) catalogue.set(type.name, type);
}

export function groups() {
  const titles = [tr('Sudoku'), tr('Packing puzzles'), tr('Pencil puzzles'), tr('Variant Sudoku'), tr('To solve only')];
  const groupOf = (/** @type {PuzzleType} */ { levels, plugin }) =>
    (levels.length === 0 ? 4 : { 'sudoku': 0, 'sudoku-samurai': 0, 'pyramid': 1, 'sudoku-variant': 3 }[plugin] ?? 2);
  return titles.map((title, group) => ({ title, types: [...catalogue.values()].filter((type) => groupOf(type) === group) }))
    .filter(({ types }) => types.length > 0);
}

/** @param {string | null} name From an address, so it may be anything. */
export function typeNamed(name) {
  const type = catalogue.get(name ?? 'sudoku');
  if (!type) throw new Refusal(tr('This link asks for a kind of puzzle that the studio does not have: “{}”', String(name).slice(0, 60)));
  return type;
}

/** @param {PuzzleRecord} record */
export function levelTitle({ type, level = '' }) {
  const known = catalogue.get(type);
  return known?.levelTitles[known.levels.indexOf(level)] ?? '';
}

/** @type {Map<string, Promise<PuzzleRecord>>} */
const samples = new Map();

/** @param {PuzzleType} type */
export function sampleOf({ name, levels, blank }) {
  const make = async () => {
    let sample = { type: name, puzzle: examples[name] ?? blank };
    const order = { type: name, parameters: [], levels: levels.slice(0, 1), count: 1, seed: 1 };
    if (levels.length > 0) await requests.generate(order, (made) => { sample = made; }, clerk);
    return sample;
  };
  const sample = samples.get(name) ?? make();
  samples.set(name, sample);
  return sample;
}
