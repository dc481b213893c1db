// What any page may use: forms that post in place, confirmations, menus, times and printing.

import "./taps.js";

export const csrfHeader = () => ({ "X-CSRFToken": document.body.dataset.csrf });

let toastTimer;

export function toast(text) {
  const box = document.getElementById("toast");
  box.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (box.textContent = ""), 4000 + 50 * text.length);
}

// Safari before 15.4 does not say which button submitted a form.
let lastButton = null;
export const submitterOf = (event) =>
  event.submitter ?? (lastButton?.form === event.target ? lastButton : null);

const PATIENCE_MS = 20000;
/** A file gets as long again as it takes on very bad Wi-Fi. */
const SLOWEST_BYTES_A_MS = 20;
const DOUBLE_TAP_MS = 400;
const LEAVING_MS = 8000;

/** The newest form that was sent: { what, ticket, quietUntil }. It has a ticket until it is answered. */
let last = {};
addEventListener("pageshow", () => { last = {}; });

const newTicket = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

function bodyOf(form, button) {
  const body = new FormData(form);
  if (button?.name) body.append(button.name, button.value);
  return body;
}

const urlOf = (form, button) => button?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.pathname + location.search;

/** False for the second half of a double tap. A retry keeps its ticket, so that the server acts once. */
function begin(form, button, quiet) {
  const fields = [...bodyOf(form, button)].map(([name, value]) => [name, value.name ?? value, value.size && value.lastModified]);
  const what = JSON.stringify([urlOf(form, button), fields]);
  if (what === last.what && Date.now() < last.quietUntil) return false;
  const ticket = (what === last.what && last.ticket) || newTicket();
  last = { what, ticket, quietUntil: Date.now() + quiet };
  return true;
}

/** Shows a page that answers a form, without making it a step that Back would have to send again. */
function redraw(html, url) {
  const main = document.getElementById("main");
  main.replaceChildren(...new DOMParser().parseFromString(html, "text/html").getElementById("main").childNodes);
  document.dispatchEvent(new CustomEvent("page:redrawn"));
  const sought = document.getElementById(new URL(url, location).hash.slice(1));
  const place = main.querySelector("[autofocus]") ?? main.querySelector("[aria-invalid=true]") ?? main.querySelector(".error") ?? sought ?? main;
  if (place.tabIndex < 0) place.tabIndex = -1;
  place.focus({ preventScroll: true });
  if (place !== main) place.scrollIntoView({ block: place === sought ? "start" : "center" });
}

const posting = new WeakSet();

async function post(form, button) {
  const sending = last;
  const url = urlOf(form, button);
  const body = bodyOf(form, button);
  body.set("once", sending.ticket);
  // The header's token is this page's own. A form that was restored from a draft has an older one.
  body.delete("csrfmiddlewaretoken");
  const { unreachable, failed } = document.body.dataset;
  posting.add(form);
  form.setAttribute("aria-busy", "true");
  const patience = new AbortController();
  const fileBytes = [...body.values()].reduce((sum, value) => sum + (value.size ?? 0), 0);
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS + fileBytes / SLOWEST_BYTES_A_MS);
  try {
    const response = await fetch(url, { method: "POST", body, headers: { ...csrfHeader(), "HX-Request": "true" }, signal: patience.signal });
    const said = await response.text();
    const { headers } = response;
    const isText = headers.get("Content-Type")?.startsWith("text/plain");
    if (response.status < 500) sending.ticket = null;
    if (!isText && said.includes('id="main"')) return redraw(said, url);
    if (response.ok) {
      if ("forget" in form.dataset) forgetStudent();
      form.dispatchEvent(new CustomEvent("form:saved", { bubbles: true }));
    }
    if (headers.has("HX-Redirect")) {
      sending.quietUntil = Date.now() + LEAVING_MS;
      go(headers.get("HX-Redirect"));
    } else if (response.ok) {
      if (form.dataset.post !== "keep") form.reset();
      form.closest("details.menu")?.removeAttribute("open");
      if (headers.has("HX-Refresh")) {
        sending.quietUntil = Date.now() + LEAVING_MS;
        location.reload();
      }
      if (said) toast(said);
    } else toast(isText ? said : failed);
  } catch {
    sending.quietUntil = 0;
    toast(unreachable);
  } finally {
    clearTimeout(timer);
    posting.delete(form);
    form.removeAttribute("aria-busy");
  }
}

