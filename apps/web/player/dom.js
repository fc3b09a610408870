// Making and finding elements. A text is always set as text.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes False or nothing leaves one out. */
/** @typedef {Node | string} Child */

/**
 * @template {Element} Made
 * @param {Made} made
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function furnished(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) made.setAttribute(name, value === true ? '' : String(value));
  }
  made.append(...children);
  return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return furnished(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnished(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {Child} label
 * @param {() => unknown} pressed
 */
export function button(attributes, label, pressed) {
  const made = html('button', { type: 'button', ...attributes }, label);
  made.onclick = () => { pressed(); };
  return made;
}

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id Of a script element that holds data. */
export function embedded(id) {
  return element(id).textContent || '';
}
