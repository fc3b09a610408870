// The play page where players stray from the straight path: it must say nothing false, and lose nothing.
import assert from 'node:assert/strict';
import test from 'node:test';

import { cell, cellsOf, cellsStyled, holding, pencilled, position, takeHint, write } from './moves.mjs';
import { desktop, generated, onFile, onPage, phone, playFile, recordsOf, smallPhone, tidyUp } from './setting.mjs';

/** @typedef {import('./tab.mjs').Tab} Tab */

const easy = generated('sudoku', 'easy');
const [firstEmpty, secondEmpty] = holding(easy.puzzle, '.');

/**
 * @param {number} one
 * @param {number} other
 */
function sees(one, other) {
  const [row, column] = [(/** @type {number} */ at) => Math.floor(at / 9), (/** @type {number} */ at) => at % 9];
  const box = (/** @type {number} */ at) => `${Math.floor(row(at) / 3)} ${Math.floor(column(at) / 3)}`;
  return [row, column, box].some((house) => house(one) === house(other));
}

/** @type {(cells: string, at: number, digit: string) => boolean} */
const fits = (cells, at, digit) => cells[at] === '.' && !holding(cells, digit).some((other) => sees(at, other));

/** A Sudoku whose first step is an elimination: a hard one, as far as singles take it. */
function standstill() {
  const { puzzle, solution } = generated('sudoku', 'expert');
  const cells = [...puzzle];
  for (const { place } of recordsOf(['explain', 'sudoku'], puzzle)[0].steps) {
    if (place.length === 0) break;
    cells[(place[0].cell[1] - 1) * 9 + (place[0].cell[3] - 1)] = place[0].value;
  }
  return { puzzle: cells.join(''), solution };
}

/**
 * Holds the hint on the screen to the board: it speaks of empty cells, and draws only candidates that fit.
 * @param {Tab} tab
 */
async function assertTrueHint(tab) {
  const cells = await position(tab);
  const text = await tab.text('#message-text');
  assert.equal(await tab.count('#apply'), 1, text);
  for (const [, row, column] of text.matchAll(/r(\d)c(\d)/g)) {
    assert.equal(cells[(Number(row) - 1) * 9 + Number(column) - 1], '.', text);
  }
  if (await tab.text('#message-name') === 'Naked single') {
    const [target] = await cellsStyled(tab, 'target');
    const notes = (await pencilled(tab))[target];
    const left = (notes.length > 0 ? notes : [...'123456789']).filter((digit) => fits(cells, target, digit));
    assert.equal(left.length, 1, text);
  }
  const middles = await tab.middles('.cell');
  const drawn = '#board :is(.reason, .removed)';
  const digits = await tab.text(drawn);
  for (const [index, { x, y }] of (await tab.middles(drawn)).entries()) {
    const distances = middles.map((middle) => Math.hypot(middle.x - x, middle.y - y));
    assert.ok(fits(cells, distances.indexOf(Math.min(...distances)), digits[index]), text);
  }
}

await test('after moves of the player’s own, no hint argues from a filled cell or an impossible candidate', () => {
  const { puzzle, solution } = standstill();
  return onPage(['sudoku'], puzzle, desktop, async (tab) => {
    await tab.tap('#hint');
    for (const number of holding(puzzle, '.').slice(0, 25)) {
      await write(tab, number, solution[number]);
      await tab.tap('#hint');
      await assertTrueHint(tab);
      await tab.tap('#undo');
    }
    for (let hints = 0; hints < 15; hints++) {
      await tab.tap('#hint');
      await assertTrueHint(tab);
      if (await tab.text('#apply') === 'Play it') await tab.tap('#apply');
    }
    const [last, ...others] = holding(await position(tab), '.');
    for (const number of others) {
      await write(tab, number, solution[number]);
      await tab.tap('#hint');
      await assertTrueHint(tab);
    }
    assert.match(await tab.text('#message-name'), /single|Only one way/);
    assert.deepEqual(await cellsStyled(tab, 'target'), [last]);
  });
});

await test('no hint rests on an elimination that the player’s own moves kept from being told', () => {
  const { puzzle } = recordsOf(['generate', 'sudoku', '--level', 'hard', '--count', '6', '--seed', '5'])[5];
  const played = '709640532030075000465239187003704001004906873670300000526493718040567329307002400';
  return onPage(['sudoku'], puzzle, desktop, async (tab) => {
    for (const number of holding(puzzle, '.')) if (played[number] !== '0') await write(tab, number, played[number]);
    await tab.tap('#hint');
    for (let hints = 0; hints < 6; hints++) {
      await assertTrueHint(tab);
      await tab.tap('#apply');
      if (await tab.text('#message') === '') await tab.tap('#hint');
    }
  });
});

