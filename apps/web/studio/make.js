// Making puzzles: the order on one side, and what comes of it on the other.
import { button, html } from '../player/dom.js';
import { puzzleTitle } from '../player/picker.js';
import { tr } from '../player/words.js';
import { addressOf, addressOfPuzzle, leaveForBack, settle, work } from './address.js';
import { levelTitle, typeNamed } from './catalogue.js';
import { Refusal, sentence } from './engine.js';
import { Status, dropDown, field, lazyPicture, tick } from './parts.js';
import { labourer, requests } from './requests.js';
import { batchActions } from './save.js';

/** @typedef {import('./requests.js').PuzzleRecord} PuzzleRecord */

const mostOfEach = 1000;
const cardsAtOnce = 60;
const usefulSizes = [4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15, 16, 20, 25];

export const freshSeed = () => 1 + Math.floor(Math.random() * 1e9);

/**
 * @param {PuzzleRecord} record
 * @param {number} index
 */
function puzzleCard(record, index) {
  return html('a', { class: 'card', href: addressOfPuzzle('play', record) },
    lazyPicture(() => requests.draw(record)), html('span', {}, puzzleTitle(index, levelTitle(record))));
}

class MakeScreen {
  /** @param {URLSearchParams} fields */
  constructor(fields) {
    const type = typeNamed(fields.get('type'));
    if (type.levels.length === 0) throw new Refusal(tr('The studio solves this kind of puzzle, but does not make it.'));
    this.type = type;
    const asked = fields.get('levels')?.split(',') ?? type.levels.slice(0, 1);
    this.levels = html('div', { id: 'levels', class: 'chips' },
      ...type.levels.map((level, index) => tick(type.levelTitles[index], { value: level, checked: asked.includes(level) })));
    const size = fields.get('size') ?? '';
    this.size = dropDown({ id: 'size' }, [[size, size]], size);
    this.sizeField = field(tr('Size'), this.size);
    this.sizeField.hidden = true;
    this.date = html('input', { id: 'date', type: 'date', value: fields.get('date') ?? '' });
    this.dateField = type.name === 'calendar' ? field(tr('Date'), this.date) : '';
    this.count = html('input', { id: 'count', type: 'number', min: 1, max: mostOfEach, value: fields.get('count') ?? 6 });
    this.seed = html('input', { id: 'seed', inputmode: 'numeric', value: fields.get('seed') ?? freshSeed() });
    this.settings = html('input', { id: 'settings', value: fields.get('set') ?? '', autocapitalize: 'off', spellcheck: 'false' });
    this.status = new Status(() => labourer.stop());
    this.tally = html('h2', { id: 'tally' });
    this.actions = html('div', { class: 'actions' });
    this.cards = html('div', { id: 'made', class: 'cards large' });
    this.shown = cardsAtOnce;
    this.more = button({ id: 'more-cards', hidden: true }, tr('Show more'), () => {
      this.shown += cardsAtOnce;
      this.show();
    });
    /** @type {PuzzleRecord[]} */
    this.batch = [];
    this.root = html('div', { class: 'split' }, this.form(), html('section', {},
      html('div', { class: 'bar' }, this.tally, this.actions), this.status.root, this.cards, this.more));
    if (work.origin === location.hash && work.batch?.length) this.batch = work.batch;
    if (this.batch.length > 0) this.resume();
    else this.make();
    this.offerSizes();
  }

  resume() {
    this.show();
    this.status.warnIfShort(button({ id: 'finish' }, tr('Make them all'), () => this.make()));
  }

  form() {
    const form = html('form', { class: 'panel', novalidate: true },
      html('a', { class: 'back', href: '#' }, tr('All puzzles')),
      html('h1', {}, this.type.title),
      html('p', { class: 'rules' }, this.type.rules),
      html('fieldset', { class: 'field' }, html('legend', {}, tr('Levels')), this.levels),
      html('div', { class: 'pair' }, this.sizeField, this.dateField, field(tr('How many of each'), this.count)),
      html('small', {}, tr('For a class set, make as many of each as you have pupils, and then press Print.')),
      html('details', { open: this.settings.value !== '' }, html('summary', {}, tr('More settings')),
        field(tr('Seed'), this.seed, tr('The same seed makes the same puzzles.')),
        field(tr('Settings'), this.settings, tr('For experts: any setting of this kind of puzzle, such as rows=8 columns=12.'))),
      button({ id: 'again' }, tr('Make new ones'), () => {
        this.seed.value = String(freshSeed());
        leaveForBack();
        this.make();
      }));
    form.onchange = () => this.make();
    return form;
  }

