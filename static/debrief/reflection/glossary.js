// Makes the first use of each hard word on a step a button, which shows what it means.

const step = document.getElementById("step");
const meaning = document.getElementById("meaning");
const SKIPPED = "textarea, button, svg, a, summary, details:not([open]), [hidden], [data-no-gloss]";

function textsOf(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) found.push(walker.currentNode);
  return found.filter((text) => !text.parentElement.closest(SKIPPED));
}

/** Arabic joins "and", "so", "with", "for", "like" and "the" to a word, and its marks are optional. */
const JOINED = "(?:[وف]\\p{M}*)?(?:[بلك]\\p{M}*)?(?:ا?ل)?";

function patternOf(forms) {
  const escaped = forms.split(",").map((form) => form.trim().replace(/[.*+?^${}()|[\]\\]/g, "\\$&")
    .replace(/(\p{Script=Arabic})\p{M}*/gu, "$1\\p{M}*"));
  const longestFirst = escaped.sort((a, b) => b.length - a.length).join("|");
  return new RegExp(`(^|[^\\p{L}\\p{M}-])(${JOINED}(?:${longestFirst}))(?![\\p{L}\\p{M}])`, "iu");
}

function close() {
  meaning.hidden = true;
  step.querySelector(".hard-word[aria-expanded=true]")?.setAttribute("aria-expanded", "false");
}

function buttonFor(word, entry) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "hard-word", textContent: word });
  button.setAttribute("aria-expanded", "false");
  button.setAttribute("aria-controls", meaning.id);
  button.addEventListener("click", () => {
    const wasOpen = button.getAttribute("aria-expanded") === "true";
    close();
    if (wasOpen) return;
    button.setAttribute("aria-expanded", "true");
    meaning.hidden = false;
    meaning.replaceChildren(Object.assign(document.createElement("b"), { textContent: `${word}: ` }), entry.textContent);
  });
  return button;
}

const apart = Object.assign(document.createElement("p"), { className: "row hard-words" });
apart.toggleAttribute("data-silent", true);

for (const entry of document.getElementById("glossary").content.children) {
  const pattern = patternOf(entry.dataset.forms);
  const uses = textsOf(step).filter((text) => pattern.test(text.data));
  // A tap on a choice must choose it, so a word that is only there is offered below.
  const free = uses.find((text) => !text.parentElement.closest("label"));
  if (free) {
    const { 1: before, 2: word, index } = pattern.exec(free.data);
    const found = free.splitText(index + before.length);
    found.splitText(word.length);
    found.replaceWith(buttonFor(word, entry));
  } else if (uses.length) apart.append(buttonFor(pattern.exec(uses[0].data)[2], entry));
}
if (apart.children.length) step.append(apart);

document.addEventListener("click", ({ target }) => target.closest(".hard-word") || close());
document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
