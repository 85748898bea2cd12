// Sends the play form's moves one after another, so that none is lost while another is on its way.

import { load } from "../../../web/static/patch.js";

const GIVE_UP_AFTER = 8000;

function sendAsPage(action, fields) {
  const form = Object.assign(document.createElement("form"), { method: "post", action });
  for (const [name, value] of fields)
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  document.body.appendChild(form).submit();
}

async function post(address, fields) {
  const headers = { Accept: "application/json" };
  const { status, data } = await load(address, { body: fields, headers, patience: GIVE_UP_AFTER });
  // An error page, such as for an expired form: the game itself is safe in its cookie.
  if (status === 400 && !data) location.reload();
  // The server has a question for the reader first, such as who has a class's tablet.
  if (status === 409 && !data) sendAsPage(address, fields);
  return data;
}

export function moveQueue(form, answered, failed) {
  let waiting = [];

  async function sendAll() {
    document.body.classList.add("sending");
    dispatchEvent(new Event("sending"));
    while (waiting.length) {
      const fields = new URLSearchParams(waiting[0]);
      // Read now, not when the reader tapped: other moves may have gone ahead of this one.
      fields.set("turn", form.elements.turn.value);
      const moment = form.dataset.moment;
      const answer = await post(form.action, fields);
      // Taps that were meant for one state of the game must not act on another.
      waiting = answer?.moment === moment ? waiting.slice(1) : [];
      if (answer) answered(answer, fields);
      else failed(fields);
    }
    document.body.classList.remove("sending");
  }

  return {
    isBusy: () => waiting.length > 0,
    has: (fields) => waiting.some((other) => `${other}` === `${fields}`),
    send(fields) {
      if (waiting.push(fields) === 1) sendAll();
    },
  };
}
