// Moves each card that the server marked with data-from in from the place that it left.

// Call this before the board changes, when measuring is free, and call its result after.
export function prepareSlides(board) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return () => {};
  const boxes = [...board.querySelectorAll(".spot")].map((spot) => spot.getBoundingClientRect());
  return () => {
    const spots = [...board.querySelectorAll(".spot")];
    for (const spot of board.querySelectorAll(".spot[data-from]")) {
      const origins = spots.filter((other) => other.dataset.place === spot.dataset.from);
      const origin = origins[Math.floor(origins.length / 2)];
      const [from, to] = [origin, spot].map((each) => boxes[spots.indexOf(each)]);
      const start =
        origin === spot ? "scaleX(0)" : `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
      const card = spot.querySelector(".card:last-of-type");
      card?.animate({ transform: [start, "none"] }, { duration: 280, easing: "ease-out" });
    }
  };
}
