// Shows the way to a game or a debrief that has begun, to a student who was not taken there.

document.addEventListener("live:update", () => {
  const sign = document.getElementById("go")?.dataset;
  for (const offer of document.querySelectorAll("[data-offer]")) {
    offer.hidden = !sign?.once.startsWith(offer.dataset.offer) || location.pathname.startsWith(sign.go);
    if (!offer.hidden) offer.querySelector("a").href = sign.go;
  }
});

// The form's address names its game, so that a reload still finds it when the next one is over.
document.addEventListener("live:update", () => {
  const form = document.querySelector("#reflection");
  if (form?.querySelector("[data-offer]:not([hidden])")) history.replaceState(null, "", form.getAttribute("action"));
});
