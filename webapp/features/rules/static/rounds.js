// The steps of a deal, fetched a round at a time, so that stepping only moves a cursor.

import { load } from "../../../web/static/patch.js";

const fetchJson = async (url) => (await load(url)).data;

export class Rounds {
  #fetched = new Map();
  #near;

  constructor({ roundStarts, roundUrl, nearUrl }) {
    this.starts = roundStarts.split(" ").map(Number);
    this.roundUrl = roundUrl;
    this.nearUrl = nearUrl;
  }

  // Counted from 1.
  holding(step) {
    return this.starts.filter((start) => start <= step).length;
  }

  // Someone who came only to read the rules is sent no more than the first few steps.
  async loadNear() {
    this.#near = await fetchJson(this.nearUrl);
  }

  load(number) {
    if (number < 1 || number > this.starts.length) return undefined;
    if (!this.#fetched.has(number)) {
      const round = fetchJson(this.roundUrl.replace("/rounds/1", `/rounds/${number}`));
      this.#fetched.set(number, round);
      round.then((came) => came || this.#fetched.delete(number));
    }
    return this.#fetched.get(number);
  }

  async frame(step) {
    const round = this.holding(step);
    return this.#near?.[step] ?? (await this.load(round))?.frames[step - this.starts[round - 1]];
  }
}
