// What a form's field holds now, and what it held as the server drew it.

export const ticks = (field) => field.type === "checkbox" || field.type === "radio";
export const valueOf = (field) => (ticks(field) ? field.checked : field.value);

export function drawnValueOf(field) {
  if (!field.options) return ticks(field) ? field.defaultChecked : field.defaultValue;
  return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value;
}

/** On a slow network a page can be filled in before its scripts have come, and no script hears that. */
export const filledEarly = (root) => [...root.querySelectorAll("input, textarea")].filter((field) => valueOf(field) !== drawnValueOf(field));
