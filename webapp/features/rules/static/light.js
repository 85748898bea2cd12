// Lights the rules that a step applies.

export function lightRules(ids) {
  for (const rule of document.querySelectorAll(".rule[id]")) {
    rule.classList.toggle("lit", ids.includes(rule.id));
  }
}

// Scrolls the rules' own pane, where there is one. On a phone the table must stay in view.
export function revealRule(id) {
  const pane = document.querySelector(".reading");
  const rule = document.getElementById(id);
  if (!rule || pane.scrollHeight <= pane.clientHeight) return;
  const view = pane.getBoundingClientRect();
  const box = rule.getBoundingClientRect();
  const covered = pane.querySelector(".reading-bar")?.offsetHeight ?? 0;
  if (box.top >= view.top + covered && box.bottom <= view.bottom) return;
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const margin = Math.max(covered, (view.height - box.height) / 2);
  pane.scrollBy({ top: box.top - view.top - margin, behavior: calm ? "auto" : "smooth" });
}
