// A solution, one step at a time.
import { button, html } from '../player/dom.js';
import { tr } from '../player/words.js';
import { drawing } from './parts.js';
import { requests } from './requests.js';

/**
 * @param {import('./requests.js').PuzzleRecord} record
 * @param {{name: string, text: string}[]} steps At least one.
 */
export function walkthrough(record, steps) {
  const picture = html('div', { id: 'step-picture', class: 'picture' });
  const [number, name, text] = ['step-number', 'step-name', 'step-text'].map((id) => html('p', { id }));
  const slider = html('input', { type: 'range', min: 0, max: steps.length - 1, value: 0, 'aria-label': tr('Step') });
  const back = button({ id: 'step-back' }, tr('Back'), () => turnTo(slider.valueAsNumber - 1));
  const on = button({ id: 'step-on', class: 'main' }, tr('Next step'), () => turnTo(slider.valueAsNumber + 1));
  let drawn = -1;

  /** Steps that go by while one is being drawn are passed over. */
  async function redraw() {
    if (picture.hasAttribute('aria-busy')) return;
    picture.setAttribute('aria-busy', 'true');
    try {
      while (drawn !== slider.valueAsNumber) {
        drawn = slider.valueAsNumber;
        picture.replaceChildren(drawing(await requests.drawStep(record, drawn)));
      }
    } catch (error) {
      picture.replaceChildren(error instanceof Error ? error.message : '');
      drawn = -1;
    }
    picture.removeAttribute('aria-busy');
  }

  /** @param {number} index */
  function turnTo(index) {
    slider.valueAsNumber = index;
    number.textContent = tr('Step {} of {}', index + 1, steps.length);
    name.textContent = steps[index].name;
    text.textContent = steps[index].text;
    back.disabled = index === 0;
    on.disabled = index === steps.length - 1;
    redraw();
  }

  const names = steps.map((step) => step.name);
  const nextUse = (/** @type {string} */ technique) => {
    const later = names.indexOf(technique, slider.valueAsNumber + 1);
    return later < 0 ? names.indexOf(technique) : later;
  };
  const techniques = [...new Set(names)].map((technique) =>
    button({}, `${technique} × ${names.filter((each) => each === technique).length}`, () => turnTo(nextUse(technique))));
  slider.oninput = () => turnTo(slider.valueAsNumber);
  turnTo(0);
  on.addEventListener('click', () => text.scrollIntoView({ block: 'nearest' }));
  return html('div', { id: 'walkthrough' }, picture, html('div', {},
    html('div', { class: 'stepper' }, back, slider, on),
    html('div', { 'aria-live': 'polite' }, number, name, text),
    html('h3', {}, tr('What it takes')), html('div', { class: 'techniques' }, ...techniques)));
}
