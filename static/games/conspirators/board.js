/** The drawn board: what a tap on it means, what is marked on it, and a counter on its way. */

import { move } from "../../facilitation/status.js";
import { PITCH, centre, gap, isStep, landingOf } from "./routes.js";

/** A tap reaches this far on any board, and most of the way to the next point on a large one. */
const REACH_PX = 30;
const REACH = 0.75 * PITCH;
/** Between two points, a tap goes to the likelier one unless it is this much nearer the other. */
const LEAN_PX = 5;
/** A tap this near a counter's centre was meant for that counter, and is no miss. */
const SQUARELY = 0.3 * PITCH;
/** The radius of a jump's arc, as in drawing.py. */
const BOW = 22;
const HOP_MS = 280;
const LONGEST_MS = 1300;

const at = (point) => Object.values(centre(point)).join(" ");
const circles = (points, r) => points.map((point) => `M${at(point)}m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`).join("");
const houses = (points) => points.map((point) => `M${at(point)}m-4.6 4.6v-6.8l4.6-3.2 4.6 3.2v6.8z`).join("");

function hops(route) {
  const way = route.length > 1 && isStep(route) ? "L" : `A${BOW} ${BOW} 0 0 1 `;
  return `M${route.map(at).join(way)}`;
}

/** The head of an arrow, along the end of the route's last hop. */
function tip(route) {
  const [from, to] = route.slice(-2).map(centre);
  const heading = Math.atan2(to.y - from.y, to.x - from.x) + (isStep(route) ? 0 : Math.asin(gap(from, to) / (2 * BOW)));
  const corner = (turn, r) => `${to.x + r * Math.cos(heading + turn)} ${to.y + r * Math.sin(heading + turn)}`;
  return `M${corner(0, 2)}L${corner(2.4, 3.4)}L${corner(-2.4, 3.4)}z`;
}

/** Which of `points` a tap means, if any. It leans towards the `likely`, and stops at the `barred`. */
export function meant(board, { clientX, clientY }, { points, likely, barred }) {
  const toScreen = board.getScreenCTM();
  const tap = new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse());
  const miss = (point) => gap(centre(point), tap);
  const doubt = (point) => miss(point) - (likely.includes(point) ? LEAN_PX / toScreen.a : 0);
  const near = points.filter((point) => miss(point) < Math.max(REACH, REACH_PX / toScreen.a));
  return barred.find((point) => miss(point) < SQUARELY) ?? near.sort((one, other) => doubt(one) - doubt(other))[0];
}

/** `useful` and `others` are routes on offer, and `aim` is the one that is about to be taken. */
export function mark(board, { movable, chosen, useful, others, free, aim }) {
  const draw = (name, path) => board.querySelector(`.con-${name}`).setAttribute("d", path);
  const chains = (routes) => routes.filter((route) => route.length > 1 && !isStep(route));
  const landings = useful.map(landingOf);
  board.classList.toggle("con-choosing", Boolean(chosen));
  draw("movable", circles(movable, 4.9));
  draw("detours", chains(others).map(hops).join(""));
  draw("chains", (chosen ? chains(useful) : useful).map(hops).join(""));
  draw("others", circles(others.map(landingOf), 1.6));
  draw("shelters", houses(landings.filter((point) => chosen && free.includes(point))));
  draw("useful", chosen ? circles(landings, 3.2) : "");
  draw("tips", chosen ? circles(landings, 1.5) : circles(useful.map(([start]) => start), 1.6) + useful.map(tip).join(""));
  draw("aim", aim ? hops(aim) + circles([landingOf(aim)], 4.6) : "");
  draw("chosen", circles(chosen ? [chosen] : [], 5.2));
}

/** The counter that moved last is drawn where it landed, and comes there along its route. */
export function travel(mover) {
  const stops = mover.dataset.route.split(" ").map(centre);
  const end = landingOf(stops);
  const frames = stops.map(({ x, y }) => ({ transform: `translate(${x - end.x}px, ${y - end.y}px)`, easing: "ease-in-out" }));
  for (const earlier of mover.getAnimations()) earlier.cancel();
  move(mover, frames, { duration: Math.min(LONGEST_MS, HOP_MS * (stops.length - 1)), easing: "linear" });
}
