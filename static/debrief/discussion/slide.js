// <discussion-slide src> shows the slide at that address, and fetches it again when told to.

const RETRY_MS = 2000;
const PATIENCE_MS = 8000;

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

  constructor() {
    super();
    this.addEventListener("live:stale", ({ detail: heard }) => { heard(); this.refresh(); });
  }

  disconnectedCallback() {
    clearTimeout(this.retry);
  }

  attributeChangedCallback(_name, old, src) {
    if (src !== old) this.refresh();
  }

  async refresh() {
    const turn = (this.turn = {});
    clearTimeout(this.retry);
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MS);
    const html = await fetch(this.getAttribute("src"), { signal: patience.signal })
      .then((reply) => (reply.ok ? reply.text() : null)).catch(() => null);
    if (turn !== this.turn || html === this.shown || !this.isConnected) return;
    if (html === null) {
      // On a bad network the last slide stays up meanwhile.
      this.retry = setTimeout(() => this.refresh(), RETRY_MS);
      return;
    }
    const slide = document.createElement("div");
    slide.innerHTML = html;
    await Promise.all([...slide.querySelectorAll("link")].map(loaded));
    if (turn !== this.turn) return;
    this.shown = html;
    this.replaceChildren(...slide.children);
  }
});
