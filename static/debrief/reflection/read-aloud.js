// Reads a step aloud. Only a voice on the device will do: any other sends the text to its maker.

const button = document.getElementById("read-aloud");
const speech = window.speechSynthesis;
const SILENT = "textarea, svg, [data-silent], details:not([open]) > :not(summary)";

const speaks = (voice, language) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === language.split("-")[0];
const voiceFor = (language) => speech.getVoices().find((voice) => speaks(voice, language));

function blockOf(element) {
  return getComputedStyle(element).display.startsWith("inline") ? blockOf(element.parentElement) : element;
}

/** What is drawn, by paragraph: some browsers break off a long utterance. */
function passages() {
  const walker = document.createTreeWalker(document.getElementById("step"), NodeFilter.SHOW_TEXT);
  const found = new Map();
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (parentElement.closest(SILENT) || !parentElement.getClientRects().length) continue;
    const block = blockOf(parentElement);
    found.set(block, (found.get(block) ?? "") + data);
  }
  return [...found].filter(([, text]) => text.trim());
}

let reading = [];

function stop() {
  reading = [];
  speech.cancel();
  button.setAttribute("aria-pressed", "false");
  document.querySelector(".being-read")?.classList.remove("being-read");
}

function utteranceOf([block, text]) {
  const voice = voiceFor(block.closest("[lang]").lang);
  if (!voice) return [];
  const utterance = Object.assign(new SpeechSynthesisUtterance(text.trim()), { voice, lang: voice.lang, rate: 0.9 });
  utterance.onstart = () => block.classList.add("being-read");
  utterance.onend = utterance.onerror = () => {
    block.classList.remove("being-read");
    if (utterance === reading[reading.length - 1]) stop();
  };
  return [utterance];
}

function offer() {
  button.hidden = !voiceFor(document.documentElement.lang);
}

if (speech) {
  offer();
  speech.onvoiceschanged = offer;
  addEventListener("pagehide", stop);
  // A pause asks for a quiet room.
  document.addEventListener("live:update", () => document.getElementById("cover") && stop());
  button.addEventListener("click", () => {
    if (reading.length) return stop();
    reading = passages().flatMap(utteranceOf);
    button.setAttribute("aria-pressed", String(reading.length > 0));
    for (const utterance of reading) speech.speak(utterance);
  });
}
