// On a slow network a page can be filled in before its scripts have come, and no script hears that.

/** The fields that no longer hold what the server drew. */
export function filledEarly(root) {
  return [...root.querySelectorAll("input, textarea")].filter((field) =>
    field.type === "checkbox" || field.type === "radio" ? field.checked !== field.defaultChecked : field.value !== field.defaultValue,
  );
}
