// Searches the rules as the reader types, keeps their place, and copies a rule's link.

import { load, patch } from "../../../web/static/patch.js";

const byId = (id) => document.getElementById(id);
const PAUSE_MS = 350;
const NOTICE_MS = 2500;

const form = byId("search");
let typing;

async function search() {
  clearTimeout(typing);
  const query = form.elements.q.value;
  const address = new URL(form.action);
  address.search = new URLSearchParams(new FormData(form));
  const { page } = query.trim() ? await load(address) : {};
  if (query !== form.elements.q.value) return;
  // With no signal, the stored rules may come in place of the answer.
  const found = page?.querySelector("#found > *");
  patch({ found: found?.parentElement ?? "" });
  byId("no-search").hidden = Boolean(found) || !query.trim();
}

// The rule that is being read, once the reader has scrolled into the rules.
function placeInRules() {
  const { top, bottom } = document.querySelector(".reading-bar").getBoundingClientRect();
  if (byId("search").getBoundingClientRect().bottom > top) return undefined;
  const places = document.querySelectorAll(".rules > [id], .rules .rule[id]");
  return [...places].find((place) => place.getBoundingClientRect().bottom > 2 * bottom - top);
}

async function copyLink(link) {
  try {
    await navigator.clipboard.writeText(link.href);
  } catch {
    return location.assign(link.href);
  }
  byId("copied").hidden = false;
  setTimeout(() => byId("copied").toggleAttribute("hidden", true), NOTICE_MS);
}

form.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(search, PAUSE_MS);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  // Puts a phone's keyboard away, which would cover what is found.
  if (matchMedia("(pointer: coarse)").matches) form.elements.q.blur();
  form.scrollIntoView();
  search();
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (link?.matches(".switch a")) link.hash = placeInRules()?.id ?? "";
  if (link?.matches(".language")) link.hash = location.hash;
  if (!link?.matches("#to-search, .rule-link") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (link.id !== "to-search") return copyLink(link);
  form.scrollIntoView();
  form.elements.q.focus({ preventScroll: true });
  form.elements.q.select();
});
