// The page's side of a worker that runs the engine.
import { embedded } from '../player/dom.js';
import { tr } from '../player/words.js';

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
const workerAddress = URL.createObjectURL(new Blob([embedded('worker')], { type: 'text/javascript' }));

async function compile() {
  const text = atob(embedded('engine'));
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/** Its code is one of the engine's, or "stopped", or "broken". */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} code
   */
  constructor(message, code = 'bad-request') {
    super(sentence(message));
    this.code = code;
  }
}

/** @param {string} message The engine's begin in lower case, and have no full stop. */
export function sentence(message) {
  const stop = /[.。!?！？]$|^$/.test(message) ? '' : document.documentElement.lang === 'zh' ? '。' : '.';
  return (/^[a-z]+\b(?![\d-])/.test(message) ? message[0].toUpperCase() + message.slice(1) : message) + stop;
}

/**
 * @typedef {object} Asking
 * @property {object} fields
 * @property {string | Uint8Array} input
 * @property {(news: any) => void} hear
 * @property {(answer: {reply: any, notices: string[]}) => void} resolve
 * @property {(refusal: Refusal) => void} reject
 */

export class Engine {
  constructor() {
    /** @type {Worker | undefined} */
    this.worker = undefined;
    /** @type {Asking[]} The first is being answered. */
    this.queue = [];
  }

  /**
   * @param {object} fields
   * @param {string | Uint8Array} input
   * @param {(news: any) => void} hear
   * @returns {Promise<{reply: any, notices: string[]}>}
   */
  ask(fields, input = '', hear = () => {}) {
    return new Promise((resolve, reject) => {
      const asking = { fields: { language: document.documentElement.lang, ...fields }, input, hear, resolve, reject };
      if (this.queue.push(asking) === 1) this.send();
    });
  }

  async send() {
    const [asking] = this.queue;
    try {
      const module = await (compiled ??= compile());
      if (!asking || asking !== this.queue[0]) return;
      if (!this.worker) {
        this.worker = new Worker(workerAddress);
        this.worker.onmessage = ({ data }) => this.receive(JSON.parse(data));
        this.worker.onerror = ({ message }) => this.receive({ error: message, code: 'broken' });
      }
      this.worker.postMessage({ module, fields: asking.fields, input: asking.input });
    } catch {
      this.stop(new Refusal(tr('This browser cannot run the studio. It needs Chrome 108, Firefox 121, Safari 16.4 or later, with WebAssembly allowed.'), 'broken'));
    }
  }

  /** @param {any} message */
  receive(message) {
    const [asking] = this.queue;
    if (!asking) return;
    if ('news' in message) return asking.hear(message.news);
    this.queue.shift();
    if (message.code === 'broken') {
      this.dismiss();
      asking.reject(new Refusal(tr('That was too much for the engine in a browser ({}). Try a smaller puzzle, or fewer.', message.error), 'broken'));
    } else if (message.code === 'gave-up') {
      asking.reject(new Refusal(tr('That takes too long to work out here.'), message.code));
    } else if ('error' in message) {
      asking.reject(new Refusal(message.error, message.code));
    } else {
      asking.resolve(message);
    }
    this.send();
  }

  dismiss() {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
  }

  /** Ends all work at once. The next request gets a new worker. */
  stop(refusal = new Refusal('', 'stopped')) {
    if (this.queue.length > 0) this.dismiss();
    for (const { reject } of this.queue.splice(0)) reject(refusal);
  }
}
