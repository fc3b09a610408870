// A small exact cover solver, for the positions that the stored steps do not reach.
/** @typedef {import('./data.js').Model} Model */

/** Options closed before a search gives up: a second or two. */
const mostWork = 30e6;

/** One search for a way to finish a board. */
export class Cover {
  /**
   * @param {Model} model
   * @param {number[]} cells What the answer must keep.
   * @param {boolean} finished Whether the empty cells must stay empty.
   */
  constructor(model, cells, finished) {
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
      marks.every(([cell, symbol]) => cells[cell] === symbol || (cells[cell] < 0 && !finished)));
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
    /** How many of the first options chosen had no alternative. */
    this.forced = 0;
  }

  /** @returns {boolean | undefined} Whether there is an answer, which `chosen` then holds; nothing on giving up. */
  solve() {
    return this.search(true) || (this.work > mostWork ? undefined : false);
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

  /** @param {number} option Already closed. */
  choose(option) {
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
  unchoose(option) {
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

  /**
   * @param {boolean} certain Whether all the options chosen so far had no alternative.
   * @returns {boolean}
   */
  search(certain) {
    const item = this.tightest();
    if (item < 0) return true;
    const forced = certain && this.left[item] === this.need[item];
    const before = this.closed.length;
    for (const [option] of this.users[item]) {
      if (this.left[item] < this.need[item] || this.work > mostWork) break;
      if (!this.open[option]) continue;
      this.close(option);
      const tried = this.closed.length;
      this.choose(option);
      if (forced) this.forced = this.chosen.length;
      if (this.search(forced)) return true;
      this.unchoose(option);
      this.reopen(tried);
    }
    this.reopen(before);
    return false;
  }
}
