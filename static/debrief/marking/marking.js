// One key or tap for each criterion, moving on by itself.
import { filledEarly } from "../../facilitation/fields.js";
import { toast } from "../../facilitation/page.js";
import { post, put, send, waiting } from "./outbox.js";

const page = document.getElementById("marking");
const saving = document.getElementById("saving");
const papers = [...page.querySelectorAll("[data-student]")];
const criteria = [...page.querySelectorAll(".criterion")];

const paperOf = (element) => element.closest("[data-student]");
const paperFor = (student) => document.getElementById(`student-${student}`);
const isMarked = (criterion) => criterion.querySelector("[aria-pressed=true]");

let current = null;

function count() {
  document.getElementById("marked").textContent = papers.filter((paper) => [...paper.querySelectorAll(".criterion")].every(isMarked)).length;
}

function show(field, value) {
  if (field.matches("textarea")) field.value = value;
  for (const level of field.querySelectorAll("button")) level.setAttribute("aria-pressed", level.value === value);
}

function change(field, value) {
  show(field, value);
  put(paperOf(field), { [field.dataset.field]: value });
  count();
}

function point(criterion) {
  current?.classList.remove("current");
  current = criterion;
  current?.classList.add("current");
}

function goTo(criterion) {
  if (!criterion) return;
  const arrives = !current || paperOf(current) !== paperOf(criterion);
  point(criterion);
  criterion.focus({ preventScroll: true });
  if (arrives) paperOf(criterion).scrollIntoView();
  else criterion.scrollIntoView({ block: "nearest" });
}

const step = (by) => goTo(current ? criteria[criteria.indexOf(current) + by] : criteria[criteria.length - 1]);

/** After the last criterion of all, one more key must not overwrite it. */
function give(criterion, points) {
  change(criterion, points);
  point(criterion);
  if (criterion === criteria[criteria.length - 1]) point(null);
  else step(1);
}

async function keepComment(comment) {
  const { status, said } = await post(page.dataset.bank, { comment });
  if (status !== 200) return toast(status === 422 ? said : document.body.dataset.unreachable);
  for (const select of page.querySelectorAll(".bank select")) {
    select.replaceChildren(select.options[0], ...JSON.parse(said).comments.map((one) => new Option(one)));
    select.hidden = false;
  }
  toast(page.dataset.keptComment);
}

page.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-student] button");
  if (!button) return;
  const paper = paperOf(button);
  if (button.matches("[data-keep-comment]")) keepComment(paper.querySelector("textarea").value);
  else if (button.matches("[data-clear]")) for (const one of paper.querySelectorAll(".criterion")) change(one, "");
  else give(button.closest(".criterion"), button.value);
});

page.addEventListener("input", ({ target }) => {
  const box = paperOf(target).querySelector("textarea");
  if (target === box) return put(paperOf(box), { comment: box.value });
  change(box, `${box.value} ${target.value}`.trim().slice(0, box.maxLength));
  target.value = "";
});

// Keys go to the answer that the teacher is working on.
page.addEventListener("focusin", ({ target }) => {
  const paper = paperOf(target);
  if (target.closest(".criterion")) point(target.closest(".criterion"));
  else if (paper && !paper.contains(current)) point(paper.querySelector(".criterion"));
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest(".bar")) return;
  if (target.matches("textarea, select")) {
    if (key === "Escape") current?.focus();
    return;
  }
  const level = /^\d$/.test(key) && current?.querySelector(`[value="${key}"]`);
  if (level && !event.repeat) give(current, key);
  else if (key === "ArrowUp" || key === "ArrowDown") step(key === "ArrowUp" ? -1 : 1);
  else if (current && (key === "Delete" || key === "Backspace")) change(current, "");
  else if (current && key.toLowerCase() === "c") paperOf(current).querySelector("textarea").focus();
  else return;
  event.preventDefault();
});

document.addEventListener("outbox:state", ({ detail }) => {
  const state = detail === "saved" && page.querySelector(".giving .error") ? "refused" : detail;
  saving.textContent = saving.dataset[state];
  saving.className = ["saved", "saving"].includes(state) ? "muted" : "tag warn";
  // Releasing or deleting must not overtake a mark that is still on its way.
  for (const button of page.querySelectorAll("form button")) button.disabled = detail !== "saved";
});

document.addEventListener("outbox:saved", ({ detail }) => {
  const paper = paperFor(detail.student);
  if (!paper) return;
  paper.querySelector("[data-released]").hidden = !detail.released;
  paper.querySelector("[data-changed]")?.remove();
});

document.addEventListener("outbox:refused", ({ detail }) => {
  const paper = paperFor(detail.student);
  paper?.querySelector(".error")?.remove();
  paper?.querySelector(".giving").prepend(Object.assign(document.createElement("p"), { className: "notice error", textContent: detail.why }));
});

for (const box of filledEarly(page)) if (box.dataset.field) change(box, box.value);
for (const unsent of Object.values(waiting)) {
  for (const field of paperFor(unsent.student)?.querySelectorAll("[data-field]") ?? []) {
    if (field.dataset.field in unsent) show(field, unsent[field.dataset.field]);
  }
}
count();
send();
const first = document.getElementById(location.hash.slice(1))?.querySelector(".criterion") ?? criteria.find((one) => !isMarked(one));
if (first && paperOf(first) !== papers[0]) goTo(first);
else point(first);
