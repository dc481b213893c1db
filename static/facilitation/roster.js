// The class list's two steps. The server keeps no file, so this tab keeps both until they are saved.

import { filledEarly } from "./fields.js";
import { keep, recall } from "./kept.js";
import { csrfHeader } from "./page.js";

const byId = (id) => document.getElementById(id);
const [source, preview, problem, pasted] = ["list-source", "list-preview", "list-problem", "pasted"].map(byId);
const KEY = `class-list:${location.pathname}`;
const CHECKING = "#check";
let kept = recall(KEY, {});
let latest = 0;

function remember(changes) {
  kept = { ...kept, ...changes };
  keep(KEY, kept);
}

function complain(text) {
  problem.textContent = text;
  problem.hidden = !text;
  if (text) problem.focus();
}

function draw() {
  const checking = location.hash === CHECKING && Boolean(kept.preview);
  source.hidden = checking;
  preview.innerHTML = checking ? kept.preview : "";
  if (checking && kept.names !== undefined) byId("names").value = kept.names;
}

function show(html, changed) {
  const opened = [...preview.querySelectorAll("details[open]")];
  remember({ preview: html, names: undefined });
  if (location.hash !== CHECKING) history.pushState(null, "", CHECKING);
  draw();
  for (const { id } of opened) byId(id)?.setAttribute("open", "");
  (byId(changed?.id) ?? preview.querySelector("h2")).focus({ preventScroll: Boolean(changed) });
}

// Past the server's own limit for a request, its refusal would name the wrong figure.
function tooBig(form, body) {
  const most = form.dataset.megabytes * 2 ** 20;
  const file = body.get("file");
  if (file?.name) return file.size > most && form.dataset.bigFile;
  return new Blob([body.get("pasted")]).size > most && form.dataset.bigPaste;
}

async function send(form, changed) {
  const body = new FormData(form);
  // A kept preview may be older than the sign-in, and saving a list twice does no harm.
  for (const token of ["csrfmiddlewaretoken", "once"]) body.delete(token);
  if (body.get("file")?.name) body.delete("pasted");
  if (changed) body.set("changed", changed.name);
  const refusal = tooBig(form, body);
  if (refusal) return complain(refusal);
  const turn = ++latest;
  form.setAttribute("aria-busy", "true");
  try {
    const response = await fetch(location.pathname, { method: "POST", body, headers: { ...csrfHeader(), "HX-Request": "true" } });
    const said = await response.text();
    const page = new DOMParser().parseFromString(said, "text/html");
    if (turn !== latest) return;
    if (response.headers.has("HX-Redirect")) {
      const next = new URL(response.headers.get("HX-Redirect"), location);
      // A detour to sign in has saved nothing.
      if (!next.searchParams.has("next")) keep(KEY, (kept = {}));
      return location.assign(next);
    }
    const isText = response.headers.get("Content-Type")?.startsWith("text/plain");
    complain(isText ? said : page.getElementById("list-problem")?.textContent ?? document.body.dataset.failed);
    const html = page.getElementById("list-preview")?.innerHTML;
    if (html) show(html, changed);
    else if (changed) draw();
  } catch {
    if (changed) draw();
    complain(document.body.dataset.unreachable);
  } finally {
    if (turn === latest) form.removeAttribute("aria-busy");
  }
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !form.closest("#list-source, #list-preview")) return;
  event.preventDefault();
  if (!form.hasAttribute("aria-busy")) send(form);
});

pasted.addEventListener("input", () => {
  // What was typed last is what is meant, not a file that was chosen before.
  byId("file").value = "";
  remember({ pasted: pasted.value });
});

preview.addEventListener("input", () => remember({ names: byId("names").value }));

preview.addEventListener("change", ({ target }) => {
  if (target.id !== "names") send(target.form, target);
});

preview.addEventListener("click", ({ target }) => {
  if (!target.dataset.add) return;
  const names = byId("names");
  names.value = `${names.value.trimEnd()}\n${target.dataset.add}`;
  names.scrollTop = names.scrollHeight;
  target.disabled = true;
  remember({ preview: preview.innerHTML, names: names.value });
});

addEventListener("popstate", () => {
  complain("");
  draw();
});
if (filledEarly(source).includes(pasted)) remember({ pasted: pasted.value });
pasted.value = kept.pasted ?? pasted.value;
if (kept.preview) draw();
