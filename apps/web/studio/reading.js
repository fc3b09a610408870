// Finding the puzzles in what the user brings.
import { tr } from '../player/words.js';
import { catalogue } from './catalogue.js';
import { Refusal, sentence } from './engine.js';
import { scaledPng } from './parts.js';
import { requests } from './requests.js';

/** @typedef {{found: import('./requests.js').Found[], notices: string[]}} Reading */

const mostPuzzles = 1000;
const mostBytes = 20e6;

/**
 * A refusal is thrown on only where the work was stopped.
 * @param {unknown} error
 */
function unlessStopped(error) {
  if (!(error instanceof Refusal) || error.code === 'stopped') throw error;
  return error;
}

/**
 * As the chosen type or, where that finds nothing, as one under which the first puzzle is proper.
 * @param {string} type
 * @param {string | Uint8Array} input
 * @returns {Promise<Reading>}
 */
async function readText(type, input) {
  const readAs = async (/** @type {string} */ name) => {
    const { reply, notices } = await requests.read(name, input, mostPuzzles + 1);
    const more = reply.length > mostPuzzles ? [tr('Only the first {} puzzles are shown.', mostPuzzles)] : [];
    return { found: reply.slice(0, mostPuzzles), notices: [...notices.slice(0, 5).map(sentence), ...more] };
  };
  const chosen = await readAs(type).catch(unlessStopped);
  if (!(chosen instanceof Refusal) && chosen.found.some(({ error }) => !error)) return chosen;
  const start = input.slice(0, 100_000);
  for (const { name, title, levels } of catalogue.values()) {
    const first = levels.length > 0 && await requests.read(name, start, 1).then(({ reply }) => reply[0], unlessStopped);
    if (!first || first instanceof Refusal || first.error || (await requests.judge(first.record, 2)).error) continue;
    const { found, notices } = await readAs(name);
    return { found, notices: [tr('This was read as {}.', catalogue.get(first.record.type)?.title ?? title), ...notices] };
  }
  if (chosen instanceof Refusal) throw chosen;
  if (chosen.found.length === 0) throw new Refusal(tr('There is no puzzle in this.'));
  return chosen;
}

/** @param {File} file Any picture that the browser can show. */
async function pngOf(file) {
  const picture = await createImageBitmap(file).catch(() => { throw new Refusal(tr('This picture cannot be opened.')); });
  const scale = Math.min(1, 2000 / Math.max(picture.width, picture.height));
  return await scaledPng(picture, Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)) ?? file;
}

/**
 * A small picture is the board, and a large one is reduced.
 * @param {File} file
 * @returns {Promise<Reading>}
 */
async function readPicture(file) {
  const bytes = new Uint8Array(await (/\.pbm$/i.test(file.name) ? file : await pngOf(file)).arrayBuffer());
  const { record, changed } = await requests.picture('nonogram', [], bytes).catch((error) => {
    if (!['over-limit', 'gave-up'].includes(unlessStopped(error).code)) throw error;
    return requests.picture('nonogram', ['size=25'], bytes);
  });
  const notice = tr('The picture was made into a nonogram. Cells changed to leave one answer: {}.', changed);
  return { found: [{ record, line: 0, error: '' }], notices: [notice] };
}

/**
 * @param {string} type
 * @param {string | File} brought
 */
export async function readBrought(type, brought) {
  if ((typeof brought === 'string' ? brought.length : brought.size) > mostBytes) {
    throw new Refusal(tr('This is over the limit of {} MB. The command line reads files of any size.', mostBytes / 1e6));
  }
  if (typeof brought === 'string') return readText(type, brought);
  if (brought.type.startsWith('image/') || /\.pbm$/i.test(brought.name)) return readPicture(brought);
  const bytes = await brought.arrayBuffer().catch(() => { throw new Refusal(tr('This file cannot be opened.')); });
  return readText(type, new Uint8Array(bytes));
}
