// Keeps a class's page up to date while it is in view.
const EVERY_MS = 5000;
const byId = (id) => document.getElementById(id);
// A form's token differs each time, and is no news.
const newsIn = (report) => report.innerHTML.replace(/<input[^>]*csrf_token[^>]*>/g, "");
let touchedAt = 0;
let isLeaving = false;

function show(fresh) {
  const { scrollLeft, scrollTop } = byId("grid");
  const focused = document.activeElement.id;
  byId("report").replaceWith(fresh);
  byId("grid").scrollTo(scrollLeft, scrollTop);
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

async function refresh() {
  const response = await fetch(location.pathname);
  // The link was replaced, or the class deleted. If this page did it, the reply must not be lost.
  if (response.status === 403) return isLeaving || location.reload();
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.getElementById("report");
  byId("out-of-date").hidden = Boolean(fresh);
  // Nothing moves from under a finger.
  const isInUse = Date.now() - touchedAt < 1000;
  if (fresh && !isInUse && newsIn(fresh) !== newsIn(byId("report"))) show(fresh);
}

async function keepFresh() {
  try {
    if (!document.hidden) await refresh();
  } catch {
    byId("out-of-date").hidden = false;
  }
  setTimeout(keepFresh, EVERY_MS);
}

for (const type of ["pointerdown", "touchmove", "scroll"]) {
  addEventListener(type, () => (touchedAt = Date.now()), { capture: true, passive: true });
}
addEventListener("submit", () => (isLeaving = true));
setTimeout(keepFresh, EVERY_MS);
