// Moves each card that the server marked with data-from in from the place that it left.

export function slideCards(board) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const spot of board.querySelectorAll(".spot[data-from]")) {
    const card = spot.querySelector(".card:last-of-type");
    const origins = board.querySelectorAll(`[data-place="${spot.dataset.from}"]`);
    const origin = origins[Math.floor(origins.length / 2)];
    if (!card || !origin) continue;
    const from = origin.getBoundingClientRect();
    const to = spot.getBoundingClientRect();
    const start =
      origin === spot ? "scaleX(0)" : `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
    card.animate({ transform: [start, "none"] }, { duration: 280, easing: "ease-out" });
  }
}
