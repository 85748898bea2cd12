// Explains the Gaelic word that was tapped. Without this script each word is a link to its page.

import { load } from "./patch.js";

const WORD = ".glossed a";
const MARGIN = 8;
const SHORTEST = 90; // pixels that still show a word and its meaning
const PATIENCE_MS = 8000;

const box = document.getElementById("gloss");
let glosses;
let current;
let holder; // what stays on the page if the current word is replaced

const passageOf = (word) =>
  word.closest(".rule, .said, .examples, .table, .table-as-text") ??
  word.closest("p, li, h2, h3, main");
const wordsAround = (word) =>
  [...passageOf(word).querySelectorAll(WORD)].filter(
    (other) => passageOf(other) === passageOf(word),
  );
const neighbour = (word, offset) => {
  const words = wordsAround(word);
  return words[words.indexOf(word) + offset];
};

// A passage has one stop for Tab and for a screen reader. Its other words are plain text to both.
function makeStop(word) {
  for (const other of wordsAround(word)) {
    if (other === word) continue;
    for (const name of ["tabindex", "role", "aria-haspopup", "aria-describedby"]) {
      other.removeAttribute(name);
    }
  }
  word.tabIndex = 0;
  word.setAttribute("role", "button");
  word.setAttribute("aria-haspopup", "dialog");
  word.setAttribute("aria-describedby", "gloss-keys");
}

function adoptWords(within) {
  const passages = new Set();
  for (const word of within.querySelectorAll(`${WORD}[href]`)) {
    word.dataset.href = word.getAttribute("href");
    word.removeAttribute("href");
    passages.add(passageOf(word));
  }
  for (const passage of passages) makeStop(passage.querySelector(WORD));
  if (current && !current.isConnected) close();
}

function loadGlosses() {
  glosses ??= load(box.dataset.glosses, { priority: "low", patience: 60_000 }).then(({ data }) => {
    if (!data) glosses = undefined;
    return data;
  });
  return glosses;
}

function showParts(parts) {
  for (const [name, shown] of Object.entries(parts)) {
    box.querySelector(`[data-part="${name}"]`)?.toggleAttribute("hidden", !shown);
  }
}

function describe(word, entry, known) {
  const [labelList, before, note] = (word.dataset.why ?? "").split("|");
  const labels = labelList ? labelList.split(" ") : [];
  const written = word.textContent;
  const changed = entry.gd && written.toLowerCase() !== entry.gd.toLowerCase().replace(/[?!]/, "");
  const english = word.closest(".pair")?.querySelector(".en");
  const ofWritten = known.respellings[written.toLowerCase().replaceAll("’", "'")];
  const respelling =
    word.dataset.respelling ?? ofWritten ?? (changed ? undefined : entry.respelling);
  const fills = {
    respelling,
    written,
    before,
    word: word.dataset.said ?? entry.gd,
    meaning: entry.forms?.[labels[0]] ?? entry.en,
    literally: entry.literally,
    kind: [entry.kind, ...labels.map((label) => known.labels[label])].join(" · "),
    english: english?.textContent,
    note: known.notes[note],
    says: entry.says ?? entry.gd,
    voice: entry.voice,
  };
  for (const slot of box.querySelectorAll("[data-fill]")) {
    slot.textContent = fills[slot.dataset.fill] ?? "";
  }
  box.querySelector('[data-part="page"]').href = word.dataset.href;
  box.querySelector('[data-part="note"]').href = `${box.dataset.grammar}#${note}`;
  box.querySelector('[data-part="studio"]').search = new URLSearchParams({
    word: entry.gd ? word.dataset.href.split("/").pop() : "",
    q: word.closest(".glossed").textContent,
  });
  if (entry.recorded) box.querySelector("[data-listen]")?.setAttribute("href", entry.recorded);
  box.querySelector('[data-do="back"]').setAttribute("aria-disabled", !neighbour(word, -1));
  box.querySelector('[data-do="next"]').setAttribute("aria-disabled", !neighbour(word, 1));
  showParts({
    meaning: fills.meaning,
    respelling,
    said: word.dataset.said,
    from: changed && !before,
    after: changed && before,
    literally: entry.literally,
    kind: entry.kind,
    note: fills.note,
    listen: entry.recorded,
    studio: document.cookie.includes("cairtean-studio="),
    english: false,
    translate: english && !english.getClientRects().length,
  });
}

