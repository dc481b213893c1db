/** The drawn board: where its points lie, what is marked on it, and a counter on its way. */

const PITCH = 10;
/** On points that lie closer together than this, a finger may hit the wrong one. */
const FINGER_PIXELS = 27;
const HOP_MS = 280;
const LONGEST_MS = 1300;

const centre = (point) => ({ x: PITCH * (point.charCodeAt(0) - 64), y: PITCH * (18 - Number(point.slice(1))) });
const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const line = (route) => route.map(centre).map(({ x, y }, index) => `${index ? "L" : "M"}${x} ${y}`).join("");
const circles = (points, r) => points.map(centre).map(({ x, y }) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`).join("");

export const isStep = ([start, landing]) => gap(centre(start), centre(landing)) < 2 * PITCH;

/** The nearest of `points` to a tap, unless even that is far off, and whether it was surely meant. */
export function nearest(board, { clientX, clientY }, points) {
  const toScreen = board.getScreenCTM();
  const tap = new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse());
  const [point] = [...points].sort((one, other) => gap(centre(one), tap) - gap(centre(other), tap));
  const miss = point ? gap(centre(point), tap) / PITCH : Infinity;
  return miss < 0.9 ? { point, sure: miss < 0.5 && PITCH * toScreen.a >= FINGER_PIXELS } : {};
}

export function mark(board, { movable, landings, route }) {
  const draw = (name, path) => board.querySelector(`.con-${name}`).setAttribute("d", path);
  draw("movable", circles(movable, 4.7));
  draw("landings", circles(landings, 2.1));
  draw("plan", line(route));
  draw("chosen", circles([...route.slice(0, 1), ...route.slice(1).slice(-1)], 4.9));
}

/** The counter that moved last is drawn where it landed, and comes there along its route. */
export function travel(board) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const mover = board.querySelector(".con-mover");
  const stops = mover.dataset.route.split(" ").map(centre);
  const end = stops[stops.length - 1];
  const frames = stops.map(({ x, y }) => ({ transform: `translate(${x - end.x}px, ${y - end.y}px)`, easing: "ease-in-out" }));
  for (const earlier of mover.getAnimations()) earlier.cancel();
  mover.animate(frames, Math.min(LONGEST_MS, HOP_MS * (stops.length - 1)));
}
