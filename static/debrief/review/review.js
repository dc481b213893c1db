// Highlighting a passage, following a link into a folded run, and stepping through a replay.
import { csrfHeader, toast } from "../../facilitation/page.js";

const unreachable = () => toast(document.body.dataset.unreachable);

const DOUBLE_TAP_MS = 400;
const tapped = new WeakMap();

document.addEventListener("click", async ({ target, timeStamp, detail }) => {
  if (!target.matches(".marker") || detail > 1 || timeStamp - tapped.get(target) < DOUBLE_TAP_MS) return;
  tapped.set(target, timeStamp);
  const on = target.getAttribute("aria-pressed") !== "true";
  const body = new URLSearchParams({ [target.name]: target.value, on: Number(on) });
  const url = document.querySelector("meta[name=highlight]").content;
  const response = await fetch(url, { method: "POST", body, headers: csrfHeader() }).catch(() => null);
  if (!response?.ok || response.redirected) return unreachable();
  target.setAttribute("aria-pressed", on);
  target.closest(".passage").classList.toggle("highlighted", on);
});

const linked = document.getElementById(location.hash.slice(1));
if (linked?.closest("details")) {
  linked.closest("details").open = true;
  linked.scrollIntoView();
}

const stepper = document.getElementById("stepper");
let wanted;

async function goTo(at) {
  const url = (wanted = `${stepper.action}?at=${at}`);
  const html = await fetch(url).then((response) => response.text()).catch(() => "");
  const next = new DOMParser().parseFromString(html, "text/html").getElementById("replay");
  if (url !== wanted) return;
  if (!next) return unreachable();
  const target = document.getElementById("replay");
  await htmx.swap({ target, text: next.innerHTML, swap: "innerMorph settle:0ms", sourceElement: target });
  document.getElementById("at").value = at;
  history.replaceState(null, "", url);
}

stepper?.addEventListener("change", ({ target }) => goTo(target.value));
stepper?.addEventListener("click", (event) => {
  if (!event.target.matches("button")) return;
  event.preventDefault();
  goTo(event.target.value);
});
