// Builds a sentence by tapping words. The form's own lists hold the answer, so it is sent alike
// with and without this. As a custom element, it also wakes in a part of a page that is swapped in.
const DOUBLE_TAP = 400;
const FINGER = 20;

class WordTiles extends HTMLElement {
  connectedCallback() {
    // An element that is being parsed has no children yet.
    queueMicrotask(() => this.start());
  }

  start() {
    this.lists = [...this.querySelectorAll("select")];
    this.bank = [...this.querySelectorAll(".tile-bank button")];
    this.placed = [];
    for (const { value } of this.lists) {
      const tile = this.bank.find((one) => one.textContent === value && !this.placed.includes(one));
      if (tile) this.placed.push(tile);
    }
    for (const tile of this.bank) tile.onclick = () => this.toggle(tile);
    this.addEventListener("click", (event) => this.dropSecondTap(event), true);
    this.onkeydown = (event) => {
      if (event.key !== "Backspace" || !this.placed.length) return;
      event.preventDefault();
      this.takeBack(this.placed[this.placed.length - 1]);
    };
    this.draw();
  }

  // By where it lands, since the first tap may have put another tile there.
  dropSecondTap(event) {
    const tile = event.target.closest(".tile");
    if (!tile) return;
    const { x, y } = tile.getBoundingClientRect();
    const last = this.lastTap;
    const isSamePlace = last && Math.hypot(x - last.x, y - last.y) < FINGER;
    if (isSamePlace && event.timeStamp - last.time < DOUBLE_TAP) event.stopPropagation();
    else this.lastTap = { x, y, time: event.timeStamp };
  }

  toggle(tile) {
    const others = this.placed.filter((one) => one !== tile);
    const hasRoom = others.length < this.lists.length;
    this.placed = this.placed.includes(tile) || !hasRoom ? others : [...others, tile];
    this.draw();
  }

  takeBack(tile) {
    this.toggle(tile);
    tile.focus({ preventScroll: true });
  }

  draw() {
    const words = this.placed.map((tile) => tile.textContent);
    this.lists.forEach((list, at) => {
      list.value = words[at] ?? "";
    });
    for (const tile of this.bank) tile.setAttribute("aria-pressed", this.placed.includes(tile));
    this.querySelector(".tile-line").replaceChildren(...this.placed.map((tile) => this.copy(tile)));
    this.querySelector("[aria-live]").textContent = words.join(" ");
    const send = this.querySelector("button:not(.tile)");
    if (send) send.disabled = !words.length;
  }

  copy(tile) {
    const copy = tile.cloneNode(true);
    copy.removeAttribute("aria-keyshortcuts");
    copy.tabIndex = -1;
    copy.onclick = () => this.takeBack(tile);
    return copy;
  }
}

customElements.define("word-tiles", WordTiles);
