// <discussion-slide src> shows the slide at that address, and keeps it up to date.

const REFRESH_MS = 4000;

function loaded(link) {
  link.remove();
  const sheets = [...document.head.querySelectorAll("link")];
  if (link.rel !== "stylesheet" || sheets.some((sheet) => sheet.href === link.href)) return null;
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
}

customElements.define("discussion-slide", class extends HTMLElement {
  static get observedAttributes() {
    return ["src"];
  }

  connectedCallback() {
    this.timer = setInterval(() => this.refresh(), REFRESH_MS);
  }

  disconnectedCallback() {
    clearInterval(this.timer);
  }

  attributeChangedCallback() {
    this.refresh();
  }

  async refresh() {
    const src = this.getAttribute("src");
    // On a bad network the last slide stays up, and the timer tries again.
    const html = await fetch(src).then((reply) => (reply.ok ? reply.text() : null)).catch(() => null);
    if (!html || html === this.shown) return;
    const slide = document.createElement("div");
    slide.innerHTML = html;
    await Promise.all([...slide.querySelectorAll("link")].map(loaded));
    if (src !== this.getAttribute("src")) return;
    this.shown = html;
    this.replaceChildren(...slide.children);
  }
});
