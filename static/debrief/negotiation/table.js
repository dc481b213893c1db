// Shows one [data-pane] of each [data-panes] at a time, and keeps that choice over updates.

import { refuse } from "../../facilitation/refusal.js";
import { say } from "../../facilitation/status.js";

const chosen = new Map();
let focusWasAtDesk = false;

/** Another table's or another seat's form starts at its own beginning. */
const keyOf = (group) => [group.closest("[data-table]")?.dataset.table, group.closest("[data-as]")?.dataset.as, group.id].join();

const own = (group, selector) =>
  [...group.querySelectorAll(selector)].filter((one) => one.closest("[data-panes]") === group);

function show(group) {
  const panes = own(group, "[data-pane]");
  const named = (name) => panes.find((pane) => pane.dataset.pane === name);
  const current = named(chosen.get(keyOf(group))) || named(group.dataset.panes);
  for (const pane of panes) pane.hidden = pane !== current;
  group.closest(".who").dataset.showing = current.dataset.pane;
  say(current.dataset.say);
  return current;
}

function filledIn(pane) {
  const gap = [...pane.querySelectorAll("[data-needs-one]")].find((fields) => !fields.querySelector(":checked"));
  if (gap) refuse(gap, gap.dataset.needsOne);
  return !gap;
}

function focusHeading(within) {
  [...within.querySelectorAll("h2[tabindex]")].find((heading) => heading.offsetParent)?.focus();
}

function open(group, name) {
  chosen.set(keyOf(group), name);
  return show(group);
}

function readAll() {
  const sheet = document.getElementById("who-facts");
  sheet.open = true;
  sheet.querySelector("[data-close]").focus();
  document.getElementById("who-in-full").scrollIntoView();
}

function tellTurn({ target }) {
  const text = target.closest(".who-turns label")?.querySelector("i").textContent;
  if (text) target.closest("[data-pane]").querySelector(".who-told").textContent = text;
}

document.addEventListener("change", tellTurn);
document.addEventListener("focusin", tellTurn);

document.addEventListener("click", (event) => {
  const button = event.target.closest(".who button");
  if (!button) return;
  if ("readAll" in button.dataset) return readAll();
  const pane = button.closest("[data-pane]");
  const onwards = button.type === "submit" || "checked" in button.dataset;
  // A browser cannot point at a missing choice in a hidden pane, and would do nothing at all.
  const gap = button.type === "submit" && button.form?.querySelector("[data-pane][hidden] [required]:invalid");
  if (gap) {
    event.preventDefault();
    filledIn(open(gap.closest("[data-panes]"), gap.closest("[data-pane]").dataset.pane));
  } else if (onwards && !filledIn(pane)) {
    event.preventDefault();
  } else if (button.dataset.go) {
    const opened = open(button.closest("[data-panes]"), button.dataset.go);
    if (pane) focusHeading(opened);
  }
});

// Enter on a choice would send the whole form, with its later steps unseen.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".who input")) return;
  event.preventDefault();
  event.target.closest("[data-pane]").querySelector(".who-foot .primary").click();
});

document.addEventListener("focusin", (event) => {
  focusWasAtDesk = Boolean(event.target.closest(".who-desk"));
});

/** The bargaining is drawn anew for each move of the seat. A teammate's must not close my pane. */
let bargain = null;
let sent = false;

document.addEventListener("submit", ({ target }) => { sent ||= Boolean(target.closest(".who-desk")); });

function carryPaneOver() {
  const group = document.querySelector("[id^=who-bargain-]");
  const before = bargain;
  bargain = group && { key: keyOf(group), place: keyOf(group).replace(group.id, "") };
  if (bargain?.key === before?.key) return;
  if (!sent && bargain?.place === before?.place) chosen.set(bargain.key, chosen.get(before.key));
  sent = false;
}

document.addEventListener("live:update", () => {
  carryPaneOver();
  document.querySelectorAll(".who [data-panes]").forEach(show);
  const desk = document.querySelector(".who-desk");
  if (desk && focusWasAtDesk && !document.activeElement.offsetParent) focusHeading(desk);
});
