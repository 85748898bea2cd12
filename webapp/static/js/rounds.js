// The steps of a deal, fetched a round at a time, so that stepping only moves a cursor.

export class Rounds {
  #fetched = new Map();

  constructor({ roundStarts, roundUrl }) {
    this.starts = roundStarts.split(" ").map(Number);
    this.url = roundUrl;
  }

  // Counted from 1.
  holding(step) {
    return this.starts.findLastIndex((start) => start <= step) + 1;
  }

  // Resolves to nothing if there is no such round, or no signal.
  load(number) {
    if (number < 1 || number > this.starts.length) return undefined;
    if (!this.#fetched.has(number)) {
      const round = fetch(this.url.replace("/rounds/1", `/rounds/${number}`))
        .then((response) => response.json())
        .catch(() => void this.#fetched.delete(number));
      this.#fetched.set(number, round);
    }
    return this.#fetched.get(number);
  }
}
