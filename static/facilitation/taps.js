// One tap is one act: the second half of a double tap reaches nothing, whatever has been drawn
// under the finger meanwhile. A control that is meant to be tapped again and again has [data-repeat].

const DOUBLE_MS = 450;
/** On slow Wi-Fi the answer to a tap comes late, just as the finger tries again. */
const ANSWER_MS = 5000;
const SAME_SPOT_PX = 10;
const SAME_CONTROL_PX = 40;
const CONTROL = "button, a, summary, label, input, [data-act], [role=button]";

/** The last tap that counted: { x, y, time, found, changedAt }. */
let last = null;
let pressedAt = null;

const controlAt = ({ x, y }) => document.elementFromPoint(x, y)?.closest(CONTROL);

function meaningAt(spot) {
  const control = controlAt(spot);
  return control && [control.textContent, control.value, control.dataset.act].join();
}

function repeats(tap, target) {
  if (!last || tap.time - last.changedAt > DOUBLE_MS || target.closest("[data-repeat]")) return false;
  const distance = Math.hypot(tap.x - last.x, tap.y - last.y);
  return distance <= (target.closest(CONTROL) === controlAt(last) && controlAt(last) ? SAME_CONTROL_PX : SAME_SPOT_PX);
}

addEventListener("pointerdown", (event) => { pressedAt = event.timeStamp; }, true);
addEventListener("keydown", () => { pressedAt = null; }, true);

// On the window, so that it comes before every handler on the document.
addEventListener("click", (event) => {
  // Keys press nothing, and a label passes its one press on to its field.
  if (pressedAt === null) return;
  const tap = { x: event.clientX, y: event.clientY, time: pressedAt };
  pressedAt = null;
  if (repeats(tap, event.target)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = { ...tap, found: meaningAt(tap), changedAt: tap.time };
  }
}, true);

document.addEventListener("live:update", ({ timeStamp }) => {
  const awaited = last && last.changedAt === last.time && timeStamp - last.time < ANSWER_MS;
  if (awaited && meaningAt(last) !== last.found) last.changedAt = timeStamp;
});
