// The ring and the arrow that mark a place on the board.

/** A tap this near the ring is meant for it. */
const NEAR_PX = 6;
const ARROW_PX = 44;
const ring = document.querySelector("#practice .pointer");
const standIn = ring.querySelector("button");

let marked = null;
let byKeys = false;
addEventListener("keydown", () => { byKeys = true; }, true);
addEventListener("pointerdown", () => { byKeys = false; }, true);

export const targetOf = ({ place }) => [...document.querySelectorAll(`#board :is(${place})`)].find((one) => one.getBoundingClientRect().width > 1);

function boxOf(cue) {
  const target = cue?.place && targetOf(cue);
  if (!target || !cue.spot) return target && target.getBoundingClientRect();
  const [x, y, radius] = cue.spot;
  const matrix = target.getScreenCTM();
  const [middle, reach] = [new DOMPoint(x, y).matrixTransform(matrix), radius * matrix.a];
  return new DOMRect(middle.x - reach, middle.y - reach, 2 * reach, 2 * reach);
}

function follow() {
  const box = boxOf(marked);
  ring.hidden = !box;
  if (!box) return;
  const { left, top, width, height } = box;
  Object.assign(ring.style, { left: `${left + scrollX}px`, top: `${top + scrollY}px`, width: `${width}px`, height: `${height}px` });
  // The arrow must not lie on the instruction.
  ring.classList.toggle("from-below", top - ARROW_PX < document.querySelector(".status-line").getBoundingClientRect().bottom);
}

/** With `toTap` an arrow asks for a tap. A spot in a drawing is no button, so the ring is one. */
export function pointAt(cue, toTap) {
  marked = cue;
  ring.classList.toggle("to-tap", toTap);
  ring.classList.toggle("round", Boolean(cue?.spot));
  standIn.hidden = !(toTap && cue.spot);
  follow();
  if (!byKeys || !cue) return;
  const next = !toTap ? document.querySelector("[data-onward]") : cue.spot ? standIn : targetOf(cue);
  if (!document.activeElement.closest(".bar, #practice-leave")) next?.focus();
}

export function hit(cue, { target, detail, clientX: x, clientY: y }) {
  const box = boxOf(cue);
  if (!box) return false;
  // The arrow may lie over a neighbour, and whoever taps it means what it points at.
  if (ring.contains(target) || (!cue.spot && targetOf(cue).contains(target))) return true;
  return detail > 0 && x > box.left - NEAR_PX && x < box.right + NEAR_PX && y > box.top - NEAR_PX && y < box.bottom + NEAR_PX;
}

/** Tap the very middle, so that a near miss cannot choose the neighbour. */
export function press(cue) {
  const { left, top, width, height } = boxOf(cue);
  const middle = { clientX: left + width / 2, clientY: top + height / 2 };
  targetOf(cue).dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, ...middle }));
}

new ResizeObserver(follow).observe(document.getElementById("live"));
document.addEventListener("transitionend", follow);
document.addEventListener("animationend", follow);
