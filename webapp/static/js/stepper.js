// Steps through a deal with no page load. The server draws every step; this only swaps them in.
import { lightRules, revealRule } from "./light.js";
import { parseParts, showParts } from "./patch.js";
import { Rounds } from "./rounds.js";
import { prepareSlides } from "./slide.js";

const byId = (id) => document.getElementById(id);
const STEP_PATH = /(\/\d+\/(\d+))?$/;

function enhance(stepper) {
  const rounds = new Rounds(stepper.dataset);
  const slider = byId("slider");
  const last = Number(slider.max);
  const button = (name) => stepper.querySelector(`[data-go="${name}"]`);
  const stepOf = (link) => Number(link.pathname.match(STEP_PATH)[2]);
  let step = Number(stepper.dataset.step);
  let listed = rounds.holding(step);
  let prepared;
  let timer;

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
      "previous-round": [rounds.starts[Math.max(round - 2, 0)], round === 1],
      "next-round": [rounds.starts[round] ?? last, step === last],
    };
    for (const link of stepper.querySelectorAll("[data-go]")) {
      const [target, disabled] = targets[link.dataset.go];
      link.href = addressOf(target);
      link.setAttribute("aria-disabled", disabled);
    }
    for (const link of document.querySelectorAll("[data-same-step], .language")) {
      link.href = atStep(link.href, step);
    }
    const play = byId("play-from-here");
    if (play) play.search = play.search.replace(/step=\d+/, `step=${step}`);
  }

  function showPlaceInList(round, html) {
    const list = byId("step-list");
    if (listed !== round) list.innerHTML = html;
    listed = round;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const link = list.querySelectorAll("a")[step - rounds.starts[round - 1]];
    link.setAttribute("aria-current", "step");
    if (list.parentElement.open) list.scrollTop = link.offsetTop - list.clientHeight / 2;
    byId("round-number")?.replaceChildren(round);
  }

  // Browsers refuse a flood of address changes, as from a dragged slider, so say it again after.
  let addressTimer;
  function showAddress() {
    clearTimeout(addressTimer);
    const show = () => history.replaceState(null, "", addressOf(step));
    try {
      show();
    } catch {}
    if (location.href !== addressOf(step)) addressTimer = setTimeout(showAddress, 1000);
  }

  async function frameOf(target) {
    const round = rounds.holding(target);
    const loaded = await rounds.load(round);
    return loaded && { ...loaded.frames[target - rounds.starts[round - 1]], list: loaded.list };
  }

  const parseStage = ({ parts: { board, said } }) => parseParts({ board, said });

  async function prepare(target) {
    const frame = target <= last && (await frameOf(target));
    if (frame) prepared = { target, stage: parseStage(frame) };
  }

  function showDetails(frame) {
    const round = rounds.holding(step);
    const { board, said, ...details } = frame.parts;
    showParts(parseParts(details));
    lightRules(frame.rules);
    pointLinks(round);
    showPlaceInList(round, frame.list);
    showAddress();
    revealRule(frame.rules[0]);
    for (const near of [round + 1, round - 1, rounds.starts.length]) rounds.load(near);
    prepare(step + 1);
  }

  async function go(target) {
    if (target < 0 || target > last || target === step) return;
    const forward = target > step;
    step = target;
    const frame = await frameOf(target);
    if (step !== target) return;
    if (!frame) return location.assign(addressOf(target));
    const slide = prepareSlides(byId("board"));
    showParts(prepared?.target === step ? prepared.stage : parseStage(frame));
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
    go(target);
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-go], .step-list a, a.show-me");
    const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link || !plain || link.href.split("#")[0] !== addressOf(stepOf(link))) return;
    event.preventDefault();
    // Counting from the cursor keeps every tap, even while a round is still on its way.
    takeOver({ next: step + 1, back: step - 1 }[link.dataset.go] ?? stepOf(link));
    if (link.matches(".show-me")) byId("table").scrollIntoView({ block: "nearest" });
  });

  // On the window, so that whatever else wants the arrows hears them first.
  addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!by || modified || event.defaultPrevented) return;
    if (event.target.closest("input:not([type=checkbox]), select, textarea")) return;
    event.preventDefault();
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

  byId("guess").addEventListener("submit", async (event) => {
    event.preventDefault();
    const reply = (await frameOf(step))?.guesses?.[event.submitter.value];
    if (reply) byId("said").innerHTML = reply;
    autoplay(isPlaying());
  });

  rounds.load(rounds.holding(step - 1));
  prepare(step + 1);
  if (step > 0) revealRule(byId("applied").querySelector("a").hash.slice(1));
  // With no signal, one stored page stands in for every step of its deal.
  go(stepOf(location) || step);
}

if (byId("stepper")) enhance(byId("stepper"));
