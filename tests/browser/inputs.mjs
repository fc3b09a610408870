// One type of each kind of input, played to the end with the gestures that belong to it.
import assert from 'node:assert/strict';

import { cell, cellsOf, cellsStyled, deadEnd, dragLine, dragPiece, holding, position, takeHint, write } from './moves.mjs';
import { generated } from './setting.mjs';

/** @typedef {import('./setting.mjs').Made} Made */
/** @typedef {import('./tab.mjs').Tab} Tab */

/**
 * @typedef {object} Hands
 * @property {() => Made} puzzle
 * @property {(tab: Tab, made: Made) => Promise<unknown>} err
 * @property {(tab: Tab, made: Made) => Promise<unknown>} finish
 */

/**
 * The cells that the answer fills, and the board does not yet.
 * @param {Tab} tab
 * @param {Made} made
 */
async function missing(tab, { solution }) {
  return holding(await position(tab), '.').filter((number) => cellsOf(solution)[number] !== '.');
}

/**
 * A cell or line that takes an entry, and has none in the answer.
 * @param {Tab} tab
 * @param {Made} made
 */
async function unmarked(tab, { solution }) {
  const open = await tab.all('.cell[aria-label*=": empty"]', (cells) => cells.map((one) => Number(one.dataset.cell)));
  return open.find((number) => solution[number] === '.') ?? -1;
}

/** @type {Omit<Hands, 'puzzle'>} */
const drawingLines = {
  err: async (tab, made) => dragLine(tab, await unmarked(tab, made)),
  finish: async (tab, made) => {
    for (const number of await missing(tab, made)) await dragLine(tab, number);
  },
};

const side = 5;
const small = (/** @type {string} */ type, size = side) => () => generated(type, 'easy', '--set', `size=${size}`);

/**
 * @param {Tab} tab
 * @param {Made} made
 */
async function dragRectangles(tab, { solution }) {
  const level = (/** @type {number} */ row, /** @type {number} */ column) => row * side + column;
  const upright = (/** @type {number} */ row, /** @type {number} */ column) => (side + 1) * (side + row) + column;
  const topAt = (/** @type {number} */ row, /** @type {number} */ column) =>
    row % side === 0 || solution[level(row, column)] === '*';
  const leftAt = (/** @type {number} */ row, /** @type {number} */ column) =>
    column % side === 0 || solution[upright(row, column)] === '*';
  for (let square = 0; square < side * side; square++) {
    const [row, column] = [Math.floor(square / side), square % side];
    if (!topAt(row, column) || !leftAt(row, column)) continue;
    let [last, far] = [row, column];
    while (!topAt(last + 1, column)) last++;
    while (!leftAt(row, far + 1)) far++;
    const edges = await tab.middles('.cell');
    const middle = (/** @type {number} */ y, /** @type {number} */ x) => ({ x: edges[level(y, x)].x, y: edges[upright(y, x)].y });
    await tab.stroke([middle(row, column), middle(last, far)]);
  }
}

/** @type {Record<string, Hands>} */
export const hands = {
  digits: {
    puzzle: () => generated('sudoku-6x6', 'easy'),
    err: (tab, { puzzle, solution }) => write(tab, puzzle.indexOf('.'), solution[puzzle.indexOf('.')] === '1' ? '2' : '1'),
    finish: async (tab, made) => {
      for (const number of await missing(tab, made)) await write(tab, number, made.solution[number]);
    },
  },
  shading: {
    puzzle: small('nonogram'),
    err: async (tab, made) => tab.tap(cell(await unmarked(tab, made))),
    finish: async (tab, made) => {
      for (let left = await missing(tab, made); left.length > 0; left = await missing(tab, made)) {
        const run = left.filter((number, index) => number === left[0] + index && number - left[0] < side - left[0] % side);
        await tab.stroke(await tab.middles([run[0], run[run.length - 1]].map(cell).join()));
        assert.ok((await missing(tab, made)).length === left.length - run.length);
      }
    },
  },
  edges: { puzzle: small('slitherlink'), ...drawingLines },
  paths: { puzzle: small('masyu', 6), ...drawingLines },
  bridges: { puzzle: small('hashi', 7), ...drawingLines },
  rectangles: {
    puzzle: small('shikaku'),
    err: async (tab, made) => tab.tap(cell(await unmarked(tab, made))),
    finish: dragRectangles,
  },
  pieces: {
    puzzle: () => generated('pyramid', 'medium', '--unique'),
    err: async (tab, { puzzle, solution }) => {
      const { letter, holes } = await deadEnd(tab, cellsOf(puzzle), [cellsOf(solution)]);
      await dragPiece(tab, letter, holes);
    },
    finish: async (tab, made) => {
      const goal = cellsOf(made.solution);
      for (const letter of new Set((await missing(tab, made)).map((hole) => goal[hole]))) {
        await dragPiece(tab, letter, holding(goal, letter));
      }
    },
  },
};

/**
 * With a wrong move, an undo, a hint and a reload.
 * @param {Tab} tab It shows the puzzle.
 * @param {string} input
 * @param {Made} made
 */
export async function playThrough(tab, input, made) {
  const start = cellsOf(made.puzzle);
  assert.equal(await tab.count(`#player.by-${input}`), 1);
  assert.equal(await position(tab), start);
  await hands[input].err(tab, made);
  const wrong = [...await position(tab)].flatMap((symbol, number) => (symbol === start[number] ? [] : [number]));
  assert.ok(wrong.length > 0);
  await tab.tap('#check');
  assert.equal(await tab.text('#message-name'), 'Not quite');
  assert.deepEqual(await cellsStyled(tab, 'fault'), wrong);
  await tab.tap('#undo');
  assert.equal(await position(tab), start);

  assert.ok((await takeHint(tab)).length > 20);
  const hinted = await position(tab);
  assert.notEqual(hinted, start);
  await tab.reload();
  assert.equal(await position(tab), hinted);

  await hands[input].finish(tab, made);
  assert.equal(await position(tab), cellsOf(made.solution));
  assert.equal(await tab.text('#message-name'), 'Solved!');
}
