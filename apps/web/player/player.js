// One puzzle on the screen: joins the game, the board, the way of playing and the coach.
import { Board } from './board.js';
import { isSolved } from './check.js';
import { congratulation } from './coach.js';
import { button, html, svg } from './dom.js';
import { BridgeInput } from './input/bridges.js';
import { DigitInput } from './input/digits.js';
import { LineInput } from './input/lines.js';
import { PieceInput } from './input/pieces.js';
import { RectangleInput } from './input/rectangles.js';
import { ShadingInput } from './input/shading.js';
import { carryOut } from './path.js';
import { Viewport } from './viewport.js';
import { tr } from './words.js';

/** @typedef {import('./check.js').Advice} Advice */
/** @typedef {import('./data.js').Point} Point */
/** @typedef {import('./input/input.js').Tool} Tool */

/**
 * @typedef {object} Setting
 * @property {import('./coach.js').Coach} coach
 * @property {string} rules
 * @property {() => void} [next] Goes on to another puzzle.
 * @property {(solved: boolean) => void} [changed]
 * @property {Record<string, Tool>} [tools] Givens are being entered, and these take the place of Check and Hint.
 */

const inputs = {
  digits: DigitInput, shading: ShadingInput, edges: LineInput, paths: LineInput, bridges: BridgeInput,
  rectangles: RectangleInput, pieces: PieceInput,
};

/** @type {Record<string, Point>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Put its `root` on the page, and then call show(). It listens to the page until the root is taken away. */
export class Player {
  /**
   * @param {import('./game.js').Game} game
   * @param {Setting} setting
   */
  constructor(game, setting) {
    this.game = game;
    this.setting = setting;
    this.picture = svg('svg', { id: 'board', tabindex: 0, role: 'application', 'aria-label': tr('Board'),
      'aria-describedby': 'help' });
    this.viewport = new Viewport(this.picture);
    this.board = this.mount(game.scene);
    /** @type {import('./input/input.js').Input} */
    this.input = new inputs[game.scene.input]({
      game,
      viewport: this.viewport,
      entering: Boolean(setting.tools),
      changed: () => this.show(),
      complain: (text) => this.say({ tone: 'plain', text }),
    });
    /** @type {Advice | undefined} */
    this.advice = undefined;
    /** @type {Point[]} What is to be brought into sight. */
    this.wanted = [];
    this.revealed = false;
    this.solved = false;
    /** The position as it was last shown. */
    this.position = '';
    /** Rises with each question and each move, so that a late reply is dropped. */
    this.asked = 0;

    /** @type {[HTMLButtonElement, Tool][]} */
    this.buttons = [];
    this.message = html('div', { id: 'message', role: 'status' });
    this.warning = html('p', { id: 'warning', role: 'alert', hidden: true },
      tr('This browser’s storage is full or switched off. You can play on, but your progress ends with this page.'));
    this.spoken = html('p', { id: 'spoken', 'aria-live': 'polite' });
    this.root = this.layOut();
    this.listen();
  }

  /** @param {import('./data.js').Scene} scene */
  mount(scene) {
    const board = new Board(scene);
    this.picture.replaceChildren(...board.layers);
    this.viewport.frame(scene.size);
    return board;
  }

  layOut() {
    const { game, input, viewport, setting: { coach, rules, tools } } = this;
    const playable = game.scene.cells.length > 0;
    const row = (/** @type {string} */ id, /** @type {Record<string, Tool | false | undefined>} */ all) =>
      html('div', { id }, ...Object.entries(all).flatMap(([name, tool]) => {
        if (!tool) return [];
        const made = button({ id: name }, tool.label, tool.use);
        this.buttons.push([made, tool]);
        return [made];
      }));
    const idle = () => this.solved;
    const main = row('tools', !playable ? {} : {
      ...input.tools,
      zoom: { label: tr('Zoom'), use: () => { viewport.chosen = !viewport.enlarged; }, on: () => viewport.enlarged },
      undo: { label: tr('Undo'), use: () => game.undo(), idle: () => game.undos.length === 0 },
      check: coach.check && { label: tr('Check'), use: () => this.ask(coach.check), idle },
      hint: coach.hint && { label: tr('Hint'), use: () => this.hint(), idle },
      ...tools,
    });
    const more = row('more', {
      redo: playable && { label: tr('Redo'), use: () => game.redo(), idle: () => game.redos.length === 0 },
      restart: playable && { label: tr('Start again'), use: () => game.restart() },
      reveal: Boolean(game.puzzle.solution ?? game.answerScene) &&
        { label: tr('Answer'), use: () => this.reveal(!this.revealed), on: () => this.revealed },
    });
    const { length } = input.pad;
    const [across, square] = [Math.ceil(length / Math.ceil(length / 9)), length === 4 ? 4 : Math.ceil(Math.sqrt(length))];
    const columns = `--across: ${across}; --square: ${square}`;
    const pad = html('div', { id: 'pad', style: columns, hidden: length === 0 }, ...input.pad);
    return html('div', { id: 'player', class: `by-${game.scene.input}` },
      html('div', { id: 'stage' }, viewport.root, html('div', { id: 'controls' }, this.warning, pad, main, this.message)),
      html('div', { id: 'about' }, more, html('p', { id: 'rules' }, rules),
        html('div', { id: 'help', hidden: !playable }, html('p', {}, input.help),
          html('p', {}, coach.hint ? tr('In a hint, r2c3 is row 2, column 3.') : ''), html('p', { id: 'keys' }, input.keys))),
      this.spoken);
  }

