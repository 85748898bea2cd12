// Moves through the studio without loading a page, which would close the microphone and lose
// whatever is typed or recorded and not yet saved.

import { load, patch } from "../../../web/static/patch.js";
import { isOpen } from "./microphone.js";

export const PATIENCE_MS = 120_000; // for a long take on a weak signal
const BOXES = "textarea, select, input:not([type=hidden])";

let busy = false;
let moved = false;
let leaving = false;

const itemOf = (element) => element.closest("[data-item]");

const isEdited = (box) =>
  box.options
    ? box.selectedIndex !==
      Math.max(
        0,
        [...box.options].findIndex((one) => one.defaultSelected),
      )
    : box.value !== box.defaultValue;

// A draft that the server has refused is unsaved too, though its boxes came filled in.
const isTyped = (form) =>
  form.hasAttribute("data-unsaved") || [...form.querySelectorAll(BOXES)].some(isEdited);

const typedForms = () => [...document.querySelectorAll("form.correct")].filter(isTyped);

const hasUnsaved = (apartFrom) =>
  [...typedForms(), ...document.querySelectorAll("form.record[data-unsaved]")].some(
    (form) => form !== apartFrom,
  );

export function fieldsOf(form) {
  const fields = new FormData(form);
  if (hasUnsaved(form)) fields.set("stay", "yes");
  return fields;
}

// `sent` is the form that led here, if one did. What is typed in the others comes along.
export function show(page, address, sent) {
  for (const form of sent ? typedForms() : []) {
    const twin = page.getElementById(itemOf(form).id)?.querySelector("form.correct");
    if (form !== sent) twin?.replaceWith(form);
  }
  patch({ content: page.getElementById("content") });
  document.querySelector("a.language").href = page.querySelector("a.language").href;
  document.title = page.title;
  if (address && address !== location.href.split("#")[0]) {
    history.pushState(null, "", address);
    moved = true;
  }
  const item = sent && itemOf(sent) && document.getElementById(itemOf(sent).id);
  if (item?.matches(".listed")) item.scrollIntoView({ block: "nearest" });
  else scrollTo(0, 0);
  const start = item ?? document.getElementById("content");
  start.tabIndex = -1;
  start.focus({ preventScroll: true });
  document.dispatchEvent(new Event("studio-shown"));
}

function leave(address) {
  leaving = true;
  location.assign(address);
}

async function visit(event, address, form) {
  event.preventDefault();
  if (busy) return;
  if (!form && hasUnsaved() && !confirm(document.getElementById("studio").dataset.leaving)) return;
  busy = true;
  const { page, url, redirected } = await load(address, {
    body: form && fieldsOf(form),
    patience: PATIENCE_MS,
  });
  busy = false;
  const hasAddress = !form || redirected;
  if (!page) alert(document.getElementById("studio").dataset.offline);
  else if (hasAddress && !page.getElementById("studio")) leave(url);
  else show(page, hasAddress && url, form);
}

const isOurs = (event, form) =>
  !leaving &&
  !event.defaultPrevented &&
  event.target.closest("#studio") &&
  (isOpen() || hasUnsaved(form));

addEventListener("submit", (event) => {
  const form = event.target;
  if (!isOurs(event, form)) {
    leaving ||= !event.defaultPrevented;
    return;
  }
  const address = new URL(form.action);
  if (form.method === "post") return visit(event, address, form);
  address.search = new URLSearchParams(new FormData(form));
  visit(event, address);
});

addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !isOurs(event) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.origin === location.origin && !link.hash) visit(event, link.href);
});

addEventListener("beforeunload", (event) => !leaving && hasUnsaved() && event.preventDefault());
addEventListener("pageshow", () => {
  leaving = false;
});
addEventListener("popstate", () => moved && location.reload());

// On a phone, the boxes open below the edge of the screen.
addEventListener("click", ({ target }) => {
  const boxes = target.closest(".correct summary")?.parentElement;
  if (!boxes || boxes.open) return;
  requestAnimationFrame(() => boxes.scrollIntoView({ block: "nearest" }));
});
