// Keeps a class's page up to date while it is in view.
import { load, patch } from "../../../web/static/patch.js";

const EVERY_MS = 5000;
let touchedAt = 0;
let isLeaving = false;

async function refresh() {
  const { status, page } = await load(location.pathname);
  // The key was replaced, or the class deleted. If this page did it, the reply must not be lost.
  if (status === 403) return isLeaving || location.reload();
  const report = page?.getElementById("report");
  document.getElementById("out-of-date").hidden = Boolean(report);
  if (!report) return;
  // Once a link is spent, the page offers the next.
  patch({ "one-time": page.getElementById("one-time") });
  // Nothing moves from under a finger.
  if (Date.now() - touchedAt > 1000) patch({ report });
}

async function keepFresh() {
  if (!document.hidden) await refresh();
  setTimeout(keepFresh, EVERY_MS);
}

for (const type of ["pointerdown", "touchmove", "scroll"]) {
  addEventListener(type, () => (touchedAt = Date.now()), { capture: true, passive: true });
}
addEventListener("submit", () => (isLeaving = true));
setTimeout(keepFresh, EVERY_MS);
