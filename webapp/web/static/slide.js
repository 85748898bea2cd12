// Moves each card that the server marked with data-from in from the place that it left.

// A hand has a spot for each card, and its middle one stands for it.
function boxesByPlace(board) {
  const boxes = {};
  for (const spot of board.querySelectorAll(".spot")) {
    boxes[spot.dataset.place] ??= [];
    boxes[spot.dataset.place].push(spot.getBoundingClientRect());
  }
  return (place) => boxes[place]?.[Math.floor(boxes[place].length / 2)];
}

function slide(board, boxOf) {
  const moved = [...board.querySelectorAll(".spot[data-from]")];
  for (const [spot, to] of moved.map((spot) => [spot, spot.getBoundingClientRect()])) {
    const from = boxOf(spot.dataset.from) ?? to;
    const isTurned = spot.dataset.from === spot.dataset.place;
    const start = isTurned ? "scaleX(0)" : `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
    const card = spot.querySelector(".card:last-of-type");
    card?.animate({ transform: [start, "none"] }, { duration: 280, easing: "ease-out" });
  }
}

// Call this before the board changes, since a place may be gone afterwards, and its result after.
export function prepareSlides(board) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return () => {};
  const boxOf = boxesByPlace(board);
  // Measuring lays the page out. It waits until every change is in, so that once is enough.
  return () => requestAnimationFrame(() => slide(board, boxOf));
}
