// Drives Firefox through Marionette, which speaks WebDriver's commands over a local socket.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

import { Tab } from './tab.mjs';

/** @param {number} port */
async function commandsOn(port) {
  const socket = connect(port, '127.0.0.1');
  let unread = Buffer.alloc(0);
  /** Each message is its length, a colon, and JSON. */
  async function receive() {
    for (;;) {
      const start = unread.indexOf(':') + 1;
      const end = start + Number(unread.subarray(0, start - 1).toString());
      if (start > 0 && unread.length >= end) {
        const message = JSON.parse(unread.subarray(start, end).toString());
        unread = unread.subarray(end);
        return message;
      }
      unread = Buffer.concat([unread, (await once(socket, 'data'))[0]]);
    }
  }
  await receive();
  return async (/** @type {string} */ command, parameters = {}) => {
    const text = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  };
}

/**
 * @param {string} profile A folder for it to use.
 * @param {string} url
 * @param {import('./tab.mjs').Device} device
 * @param {(tab: Tab) => Promise<void>} use
 */
export async function inFirefox(profile, url, device, use) {
  const preferences = { 'marionette.port': 0, 'network.dns.disabled': true, 'intl.accept_languages': 'en-GB' };
  mkdirSync(profile);
  writeFileSync(join(profile, 'user.js'),
    Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`).join(''));
  const child = spawn(process.env.FIREFOX ?? 'firefox-esr', ['--headless', '--marionette', '--no-remote', '--profile', profile],
    { stdio: 'ignore', env: { ...process.env, HOME: profile } });
  const ended = once(child, 'exit');
  try {
    const portFile = join(profile, 'MarionetteActivePort');
    const port = () => (existsSync(portFile) ? Number(readFileSync(portFile, 'utf8')) : 0);
    while (port() === 0 && child.exitCode === null) await pause(100);
    const send = await commandsOn(port());
    await send('NewSession');
    await send('SetWindowRect', { width: device.width, height: device.height + 100 });
    await send('Navigate', { url });
    const perform = (/** @type {object} */ source) => send('PerformActions', { actions: [source] });
    const tab = new Tab({
      evaluate: (expression) => send('ExecuteScript', { script: `return ${expression}`, args: [] }),
      stroke: (path) => {
        const [start, ...rest] = path.map(({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }));
        const actions = [start, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
        return perform({ type: 'pointer', id: 'mouse', actions });
      },
      press: (value) => perform({ type: 'key', id: 'keys', actions: ['keyDown', 'keyUp'].map((type) => ({ type, value })) }),
      reload: () => send('Refresh'),
    }, device);
    await tab.idle();
    await use(tab);
  } finally {
    child.kill();
    await ended;
  }
}
