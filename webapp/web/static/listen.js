// Plays a recording where it stands. Without this script each is a link to its sound.

const MUTED = "cairtean-muted";
const page = document.documentElement;
// One player for them all: once a tap has woken it, an iPhone lets it play again later.
const player = new Audio();
let tapped = false;
let playing;
let waiting = [];

const isMuted = () => page.classList.contains("silent");

function play(link) {
  playing?.classList.remove("playing");
  playing = link;
  if (!link) return player.pause();
  link.classList.remove("failed");
  link.classList.add("playing");
  player.src = link.href;
  player.play().catch((error) => {
    if (error.name === "AbortError" || playing !== link) return;
    if (error.name !== "NotAllowedError") link.classList.add("failed");
    play(waiting.shift());
  });
}

function playInTurn(links) {
  waiting = links;
  play(waiting.shift());
}

function showSwitches() {
  for (const button of document.querySelectorAll("[data-mute]")) {
    button.setAttribute("aria-pressed", isMuted());
  }
}

function mute(muted) {
  page.classList.toggle("silent", muted);
  if (muted) playInTurn([]);
  showSwitches();
}

// Storage throws where cookies are blocked. The choice then lasts for this page.
function recall() {
  try {
    mute(localStorage.getItem(MUTED) === "true");
  } catch {}
}

function toggle() {
  mute(!isMuted());
  try {
    localStorage.setItem(MUTED, isMuted());
  } catch {}
}

function wake() {
  if (!tapped) player.load();
  tapped = true;
}

function onClick(event) {
  wake();
  if (event.target.closest("[data-mute]")) return toggle();
  const link = event.target.closest("[data-listen]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  playInTurn([link]);
}

// A script may add a link, or only give one a new address.
function onChange(changes) {
  showSwitches();
  if (!tapped || isMuted()) return;
  const changed = changes.flatMap((one) => (one.attributeName ? one.target : [...one.addedNodes]));
  const fresh = [...document.querySelectorAll('[data-listen="auto"]')].filter((link) =>
    changed.some((node) => node.contains(link)),
  );
  if (fresh.length) playInTurn(fresh);
}

page.classList.add("hearing");
recall();
player.addEventListener("ended", () => play(waiting.shift()));
document.addEventListener("click", onClick, { capture: true });
document.addEventListener("keydown", wake, { capture: true });
addEventListener("storage", recall);
addEventListener("pageshow", recall);
addEventListener("pagehide", () => playInTurn([]));
new MutationObserver(onChange).observe(document.body, {
  childList: true,
  subtree: true,
  attributeFilter: ["href"],
});
