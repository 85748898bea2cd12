// The computer's clock in a race. `mustWait` says that its time may not run out just now.
export function raceClock(form, mustWait, timeIsUp) {
  const button = document.getElementById("pause");
  const sign = document.getElementById("paused");
  let delay = Number(form.dataset.delay) || null;
  let timer = null;
  let paused = false;

  function tick() {
    timer = null;
    if (mustWait()) set({ delay });
    else timeIsUp();
  }

  // A clock that is already running runs on, or quick taps would hold the computer still.
  function set(wanted) {
    if (wanted.afresh || wanted.delay !== delay) {
      clearTimeout(timer);
      timer = null;
    }
    delay = wanted.delay;
    form.dataset.delay = delay ?? "";
    if (delay && !paused) timer ??= setTimeout(tick, delay);
  }

  function pause(wanted) {
    if (!button || wanted === paused) return;
    paused = wanted;
    button.setAttribute("aria-pressed", paused);
    if (document.activeElement === sign) button.focus();
    sign.hidden = !paused;
    set({ delay, afresh: true });
  }

  button?.addEventListener("click", () => pause(!paused));
  sign?.addEventListener("click", () => pause(false));
  // Nobody is ready the moment that a page opens. This also keeps a pause over a reload.
  pause("waits" in form.dataset);
  return { set, pause };
}
