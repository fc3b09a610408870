// Uses the studio as a teacher would. STUDIO names its file.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';

import { inFirefox } from './firefox.mjs';
import { hands, playThrough } from './inputs.mjs';
import { cell, cellsOf, cellsStyled, holding, position, takeHint, write } from './moves.mjs';
import { cluemill, desktop, devices, folder, generated, onFile, phone, recordsOf, tidyUp } from './setting.mjs';

/** @typedef {import('./chromium.mjs').OwnTab} Tab */

const studio = process.env.STUDIO ?? 'build/studio/cluemill.html';
const hard = generated('sudoku', 'hard');

/** @param {import('./setting.mjs').Made} made */
const linkTo = ({ type, puzzle }) => `#play&${new URLSearchParams({ type, puzzle })}`;

/** @param {Tab} tab */
const batchOf = (tab) => tab.all('html', () => history.state.batch);

/** @param {Tab} tab */
const linkedIn = (tab) => tab.all('html', () => new URLSearchParams(location.hash).get('puzzle'));

/** @param {Tab} tab */
const typedIn = (tab) => tab.all('#own-text', ([box]) => /** @type {HTMLTextAreaElement} */ (box).value);

/** @param {Tab} tab */
async function goBack(tab) {
  await tab.all('html', () => new Promise((resolve) => {
    addEventListener('hashchange', () => resolve(true));
    history.back();
  }));
  await tab.idle();
}

/**
 * @param {Tab} tab
 * @param {string} text
 */
const paste = (tab, text) => tab.fill('#own-text', text, 'insertFromPaste');

/**
 * @param {Tab} tab
 * @param {string} name
 * @param {Buffer} bytes
 */
async function drop(tab, name, bytes, type = '') {
  await tab.all('body', ([body], file) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(file.bytes)], file.name, { type: file.type }));
    body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, { name, type, bytes: [...bytes] });
  await tab.until('#own-text');
  await tab.idle();
}

/**
 * Saves from the open dialogue, and gives the file's path.
 * @param {Tab} tab
 * @param {string} format
 */
async function save(tab, format) {
  await tab.driver.saveTo(folder);
  await tab.tap(`[data-format=${format}]`);
  const file = join(folder, /Look for (.*) among/.exec(await tab.text('dialog .notice'))?.[1] ??
    assert.fail(await tab.text('dialog')));
  while (!existsSync(file)) await pause(10);
  return file;
}

await test('the studio is one small file, with a picture of every type', () => onFile(studio, desktop, async (tab) => {
  assert.ok(statSync(studio).size < 8e6);
  const names = await tab.all('.card', (cards) => cards.map((card) => card.dataset.type));
  assert.deepEqual(names.sort(), recordsOf(['list']).map(({ type }) => type).sort());
  for (const name of names) {
    await tab.all(`[data-type="${name}"]`, ([card]) => card.scrollIntoView());
    await tab.until(`[data-type="${name}"] svg :is(path, circle)`);
  }
}));

await test('a seed gives the command line’s records, for every type', () => onFile(studio, desktop, async (tab) => {
  const graded = recordsOf(['list']).filter(({ levels }) => levels.length > 0);
  assert.ok(graded.length >= 40);
  for (const { type, levels } of graded) {
    await tab.visit(`#make&type=${type}&levels=${levels}&count=1&seed=7`);
    assert.deepEqual(await batchOf(tab), recordsOf(['generate', type, '--seed', '7']), type);
  }
}));

