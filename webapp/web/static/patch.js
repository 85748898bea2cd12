// Swaps in parts of a page that the server has drawn.

const FOCUSABLE = "a[href], button, input:not([type=hidden]), [tabindex]";

const opensAlike = (old, fresh) =>
  old instanceof HTMLElement && old.cloneNode().isEqualNode(fresh.cloneNode());

// gloss.js changes the attributes of the words that it looks after.
const isSameWords = (old, fresh) =>
  old.className === "glossed" &&
  fresh.className === "glossed" &&
  old.textContent === fresh.textContent;

// Replaces only the nodes that differ. Cards are slow to draw, and a finger on its way down must
// still find its card.
function patchChildren(old, fresh) {
  const nodes = [...fresh.childNodes];
  if (old.childNodes.length !== nodes.length) return old.replaceChildren(...nodes);
  [...old.childNodes].forEach((node, at) => {
    if (node.isEqualNode(nodes[at]) || isSameWords(node, nodes[at])) return;
    if (opensAlike(node, nodes[at])) patchChildren(node, nodes[at]);
    else node.replaceWith(nodes[at]);
  });
}

const stopsIn = (parents) =>
  [...parents]
    .flatMap((parent) => [parent, ...parent.querySelectorAll(FOCUSABLE)])
    .filter((each) => each.matches(FOCUSABLE));

// Call this before `part` changes, and its result after. The focus goes to what has taken the
// place of its holder: a card of the same pile or hand, or else any card; a word for a word.
function keepFocus(part) {
  const focused = document.activeElement;
  if (focused === part || !part.contains(focused)) return () => {};
  const place = focused.closest(".spot")?.dataset.place;
  const stops = (selector) => stopsIn(part.querySelectorAll(selector));
  const siblings = place ? `[data-place="${place}"]` : focused.localName;
  const at = focused.closest(".glossed") ? 0 : stops(siblings).indexOf(focused);
  return () => {
    if (focused.isConnected) return;
    const heirs = stops(siblings);
    const heir = heirs[at] ?? heirs.pop() ?? stops(".spot").pop() ?? part;
    if (heir === part) part.tabIndex = -1;
    heir.focus({ preventScroll: true });
  };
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
  for (const [part, fresh] of parsed) {
    const restoreFocus = keepFocus(part);
    if (part.closest("form")) patchChildren(part, fresh);
    else part.replaceChildren(fresh);
    restoreFocus();
  }
}
