// Saving puzzles as files.
import { button, html } from '../player/dom.js';
import { tr } from '../player/words.js';
import { addressOfPuzzle, settle, work } from './address.js';
import { typeNamed } from './catalogue.js';
import { Refusal } from './engine.js';
import { Status, field, scaledPng, tick } from './parts.js';
import { printer, requests } from './requests.js';

/** @typedef {import('./requests.js').PuzzleRecord} PuzzleRecord */

const mediaTypes = { html: 'text/html', svg: 'image/svg+xml', png: 'image/png', csv: 'text/csv', json: 'application/json' };

/**
 * At 216 dpi, or fewer where the picture would be larger than a phone's browser can draw.
 * @param {Blob} file An SVG.
 * @returns {Promise<Blob>}
 */
async function asPng(file) {
  const image = html('img', { src: URL.createObjectURL(file) });
  await image.decode();
  URL.revokeObjectURL(image.src);
  const scale = Math.min(216 / 96, Math.sqrt(16e6 / (image.naturalWidth * image.naturalHeight)));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.floor(side * scale));
  const png = scale >= 0.75 && await scaledPng(image, width, height);
  if (!png) throw new Refusal(tr('These are too many for one PNG. Save them as SVG, or make fewer.'));
  return png;
}

/**
 * @param {PuzzleRecord[]} batch
 * @param {keyof mediaTypes} format
 * @param {import('./requests.js').PageOptions} page
 */
async function saveAs(batch, format, page) {
  const written = format === 'png' ? 'svg' : format;
  const records = page.answers ? batch : batch.map((record) => ({ ...record, solution: undefined, answer: undefined }));
  const file = new Blob([await requests.write(records, written, page)], { type: mediaTypes[written] });
  const stem = page.title?.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '').slice(0, 60);
  const download = `${stem || batch[0].type}.${format}`;
  const link = html('a', { href: URL.createObjectURL(format === 'png' ? await asPng(file) : file), download });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return download;
}

/** @param {PuzzleRecord[]} batch */
export function openSaving(batch) {
  const title = html('input', { id: 'save-title', value: work.page?.title ?? '', placeholder: typeNamed(batch[0].type).title });
  const answers = tick(tr('With the answers'), { id: 'save-answers', checked: true });
  const status = new Status(() => printer.stop());
  /** @type {[keyof mediaTypes, string, string][]} */
  const formats = [
    ['html', tr('Play page'), tr('One small file to send to pupils. It works offline, on phones too. Without the answers it has no hints.')],
    ['png', 'PNG', tr('One picture of them all, for a document or a slide.')],
    ['svg', 'SVG', tr('The same picture, sharp at any size.')],
    ['csv', 'CSV', tr('A table, for a spreadsheet.')],
    ['json', 'JSON', tr('Records, for a program.')],
  ];
  const save = (/** @type {keyof mediaTypes} */ format) => status.run(tr('Saving…'), async () => {
    settle({ page: { ...work.page, title: title.value } });
    const saved = [...batch];
    const name = await saveAs(saved, format, { title: title.value, answers: answers.querySelector('input')?.checked });
    status.say(tr('Look for {} among your downloads.', name), 'good');
    const ordered = batch === work.batch ? work.ordered ?? 0 : 0;
    if (saved.length < ordered) status.say(tr('Only {} of the {} puzzles that you asked for are in it.', saved.length, ordered));
  });
  /** @type {HTMLDialogElement} */
  const dialog = html('dialog', { class: 'panel', 'aria-labelledby': 'saving' },
    html('div', { class: 'bar' }, html('h2', { id: 'saving' }, tr('Save')),
      button({ id: 'save-close' }, tr('Close'), () => dialog.close())),
    field(tr('Title'), title), answers,
    html('div', { class: 'formats' }, ...formats.map(([format, name, use]) =>
      button({ 'data-format': format }, html('span', {}, html('b', {}, name), html('small', {}, use)), () => save(format)))),
    status.root);
  dialog.onclose = () => {
    printer.stop();
    dialog.remove();
  };
  document.querySelector('main')?.append(dialog);
  dialog.showModal();
}

/**
 * What can be done with the batch at hand.
 * @param {PuzzleRecord[]} batch
 * @param {PuzzleRecord} first To play.
 */
export function batchActions(batch, first) {
  return [
    html('a', { id: 'to-print', class: 'button main', href: '#print' }, tr('Print')),
    button({ id: 'to-save' }, tr('Save'), () => openSaving(batch)),
    html('a', { id: 'to-play', class: 'button', href: addressOfPuzzle('play', first) }, tr('Play')),
  ];
}
