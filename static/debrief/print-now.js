// An address that ends in #print opens the print dialogue, once: a reload or Back does not.
if (location.hash === "#print") {
  history.replaceState(null, "", location.pathname + location.search);
  addEventListener("load", () => print());
}
