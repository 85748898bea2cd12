// Swaps in parts of a page that the server has drawn.

// Replaces only the nodes that differ. Cards are slow to draw, and a finger on its way down must
// still find its card.
function patchChildren(old, fresh) {
  const nodes = [...fresh.childNodes];
  if (old.childNodes.length !== nodes.length) return old.replaceChildren(...nodes);
  [...old.childNodes].forEach((node, at) => {
    if (node.isEqualNode(nodes[at])) return;
    if (node.cloneNode().isEqualNode(nodes[at].cloneNode())) patchChildren(node, nodes[at]);
    else node.replaceWith(nodes[at]);
  });
}

export function showParts(parts) {
  for (const [id, html] of Object.entries(parts)) {
    const element = document.getElementById(id);
    const fresh = element.cloneNode();
    fresh.innerHTML = html;
    if (element.closest("form")) patchChildren(element, fresh);
    else element.replaceChildren(...fresh.childNodes);
  }
}
