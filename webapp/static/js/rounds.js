// The steps of a deal, fetched a round at a time, so that stepping only moves a cursor.

const PATIENCE_MS = 10_000;

export class Rounds {
  #fetched = new Map();

  constructor({ roundStarts, roundUrl }) {
    this.starts = roundStarts.split(" ").map(Number);
    this.url = roundUrl;
  }

  // Counted from 1.
  holding(step) {
    return this.starts.filter((start) => start <= step).length;
  }

  // Resolves to nothing if there is no such round, or it does not come in time.
  load(number) {
    if (number < 1 || number > this.starts.length) return undefined;
    if (!this.#fetched.has(number)) {
      const request = new AbortController();
      setTimeout(() => request.abort(), PATIENCE_MS);
      const url = this.url.replace("/rounds/1", `/rounds/${number}`);
      const round = fetch(url, { signal: request.signal })
        .then((response) => response.json())
        .catch(() => void this.#fetched.delete(number));
      this.#fetched.set(number, round);
    }
    return this.#fetched.get(number);
  }
}
