/** Where points lie, and which routes are worth showing first. A route is a list of points. */

export const PITCH = 10;
const SUGGESTIONS = 3;
/** In points. A jump that gains less is no better than a step. */
const GOOD_JUMP = 1.5;
/** Taking a sanctuary also denies it to the others. */
const SHELTER = 2;

export const centre = (point) => ({ x: PITCH * (point.charCodeAt(0) - 64), y: PITCH * (18 - Number(point.slice(1))) });
export const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
export const landingOf = (route) => route[route.length - 1];
export const isStep = ([start, landing]) => gap(centre(start), centre(landing)) < 2 * PITCH;

function steps(start, end) {
  const [one, other] = [centre(start), centre(end)];
  return Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) / PITCH;
}

/** How many steps nearer to a `free` sanctuary a route brings a counter that is outside. */
export function gain(route, { free, sanctuaries }) {
  if (sanctuaries.includes(route[0]) || !free.length) return 0;
  const away = (point) => Math.min(...free.map((house) => steps(point, house)));
  return away(route[0]) - away(landingOf(route)) + (free.includes(landingOf(route)) ? SHELTER : 0);
}

/** The few routes that gain most, each of another counter to another point. */
export function suggestions(routes, position) {
  const ranked = routes.map((route) => ({ route, worth: gain(route, position) }))
    .filter(({ worth }) => worth >= GOOD_JUMP)
    .sort((one, other) => other.worth - one.worth || one.route.length - other.route.length);
  const best = [];
  for (const { route } of ranked) {
    if (!best.some((one) => one[0] === route[0] || landingOf(one) === landingOf(route))) best.push(route);
  }
  return best.slice(0, SUGGESTIONS);
}
