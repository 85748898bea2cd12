// Steps through a deal with no page load. The server draws every step; this only swaps them in.

import { parse, patch } from "../../../web/static/patch.js";
import { prepareSlides } from "../../../web/static/slide.js";
import { lightRules, revealRule } from "./light.js";
import { Steps } from "./steps.js";

const byId = (id) => document.getElementById(id);
const STEP_PATH = /(\/\d+\/(\d+))?$/;
const QUIET_WAIT_MS = 400;

// The rules' own address names no step, and shows the first.
const namesStep = (link) => link.pathname.match(STEP_PATH)[2] !== undefined;
const stepOf = (link) => Number(link.pathname.match(STEP_PATH)[2] ?? 0);
const isModified = (event) => event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;

// A rule that the address names comes before the step's own.
function revealCurrentRule() {
  const named = byId(location.hash.replace(/^#(show-)?/, ""))?.closest(".reading [id]");
  revealRule(named?.id ?? byId("applied").querySelector("a").hash.slice(1));
}

// After "Show me", that rule comes with the table. `link` is its name under the table, if any.
function showRuleByTable(link) {
  byId("shown-rule").hidden = !link;
  if (!link) return;
  byId("applied").prepend(link);
  byId("back-to-rule").href = link.hash;
  const sentences = byId(link.hash.slice(1)).querySelectorAll(".line");
  byId("shown-sentences").replaceChildren(...[...sentences].map((line) => line.cloneNode(true)));
  if (byId("shown-rule").offsetParent) byId("board").scrollIntoView();
  byId("table").focus({ preventScroll: true });
}

function enhance(stepper) {
  const slider = byId("slider");
  const last = Number(slider.max);
  const steps = new Steps(stepper.dataset, last);
  const button = (name) => stepper.querySelector(`[data-go="${name}"]`);
  let step = Number(stepper.dataset.step);
  let listed = steps.roundOf(step);
  let prepared;
  let timer;
  let waitTimer;

  function atStep(address, target) {
    const url = new URL(address);
    url.pathname = url.pathname.replace(STEP_PATH, `/${stepper.dataset.deal}/${target}`);
    return url.href;
  }

  const addressOf = (target) => atStep(button("first").href, target);

  function pointLinks(round) {
    const targets = {
      first: [0, step === 0],
      back: [Math.max(step - 1, 0), step === 0],
      next: [Math.min(step + 1, last), step === last],
      last: [last, step === last],
      "previous-round": [steps.roundStarts[Math.max(round - 2, 0)], round === 1],
      "next-round": [steps.roundStarts[round] ?? last, step === last],
    };
    for (const link of stepper.querySelectorAll("[data-go]")) {
      const [target, disabled] = targets[link.dataset.go];
      link.href = addressOf(target);
      link.setAttribute("aria-disabled", disabled);
    }
    for (const link of document.querySelectorAll("[data-same-step], .language")) {
      link.href = atStep(link.href, step);
    }
    for (const link of stepper.querySelectorAll("[data-step-argument]")) {
      link.search = link.search.replace(/step=\d+/, `step=${step}`);
    }
  }

  async function showPlaceInList(round) {
    const list = byId("step-list");
    byId("round-number")?.replaceChildren(round);
    if (listed !== round) {
      const loaded = await steps.list(step);
      if (!loaded || steps.roundOf(step) !== round) return;
      patch({ "step-list": loaded });
      listed = round;
    }
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const link = list.querySelectorAll("a")[step - steps.roundStarts[round - 1]];
    link.setAttribute("aria-current", "step");
    if (list.parentElement.open) list.scrollTop = link.offsetTop - list.clientHeight / 2;
  }

  // Browsers refuse a flood of address changes, as from a dragged slider, so say it again after.
  let addressTimer;
  function showAddress() {
    clearTimeout(addressTimer);
    if (stepOf(location) === step) return;
    try {
      history.replaceState(null, "", addressOf(step));
      document.body.classList.remove("rules-alone");
    } catch {}
    addressTimer = setTimeout(showAddress, 1000);
  }

  const parseStage = ({ parts: { board, said } }) => ({ board: parse(board), said: parse(said) });

  async function prepare(target) {
    const frame = target <= last && (await steps.frame(target));
    if (frame) prepared = { target, stage: parseStage(frame) };
  }

  function showDetails(frame) {
    const round = steps.roundOf(step);
    const { board, said, ...details } = frame.parts;
    patch(details);
    showRuleByTable(null);
    byId("shown-step").value = step;
    lightRules(frame.rules);
    pointLinks(round);
    showPlaceInList(round);
    showAddress();
    revealCurrentRule();
    steps.loadAround(step);
    prepare(step + 1);
  }

  function showWait(isWaiting) {
    clearTimeout(waitTimer);
    for (const id of ["waiting", "retry"]) byId(id).toggleAttribute("hidden", true);
    if (isWaiting)
      waitTimer = setTimeout(() => byId("waiting").removeAttribute("hidden"), QUIET_WAIT_MS);
  }

  // The cursor goes back to the step on the screen, and a link offers the whole page instead.
  function giveUp(target) {
    autoplay(false);
    step = slider.value = Number(stepper.dataset.step);
    showAddress();
    Object.assign(byId("retry"), { href: addressOf(target), hidden: false });
  }

  async function go(target) {
    if (target < 0 || target > last || target === step) return;
    const forward = target > step;
    step = target;
    showWait(true);
    const frame = await steps.frame(target);
    if (step !== target) return;
    showWait(false);
    if (!frame) return giveUp(target);
    const slide = prepareSlides(byId("board"));
    patch(prepared?.target === step ? prepared.stage : parseStage(frame));
    prepared = null;
    if (forward) slide();
    stepper.dataset.step = slider.value = byId("step-number").textContent = step;
    // On a slow phone the rest would hold up the table and its sentence, so it follows them.
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, 10)));
    if (step === target) showDetails(frame);
  }

  const isPlaying = () => byId("autoplay").getAttribute("aria-pressed") === "true";

  function autoplay(on) {
    byId("autoplay").setAttribute("aria-pressed", on);
    clearTimeout(timer);
    const asking = byId("said").querySelector(".question, [data-verdict=wrong]");
    if (on && !asking) timer = setTimeout(advance, Number(byId("pace").value));
  }

  async function advance() {
    await go(step === last ? 0 : step + 1);
    autoplay(isPlaying() && step < last);
  }

  function takeOver(target) {
    autoplay(false);
    return go(target);
  }

  // A narrow screen has only the rules at their own address, and the table at a step's.
  async function followAddress() {
    document.body.classList.toggle("rules-alone", !namesStep(location));
    // A phone that shows only the rules needs no steps yet.
    if (byId("board").getClientRects().length) steps.loadNear().then(() => prepare(step + 1));
    await takeOver(stepOf(location));
    showRuleByTable(byId(location.hash.slice(1))?.closest("#applied a"));
  }

  // The reader leaves their place in the rules, so Back must return to it.
  function bringTable(address) {
    history.pushState(null, "", address);
    followAddress();
    byId("table").scrollIntoView();
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-go], .step-list a, a.show-me, #watch");
    if (!link || isModified(event)) return;
    const rule = link.closest(".rule")?.id;
    if (rule) history.replaceState(null, "", `#${rule}`);
    if (link.href.split("#")[0] !== addressOf(stepOf(link))) return;
    event.preventDefault();
    if (rule || link.id === "watch") return bringTable(link.href);
    // Counting from the cursor keeps every tap, even while its step is still on its way.
    takeOver({ next: step + 1, back: step - 1 }[link.dataset.go] ?? stepOf(link));
    if (link.hash) byId("table").scrollIntoView();
  });

  addEventListener("popstate", followAddress);

  // On the window, so that whatever else wants the arrows hears them first.
  addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || isModified(event) || event.defaultPrevented) return;
    if (event.target.closest("input:not([type=checkbox]), select, textarea")) return;
    event.preventDefault();
    if (!byId("board").offsetParent) bringTable(addressOf(step));
    takeOver(step + by);
  });

  document.addEventListener("gloss-open", () => autoplay(false));
  slider.addEventListener("input", () => takeOver(slider.valueAsNumber));
  byId("pace").addEventListener("change", () => autoplay(isPlaying()));
  byId("autoplay").addEventListener("click", () => {
    const starting = !isPlaying();
    autoplay(starting);
    if (starting) advance();
  });

  byId("guess").addEventListener("click", async (event) => {
    const card = event.target.closest("button")?.value;
    if (!card) return;
    event.preventDefault();
    const asked = step;
    showWait(true);
    const frame = await steps.frame(asked);
    if (step !== asked) return;
    showWait(false);
    if (!frame) return giveUp(asked);
    if (frame.guesses?.[card]) patch({ said: frame.guesses[card] });
    autoplay(isPlaying());
  });

  if (step > 0 || location.hash) revealCurrentRule();
  if (byId("deal-fault")) history.replaceState(null, "", addressOf(step));
  // With no signal, one stored page stands in for every step of its deal.
  followAddress();
}

if (byId("stepper")) enhance(byId("stepper"));