// Clear of the sentence: below it if there is room, else above, else on its roomier side.
function place() {
  if (!current?.isConnected) return;
  const { clientWidth, clientHeight } = document.documentElement;
  const sentence = (
    current.closest(".pair") ?? current.closest(".glossed")
  ).getBoundingClientRect();
  const word = current.getBoundingClientRect();
  const roomBeside = ({ top, bottom }) => [top - 2 * MARGIN, clientHeight - bottom - 2 * MARGIN];
  const kept = Math.max(...roomBeside(sentence)) >= SHORTEST ? sentence : word;
  const [above, below] = roomBeside(kept);
  const goesBelow = below >= box.scrollHeight || below >= above;
  const clamp = (value, most) => Math.max(MARGIN, Math.min(value, most - MARGIN));
  box.style.maxHeight = `${Math.min(goesBelow ? below : above, clientHeight - 2 * MARGIN)}px`;
  const top = goesBelow ? kept.bottom + MARGIN : kept.top - MARGIN - box.offsetHeight;
  box.style.left = `${clamp(word.left - 2 * MARGIN, clientWidth - box.offsetWidth)}px`;
  box.style.top = `${clamp(top, clientHeight - box.offsetHeight)}px`;
}

async function open(word) {
  word.setAttribute("aria-busy", "true");
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const known = await Promise.race([loadGlosses(), tooSlow]);
  word.removeAttribute("aria-busy");
  if (!word.isConnected) return;
  const entry = word.dataset.said ? {} : known?.words[word.dataset.href.split("/").pop()];
  if (!known || !entry) return location.assign(word.dataset.href);
  current?.classList.remove("open");
  current = word;
  holder = word.closest("[id]");
  word.classList.add("open");
  makeStop(word);
  describe(word, entry, known);
  box.hidden = false;
  place();
  if (!box.contains(document.activeElement)) box.focus({ preventScroll: true });
  word.dispatchEvent(new CustomEvent("gloss-open", { bubbles: true }));
}

function close() {
  if (!current) return;
  const returnTo = current.isConnected ? current : holder.querySelector(WORD);
  if (box.contains(document.activeElement)) returnTo?.focus({ preventScroll: true });
  current.classList.remove("open");
  current = undefined;
  box.hidden = true;
}

function step(word, offset) {
  const next = word.isConnected && neighbour(word, offset);
  if (!next) return;
  if (current) return open(next);
  makeStop(next);
  next.focus();
}

const actions = {
  back: () => step(current, -1),
  next: () => step(current, 1),
  translate() {
    box.focus({ preventScroll: true });
    showParts({ english: true, translate: false });
    place();
  },
  close,
};

function onClick({ target }) {
  const word = target.closest(WORD);
  if (box.contains(target)) actions[target.closest("[data-do]")?.dataset.do]?.();
  else if (word && word !== current) open(word);
  else close();
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const inBox = box.contains(event.target);
  const word = inBox ? current : event.target.closest(WORD);
  const offset = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (event.key === "Escape" && current) close();
  else if (word && offset) step(word, offset);
  else if (word && !inBox && ["Enter", " "].includes(event.key)) open(word);
  else if (inBox && event.key === "Tab" && leavesBox(event)) close();
  else return;
  event.preventDefault();
}

function leavesBox({ target, shiftKey }) {
  const stops = [...box.querySelectorAll("a, button")].filter((stop) => stop.offsetWidth);
  return shiftKey ? target === box || target === stops[0] : target === stops.at(-1);
}

if (box) {
  adoptWords(document.body);
  new MutationObserver((changes) => {
    for (const target of new Set(changes.map((change) => change.target))) adoptWords(target);
  }).observe(document.body, { childList: true, subtree: true });
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey, { capture: true });
  addEventListener("scroll", place, { capture: true, passive: true });
  addEventListener("resize", place);
  // At a table the cards come first, and the glosses follow the player's first touch.
  const cues = document.querySelector(".play-screen") ? ["pointerdown", "keydown"] : ["load"];
  for (const cue of cues) addEventListener(cue, loadGlosses, { once: true });
}
