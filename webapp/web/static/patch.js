// The one way to ask the server for something, and to swap in what it has drawn.

const PATIENCE_MS = 10_000;
const FOCUSABLE = "a[href], button, input:not([type=hidden]), [tabindex]";

const opensAlike = (old, fresh) =>
  old instanceof HTMLElement &&
  old.localName === fresh.localName &&
  old.attributes.length === fresh.attributes.length &&
  old.getAttributeNames().every((name) => old.getAttribute(name) === fresh.getAttribute(name));

// Such a spot is no control, so it can take on new attributes and keep the cards that stay.
const isSameSpot = (old, fresh) =>
  old.matches?.("span.spot") &&
  fresh.matches?.("span.spot") &&
  old.dataset.place === fresh.dataset.place;

// gloss.js changes the attributes of the words that it looks after.
const isSameWords = (old, fresh) =>
  old.className === "glossed" &&
  fresh.className === "glossed" &&
  old.textContent === fresh.textContent;

// A card that is played on stays in the page, though it now lies one lower in its pile.
function patchSpot(old, fresh) {
  copyAttributes(old, fresh);
  const nodes = [...fresh.childNodes];
  let matched = 0;
  for (const node of [...old.childNodes]) {
    const at = nodes.findIndex((each, at) => at >= matched && each.isEqualNode(node));
    if (at < 0) node.remove();
    else {
      node.before(...nodes.slice(matched, at));
      matched = at + 1;
    }
  }
  old.append(...nodes.slice(matched));
}

// Replaces only the nodes that differ. Cards are slow to draw, and a finger on its way down must
// still find its card.
function patchChildren(old, fresh) {
  const nodes = [...fresh.childNodes];
  if (old.childNodes.length !== nodes.length) return old.replaceChildren(...nodes);
  [...old.childNodes].forEach((node, at) => {
    if (node.isEqualNode(nodes[at]) || isSameWords(node, nodes[at])) return;
    if (isSameSpot(node, nodes[at])) patchSpot(node, nodes[at]);
    else if (opensAlike(node, nodes[at])) patchChildren(node, nodes[at]);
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
    const heir =
      document.getElementById(focused.id) ??
      heirs[at] ??
      heirs.pop() ??
      stops(".spot").pop() ??
      part;
    if (heir === part) part.tabIndex = -1;
    heir.focus({ preventScroll: true });
  };
}

// Never rejects. The reply has `data` if it is JSON and `page` if it is HTML, whatever its status,
// and status 0 if none came in time. A `body` makes it a POST. Other options are fetch's own.
export async function load(address, { patience = PATIENCE_MS, signal, ...options } = {}) {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), patience);
  signal?.addEventListener("abort", () => request.abort());
  try {
    const method = options.body ? "POST" : "GET";
    const response = await fetch(address, { method, signal: request.signal, ...options });
    const { ok, status, url, redirected } = response;
    const reply = { ok, status, url, redirected };
    const type = response.headers.get("Content-Type") ?? "";
    if (type.includes("json")) reply.data = await response.json();
    if (type.includes("html")) {
      reply.page = new DOMParser().parseFromString(await response.text(), "text/html");
    }
    return reply;
  } catch {
    return { ok: false, status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

// Parsing can be done ahead of time. What it gives can be shown only once.
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.adoptNode(template.content);
}

function copyAttributes(part, fresh) {
  for (const name of part.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) part.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (part.getAttribute(name) !== value) part.setAttribute(name, value);
  }
}

// `parts` gives, by an element's id, the HTML to put in it, or its twin from a loaded page.
// Within a form or a data-steady, whatever is unchanged stays, and so keeps its scroll position.
export function patch(parts) {
  for (const [id, given] of Object.entries(parts)) {
    const part = document.getElementById(id);
    const fresh = typeof given === "string" ? parse(given) : given;
    const restoreFocus = keepFocus(part);
    if (fresh instanceof Element) copyAttributes(part, fresh);
    if (part.closest("form, [data-steady]")) patchChildren(part, fresh);
    else part.replaceChildren(...fresh.childNodes);
    restoreFocus();
  }
}
