// A refused tap says why, at the place tapped.

import { toast } from "./page.js";

const MARGIN_PX = 8;
const LIFT_PX = 22;
const box = document.getElementById("toast");

let placed = null;
/** Where the last act was made: it serves once its control has been drawn away. */
let spot = null;

function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return width ? { x: left + width / 2, y: top + height / 2 } : null;
}

/** Show `text` by `element`, at the very spot if that is where the last tap was. */
export function refuse(element, text) {
  toast(text);
  const tapped = spot && element && (!element.isConnected || element.contains(spot.target));
  const at = tapped ? spot : element && middleOf(element);
  if (!at) return;
  placed = text;
  box.classList.add("at-spot");
  box.style.left = "0";
  const { width, height } = box.getBoundingClientRect();
  const left = Math.max(MARGIN_PX, Math.min(at.x - width / 2, document.documentElement.clientWidth - width - MARGIN_PX));
  const below = at.y - LIFT_PX - height < MARGIN_PX;
  box.classList.toggle("below", below);
  box.style.left = `${left}px`;
  box.style.top = `${below ? at.y + LIFT_PX : at.y - LIFT_PX - height}px`;
  box.style.setProperty("--tip", `${Math.max(16, Math.min(at.x - left, width - 16))}px`);
}

// Any other message goes back to the foot of the page.
new MutationObserver(() => {
  if (box.textContent === placed) return;
  placed = null;
  box.classList.remove("at-spot");
  box.removeAttribute("style");
}).observe(box, { childList: true });

document.addEventListener("click", (event) => {
  const { target, detail, clientX: x, clientY: y } = event;
  if (placed) box.textContent = "";
  spot = { target, ...(detail ? { x, y } : middleOf(target)) };
  const barred = target.closest("[aria-disabled=true][data-why]");
  if (!barred) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  refuse(barred, barred.dataset.why);
}, true);
