// The log and chat lie in a drawer. Its handle counts the unread messages, and shows the newest.

import { keep, recall } from "./kept.js";
import { move } from "./status.js";

const root = document.getElementById("live");
const drawer = () => document.getElementById("drawer");
const isOwn = (line) => line.dataset.by === root.dataset.owner;
// A speaker's name is bold in the log. In plain text it needs a colon.
const textOf = (node) => node.textContent + (node.nodeName === "B" ? ":" : "");
const wordsOf = (line) => [...line.childNodes].map(textOf).join("").replace(/\s+/g, " ").trim();

function write(element, text) {
  if (element.textContent === text) return false;
  element.textContent = text;
  return true;
}

function bubble(line) {
  const copy = document.createElement("li");
  copy.className = isOwn(line) ? "own" : line.className;
  const words = copy.appendChild(Object.assign(document.createElement("span"), { className: "folded-text" }));
  words.append(...[...line.childNodes].filter((node) => node.nodeName !== "FORM").map((node) => node.cloneNode(true)));
  return copy;
}

/** Puts as many of the newest messages on the board as fit there, and returns those. */
function converse(list, said) {
  list.replaceChildren(...said.slice(-12).map(bubble));
  const top = list.getBoundingClientRect().top - 1;
  while (list.children.length > 1 && list.firstChild.getBoundingClientRect().top < top) list.firstChild.remove();
  return said.slice(-list.children.length);
}

function refresh() {
  const list = root.querySelector(".conversation ol");
  const lines = [...root.querySelectorAll(".feed li")];
  const said = lines.filter((line) => line.dataset.said);
  const inView = list ? converse(list, said) : [];
  const box = drawer();
  if (!box) return;
  box.parentElement.classList.toggle("talking", Boolean(list));

  const key = `read:${box.closest("[data-table]").dataset.table}`;
  const read = recall(key, []);
  const isRead = (line) => box.open || isOwn(line) || inView.includes(line) || read.includes(line.dataset.said);
  const unread = said.filter((line) => !isRead(line));
  keep(key, said.filter(isRead).map((line) => line.dataset.said));

  // The board tells its own last move if it has a caption, and shows the talk if it has the room.
  const newest = lines[lines.length - 1];
  const untold = newest?.dataset.said ? !list : !root.querySelector(".caption");
  const peeked = unread[unread.length - 1] ?? (untold ? newest : null);
  box.classList.toggle("has-news", unread.length > 0);
  write(box.querySelector(".unread"), unread.length ? String(unread.length) : "");
  const peek = box.querySelector(".peek");
  if (write(peek, peeked ? wordsOf(peeked) : "") && unread.length) move(peek, { opacity: [0, 1], transform: ["translateY(0.6rem)", "none"] });
}

document.addEventListener("live:update", refresh);
document.addEventListener("toggle", refresh, true);
addEventListener("resize", refresh);

/** An open drawer must not hide what is tapped next, or has the focus. */
function closeUnlessAt({ target }) {
  if (drawer()?.open && !target.closest(".dock") && !target.matches("main, [data-announce]")) drawer().open = false;
}

document.addEventListener("focusin", closeUnlessAt);
document.addEventListener("click", (event) => {
  if (event.target.closest("[data-open-log]") && drawer()) drawer().open = true;
  else closeUnlessAt(event);
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !drawer()?.open) return;
  drawer().open = false;
  drawer().querySelector("summary").focus();
});