await test('with one piece left, a hint does not speak of more than one answer', () => {
  const made = generated('pyramid', 'expert');
  const [{ steps, position: end }] = recordsOf(['explain', 'pyramid'], made.puzzle);
  const choice = steps.find((/** @type {any} */ step) => step.technique === 'choice') ?? steps[0];
  const goal = cellsOf(end);
  return onPage(['pyramid'], made.puzzle, desktop, async (tab) => {
    for (const letter of new Set(holding(cellsOf(made.puzzle), '.').map((hole) => goal[hole]))) {
      if (letter === choice.place[0].value) continue;
      await tab.press(letter);
      for (const hole of holding(goal, letter)) await tab.tap(cell(hole));
    }
    assert.match(await takeHint(tab), /^With the board as it is, there is only one way/);
    assert.equal(await position(tab), goal);
  });
});

await test('hints that are undone are told again, and those that are on the board are not', () => {
  return onPage(['sudoku'], standstill().puzzle, desktop, async (tab) => {
    await tab.tap('#hint');
    const first = await tab.text('#message-text');
    assert.equal(await tab.text('#apply'), 'Go on');
    await tab.tap('#apply');
    const second = await tab.text('#message-text');
    assert.notEqual(second, first);
    const notes = await pencilled(tab);
    await tab.reload();
    await tab.tap('#hint');
    assert.equal(await tab.text('#message-text'), second);
    await tab.tap('#undo');
    await tab.tap('#hint');
    assert.equal(await tab.text('#message-text'), first);

    await tab.tap('#pencil');
    for (const [number, own] of notes.entries()) for (const digit of own) await write(tab, number, digit);
    await tab.tap('#hint');
    assert.equal(await tab.text('#message-text'), second);
  });
});

await test('a hint that is played rubs out stale pencil marks', () => onPage(['sudoku'], easy.puzzle, desktop, async (tab) => {
  await tab.tap('#hint');
  const [target] = await cellsStyled(tab, 'target');
  const digit = easy.solution[target];
  const peer = holding(easy.puzzle, '.').find((number) => number !== target && sees(number, target)) ?? -1;
  await tab.tap('#pencil');
  for (const note of [digit, easy.solution[peer]]) await write(tab, peer, note);
  await takeHint(tab);
  assert.deepEqual((await pencilled(tab))[peer], [easy.solution[peer]]);
  await tab.tap('#undo');
  assert.equal((await pencilled(tab))[peer].length, 2);
  assert.equal(await position(tab), easy.puzzle);
}));

await test('without answers, Check blames the one wrong digit and not the right ones after it', () =>
  onPage(['sudoku', '--no-answers'], easy.puzzle, desktop, async (tab) => {
    const [wrong, ...right] = holding(easy.puzzle, '.').slice(0, 21);
    await write(tab, wrong, [...'123456789'].find((digit) => !fits(easy.puzzle, wrong, digit)) ?? '');
    for (const number of right) await write(tab, number, easy.solution[number]);
    await tab.tap('#check');
    assert.deepEqual(await cellsStyled(tab, 'fault'), [wrong]);
    await tab.tap('#apply');
    assert.equal(holding(await position(tab), '.').length, holding(easy.puzzle, '.').length - right.length);
  }));

await test('a piece is laid by the last tap on its holes, and one dropped where it does not fit gets a message', () => {
  const { puzzle, solution } = generated('pyramid', 'easy');
  const [start, goal] = [cellsOf(puzzle), cellsOf(solution)];
  const letter = goal[start.indexOf('.')];
  return onPage(['pyramid'], puzzle, phone, async (tab) => {
    const key = `#pad button[aria-label="${letter}"]`;
    await tab.stroke([...await tab.middles(key), ...await tab.middles(cell(start.search(/[A-Z]/)))]);
    assert.equal(await tab.text('#message-text'), 'That piece does not fit there.');
    for (const hole of holding(goal, letter)) {
      assert.equal(await position(tab), start);
      await tab.tap(cell(hole));
    }
    assert.deepEqual(holding(await position(tab), letter), holding(goal, letter));
  });
});

for (const flags of [[], ['--no-answers']]) {
  await test(`a row of Star Battle that is all crossed out fails the check ${flags}`, () => {
    const { puzzle, solution } = generated('star-battle', 'easy');
    return onPage(['star-battle', ...flags], puzzle, desktop, async (tab) => {
      await tab.stroke(await tab.middles(`${cell(0)}, ${cell(7)}`));
      assert.equal(await tab.text('#board .cross'), '××××××××');
      await tab.tap('#check');
      assert.deepEqual(await cellsStyled(tab, 'fault'), [solution.indexOf('*')]);
      await tab.tap('#undo');
      assert.equal(await tab.text('#board .cross'), '');
    });
  });
}

await test('two tabs play one game, and neither overwrites the other', () => onPage(['sudoku'], easy.puzzle, desktop, (tab) =>
  onFile(playFile, desktop, async (other) => {
    await write(tab, firstEmpty, '1');
    await other.until(`${cell(firstEmpty)}[data-symbol="1"]`);
    assert.match(await other.text('#message-text'), /another tab/);
    await write(other, secondEmpty, '2');
    await tab.until(`${cell(secondEmpty)}[data-symbol="2"]`);
    await tab.reload();
    const cells = await position(tab);
    assert.equal(cells[firstEmpty] + cells[secondEmpty], '12');
  }, { beside: tab })));

