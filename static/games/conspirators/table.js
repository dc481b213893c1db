/** Choosing a move. The two lists hold the choice, and a tap on the board sets them. */

import { send } from "../../facilitation/live.js";
import { isStep, mark, nearest, travel } from "./board.js";

const part = (name) => document.getElementById(`con-${name}`);
const landingOf = (route) => route[route.length - 1];
const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, key) => values[key]);

let moves = null;
let listed = null;

const offered = () => (part("planner")?.dataset.routes ?? "").split(",").filter(Boolean).map((route) => route.split(" "));
const starts = () => [...new Set(offered().filter((route) => route.length > 1).map(([start]) => start))];
const open = () => offered().filter((route) => route.length === 1 || route[0] === part("from").value);
const chosen = () => open().find((route) => landingOf(route) === part("to").value);

function pointName(point) {
  const { sanctuaries, shelter } = part("planner").dataset;
  return sanctuaries.split(" ").includes(point) ? fill(shelter, { point }) : point;
}

function routeName(route) {
  const { step, jump, chain } = part("planner").dataset;
  const point = pointName(landingOf(route));
  const count = route.length - 1;
  if (!count) return point;
  return fill(count > 1 ? chain : isStep(route) ? step : jump, { point, count });
}

function show() {
  const start = part("from")?.value;
  const route = chosen();
  mark(document.querySelector(".con-board"), {
    movable: start ? [] : starts(),
    landings: open().map(landingOf),
    route: route ?? (start ? [start] : []),
  });
  part("go")?.setAttribute("aria-disabled", !route);
}

function listLandings() {
  part("to").replaceChildren(new Option("–", ""), ...open().map((route) => new Option(routeName(route), landingOf(route))));
}

function commit() {
  const route = chosen();
  if (route) send(part("planner"), route.length > 1 ? { path: route } : { to: route[0] });
}

/** A move cannot be taken back, so a doubtful tap only proposes it. */
function tap(board, event) {
  const { point, sure } = nearest(board, event, [...starts(), ...open().map(landingOf)]);
  if (!point || starts().includes(point)) {
    part("from").value = point ?? "";
    listLandings();
  } else {
    part("to").value = point;
    if (sure) commit();
  }
  show();
}

document.addEventListener("click", (event) => {
  const board = event.target.closest(".con-board.con-mine");
  if (board) tap(board, event);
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

function refresh() {
  const table = document.querySelector(".con-table");
  const now = table ? Number(table.dataset.moves) : null;
  if (table && moves !== null && now > moves) travel(table);
  moves = now;
  if (!table) return;
  const planner = part("planner");
  const question = `${now} ${planner?.dataset.routes}`;
  if (planner && (question !== listed || !part("from").length)) {
    part("from").replaceChildren(new Option("–", ""), ...starts().map((point) => new Option(pointName(point), point)));
    listLandings();
  }
  listed = question;
  show();
}

document.addEventListener("live:update", refresh);
refresh();
