/** Planning a turn on this device: a card, attack or rebuild, the territories, then confirm. */

import { send } from "../../facilitation/live.js";
import { refuse } from "../../facilitation/refusal.js";
import { say } from "../../facilitation/status.js";
import { mark, plotsOf, readBoard, slideIntoLake } from "./map.js";
import { foresee } from "./preview.js";

const blank = (card = null, mode = null) => ({ card, mode, source: null, places: [] });
const all = (root, selector) => [...root.querySelectorAll(selector)];
const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, key) => values[key]);

let plan = blank();
let turn = null;

function parts(table) {
  const planner = table.querySelector(".war-planner");
  const card = planner && all(table, "button.war-card")[plan.card];
  if (!card) return null;
  const openings = JSON.parse(card.dataset.openings).map(([source, targets, most]) => ({ source, targets, most }));
  return {
    planner,
    card,
    openings,
    opening: openings.find(({ source }) => source === plan.source),
    names: plotsOf(table).map(({ dataset }) => dataset.name),
    words: planner.querySelector(".war-advice").dataset,
  };
}

function attackQuestion(table, { planner, card, openings, opening, names, words }) {
  if (!opening) return { open: openings.map(({ source }) => source), step: words.source, why: words.tooFew };
  const asked = {
    open: opening.targets,
    chosen: plan.source === null ? plan.places : [plan.source, ...plan.places],
    why: plan.source === null ? words.tooFew : words.noWay,
  };
  const most = Math.min(opening.most, opening.targets.length);
  if (!plan.places.length) return { ...asked, step: most > 1 ? fill(words.targets, { count: most }) : words.target };
  const board = readBoard(table);
  const effect = JSON.parse(card.dataset.effect);
  const spare = Number(planner.dataset.spareChips);
  const { after, lost, chips } = foresee(board, table.dataset.seat, effect, plan.places, plan.source, spare);
  const flags = names.filter((_, place) => after[place].flag !== board[place].flag);
  const sentences = [
    fill(words.lake, lost),
    chips && fill(words.chips, { count: chips }),
    flags.length && fill(words.flags, { territories: flags.join(", ") }),
    planner.dataset.provokes === "true" && words.draws,
  ];
  const step = plan.places.length < most ? words.more : words.ready;
  return { ...asked, after, step, advice: sentences.filter(Boolean).join("\n"), ready: true };
}

function rebuildQuestion(table, { names, words }) {
  const after = readBoard(table);
  const open = after.flatMap((land, place) => (land.chip ? [place] : []));
  const asked = { open, chosen: plan.places, step: words.ready, why: words.noChip, ready: true };
  const [place] = plan.places;
  if (!open.length) return { ...asked, advice: words.pass };
  if (place === undefined) return { ...asked, step: words.ruin, advice: words.discard };
  after[place].chip -= 1;
  return { ...asked, after, advice: fill(words.rebuild, { territory: names[place] }) };
}

/** What is asked now: the `step` to take, the places that are `open`, and `why` the others are not. */
function question(table, found) {
  if (plan.mode === "attack") return attackQuestion(table, found);
  if (plan.mode === "rebuild") return rebuildQuestion(table, found);
  const step = found.openings.length ? found.words.mode : found.words.stuck;
  return { step, why: step };
}

function show(table) {
  const found = parts(table);
  const asked = found ? question(table, found) : {};
  mark(table, asked);
  say(asked.step);
  table.classList.toggle("war-planning", Boolean(found));
  for (const card of all(table, "button.war-card")) {
    card.setAttribute("aria-pressed", card === found?.card);
    card.parentElement.hidden = Boolean(found) && card !== found.card;
  }
  for (const planner of all(table, ".war-planner")) planner.hidden = !found;
  if (!found) return;

  const advice = asked.advice ?? found.card.querySelector(".war-card-text").textContent;
  found.planner.querySelector(".war-advice").textContent = advice;
  for (const button of all(table, "[data-choose]")) {
    button.hidden = plan.mode !== null;
    button.setAttribute("aria-disabled", button.dataset.choose === "attack" && !found.openings.length);
  }
  for (const button of all(table, "[data-commit]")) {
    button.hidden = button.dataset.commit !== plan.mode;
    button.setAttribute("aria-disabled", !asked.ready);
  }
}

function pick(table, control) {
  const place = Number(control.dataset.place ?? all(table, ".war-ground").indexOf(control));
  const found = parts(table);
  if (!found) {
    const why = table.querySelector(".war-advice")?.dataset.noCard ?? table.querySelector(".war-hand")?.dataset.why;
    return why && refuse(control, why);
  }
  const { open, why } = question(table, found);
  const most = plan.mode === "attack" ? found.opening?.most : 1;
  if (place === plan.source) plan = stepBack();
  else if (!open?.includes(place)) refuse(control, why);
  else if (!most) plan.source = place;
  else if (plan.places.includes(place)) plan.places = plan.places.filter((one) => one !== place);
  else plan.places = [...plan.places, place].slice(-most);
}

function commit(table, button) {
  const id = (place) => plotsOf(table)[place].dataset.territory;
  const named = plan.places.map(id);
  const from = plan.source === null ? {} : { from: id(plan.source) };
  const fields = plan.mode === "attack" ? { targets: named, ...from } : { territory: named[0] ?? null };
  send(button, { card: parts(table).card.dataset.card, ...fields });
}

function stepBack() {
  if (plan.source !== null) return blank(plan.card, plan.mode);
  return plan.mode ? blank(plan.card) : blank();
}

/** A control that has just been hidden hands the focus on, so that the keyboard keeps its place. */
function passFocus(table, control, card) {
  if (!control.closest("[hidden]")) return;
  const next = all(table, ".war-spot, .war-planner button").find((one) => !one.closest("[hidden], [aria-disabled=true]"));
  (next ?? card).focus({ preventScroll: true });
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const table = target.closest(".war-table");
  const control = target.closest("button.war-card, .war-planner button, .war-ground, .war-spot");
  if (!table || !control) return;
  // Otherwise live.js would send a confirming button's action too, without the card.
  event.preventDefault();
  const { dataset } = control;
  const cards = all(table, "button.war-card");
  const card = cards[plan.card];
  if (dataset.commit) return commit(table, control);
  if (dataset.card) plan = control === card ? blank() : blank(cards.indexOf(control));
  else if (dataset.choose) plan = blank(plan.card, dataset.choose);
  else if ("back" in dataset) plan = stepBack();
  else pick(table, control);
  show(table);
  passFocus(table, control, card);
}, true);

// A button that is drawn on the map has no keys of its own.
document.addEventListener("keydown", (event) => {
  if (!event.target.matches(".war-spot") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  event.target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
});

function refresh() {
  const table = document.querySelector(".war-table");
  const now = table?.dataset.warTurn ?? null;
  if (now !== turn) plan = blank();
  if (table) show(table);
  turn = now;
}

document.addEventListener("table:moved", ({ target }) => {
  const table = target.closest(".war-table");
  if (table) slideIntoLake(table);
});
document.addEventListener("live:update", refresh);
refresh();
