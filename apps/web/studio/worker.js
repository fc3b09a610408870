// Runs the engine, away from the page. It is sent the module, and then one request at a time.

const encoder = new TextEncoder();
const decoder = new TextDecoder();
/**
 * @typedef {object} Core
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} studio_inbox
 * @property {(requestSize: number) => void} studio_answer
 */
/** @type {Core} */
let core;

const bytesAt = (/** @type {number} */ start, /** @type {number} */ size) =>
  new Uint8Array(core.memory.buffer, start >>> 0, size);
const memory = () => new DataView(core.memory.buffer);
/** @type {Map<number, RegExp>} By the address of the literal. */
const patterns = new Map();

/** @type {Record<string, (...values: any[]) => unknown>} What the engine's code and its C library ask of their host. */
const services = {
  studio_tell: (start, size) => postMessage(decoder.decode(bytesAt(start, size))),
  browser_is_traditional: () => new Intl.Locale(navigator.language).maximize().script === 'Hant',
  browser_matches: (pattern, code) => {
    const known = patterns.get(pattern) ?? new RegExp(decoder.decode(bytesAt(pattern, 200)).split('\0')[0], 'u');
    patterns.set(pattern, known);
    return code <= 0x10ffff && known.test(String.fromCodePoint(code));
  },
  clock_time_get: (_clock, _precision, result) =>
    memory().setBigUint64(result, BigInt(Math.round(performance.now() * 1e6)), true),
  random_get: (start, size) => void crypto.getRandomValues(bytesAt(start, size)),
  environ_sizes_get: (count, size) => [count, size].forEach((result) => memory().setUint32(result, 0)),
  environ_get: () => {},
  emscripten_notify_memory_growth: () => {},
};

/** @param {WebAssembly.Module} module */
async function startUp(module) {
  /** @type {Record<string, Record<string, Function>>} */
  const imports = {};
  // The C library also asks for files, which there are none of.
  const unsupported = 52;
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] = services[name] ?? (() => unsupported);
  }
  core = /** @type {any} */ ((await WebAssembly.instantiate(module, imports)).exports);
  core._initialize();
}

/** @type {Promise<void> | undefined} */
let started;

onmessage = async ({ data: { module, fields, input } }) => {
  try {
    await (started ??= startUp(module));
    const request = encoder.encode(JSON.stringify(fields));
    const bytes = typeof input === 'string' ? encoder.encode(input) : input;
    const size = request.length + bytes.length;
    const inbox = bytesAt(core.studio_inbox(size), size);
    inbox.set(request);
    inbox.set(bytes, request.length);
    core.studio_answer(request.length);
  } catch (error) {
    postMessage(JSON.stringify({ error: String(error), code: 'broken' }));
  }
};

export {};
