// Plays with no page load. A tap acts once, and only on what the reader saw.

import { patch } from "../../../web/static/patch.js";
import { prepareSlides } from "../../../web/static/slide.js";
import { lightRules, revealRule } from "../../rules/static/light.js";
import { moveQueue } from "./moves.js";
import { raceClock } from "./race-clock.js";

const DOUBLE_TAP = 500;
const TIME_TO_NOTICE = 700;

const byId = (id) => document.getElementById(id);

function enhance(form) {
  const settings = byId("settings");
  const moves = moveQueue(form, show, fail);
  const clock = raceClock(form, mustWait, () =>
    moves.send(fieldsOf({ name: "do", value: "tick" })),
  );
  let settling = null;
  let lastPut = {}; // where the last card was put, and when

  const control = (name, value) => form.querySelector(`[name="${name}"][value="${value}"]`);
  const chosenCard = () => form.querySelector("[name=card]:checked");

  function mustWait() {
    const isReading = byId("gloss").getClientRects().length > 0 || settings.open;
    return document.hidden || isReading || moves.isBusy();
  }

  function fieldsOf(button) {
    const fields = new URLSearchParams(new FormData(form));
    fields.delete("turn");
    if (button?.name) fields.set(button.name, button.value);
    return fields;
  }

  // Buttons that have just changed their meaning take no tap that was already on its way.
  function settle() {
    form.classList.add("settling");
    clearTimeout(settling);
    settling = setTimeout(() => form.classList.remove("settling"), TIME_TO_NOTICE);
  }

  function keepFocus(focused) {
    const asked = form.querySelector("[autofocus], .option");
    if (asked) {
      asked.focus();
      // From the top of the screen, the table and the box both fit above a phone's keyboard.
      if (asked.type === "text") byId("board").scrollIntoView();
      return;
    }
    if (focused === document.body || document.activeElement !== document.body) return;
    (control(focused.name, focused.value) ?? byId("said")).focus({ preventScroll: true });
  }

  function show(answer) {
    const [chosen, focused] = [chosenCard()?.value, document.activeElement];
    const slide = prepareSlides(byId("board"));
    patch(answer.parts);
    slide();
    byId("said").scrollTop = 0;
    // The computer's move must not knock a card out of the reader's hand.
    if (control("card", chosen)) control("card", chosen).checked = true;
    keepFocus(focused);
    if (answer.moment !== form.dataset.moment) settle();
    form.dataset.moment = answer.moment;
    byId("no-signal").hidden = true;
    clock.set(answer.clock);
    lightRules(answer.rules);
    revealRule(answer.rules[0]);
  }

  function fail(fields) {
    const card = control("card", fields.get("card"));
    if (card && !chosenCard()) card.checked = true;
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
    if (chosenCard()) chosenCard().checked = false;
    if (fields.get("do") !== "hint") clock.pause(false);
    moves.send(fields);
  }

  // Enter in a box clicks the first button too, so a click tells every browser which was meant.
  form.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button?.type === "submit") submit(event, button);
  });

  addEventListener("keydown", (event) => {
    if (event.key === "Escape") settings.open = false;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || settings.open) return;
    if (event.target.closest("input:not([type=radio]), select")) return;
    // Enter would send the chosen card to the first pile, which the reader has not picked.
    if (event.key === "Enter" && event.target.name === "card") return event.preventDefault();
    const target = form.querySelector(
      `[aria-keyshortcuts="${CSS.escape(event.key.toLowerCase())}"]`,
    );
    if (!target?.matches(".settling .grow")) target?.click();
  });

  form.elements.zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  // Back can bring out a page that was kept from before later moves.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  // The address that started the game would start it again after "New game".
  history.replaceState(null, "", form.action + location.hash);
}

if (byId("move")) enhance(byId("move"));
