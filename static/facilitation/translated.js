// A browser's own translation rewrites the page's text. A new screen must not undo that where it
// says what the old one said, and the translation must leave people's names alone.

const NOT_WORDS = "script, style, svg, textarea, option, [translate=no]";
const PHRASES = "b, bdi, br, cite, em, i, q, strong, x-name, x-words";

const isText = (node) => node.nodeType === Node.TEXT_NODE;
const speaks = (element) => [...element.childNodes].some((node) => isText(node) && node.data.trim());
const speakers = (screen) => [...screen.querySelectorAll("*")].filter(speaks);

/** Names stand in sentences as plain text. The screen lists them in `data-names`, one to a line. */
function shieldNames(screen) {
  const names = screen.querySelector("[data-names]")?.dataset.names.split("\n").filter(Boolean);
  if (!names?.length) return;
  const any = names.sort((one, other) => other.length - one.length).map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  // Safari 15 cannot look behind.
  const pattern = new RegExp(`(^|[^\\p{L}\\p{N}])(${any.join("|")})(?![\\p{L}\\p{N}])`, "u");
  for (const element of speakers(screen).filter((one) => !one.closest(NOT_WORDS))) {
    for (const node of [...element.childNodes].filter(isText)) {
      const pieces = node.data.split(pattern);
      if (pieces.length === 1) continue;
      // As one element, the sentence stays one item of a flex box.
      const words = document.createElement("x-words");
      words.append(...pieces.map((piece, at) => (at % 3 === 2 ? nameElement(piece) : piece)));
      words.normalize();
      node.replaceWith(words);
    }
  }
}

function nameElement(textContent) {
  const name = Object.assign(document.createElement("x-name"), { textContent, dir: "auto" });
  name.setAttribute("translate", "no");
  return name;
}

/** An element's own words, as the runs of nodes between its children. Chrome wraps words in <font>. */
function runs(element) {
  const found = [[]];
  for (const node of element.childNodes) {
    if (isText(node) || node.nodeName === "FONT") found[found.length - 1].push(node);
    else if (node.nodeType === Node.ELEMENT_NODE) found.push([]);
  }
  return found;
}

const textOf = (run) => run.map((node) => node.textContent).join("");
const copies = (nodes) => [...nodes].map((node) => node.cloneNode(true));
/** A translation may put the parts of a sentence in another order, so it is kept or lost whole. */
const isSentence = (element) => [...element.querySelectorAll("*")].every((one) => one.matches(PHRASES));
const sourceOf = (element) => `${element.className}:${isSentence(element) ? element.textContent : runs(element).map(textOf).join("|")}`;

/** Notes on each element what the server wrote there, since its text may soon say something else. */
export function prepare(screen) {
  shieldNames(screen);
  for (const element of speakers(screen)) if (!element.closest("textarea, [translate=no]")) element.dataset.source = sourceOf(element);
}

function adopt(element, shown) {
  if (element.textContent === shown.textContent) return;
  if (isSentence(element)) return element.replaceChildren(...copies(shown.childNodes));
  const translated = runs(shown);
  runs(element).forEach((run, at) => {
    if (!run.length || !translated[at] || textOf(run) === textOf(translated[at])) return;
    run[0].before(...copies(translated[at]));
    for (const node of run) node.remove();
  });
}

/** The new screen, with the words that `root` shows now wherever the server's are the same. */
export function withTranslations(html, root) {
  const next = Object.assign(document.createElement("template"), { innerHTML: html });
  prepare(next.content);
  const shown = new Map([...root.querySelectorAll("[data-source]")].map((one) => [one.dataset.source, one]));
  for (const element of next.content.querySelectorAll("[data-source]")) {
    if (shown.has(element.dataset.source)) adopt(element, shown.get(element.dataset.source));
  }
  return next.innerHTML;
}
