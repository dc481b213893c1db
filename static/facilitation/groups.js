// Arranging groups: tap one or more names, then the table that they go to.

import { keep, recall } from "./kept.js";

const board = document.getElementById("groups");
const chosen = () => [...board.querySelectorAll(".member[aria-pressed=true]")];

const { form } = board.querySelector("button");
const draft = `groups:${location.pathname}:${form.elements.after.value}`;

function put(field, group) {
  field.value = group.dataset.place;
  group.querySelector("ul").append(field.closest("li"));
}

// Unsent work outlasts a reload, Back, and a look at another game.
function restore() {
  for (const [name, place] of recall(draft, [])) {
    const field = form.elements[name];
    const group = board.querySelector(`[data-place="${place}"]`);
    if (!field || !group) continue;
    put(field, group);
    form.elements.groups.value = "hand";
  }
  board.dispatchEvent(new Event("change", { bubbles: true }));
}

function redraw() {
  const moving = chosen();
  const tables = [...board.querySelectorAll(".group:not(.out)")];
  const lastUsed = tables.map((table) => Boolean(table.querySelector(".member"))).lastIndexOf(true);
  // One empty table always stands ready.
  tables.forEach((table, index) => (table.hidden = index > lastUsed + 1));
  for (const group of board.querySelectorAll(".group")) {
    group.querySelector(".move-here").disabled = moving.every((name) => group.contains(name));
  }
}

function move(group) {
  const moving = chosen();
  for (const name of moving) {
    put(name.nextElementSibling, group);
    name.setAttribute("aria-pressed", "false");
  }
  const names = moving.map((name) => name.querySelector("bdi").textContent).join(", ");
  document.getElementById("moved").textContent = `${names}: ${group.querySelector("h3").textContent}`;
  moving[0].focus({ preventScroll: true });
  keep(draft, [...board.querySelectorAll("input")].map((field) => [field.name, field.value]));
}

form.addEventListener("submit", () => keep(draft, []));

board.addEventListener("click", ({ target, detail }) => {
  const name = target.closest(".member");
  const group = target.closest(".group");
  // The second half of a double tap would take the choice back, or pick up what was just put down.
  if (detail > 1) return;
  if (name) name.setAttribute("aria-pressed", String(name.getAttribute("aria-pressed") !== "true"));
  else if (group && chosen().length) move(group);
  redraw();
});

board.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  for (const name of chosen()) name.setAttribute("aria-pressed", "false");
  redraw();
});

restore();
redraw();
