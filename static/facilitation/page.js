// What any page may use: forms that post in place, confirmations, menus, times and printing.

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

const posting = new WeakSet();

async function post(form, button) {
  const body = new FormData(form);
  if (button?.name) body.append(button.name, button.value);
  const url = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const { unreachable, failed } = document.body.dataset;
  posting.add(form);
  form.setAttribute("aria-busy", "true");
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), 20000);
  try {
    const response = await fetch(url, { method: "POST", body, headers: { ...csrfHeader(), "In-Place": "1" }, signal: patience.signal });
    if (response.ok && "forget" in form.dataset) forgetStudent();
    if (response.redirected) location.assign(response.url);
    else if (response.headers.has("Go-To")) location.assign(response.headers.get("Go-To"));
    else if (response.ok) {
      if (form.dataset.post !== "keep") form.reset();
      if (response.headers.has("Refresh")) location.reload();
      form.closest("details.menu")?.removeAttribute("open");
      const said = await response.text();
      if (said) toast(said);
    } else if (response.headers.get("Content-Type")?.startsWith("text/plain")) toast(await response.text());
    else toast(failed);
  } catch {
    toast(unreachable);
  } finally {
    clearTimeout(timer);
    posting.delete(form);
    form.removeAttribute("aria-busy");
  }
}

export function forgetStudent() {
  try {
    for (const store of [localStorage, sessionStorage]) {
      for (const key of Object.keys(store)) if (key.startsWith("peacetable:")) store.removeItem(key);
    }
  } catch {
    // With storage turned off there is nothing to forget.
  }
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  const button = submitterOf(event);
  const question = button?.dataset.confirm ?? form.dataset.confirm;
  if (question && !confirm(question)) return event.preventDefault();
  if ("forget" in form.dataset && !("post" in form.dataset)) forgetStudent();
  if ("post" in form.dataset) {
    event.preventDefault();
    if (!posting.has(form)) post(form, button);
  } else if (form.method === "post" && !form.elements.csrfmiddlewaretoken) {
    // A live screen is drawn without a request, and so without the token.
    const token = { type: "hidden", name: "csrfmiddlewaretoken", value: document.body.dataset.csrf };
    form.append(Object.assign(document.createElement("input"), token));
  }
});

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

showLocalTimes();
document.addEventListener("live:update", showLocalTimes);
document.addEventListener("htmx:after:swap", showLocalTimes);