  listen() {
    const { root, picture, input } = this;
    const listening = new AbortController();
    /** @type {<Type extends keyof WindowEventMap>(type: Type, act: (event: WindowEventMap[Type]) => void) => void} */
    const onPage = (type, act) => window.addEventListener(type,
      (event) => (root.isConnected ? act(event) : listening.abort()), { signal: listening.signal });
    onPage('storage', () => this.catchUp());
    onPage('resize', () => this.show());
    onPage('keydown', (event) => {
      const { target, key } = event;
      const taken = target instanceof Element && target.closest([' ', 'Enter'].includes(key) ? 'a, button, select' : 'select');
      if (taken || (target instanceof Element && target.closest('input, textarea, dialog'))) return;
      this.catchUp();
      if (!this.key(event)) return;
      event.preventDefault();
      this.show();
    });
    new ResizeObserver(() => requestAnimationFrame(() => this.show())).observe(root);

    for (const type of ['pointerdown', 'click']) root.addEventListener(type, () => this.catchUp(), true);
    // While the answer is shown, nothing is written under it.
    root.addEventListener('click', (event) => {
      if (!this.revealed || !(event.target instanceof Element) || !event.target.closest('#pad button, #erase')) return;
      event.stopPropagation();
      this.reveal(false);
      this.show();
    }, true);
    root.onclick = () => this.show();
    // A quick stroke would else count as a fling, and the next tap would only stop that.
    root.addEventListener('touchmove', (event) => {
      if (input.following && event.touches.length === 1 && event.cancelable && input.draws) event.preventDefault();
    }, { passive: false });
    picture.oncontextmenu = (event) => { if (this.game.hasCrosses) event.preventDefault(); };
    picture.onpointerdown = (event) => {
      if (input.following || !(event.button === 0 || (event.button === 2 && this.game.hasCrosses))) return;
      if (this.revealed) input.point(event);
      else input.press(event);
      this.reveal(false);
      this.show();
    };
    // A button that was clicked does not keep the focus, so that Space and Enter still go to the board.
    root.onmousedown = (event) => {
      if (!(event.target instanceof HTMLButtonElement)) return;
      event.preventDefault();
      picture.focus({ preventScroll: true });
    };
  }

  /** Takes over what has been played in another tab, so that neither overwrites the other. */
  catchUp() {
    if (!this.game.refresh()) return;
    this.notice();
    if (!this.solved) this.say({ tone: 'plain', text: tr('This puzzle was played on in another tab. Those moves are here now.') });
    this.show();
  }

  /** Advice lapses with the position that it was about. */
  notice() {
    const { game, setting } = this;
    const position = JSON.stringify(game.contents);
    if (position === this.position || this.input.following) return;
    this.position = position;
    this.asked++;
    this.solved = !setting.tools && isSolved(game);
    this.reveal(false);
    this.setAdvice(this.solved ? congratulation() : undefined);
    this.warning.hidden = game.save(this.solved);
    setting.changed?.(this.solved);
    const full = game.cells.every((symbol, cell) => symbol >= 0 || game.isFixed(cell) || game.isCrossed(cell));
    if (full && !this.solved && game.claims().length > 0) this.ask(setting.coach.check);
  }

  show() {
    this.notice();
    const { game, input, board, viewport, revealed } = this;
    const overlay = input.show();
    if (!revealed) board.draw(game, game.cells, overlay, this.advice);
    else if (game.puzzle.solution) board.draw(game, game.puzzle.solution, {}, undefined, true);
    const spoken = board.spoken(overlay);
    if (spoken !== this.spoken.textContent) this.spoken.textContent = spoken;
    this.root.classList.toggle('solved', this.solved);
    // A board that changed its size under a finger would spoil the stroke.
    if (!input.following) viewport.fit(board.finestNote, this.wanted, input.stops[input.stop]);
    if (!this.advice?.step && !this.advice?.faults) this.wanted = [];
    for (const [made, { on, idle }] of this.buttons) {
      if (on) made.setAttribute('aria-pressed', String(on()));
      made.disabled = idle?.() ?? false;
      made.hidden = made.id === 'zoom' && !viewport.small;
    }
  }

