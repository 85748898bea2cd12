// Flashcards on a big screen: the keys of a keyboard or a clicker, and the whole screen.

const slides = document.querySelector(".slides");
const FORWARD = ["ArrowRight", "PageDown", " "];
const BACKWARD = ["ArrowLeft", "PageUp"];

const shown = () => Math.round(slides.scrollLeft / slides.clientWidth);

// Going forward uncovers a hidden word first.
function go(by) {
  const covered = slides.children[shown()].querySelector("details:not([open])");
  if (covered && by > 0) {
    covered.open = true;
    return;
  }
  const next = (shown() + by + slides.children.length) % slides.children.length;
  slides.children[next].querySelector("details")?.removeAttribute("open");
  slides.scrollLeft = next * slides.clientWidth;
  slides.focus({ preventScroll: true });
}

slides.addEventListener("click", (event) => {
  const link = event.target.closest("[data-by]");
  if (!link) return;
  event.preventDefault();
  go(Number(link.dataset.by));
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || target.closest("form")) return;
  if (key === " " && target.closest("button, summary, input")) return;
  if (!FORWARD.includes(key) && !BACKWARD.includes(key)) return;
  event.preventDefault();
  go(FORWARD.includes(key) ? 1 : -1);
});

const enlarge = slides.requestFullscreen ?? slides.webkitRequestFullscreen;
const button = document.querySelector("#full-screen");
button.hidden = !enlarge;
button.onclick = () => {
  enlarge.call(slides);
  slides.focus({ preventScroll: true });
};
