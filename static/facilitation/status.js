// What a table's screen does by itself: the status line, hints, the last move and the turn's signal.

import { keep, recall } from "./kept.js";

const root = document.getElementById("live");
const all = (selector) => [...root.querySelectorAll(selector)];

/** Put a step that is taken on this device in the status line, until the next screen or `say()`. */
export function say(text = "") {
  const step = root.querySelector(".status-line [data-step]");
  if (!step) return;
  const announcer = document.getElementById("announcer");
  if (text && announcer.textContent !== text) announcer.textContent = text;
  step.textContent = text;
  step.hidden = !text;
  root.querySelector(".status-line [data-doing]").hidden = Boolean(text);
}

const usedHints = recall("hints", []);
const nameOf = (hint) => `${hint.closest("[data-game]").dataset.game}:${hint.dataset.hint}`;

function showHints() {
  const wanted = Boolean(root.querySelector("[data-hints]"));
  for (const hint of all("[data-hint]")) hint.classList.toggle("shown", wanted && !usedHints.includes(nameOf(hint)));
}

document.addEventListener("live:send", ({ detail }) => {
  if (detail.type !== "act") return;
  usedHints.push(...all("[data-hint].shown").map(nameOf));
  keep("hints", usedHints);
});

/** Like `element.animate`, but still for whoever has asked for less motion. */
export function move(element, frames, timing = {}) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  element.animate(frames, { duration: 500, easing: "ease-out", fill: "backwards", ...timing });
}

let lastMove = null;

function showMove() {
  const caption = root.querySelector("[data-move]");
  const before = lastMove;
  lastMove = caption?.dataset.move ?? null;
  if (!caption || before === null || before === lastMove) return;
  move(caption, { opacity: [0, 1], transform: ["translateY(0.5rem)", "none"] });
  for (const changed of all("[data-moved]")) move(changed, { opacity: [0, 1] }, { duration: 700 });
  caption.dispatchEvent(new CustomEvent("table:moved", { bubbles: true }));
}

let audio = null;
let wasMine = false;
const signalling = () => root.querySelector("[data-signal]");

// A browser lets a page sound and vibrate only once it has been touched.
document.addEventListener("click", () => {
  if (signalling()) (audio ??= new AudioContext()).resume();
}, true);

function chime() {
  const [tone, volume, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.frequency.value = 660;
  volume.gain.setValueAtTime(0, now).linearRampToValueAtTime(0.06, now + 0.02).exponentialRampToValueAtTime(0.001, now + 0.5);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.5);
  // Apple's devices cannot vibrate for a page.
  navigator.vibrate?.(80);
}

function signalTurn() {
  const mine = Boolean(root.querySelector(".prompt.mine"));
  if (mine && !wasMine && audio && signalling()) chime();
  wasMine = mine;
}

document.addEventListener("live:update", () => {
  showHints();
  showMove();
  signalTurn();
});
