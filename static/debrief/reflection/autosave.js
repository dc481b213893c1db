// Saves each answer as it is typed. Until the server has it, the device keeps it.
import { csrfHeader, toast } from "../../facilitation/page.js";

const PAUSE_MS = 600;
const RETRY_MS = 3000;
const PATIENCE_MS = 10000;

const form = document.getElementById("reflection");
const prefix = `peacetable:answer:${form.dataset.student}:`;
const offset = Number(form.dataset.clock) - Date.now();
const tasks = new Map([...form.querySelectorAll("[data-task]")].map((task) => [prefix + task.dataset.task, task]));
/** The fields of each task that the server does not have yet, from this page or an earlier one. */
const unsent = new Map();
let timer;

function onDevice(use) {
  try {
    use(localStorage);
  } catch {
    // Storage may be full or turned off. The page then keeps the answer until it is left.
  }
}

const ticks = (field) => field.type === "radio" || field.type === "checkbox";
const revisionOf = (task) => task.querySelector("[data-revision]");

function fieldsOf(task) {
  const filled = [...task.elements].filter((field) => !ticks(field) || field.checked);
  return Object.fromEntries(filled.map((field) => [field.name, field.value]));
}

function restore(task, fields) {
  if (Number(fields[revisionOf(task).name]) <= Number(revisionOf(task).value)) return;
  for (const field of task.elements) {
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

form.addEventListener("input", ({ target }) => {
  const task = target.closest("[data-task]");
  if (!task) return;
  const key = prefix + task.dataset.task;
  revisionOf(task).value = Math.max(Date.now() + offset, Number(revisionOf(task).value) + 1);
  unsent.set(key, fieldsOf(task));
  onDevice((store) => store.setItem(key, JSON.stringify(unsent.get(key))));
  say(key, "");
  sendSoon(PAUSE_MS);
});

addEventListener("pagehide", sendAll);

onDevice((store) => {
  for (const key of Object.keys(store)) if (key.startsWith(prefix)) unsent.set(key, JSON.parse(store.getItem(key)));
});
for (const [key, fields] of unsent) if (tasks.has(key)) restore(tasks.get(key), fields);
sendAll();
