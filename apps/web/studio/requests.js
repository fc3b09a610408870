// What the studio asks of the engine; engine/requests.cpp answers. Each may throw a Refusal.
import { Engine } from './engine.js';

/**
 * @typedef {object} PuzzleType
 * @property {string} name
 * @property {string} plugin
 * @property {string} title
 * @property {string} rules
 * @property {string[]} levels
 * @property {string[]} levelTitles
 * @property {string} blank The one-line form of its empty board.
 */

/**
 * A puzzle as the command line's JSON has it.
 * @typedef {object} PuzzleRecord
 * @property {string} type
 * @property {string} puzzle
 * @property {string} [solution]
 * @property {string} [level]
 * @property {number} [score]
 * @property {object} [parameters]
 */

/**
 * @typedef {object} Order
 * @property {string} type
 * @property {string[]} parameters Such as "size=6".
 * @property {string[]} levels
 * @property {number} count Of each level.
 * @property {number} seed
 */

/**
 * @typedef {object} PageOptions
 * @property {string} [title]
 * @property {string} [paper]
 * @property {number} [perPage]
 * @property {boolean} [largePrint]
 * @property {boolean} [answers]
 * @property {boolean} [blackOnly]
 * @property {boolean} [classSet]
 * @property {string} [language]
 */

/** @typedef {{status: string, error: string, solution: string, level?: string, score?: number}} Judgement */
/** @typedef {{record: PuzzleRecord, line: number, error: string}} Found */

/** Does what may take long. It is stopped by the user, and when they go to another screen. */
export const labourer = new Engine();
/** Does the quick things beside that, each within a limit. */
export const clerk = new Engine();
/** Makes pages and files, which the user may ask for while puzzles are still coming. */
export const printer = new Engine();

/**
 * @param {Engine} engine
 * @param {string} ask
 * @param {PuzzleRecord[]} records
 * @param {object} fields
 */
async function askAbout(engine, ask, records, fields = {}) {
  const lines = records.map((record) => JSON.stringify(record)).join('\n');
  return (await engine.ask({ ask, type: records[0].type, timeout: engine === clerk ? 20 : 0, ...fields }, lines)).reply;
}

export const requests = {
  /** @type {(only?: string[]) => Promise<PuzzleType[]>} */
  types: async (only) => (await clerk.ask({ ask: 'types', only })).reply,

  /** @type {(type: string, among: number[]) => Promise<{sizes: number[], usual: number}>} */
  sizes: async (type, among) => (await clerk.ask({ ask: 'sizes', type, among })).reply,

  /**
   * The reply has a message for each level that got fewer than asked.
   * @type {(order: Order, take: (made: PuzzleRecord) => void, engine?: Engine) => Promise<string[]>}
   */
  generate: async (order, take, engine = labourer) => (await engine.ask({ ask: 'generate', ...order }, '', take)).reply,

  /** @type {(type: string, parameters: string[], png: Uint8Array) => Promise<{record: PuzzleRecord, changed: number}>} */
  picture: async (type, parameters, png) => (await labourer.ask({ ask: 'picture', type, parameters, timeout: 20 }, png)).reply,

  /** @type {(type: string, input: string | Uint8Array, most: number) => Promise<{reply: Found[], notices: string[]}>} */
  read: (type, input, most) => labourer.ask({ ask: 'read', type, most }, input),

  /** @type {(record: PuzzleRecord, timeout?: number) => Promise<Judgement>} */
  judge: (record, timeout = 0) => askAbout(labourer, 'judge', [record], { timeout }),

  /** @type {(record: PuzzleRecord) => Promise<{name: string, text: string}[]>} */
  explain: (record) => askAbout(labourer, 'explain', [record]),

  /** @type {(record: PuzzleRecord, step: number) => Promise<string>} */
  drawStep: (record, step) => askAbout(labourer, 'drawStep', [record], { step }),

  /** @type {(record: PuzzleRecord) => Promise<string>} */
  draw: (record) => askAbout(clerk, 'draw', [record]),

  /** @type {(records: PuzzleRecord[], format: string, page: PageOptions) => Promise<string>} */
  write: (records, format, page) => askAbout(printer, 'write', records, { format, page }),

  /** @type {(records: PuzzleRecord[], page: PageOptions) => Promise<string[]>} */
  pages: (records, page) => askAbout(printer, 'pages', records, { page, language: page.language }),

  /** @type {(record: PuzzleRecord, answer: boolean) => Promise<import('../player/data.js').Data>} */
  play: (record, answer) => askAbout(labourer, 'play', [record], { answer, timeout: 20 }),

  /** @type {(record: PuzzleRecord, position: string, steps: boolean) => Promise<import('../player/data.js').Verdict>} */
  verdict: (record, position, steps) => askAbout(labourer, 'verdict', [record], { position, steps, timeout: 20 }),
};
