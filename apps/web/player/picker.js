// Choosing one puzzle of several.
import { button, html } from './dom.js';
import { tr } from './words.js';

/**
 * @param {number} index
 * @param {string} level
 */
export function puzzleTitle(index, level, solved = false) {
  return [tr('No. {}', index + 1), level].filter(Boolean).join(' · ') + (solved ? ' ✓' : '');
}

export class Picker {
  /**
   * @param {string[]} titles
   * @param {(index: number) => void} chosen
   */
  constructor(titles, chosen) {
    const list = html('select', { id: 'picker', 'aria-label': tr('Puzzle') }, ...titles.map((title) => new Option(title)));
    list.onchange = () => chosen(list.selectedIndex);
    this.list = list;
    this.previous = button({ id: 'previous', 'aria-label': tr('Previous puzzle') }, '‹', () => chosen(list.selectedIndex - 1));
    this.next = button({ id: 'next', 'aria-label': tr('Next puzzle') }, '›', () => chosen(list.selectedIndex + 1));
    this.root = html('div', { class: 'picker' }, this.previous, list, this.next);
  }

  /** @param {number} index */
  show(index) {
    this.list.selectedIndex = index;
    this.previous.disabled = index === 0;
    this.next.disabled = index === this.list.length - 1;
  }
}
