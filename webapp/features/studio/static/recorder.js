// Records in the studio: test the microphone, speak, hear the server's copy, keep it or try again.
// The form shows each control in the states that its data-in lists, and holds all the wording.

import * as microphone from "./microphone.js";
import { pageOf, show } from "./studio-pages.js";

const HEARD_LEVEL = 0.45;
const METER_MS = 60;

let worked = false; // whether the microphone has passed its test
let active; // the form in use, with its recording, its sound and the server's name for that

const forms = () => document.querySelectorAll("form.record");

function say(form, message, text) {
  for (const line of form.querySelectorAll("[data-say]")) {
    line.hidden = line.dataset.say !== message;
    if (text && !line.hidden) line.textContent = text;
  }
}

function enter(form, state, message = state, text = "") {
  form.dataset.state = state;
  for (const part of form.querySelectorAll("[data-in]")) {
    part.hidden = !part.dataset.in.split(" ").includes(state);
  }
  say(form, message, text);
  if (form !== active?.form) return;
  form.querySelector(".actions button:not([hidden])")?.focus({ preventScroll: true });
}

function rest(form, message, text) {
  if (!microphone.canRecord()) {
    form.querySelector("details").open = true;
    enter(form, "unable", message ?? (isSecureContext ? "blocked" : "insecure"), text);
  } else if (!microphone.isOpen() || (active ? form !== active.form : forms().length > 1)) {
    enter(form, "closed", message, text);
  } else enter(form, worked ? "ready" : "testing", message, text);
}

function use(form) {
  const before = active;
  active = { form };
  before?.recording?.cut();
  for (const sound of document.querySelectorAll("form.record audio")) sound.pause();
  if (before && before.form !== form) rest(before.form);
  return active;
}

function post(form, address, name, value) {
  const body = new FormData(form);
  body.set(name, value);
  enter(form, "waiting");
  return fetch(address, { method: "POST", body }).catch(() => undefined);
}

// The message is the site's own, unless a proxy answered in its place.
async function faultIn(response) {
  const text = response && (await pageOf(response)).querySelector(".problem .lead")?.textContent;
  return text ? ["server", text] : [response?.status === 413 ? "size" : "offline"];
}

const mayPass = (response) => !response || response.status >= 500;

async function send(turn) {
  const { form } = turn;
  const response = await post(form, form.dataset.takes, "audio", turn.sound);
  const answer = response?.ok && (await response.json().catch(() => undefined));
  const fault = answer ? [] : await faultIn(response?.ok ? undefined : response);
  if (turn !== active) return;
  if (!answer) {
    return mayPass(response) || response.ok
      ? enter(form, "unsent", ...fault)
      : rest(form, ...fault);
  }
  turn.take = answer.take;
  enter(form, "heard");
  const copy = form.querySelector("audio");
  copy.src = answer.sound;
  copy.play().catch(() => {}); // it has controls of its own
}

async function record(form) {
  const turn = use(form);
  if (!microphone.isOpen()) {
    enter(form, "waiting");
    try {
      await microphone.open();
    } catch {
      form.querySelector("details").open = true;
      return rest(form, "blocked");
    }
    if (!worked) return rest(form);
  }
  turn.recording = microphone.record(Number(form.dataset.mostSeconds));
  enter(form, "starting", "waiting");
  turn.recording.started.then(() => form.dataset.state === "starting" && enter(form, "recording"));
  turn.sound = await turn.recording.sound;
  if (turn === active) send(turn);
}

async function keep(form, name, value) {
  const response = await post(form, form.action, name, value);
  if (response?.ok) return show(await pageOf(response), response.url);
  const fault = await faultIn(response);
  if (name === "take" && mayPass(response)) enter(form, "heard", ...fault);
  else rest(form, ...fault);
}

const actions = {
  record,
  stop(form) {
    active.recording.stop();
    enter(form, "waiting");
  },
  send: () => send(active),
  keep: (form) => keep(form, "take", active.take),
  close(form) {
    microphone.close();
    rest(form);
  },
};

function upload(event) {
  const form = event.target.closest("form.record");
  if (!form) return;
  event.preventDefault();
  if (form.dataset.state === "waiting") return;
  const [file] = form.elements.audio.files;
  use(form);
  if (file.size > form.dataset.mostBytes) rest(form, "size");
  else keep(form, "audio", file);
}

function showLevel() {
  const level = microphone.level();
  for (const meter of document.querySelectorAll("form.record meter")) meter.value = level;
  if (worked || level < HEARD_LEVEL) return;
  worked = true;
  for (const form of forms()) if (form.dataset.state === "testing") rest(form);
}

function start() {
  const before = active;
  active = undefined;
  before?.recording?.cut();
  for (const form of forms()) rest(form);
}

start();
setInterval(showLevel, METER_MS);
document.addEventListener("studio-shown", start);
document.addEventListener("submit", upload);
document.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("form.record [data-do]");
  // The second half of a double tap would land on the button that has taken the first one's place.
  if (button && detail < 2) actions[button.dataset.do](button.form);
});
addEventListener("pagehide", () => {
  microphone.close();
  start();
});
