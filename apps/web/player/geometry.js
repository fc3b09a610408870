// Finding things among points.
/** @typedef {import('./data.js').Point} Point */

/**
 * @param {Point} one
 * @param {Point} other
 */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/**
 * The index of the thing that scores lowest; -1 where none scores under the limit.
 * @template Thing
 * @param {Thing[]} things
 * @param {(thing: Thing) => number} score
 */
export function lowest(things, score, limit = Infinity) {
  let best = -1;
  things.forEach((thing, index) => {
    const own = score(thing);
    if (own < limit) [best, limit] = [index, own];
  });
  return best;
}

/**
 * @param {Point[]} points
 * @param {Point} point
 */
export function nearest(points, point, limit = Infinity) {
  return lowest(points, (each) => distance(each, point), limit);
}

/**
 * Where an arrow key leads: to the next point that way, or else nowhere new. From no point, to the first.
 * @param {Point[]} points
 * @param {number} from
 * @param {Point} way
 */
export function beside(points, from, [x, y]) {
  if (from < 0) return 0;
  const next = lowest(points, (point) => {
    const [right, down] = [point[0] - points[from][0], point[1] - points[from][1]];
    const ahead = right * x + down * y;
    return ahead > 0.1 ? ahead + 100 * Math.abs(right * y - down * x) : Infinity;
  });
  return next < 0 ? from : next;
}

/**
 * Points along a stroke, close enough to miss no cell. The last is `to`.
 * @param {Point} from
 * @param {Point} to
 * @returns {Point[]}
 */
export function along(from, to) {
  const count = Math.ceil(Math.min(distance(from, to), 200) * 5);
  return Array.from({ length: count }, (_, index) => {
    const share = (index + 1) / count;
    return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
  });
}

/**
 * @param {Point[]} points
 * @returns {[topLeft: Point, bottomRight: Point]}
 */
export function boxAround(points, reach = 0) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [[Math.min(...xs) - reach, Math.min(...ys) - reach], [Math.max(...xs) + reach, Math.max(...ys) + reach]];
}
