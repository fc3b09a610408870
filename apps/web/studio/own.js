// The user's own puzzles: the verdict on each, its level and its explanation.
import { button, html } from '../player/dom.js';
import { Picker, puzzleTitle } from '../player/picker.js';
import { tr } from '../player/words.js';
import { addressOf, addressOfPuzzle, settle, work } from './address.js';
import { catalogue, groups, levelTitle, sampleOf, typeNamed } from './catalogue.js';
import { sentence } from './engine.js';
import { Status, drawing, field } from './parts.js';
import { isSame, linkedPuzzle } from './play.js';
import { readBrought } from './reading.js';
import { labourer, requests } from './requests.js';
import { batchActions } from './save.js';
import { walkthrough } from './walkthrough.js';

/** @typedef {import('./requests.js').Found & {status?: string}} Brought */

/** An example or a link's puzzle. It takes the place of no text in the box but another such. */
let lentText = '';

/**
 * @param {Brought} brought
 * @param {number} timeout
 * @returns {Promise<Brought>}
 */
async function judgedOne({ record, line }, timeout) {
  const { status, error, solution, level, score } = await requests.judge(record, timeout);
  return { record: { ...record, solution, level, score }, line, error, status };
}

/** @param {Brought} brought */
function verdictOn({ record, status, error, line }) {
  const titles = {
    'unique': tr('It has exactly one answer.'), 'solved': tr('It has an answer.'), 'multiple': tr('It has more than one answer.'),
    'none': tr('It has no answer.'), 'gave-up': tr('That takes too long to work out here.'),
  };
  const title = Object.entries(titles).find(([name]) => name === status)?.[1] ?? tr('This is not a proper puzzle.');
  const level = levelTitle(record) &&
    tr('Level: {}. Score: {} (higher is harder).', levelTitle(record), Number(record.score?.toFixed(1)));
  const cause = status === undefined && line > 0 ? tr('Line {}: {}', line, sentence(error)) : sentence(error);
  return html('p', { id: 'verdict', class: `notice ${error ? 'bad' : 'good'}`, role: 'status' },
    html('strong', {}, title), status === 'gave-up' ? '' : error ? cause : level);
}

export class OwnScreen {
  /** @param {URLSearchParams} fields */
  constructor(fields) {
    const linked = linkedPuzzle(fields);
    this.type = html('select', { id: 'own-type' }, ...groups().map(({ title, types }) =>
      html('optgroup', { label: title },
        ...types.map(({ name, title: own }) => new Option(own, name, false, name === linked.type)))));
    this.text = html('textarea', { id: 'own-text', rows: 6, spellcheck: 'false', autocapitalize: 'off' }, work.text ?? '');
    this.forms = html('small', { id: 'forms' });
    this.enter = html('a', { id: 'to-enter', class: 'button', hidden: true }, tr('Enter it on the board'));
    this.status = new Status(() => labourer.stop());
    this.bar = html('div', { class: 'bar' });
    this.result = html('div', { id: 'result' }, html('p', { class: 'drop' },
      tr('Paste a puzzle or drop a file here, to learn whether it has just one answer, how hard it is, and how to solve it.')));
    /** @type {string | File} What was examined last. */
    this.brought = '';
    this.root = html('div', { class: 'split' }, this.form(), html('section', {}, this.bar, this.status.root, this.result));
    this.offerEntry();
    const known = work.examined?.findIndex(({ record }) => isSame(record, linked)) ?? -1;
    if (work.examined && known >= 0) this.list(work.examined, known);
    else if (fields.has('puzzle')) this.examine(linked.parameters ? JSON.stringify(linked) : linked.puzzle);
  }

  form() {
    const { type, text } = this;
    const file = html('input', { id: 'own-file', type: 'file', hidden: true });
    file.onchange = () => {
      if (file.files?.length) this.examine(file.files[0]);
      file.value = '';
    };
    type.onchange = () => {
      this.offerEntry();
      if (this.brought || text.value) this.examine(this.brought instanceof File ? this.brought : text.value);
    };
    let typing = 0;
    text.oninput = (event) => {
      work.text = text.value;
      clearTimeout(typing);
      typing = window.setTimeout(() => settle({}), 300);
      if (event instanceof InputEvent && event.inputType === 'insertFromPaste') this.examine(text.value);
    };
    const example = () => this.status.run(tr('Making…'), async () => {
      this.examine((await sampleOf(typeNamed(type.value))).puzzle);
    });
    return html('div', { class: 'panel' },
      html('h1', {}, tr('Bring your own')),
      field(tr('Kind of puzzle'), type),
      field(tr('The puzzle'), text), this.forms,
      button({ id: 'examine', class: 'main' }, tr('Examine'), () => this.examine(text.value)),
      html('div', { class: 'actions' },
        button({}, tr('Open a file'), () => file.click()), button({ id: 'example' }, tr('Try an example'), example), this.enter),
      file);
  }

