// The remote never leaves its page, so a gap in the Wi-Fi costs nothing but a notice.

import { openLink } from "../../facilitation/link.js";
import "../../facilitation/stamp.js";

const CALM_MS = 1500;
const stamp = document.getElementById("remote-stamp");
const offline = document.getElementById("remote-offline");
const remote = document.getElementById("remote");
let newest;
let calmTimer;

/** The notice goes once the remote has fetched itself again. */
function cutOff() {
  offline.hidden = false;
  stamp.ask();
}

openLink(stamp.dataset.live, {
  screen: (value) => stamp.setAttribute("value", value),
  reply() {},
  state(state) {
    if (state !== "live") return (calmTimer ??= setTimeout(cutOff, CALM_MS));
    clearTimeout(calmTimer);
    calmTimer = null;
  },
  shutOut: () => location.reload(),
});

remote.addEventListener("htmx:before:request", ({ detail }) => { newest = detail.ctx; });

// A refresh that gave way to a tap ends in an error too.
remote.addEventListener("htmx:error", ({ detail }) => {
  setTimeout(() => { if (detail.ctx === newest) cutOff(); });
});

remote.addEventListener("htmx:after:request", ({ detail }) => {
  if (detail.ctx.response.status < 500) offline.hidden = true;
  else cutOff();
});

// An answer that comes just as the finger tries again must not turn that tap into another slide.
document.addEventListener("htmx:after:swap", () => document.dispatchEvent(new CustomEvent("live:update")));

remote.addEventListener("click", (event) => {
  if (event.target.closest("[data-shows]")) document.getElementById("answers").open = false;
  if (event.target.closest("a") && !offline.hidden) event.preventDefault();
});