for (const [name, device] of devices) {
  await test(`a class set of 智慧金字塔 is made and printed in Chinese, on a ${name}`, () => onFile(studio, device, async (tab) => {
    assert.equal(await tab.text('[data-type=pyramid] span'), '智慧金字塔');
    await tab.tap('[data-type=pyramid]');
    await tab.tap('#levels [value=medium]');
    await tab.fill('#count', '5');
    assert.equal(await tab.text('#tally'), '10 道题');
    await tab.tap('#to-print');
    await tab.tap('[name=classSet]');
    await tab.fill('[name=title]', '三年级二班');
    assert.doesNotMatch(await tab.text('main button, .tick, .field > span, #tabs'), /[a-z]/);
    await tab.all('html', () => { window.print = () => document.body.classList.add('printed'); });
    await tab.tap('#print');
    assert.equal(await tab.count('.printed'), 1);

    const printed = join(folder, 'printed.pdf');
    const { data } = await tab.driver.send('Page.printToPDF', { preferCSSPageSize: true });
    writeFileSync(printed, Buffer.from(data, 'base64'));
    const own = join(folder, 'own.pdf');
    cluemill(['generate', 'pyramid', '--level', 'easy,medium', '--count', '5', '--order', 'mixed', '--lang', 'zh',
      '--title', '三年级二班', '--seed', String((await batchOf(tab))[0].seed), '-o', own]);
    const pagesOf = (/** @type {string} */ file) => execFileSync('pdftotext', [file, '-']).toString().split('\f').slice(0, -1)
      .map((page) => [...page.normalize('NFKC').replace(/\s/g, '')].sort().join(''));
    assert.ok(pagesOf(own).length > 5);
    assert.deepEqual(pagesOf(printed), pagesOf(own));
    assert.match(execFileSync('pdfinfo', [printed]).toString(), /\(A4\)/);
  }, { language: 'zh-CN' }));

  await test(`a pasted Sudoku gets its level and every step, on a ${name}`, () => onFile(studio, device, async (tab) => {
    await tab.tap('#tab-own');
    await paste(tab, hard.puzzle.replace(/./g, '$& ').replace(/.{18}/g, '$&\r\n').replaceAll('.', '0'));
    assert.match(await tab.text('#verdict'), /exactly one answer.*Level: Hard/);
    const [{ steps }] = recordsOf(['explain', 'sudoku'], hard.puzzle);
    for (const [index, { text }] of steps.entries()) {
      assert.equal(await tab.text('#step-number'), `Step ${index + 1} of ${steps.length}`);
      assert.equal(await tab.text('#step-text'), text);
      await tab.tap('#step-on');
    }
    assert.equal(await tab.count('#step-picture text'), 81 + 18);
    await tab.reload();
    assert.match(await tab.text('#verdict'), /Level: Hard/);
    await tab.tap('#to-play');
    assert.equal(await position(tab), hard.puzzle);
  }));

  await test(`every kind of input is played to the end from a link, on a ${name}`, () => onFile(studio, device, async (tab) => {
    for (const [input, { puzzle }] of Object.entries(hands)) {
      const made = puzzle();
      await tab.visit(linkTo(made));
      await playThrough(tab, input, made);
    }
  }));
}

await test('Firefox makes a loop puzzle, and plays it to the end', () =>
  inFirefox(join(folder, 'firefox'), pathToFileURL(studio).href, desktop, async (tab) => {
    await tab.visit('#make&type=slitherlink&levels=easy&size=5&count=1&seed=1');
    await tab.tap('#to-play');
    await playThrough(tab, 'edges', hands.edges.puzzle());
  }));

await test('a hint is the engine’s for the position on the screen', () => onFile(studio + linkTo(hard), desktop, async (tab) => {
  for (const number of holding(hard.puzzle, '.').slice(20, 24)) {
    await write(tab, number, hard.solution[number]);
    const [{ steps }] = recordsOf(['hint', 'sudoku', '--move'], await position(tab));
    assert.equal(await takeHint(tab), steps.at(-1).text);
  }
  const stars = generated('star-battle', 'easy');
  await tab.visit(linkTo(stars));
  await tab.stroke(await tab.middles(`${cell(0)}, ${cell(7)}`));
  await tab.tap('#check');
  assert.deepEqual(await cellsStyled(tab, 'fault'), [stars.solution.indexOf('*')]);
}));