  /** A type that has its size in its name keeps it. */
  async offerSizes() {
    const { size, type: { name } } = this;
    const { sizes, usual } = await requests.sizes(name, /\d+x\d+$/.test(name) ? [] : usefulSizes);
    const chosen = size.value;
    const all = new Set([...sizes.map(String), chosen].filter(Boolean));
    const options = [...all].map((side) =>
      new Option(`${side} × ${side}`, side === String(usual) && side !== chosen ? '' : side));
    size.replaceChildren(...(usual ? [] : [new Option(tr('Usual'), '')]), ...options);
    size.value = chosen;
    this.sizeField.hidden = size.length < 2;
  }

  order() {
    const levels = [...this.levels.querySelectorAll('input')].filter(({ checked }) => checked).map(({ value }) => value);
    const count = Number(this.count.value);
    const seed = this.seed.value.normalize('NFKC').trim();
    if (levels.length === 0) throw new Refusal(tr('Choose at least one level.'));
    if (!Number.isInteger(count) || count < 1 || count > mostOfEach) {
      throw new Refusal(tr('Ask for 1 to {} puzzles of each level.', mostOfEach));
    }
    if (!/^\d+$/.test(seed) || !Number.isSafeInteger(Number(seed))) {
      throw new Refusal(tr('A seed is a whole number of up to 15 digits.'));
    }
    const settings = this.settings.value.trim().split(/\s+(?=[\w.]+=)/);
    const chosen = [this.size, this.date].map(({ id, value }) => value && `${id}=${value}`);
    const parameters = [...chosen, ...settings].filter(Boolean);
    return { type: this.type.name, parameters, levels, count, seed: Number(seed) };
  }

  /** The puzzles from before stay until the first new one comes, but cannot be used meanwhile. */
  async make() {
    labourer.stop();
    const earlier = this.batch;
    this.actions.inert = this.cards.inert = true;
    const latest = await this.status.run(tr('Making…'), async () => {
      const order = this.order();
      const { type, levels, count, seed } = order;
      const origin = addressOf('make',
        { type, levels: String(levels), size: this.size.value, date: this.date.value, count, seed, set: this.settings.value });
      /** @type {PuzzleRecord[]} */
      const batch = [];
      settle({}, origin);
      let frame = 0;
      const keepUp = () => {
        frame = 0;
        this.status.report(tr('Making… {} of {}', batch.length, count * levels.length), batch.length / (count * levels.length));
        this.show();
      };
      try {
        const shortfalls = await requests.generate(order, (made) => {
          if (batch.push(made) === 1) this.begin({ batch, origin, ordered: count * levels.length });
          frame ||= requestAnimationFrame(keepUp);
        });
        for (const shortfall of shortfalls) this.status.say(sentence(shortfall), 'bad');
      } finally {
        cancelAnimationFrame(frame);
        if (batch.length > 0) this.show();
        if (this.root.isConnected) settle({});
      }
    });
    if (!latest) return;
    this.actions.inert = this.cards.inert = false;
    if (this.batch === earlier && earlier.length > 0) this.status.say(tr('The puzzles below are the ones from before.'));
  }

  /** @param {{batch: PuzzleRecord[], origin: string, ordered: number}} made */
  begin(made) {
    this.batch = made.batch;
    this.actions.inert = this.cards.inert = false;
    this.shown = cardsAtOnce;
    this.cards.replaceChildren();
    this.actions.replaceChildren();
    Object.assign(work, made);
  }

  show() {
    const { batch, cards, actions } = this;
    const first = cards.childElementCount;
    cards.append(...batch.slice(first, this.shown).map((record, index) => puzzleCard(record, first + index)));
    this.more.hidden = batch.length <= this.shown;
    this.tally.textContent = batch.length === 1 ? tr('1 puzzle') : tr('{} puzzles', batch.length);
    if (actions.childElementCount === 0) actions.append(...batchActions(batch, batch[0]));
  }
}

/** @param {URLSearchParams} fields */
export const makeScreen = (fields) => new MakeScreen(fields).root;
