// Plays the pages that the program makes, as a person would. CLUEMILL names the program.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';

import { Browser } from './chromium.mjs';

/** @typedef {import('./chromium.mjs').Device} Device */
/** @typedef {import('./chromium.mjs').Place} Place */
/** @typedef {import('./chromium.mjs').Tab} Tab */

const desktop = { width: 1280, height: 800, mobile: false };
const phone = { width: 390, height: 844, mobile: true };
const folder = mkdtempSync(join(tmpdir(), 'cluemill-'));
const file = join(folder, 'play.html');
const browser = new Browser(join(folder, 'profile'));

/** @param {string[]} words */
function cluemill(words, input = '') {
  return execFileSync(process.env.CLUEMILL ?? 'cluemill', [...words, '--threads', '1'], { input, encoding: 'utf8' });
}

/** @param {string} form */
const cellsOf = (form) => form.split(':')[0].replaceAll('/', '');

/**
 * @param {string} type
 * @param {string} level
 * @param {string[]} flags
 * @returns {{puzzle: string, solution: string}}
 */
function generated(type, level, ...flags) {
  return JSON.parse(cluemill(['generate', type, '--level', level, '--seed', '1', '--format', 'jsonl', ...flags]));
}

/**
 * Opens the file, and holds it to being quiet, offline and no wider than the screen.
 * @param {Device} device
 * @param {(tab: Tab) => Promise<void>} play
 */
async function onFile(device, play) {
  const url = pathToFileURL(file).href;
  const tab = await browser.open(url, device);
  try {
    assert.deepEqual(tab.errors, []);
    await play(tab);
    assert.ok(await tab.all('html', ([page]) => page.scrollWidth) <= device.width);
    assert.deepEqual(tab.errors, []);
    assert.deepEqual(tab.requests.filter((request) => request !== url && request !== 'data:,'), []);
  } finally {
    await tab.close();
  }
}

/**
 * Likewise for a fresh page of puzzles.
 * @param {string[]} words The type, and any flags.
 * @param {string} puzzles
 * @param {Device} device
 * @param {(tab: Tab) => Promise<void>} play
 */
function onPage(words, puzzles, device, play) {
  cluemill(['convert', ...words, '-o', file], puzzles);
  return onFile(device, play);
}

/** @param {number} number */
const cell = (number) => `.cell[data-cell="${number}"]`;
/** @param {Tab} tab */
const position = (tab) => tab.all('.cell', (cells) => cells.map((one) => one.dataset.symbol || '.').join(''));
/**
 * @param {string} cells
 * @param {string} symbol
 */
const holding = (cells, symbol) => [...cells].flatMap((one, index) => (one === symbol ? [index] : []));

/**
 * Asks for hints until one is a move, and plays it.
 * @param {Tab} tab
 */
