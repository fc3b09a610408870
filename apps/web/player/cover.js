// A small exact cover solver, for the positions that the stored steps do not reach.
/** @typedef {import('./data.js').Mark} Mark */
/** @typedef {import('./data.js').Model} Model */

/** Options closed before a search gives up: a second or two. */
export const mostWork = 30e6;

/** One search for a way to finish a board. */
export class Cover {
  /**
   * @param {Model} model
   * @param {number[]} cells What the answer must keep.
   * @param {(cell: number) => boolean} staysEmpty
   */
  constructor(model, cells, staysEmpty) {
    this.model = model;
    this.need = model.items.map(([least]) => least);
    this.room = model.items.map(([, most]) => most);
    // Each filled cell is one more item, so that some chosen option has to write it.
    const itemOf = cells.map((symbol) => (symbol < 0 ? -1 : this.need.push(1) - 1));
    while (this.room.length < this.need.length) this.room.push(Infinity);

    /** @type {[option: number, colour: number][][]} */
    this.users = this.need.map(() => []);
    const forbidden = new Set(model.forbidden);
    this.open = model.options.map(([, marks], option) => !forbidden.has(option) &&
      marks.every(([cell, symbol]) => cells[cell] === symbol || (cells[cell] < 0 && !staysEmpty(cell))));
    this.uses = model.options.map(([uses, marks], option) => {
      if (!this.open[option]) return [];
      const all = [...uses, ...marks.filter(([cell]) => cells[cell] >= 0).map(([cell]) => [itemOf[cell]])];
      return all.map(([item = 0, colour = 0]) => {
        this.users[item].push([option, colour]);
        return { item, colour };
      });
    });
    this.left = this.users.map((users) => users.length);
    /** @type {number[]} */
    this.closed = [];
    /** @type {number[]} */
    this.chosen = [];
    this.work = 0;
    for (const item of itemOf.filter((each) => each >= 0)) {
      if (this.need[item] > 0 && this.left[item] === 1) this.take(this.openUsers(item)[0]);
    }
  }

  /** @returns {boolean | undefined} Whether there is an answer, which `chosen` then holds; nothing on giving up. */
  solve() {
    return this.search() || (this.work > mostWork ? undefined : false);
  }

  /** @param {number} item */
  openUsers(item) {
    return this.users[item].map(([option]) => option).filter((option) => this.open[option]);
  }

  /**
   * Before a search: whether the entries leave room for a symbol in a cell.
   * @returns {(mark: Mark) => boolean}
   */
  candidates() {
    const marks = new Set(this.model.options.flatMap(([, own], option) => (this.open[option] ? own.map(String) : [])));
    return (mark) => marks.has(String(mark));
  }

  /** Before a search: the options that an item cannot do without. */
  singles() {
    return [...this.model.items.keys()].filter((item) => this.need[item] > 0 && this.left[item] === this.need[item])
      .flatMap((item) => this.openUsers(item).map((option) => ({ item, marks: this.model.options[option][1] })));
  }

  /** @param {number} option */
  close(option) {
    this.open[option] = false;
    this.closed.push(option);
    for (const { item } of this.uses[option]) this.left[item]--;
    this.work++;
  }

  /** @param {number} count How many stay closed. */
  reopen(count) {
    for (const option of this.closed.splice(count)) {
      this.open[option] = true;
      for (const { item } of this.uses[option]) this.left[item]++;
    }
  }

  /** @param {number} option */
  take(option) {
    this.close(option);
    this.chosen.push(option);
    for (const { item, colour } of this.uses[option]) {
      this.need[item]--;
      if (--this.room[item] > 0) continue;
      for (const [other, otherColour] of this.users[item]) {
        if (this.open[other] && (colour === 0 || colour !== otherColour)) this.close(other);
      }
    }
  }

  /** @param {number} option */
  putBack(option) {
    this.chosen.pop();
    for (const { item } of this.uses[option]) {
      this.need[item]++;
      this.room[item]++;
    }
  }

  /** The unsatisfied item with the fewest options to spare, or -1. */
  tightest() {
    let best = -1;
    let fewest = Infinity;
    for (let item = 0; item < this.need.length && fewest >= 0; item++) {
      const spare = this.left[item] - this.need[item];
      if (this.need[item] > 0 && spare < fewest) [best, fewest] = [item, spare];
    }
    this.work += this.need.length / 8;
    return best;
  }

  /** @returns {boolean} */
  search() {
    const item = this.tightest();
    if (item < 0) return true;
    const before = this.closed.length;
    for (const [option] of this.users[item]) {
      if (this.left[item] < this.need[item] || this.work > mostWork) break;
      if (!this.open[option]) continue;
      const tried = this.closed.length + 1;
      this.take(option);
      if (this.search()) return true;
      this.putBack(option);
      this.reopen(tried);
    }
    this.reopen(before);
    return false;
  }
}

/**
 * Of a game as it stands.
 * @param {import('./game.js').Game} game
 */
export function coverOf(game) {
  return game.model && new Cover(game.model, game.cells, (cell) => game.isCrossed(cell));
}
