// Putting a new screen on the page without disturbing whoever is using the old one.

import { showClocks } from "./clocks.js";
import { restoreDrafts } from "./drafts.js";
import { keep, recall } from "./kept.js";
import { prepare, withTranslations } from "./translated.js";

const root = document.getElementById("live");
const ASSET = /<link rel="(stylesheet|modulepreload)" href="([^"]+)">/g;
const ASSET_PATIENCE_MS = 2500;
const assets = new Map();

function load(relation, href) {
  if (relation === "modulepreload") return import(href).catch(() => assets.delete(href));
  return new Promise((resolve) => {
    const link = Object.assign(document.createElement("link"), { rel: relation, href, onload: resolve });
    link.onerror = () => { assets.delete(href); link.remove(); resolve(); };
    document.head.append(link);
  });
}

function loadAssets(html) {
  const fresh = [...html.matchAll(ASSET)].filter(([, , href]) => !assets.has(href));
  if (!fresh.length) return null;
  const loads = fresh.map(([, relation, href]) => assets.set(href, load(relation, href)).get(href));
  return Promise.race([Promise.all(loads), new Promise((resolve) => setTimeout(resolve, ASSET_PATIENCE_MS))]);
}

let announced = null;

function announce() {
  const texts = [...root.querySelectorAll("[data-announce]")].map((element) => {
    const copy = element.cloneNode(true);
    for (const silent of copy.querySelectorAll("[role=timer], [aria-hidden=true]")) silent.remove();
    return copy.textContent.replace(/\s+/g, " ").trim();
  });
  const news = texts.filter((text) => announced && !announced.includes(text));
  if (news.length) document.getElementById("announcer").textContent = news.join(" ");
  announced = texts;
}

/** A keyboard user whose button has gone is put back at the prompt, not at the top of the page. */
function rescueFocus(had) {
  if (!root.contains(document.activeElement) && had.isConnected) had.focus({ preventScroll: true });
  if (root.contains(document.activeElement) && !document.activeElement.disabled) return;
  const prompt = root.querySelector("main [data-announce]") ?? root.querySelector("main");
  prompt?.setAttribute("tabindex", "-1");
  prompt?.focus({ preventScroll: true });
}

let wasPlaying = false;
/** A sign that comes while the page is being left is for the next page to follow. */
let leaving = false;
addEventListener("pageshow", () => { leaving = false; });

/** The server sends a student on to another page once; after that they may come back. */
function travel() {
  const sign = document.getElementById("go");
  // A table that has just reached its own ending is left to read it.
  const reading = wasPlaying && root.querySelector("#ended[data-by-itself]");
  wasPlaying = sign?.dataset.once.startsWith("table-");
  const gone = recall("gone", []);
  if (leaving || !sign || gone.includes(sign.dataset.once)) return;
  keep("gone", [...gone, sign.dataset.once]);
  // Nobody is pulled out of a sentence, or out of the debrief of the round that the sign is about.
  const staying = document.querySelector(`[data-writing], [data-stays-in="${sign.dataset.round}"]`);
  leaving = !reading && !staying && !location.pathname.startsWith(sign.dataset.go);
  if (leaving) location.assign(sign.dataset.go);
}

function settle() {
  document.body.classList.toggle("covered", Boolean(root.querySelector(".cover")));
  restoreDrafts();
  showClocks();
  announce();
  document.dispatchEvent(new CustomEvent("live:update"));
  travel();
}

/** A pause between two drawings, in which the screens that have queued up overtake each other. */
const REST_MS = 30;
let rest = null;
let waiting = null;
let drawing = Promise.resolve();

/** Draws the newest of the screens that have arrived. */
export function show(html) {
  waiting = html;
  drawing = drawing.then(async () => {
    if (waiting === null) return;
    await rest;
    const newest = waiting;
    waiting = null;
    await loadAssets(newest);
    const text = withTranslations(newest, root);
    const had = root.contains(document.activeElement) ? document.activeElement : null;
    await htmx.swap({ target: root, text, swap: "innerMorph settle:0ms", sourceElement: root });
    if (had) {
      // An update takes away the attribute that lets the prompt hold the focus.
      if (had.matches("[data-announce], main")) had.setAttribute("tabindex", "-1");
      rescueFocus(had);
    }
    settle();
    rest = new Promise((resolve) => setTimeout(resolve, REST_MS));
  }).catch(console.error);
}

export const afterDrawing = (then) => (drawing = drawing.then(then).catch(console.error));

prepare(root);
afterDrawing(async () => {
  await loadAssets(root.innerHTML);
  settle();
});
