// Joins the game, the board and the controls.
import { Board } from './board.js';
import { check, hint, isSolved } from './hints.js';
import { data, element } from './data.js';
import { Game, keep, recall } from './game.js';
import { PieceInput } from './pieces.js';
import { words } from './words.js';
import { Writing } from './writing.js';

/** @typedef {import('./hints.js').Advice} Advice */

const picker = /** @type {HTMLSelectElement} */ (element('picker'));
const board = new Board();
const pageKey = `page:${data.puzzles[0].key}:${data.puzzles.length}`;

/** @type {Record<string, import('./data.js').Point>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {number} index
 * @param {boolean} solved
 */
function titleOf(index, solved) {
  const parts = [words.puzzle.replace('{}', String(index + 1)), data.puzzles[index].level];
  return parts.filter(Boolean).join(' · ') + (solved ? ' ✓' : '');
}

/** The puzzle that is on the screen. */
class Sitting {
  /** @param {number} index */
  constructor(index) {
    this.index = index;
    /** @type {Advice | undefined} */
    this.advice = undefined;
    this.game = new Game(data.puzzles[index]);
    const { puzzle, model, scene, hasPieces } = this.game;
    this.hands = new (hasPieces ? PieceInput : Writing)(this.game, board, (complaint = '') => {
      if (complaint) this.advice = { tone: 'plain', name: '', text: complaint };
      this.show();
    });
    this.revealed = false;
    this.solved = false;
    /** The position as it was last shown. */
    this.position = '';

    const playable = scene.cells.length > 0;
    const offered = {
      undo: playable,
      redo: playable,
      restart: playable,
      check: model || puzzle.solution,
      hint: puzzle.steps,
      reveal: puzzle.solution || puzzle.answer !== undefined,
    };
    for (const [id, present] of Object.entries(offered)) element(id).hidden = !present;
    for (const id of ['pencil', 'erase', 'turn', 'flip']) element(id).hidden = !playable || !(id in this.hands.tools);
    element('pad').replaceChildren(...this.hands.buttons);
    element('help').textContent = playable ? this.hands.help : '';
    element('previous').toggleAttribute('disabled', index === 0);
    element('next').toggleAttribute('disabled', index === data.puzzles.length - 1);
    document.body.classList.toggle('pieces', hasPieces);
    picker.selectedIndex = index;
    board.setScene(scene);
    keep(pageKey, index);
    this.show();
  }

  /** Advice lapses with the position that it was about. */
  notice() {
    const { game } = this;
    const position = JSON.stringify(game.contents);
    if (position === this.position) return;
    this.position = position;
    this.solved = isSolved(game);
    this.revealed = false;
    this.advice = undefined;
    if (this.solved) this.advice = { tone: 'good', name: words.solved, text: words.solvedText };
    else if (!element('check').hidden && !game.cells.includes(-1)) this.advice = check(game);
    game.save(this.solved);
    picker.options[this.index].text = titleOf(this.index, this.solved);
  }

  show() {
    this.notice();
    const { game, advice, hands, revealed } = this;
    const overlay = hands.show();
    board.draw(game, (revealed && game.puzzle.solution) || game.cells, overlay, revealed ? undefined : advice);
    document.body.classList.toggle('solved', this.solved);
    element('reveal').setAttribute('aria-pressed', String(revealed));
    const idle = { undo: game.undos.length === 0, redo: game.redos.length === 0, check: this.solved, hint: this.solved };
    for (const [id, disabled] of Object.entries(idle)) element(id).toggleAttribute('disabled', disabled);
    if (hands.cursor >= 0) {
      const look = game.scene.looks[game.cells[hands.cursor]];
      element('spoken').textContent = `${this.game.scene.cells[hands.cursor].name} ${look ? look.glyph : words.empty}`;
    }
    this.showAdvice();
  }

  showAdvice() {
    const { advice } = this;
    element('message').hidden = !advice;
    if (!advice) return;
    const eliminates = Boolean(advice.step && advice.step.place.length === 0);
    let action = advice.faults ? words.takeBack : '';
    if (advice.step) action = eliminates ? words.goOn : words.play;
    if (this.solved && this.index + 1 < data.puzzles.length) action = words.next;
    element('message').className = advice.tone;
    element('message-name').textContent = advice.name;
    element('message-text').textContent = advice.text;
    element('apply').textContent = action;
    element('apply').hidden = !action;
    element('skip').hidden = !eliminates;
  }

