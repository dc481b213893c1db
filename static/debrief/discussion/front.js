// The arrow keys turn the slides, and so does a presenter's clicker.

const WAYS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "prev", PageUp: "prev" };
const MIRRORED = { ArrowRight: "prev", ArrowLeft: "next" };

document.addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
  if (altKey || metaKey || target.matches("input")) return;
  const way = (document.dir === "rtl" && MIRRORED[key]) || WAYS[key];
  document.querySelector(`a[rel="${way}"]`)?.click();
});
