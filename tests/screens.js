// Measures what is to be seen on a page. A word has a letter in it, so a bare number is none.
// Lettering inside a [data-engraved] drawing may be small, and so may a board's [data-point].
async () => {
  // After the frame, not in it: what follows a resize moves only at its end.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  for (const motion of document.getAnimations()) if (motion.effect.getTiming().iterations < 99) motion.finish();

  const FOLDS = ".folded-text, .peek, .own-name, .scenario-name, [data-folds]";
  const style = (element) => getComputedStyle(element);
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const label = (element) => `${element.tagName.toLowerCase()}.${element.getAttribute("class") ?? ""} ${element.textContent.trim().slice(0, 24)}`;
  const clips = (element) => style(element).overflowX !== "visible" || style(element).overflowY !== "visible";
  const seen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".skip, option, title, textarea") &&
    lineage(element).every((one) => style(one).clip === "auto" && (style(one).opacity !== "0" || one.matches("input")));
  const outside = (inner, outer) =>
    inner.left < outer.left - 1 || inner.right > outer.right + 1 || inner.top < outer.top - 4 || inner.bottom > outer.bottom + 4;

  const { scrollWidth: width, scrollHeight: height } = document.documentElement;
  const page = { left: -scrollX, top: -scrollY, right: innerWidth - scrollX, bottom: height - scrollY };
  const found = { width, height, words: [], smallest_text: 99, smallest_button: 999, small_text: [], small_buttons: [], scrolling: [], clipped: [] };

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    if (!text.data.trim() || !seen(parent)) continue;
    const fold = parent.closest(FOLDS);
    const frames = [page, ...lineage(parent)
      .filter((one) => one !== fold && (clips(one) || one.matches("button, .button, .fill")))
      .map((one) => one.getBoundingClientRect())];
    for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const box = range.getBoundingClientRect();
      if (fold && outside(box, fold.getBoundingClientRect())) continue;
      if (/\p{L}/u.test(word)) found.words.push(word);
      const rows = new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size;
      const broken = rows > 1 && !/[-–/\u00ad]/.test(word) && style(parent).hyphens !== "auto" && !parent.closest(".typed");
      if (broken || frames.some((frame) => outside(box, frame))) found.clipped.push(`“${word}” in ${label(parent)}`);
    }
    if (parent.closest("[data-engraved]")) continue;
    const drawn = parent.getScreenCTM?.();
    const size = parseFloat(style(parent).fontSize) * (drawn ? Math.hypot(drawn.c, drawn.d) : 1);
    found.smallest_text = Math.min(found.smallest_text, size);
    if (size < 15.9) found.small_text.push(`${size.toFixed(1)} px: ${label(parent)}`);
  }

  for (const control of document.querySelectorAll("button, a[href], summary, input:not([type=hidden]), select, textarea, [role=button]")) {
    if (!control.checkVisibility() || !seen(control.matches("textarea") ? control.parentElement : control)) continue;
    const box = ((control.matches("input") && control.closest("label")) || control).getBoundingClientRect();
    if (outside(box, page)) found.clipped.push(label(control));
    if (control.closest("[data-point]")) continue;
    const size = Math.min(box.width, box.height);
    found.smallest_button = Math.min(found.smallest_button, size);
    if (size < 43.5) found.small_buttons.push(`${size.toFixed(1)} px: ${label(control)}`);
  }

  for (const box of document.body.querySelectorAll("*")) {
    const scrolls = /auto|scroll/.test(style(box).overflow) && (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1);
    if (scrolls && seen(box)) found.scrolling.push(label(box));
  }
  return found;
}
