// Moves through the studio without loading a page, which would close the microphone.

import { close, isOpen } from "./microphone.js";

let busy = false;
let moved = false;

export async function pageOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

export function show(page, address) {
  const part = page.getElementById("studio") ? "#studio" : "main";
  const fresh = page.querySelector(part);
  document.querySelector(part).replaceWith(fresh);
  document.querySelector("a.language").href = page.querySelector("a.language").href;
  document.title = page.title;
  if (address && address !== location.href) {
    history.pushState(null, "", address);
    moved = true;
    scrollTo(0, 0);
  }
  fresh.tabIndex = -1;
  fresh.focus({ preventScroll: true });
  document.dispatchEvent(new Event("studio-shown"));
}

async function go(event, address, options, control) {
  event.preventDefault();
  if (busy) return;
  busy = true;
  try {
    const response = await fetch(address, options);
    const page = await pageOf(response);
    const hasAddress = !options.method || response.redirected;
    if (hasAddress && !page.getElementById("studio")) location.assign(response.url);
    else show(page, hasAddress && response.url);
  } catch {
    // The browser takes over, and tells of the fault in its own way.
    close();
    control?.click();
  } finally {
    busy = false;
  }
}

const staysOpen = (event) => isOpen() && !event.defaultPrevented && event.target.closest("#studio");

addEventListener("submit", (event) => {
  if (!staysOpen(event)) return;
  const { target: form, submitter } = event;
  const fields = new FormData(form);
  if (submitter?.name) fields.append(submitter.name, submitter.value);
  const address = new URL(
    submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "",
    location.href,
  );
  const posts = form.getAttribute("method") === "post";
  if (!posts) address.search = new URLSearchParams(fields);
  go(event, address, posts ? { method: "POST", body: fields } : {}, submitter);
});

addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !staysOpen(event) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.origin === location.origin && !link.hash) go(event, link.href, {}, link);
});

addEventListener("popstate", () => moved && location.reload());

// On a phone, the boxes open below the edge of the screen.
addEventListener("click", ({ target }) => {
  const boxes = target.closest(".correct summary")?.parentElement;
  if (!boxes || boxes.open) return;
  requestAnimationFrame(() => boxes.scrollIntoView({ block: "nearest" }));
});
