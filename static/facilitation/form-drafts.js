// A teacher's form[data-kept] outlasts a reload, Back and signing in again, until it is saved.
// Drafts stay in this tab, belong to one teacher, and go when they sign out.

import { drawnValueOf, filledEarly, ticks, valueOf } from "./fields.js";

const words = document.getElementById("form-drafts").dataset;
const EVERYONES = "peacetable:form:";
const prefix = `${EVERYONES}${words.teacher}:`;

const early = filledEarly(document);
const forms = () => [...document.querySelectorAll("form[data-kept]")];
const fieldsOf = (form) => [...form.querySelectorAll("input[name], textarea[name], select[name]")].filter((field) => !["hidden", "password", "file"].includes(field.type));
const nameOf = (field) => (ticks(field) ? `${field.name}=${field.value}` : field.name);

function keyOf(form) {
  const addressOf = (one) => one.getAttribute("action") ?? location.search;
  const alike = forms().filter((one) => addressOf(one) === addressOf(form));
  return `${prefix}${location.pathname} ${addressOf(form)} ${alike.indexOf(form)}`;
}

function stored(use) {
  try {
    return use(sessionStorage);
  } catch {
    // Storage may be full or turned off. The page then keeps what was typed until it is left.
    return null;
  }
}

const drawn = (form) => JSON.stringify(fieldsOf(form).map((field) => [nameOf(field), drawnValueOf(field)]));

/** By key: `saved` is the form as the page first had it, and `html` as the server has redrawn it since. */
const known = new Map(forms().map((form) => [keyOf(form), { saved: drawn(form), html: null }]));

function remember(form) {
  const changed = fieldsOf(form).filter((field) => valueOf(field) !== drawnValueOf(field));
  const typed = Object.fromEntries(changed.map((field) => [nameOf(field), [drawnValueOf(field), valueOf(field)]]));
  const draft = { ...known.get(keyOf(form)), typed };
  if (changed.length || draft.html) stored((store) => store.setItem(keyOf(form), JSON.stringify(draft)));
  else forget(form);
}

const forget = (form) => stored((store) => store.removeItem(keyOf(form)));

/** Whatever has been saved since the draft was made is newer than it, and stays. */
function restore(form) {
  const key = keyOf(form);
  const draft = stored((store) => JSON.parse(store.getItem(key)));
  if (!draft) return;
  let restored = Boolean(draft.html) && draft.saved === drawn(form);
  if (restored) {
    form.replaceChildren(...new DOMParser().parseFromString(draft.html, "text/html").forms[0].childNodes);
    known.get(key).html = draft.html;
  }
  for (const field of fieldsOf(form)) {
    const [was, typed] = draft.typed[nameOf(field)] ?? [];
    if (typed === undefined || was !== drawnValueOf(field) || early.includes(field)) continue;
    field[ticks(field) ? "checked" : "value"] = typed;
    restored = true;
  }
  if (!restored) return forget(form);
  offerToDiscard(form);
  for (let fold = form.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  form.dispatchEvent(new Event("change", { bubbles: true }));
}

function offerToDiscard(form) {
  const notice = Object.assign(document.createElement("p"), { className: "notice warn row spread restored", textContent: words.restored });
  const button = Object.assign(document.createElement("button"), { type: "button", className: "button", textContent: words.discard });
  button.addEventListener("click", () => {
    if (!confirm(words.question)) return;
    form.reset();
    forget(form);
    location.reload();
  });
  notice.setAttribute("role", "status");
  notice.append(button);
  form.prepend(notice);
}

for (const type of ["input", "change"]) {
  document.addEventListener(type, ({ target }) => target.form?.matches("[data-kept]") && remember(target.form));
}

document.addEventListener("form:saved", ({ target }) => {
  if (!target.matches("[data-kept]")) return;
  forget(target);
  target.querySelector(".restored")?.remove();
});

document.addEventListener("page:redrawn", () => {
  for (const form of forms()) {
    const { saved } = known.get(keyOf(form)) ?? {};
    known.set(keyOf(form), { saved, html: drawn(form) === saved ? null : form.outerHTML });
    remember(form);
  }
});

// The browser's own memory of a form goes by position, and would fill the wrong rows.
for (const form of forms()) form.setAttribute("autocomplete", "off");
if (forms().length) {
  stored((store) => Object.keys(store).filter((key) => key.startsWith(EVERYONES) && !key.startsWith(prefix)).forEach((key) => store.removeItem(key)));
}
forms().forEach(restore);
for (const form of forms()) if (early.some((field) => form.contains(field))) remember(form);
