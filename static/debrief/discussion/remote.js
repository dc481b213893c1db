// The remote never leaves its page, so a gap in the Wi-Fi costs nothing but a notice.

const offline = document.getElementById("remote-offline");
const remote = document.getElementById("remote");
let newest;

remote.addEventListener("htmx:before:request", ({ detail }) => { newest = detail.ctx; });

// A refresh that gave way to a tap ends in an error too.
remote.addEventListener("htmx:error", ({ detail }) => {
  setTimeout(() => { if (detail.ctx === newest) offline.hidden = false; });
});

remote.addEventListener("htmx:after:request", ({ detail }) => { offline.hidden = detail.ctx.response.status < 500; });

// An answer that comes just as the finger tries again must not turn that tap into another slide.
document.addEventListener("htmx:after:swap", () => document.dispatchEvent(new CustomEvent("live:update")));

remote.addEventListener("click", (event) => {
  if (event.target.closest("[data-shows]")) document.getElementById("answers").open = false;
  if (event.target.closest("a") && !offline.hidden) event.preventDefault();
});
