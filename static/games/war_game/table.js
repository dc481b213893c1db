/** Planning a turn on this device: a card, attack or rebuild, the territories, then confirm. */

import { send } from "../../facilitation/live.js";
import { mark, readBoard, slideIntoLake } from "./map.js";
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
    buttons: all(planner, "[data-place]"),
    words: planner.querySelector(".war-advice").dataset,
  };
}

function attackQuestion(table, { planner, card, openings, opening, buttons, words }) {
  if (!opening) return { open: openings.map(({ source }) => source), advice: words.source };
  const open = opening.targets;
  const chosen = plan.source === null ? plan.places : [plan.source, ...plan.places];
  if (!plan.places.length) {
    return { open, chosen, advice: opening.most > 1 ? fill(words.targets, { count: opening.most }) : words.target };
  }
  const board = readBoard(table);
  const effect = JSON.parse(card.dataset.effect);
  const spare = Number(planner.dataset.spareChips);
  const { after, lost, chips } = foresee(board, table.dataset.seat, effect, plan.places, plan.source, spare);
  const flags = buttons.filter((_, place) => after[place].flag !== board[place].flag);
  const sentences = [
    fill(words.lake, lost),
    fill(words.chips, { count: chips }),
    flags.length && fill(words.flags, { territories: flags.map((one) => one.textContent).join(", ") }),
    planner.dataset.provokes === "true" && words.draws,
  ];
  return { open, chosen, after, advice: sentences.filter(Boolean).join(" "), ready: true };
}

function rebuildQuestion(table, { buttons, words }) {
  const after = readBoard(table);
  const open = after.flatMap((land, place) => (land.chip ? [place] : []));
  const [place] = plan.places;
  if (place === undefined) return { open, advice: open.length ? words.ruin : words.pass, ready: true };
  after[place].chip -= 1;
  const advice = fill(words.rebuild, { territory: buttons[place].textContent });
  return { open, chosen: plan.places, after, advice, ready: true };
}

function question(table, found) {
  if (plan.mode === "attack") return attackQuestion(table, found);
  if (plan.mode === "rebuild") return rebuildQuestion(table, found);
  return { advice: found.openings.length ? found.words.mode : found.words.stuck };
}

function show(table) {
  const found = parts(table);
  const asked = found ? question(table, found) : {};
  mark(table, asked);
  table.classList.toggle("war-planning", Boolean(found));
  for (const card of all(table, "button.war-card")) {
    card.setAttribute("aria-pressed", card === found?.card);
    card.parentElement.hidden = Boolean(found) && card !== found.card;
  }
  for (const planner of all(table, ".war-planner")) planner.hidden = !found;
  if (!found) return;

  found.planner.querySelector(".war-advice").textContent = asked.advice;
  found.buttons.forEach((button, place) => {
    button.hidden = !asked.open?.includes(place);
    button.setAttribute("aria-pressed", plan.places.includes(place));
  });
  for (const button of all(table, "[data-choose]")) {
    button.hidden = plan.mode !== null;
    button.disabled = button.dataset.choose === "attack" && !found.openings.length;
  }
  for (const button of all(table, "[data-commit]")) {
    button.hidden = button.dataset.commit !== plan.mode;
    button.disabled = !asked.ready;
  }
}

function pick(table, place) {
  const found = parts(table);
  if (!found || !question(table, found).open?.includes(place)) return;
  const most = plan.mode === "attack" ? found.opening?.most : 1;
  if (!most) plan.source = place;
  else if (plan.places.includes(place)) plan.places = plan.places.filter((one) => one !== place);
  else plan.places = [...plan.places, place].slice(-most);
}

function commit(table, button) {
  const { card, buttons } = parts(table);
  const id = (place) => buttons[place].dataset.territory;
  const named = plan.places.map(id);
  const from = plan.source === null ? {} : { from: id(plan.source) };
  const fields = plan.mode === "attack" ? { targets: named, ...from } : { territory: named[0] ?? null };
  send(button, { card: card.dataset.card, ...fields });
}

function stepBack() {
  if (plan.source !== null) return blank(plan.card, plan.mode);
  return plan.mode ? blank(plan.card) : blank();
}

/** A control that has just been hidden hands the focus on, so that the keyboard keeps its place. */
function passFocus(table, control, card) {
  if (!control.closest("[hidden]")) return;
  const next = all(table, ".war-planner button").find((one) => !one.disabled && !one.closest("[hidden]"));
  (next ?? card).focus({ preventScroll: true });
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const table = target.closest(".war-table");
  const control = target.closest("button.war-card, .war-planner button, .war-ground");
  if (!table || !control) return;
  // Otherwise live.js would send a confirming button's action too, without the card.
  event.preventDefault();
  const { dataset } = control;
  const cards = all(table, "button.war-card");
  const card = cards[plan.card];
  if (dataset.commit) return commit(table, control);
  if (dataset.card) plan = control === card ? blank() : blank(cards.indexOf(control));
  else if (dataset.choose) plan = blank(plan.card, dataset.choose);
  else if (dataset.place) pick(table, Number(dataset.place));
  else plan = stepBack();
  show(table);
  passFocus(table, control, card);
}, true);

function refresh() {
  const table = document.querySelector(".war-table");
  const now = table ? Number(table.dataset.warTurn) : null;
  if (now !== turn) plan = blank();
  if (table) show(table);
  if (table && turn !== null && now === turn + 1) slideIntoLake(table);
  turn = now;
}

document.addEventListener("live:update", refresh);
refresh();
