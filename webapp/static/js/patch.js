// Replaces only the nodes that differ, so that a finger on its way down still finds its card.

function patchChildren(old, fresh) {
  const nodes = [...fresh.childNodes];
  if (old.childNodes.length !== nodes.length) return old.replaceChildren(...nodes);
  [...old.childNodes].forEach((node, at) => {
    if (node.cloneNode().isEqualNode(nodes[at].cloneNode())) patchChildren(node, nodes[at]);
    else node.replaceWith(nodes[at]);
  });
}

export function patchHtml(element, html) {
  const fresh = element.cloneNode();
  fresh.innerHTML = html;
  patchChildren(element, fresh);
}
