// <live-stamp for value> tells the element with that id to fetch itself again when `value` changes.
// With `after`, it first waits that many seconds. It asks until the event's `detail` is called.

const REST_MS = 2000;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

customElements.define("live-stamp", class extends HTMLElement {
  static get observedAttributes() {
    return ["value"];
  }

  attributeChangedCallback(_name, old, value) {
    if (old === value) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.ask(), 1000 * Number(this.getAttribute("after")));
  }

  async ask() {
    const owed = (this.owed = {});
    await this.resting;
    while (this.owed === owed && this.isConnected) {
      const detail = () => { if (this.owed === owed) this.owed = null; };
      document.getElementById(this.getAttribute("for"))?.dispatchEvent(new CustomEvent("live:stale", { detail }));
      await (this.resting = sleep(REST_MS));
    }
  }
});

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.sourceEvent?.type === "live:stale" && ctx.response.status < 500) ctx.sourceEvent.detail();
});
