// Countdowns and stopwatches run by the server's time, since a tablet's own is often wrong.

let offset = 0;

export function setServerTime(seconds) {
  offset = seconds - Date.now() / 1000;
}

function written(seconds) {
  const whole = Math.max(0, Math.round(seconds));
  const two = (number) => String(number).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  const lead = minutes < 100 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  return `${lead}:${two(whole % 60)}`;
}

export function showClocks() {
  const pausedAt = document.querySelector("[data-paused-at]")?.dataset.pausedAt;
  const now = pausedAt ? Number(pausedAt) : Date.now() / 1000 + offset;
  for (const clock of document.querySelectorAll("[data-until], [data-since]")) {
    const { until, since } = clock.dataset;
    const text = written(until ? until - now : now - since);
    if (clock.textContent !== text) clock.textContent = text;
  }
  for (const element of document.querySelectorAll("[data-show-from]")) {
    element.hidden = now < Number(element.dataset.showFrom);
  }
}

setInterval(showClocks, 500);
