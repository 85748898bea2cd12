// The steps of a deal, fetched a stretch at a time, so that stepping only moves a cursor.

import { load } from "../../../web/static/patch.js";

const fetchJson = async (url) => (await load(url)).data;

export class Steps {
  #fetched = new Map();
  #near;

  constructor({ roundStarts, stretch, stretchUrl, nearUrl }, last) {
    this.roundStarts = roundStarts.split(" ").map(Number);
    Object.assign(this, { stretch: Number(stretch), stretchUrl, nearUrl, last });
  }

  // Counted from 1.
  roundOf(step) {
    return this.roundStarts.filter((start) => start <= step).length;
  }

  // Someone who came only to read the rules is sent no more than the first few steps.
  async loadNear() {
    this.#near ??= await fetchJson(this.nearUrl);
  }

  #stretchWith(step) {
    const number = Math.floor(Math.min(Math.max(step, 0), this.last) / this.stretch) + 1;
    if (!this.#fetched.has(number)) {
      const coming = fetchJson(this.stretchUrl.replace("/stretches/1", `/stretches/${number}`));
      this.#fetched.set(number, coming);
      coming.then((came) => came || this.#fetched.delete(number));
    }
    return this.#fetched.get(number);
  }

  // Wherever a button can lead from this step.
  loadAround(step) {
    const nextRound = this.roundStarts[this.roundOf(step)] ?? this.last;
    const near = [step, step + this.stretch, step - this.stretch, nextRound, this.last];
    for (const each of near) this.#stretchWith(each);
  }

  async frame(step) {
    return this.#near?.[step] ?? (await this.#stretchWith(step))?.frames[step];
  }

  // Of the round that has this step.
  async list(step) {
    return (await this.#stretchWith(step))?.lists[this.roundOf(step)];
  }
}