await test('while the answer shows, typing overwrites no cell that was picked before', () =>
  onPage(['sudoku'], easy.puzzle, desktop, async (tab) => {
    await write(tab, firstEmpty, '1');
    for (const type of [() => tab.press('3'), () => tab.tap('#pad button:nth-child(3)'), () => write(tab, secondEmpty, '2')]) {
      await tab.tap('#reveal');
      assert.equal(await position(tab), easy.solution);
      await type();
      assert.equal((await position(tab))[firstEmpty], '1');
    }
    assert.equal((await position(tab))[secondEmpty], '2');
  }));

for (const [type, device] of Object.entries({ 'sudoku': smallPhone, 'pyramid': smallPhone, 'sudoku-25x25': phone })) {
  await test(`a hint on a ${type} is in sight together with its cells, at ${device.width}×${device.height}`, () =>
    onPage([type], generated(type, 'easy').puzzle, device, async (tab) => {
      for (let hints = 0; hints < 2; hints++) {
        await tab.all('#table', ([table]) => { table.scrollTo(1e4, 1e4); scrollTo(0, 0); });
        await tab.tap('#hint');
        const marked = '.cell:is(.target, .focus), #board .faint circle, #message-text, #apply';
        const hidden = await tab.all(marked, (found) => found.map((one) => {
          const { x, y, width, height } = one.getBoundingClientRect();
          const front = document.elementFromPoint(x + width / 2, y + height / 2);
          return !front || front.closest('#board, #message') !== one.closest('#board, #message');
        }));
        assert.ok(hidden.length > 2);
        assert.ok(!hidden.includes(true));
        await tab.tap('#apply');
      }
    }));
}

await test('a pencil wipes no digit, and a wall takes none', async () => {
  await onPage(['sudoku'], easy.puzzle, desktop, async (tab) => {
    await write(tab, firstEmpty, '1');
    await tab.press('#', { code: 'Digit3', shift: true });
    assert.equal((await position(tab))[firstEmpty], '1');
    assert.match(await tab.text('#message-text'), /Erase it before you pencil/);
  });
  const { puzzle } = generated('kakuro', 'easy');
  await onPage(['kakuro'], puzzle, desktop, async (tab) => {
    await write(tab, 0, '5');
    assert.equal(await position(tab), cellsOf(puzzle));
    assert.match(await tab.text('#message-text'), /cannot be changed/);
  });
});

for (const type of ['sudoku-killer', 'sudoku-16x16']) {
  await test(`pencil marks in a ${type} can be read on a phone, and look like no clue`, () => {
    const { puzzle } = generated(type, 'hard');
    return onPage([type], puzzle, phone, async (tab) => {
      await tab.tap('#pencil');
      await tab.tap(cell(cellsOf(puzzle).lastIndexOf('.')));
      for (let key = 1; key <= await tab.count('#pad button'); key++) {
        await tab.tap(`#pad button:nth-child(${key})`);
        const marks = await tab.all('#board .note', (found) => found.map((one) => {
          const { fill, fontStyle } = getComputedStyle(one);
          return { height: 50 * (/** @type {any} */ (one)).getScreenCTM().a, look: `${fill} ${fontStyle}` };
        }));
        assert.equal(marks.length, key);
        assert.ok(marks.every(({ height, look }) => height > 8.9 && look === 'rgb(29, 91, 176) italic'), JSON.stringify(marks));
      }
      const [middle] = await tab.middles('.cell.cursor');
      assert.ok(await tab.all('html', (_, { x, y }) => document.elementFromPoint(x, y)?.matches('.cursor'), middle));
    });
  });
}

const storageFaults = {
  full: 'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };',
  forbidden: 'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });',
};
for (const [fault, script] of Object.entries(storageFaults)) {
  await test(`where storage is ${fault} the page says so, and keeps the moves while it is open`, () =>
    onPage(['sudoku'], `${easy.puzzle}\n${generated('sudoku', 'hard').puzzle}`, phone, async (tab) => {
      assert.equal(await tab.text('#warning'), '');
      await write(tab, firstEmpty, '1');
      assert.match(await tab.text('#warning'), /storage is full or switched off/);
      for (const button of ['#next', '#previous']) await tab.tap(button);
      assert.equal((await position(tab))[firstEmpty], '1');
    }, { script }));
}

await test('damaged progress is passed over', () => onPage(['sudoku'], easy.puzzle, desktop, async (tab) => {
  await write(tab, firstEmpty, '1');
  await tab.all('html', () => Object.entries(localStorage).forEach(([key, value]) => {
    localStorage.setItem(key, value.replace(/"undos":.*/, '"undos":[[[999,null]]]}'));
  }));
  await tab.reload();
  assert.equal((await position(tab))[firstEmpty], '1');
  assert.equal(await tab.count('#undo:disabled'), 1);
}));

await tidyUp();
