/** Marks on the live map: what may be chosen, what would change, what just happened. */

import { move } from "../../facilitation/status.js";

const PIECES = ["green", "blue", "chip"];

export const plotsOf = (table) => [...table.querySelectorAll("[data-land]")];

export function readBoard(table) {
  return plotsOf(table).map(({ dataset }) => {
    const [green, blue, chip] = JSON.parse(dataset.land);
    return { green, blue, chip, flag: dataset.flag };
  });
}

/** `open` is null while no territory is asked for, and `after` is the board that a plan leads to. */
export function mark(table, { open = null, chosen = [], after = null }) {
  const grounds = table.querySelectorAll(".war-ground");
  const plots = plotsOf(table);
  readBoard(table).forEach((land, place) => {
    const isOpen = Boolean(open?.includes(place));
    const isClosed = Boolean(open?.length) && !isOpen && !chosen.includes(place);
    grounds[place].classList.toggle("war-open", isOpen);
    grounds[place].classList.toggle("war-closed", isClosed);
    const spot = plots[place].querySelector(".war-spot");
    spot.toggleAttribute("hidden", !isOpen);
    spot.setAttribute("aria-pressed", chosen.includes(place));
    plots[place].classList.toggle("war-doomed", Boolean(after) && after[place].chip > land.chip);
    for (const piece of PIECES) {
      const change = after ? after[place][piece] - land[piece] : 0;
      const text = change > 0 ? `+${change}` : change < 0 ? `−${-change}` : "";
      const rank = plots[place].querySelector(`[data-rank="${piece}"]`);
      rank.querySelector(".war-change").textContent = text;
      rank.classList.toggle("war-changing", change !== 0);
    }
  });

  const outline = (kind) => (place) => {
    const path = document.createElementNS(grounds[place].namespaceURI, "path");
    path.setAttribute("d", grounds[place].getAttribute("d"));
    path.setAttribute("class", `war-mark-${kind}`);
    return path;
  };
  table.querySelector(".war-marks").replaceChildren(...(open ?? []).map(outline("open")), ...chosen.map(outline("chosen")));
}

/** Each figure that was lost slides from where it stood, and the lake takes it in. */
export function slideIntoLake(table) {
  const { width, height } = table.querySelector(".war-board").getBoundingClientRect();
  const hit = [...table.querySelectorAll("[data-hit]")].map(({ dataset }) => plotsOf(table)[dataset.hit]);
  const falling = table.querySelectorAll(".war-falling");
  falling.forEach((figure, index) => {
    const { x, y } = hit[index % hit.length];
    const start = `translate(${x.baseVal.value}px, ${y.baseVal.value + 15}px) rotate(0deg) scale(1.8)`;
    const end = `translate(${width / 2}px, ${height * 0.6}px) rotate(90deg) scale(1)`;
    const frames = [{ opacity: 1, transform: start }, { opacity: 1, offset: 0.85 }, { opacity: 0, transform: end }];
    move(figure, frames, { duration: 1000, delay: 150 * index, easing: "ease-in-out" });
  });
  if (falling.length) move(table.querySelector(".war-flood"), { opacity: [1, 0.45, 1] }, { duration: 700, delay: 700 });
}
