// Reading the player's board, and making moves on it by hand.
import assert from 'node:assert/strict';

/** @typedef {import('./tab.mjs').Place} Place */
/** @typedef {import('./tab.mjs').Tab} Tab */

/** @param {string} form */
export const cellsOf = (form) => form.split(':')[0].replaceAll('/', '');
/** @param {number} number */
export const cell = (number) => `.cell[data-cell="${number}"]`;
/** @param {Tab} tab */
export const position = (tab) => tab.all('.cell', (cells) => cells.map((one) => one.dataset.symbol || '.').join(''));
/**
 * @param {string} cells
 * @param {string} symbol
 */
export const holding = (cells, symbol) => [...cells].flatMap((one, index) => (one === symbol ? [index] : []));

/**
 * Asks for hints until one is a move, and plays it.
 * @param {Tab} tab
 */
export async function takeHint(tab) {
  await tab.tap('#hint');
  if (await tab.text('#skip')) await tab.tap('#skip');
  const reason = await tab.text('#message-text');
  assert.equal(await tab.text('#apply'), 'Play it', reason);
  await tab.tap('#apply');
  return reason;
}

/**
 * By the keyboard on a desktop, and by the pad on a phone.
 * @param {Tab} tab
 * @param {number} number
 * @param {string} digit
 */
export async function write(tab, number, digit) {
  await tab.tap(cell(number));
  await (tab.device.mobile ? tab.tap(`#pad button:nth-child(${digit})`) : tab.press(digit));
}

/** @param {Place[]} places In reading order, and in steps between neighbours from the first. */
function shapeOf(places) {
  const sorted = [...places].sort((a, b) => Math.round(a.y - b.y) || a.x - b.x);
  const [first, ...rest] = sorted;
  const step = Math.min(...rest.map(({ x, y }) => Math.hypot(x - first.x, y - first.y)));
  return { first, form: String(rest.map(({ x, y }) => [Math.round((x - first.x) / step), Math.round((y - first.y) / step)])) };
}

/**
 * Picks a piece, turns and flips it until it looks like the holes, and drags it there.
 * @param {Tab} tab
 * @param {string} letter
 * @param {number[]} holes
 */
export async function dragPiece(tab, letter, holes) {
  const button = `#pad button[aria-label="${letter}"]`;
  await tab.tap(button);
  for (const tool of ['#turn', '#turn', '#turn', '#flip', '#turn', '#turn', '#turn', '']) {
    const from = shapeOf(await tab.middles(`${button} .piece > g:first-child circle`));
    const to = shapeOf(await tab.middles(holes.map(cell).join()));
    if (from.form === to.form) {
      await tab.stroke([from.first, { x: to.first.x + 40, y: to.first.y + 40 }, { x: to.first.x + 3, y: to.first.y - 3 }]);
      assert.deepEqual(holding(await position(tab), letter), holes);
      return;
    }
    await tab.tap(tool);
  }
}

/**
 * Holes where a piece of the answer fits, but in no answer: its own, with the piece moved as a whole.
 * @param {Tab} tab
 * @param {string} start
 * @param {string[]} answers
 */
export async function deadEnd(tab, start, answers) {
  const middles = await tab.middles('.cell');
  const free = holding(start, '.');
  for (const letter of new Set(free.map((hole) => answers[0][hole]))) {
    const own = holding(answers[0], letter).map((hole) => middles[hole]);
    for (const anchor of free.map((hole) => middles[hole])) {
      const holes = free.filter((hole) => own.some(({ x, y }) =>
        Math.hypot(middles[hole].x - anchor.x - x + own[0].x, middles[hole].y - anchor.y - y + own[0].y) < 2));
      const wrong = answers.every((answer) => String(holding(answer, letter)) !== String(holes));
      if (holes.length === own.length && wrong) return { letter, holes };
    }
  }
  throw new Error('no piece has a wrong place');
}

/**
 * @param {Tab} tab
 * @param {string} solution
 */
export async function finishByHints(tab, solution) {
  for (let moves = 0; !(await tab.text('#message')).includes('Solved'); moves++) {
    assert.ok(moves < solution.length);
    await takeHint(tab);
  }
  assert.equal(await position(tab), cellsOf(solution));
}

/**
 * @param {Tab} tab
 * @param {string} style
 */
export const cellsStyled = (tab, style) => tab.all(`.cell.${style}`, (cells) => cells.map((one) => Number(one.dataset.cell)));

/**
 * Each cell's pencil marks, from the names that a screen reader gets.
 * @param {Tab} tab
 */
export const pencilled = (tab) =>
  tab.all('.cell', (cells) => cells.map((one) =>
    /pencilled ([^,]*)/.exec(one.getAttribute('aria-label') ?? '')?.[1].split(' ') ?? []));

/**
 * Drags from one end of a line to the other.
 * @param {Tab} tab
 * @param {number} number
 */
export async function dragLine(tab, number) {
  const [from, to] = await tab.all(cell(number), ([line]) => {
    line.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const path = /** @type {SVGPathElement} */ (/** @type {Element} */ (line));
    const ends = [0, path.getTotalLength()].map((length) => path.getPointAtLength(length));
    return ends.map((end) => end.matrixTransform(path.getScreenCTM() ?? undefined)).map(({ x, y }) => ({ x, y }));
  });
  await tab.stroke([from, { x: (from.x + to.x) / 2 + 2, y: (from.y + to.y) / 2 + 2 }, to]);
}
