// A tap on a sentence starter writes it into the box.

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-starter]")) return;
  const box = target.closest("[data-task]").querySelector("textarea");
  const words = target.textContent.replace(/\s*…$/, "");
  if (!box.value.trimEnd().endsWith(words)) box.value = `${box.value.trimEnd()} ${words} `.trimStart();
  box.focus();
  box.setSelectionRange(box.value.length, box.value.length);
  box.dispatchEvent(new Event("input", { bubbles: true }));
});
