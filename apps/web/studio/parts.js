// Small parts that several screens use.
import { button, html } from '../player/dom.js';
import { tr } from '../player/words.js';
import { work } from './address.js';
import { Refusal } from './engine.js';

/** @param {string} file An SVG file from the engine, which has escaped every text in it. */
export function drawing(file) {
  const root = new DOMParser().parseFromString(file, 'image/svg+xml').documentElement;
  root.querySelector('title')?.remove();
  root.setAttribute('aria-hidden', 'true');
  return root;
}

/**
 * @param {CanvasImageSource} picture
 * @param {number} width
 * @param {number} height
 * @returns {Promise<Blob | null>} Null where the browser cannot draw one so large.
 */
export function scaledPng(picture, width, height) {
  const canvas = html('canvas', { width, height });
  canvas.getContext('2d')?.drawImage(picture, 0, 0, width, height);
  return new Promise((resolve) => { canvas.toBlob(resolve); });
}

/** @type {WeakMap<Element, () => Promise<string>>} */
const painters = new WeakMap();
let painting = Promise.resolve();

// One after another in reading order, so that the first is there soon.
const pictureWatcher = new IntersectionObserver((entries) => {
  for (const { target: box } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    pictureWatcher.unobserve(box);
    const paint = async () => { if (box.isConnected) box.append(drawing(await painters.get(box)?.() ?? '')); };
    painting = painting.then(paint).catch((/** @type {Error} */ error) => box.append(error.message));
  }
}, { rootMargin: '200px' });

/**
 * A box that gets its picture when it comes into sight.
 * @param {() => Promise<string>} draw
 */
export function lazyPicture(draw) {
  const box = html('div', { class: 'picture' });
  painters.set(box, draw);
  pictureWatcher.observe(box);
  return box;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control, note = '') {
  return html('label', { class: 'field' }, html('span', {}, label), control, note && html('small', {}, note));
}

/**
 * @param {import('../player/dom.js').Attributes} attributes
 * @param {[value: string | number, text: string][]} options
 * @param {string | number} chosen
 */
export function dropDown(attributes, options, chosen) {
  return html('select', attributes, ...options.map(([value, text]) => new Option(text, String(value), false, value === chosen)));
}

/**
 * @param {string} label
 * @param {import('../player/dom.js').Attributes} attributes
 */
export function tick(label, attributes) {
  return html('label', { class: 'tick' }, html('input', { type: 'checkbox', ...attributes }), html('span', {}, label));
}

/** @param {string} tag The name is in that language. */
export const languageName = (tag) => new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;

/** A place for messages, and for the progress of work that can be stopped. */
export class Status {
  /** @param {() => void} stop */
  constructor(stop) {
    this.bar = html('progress', { 'aria-label': tr('Progress') });
    this.doing = html('span');
    this.progress = html('div', { class: 'progress', hidden: true }, this.doing, this.bar,
      button({ id: 'stop' }, tr('Stop'), stop));
    this.notices = html('div', { role: 'status' });
    this.root = html('div', { class: 'status' }, this.progress, this.notices);
    this.runs = 0;
  }

  /**
   * @param {string} text
   * @param {'plain' | 'good' | 'bad'} tone
   * @param {...Node} more
   */
  say(text, tone = 'plain', ...more) {
    this.notices.append(html('p', { class: `notice ${tone}` }, text, ...more));
  }

  /**
   * Says so if the batch at hand is short of what was ordered.
   * @param {...Node} more
   */
  warnIfShort(...more) {
    const { batch = [], ordered = 0 } = work;
    if (batch.length < ordered) {
      this.say(tr('Only {} of the {} puzzles that you asked for are made.', batch.length, ordered), 'plain', ...more);
    }
  }

  /**
   * @param {string} text
   * @param {number} [share] Of the work, where that is known.
   */
  report(text, share) {
    this.doing.textContent = text;
    if (share === undefined) this.bar.removeAttribute('value');
    else this.bar.value = share;
  }

  /**
   * Shows the progress while `task` runs, and then why it failed, if it did. A later run takes over.
   * @param {string} text
   * @param {() => Promise<unknown>} task
   * @returns {Promise<boolean>} Whether this is still the latest run.
   */
  async run(text, task) {
    const run = ++this.runs;
    this.notices.replaceChildren();
    this.report(text);
    this.progress.hidden = false;
    try {
      await task();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (run === this.runs) {
        this.say(error.code === 'stopped' ? tr('Stopped.') : error.message, error.code === 'stopped' ? 'plain' : 'bad');
      }
    } finally {
      if (run === this.runs) this.progress.hidden = true;
    }
    return run === this.runs;
  }
}
