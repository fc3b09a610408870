// What the browser tests share: the program, which CLUEMILL names, a folder, and one Chromium.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { Chromium } from './chromium.mjs';

/** @typedef {import('./chromium.mjs').Opening} Opening */
/** @typedef {import('./chromium.mjs').OwnTab} Tab */
/** @typedef {import('./tab.mjs').Device} Device */
/** @typedef {{type: string, puzzle: string, solution: string, parameters?: object}} Made */

export const desktop = { width: 1280, height: 800, mobile: false };
export const phone = { width: 390, height: 844, mobile: true };
export const smallPhone = { width: 375, height: 553, mobile: true };
export const devices = Object.entries({ desktop, phone });
export const folder = mkdtempSync(join(tmpdir(), 'cluemill-'));
export const playFile = join(folder, 'play.html');
export const browser = new Chromium(join(folder, 'profile'));

export async function tidyUp() {
  await browser.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** @param {string[]} words */
export function cluemill(words, input = '') {
  const options = { input, maxBuffer: 1e9 };
  return execFileSync(process.env.CLUEMILL ?? 'cluemill', [...words, '--threads', '1'], options).toString();
}

/**
 * @param {string[]} words
 * @returns {any[]}
 */
export function recordsOf(words, input = '') {
  return cluemill([...words, '--format', 'jsonl'], input).trim().split('\n').map((line) => JSON.parse(line));
}

/**
 * @param {string} type
 * @param {string} level
 * @param {string[]} flags
 * @returns {Made}
 */
export function generated(type, level, ...flags) {
  return recordsOf(['generate', type, '--level', level, '--seed', '1', ...flags])[0];
}

/**
 * Opens a file, and holds it to being quiet, offline and no wider than the screen.
 * @param {string} file Perhaps with a fragment.
 * @param {Device} device
 * @param {(tab: Tab) => Promise<void>} use
 * @param {Opening} opening
 */
export async function onFile(file, device, use, opening = {}) {
  const [path, fragment] = file.split(/(?=#)/);
  const url = pathToFileURL(path).href;
  const tab = await browser.open(url + (fragment ?? ''), device, opening);
  try {
    assert.deepEqual(tab.driver.errors, []);
    await use(tab);
    assert.ok(await tab.all('html', ([page]) => page.scrollWidth) <= device.width);
    assert.deepEqual(tab.driver.errors, []);
    assert.deepEqual(tab.driver.requests.filter((request) => request !== url && !/^(data|blob):/.test(request)), []);
  } finally {
    if (!opening.beside) await tab.driver.close();
  }
}

/**
 * Likewise for a fresh play page.
 * @param {string[]} words The type, and any flags.
 * @param {string} puzzles
 * @param {Device} device
 * @param {(tab: Tab) => Promise<void>} use
 * @param {Opening} opening
 */
export function onPage(words, puzzles, device, use, opening = {}) {
  cluemill(['convert', ...words, '-o', playFile], puzzles);
  return onFile(playFile, device, use, opening);
}
