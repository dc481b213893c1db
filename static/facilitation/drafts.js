// Whatever was typed or ticked in a [data-draft] field stays there until it has been sent.

import { drawnValueOf, filledEarly, ticks, valueOf } from "./fields.js";
import { keep, recall } from "./kept.js";

const drafts = recall("drafts", {});

/** In a move's form the id may change with a teammate's move, so the draft goes by what it is for. */
function nameOf(field) {
  const move = field.form?.dataset.act;
  return move ? `${move}:${field.name}=${ticks(field) ? field.value : ""}` : field.id;
}

/** On a device that is passed round, whose screen is in view. Each has drafts of their own. */
const holder = () => document.querySelector("[data-table][data-student]")?.dataset.student ?? "";
const keyOf = (field) => `${holder()}${holder() && "@"}${field.closest("[data-table]")?.dataset.table}:${nameOf(field)}`;
const fieldsIn = (root) => [...root.querySelectorAll("[data-draft][id]")];

function fill(field, value) {
  if (valueOf(field) !== value) field[ticks(field) ? "checked" : "value"] = value;
}

const unsent = document.getElementById("unsent");
/** The key of the words that were typed last. */
let typing = null;
let typist = "";

/** A teammate's move may take a field away in mid-sentence. Its words then stay in sight. */
function showUnsent() {
  const words = typist === holder() && drafts[typing]?.trim();
  unsent.hidden = !words || fieldsIn(document).some((field) => keyOf(field) === typing);
  const box = unsent.querySelector(".typed");
  const shown = unsent.hidden ? "" : words;
  if (box.textContent !== shown) box.textContent = shown;
}

document.addEventListener("click", ({ target }) => {
  // Whoever makes another move has left those words themselves.
  if (!target.closest("#unsent button, button[data-act]")) return;
  typing = null;
  showUnsent();
});

function note(target) {
  if (!target.matches("[data-draft][id]")) return;
  if (!ticks(target) && !target.options) [typing, typist] = [keyOf(target), holder()];
  // Choosing one radio button clears the others without an event.
  const group = target.type === "radio" ? fieldsIn(target.form ?? document) : [target];
  for (const field of group) if (field.name === target.name) drafts[keyOf(field)] = valueOf(field);
  keep("drafts", drafts);
}

document.addEventListener("input", ({ target }) => note(target));
filledEarly(document).forEach(note);

export function restoreDrafts() {
  for (const field of fieldsIn(document)) if (keyOf(field) in drafts) fill(field, drafts[keyOf(field)]);
  showUnsent();
}

export const draftsIn = (form) => Object.fromEntries(fieldsIn(form).map((field) => [keyOf(field), valueOf(field)]));

document.addEventListener("form:saved", ({ target }) => clearDrafts(draftsIn(target)));

/** Forget drafts that have been sent, but not what was typed since. */
export function clearDrafts(sent) {
  const fields = new Map(fieldsIn(document).map((field) => [keyOf(field), field]));
  for (const [key, value] of Object.entries(sent)) {
    if (key in drafts && drafts[key] !== value) continue;
    delete drafts[key];
    const field = fields.get(key);
    if (field && !field.options) fill(field, drawnValueOf(field));
  }
  keep("drafts", drafts);
  showUnsent();
}
