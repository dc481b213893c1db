/** Choosing a move: a counter, then where it lands. Two lists hold the choice, and taps set them. */

import { send } from "../../facilitation/live.js";
import { refuse } from "../../facilitation/refusal.js";
import { say } from "../../facilitation/status.js";
import { mark, meant, travel } from "./board.js";
import { gain, isStep, landingOf, suggestions } from "./routes.js";

const part = (name) => document.getElementById(`con-${name}`);
const words = () => part("words").dataset;
const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, key) => values[key]);
const pointsOf = (selector) => [...document.querySelectorAll(`.con-board ${selector}`)].flatMap((one) => one.dataset.points.split(" ")).filter(Boolean);

/** What the screen offers. It is read again only when that changes. */
let position = null;
let asked = null;

function readPosition() {
  const { routes: spelt, own } = part("planner").dataset;
  const routes = spelt.split(",").filter(Boolean).map((route) => route.split(" "));
  const [taken, sanctuaries] = [pointsOf("[data-colour]"), words().sanctuaries.split(" ")];
  const starts = [...new Set(routes.filter((route) => route.length > 1).map(([start]) => start))];
  const houses = { sanctuaries, free: sanctuaries.filter((point) => !taken.includes(point)) };
  const outside = starts.filter((point) => !sanctuaries.includes(point));
  return { routes, taken, starts, outside, ...houses, own: pointsOf(`[data-colour="${own}"]`), suggested: starts.length ? suggestions(routes, houses) : [] };
}

const start = () => part("from").value;
const open = () => position.routes.filter((route) => route.length === 1 || route[0] === start());
const useful = () => open().filter((route) => route.length > 1 && gain(route, position) > 0);
const routeTo = (point) => open().find((route) => landingOf(route) === point);
const pointName = (point) => (position.sanctuaries.includes(point) ? fill(words().shelter, { point }) : point);

function routeName(route) {
  const { step, jump, chain } = words();
  const point = pointName(landingOf(route));
  const count = route.length - 1;
  if (!count) return point;
  return fill(count > 1 ? chain : isStep(route) ? step : jump, { point, count });
}

function show(aim = routeTo(part("to").value)) {
  const good = useful();
  mark(document.querySelector(".con-board"), {
    movable: start() ? [] : position.outside,
    chosen: start(),
    useful: start() ? good : position.suggested,
    others: open().filter((route) => !good.includes(route)),
    free: position.free,
    aim,
  });
  part("go").setAttribute("aria-disabled", !routeTo(part("to").value));
  say(!start() ? "" : good.length ? words().land : words().landAnywhere);
}

function listLandings() {
  part("to").replaceChildren(new Option("–", ""), ...open().map((route) => new Option(routeName(route), landingOf(route))));
}

function commit() {
  const route = routeTo(part("to").value);
  if (route) send(part("planner"), route.length > 1 ? { path: route } : { to: route[0] });
}

function pointAt(board, event) {
  const { starts, outside, taken, suggested } = position;
  const ends = start() ? open() : [...open(), ...suggested];
  return meant(board, event, {
    points: [...starts, ...ends.map(landingOf)],
    likely: start() ? [start(), ...useful().map(landingOf)] : outside,
    barred: taken.filter((point) => !starts.includes(point)),
  });
}

function whyNot(point) {
  const landing = open().length > 0;
  if (!point) return landing ? words().tooFar : words().counterFirst;
  if (landing) return words().taken;
  return position.own.includes(point) ? words().stuck : words().notYours;
}

function tap(board, event) {
  const point = pointAt(board, event);
  // The end of a suggested route stands for its counter.
  const counter = position.starts.includes(point) ? point : !start() && position.suggested.find((route) => landingOf(route) === point)?.[0];
  if (counter) {
    part("from").value = counter;
    listLandings();
  } else if (routeTo(point)) {
    part("to").value = point;
    commit();
  } else {
    refuse(board, whyNot(point));
  }
  show();
}

/** While a move is on its way the board takes no other. */
const boardUnder = ({ target }) => !document.querySelector("#con-planner[aria-busy]") && target.closest(".con-board.con-mine");

document.addEventListener("click", (event) => {
  const board = boardUnder(event);
  if (board) tap(board, event);
});

document.addEventListener("pointermove", (event) => {
  const board = event.pointerType === "mouse" && boardUnder(event);
  if (board) show(routeTo(pointAt(board, event)));
});

document.addEventListener("change", ({ target }) => {
  if (target === part("from")) listLandings();
  if (target.closest("#con-planner")) show();
});

// Captured, so that live.js does not send the form without its route.
document.addEventListener("submit", (event) => {
  if (event.target !== part("planner")) return;
  event.preventDefault();
  commit();
}, true);

document.addEventListener("table:moved", () => {
  const mover = document.querySelector(".con-mover");
  if (mover) travel(mover);
});

function refresh() {
  if (!part("planner")) {
    for (const path of document.querySelectorAll(".con-board [data-keep] path")) path.removeAttribute("d");
    return;
  }
  const question = `${pointsOf("[data-colour]")} ${part("planner").dataset.routes}`;
  if (question !== asked || !part("from").length) {
    position = readPosition();
    part("from").replaceChildren(new Option("–", ""), ...position.starts.map((point) => new Option(pointName(point), point)));
    listLandings();
  }
  asked = question;
  show();
}

document.addEventListener("live:update", refresh);
refresh();
