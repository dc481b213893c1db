// Whatever was typed or ticked in a [data-draft] field stays there until it has been sent.

import { keep, recall } from "./kept.js";

const drafts = recall("drafts", {});

const ticks = (field) => field.type === "checkbox" || field.type === "radio";
const keyOf = (field) => `${field.closest("[data-table]")?.dataset.table}:${field.id}`;
const valueOf = (field) => (ticks(field) ? field.checked : field.value);
const fieldsIn = (root) => [...root.querySelectorAll("[data-draft][id]")];

function fill(field, value) {
  if (valueOf(field) !== value) field[ticks(field) ? "checked" : "value"] = value;
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-draft][id]")) return;
  // Choosing one radio button clears the others without an event.
  const group = target.type === "radio" ? fieldsIn(target.form ?? document) : [target];
  for (const field of group) if (field.name === target.name) drafts[keyOf(field)] = valueOf(field);
  keep("drafts", drafts);
});

export function restoreDrafts() {
  for (const field of fieldsIn(document)) if (keyOf(field) in drafts) fill(field, drafts[keyOf(field)]);
}

export const draftsIn = (form) => Object.fromEntries(fieldsIn(form).map((field) => [keyOf(field), valueOf(field)]));

/** Forget drafts that have been sent, but not what was typed since. */
export function clearDrafts(sent) {
  const fields = new Map(fieldsIn(document).map((field) => [keyOf(field), field]));
  for (const [key, value] of Object.entries(sent)) {
    if (key in drafts && drafts[key] !== value) continue;
    delete drafts[key];
    const field = fields.get(key);
    if (field && !field.options) fill(field, ticks(field) ? field.defaultChecked : field.defaultValue);
  }
  keep("drafts", drafts);
}