  /** Only givens can be entered on the board, and not cages, regions or other clues. */
  async offerEntry() {
    const type = typeNamed(this.type.value);
    this.enter.href = addressOf('enter', { type: type.name });
    const { puzzle } = await sampleOf(type);
    if (type.name !== this.type.value) return;
    this.enter.hidden = !type.blank || puzzle.includes(':');
    this.forms.textContent = this.enter.hidden
      ? tr('A link or a game ID from another program, or a file that was saved here. A picture becomes a nonogram.')
      : tr('Row after row, with a dot for each empty place. Links and files of other programs work too.');
  }

  /** @param {string | File} brought */
  async examine(brought) {
    labourer.stop();
    this.brought = brought;
    const isFree = ['', lentText].includes(this.text.value);
    if (typeof brought === 'string' && isFree) this.text.value = lentText = brought;
    settle({ text: this.text.value });
    /** @type {Brought[]} */
    const all = [];
    const latest = await this.status.run(tr('Reading…'), async () => {
      const { found, notices } = await readBrought(this.type.value, brought);
      for (const notice of notices) this.status.say(notice);
      for (const one of found) {
        const { length } = found;
        if (length > 1) this.status.report(tr('Examining… {} of {}', all.length + 1, length), all.length / length);
        all.push(one.error ? one : await judgedOne(one, length > 1 ? 20 : 0));
      }
    });
    if (!latest || !this.root.isConnected) return;
    this.bar.replaceChildren();
    this.result.replaceChildren();
    if (all.length > 0) this.list(all, 0);
  }

  /**
   * @param {Brought[]} all
   * @param {number} first The one to show.
   */
  list(all, first) {
    work.examined = all;
    const batch = all.filter(({ error }) => !error).map(({ record }) => record);
    const titles = all.map(({ record, error }, index) => puzzleTitle(index, error ? tr('Faulty') : levelTitle(record)));
    const actions = html('div', { class: 'actions' }, ...(batch.length > 0 ? batchActions(batch, batch[0]) : []));
    // They take the place of the puzzles at hand only once they are used. Playing one of those keeps them all.
    actions.onclick = ({ target }) => {
      const kept = target === actions.lastChild && batch.length === 1 && work.batch?.some((one) => isSame(one, batch[0]));
      if (!kept) settle({ batch, origin: location.hash, ordered: 0 });
    };
    const show = (/** @type {number} */ index) => {
      picker.show(index);
      this.show(all[index]);
    };
    const picker = new Picker(titles, show);
    picker.root.hidden = all.length === 1;
    const faulty = all.flatMap(({ error }, index) => (error ? [index + 1] : []));
    const numbers = faulty.slice(0, 20).join(', ') + (faulty.length > 20 ? '…' : '');
    if (all.length > 1 && numbers) this.status.say(tr('Of {} puzzles, these are faulty, and are not printed or saved: {}', all.length, numbers));
    else if (all.length > 1) this.status.say(tr('All {} puzzles are in order.', all.length), 'good');
    this.bar.append(picker.root, actions);
    show(first);
  }

  /** @param {Brought} brought */
  async show(brought) {
    labourer.stop();
    const { record, status, error } = brought;
    if (status && catalogue.has(record.type)) this.type.value = record.type;
    this.offerEntry();
    settle({}, status ? addressOfPuzzle('own', record) : undefined);
    if (!error) this.bar.querySelector('#to-play')?.setAttribute('href', addressOfPuzzle('play', record));
    const own = new Status(() => labourer.stop());
    const below = html('div');
    const verdict = verdictOn(brought);
    this.result.replaceChildren(verdict, own.root, below);
    const bringIntoSight = () => matchMedia('(max-width: 819px)').matches && this.bar.scrollIntoView();
    bringIntoSight();
    if (status === undefined) return;
    await own.run(tr('Working out the steps…'), async () => {
      const explained = typeNamed(record.type).blank !== '' && (!error || status === 'multiple');
      const steps = explained ? await requests.explain(record) : [];
      if (steps.length > 0) return below.append(walkthrough(record, steps));
      if (!error && !explained) own.say(tr('Answer: {}', record.solution ?? ''), 'good');
      const picture = await requests.draw(record).catch(() => '');
      return picture && below.append(html('div', { class: 'picture alone' }, drawing(picture)));
    });
    if (below.isConnected) bringIntoSight();
  }
}
