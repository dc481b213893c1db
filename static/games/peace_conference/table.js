/** A first tap lifts a card and shows what it would add. A second puts it down. */

import { move, say } from "../../facilitation/status.js";

const all = (selector) => [...document.querySelectorAll(selector)];
const PLAYABLE = ".pc-due button:not([aria-disabled])";

/** The lifted card, with its hand and round: an update must not carry it into the next round. */
let lifted = null;
const nameOf = (card) => [card.form.id, card.value, document.querySelector("[data-move]").dataset.move].join();

function show() {
  if (!document.querySelector(".pc-table")) return;
  const card = all(PLAYABLE).find((one) => nameOf(one) === lifted);
  for (const one of all(PLAYABLE)) {
    one.setAttribute("aria-pressed", one === card);
    one.toggleAttribute("data-repeat", one === card && !one.form.hasAttribute("aria-busy"));
  }
  for (const one of all(".pc-forecast")) one.hidden = one.dataset.card !== (card?.value ?? "");
  const forecast = document.querySelector(".pc-forecast:not([hidden])");
  say(forecast?.dataset.step);
  if (!card) lifted = null;
  return forecast;
}

document.addEventListener("click", (event) => {
  const card = event.target.closest(PLAYABLE);
  if (!card) return;
  if (nameOf(card) === lifted) return card.removeAttribute("data-repeat");
  event.preventDefault();
  lifted = nameOf(card);
  const forecast = show();
  const words = [...forecast.querySelectorAll(".visually-hidden")].map((one) => one.textContent);
  document.getElementById("announcer").textContent = [...words, forecast.dataset.step].join(" ");
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !lifted) return;
  lifted = null;
  show();
});

document.addEventListener("table:moved", () => {
  const turning = { opacity: [1, 1, 1, 0], transform: ["scaleX(0)", "none", "none", "none"], offset: [0, 0.12, 0.88, 1] };
  if (all(".pc-slot").length) for (const card of all(".pc-turned")) move(card, turning, { duration: 2000, easing: "linear" });
  for (const mark of all(".pc-board [data-fresh] > :first-child")) move(mark, [{ strokeWidth: 16, offset: 0.4 }], { duration: 900, delay: 250 });
});

document.addEventListener("live:update", show);
show();
