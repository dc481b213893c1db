/** Marks on the live map: what may be chosen, what would change, what just happened. */

const PIECES = ["green", "blue", "chip"];

export function readBoard(table) {
  return [...table.querySelectorAll(".war-plot")].map(({ dataset }) => {
    const [green, blue, chip] = JSON.parse(dataset.land);
    return { green, blue, chip, flag: dataset.flag };
  });
}

/** `open` is null while no territory is asked for, and `after` is the board that a plan leads to. */
export function mark(table, { open = null, chosen = [], after = null }) {
  const grounds = table.querySelectorAll(".war-ground");
  const plots = table.querySelectorAll(".war-plot");
  readBoard(table).forEach((land, place) => {
    const isOpen = Boolean(open?.includes(place));
    const isClosed = Boolean(open?.length) && !isOpen && !chosen.includes(place);
    grounds[place].classList.toggle("war-open", isOpen);
    for (const part of [grounds[place], plots[place]]) part.classList.toggle("war-closed", isClosed);
    for (const piece of PIECES) {
      const change = after ? after[place][piece] - land[piece] : 0;
      const text = change > 0 ? `+${change}` : change < 0 ? `−${-change}` : "";
      plots[place].querySelector(`[data-rank="${piece}"] .war-change`).textContent = text;
    }
  });

  const outline = (kind) => (place) => {
    const path = document.createElementNS(grounds[place].namespaceURI, "path");
    path.setAttribute("d", grounds[place].getAttribute("d"));
    path.setAttribute("class", `war-mark-${kind}`);
    return path;
  };
  const last = [...table.querySelectorAll("[data-hit]")].map((hit) => hit.dataset.hit);
  const marks = open ? [...open.map(outline("open")), ...chosen.map(outline("chosen"))] : last.map(outline("last"));
  table.querySelector(".war-marks").replaceChildren(...marks);
}

export function slideIntoLake(table) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  table.querySelectorAll(".war-falling").forEach((figure, index) => {
    const end = `translate(${figure.dataset.x}px, ${figure.dataset.y}px) rotate(90deg)`;
    figure.animate(
      [
        { opacity: 1, transform: "translate(0, 20px) rotate(0deg) scale(2)" },
        { opacity: 1, offset: 0.85 },
        { opacity: 0, transform: `${end} scale(1)` },
      ],
      { duration: 1100, delay: 150 * index, easing: "ease-in-out" },
    );
  });
}
