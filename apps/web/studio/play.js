// Playing a puzzle, with the engine as the coach.
import { engineCoach } from '../player/coach.js';
import { button, html } from '../player/dom.js';
import { Game } from '../player/game.js';
import { Picker, puzzleTitle } from '../player/picker.js';
import { Player } from '../player/player.js';
import { tr } from '../player/words.js';
import { addressOf, addressOfPuzzle, settle, visit, work } from './address.js';
import { levelTitle, typeNamed } from './catalogue.js';
import { Refusal, sentence } from './engine.js';
import { freshSeed } from './make.js';
import { Status } from './parts.js';
import { labourer, requests } from './requests.js';
import { openSaving } from './save.js';

/** @typedef {import('./requests.js').PuzzleRecord} PuzzleRecord */

/** @type {Map<string, Game>} Those that have been opened, by their keys, since storage may not keep them. */
const openGames = new Map();

/**
 * @param {import('../player/data.js').Data} data
 * @param {string} purpose Progress is kept apart for each.
 */
function gameOf(data, purpose = '') {
  const puzzle = { ...data.puzzles[0], key: purpose + data.puzzles[0].key };
  const game = openGames.get(puzzle.key) ?? new Game(data, puzzle);
  // Its names may be in another language by now.
  game.scene = data.scenes[puzzle.scene];
  game.refresh();
  openGames.set(puzzle.key, game);
  return game;
}

/**
 * The puzzle that an address holds, unchecked.
 * @param {URLSearchParams} fields
 * @returns {PuzzleRecord}
 */
export function linkedPuzzle(fields) {
  const type = typeNamed(fields.get('type')).name;
  try {
    return { type, puzzle: fields.get('puzzle') ?? '', parameters: JSON.parse(fields.get('with') ?? 'null') ?? undefined };
  } catch {
    throw new Refusal(tr('This link is damaged. Ask for it again, and copy all of it.'));
  }
}

/** @type {(one: PuzzleRecord, other: PuzzleRecord) => boolean} */
export const isSame = (one, other) => addressOfPuzzle('', one) === addressOfPuzzle('', other);

/** @param {Status} status */
async function share(status) {
  const link = html('input', { id: 'link', readonly: true, value: location.href, 'aria-label': tr('Link') });
  status.notices.replaceChildren();
  status.say(location.protocol === 'file:'
    ? tr('This link opens the puzzle on this device only. For others, save it as a play page, or put the studio on a website.')
    : tr('Whoever opens this link gets this puzzle.'), 'good', link);
  status.root.scrollIntoView({ block: 'nearest' });
  link.select();
  await navigator.clipboard?.writeText(location.href).then(() => link.after(html('small', {}, tr('It is copied.'))), () => {});
}

class PlayScreen {
  /** @param {URLSearchParams} fields */
  constructor(fields) {
    /** @type {Status} */
    this.status = new Status(() => labourer.stop());
    this.heading = html('div', { class: 'heading' });
    this.seat = html('div');
    this.root = html('div', { class: 'playing' }, this.heading, this.status.root, this.seat);
    const { batch = [] } = work;
    const linked = linkedPuzzle(fields);
    const known = batch.find((record) => !fields.has('puzzle') || isSame(record, linked));
    if (known) this.open(async () => known);
    else if (fields.has('puzzle')) this.open(() => this.judged(linked));
    else this.open(() => this.another(linked));
  }

  /** @param {PuzzleRecord} record */
  async judged(record) {
    const { status, error, level, solution } = await requests.judge(record, 20);
    if (status === 'gave-up') throw new Refusal(tr('That takes too long to work out here.'));
    if (error) {
      throw new Refusal(tr('The puzzle in this link cannot be played. {} Perhaps the link was cut off; ask for it again.', sentence(error)));
    }
    return { ...record, level, solution };
  }

  /** @param {PuzzleRecord} like */
  async another(like) {
    const { name: type, levels } = typeNamed(like.type);
    const parameters = Object.entries(like.parameters ?? {}).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
    let found = like;
    const order = { type, parameters, levels: [like.level ?? levels[0] ?? ''], count: 1, seed: freshSeed() };
    const [shortfall] = await requests.generate(order, (made) => { found = made; });
    if (shortfall) throw new Refusal(shortfall);
    return found;
  }

  /** @param {() => Promise<PuzzleRecord>} find */
  open(find) {
    labourer.stop();
    return this.status.run(tr('Opening…'), async () => {
      const record = await find();
      const game = gameOf(await requests.play(record, true));
      const { title, levels, rules } = typeNamed(record.type);
      const batch = work.batch?.includes(record) ? work.batch : [record];
      const index = batch.indexOf(record);
      const turnTo = (/** @type {number} */ number) => this.open(async () => batch[number]);
      // It gets an entry of its own in the history, so that Back leads to the puzzle that was left.
      const makeAnother = async () => visit(addressOfPuzzle('play', await this.another(record)));
      const anew = levels.length > 0 ? () => this.status.run(tr('Making…'), makeAnother) : undefined;
      const focused = this.heading.contains(document.activeElement) && document.activeElement?.id;
      const picker = new Picker(batch.map((each, number) => puzzleTitle(number, levelTitle(each))), turnTo);
      picker.show(index);
      this.heading.replaceChildren(...(batch.length > 1 ? [html('h1', {}, title), picker.root]
        : [html('h1', {}, [title, levelTitle(record)].filter(Boolean).join(' · '))]));
      if (focused) document.getElementById(focused)?.focus();
      const judge = (/** @type {boolean} */ steps) => requests.verdict(record, game.position(record.puzzle), steps);
      const player = new Player(game,
        { coach: engineCoach(game, judge), rules, next: index + 1 < batch.length ? () => turnTo(index + 1) : anew });
      player.root.querySelector('#more')?.after(html('div', { class: 'actions quiet' },
        button({ id: 'share' }, tr('Share'), () => share(this.status)),
        button({ id: 'to-save' }, tr('Save'), () => openSaving([record])),
        html('a', { id: 'to-explain', class: 'button', href: addressOfPuzzle('own', record) }, tr('Explain')),
        anew ? button({ id: 'anew' }, tr('New puzzle'), anew) : ''));
      this.seat.replaceChildren(player.root);
      player.show();
      settle({}, addressOfPuzzle('play', record));
    });
  }
}

/** @param {URLSearchParams} fields */
export const playScreen = (fields) => new PlayScreen(fields).root;

/**
 * The empty board, on which to enter a puzzle's givens.
 * @param {URLSearchParams} fields
 */
export function entryScreen(fields) {
  const { name: type, title, blank } = typeNamed(fields.get('type'));
  const status = new Status(() => labourer.stop());
  const root = html('div', { class: 'playing' }, html('div', { class: 'heading' },
    html('h1', {}, title), html('a', { class: 'back', href: addressOf('own', { type }) }, tr('Paste it instead'))), status.root);
  status.run(tr('Opening…'), async () => {
    const game = gameOf(await requests.play({ type, puzzle: blank }, false), 'entry:');
    const done = { label: tr('Examine'), use: () => visit(addressOfPuzzle('own', { type, puzzle: game.position(blank) })) };
    const rules = tr('Enter the puzzle as it is printed, and then press Examine.');
    const player = new Player(game, { coach: {}, rules, tools: { done } });
    root.append(player.root);
    player.show();
  });
  return root;
}
