// A tap on a source's picture opens it over the page, so that nothing typed there is left behind.

const STEP = 1.6;
const MOST_ZOOM = STEP ** 4;

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

function button(label, act) {
  const made = make("button", { type: "button", className: "button", textContent: label });
  made.addEventListener("click", act);
  return made;
}

function magnify(link) {
  const small = link.querySelector("img");
  const image = make("img", { src: small.src, alt: small.alt });
  // On bad Wi-Fi the small picture stands in until the large one has come.
  const large = make("img", { src: link.href, onload: () => { image.src = large.src; } });
  const glass = make("div", { className: "magnifier-glass", dir: "ltr", tabIndex: 0 });
  const box = make("div", { className: "magnifier" });
  let zoom = 1;

  function zoomBy(factor) {
    const next = Math.min(MOST_ZOOM, Math.max(1, zoom * factor));
    const [left, top] = [glass.scrollLeft + glass.clientWidth / 2, glass.scrollTop + glass.clientHeight / 2];
    image.style.width = `${100 * next}%`;
    glass.scrollTo(left * next / zoom - glass.clientWidth / 2, top * next / zoom - glass.clientHeight / 2);
    zoom = next;
  }

  function close() {
    box.remove();
    link.focus();
  }

  const { closer, further, closeLabel } = link.dataset;
  const buttons = [button(closer, () => zoomBy(STEP)), button(further, () => zoomBy(1 / STEP)), button(closeLabel, close)];
  const bar = make("div", { className: "row" });
  buttons[0].dataset.repeat = buttons[1].dataset.repeat = "";
  bar.append(...buttons);
  glass.append(image);
  box.append(bar, glass);
  for (const [name, value] of Object.entries({ role: "dialog", "aria-modal": "true", "aria-label": small.alt })) box.setAttribute(name, value);
  box.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close();
    const [edge, other] = event.shiftKey ? [buttons[0], glass] : [glass, buttons[0]];
    if (event.key !== "Tab" || event.target !== edge) return;
    event.preventDefault();
    other.focus();
  });
  document.body.append(box);
  zoomBy(1);
  buttons[0].focus();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a.source-picture");
  if (!link) return;
  event.preventDefault();
  magnify(link);
});
