// Records in the studio: test the microphone, speak, hear the server's copy, keep it or try again.
// The form shows each control in the states that its data-in lists, and holds all the wording.

import { load } from "../../../web/static/patch.js";
import * as microphone from "./microphone.js";
import { fieldsOf, PATIENCE_MS, show } from "./studio-pages.js";

const HEARD_LEVEL = 0.45;
const METER_MS = 60;

let worked = false; // whether the microphone has passed its test
let pressedAt = 0; // when a finger or a key last went down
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
  form.removeAttribute("data-unsaved");
  if (!microphone.canRecord()) {
    form.querySelector("details").open = true;
    enter(form, "unable", message ?? (isSecureContext ? "blocked" : "insecure"), text);
  } else if (!microphone.isOpen() || (active ? form !== active.form : forms().length > 1)) {
    enter(form, "closed", message, text);
  } else enter(form, worked ? "ready" : "testing", message, text);
}

function use(form) {
  const before = active;
  active = { form, stopped: 0 };
  before?.recording?.cut();
  for (const sound of document.querySelectorAll("form.record audio")) sound.pause();
  if (before && before.form !== form) rest(before.form);
  return active;
}

async function post(form, address, fields) {
  const body = fieldsOf(form);
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  enter(form, "waiting");
  const headers = { Accept: "application/json" };
  const attempt = () => load(address, { body, headers, patience: PATIENCE_MS });
  const reply = await attempt();
  const token = reply.data?.csrf_token; // the browser had dropped its session
  if (!token) return reply;
  for (const field of document.getElementsByName("csrf_token")) field.value = token;
  body.set("csrf_token", token);
  return attempt();
}

// The message is the site's own, unless a proxy answered in its place.
function faultIn({ page, status }) {
  const text = page?.querySelector(".problem .lead")?.textContent;
  return text ? ["server", text] : [status === 413 ? "size" : "offline"];
}

const isRefusal = ({ status }) => status >= 400 && status < 500;

async function send(turn) {
  const { form, sound, stopped } = turn;
  const reply = await post(form, form.dataset.takes, { audio: sound, stopped });
  if (turn !== active) return;
  if (isRefusal(reply)) return rest(form, ...faultIn(reply));
  if (!reply.data?.take) return enter(form, "unsent", ...faultIn(reply));
  turn.take = reply.data.take;
  enter(form, "heard");
  const copy = form.querySelector("audio");
  copy.src = reply.data.sound;
  copy.play().catch(() => {}); // it has controls of its own
}

async function hear(turn) {
  turn.sound = await turn.recording.sound;
  if (turn === active) send(turn);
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
  form.setAttribute("data-unsaved", "");
  enter(form, "starting", "waiting");
  turn.recording.started.then(() => form.dataset.state === "starting" && enter(form, "recording"));
  hear(turn);
}

async function keep(form, fields) {
  const reply = await post(form, form.action, fields);
  if (reply.ok && reply.page) {
    active = undefined;
    show(reply.page, reply.url, form);
  } else if (fields.take && !isRefusal(reply)) enter(form, "heard", ...faultIn(reply));
  else rest(form, ...faultIn(reply));
}

const actions = {
  record,
  stop(form) {
    active.stopped = active.recording.stop(pressedAt);
    enter(form, "waiting");
  },
  send: () => send(active),
  keep: (form) => keep(form, { take: active.take }),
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
  rest(form);
  if (file.size > form.dataset.mostBytes) rest(form, "size");
  else keep(form, { audio: file });
}

function showLevel() {
  const level = microphone.level();
  for (const meter of document.querySelectorAll("form.record meter")) meter.value = level;
  // A call or the lock screen closes the microphone.
  for (const form of microphone.isOpen() ? [] : forms()) {
    if (["testing", "ready"].includes(form.dataset.state)) rest(form);
  }
  if (worked || level < HEARD_LEVEL) return;
  worked = true;
  for (const form of forms()) if (form.dataset.state === "testing") rest(form);
}

// A take that was not kept moves to its form on the new page, whose wording may be corrected.
function start() {
  const before = active;
  active = undefined;
  for (const form of forms()) rest(form);
  const twin = [...forms()].find((form) => form.dataset.id === before?.form.dataset.id);
  before?.recording?.cut();
  if (!twin || !before.form.hasAttribute("data-unsaved")) return;
  const turn = Object.assign(use(twin), { recording: before.recording, stopped: before.stopped });
  twin.setAttribute("data-unsaved", "");
  hear(turn);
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
for (const press of ["pointerdown", "keydown"]) {
  document.addEventListener(press, (event) => {
    pressedAt = event.timeStamp;
  });
}
addEventListener("pagehide", microphone.close);
