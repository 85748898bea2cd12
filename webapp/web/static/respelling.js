// Remembers, on this device alone, that the reader has hidden the respellings.

const NAME = "hide-respelling";

function show(hidden) {
  document.documentElement.classList.toggle(NAME, hidden);
  for (const box of document.querySelectorAll(`#${NAME}`)) box.checked = hidden;
}

// A browser that blocks storage throws. The choice then lasts as long as the page.
function recall() {
  try {
    show(localStorage.getItem(NAME) === "true");
  } catch {}
}

document.addEventListener("change", ({ target }) => {
  if (target.id !== NAME) return;
  show(target.checked);
  try {
    localStorage.setItem(NAME, target.checked);
  } catch {}
});

// A page may swap in a new switch, which is first seen when its key unfolds.
document.addEventListener(
  "toggle",
  () => show(document.documentElement.classList.contains(NAME)),
  true,
);
addEventListener("pageshow", recall);
addEventListener("storage", recall);
recall();