async function takeHint(tab) {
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
async function write(tab, number, digit) {
  await tab.tap(cell(number));
  await (tab.device.mobile ? tab.tap(`#pad button:nth-child(${digit})`) : tab.press(digit));
}

/** @param {Device} device */
async function playSudoku(device) {
  const records = [generated('sudoku', 'easy'), generated('sudoku', 'hard')];
  const [{ puzzle, solution }] = records;
  await onPage(['sudoku'], records.map((one) => JSON.stringify(one)).join('\n'), device, async (tab) => {
    assert.equal(await position(tab), puzzle);
    const [first] = holding(puzzle, '.');
    await write(tab, first, solution[first] === '1' ? '2' : '1');
    await tab.tap('#check');
    assert.match(await tab.text('#message'), /cannot be right/);
    assert.deepEqual(await tab.all('.cell.fault', (cells) => cells.map((one) => Number(one.dataset.cell))), [first]);
    await (device.mobile ? tab.tap('#undo') : tab.press('z', { control: true }));
    assert.equal(await position(tab), puzzle);

    if (device.mobile) for (const button of ['#pencil', '#pad button:nth-child(3)', '#pencil']) await tab.tap(button);
    else await tab.press('#', { code: 'Digit3', shift: true });
    await tab.reload();
    assert.equal(await tab.text('#board .note'), '3');

    const reason = await takeHint(tab);
    assert.equal(reason, JSON.parse(cluemill(['hint', 'sudoku', '--format', 'jsonl'], puzzle)).steps[0].text);
    const hinted = await position(tab);
    assert.equal(holding(hinted, '.').length, holding(puzzle, '.').length - 1);
    await tab.reload();
    assert.equal(await position(tab), hinted);

    for (const number of holding(hinted, '.')) {
      assert.equal(await tab.text('#message'), '');
      await write(tab, number, solution[number]);
    }
    assert.equal(await position(tab), solution);
    assert.match(await tab.text('#message'), /Solved/);
    await tab.tap('#next');
    await tab.reload();
    assert.match(await tab.text('#picker option:first-child'), /✓/);
    assert.equal(await tab.text('#picker option:checked'), 'No. 2 · Hard');
  });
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
async function drag(tab, letter, holes) {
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

/** A challenge with several answers, and all of them. */
function openChallenge() {
  const puzzles = cluemill(['generate', 'pyramid', '--level', 'medium', '--count', '30', '--seed', '1', '--format', 'line']);
  const records = cluemill(['solve', 'pyramid', '--all', '--format', 'jsonl'], puzzles).trim().split('\n');
  /** @type {{puzzle: string, solutions?: string[]}[]} */
  const solved = records.map((line) => JSON.parse(line));
  const { puzzle = '', solutions = [] } = solved.find((one) => (one.solutions?.length ?? 0) > 1) ?? {};
  return { puzzle, answers: solutions.map(cellsOf) };
}

/**
 * Holes where a piece of the answer fits, but in no answer: its own, with the piece moved as a whole.
 * @param {Tab} tab
 * @param {string} start
 * @param {string[]} answers
 */
async function deadEnd(tab, start, answers) {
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

/** @param {Device} device */
async function playPyramid(device) {
  const { puzzle, answers } = openChallenge();
  const start = cellsOf(puzzle);
  await onPage(['pyramid'], puzzle, device, async (tab) => {
    await tab.tap('#reveal');
    const stored = await position(tab);
    await tab.tap('#reveal');
    assert.ok(answers.includes(stored));

    const wrong = await deadEnd(tab, start, answers);
    await drag(tab, wrong.letter, wrong.holes);
    await tab.tap('#check');
    assert.match(await tab.text('#message'), /No answer is left/);
    await tab.tap('#undo');
    assert.equal(await position(tab), start);
    assert.ok((await takeHint(tab)).length > 20);
    await tab.tap('#undo');

    // Leave the stored path, so that the page's own solver has to give the next hint.
    const other = answers.find((answer) => answer !== stored) ?? '';
    const letter = [...other].find((one, hole) => one !== stored[hole]) ?? '';
    await drag(tab, letter, holding(other, letter));
    assert.match(await takeHint(tab), /(only one way: put|Putting) the [a-z ]+ piece/);
    const hinted = await position(tab);
    await tab.reload();
    assert.equal(await position(tab), hinted);

    const goal = answers.find((answer) => [...hinted].every((one, hole) => one === '.' || one === answer[hole]));
    assert.ok(goal && goal !== stored);
    for (const left of new Set(holding(hinted, '.').map((hole) => goal[hole]))) await drag(tab, left, holding(goal, left));
    assert.match(await tab.text('#message'), /Solved/);
  });
}

/**
 * @param {Tab} tab
 * @param {string} solution
 */
async function finishByHints(tab, solution) {
  for (let moves = 0; !(await tab.text('#message')).includes('Solved'); moves++) {
    assert.ok(moves < solution.length);
    await takeHint(tab);
  }
  assert.equal(await position(tab), cellsOf(solution));
}

/** @param {string} type */
function followHints(type) {
  const { puzzle, solution } = generated(type, 'easy');
  return onPage([type], puzzle, desktop, (tab) => finishByHints(tab, solution));
}

/** @param {Tab} tab What a player sees of the progress, and what the browser keeps. */
async function progress(tab) {
  return {
    position: await position(tab),
    notes: await tab.text('#board .note'),
    picker: await tab.text('#picker'),
    picked: await tab.text('#picker option:checked'),
    stored: await tab.all('html', () => ({ ...localStorage })),
  };
}

/**
 * Plays on the page that release 1.0 made, then replaces the file with today's page of the same puzzles.
 * @param {string} type
 * @param {string} note What two taps and the pencil leave in a cell; empty where the type has no notes.
 */
async function resumeFromRelease(type, note) {
  const released = (/** @type {string} */ path) => readFileSync(new URL(`../released/1.0/${path}`, import.meta.url), 'utf8');
  const records = released(`puzzles/${type}.jsonl`);
  const [first, second] = records.trim().split('\n').map((line) => JSON.parse(line));
  // The old page lacks game.js's wait for storage, without which it now and then saves nothing.
  writeFileSync(file, released(`play/${type}.html`).replace('<script', '<script>void document.cookie</script><script'));
  await onFile(desktop, async (tab) => {
    await finishByHints(tab, first.solution);
    await tab.tap('#next');
    await takeHint(tab);
    if (note) {
      const [empty] = holding(await position(tab), '.');
      for (let taps = 0; taps < 2; taps++) await tab.tap(cell(empty));
      await tab.press('#', { code: 'Digit3', shift: true });
    }
    const before = await progress(tab);
    assert.notEqual(before.position, cellsOf(second.puzzle));
    assert.equal(before.notes, note);
    assert.match(before.picker, /^No\. 1 · Easy ✓No\. 2 · Hard$/);

    const script = await tab.text('script[type=module]');
    cluemill(['convert', type, '-o', file], records);
    await tab.reload();
    assert.notEqual(await tab.text('script[type=module]'), script);
    assert.deepEqual(await progress(tab), before);

    for (let moves = 0; moves < (note ? 3 : 1); moves++) await tab.tap('#undo');
    assert.equal(await position(tab), cellsOf(second.puzzle));
    assert.equal(await tab.text('#board .note'), '');
    await tab.tap('#previous');
    assert.equal(await position(tab), cellsOf(first.solution));
    assert.match(await tab.text('#message'), /Solved/);
  });
}

for (const [name, device] of Object.entries({ desktop, phone })) {
  await test(`a Sudoku is played to the end on a ${name}`, () => playSudoku(device));
  await test(`a pyramid challenge is played to another answer than ours on a ${name}`, () => playPyramid(device));
}

await test('pieces that stand across layers are laid by tapping their holes', () => {
  const { puzzle, solution } = generated('pyramid-3d', 'easy');
  const goal = cellsOf(solution);
  return onPage(['pyramid-3d'], puzzle, phone, async (tab) => {
    for (const letter of new Set(holding(cellsOf(puzzle), '.').map((hole) => goal[hole]))) {
      await tab.tap(`#pad button[aria-label="${letter}"]`);
      for (const hole of holding(goal, letter)) if (!(await position(tab)).includes(letter)) await tab.tap(cell(hole));
    }
    assert.equal(await position(tab), goal);
    assert.match(await tab.text('#message'), /Solved/);
  });
});

for (const type of ['sudoku-4x4', 'calcudoku', 'star-battle']) {
  await test(`hints alone finish a ${type}`, () => followHints(type));
}

for (const type of ['calcudoku', 'star-battle']) {
  await test(`a page without answers judges a ${type} by its rules`, () => {
    const { puzzle, solution } = generated(type, 'easy');
    return onPage([type, '--no-answers'], puzzle, desktop, async (tab) => {
      const enter = (/** @type {number} */ number, /** @type {string} */ symbol) =>
        (symbol === '*' ? tab.tap(cell(number)) : write(tab, number, symbol));
      assert.equal(await tab.text('#hint, #reveal'), '');
      const empty = holding(cellsOf(puzzle), '.');
      const symbol = [...solution].find((one) => one !== '.') ?? '';
      await enter(empty.find((number) => solution[number] !== symbol) ?? 0, symbol);
      await tab.tap('#check');
      assert.match(await tab.text('#message'), /No answer is left/);
      await tab.tap('#apply');
      for (const number of empty) if (solution[number] !== '.') await enter(number, solution[number]);
      assert.match(await tab.text('#message'), /Solved/);
    });
  });
}

for (const type of ['slitherlink', 'kakuro', 'nonogram']) {
  await test(`a ${type} is finished by hints, and one of another size on the same page by hand`, () => {
    const [first, second] = [5, 6].map((size) => generated(type, 'easy', '--set', `size=${size}`));
    return onPage([type], `${first.puzzle}\n${second.puzzle}`, desktop, async (tab) => {
      await finishByHints(tab, first.solution);
      await tab.tap('#next');
      for (const [number, symbol] of [...second.solution].entries()) {
        if (symbol !== '.') await (symbol === '*' ? tab.tap(cell(number)) : write(tab, number, symbol));
      }
      assert.equal(await position(tab), second.solution);
      assert.match(await tab.text('#message'), /Solved/);
    });
  });
}

for (const [type, note] of Object.entries({ 'sudoku': '3', 'star-battle': '×', 'pyramid': '' })) {
  await test(`progress on release 1.0's ${type} page opens whole in today's`, () => resumeFromRelease(type, note));
}

await test('a title appears as typed, on a page in Chinese', () => {
  const title = '<b>&"=1+1</b> 数独 </script>{{data}}';
  return onPage(['sudoku', '--title', title, '--lang', 'zh'], generated('sudoku', 'easy').puzzle, phone, async (tab) => {
    assert.equal(await tab.text('h1'), title);
    assert.equal(await tab.text('head title'), title);
    await tab.tap('#hint');
    assert.match(await tab.text('#message-text'), /[\u4e00-\u9fff]/);
    assert.equal(await tab.text('#hint'), '提示');
    assert.equal(await tab.text('#picker'), '第1题');
    assert.doesNotMatch(await tab.text('button'), /[a-z]/i);
  });
});

await browser.close();
rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
