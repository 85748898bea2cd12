// Sends moves with no page load, and keeps the computer's clock in a race.
import { lightRules, revealRule } from "./light.js";
import { parseParts, showParts } from "./patch.js";
import { prepareSlides } from "./slide.js";

const byId = (id) => document.getElementById(id);

function enhance(form) {
  const pause = byId("pause");
  let delay = Number(form.dataset.delay) || null;
  let timer = null;
  let queue = Promise.resolve();
  let moving = false;
  let sent = null; // the card in the reader's last move

  const control = (name, value) => form.querySelector(`[name="${name}"][value="${value}"]`);

  function show({ parts, rules }, isTick) {
    const chosen = form.querySelector("[name=card]:checked");
    const focused = form.contains(document.activeElement) ? document.activeElement : null;
    const slide = prepareSlides(byId("board"));
    showParts(parseParts(parts));
    slide();
    // The computer's move must not knock a card out of the reader's hand.
    const stillChosen = chosen && control("card", chosen.value);
    if (stillChosen) stillChosen.checked = isTick || chosen !== sent;
    const asked = form.querySelector("[autofocus]");
    const same =
      focused && (control(focused.name, focused.value) ?? form.querySelector(".spot input, .grow"));
    (asked ?? same)?.focus({ preventScroll: true });
    lightRules(rules);
    revealRule(rules[0]);
  }

  async function post(fields) {
    // Read now, not when the reader tapped: a tick may have gone ahead of this move.
    fields.set("turn", form.elements.turn.value);
    const request = { method: "POST", body: fields, headers: { Accept: "application/json" } };
    const response = await fetch(form.action, request).catch(() => null);
    const answer = await response?.json().catch(() => null);
    // An error page, such as for an expired form: the game itself is safe in its cookie.
    if (response?.status === 400 && !answer) return location.reload();
    byId("no-signal").hidden = Boolean(answer);
    if (answer) show(answer, fields.get("do") === "tick");
    setClock(answer ? answer.delay : delay);
  }

  function send(fields) {
    queue = queue.then(() => post(fields));
    return queue;
  }

  function tick() {
    timer = null;
    if (document.hidden || document.querySelector(":popover-open") || moving)
      return setClock(delay);
    send(new URLSearchParams({ csrf_token: form.elements.csrf_token.value, do: "tick" }));
  }

  // A clock that is already running runs on, or quick taps would hold the computer still.
  function setClock(milliseconds) {
    if (milliseconds !== delay || form.inert) {
      clearTimeout(timer);
      timer = null;
    }
    delay = milliseconds;
    form.dataset.delay = delay ?? "";
    if (delay && !form.inert) timer ??= setTimeout(tick, delay);
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (moving) return;
    moving = true;
    sent = form.querySelector("[name=card]:checked");
    await send(new URLSearchParams(new FormData(form, event.submitter)));
    moving = false;
  });

  pause?.addEventListener("click", () => {
    form.inert = !form.inert;
    pause.setAttribute("aria-pressed", form.inert);
    setClock(delay);
  });

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || form.inert) return;
    if (event.target.closest("input:not([type=radio]), select")) return;
    // Enter would send the chosen card to the first pile, which the reader has not picked.
    if (event.key === "Enter" && event.target.name === "card") return event.preventDefault();
    const key = CSS.escape(event.key.toLowerCase());
    form.querySelector(`[aria-keyshortcuts="${key}"]`)?.click();
  });

  // The address that started the game would start it again after "New game".
  history.replaceState(null, "", form.action);
  setClock(delay);
}

if (byId("move")) enhance(byId("move"));
