// Saves each answer as it is typed. Until the server has it, the device keeps it.
import { filledEarly, ticks } from "../../facilitation/fields.js";
import { csrfHeader, toast } from "../../facilitation/page.js";

const PAUSE_MS = 600;
const RETRY_MS = 3000;
const PATIENCE_MS = 10000;
const WRITING_MS = 30000;
const GROUPS = "[data-task], [data-opinion]";

const form = document.getElementById("reflection");
const prefix = `peacetable:answer:${form.dataset.student}:`;
const offset = Number(form.dataset.clock) - Date.now();
const keyOf = (task) => prefix + (task.dataset.task ?? "opinion");
const tasks = new Map([...form.querySelectorAll(GROUPS)].map((task) => [keyOf(task), task]));
/** The fields of each task that the server does not have yet, from this page or an earlier one. */
const unsent = new Map();
const early = filledEarly(form);
let timer;
let writingTimer;

function onDevice(use) {
  try {
    use(localStorage);
  } catch {
    // Storage may be full or turned off. The page then keeps the answer until it is left.
  }
}

const revisionOf = (task) => task.querySelector("[data-revision]");

function fieldsOf(task) {
  const filled = [...task.elements].filter((field) => !ticks(field) || field.checked);
  return Object.fromEntries(filled.map((field) => [field.name, field.value]));
}

function restore(task, fields) {
  const revision = revisionOf(task);
  if (revision && Number(fields[revision.name]) <= Number(revision.value)) return;
  for (const field of task.elements) {
    if (early.some(({ name }) => name === field.name)) continue;
    if (ticks(field)) field.checked = fields[field.name] === field.value;
    else field.value = fields[field.name] ?? "";
  }
}

function say(key, text) {
  const status = tasks.get(key)?.querySelector("[data-saved]");
  if (status) status.textContent = text;
}

async function sendOne(key, fields) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const request = { method: "POST", body: new URLSearchParams(fields), headers: csrfHeader(), signal: patience.signal, keepalive: true };
  const response = await fetch(form.dataset.save, request).catch(() => null);
  if (unsent.get(key) !== fields) return;
  if (response?.status === 422) return toast(await response.text());
  if (!response?.ok || response.redirected) {
    sendSoon(RETRY_MS);
    return say(key, form.dataset.keptText);
  }
  unsent.delete(key);
  onDevice((store) => store.removeItem(key));
  say(key, form.dataset.savedText);
}

function sendAll() {
  for (const [key, fields] of unsent) sendOne(key, fields);
}

function sendSoon(ms) {
  clearTimeout(timer);
  timer = setTimeout(sendAll, ms);
}

function stamp(task, field) {
  const revision = revisionOf(task);
  if (!revision) return;
  revision.value = Math.max(Date.now() + offset, Number(revision.value) + 1);
  if (field.type === "checkbox") task.querySelector("[data-consent]").value = revision.value;
}

/** While this mark is up, a new round is offered to the student and does not take the page away. */
function markWriting() {
  form.toggleAttribute("data-writing", true);
  clearTimeout(writingTimer);
  writingTimer = setTimeout(() => (unsent.size ? markWriting() : form.removeAttribute("data-writing")), WRITING_MS);
}

function note(field) {
  const task = field.closest(GROUPS);
  if (!task) return;
  const key = keyOf(task);
  stamp(task, field);
  markWriting();
  unsent.set(key, fieldsOf(task));
  onDevice((store) => store.setItem(key, JSON.stringify(unsent.get(key))));
  say(key, "");
  sendSoon(PAUSE_MS);
}

form.addEventListener("input", ({ target }) => note(target));
addEventListener("pagehide", sendAll);
// A page that Back brings out of the browser's memory may show as shared what no longer is.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

onDevice((store) => {
  for (const key of Object.keys(store)) if (key.startsWith(prefix)) unsent.set(key, JSON.parse(store.getItem(key)));
});
for (const [key, fields] of unsent) if (tasks.has(key)) restore(tasks.get(key), fields);
early.forEach(note);
sendAll();