await test('givens and pieces are entered on the board', () => onFile(`${studio}#own&type=sudoku-4x4`, phone, async (tab) => {
  const small = generated('sudoku-4x4', 'easy');
  await tab.until('#to-enter:not([hidden])');
  await tab.tap('#to-enter');
  await tab.tap(cell(0));
  for (const digit of small.puzzle) await tab.press(digit);
  await tab.tap('#done');
  assert.match(await tab.text('#verdict'), /exactly one answer.*Level: Easy/);

  const card = cellsOf(generated('pyramid', 'expert').puzzle);
  await tab.visit('#enter&type=pyramid');
  for (const letter of new Set(card.replaceAll('.', ''))) {
    await tab.tap(`#pad button[aria-label="${letter}"]`);
    for (const hole of holding(card, letter)) await tab.tap(cell(hole));
  }
  await tab.tap('#done');
  assert.match(await tab.text('#verdict'), /answer.*Level: Expert/);
  assert.match(await tab.text('#step-text'), /piece/);
}));

await test('each file that is saved is the command line’s, and a saved picture can be brought back', () =>
  onFile(`${studio}#make&type=kakuro&levels=easy,hard&size=6&count=2&seed=5`, desktop, async (tab) => {
    const title = '<b>&"=1+1</b> </script>';
    const order = ['generate', 'kakuro', '--level', 'easy,hard', '--set', 'size=6', '--count', '2', '--seed', '5'];
    await tab.tap('#to-save');
    await tab.fill('#save-title', title);
    for (const format of ['csv', 'json', 'svg', 'html']) {
      const titled = ['svg', 'html'].includes(format) ? ['--title', title] : [];
      assert.equal(readFileSync(await save(tab, format), 'utf8'), cluemill([...order, '--format', format, ...titled]), format);
    }
    await drop(tab, 'picture.png', readFileSync(await save(tab, 'png')), 'image/png');
    assert.match(await tab.text('.notice'), /made into a nonogram.*exactly one answer/);
  }));

await test('files and links are read as the command line reads them', () => onFile(studio, desktop, async (tab) => {
  const table = cluemill(['generate', 'sudoku', '--seed', '1', '--format', 'csv']);
  await drop(tab, 'bank.csv', Buffer.from(`\ufeff${table}`, 'utf16le'));
  assert.equal(await tab.text('#picker'), 'No. 1 · EasyNo. 2 · MediumNo. 3 · HardNo. 4 · Expert');
  const wide = hard.puzzle.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
  await paste(tab, `\u200b${wide.replaceAll('.', '－')}`);
  assert.equal(await linkedIn(tab), hard.puzzle);
  const masyu = generated('masyu', 'easy');
  await paste(tab, cluemill(['convert', 'masyu', '--format', 'url'], masyu.puzzle));
  assert.match(await tab.text('.notice'), /read as Masyu/);
  assert.equal(await linkedIn(tab), masyu.puzzle);
}));

await test('puzzles, text and settings outlast other screens, Back, a reload and another language', () =>
  onFile(`${studio}#make&type=sudoku&seed=1`, desktop, async (tab) => {
    const made = await batchOf(tab);
    await tab.tap('#again');
    assert.notDeepEqual(await batchOf(tab), made);
    await goBack(tab);
    for (const button of ['#to-play', '#next', '#to-explain', '#to-play']) await tab.tap(button);
    assert.deepEqual(await batchOf(tab), made);
    await tab.tap('#anew');
    await goBack(tab);
    assert.equal(await position(tab), made[1].puzzle);

    const text = [made[3].puzzle, '.'.repeat(81), made[4].puzzle].join('\n');
    await tab.tap('#tab-own');
    await paste(tab, text);
    await tab.tap('#to-print');
    await tab.fill('[name=title]', 'Class 4B');
    await goBack(tab);
    for (const button of ['#to-play', '#next', '#to-explain', '#language', '#language']) await tab.tap(button);
    await tab.reload();
    assert.match(await tab.text('.notice'), /^Of 3 puzzles, these are faulty.*: 2/);
    assert.equal(await tab.text('#picker :checked'), 'No. 3 · Easy');
    await tab.tap('#example');
    assert.equal(await typedIn(tab), text);
    await tab.tap('#to-print');
    assert.match(await tab.text('.sheet'), /Class 4B/);
  }));