  /** @param {Advice} advice */
  advise(advice) {
    this.notice();
    if (this.solved) return;
    this.advice = advice;
    this.revealed = false;
    this.showAdvice();
    element('message').scrollIntoView({ block: 'nearest' });
  }

  /** Does what the advice says. An elimination leads straight on to the next hint. */
  apply() {
    const { game } = this;
    const { faults, step, told = 0 } = this.advice || {};
    game.told = Math.max(game.told, told);
    if (faults) game.erase(faults);
    else if (step && step.place.length > 0) game.write(step.place);
    else if (step) {
      if (!game.hasPieces) game.ruleOut(step.remove);
      game.save(false);
      this.advise(hint(game, false));
    }
  }

  hint() {
    const step = this.advice && this.advice.step;
    if (step && step.place.length === 0) this.apply();
    else this.advise(hint(this.game, false));
  }

  reveal() {
    const { answer, scene } = this.game.puzzle;
    this.revealed = !this.revealed;
    if (answer !== undefined) board.setScene(data.scenes[this.revealed ? answer : scene]);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key meant something.
   */
  key(event) {
    const { game, hands } = this;
    const letter = event.key.toLowerCase();
    if (event.altKey || game.scene.cells.length === 0) return false;
    if (event.ctrlKey || event.metaKey) {
      if (letter === 'y' || (letter === 'z' && event.shiftKey)) game.redo();
      else if (letter === 'z') game.undo();
      return letter === 'y' || letter === 'z';
    }
    if (event.key in arrows) {
      hands.cursor = board.beside(hands.cursor, arrows[event.key]);
      board.root.focus({ preventScroll: true });
    } else if (event.key === 'Enter' && hands.cursor >= 0) hands.tap(hands.cursor);
    else if (event.key === '?' && game.puzzle.steps) this.hint();
    else return hands.key(event);
    return true;
  }
}

for (const labelled of document.querySelectorAll('[data-label]')) {
  labelled.setAttribute('aria-label', words[labelled.getAttribute('data-label') || '']);
}
for (const worded of document.querySelectorAll('[data-text]')) {
  worded.textContent = words[worded.getAttribute('data-text') || ''];
}
picker.append(...data.puzzles.map((puzzle, index) => new Option(titleOf(index, Game.wasSolved(puzzle)))));

const lastIndex = recall(pageKey);
let sitting = new Sitting(Number.isInteger(lastIndex) && data.puzzles[lastIndex] ? lastIndex : 0);

/** @param {number} index */
function turnTo(index) {
  sitting = new Sitting(index);
}

/** @type {Record<string, () => void>} */
const actions = {
  previous: () => turnTo(sitting.index - 1),
  next: () => turnTo(sitting.index + 1),
  undo: () => sitting.game.undo(),
  redo: () => sitting.game.redo(),
  restart: () => sitting.game.restart(),
  check: () => sitting.advise(check(sitting.game)),
  hint: () => sitting.hint(),
  skip: () => sitting.advise(hint(sitting.game, true)),
  apply: () => (sitting.solved ? actions.next() : sitting.apply()),
  reveal: () => sitting.reveal(),
};
for (const id of [...Object.keys(actions), 'pencil', 'erase', 'turn', 'flip']) {
  element(id).onclick = () => {
    (actions[id] || sitting.hands.tools[id])();
    sitting.show();
  };
}
picker.onchange = () => turnTo(picker.selectedIndex);
element('board').onpointerdown = (event) => {
  if (event.button === 0 && !sitting.revealed) sitting.hands.press(event);
};
// A button that was clicked does not keep the focus, so that Space and Enter still go to the board.
document.onmousedown = (event) => {
  if (!(event.target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  board.root.focus({ preventScroll: true });
};
document.onkeydown = (event) => {
  const pressesButton = event.target instanceof HTMLButtonElement && [' ', 'Enter'].includes(event.key);
  if (event.target === picker || pressesButton || !sitting.key(event)) return;
  event.preventDefault();
  sitting.show();
};
