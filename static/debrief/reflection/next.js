// Next is in the same place on every step, so the second half of a double tap would pass one unseen.

document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("#next")) event.preventDefault();
});
