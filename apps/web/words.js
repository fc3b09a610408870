// The page's own words. Rules, levels and reasons come with the data.
import { data } from './data.js';

/**
 * The engine finds each call in the script, and puts its translation from locales/ into the data. So a message
 * is one literal, with no escapes.
 * @param {string} english
 */
const tr = (english) => data.words[english] ?? english;

/** @type {Record<string, string>} */
export const words = {
  picker: tr('Puzzle'),
  previous: tr('Previous puzzle'),
  next: tr('Next puzzle'),
  board: tr('Board'),
  pencil: tr('Pencil'),
  erase: tr('Erase'),
  turn: tr('Turn'),
  flip: tr('Flip'),
  undo: tr('Undo'),
  redo: tr('Redo'),
  check: tr('Check'),
  hint: tr('Hint'),
  restart: tr('Start again'),
  reveal: tr('Answer'),
  play: tr('Play it'),
  goOn: tr('Go on'),
  skip: tr('Skip to the move'),
  takeBack: tr('Take it back'),
  puzzle: tr('No. {}'),
  empty: tr('empty'),
  solved: tr('Solved!'),
  solvedText: tr('Well done.'),
  sound: tr('So far, so good.'),
  mistake: tr('Not quite'),
  wrong: tr('What is marked in red cannot be right.'),
  deadEnd: tr('No answer is left from here. Take back what is marked in red.'),
  hopeless: tr('This puzzle has no answer.'),
  unknown: tr('It is too early to tell. Play on, and ask again.'),
  forced: tr('Only one way'),
  forcedText: tr('With the board as it is, there is only one way left to fill {}.'),
  forcedPiece: tr('With the board as it is, there is only one way: put {} where it is shown.'),
  suggested: tr('A way on'),
  suggestedText: tr('This move on {} leads to an answer. Others may too.'),
  suggestedPiece: tr('Putting {} where it is shown leads to an answer. Other moves may too.'),
  noFit: tr('That piece does not fit there.'),
  helpWriting: tr('Pick a cell, then a symbol. Keys: arrows move, Shift pencils, Space switches the pencil, Delete erases, Ctrl+Z undoes, ? hints.'),
  helpMarking: tr('Tap a cell to mark it, again to cross it out, and again to clear it. Keys: arrows move, Enter taps, Ctrl+Z undoes, ? hints.'),
  helpPieces: tr('Drag a piece onto the board, or pick it and tap the holes that it should fill. Tap a piece on the board to take it back. Keys: a letter picks, Space turns, / flips, arrows move, Enter taps.'),
};
