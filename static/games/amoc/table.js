// The hearing, one thing at a time: which pane is in view, and the motion of the cards.

import { keep, recall } from "../../facilitation/kept.js";
import { move, say } from "../../facilitation/status.js";

const page = document.documentElement;
const one = (selector) => document.querySelector(`.amoc ${selector}`);
const all = (selector) => [...document.querySelectorAll(`.amoc ${selector}`)];
const rolesRead = recall("amoc-roles", []);

/** What is being asked of me, and how far I have got with it on this device. */
let step = { asks: null };
let pane = "main";

const tableOf = (hearing) => hearing.closest("[data-table]")?.dataset.table;
const roleOf = (hearing) => hearing.dataset.role && `${tableOf(hearing)}:${hearing.dataset.role}`;
const onRoleCard = () => pane === "role" || pane === "life";

function draw() {
  if (!one(`[data-pane="${pane}"]`)) pane = "main";
  // Kept outside the screen, so that an update never hides a field while somebody types in it.
  if (pane === "main") delete page.dataset.amocPane;
  else page.dataset.amocPane = pane;
  say(one(`[data-pane="${pane}"][data-say]`)?.dataset.say);
  const questions = all("[data-question]");
  const question = questions[step.leaf % questions.length];
  for (const other of questions) other.hidden = other !== question;
  const fields = { ...step.fields, question: question?.dataset.question };
  for (const field of all("input[type=hidden]")) field.value = fields[field.name] ?? "";
}

function followScreen(hearing) {
  const asks = `${tableOf(hearing)}:${hearing.dataset.asks}`;
  if (asks !== step.asks) {
    step = { asks, leaf: 0, fields: {} };
    if (!onRoleCard()) pane = one("[data-draft]")?.value ? "second" : "main";
  }
  const role = roleOf(hearing);
  // The practice leads to the role card by itself.
  if (role && !rolesRead.includes(role) && !onRoleCard() && !hearing.closest(".practice")) pane = "role";
  draw();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".amoc [data-show], .amoc [data-leaf]");
  if (!button) return;
  const { show, set } = button.dataset;
  if (set) step.fields[set] = button.value;
  if (!show) step.leaf += 1;
  if (show === "main" && onRoleCard()) {
    rolesRead.push(roleOf(button.closest(".amoc")));
    keep("amoc-roles", rolesRead);
  }
  pane = show ?? pane;
  draw();
  if (show) (one(`[data-pane="${pane}"] [data-draft]`) ?? one(".prompt")).focus({ preventScroll: true });
});

/** The cards as the last screen showed them, and the caption of the card that was laid last. */
let before = { left: {}, tops: {} };
let laid = "";

function fly(pile, place) {
  const [to, from] = [pile, place.querySelector(".amoc-stock")].map((box) => box.getBoundingClientRect());
  move(pile, { transform: [`translate(${from.x - to.x}px, ${from.y - to.y}px) scale(0.3)`, "none"] }, { duration: 450 });
}

/** A table's state does not say who laid the last card, but one stock has become smaller. */
function followCards() {
  const [places, piles, caption] = [all("[data-left]"), all("[data-pile]"), one("[data-laid]")];
  const players = places.filter(({ id, dataset }) => Number(dataset.left) < before.left[id]);
  const covered = piles.filter((pile) => pile.querySelector("[data-colour]") && pile.dataset.top !== before.tops[pile.dataset.pile]);
  const single = players.length === 1;
  if (players.length) for (const pile of covered) fly(pile, single ? players[0] : pile.closest("[data-left]"));
  if (covered.length || !caption) laid = "";
  if (caption && before.hung && single && covered.length === 1) {
    laid = caption.dataset[covered[0].querySelector("[data-colour]").dataset.colour].replace("{name}", () => players[0].querySelector("[data-name]").dataset.name);
    document.getElementById("announcer").append(` ${laid}`);
  }
  if (laid) {
    caption.textContent = laid;
    // Or the next screen would take these words for a translation of its own.
    delete caption.dataset.source;
  }
  before = {
    hung: Boolean(caption),
    left: Object.fromEntries(places.map(({ id, dataset }) => [id, Number(dataset.left)])),
    tops: Object.fromEntries(piles.map(({ dataset }) => [dataset.pile, dataset.top])),
  };
}

document.addEventListener("live:update", () => {
  const hearing = document.querySelector(".amoc");
  if (!hearing) return;
  followScreen(hearing);
  followCards();
});
