// The first screen: a picture of every type.
import { html } from '../player/dom.js';
import { tr } from '../player/words.js';
import { addressOf } from './address.js';
import { groups, loadCatalogue, sampleOf, typeNamed } from './catalogue.js';
import { lazyPicture } from './parts.js';
import { requests } from './requests.js';

/** @typedef {import('./requests.js').PuzzleType} PuzzleType */

/** @type {Map<string, string>} By language and type. */
const portraits = new Map();

/** @param {PuzzleType} type */
async function portraitOf(type) {
  const key = `${document.documentElement.lang} ${type.name}`;
  const portrait = portraits.get(key) ?? await requests.draw(await sampleOf(type));
  portraits.set(key, portrait);
  return portrait;
}

/** @param {PuzzleType} type */
function typeCard(type) {
  const href = addressOf(type.levels.length > 0 ? 'make' : 'own', { type: type.name });
  return html('a', { class: 'card', href, title: type.rules, 'data-type': type.name },
    lazyPicture(() => portraitOf(type)), html('span', {}, type.title));
}

export function galleryScreen() {
  return html('div', { id: 'gallery' },
    html('h1', {}, tr('Which puzzle shall it be?')),
    html('p', { class: 'lead' }, tr('Make puzzles at the level that you choose, with answers. Print them, save them or play them. Nothing leaves this device.')),
    ...groups().flatMap(({ title, types }) => [html('h2', {}, title), html('div', { class: 'cards' }, ...types.map(typeCard))]));
}

/** With its first puzzle only, to show while the other plugins start. */
export async function earlyGallery() {
  await loadCatalogue(['sudoku']);
  await portraitOf(typeNamed('sudoku'));
  return galleryScreen();
}
