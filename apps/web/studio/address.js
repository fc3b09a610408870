// Where the user is. The address holds what a link should share, as in "#play&puzzle=…&type=…". The rest of the
// work goes with the entry in the browser's history, so it outlasts a reload, and needs no storage.

/** @typedef {import('./requests.js').PuzzleRecord} PuzzleRecord */

/**
 * @typedef {object} Work
 * @property {PuzzleRecord[]} [batch] The puzzles to play, print and save.
 * @property {string} [origin] The address of the screen that they come from.
 * @property {number} [ordered] How many there should be of them.
 * @property {import('./own.js').Brought[]} [examined] The user's own puzzles, with their verdicts.
 * @property {string} [text] What was typed or pasted.
 * @property {import('./requests.js').PageOptions} [page]
 */

/** @type {Work} */
export const work = { ...history.state };

/**
 * @param {string} screen
 * @param {Record<string, string | number | undefined>} fields Empty ones are left out.
 */
export function addressOf(screen, fields = {}) {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== '');
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return ['#' + screen, String(query).replace(/%(2F|3A|2C)/g, decodeURIComponent)].filter(Boolean).join('&');
}

/**
 * @param {string} screen
 * @param {PuzzleRecord} record
 */
export function addressOfPuzzle(screen, { type, puzzle, parameters }) {
  // The type is last, since mail and chat programs take the dots at the end of a link for no part of it.
  return addressOf(screen, { puzzle, with: parameters && JSON.stringify(parameters), type });
}

export function currentPlace() {
  const fields = new URLSearchParams(location.hash.slice(1));
  return { screen: [...fields.keys()][0] ?? '', fields };
}

/**
 * Keeps the work, and perhaps gives the screen another address.
 * @param {Work} more
 */
export function settle(more, address = location.hash) {
  Object.assign(work, more);
  try {
    history.replaceState(work, '', address || '#');
  } catch {
    // There is too much to keep, or it changes too often. The page still has it.
  }
}

/** What follows gets an entry of its own in the history, so that Back leads here. */
export function leaveForBack() {
  history.pushState(null, '');
}

/** Going back or forward brings back the puzzles that were at hand there, but not earlier typing or settings. */
export function retrace() {
  const { batch, origin, ordered, examined } = { ...work, ...history.state };
  Object.assign(work, { batch, origin, ordered, examined });
}

/** @param {string} address */
export function visit(address) {
  location.hash = address;
}
