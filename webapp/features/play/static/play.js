// Plays with no page load. A tap acts once, and only on what the reader saw.

import { patch } from "../../../web/static/patch.js";
import { deal, prepareSlides } from "../../../web/static/slide.js";
import { lightRules, revealRule } from "../../rules/static/light.js";
import { moveQueue } from "./moves.js";
import { raceClock } from "./race-clock.js";

const DOUBLE_TAP = 500;
const TIME_TO_NOTICE = 700;

const byId = (id) => document.getElementById(id);

// `heard` is told of each answer to a move. The result can show a table that came some other way.
export function play(form, heard = () => {}) {
  const drawers = [...document.querySelectorAll(".drawer")];
  const moves = moveQueue(form, answered, fail);
  const clock = raceClock(form, mustWait, () =>
    moves.send(fieldsOf({ name: "do", value: "tick" })),
  );
  let settling = null;
  let lastPut = {}; // where the last card was put, and when
  let lastKey = {};

  const control = (name, value) => form.querySelector(`[name="${name}"][value="${value}"]`);
  const chosenCards = () => [...form.querySelectorAll("[name=card]:checked")];

  function choose(cards) {
    for (const card of cards) if (control("card", card)) control("card", card).checked = true;
  }

  const isDrawerOpen = () => drawers.some((drawer) => drawer.open);
  const flights = () => byId("cover").querySelector(".flights");

  function mustWait() {
    const isReading = byId("gloss").getClientRects().length > 0 || isDrawerOpen();
    return document.hidden || isReading || moves.isBusy();
  }

  function fieldsOf(button) {
    const fields = new URLSearchParams(new FormData(form));
    fields.delete("turn");
    if (button?.name) fields.set(button.name, button.value);
    return fields;
  }

  // Buttons that have just changed their meaning take no tap that was already on its way.
  function settle(time) {
    form.classList.add("settling");
    clearTimeout(settling);
    settling = setTimeout(() => form.classList.remove("settling"), time);
  }

  function keepFocus(focused) {
    const asked = form.querySelector("[autofocus], .option");
    if (asked) return asked.focus({ preventScroll: true });
    // A card that only names itself would do so unasked.
    const isLost = document.activeElement.matches("body, .spot[role=img]");
    if (focused === document.body || !isLost) return;
    (control(focused.name, focused.value) ?? byId("said")).focus({ preventScroll: true });
  }

  function show(answer) {
    const [chosen, focused] = [chosenCards().map((card) => card.value), document.activeElement];
    const slide = prepareSlides(byId("board"));
    const told = flights().dataset.turn;
    patch(answer.parts);
    if (flights().dataset.turn !== told) {
      if ("dealt" in flights().dataset) deal(byId("board"));
      else slide([...flights().children]);
    }
    // The computer's move must not knock a card out of the reader's hand.
    choose(chosen);
    if (answer.parts.offer) keepFocus(focused);
    if (!byId("answer")) scrollTo(0, 0);
    if (answer.moment !== form.dataset.moment) settle(TIME_TO_NOTICE);
    form.dataset.moment = answer.moment;
    byId("no-signal").hidden = true;
    clock.set(answer.clock);
    lightRules(answer.rules);
  }

  function answered(answer) {
    if (answer.parts) show(answer);
    heard(answer);
  }

  function fail(fields) {
    if (!chosenCards().length) choose(fields.getAll("card"));
    lastPut = {};
    byId("no-signal").hidden = false;
    clock.pause(true);
  }

  // Tapping a stock twice draws two cards. Any other repeat is a slip.
  function isDoubleTap(fields, time) {
    if (fields.has("card") || !fields.has("to")) return moves.has(fields);
    return fields.get("to") === lastPut.to && (moves.isBusy() || time - lastPut.time < DOUBLE_TAP);
  }

  function submit(event, button) {
    event.preventDefault();
    const fields = fieldsOf(button);
    if (isDoubleTap(fields, event.timeStamp)) return;
    lastPut = fields.has("card") ? { to: fields.get("to"), time: event.timeStamp } : {};
    // A handful that is refused stays picked, to be put right.
    for (const card of chosenCards()) card.checked = card.type === "checkbox";
    if (byId("offer").contains(button)) settle(DOUBLE_TAP);
    if (fields.get("do") !== "hint") clock.pause(false);
    moves.send(fields);
  }

  form.addEventListener("change", () => form.querySelector(".opening")?.removeAttribute("open"));

  // Enter in a box clicks the first button too, so a click tells every browser which was meant.
  form.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button?.type === "submit") submit(event, button);
  });

  function isPressedTwice({ key, repeat, timeStamp: time }) {
    if (repeat || (key === lastKey.key && time - lastKey.time < DOUBLE_TAP)) return true;
    lastKey = { key, time };
    return false;
  }

  function open(wanted) {
    for (const drawer of drawers) drawer.open = drawer === wanted;
  }

  for (const drawer of drawers) {
    drawer.addEventListener("toggle", () => {
      if (!drawer.open) return;
      open(drawer);
      if (drawer.id === "rules") revealRule(drawer.querySelector(".lit")?.id);
    });
  }

  document.addEventListener("click", (event) => {
    if (event.target.closest("[data-rule]")) {
      event.preventDefault();
      open(byId("rules"));
      byId("rules").querySelector("section").focus();
    } else if (!event.target.closest(".drawer, #gloss")) open(null);
  });

  addEventListener("keydown", (event) => {
    if (event.key === "Escape") open(null);
    if (event.ctrlKey || event.metaKey || event.altKey || isDrawerOpen()) return;
    if (event.target.closest("input:not([name=card]), select")) return;
    // Enter would send the chosen card to the first pile, which the reader has not picked.
    if (event.key === "Enter" && event.target.name === "card") return event.preventDefault();
    const shortcut = `[aria-keyshortcuts="${CSS.escape(event.key.toLowerCase())}"]`;
    const isOnFocus = event.key === "Enter" || event.key === " ";
    const target = isOnFocus ? event.target.closest("#move button") : form.querySelector(shortcut);
    if (!target) return;
    const isDraw = target.matches(".race .near .of-pile *");
    if ((isPressedTwice(event) && !isDraw) || target.matches(".settling [value=go]")) {
      event.preventDefault();
    } else if (!isOnFocus) {
      event.preventDefault(); // or the letter would be typed in a box that it has brought
      target.click();
    }
  });

  if ("dealt" in flights().dataset) deal(byId("board"));
  form.elements.zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  // Back can bring out a page that was kept from before later moves.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  // The address that started the game would start it again after "New game".
  history.replaceState(null, "", form.action + location.hash);
  return { show, isBusy: moves.isBusy };
}
