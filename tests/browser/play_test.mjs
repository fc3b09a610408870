// Plays the pages that the program makes, as a person would.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import test from 'node:test';

import { hands, playThrough } from './inputs.mjs';
import { cell, cellsOf, deadEnd, dragLine, dragPiece, finishByHints, holding, position, takeHint, write } from './moves.mjs';
import { cluemill, desktop, devices, generated, onFile, onPage, phone, playFile, tidyUp } from './setting.mjs';

/** @typedef {import('./tab.mjs').Device} Device */
/** @typedef {import('./tab.mjs').Tab} Tab */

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

/** A challenge with several answers, and all of them. */
function openChallenge() {
  const puzzles = cluemill(['generate', 'pyramid', '--level', 'medium', '--count', '30', '--seed', '1', '--format', 'line']);
  const records = cluemill(['solve', 'pyramid', '--all', '--format', 'jsonl'], puzzles).trim().split('\n');
  /** @type {{puzzle: string, solutions?: string[]}[]} */
  const solved = records.map((line) => JSON.parse(line));
  const { puzzle = '', solutions = [] } = solved.find((one) => (one.solutions?.length ?? 0) > 1) ?? {};
  return { puzzle, answers: solutions.map(cellsOf) };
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
    await dragPiece(tab, wrong.letter, wrong.holes);
    await tab.tap('#check');
    assert.match(await tab.text('#message'), /No answer is left/);
    await tab.tap('#undo');
    assert.equal(await position(tab), start);
    assert.ok((await takeHint(tab)).length > 20);
    await tab.tap('#undo');

    // Leave the stored path, so that the page's own solver has to give the next hint.
    const other = answers.find((answer) => answer !== stored) ?? '';
    const letter = [...other].find((one, hole) => one !== stored[hole]) ?? '';
    await dragPiece(tab, letter, holding(other, letter));
    assert.match(await takeHint(tab), /(only one way: put|Putting) the [a-z ]+ piece/);
    const hinted = await position(tab);
    await tab.reload();
    assert.equal(await position(tab), hinted);

    const goal = answers.find((answer) => [...hinted].every((one, hole) => one === '.' || one === answer[hole]));
    assert.ok(goal && goal !== stored);
    for (const left of new Set(holding(hinted, '.').map((hole) => goal[hole]))) await dragPiece(tab, left, holding(goal, left));
    assert.match(await tab.text('#message'), /Solved/);
  });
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
  // The old page lacks storage.js's wait for storage, without which it now and then saves nothing.
  writeFileSync(playFile, released(`play/${type}.html`).replace('<script', '<script>void document.cookie</script><script'));
  await onFile(playFile, desktop, async (tab) => {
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
    cluemill(['convert', type, '-o', playFile], records);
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

for (const [name, device] of devices) {
  await test(`a Sudoku is played to the end on a ${name}`, () => playSudoku(device));
  await test(`a pyramid challenge is played to another answer than ours on a ${name}`, () => playPyramid(device));
}

for (const [input, { puzzle }] of Object.entries(hands)) {
  await test(`${input} are played on a page with no engine`, () => {
    const made = puzzle();
    return onPage([made.type], JSON.stringify(made), phone, (tab) => playThrough(tab, input, made));
  });
}

await test('a loop is drawn by the keyboard alone, and a screen reader hears of it', () => {
  const made = hands.edges.puzzle();
  return onPage([made.type], made.puzzle, desktop, async (tab) => {
    const lines = await tab.all('.cell', (cells) => cells.map((one) => one.getAttribute('d')?.slice(1).split('L') ?? []));
    const loop = lines.filter((_, number) => made.solution[number] === '*').map((ends) =>
      ends.map((end) => end.split(',').map(Number)));
    const cursor = () => tab.all('.spot', ([spot]) => [spot.getAttribute('cx'), spot.getAttribute('cy')].map(Number));
    const keyToward = (/** @type {number[]} */ [x, y], /** @type {number[]} */ to) =>
      (to[0] > x ? 'ArrowRight' : to[0] < x ? 'ArrowLeft' : to[1] > y ? 'ArrowDown' : 'ArrowUp');
    await tab.press('ArrowDown');
    for (const [from, to] of loop) {
      while (String(await cursor()) !== String(from)) await tab.press(keyToward(await cursor(), from));
      await tab.press(keyToward(from, to), { shift: true });
    }
    assert.equal(await tab.text('#message-name'), 'Solved!');
    assert.match(await tab.text('#spoken'), /clue \d.*the (top|bottom|left|right) of r\dc\d: marked/);
  });
});

await test('rectangles, bridges, shading and hints all answer to keys', async () => {
  const steps = {
    rectangles: ['ArrowDown', 'Enter', 'ArrowRight', 'Enter'], bridges: ['ArrowDown', 'Shift+ArrowRight', 'Shift+ArrowDown'],
    shading: ['ArrowDown', 'Enter'], digits: ['?', ...Array(11).fill('Tab'), 'Enter'],
  };
  for (const [input, keys] of Object.entries(steps)) {
    const made = hands[input].puzzle();
    await onPage([made.type], made.puzzle, desktop, async (tab) => {
      for (const key of keys) await tab.press(key.replace('Shift+', ''), { shift: key.startsWith('Shift+') });
      assert.notEqual(await position(tab), cellsOf(made.puzzle), input);
    });
  }
});

const outside = ['--plugin-path', join(dirname(process.env.CLUEMILL ?? ''), '../tests/authoring')];

await test('a grid that marks both cells and edges is played by pointer, and by keys', () =>
  onPage(['pens', ...outside], `${'.'.repeat(16)}:2x2:5110`, desktop, async (tab) => {
    for (const key of ['ArrowDown', 'PageDown', 'Enter', 'PageUp']) await tab.press(key);
    for (const way of ['Right', 'Down', 'Left', 'Up']) await tab.press(`Arrow${way}`, { shift: true });
    assert.equal(await tab.text('#message-name'), 'Solved!');
    const marks = holding(await position(tab), '*');
    await tab.tap('#restart');
    await tab.tap(cell(marks[0]));
    for (const edge of marks.slice(1)) await dragLine(tab, edge);
    assert.equal(await tab.text('#message-name'), 'Solved!');
  }));

await test('a page with neither answers nor rules still knows when it is solved', () => {
  const made = hands.edges.puzzle();
  return onPage([made.type, '--no-answers'], made.puzzle, desktop, async (tab) => {
    assert.equal(await tab.count('#check, #hint, #reveal'), 0);
    await hands.edges.finish(tab, made);
    assert.equal(await tab.text('#message-name'), 'Solved!');
  });
});

for (const type of ['mosaic', 'latin', 'zipper']) {
  await test(`an outside author’s ${type} is played by hand`, () => {
    const { puzzle, solution } = generated(type, 'easy', ...outside);
    return onPage([type, ...outside], puzzle, desktop, async (tab) => {
      await takeHint(tab);
      for (const number of holding(await position(tab), '.').filter((each) => solution[each] !== '.')) {
        await (solution[number] === '*' ? tab.tap(cell(number)) : write(tab, number, solution[number]));
      }
      assert.equal(await tab.text('#message-name'), 'Solved!');
    });
  });
}

await test('pieces that stand across layers are laid by tapping their holes', () => {
  const { puzzle, solution } = generated('pyramid-3d', 'easy');
  const goal = cellsOf(solution);
  return onPage(['pyramid-3d'], puzzle, phone, async (tab) => {
    for (const letter of new Set(holding(cellsOf(puzzle), '.').map((hole) => goal[hole]))) {
      await tab.tap(`#pad button[aria-label="${letter}"]`);
      for (const hole of holding(goal, letter)) await tab.tap(cell(hole));
    }
    assert.equal(await position(tab), goal);
    assert.match(await tab.text('#message'), /Solved/);
  });
});

for (const type of ['sudoku-4x4', 'calcudoku', 'star-battle', 'hashi', 'hitori', 'futoshiki']) {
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

await tidyUp();
