// The guided practice: one beat after another, and only the tap that is asked for gets through.

import { keep, recall } from "../kept.js";
import { csrfHeader, toast } from "../page.js";
import { refuse } from "../refusal.js";
import { show } from "../screen.js";
import { hit, pointAt, press, targetOf } from "./pointer.js";

const WATCH_MS = 1500;
const RETRY_MS = 2000;
const { address, count, ...words } = document.getElementById("practice").dataset;
const last = Number(count) - 1;
const table = () => document.getElementById("practice-table");
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** The beat that is wanted, and its screen. `orders` are those of the beat that is drawn. */
let number = Math.min(recall(address, 0), last);
let screen = "";
let fromTeacher = "";
let orders = null;
let drawn = null;
let tap = 0;
let timer;

async function ask(path, options) {
  for (;;) {
    try {
      const response = await fetch(path, options);
      // The device has lost its seat, and the front page says why.
      if (response.redirected) location.reload();
      else if (response.ok) return await response.text();
    } catch {
      toast(document.body.dataset.unreachable);
    }
    await wait(RETRY_MS);
  }
}

const screens = [];
const screenOf = (beat) => (screens[beat] ??= ask(`${address}${beat}/`));
const draw = () => show(screen ? screen.replace("<!--teacher-->", () => fromTeacher) : fromTeacher);

async function goTo(beat) {
  number = beat;
  keep(address, beat === last ? 0 : beat);
  screen = await screenOf(beat);
  draw();
  if (beat === last) ask(address, { method: "POST", headers: csrfHeader(), keepalive: true });
  else screenOf(beat + 1);
}

/** Whatever asks again before the next beat is drawn skips nothing. */
function goOn() {
  if (drawn === number && number < last) goTo(number + 1);
}

function instruct() {
  const cue = orders.cues[tap];
  const prompt = table().querySelector(".status-line .prompt");
  prompt.querySelector(".instruction")?.remove();
  if (cue) prompt.append(Object.assign(document.createElement("span"), { className: "instruction", textContent: cue.say }));
  const announcer = document.getElementById("announcer");
  if (cue && announcer.textContent !== cue.say && !paused()) announcer.textContent = cue.say;
  pointAt(cue, orders.kind === "do");
}

const paused = () => Boolean(document.getElementById("cover"));

document.addEventListener("live:screen", (event) => {
  event.preventDefault();
  fromTeacher = event.detail;
  draw();
});

document.addEventListener("live:update", () => {
  if (!table()) return;
  const beat = Number(table().dataset.beat);
  if (beat !== drawn) tap = 0;
  drawn = beat;
  orders = JSON.parse(table().dataset.orders);
  // Between rounds a student comes from their debrief, and not from the lobby.
  if (document.referrer.startsWith(`${location.origin}/`)) table().querySelector(".dock a").href = document.referrer;
  clearTimeout(timer);
  if (orders.kind === "play" && !paused()) timer = setTimeout(goOn, WATCH_MS);
  // After the game's own script has drawn its part.
  queueMicrotask(instruct);
});

/** A tap that was let through may bring others with it, as a label does to its field. */
let passing = false;

document.addEventListener("click", (event) => {
  if (event.target.closest("#practice-next") && orders.kind === "look") return goOn();
  if (passing || !event.target.closest("#board, .pointer")) return;
  const cue = orders.cues[tap];
  const wanted = orders.kind === "do" && hit(cue, event);
  const direct = wanted && !cue.spot && targetOf(cue).contains(event.target);
  if (!direct) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  if (!wanted) return refuse(event.target, orders.kind === "do" ? cue.why || words.wrong : words[drawn === last ? "last" : orders.kind]);
  passing = true;
  if (!direct) press(cue);
  const beat = drawn;
  setTimeout(() => {
    passing = false;
    if (beat !== drawn) return;
    tap = Math.min(tap + 1, orders.cues.length - 1);
    instruct();
  });
}, true);

document.addEventListener("live:send", (event) => {
  event.preventDefault();
  const same = ([key, value]) => JSON.stringify(event.detail.action?.[key]) === JSON.stringify(value);
  if (orders.kind === "do" && Object.entries(orders.action).every(same)) goOn();
  else refuse(event.target, words.wrong);
});

// A page that Back brings out of the browser's memory may have missed the start of the game.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

goTo(number);
