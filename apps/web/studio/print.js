// The engine's pages, as they will be printed. Printing the screen prints only them.
import { button, html } from '../player/dom.js';
import { tr } from '../player/words.js';
import { settle, work } from './address.js';
import { typeNamed } from './catalogue.js';
import { Refusal } from './engine.js';
import { Status, drawing, dropDown, field, languageName, tick } from './parts.js';
import { printer, requests } from './requests.js';

/** @typedef {import('./requests.js').PuzzleRecord} PuzzleRecord */

const papers = ['A4', 'A5', 'A3', 'B5', 'Letter', 'Legal'];
const languages = ['en', 'zh', 'es', 'de'];

/**
 * One of each level for the first pupil, then for the second, and so on.
 * @param {PuzzleRecord[]} batch
 */
function byPupil(batch) {
  /** @type {PuzzleRecord[][]} */
  const pupils = [];
  const dealt = new Map();
  for (const record of batch) {
    const pupil = dealt.get(record.level) ?? 0;
    dealt.set(record.level, pupil + 1);
    (pupils[pupil] ??= []).push(record);
  }
  return pupils;
}

/**
 * @param {PuzzleRecord[]} batch
 * @param {import('./requests.js').PageOptions} page
 */
function pageForm(batch, page) {
  const { lang } = document.documentElement;
  const paper = page.paper ?? (/-(US|CA|MX)$/.test(navigator.language) ? 'Letter' : 'A4');
  const option = (/** @type {'classSet' | 'answers' | 'largePrint' | 'blackOnly'} */ name, /** @type {string} */ label) =>
    tick(label, { name, checked: page[name] ?? name === 'answers' });
  return html('form', { class: 'panel' },
    html('a', { class: 'back', href: work.origin ?? '#' }, tr('Back to the puzzles')),
    html('h1', {}, tr('Print')),
    field(tr('Title'), html('input', { name: 'title', value: page.title ?? '', placeholder: typeNamed(batch[0].type).title })),
    option('classSet', tr('Class set')),
    html('small', {}, tr('Each pupil gets one puzzle of each level, with lines for a name and the date. These puzzles are enough for {} pupils.', byPupil(batch).length)),
    option('answers', tr('Answers at the back')),
    html('details', { open: matchMedia('(min-width: 820px)').matches }, html('summary', {}, tr('More settings')),
      html('div', { class: 'pair' },
        field(tr('Paper'), dropDown({ name: 'paper' }, papers.map((name) => [name, name]), paper)),
        field(tr('Puzzles to a page'), dropDown({ name: 'perPage' },
          [0, 1, 2, 4, 6, 9, 12].map((count) => [count, count > 0 ? String(count) : tr('Automatic')]), page.perPage ?? 0))),
      field(tr('Language'),
        dropDown({ name: 'language' }, languages.map((tag) => [tag, languageName(tag)]), page.language ?? lang)),
      option('largePrint', tr('Large print')),
      option('blackOnly', tr('Black and grey only'))));
}

export function printScreen() {
  const { batch = [] } = work;
  if (batch.length === 0) throw new Refusal(tr('There is nothing to print yet. Make some puzzles first.'));
  const form = pageForm(batch, work.page ?? {});
  const status = new Status(() => printer.stop());
  const tally = html('h2', { id: 'tally' });
  const sheets = html('div', { id: 'sheets' });
  const pageRule = html('style');
  const start = button({ id: 'print', class: 'main' }, tr('Print, or save as PDF'), () => window.print());

  const layOut = () => status.run(tr('Laying out…'), async () => {
    printer.stop();
    const given = new FormData(form);
    const [title, paper, language] = ['title', 'paper', 'language'].map((name) => String(given.get(name)));
    const [classSet, answers, largePrint, blackOnly] =
      ['classSet', 'answers', 'largePrint', 'blackOnly'].map((name) => given.has(name));
    const page = { title, paper, language, perPage: Number(given.get('perPage')), classSet, answers, largePrint, blackOnly };
    settle({ page });
    sheets.removeAttribute('aria-busy');
    start.disabled = true;
    sheets.classList.add('stale');
    tally.textContent = '';
    const files = await requests.pages(classSet ? byPupil(batch).flat() : batch, page).catch((error) => {
      if (error.code !== 'stopped') sheets.replaceChildren();
      throw error;
    });
    const pages = files.map(drawing);
    const [width, height] = ['width', 'height'].map((side) => pages[0].getAttribute(side));
    pageRule.textContent = `@page { size: ${width} ${height}; margin: 0; } #sheets { --width: ${width}; --height: ${height}; }`;
    sheets.replaceChildren(...pages.map((one) => html('div', { class: 'sheet' }, one)));
    sheets.classList.remove('stale');
    tally.textContent = pages.length === 1 ? tr('1 page') : tr('{} pages', pages.length);
    start.disabled = false;
    status.warnIfShort();
  });

  let typing = 0;
  form.oninput = () => {
    start.disabled = true;
    sheets.setAttribute('aria-busy', 'true');
    clearTimeout(typing);
    typing = window.setTimeout(() => form.isConnected && layOut(), 200);
  };
  form.onsubmit = (event) => event.preventDefault();
  layOut();
  return html('div', { class: 'split printing' }, form,
    html('section', {}, html('div', { class: 'bar' }, tally, start), status.root, sheets, pageRule));
}
