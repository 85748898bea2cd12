// Shows cards travelling. A spot marked data-from slides in from that place. Where a turn has many
// moves, its `flights` list them, and a stand-in flies for each card that has moved on since.

const FLIGHT_MS = 320;
const ALL_FLIGHTS_MS = 1300;
const DEAL_MS = 700;

const calm = matchMedia("(prefers-reduced-motion: reduce)");

// A hand has a spot for each card, and its middle one stands for it.
function boxesByPlace(board) {
  const boxes = {};
  for (const spot of board.querySelectorAll(".spot")) {
    boxes[spot.dataset.place] ??= [];
    boxes[spot.dataset.place].push(spot.getBoundingClientRect());
  }
  return (place) => boxes[place]?.[Math.floor(boxes[place].length / 2)];
}

const shift = (from, to) => `translate(${from.x - to.x}px, ${from.y - to.y}px)`;

function arrive(card, start, delay) {
  card?.animate(
    [
      { opacity: 0, transform: start },
      { opacity: 1, transform: start, offset: 0.01 },
    ],
    { duration: FLIGHT_MS, delay, easing: "ease-out", fill: "backwards" },
  );
}

function fly(flight, from, to, delay) {
  const own = flight.getBoundingClientRect();
  const transform = [from, to].map((box) => `${shift(box, own)} scale(${box.width / own.width})`);
  flight.animate(
    { transform, opacity: [1, 1] },
    { duration: FLIGHT_MS, delay, easing: "ease-out" },
  );
}

function slide(board, before, flights) {
  const pause = Math.min(FLIGHT_MS, ALL_FLIGHTS_MS / flights.length);
  const standIns = new Set(flights);
  const moved = [...board.querySelectorAll(".spot[data-from]")];
  for (const [spot, to] of moved.map((spot) => [spot, spot.getBoundingClientRect()])) {
    const { from, place } = spot.dataset;
    const order = flights.map((flight) => flight.dataset.to).lastIndexOf(place);
    standIns.delete(flights[order]);
    const start = from === place ? "scaleX(0)" : shift(before(from) ?? to, to);
    arrive(spot.querySelector(".card:last-of-type"), start, Math.max(order, 0) * pause);
  }
  const after = standIns.size && boxesByPlace(board);
  for (const flight of standIns) {
    const [from, to] = [flight.dataset.from, flight.dataset.to].map(
      (at) => before(at) ?? after(at),
    );
    if (from && to) fly(flight, from, to, flights.indexOf(flight) * pause);
  }
}

// Call this before the board changes, since a place may be gone afterwards, and its result after.
export function prepareSlides(board) {
  if (calm.matches) return () => {};
  const before = boxesByPlace(board);
  // Measuring lays the page out. It waits until every change is in, so that once is enough.
  return (flights = []) => requestAnimationFrame(() => slide(board, before, flights));
}

// Every card comes out from the middle of the table.
export function deal(board) {
  if (calm.matches) return;
  const { x, y, width, height } = board.getBoundingClientRect();
  const cards = [...board.querySelectorAll(".spot .card")];
  cards.forEach((card, order) => {
    const box = card.getBoundingClientRect();
    const middle = { x: x + (width - box.width) / 2, y: y + (height - box.height) / 2 };
    arrive(card, shift(middle, box), (order * DEAL_MS) / cards.length);
  });
}
