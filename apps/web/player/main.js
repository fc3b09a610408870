// The page that `-o play.html` makes: its puzzles are in it, and there is no engine.
import { pageCoach } from './coach.js';
import { element, embedded } from './dom.js';
import { Game } from './game.js';
import { Picker, puzzleTitle } from './picker.js';
import { Player } from './player.js';
import { keep, recall } from './storage.js';

/** @type {import('./data.js').Data} */
const data = JSON.parse(embedded('data'));
const { puzzles } = data;
const rules = embedded('type-rules');
const pageKey = `page:${puzzles[0].key}:${puzzles.length}`;
/** @type {Game[]} Those that have been opened, since storage may not keep them. */
const games = [];
const picker = new Picker(puzzles.map((puzzle, index) => puzzleTitle(index, puzzle.level, Game.wasSolved(puzzle))), turnTo);

/** @param {number} index */
function turnTo(index) {
  const game = games[index] ??= new Game(data, puzzles[index]);
  game.refresh();
  const player = new Player(game, {
    coach: pageCoach(game),
    rules,
    next: index + 1 < puzzles.length ? () => turnTo(index + 1) : undefined,
    changed: (solved) => { picker.list.options[index].text = puzzleTitle(index, puzzles[index].level, solved); },
  });
  element('play').replaceChildren(player.root);
  player.show();
  picker.show(index);
  keep(pageKey, index);
}

element('heading').append(picker.root);
const lastIndex = recall(pageKey);
turnTo(Number.isInteger(lastIndex) && puzzles[lastIndex] ? lastIndex : 0);
