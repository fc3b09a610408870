// The first screen: a picture of every type.
import { html } from '../player/dom.js';
import { tr } from '../player/words.js';
import { addressOf } from './address.js';
import { groups, sampleOf } from './catalogue.js';
import { lazyPicture } from './parts.js';
import { requests } from './requests.js';

/** @param {import('./requests.js').PuzzleType} type */
function typeCard(type) {
  const href = addressOf(type.levels.length > 0 ? 'make' : 'own', { type: type.name });
  return html('a', { class: 'card', href, title: type.rules, 'data-type': type.name },
    lazyPicture(async () => requests.draw(await sampleOf(type))), html('span', {}, type.title));
}

export function galleryScreen() {
  return html('div', { id: 'gallery' },
    html('h1', {}, tr('Which puzzle shall it be?')),
    html('p', { class: 'lead' }, tr('Make puzzles at the level that you choose, with answers. Print them, save them or play them. Nothing leaves this device.')),
    ...groups().flatMap(({ title, types }) => [html('h2', {}, title), html('div', { class: 'cards' }, ...types.map(typeCard))]));
}
