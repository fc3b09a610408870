// Times the studio in Chromium: until its first puzzle shows, and making each type beside the command line.
// Usage: CLUEMILL=build/bin/cluemill node bench/studio.mjs build/studio/cluemill.html [TYPE...]
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { Chromium } from '../tests/browser/chromium.mjs';
import { cluemill, desktop, folder, onFile, recordsOf, tidyUp } from '../tests/browser/setting.mjs';

const [studio, ...chosen] = process.argv.slice(2);
process.env.CLUEMILL_SIMD = 'off';

/** @param {() => unknown} work */
async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const openings = [];
for (let run = 0; run < 5; run++) {
  const fresh = new Chromium(join(folder, `fresh-${run}`));
  const tab = await fresh.open(pathToFileURL(studio).href, desktop, { wait: false });
  await tab.until('.card svg');
  openings.push(Math.round(await tab.all('html', () => performance.now())));
  await fresh.close();
}
console.log(`${statSync(studio).size} bytes; the first puzzle shows after ${openings.join(', ')} ms\n`);

console.log('| Type | Puzzles | Command line, ms | Studio, ms | Share of its speed |\n|---|---|---|---|---|');
await onFile(studio, desktop, async (tab) => {
  for (const { type, levels } of recordsOf(['list'])) {
    if (levels.length === 0 || (chosen.length > 0 && !chosen.includes(type))) continue;
    let lines = '';
    const native = (/** @type {number} */ count) => timed(() => {
      lines = cluemill(['generate', type, '--seed', '1', '--count', String(count), '--format', 'jsonl']);
    });
    // The calendar runs out of different puzzles.
    const most = type === 'calendar' ? 100 : 1000;
    let count = 2;
    let theirs = await native(count);
    while (theirs < 300 && count < most) theirs = await native(count = Math.min(most, Math.ceil(count * 500 / theirs)));
    const ours = await timed(() => tab.visit(`#make&type=${type}&levels=${levels}&count=${count}&seed=1`));
    const made = await tab.all('html', () => history.state.batch);
    assert.deepEqual(made, lines.trim().split('\n').map((line) => JSON.parse(line)), type);
    console.log(`| ${type} | ${made.length} | ${theirs.toFixed()} | ${ours.toFixed()} | ${(100 * theirs / ours).toFixed()}% |`);
  }
});
await tidyUp();
