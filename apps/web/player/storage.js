// What the browser keeps for the page. Its storage may be full or forbidden.

// Chromium may give a file that is still loading an empty storage that is never saved. Asking for the cookies
// first, of which we have none, waits until the browser knows the page.
try {
  void document.cookie;
} catch {
  // A sandboxed frame has neither cookies nor storage.
}

/**
 * @param {string} key
 * @returns {any} Null where there is nothing.
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`cluemill:${key}`) || 'null');
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it is kept.
 */
export function keep(key, value) {
  try {
    localStorage.setItem(`cluemill:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