  /** @param {Advice | undefined} advice */
  setAdvice(advice) {
    const { message, setting: { coach, next } } = this;
    if (message.contains(document.activeElement)) this.picture.focus({ preventScroll: true });
    this.advice = advice;
    this.root.classList.toggle('hinting', Boolean(advice?.step));
    const { step, faults = [], source, tone = '', name = '', text = '' } = advice ?? {};
    const marked = step ? [...step.focus, ...[...step.place, ...step.remove, ...step.reason].map(([cell]) => cell)] : [];
    this.wanted = [...faults, ...marked].map((cell) => this.game.scene.cells[cell].at);
    message.className = tone;
    const actions = [];
    const eliminates = step?.place.length === 0;
    if (this.solved && next) actions.push(button({ id: 'apply' }, tr('Next puzzle'), next));
    if (faults.length > 0) actions.push(button({ id: 'apply' }, tr('Take it back'), () => this.game.erase(faults)));
    if (step) actions.push(button({ id: 'apply' }, eliminates ? tr('Go on') : tr('Play it'), () => this.apply()));
    if (eliminates) {
      actions.push(button({ id: 'skip' }, tr('Skip to the move'), () => this.ask(() => coach.hint?.(true, source))));
    }
    message.replaceChildren(...(!advice ? [] : [
      html('p', {}, html('strong', { id: 'message-name' }, name), html('span', { id: 'message-text' }, text)),
      html('div', {}, ...actions),
      button({ id: 'close', 'aria-label': tr('Close') }, '', () => this.setAdvice(undefined)),
    ]));
  }

  /** @param {Advice} advice */
  say(advice) {
    this.notice();
    this.reveal(false);
    if (!this.solved) this.setAdvice(advice);
    this.show();
    this.root.querySelector('#stage')?.scrollIntoView({ block: 'nearest' });
  }

  /** @param {(() => Promise<Advice> | undefined) | undefined} question */
  async ask(question) {
    this.notice();
    if (!question) return;
    const asked = ++this.asked;
    const waiting = setTimeout(() => asked === this.asked && this.say({ tone: 'plain', text: tr('Thinking…') }), 400);
    this.root.setAttribute('aria-busy', 'true');
    /** @type {(error: Error) => Advice} */
    const excuse = (error) => ({ tone: 'bad', text: error.message });
    const advice = await question()?.catch(excuse);
    clearTimeout(waiting);
    this.root.removeAttribute('aria-busy');
    if (advice && asked === this.asked) this.say(advice);
  }

  /** Does what the step says. An elimination leads straight on to the next hint. */
  apply() {
    const { step, source } = this.advice ?? {};
    if (step) carryOut(this.game, step, source);
    if (step?.place.length === 0) this.ask(() => this.setting.coach.hint?.(false, source));
  }

  hint() {
    if (this.advice?.step?.place.length === 0) this.apply();
    else this.ask(() => this.setting.coach.hint?.(false));
  }

  /** @param {boolean} revealed */
  reveal(revealed) {
    const { answerScene, scene } = this.game;
    if (answerScene && revealed !== this.revealed) this.board = this.mount(revealed ? answerScene : scene);
    if (revealed !== this.revealed && !this.solved) {
      this.setAdvice(revealed ? { tone: 'plain', text: tr('This is the answer. Tap the board to get yours back.') } : undefined);
    }
    this.revealed = revealed;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key meant something.
   */
  key(event) {
    const { game, input } = this;
    const { key, shiftKey } = event;
    const letter = key.toLowerCase();
    if (event.altKey || game.scene.cells.length === 0) return false;
    if (event.ctrlKey || event.metaKey) {
      if (letter === 'y' || (letter === 'z' && shiftKey)) game.redo();
      else if (letter === 'z') game.undo();
      return letter === 'y' || letter === 'z';
    }
    if (this.revealed) {
      if (key !== 'Tab' && key !== 'Shift') this.reveal(false);
      return !this.revealed;
    }
    const onward = event.target === this.picture ? { PageUp: -1, PageDown: 1 }[key] : undefined;
    if (key in arrows) input.arrow(arrows[key], shiftKey);
    else if (onward) input.stop = (input.stop + onward + input.stops.length) % input.stops.length;
    else if (key === '?' && this.setting.coach.hint) this.hint();
    else return input.key(event);
    this.picture.focus({ preventScroll: true });
    if (key !== '?') this.wanted = [input.stops[input.stop]].filter(Boolean);
    return true;
  }
}