await test('bad text gets its cause, and stays in the box', () => onFile(`${studio}#own`, phone, async (tab) => {
  /** @type {[string, RegExp][]} */
  const cases = [
    [hard.puzzle.slice(1), /80/], [`11${'.'.repeat(79)}`, /not a proper puzzle.*r1c1/], ['.'.repeat(81), /more than one answer/],
    ['<img src=x onerror=alert(1)>', /no puzzle|not a proper puzzle/i], ['{"puzzle": [', /JSON|object/], ['', /no puzzle/],
  ];
  for (const [text, cause] of cases) {
    await paste(tab, text);
    assert.match(await tab.text('.notice.bad'), cause);
    assert.equal(await typedIn(tab), text);
  }
  await drop(tab, 'book.pdf', Buffer.from('%PDF-1.7\n'));
  assert.match(await tab.text('.notice.bad'), /not text/);
  assert.equal(await tab.count('main img'), 0);
}));

await test('a hostile address or title is only text, and gets a message', () => onFile(studio, phone, async (tab) => {
  const markup = encodeURIComponent('"><img src=x onerror=alert(1)>');
  const addresses = [
    `#${markup}`, '#constructor', '#print', '#make&type=../sudoku', '#make&type=tsp', '#make&count=1e9', '#make&size=99999',
    ...['type', 'levels', 'seed', 'size', 'set'].map((name) => `#make&${name}=${markup}`),
    '#play&type=tsp', `#play&puzzle=${markup}`, `#play&puzzle=${'1'.repeat(100_000)}`, `#play&puzzle=${hard.puzzle}&with={`,
    '#play&puzzle=%E0%A4%A', `#own&puzzle=${markup}`, `#enter&type=${markup}`, '#enter&type=tsp',
  ];
  for (const address of addresses) {
    await tab.visit(address);
    assert.ok((await tab.text('.notice.bad')).length > 20, address.slice(0, 80));
    assert.equal(await tab.count('main img'), 0);
  }
  await tab.visit('#make&count=1');
  await tab.tap('#to-print');
  const title = '</text><image href="x"/>&amp;\u202e';
  await tab.fill('[name=title]', title);
  assert.ok((await tab.text('.sheet text')).includes(title.slice(0, -1)));
  await tab.fill('[name=title]', 'long '.repeat(200));
  assert.match(await tab.text('.notice.bad'), /title/);
  assert.equal(await tab.count('#print:disabled'), 1);
}));

await test('work that is out of reach can be stopped or says why, and what was made stays', () =>
  onFile(`${studio}#make&type=sudoku-25x25&levels=hard&count=1&seed=1`, desktop, async (tab) => {
    await tab.fill('#count', '1000', 'insertText', false);
    await tab.until('#made .card:nth-child(2)');
    await pause(400);
    await tab.tap('#stop');
    assert.equal(await tab.text('.notice'), 'Stopped.');
    const made = await batchOf(tab);
    assert.ok(made.length >= 2 && made.length < 1000);
    await tab.fill('#count', '5000');
    assert.match(await tab.text('.notice.bad'), /1 to 1000/);
    await tab.reload();
    assert.deepEqual(await batchOf(tab), made);
    await tab.tap('#to-print');
    assert.match(await tab.text('.notice'), /^Only \d+ of the 1000/);

    await tab.visit('#make&type=akari&levels=expert&size=2&count=1&seed=1');
    assert.match(await tab.text('.notice.bad'), /made 0 of 1/);
  }));

await test('with storage forbidden, play goes on under a warning and outlasts a visit to another screen', () =>
  onFile(studio + linkTo(hard), phone, async (tab) => {
    await takeHint(tab);
    const played = await position(tab);
    assert.match(await tab.text('#warning'), /storage/);
    for (const link of ['#tab-own', '#language', '#tab-play']) await tab.tap(link);
    assert.equal(await position(tab), played);
    assert.equal(await tab.text('#hint'), '提示');
  }, { script: 'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });' }));

await tidyUp();
