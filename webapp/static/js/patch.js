// Swaps in parts of a page that the server has drawn.

const opensAlike = (old, fresh) =>
  old instanceof HTMLElement && old.cloneNode().isEqualNode(fresh.cloneNode());

// Replaces only the nodes that differ. Cards are slow to draw, and a finger on its way down must
// still find its card.
function patchChildren(old, fresh) {
  const nodes = [...fresh.childNodes];
  if (old.childNodes.length !== nodes.length) return old.replaceChildren(...nodes);
  [...old.childNodes].forEach((node, at) => {
    if (node.isEqualNode(nodes[at])) return;
    if (opensAlike(node, nodes[at])) patchChildren(node, nodes[at]);
    else node.replaceWith(nodes[at]);
  });
}

// Parsing can be done ahead of time. What it gives can be shown only once.
export function parseParts(parts) {
  return Object.entries(parts).map(([id, html]) => {
    const template = document.createElement("template");
    template.innerHTML = html;
    return [document.getElementById(id), template.content];
  });
}

export function showParts(parsed) {
  for (const [element, fresh] of parsed) {
    if (element.closest("form")) patchChildren(element, fresh);
    else element.replaceChildren(fresh);
  }
}
