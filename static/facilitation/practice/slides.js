// "How to play": fits the picture to its frame, and lets keys and clickers turn the slides.

const [BACK, ON] = document.dir === "rtl" ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
const KEYS = { [BACK]: "back", PageUp: "back", [ON]: "next", PageDown: "next" };

function fit() {
  const picture = document.querySelector(".rule-picture");
  if (!picture) return;
  const frame = picture.parentElement;
  picture.style.setProperty("--scale", Math.min(frame.clientWidth / picture.offsetWidth, frame.clientHeight / picture.offsetHeight));
}

document.addEventListener("live:update", fit);
addEventListener("resize", fit);

document.addEventListener("keydown", (event) => {
  const button = document.querySelector(`#rule-steps [data-key=${KEYS[event.key]}]`);
  if (!button || button.closest("[data-onlooker]") || event.altKey || event.metaKey || event.target.matches("input, textarea, select")) return;
  event.preventDefault();
  button.click();
});