function go(address) {
  const next = new URL(address, location);
  if (next.pathname !== location.pathname) return location.assign(next);
  // The same page again is no further step for Back.
  const onlyJumps = next.hash && next.search === location.search;
  location.replace(next);
  if (onlyJumps) location.reload();
}

export function forgetStudent(prefix = "peacetable:") {
  try {
    for (const store of [localStorage, sessionStorage]) {
      for (const key of Object.keys(store)) if (key.startsWith(prefix)) store.removeItem(key);
    }
  } catch {
    // With storage turned off there is nothing to forget.
  }
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  const button = submitterOf(event);
  // Only the browser itself can take the answer to a form[data-kept=download].
  const inPlace = "post" in form.dataset || form.dataset.kept === "";
  if (posting.has(form)) return event.preventDefault();
  const question = button?.dataset.confirm ?? form.querySelector("option[data-confirm]:checked")?.dataset.confirm ?? form.dataset.confirm;
  if (question && !confirm(question)) return event.preventDefault();
  if ("forget" in form.dataset && !inPlace) forgetStudent();
  if (inPlace) {
    event.preventDefault();
    if (begin(form, button, DOUBLE_TAP_MS)) post(form, button);
  } else if (form.method === "post" && !form.elements.csrfmiddlewaretoken) {
    // A live screen is drawn without a request, and so without the token.
    const hidden = { csrfmiddlewaretoken: document.body.dataset.csrf, once: newTicket() };
    for (const [name, value] of Object.entries(hidden)) form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
});

// Sending a form again would cancel the first answer, and any cookie in it. This listens last of all.
addEventListener("submit", (event) => {
  const leaves = event.target.method === "post" && !event.defaultPrevented;
  const quiet = event.target.dataset.kept === "download" ? DOUBLE_TAP_MS : LEAVING_MS;
  if (leaves && !begin(event.target, submitterOf(event), quiet)) event.preventDefault();
});

// A page that answered a form becomes an ordinary step of the history, which Back can fetch.
if ("posted" in document.body.dataset) history.replaceState(null, "");

function closeSheet(sheet) {
  sheet.open = false;
  sheet.querySelector("summary").focus();
}

document.addEventListener("click", (event) => {
  lastButton = event.target.closest("button");
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (!menu.contains(event.target)) menu.open = false;
  }
  if (event.target.closest("[data-print]")) print();
  if (event.target.closest("[data-close]")) closeSheet(event.target.closest("details"));
}, true);

document.addEventListener("keydown", (event) => {
  const open = document.querySelector("details.menu[open], details.sheet[open]");
  if (event.key === "Escape" && open) closeSheet(open);
});

// An open menu or sheet must not hide whatever has the focus.
document.addEventListener("focusin", (event) => {
  for (const open of document.querySelectorAll("details.menu[open], details.sheet[open]")) {
    if (!open.contains(event.target) && event.target.tabIndex >= 0) open.open = false;
  }
});

const TIME_STYLES = {
  date: { dateStyle: "medium" },
  time: { timeStyle: "short" },
  both: { dateStyle: "medium", timeStyle: "short" },
};

function showLocalTimes() {
  const { lang } = document.documentElement;
  const locale = navigator.language.startsWith(lang) ? navigator.language : lang;
  for (const time of document.querySelectorAll("time[data-when]")) {
    time.textContent = new Date(time.dateTime).toLocaleString(locale, TIME_STYLES[time.dataset.when]);
  }
}

document.addEventListener("htmx:config:request", ({ detail }) => Object.assign(detail.ctx.request.headers, csrfHeader()));
document.addEventListener("htmx:response:error", ({ detail: { ctx } }) => {
  if (ctx.request.method !== "GET" && ctx.response.headers.get("Content-Type")?.startsWith("text/plain")) toast(ctx.text);
});

showLocalTimes();
document.addEventListener("live:update", showLocalTimes);
document.addEventListener("page:redrawn", showLocalTimes);
document.addEventListener("htmx:after:swap", showLocalTimes);
