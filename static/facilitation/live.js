// A live screen: shows what the server sends, and sends each tap until the server has answered.

import { setServerTime } from "./clocks.js";
import { clearDrafts, draftsIn } from "./drafts.js";
import { keep, recall } from "./kept.js";
import { openLink } from "./link.js";
import { submitterOf } from "./page.js";
import { refuse } from "./refusal.js";
import { afterDrawing, show } from "./screen.js";
import "./status.js";
import "./talk.js";
import "./taps.js";

const RESEND_MS = 3000;
const CALM_MS = 1500;
const root = document.getElementById("live");
const notice = document.getElementById("reconnecting");
const outboxKey = `outbox:${root.dataset.live}`;

/** Messages not yet answered, oldest first: { message, drafts }. */
let outbox = recall(outboxKey, []);
const origins = new Map();
let resendTimer;
let calmTimer;

function markBusy() {
  for (const element of origins.values()) element.setAttribute("aria-busy", "true");
}

/** One message is under way at a time, so that they arrive in the order that they were made. */
function sendOldest() {
  clearTimeout(resendTimer);
  if (!outbox.length) return;
  link.send(outbox[0].message);
  resendTimer = setTimeout(sendOldest, RESEND_MS);
}

function takeReply(reply) {
  const sent = outbox[0];
  if (!sent || (reply.id ?? sent.message.id) !== sent.message.id) return;
  // A refusal with no id is of a message that could not be read, or of a request to sync.
  if (!reply.id && reply.code !== "malformed") return;
  outbox = outbox.slice(1);
  keep(outboxKey, outbox);
  if (reply.type === "ack") clearDrafts(sent.drafts);
  else refuse(origins.get(sent.message.id), reply.message);
  afterDrawing(() => {
    origins.get(sent.message.id)?.removeAttribute("aria-busy");
    origins.delete(sent.message.id);
    root.toggleAttribute("data-sending", outbox.length > 0);
  });
  sendOldest();
}

const link = openLink(root.dataset.live, {
  screen(html, now) {
    setServerTime(now);
    if (root.dispatchEvent(new CustomEvent("live:screen", { bubbles: true, cancelable: true, detail: html }))) show(html);
  },
  reply: takeReply,
  state(state, transport = "") {
    const was = root.dataset.state;
    afterDrawing(() => Object.assign(root.dataset, { state, transport }));
    if (state === "live") {
      clearTimeout(calmTimer);
      notice.textContent = "";
      sendOldest();
    } else if (was !== state) {
      clearTimeout(calmTimer);
      calmTimer = setTimeout(() => (notice.textContent = notice.dataset.text), CALM_MS);
    }
  },
  shutOut: () => location.reload(),
});

function fieldsOf(form, button) {
  const fields = {};
  for (const field of form.elements) {
    const unticked = (field.type === "checkbox" || field.type === "radio") && !field.checked;
    if (!field.name || field.disabled) continue;
    const name = field.name.replace("[]", "");
    if (name !== field.name) fields[name] ??= [];
    if (unticked || (field.tagName === "BUTTON" && field !== button)) continue;
    const value = "json" in field.dataset ? JSON.parse(field.value || "null") : field.value;
    if (name === field.name) fields[name] = value;
    else fields[name].push(value);
  }
  return fields;
}

function messageFor(element, fields) {
  const table = element.closest("[data-table]").dataset;
  const { text = "", ...rest } = fields;
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 10);
  // Half of a cut emoji is not text that JSON can carry.
  const base = { id, table: Number(table.table), text: new TextDecoder().decode(new TextEncoder().encode(text)) };
  if (table.student) base.student = Number(table.student);
  if ("chat" in element.dataset) return { type: "chat", ...base };
  const seat = element.closest("[data-as]")?.dataset.as ?? table.seat;
  const action = { ...JSON.parse(element.dataset.act), ...rest };
  return { type: "act", ...base, seat: seat || null, moment: JSON.parse(table.moments)[seat], action };
}

/**
 * Send the action of a button or form that was drawn with `act`, with any extra fields.
 * Whoever cancels "live:send" takes the move instead of the server, and "live:screen" its screens.
 */
export function send(element, extra = {}, button = null) {
  const isForm = element instanceof HTMLFormElement;
  const message = messageFor(element, { ...(isForm ? fieldsOf(element, button) : {}), ...extra });
  if (!element.dispatchEvent(new CustomEvent("live:send", { bubbles: true, cancelable: true, detail: message }))) return;
  const essence = (some) => JSON.stringify({ ...some, id: null });
  if (outbox.some((sent) => essence(sent.message) === essence(message))) return;
  outbox.push({ message, drafts: isForm ? draftsIn(element) : {} });
  keep(outboxKey, outbox);
  origins.set(message.id, element);
  markBusy();
  root.toggleAttribute("data-sending", true);
  if (outbox.length === 1) sendOldest();
}

const barred = (button) => button?.getAttribute("aria-disabled") === "true";

document.addEventListener("click", (event) => {
  const element = event.target.closest("[data-act]:not(form)");
  if (element && !event.defaultPrevented && !barred(element)) send(element);
});

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-act], [data-chat]") || event.defaultPrevented) return;
  event.preventDefault();
  const button = submitterOf(event);
  if (!barred(button)) send(event.target, {}, button);
});

document.addEventListener("live:update", markBusy);
root.toggleAttribute("data-sending", outbox.length > 0);
