// A page in a real browser, used as a person would: with a mouse, a finger and a keyboard.
import { setTimeout as pause } from 'node:timers/promises';

/** @typedef {{x: number, y: number}} Place */
/** @typedef {{width: number, height: number, mobile: boolean}} Device */
/** @typedef {{code?: string, shift?: boolean, control?: boolean}} Modifiers */

/**
 * What each browser does in its own way.
 * @typedef {object} Driver
 * @property {(expression: string) => Promise<any>} evaluate It waits for a promise.
 * @property {(path: Place[]) => Promise<void>} stroke Down on the first place, and up on the last.
 * @property {(key: string, modifiers: Modifiers) => Promise<void>} press
 * @property {() => Promise<void>} reload
 */

/** @template {Driver} [Own=Driver] */
export class Tab {
  /**
   * @param {Own} driver
   * @param {Device} device
   */
  constructor(driver, device) {
    this.driver = driver;
    this.device = device;
  }

  /**
   * Runs a function in the page, on all the elements that match.
   * @template T
   * @param {string} selector
   * @param {(found: HTMLElement[], value: any) => T} look
   * @param {unknown} [value]
   * @returns {Promise<Awaited<T>>}
   */
  all(selector, look, value) {
    const found = `[...document.querySelectorAll(${JSON.stringify(selector)})]`;
    return this.driver.evaluate(`(${look})(${found}, ${JSON.stringify(value)})`);
  }

  /** @param {string} selector What a reader sees of it. */
  text(selector) {
    return this.all(selector, (found) => found.filter((one) => !one.closest('[hidden]')).map((one) => one.textContent).join(''));
  }

  /** @param {string} selector */
  count(selector) {
    return this.all(selector, (found) => found.length);
  }

  /**
   * @param {string} selector
   * @returns {Promise<Place[]>}
   */
  middles(selector) {
    return this.all(selector, (found) => found.map((one) => one.getBoundingClientRect())
      .map((box) => ({ x: box.left + box.width / 2, y: box.top + box.height / 2 })));
  }

  /**
   * Waits until something matches, or nothing does.
   * @param {string} selector
   */
  async until(selector, present = true) {
    for (const end = Date.now() + 120_000; (await this.count(selector) > 0) !== present; await pause(5)) {
      if (Date.now() > end) throw new Error(`waited in vain for ${present ? '' : 'the end of '}${selector}`);
    }
  }

  /** Waits until the page has done what it was asked. */
  async idle() {
    await this.driver.evaluate('new Promise((resolve) => setTimeout(resolve))');
    await this.until('[aria-busy], .progress:not([hidden])', false);
  }

  /** @param {Place[]} path */
  async stroke(path) {
    await this.driver.stroke(path);
    await this.idle();
  }

  /** @param {string} selector */
  async tap(selector, wait = true) {
    await this.all(selector, ([first]) => first.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
    await this.driver.stroke((await this.middles(selector)).slice(0, 1));
    if (wait) await this.idle();
  }

  /**
   * @param {string} key
   * @param {Modifiers} modifiers
   */
  async press(key, modifiers = {}) {
    await this.driver.press(key, modifiers);
    await this.idle();
  }

  /**
   * Gives a field a value, as typing or pasting and then leaving it would.
   * @param {string} selector
   * @param {string} value
   */
  async fill(selector, value, inputType = 'insertText', wait = true) {
    await this.all(selector, ([field], given) => {
      Object.assign(field, { value: given.value });
      field.dispatchEvent(new InputEvent('input', { bubbles: true, inputType: given.inputType }));
      field.dispatchEvent(new Event('change', { bubbles: true }));
    }, { value, inputType });
    if (wait) await this.idle();
  }

  /** @param {string} hash */
  async visit(hash) {
    await this.all('html', (_, address) => new Promise((resolve) => {
      addEventListener('hashchange', () => resolve(true));
      location.hash = address;
    }), hash);
    await this.idle();
  }

  async reload() {
    await this.driver.reload();
    await this.idle();
  }
}
