// Arranging groups: tap one or more names, then the table that they go to.

const board = document.getElementById("groups");
const chosen = () => [...board.querySelectorAll(".member[aria-pressed=true]")];

function redraw() {
  const moving = chosen();
  const tables = [...board.querySelectorAll(".group:not(.out)")];
  const lastUsed = tables.map((table) => Boolean(table.querySelector(".member"))).lastIndexOf(true);
  // One empty table always stands ready.
  tables.forEach((table, index) => (table.hidden = index > lastUsed + 1));
  for (const group of board.querySelectorAll(".group")) {
    group.querySelector(".move-here").disabled = moving.every((name) => group.contains(name));
  }
}

function move(group) {
  const moving = chosen();
  for (const name of moving) {
    const item = name.closest("li");
    item.querySelector("input").value = group.dataset.place;
    name.setAttribute("aria-pressed", "false");
    group.querySelector("ul").append(item);
  }
  const names = moving.map((name) => name.querySelector("bdi").textContent).join(", ");
  document.getElementById("moved").textContent = `${names}: ${group.querySelector("h3").textContent}`;
  moving[0].focus({ preventScroll: true });
  board.dispatchEvent(new Event("change", { bubbles: true }));
}

board.addEventListener("click", ({ target, detail }) => {
  const name = target.closest(".member");
  const group = target.closest(".group");
  // The second half of a double tap would take the choice back, or pick up what was just put down.
  if (detail > 1) return;
  if (name) name.setAttribute("aria-pressed", String(name.getAttribute("aria-pressed") !== "true"));
  else if (group && chosen().length) move(group);
  redraw();
});

board.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  for (const name of chosen()) name.setAttribute("aria-pressed", "false");
  redraw();
});

redraw();
