// Keeps a room's page up with the room, and sends its forms with no page load.

import { load } from "../../../web/static/patch.js";

const HEADERS = { Accept: "application/json" };
const LONGEST_WAIT = 32_000; // the server answers sooner, even with no news
const PAUSE = 1500;

const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

// `show` draws some news. While `isBusy`, a move's own answer is coming, and will be as fresh.
// The result must be told of such answers.
export function followRoom(show, isBusy = () => false) {
  const sign = document.getElementById("room");
  let seen = JSON.parse(sign.dataset.state);
  let waiting = new AbortController();
  let isLeaving = false;
  let isStale = false; // what is in a drawer is sent only while one is open

  function openAgain() {
    isLeaving = true;
    location.replace(sign.dataset.page);
  }

  function addressOf(path) {
    const address = new URL(path, location);
    if (document.querySelector(".drawer[open]")) address.searchParams.set("drawers", "open");
    return address;
  }

  function note(news) {
    if (news.frame !== seen.frame) return openAgain();
    if (news.turn >= seen.turn) seen = news;
    waiting.abort();
  }

  function take(news) {
    const isShown = news.frame === seen.frame && news.turn >= seen.turn;
    if (isShown) show(news);
    note(news);
  }

  async function ask() {
    if (isBusy()) return pause(50);
    const [address, asked] = [addressOf(sign.dataset.news), Date.now()];
    if (!isStale) address.searchParams.set("wait", seen.ticket);
    waiting = new AbortController();
    const { signal } = waiting;
    const reply = await load(address, { headers: HEADERS, patience: LONGEST_WAIT, signal });
    if (signal.aborted) return;
    sign.hidden = reply.ok;
    // A deleted room, or a device that has changed hands, is explained by the page itself.
    if (reply.page && reply.status < 500) openAgain();
    if (!reply.data) return pause(Math.max(0, PAUSE - (Date.now() - asked)));
    isStale = false;
    // A restored backup may have made the log shorter.
    if (reply.data.turn < seen.turn) seen = { ...seen, turn: reply.data.turn };
    take(reply.data);
  }

  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (!form.matches("[data-room]")) return;
    event.preventDefault();
    const body = new URLSearchParams(new FormData(form));
    if (event.submitter?.name) body.set(event.submitter.name, event.submitter.value);
    const { data, status } = await load(addressOf(form.action), { body, headers: HEADERS });
    if (data) take(data);
    else if (status > 0 && status < 500) openAgain();
    else sign.hidden = false;
  });

  // A phone that wakes may still be holding a request that died while it slept.
  document.addEventListener("visibilitychange", () => document.hidden || waiting.abort());
  for (const drawer of document.querySelectorAll(".drawer")) {
    drawer.addEventListener("toggle", () => {
      isStale ||= drawer.open;
      waiting.abort();
    });
  }
  addEventListener("sending", () => waiting.abort());
  addEventListener("online", () => waiting.abort());
  (async () => {
    while (!isLeaving) await ask();
  })();
  return note;
}
