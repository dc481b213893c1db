// A stand-in for a browser's own translation: it puts every text into capitals, once.
// Chrome puts <font> elements in a text node's place. Firefox and Safari rewrite the node.
(wraps) => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    if (!node.data.trim() || node.parentElement.closest("[translate=no], svg, textarea")) continue;
    if (wraps) {
      const outer = document.createElement("font");
      outer.appendChild(document.createElement("font")).textContent = node.data.toUpperCase();
      node.replaceWith(outer);
    } else node.data = node.data.toUpperCase();
  }
}
