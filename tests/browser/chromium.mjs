// Drives Chromium through the DevTools protocol on a pipe.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

import { Tab } from './tab.mjs';

/** @typedef {import('./tab.mjs').Place} Place */
/** @typedef {import('./tab.mjs').Device} Device */
/** @typedef {Tab<ChromiumTab>} OwnTab */

/**
 * @typedef {object} Opening
 * @property {string} [language] The browser's.
 * @property {string} [script] Runs before the page's own.
 * @property {boolean} [wait] Until the page is idle, which is the default.
 * @property {OwnTab} [beside] Another tab, whose storage it shares.
 */

export class Chromium {
  /** @param {string} profile A folder for it to use. */
  constructor(profile) {
    const flags = ['--headless', '--remote-debugging-pipe', `--user-data-dir=${profile}`, '--disable-gpu',
      '--disable-dev-shm-usage', '--no-first-run', '--disable-background-networking', '--disable-component-update',
      '--host-resolver-rules=MAP * ~NOTFOUND'];
    // Chromium does not start as root without this.
    if (process.getuid?.() === 0) flags.push('--no-sandbox');
    this.child = spawn(process.env.CHROMIUM ?? 'chromium', flags, { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] });
    this.input = /** @type {import('node:stream').Writable} */ (this.child.stdio[3]);
    this.sent = 0;
    /** @type {Map<number, (reply: any) => void>} */
    this.waiting = new Map();
    /** @type {Map<string, (method: string, details: any) => void>} */
    this.listeners = new Map();

    let unread = '';
    const output = /** @type {import('node:stream').Readable} */ (this.child.stdio[4]);
    output.setEncoding('utf8').on('data', (text) => {
      const messages = (unread + text).split('\0');
      unread = messages.pop() ?? '';
      for (const message of messages.map((one) => JSON.parse(one))) {
        this.waiting.get(message.id)?.(message);
        this.waiting.delete(message.id);
        if (message.method) this.listeners.get(message.sessionId)?.(message.method, message.params);
      }
    });
    this.ended = once(this.child, 'exit').then(() => {
      for (const answer of this.waiting.values()) answer({ error: { message: 'Chromium has ended' } });
    });
  }

  /**
   * @param {string} method
   * @param {object} params
   * @param {string} [sessionId]
   * @returns {Promise<any>}
   */
  send(method, params = {}, sessionId = undefined) {
    const id = ++this.sent;
    this.input.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve, reject) => {
      this.waiting.set(id, ({ result, error }) => (error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result)));
    });
  }

  /**
   * @param {string} url
   * @param {Device} device
   * @param {Opening} opening
   * @returns {Promise<OwnTab>}
   */
  async open(url, device, { language = 'en-GB', script = '', beside, wait = true } = {}) {
    const browserContextId = beside?.driver.context ?? (await this.send('Target.createBrowserContext')).browserContextId;
    const { targetId } = await this.send('Target.createTarget', { url: 'about:blank', browserContextId, newWindow: true });
    const { sessionId } = await this.send('Target.attachToTarget', { targetId, flatten: true });
    const driver = new ChromiumTab(this, sessionId, browserContextId, device);
    for (const domain of ['Page', 'Network', 'Runtime', 'Log']) await driver.send(`${domain}.enable`);
    await driver.send('Emulation.setDeviceMetricsOverride', { deviceScaleFactor: 1, ...device });
    await driver.send('Emulation.setTouchEmulationEnabled', { enabled: device.mobile });
    await driver.send('Emulation.setUserAgentOverride', { userAgent: '', acceptLanguage: language });
    await driver.send('Page.addScriptToEvaluateOnNewDocument', { source: script });
    await driver.load('Page.navigate', { url });
    const tab = new Tab(driver, device);
    if (wait) await tab.idle();
    return tab;
  }

  async close() {
    await Promise.allSettled([this.send('Browser.close'), this.ended]);
  }
}

class ChromiumTab {
  /**
   * @param {Chromium} browser
   * @param {string} session
   * @param {string} context
   * @param {Device} device
   */
  constructor(browser, session, context, { mobile }) {
    this.send = (/** @type {string} */ method, params = {}) => browser.send(method, params, session);
    this.close = () => browser.send('Target.disposeBrowserContext', { browserContextId: context });
    /** @param {string} downloadPath */
    this.saveTo = (downloadPath) =>
      browser.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath, browserContextId: context });
    this.context = context;
    this.mobile = mobile;
    /** @type {string[]} All that was fetched, the page itself included. */
    this.requests = [];
    /** @type {string[]} */
    this.errors = [];
    this.loaded = () => {};
    browser.listeners.set(session, (method, details) => {
      if (method === 'Page.loadEventFired') this.loaded();
      if (method === 'Network.requestWillBeSent') this.requests.push(details.request.url);
      if (['Runtime.exceptionThrown', 'Runtime.consoleAPICalled', 'Log.entryAdded'].includes(method)) {
        this.errors.push(JSON.stringify(details));
      }
    });
  }

  /** @param {string} method */
  async load(method, params = {}) {
    const loaded = new Promise((resolve) => { this.loaded = () => resolve(undefined); });
    await this.send(method, params);
    await loaded;
  }

  reload() {
    return this.load('Page.reload');
  }

  /** @param {string} expression */
  async evaluate(expression) {
    const { result, exceptionDetails } =
      await this.send('Runtime.evaluate', { expression, returnByValue: true, awaitPromise: true });
    if (exceptionDetails) throw new Error(`${expression}: ${result.description}\n${this.errors}`);
    return result.value;
  }

  /** @param {Place[]} path */
  async stroke([start, ...rest]) {
    if (this.mobile) {
      const touch = (/** @type {string} */ type, /** @type {Place[]} */ touchPoints) =>
        this.send('Input.dispatchTouchEvent', { type, touchPoints });
      // The click that a tap makes comes later than the tap. One on a disabled button never comes.
      const awaited = 'new Promise((end) => { addEventListener("click", end, true); setTimeout(end, 1500); })';
      if (rest.length === 0) await this.evaluate(`void (window.tapped = ${awaited})`);
      await touch('touchStart', [start]);
      for (const place of rest) await touch('touchMove', [place]);
      await touch('touchEnd', []);
      if (rest.length === 0) await this.evaluate('window.tapped.then(() => {})');
      return;
    }
    const mouse = (/** @type {string} */ type, /** @type {Place} */ place) =>
      this.send('Input.dispatchMouseEvent', { type, ...place, button: 'left', clickCount: 1 });
    await mouse('mousePressed', start);
    for (const place of rest) await mouse('mouseMoved', place);
    await mouse('mouseReleased', rest.at(-1) ?? start);
  }

  /**
   * @param {string} key
   * @param {import('./tab.mjs').Modifiers} modifiers
   */
  async press(key, { code = '', shift = false, control = false }) {
    const modifiers = (shift ? 8 : 0) + (control ? 2 : 0);
    const native = { Tab: { windowsVirtualKeyCode: 9 }, Enter: { windowsVirtualKeyCode: 13, text: '\r' } }[key];
    for (const type of ['keyDown', 'keyUp']) await this.send('Input.dispatchKeyEvent', { type, key, code, modifiers, ...native });
  }
}
