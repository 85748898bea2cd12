import { play } from "../../play/static/play.js";
import { followRoom } from "./news.js";

const form = document.getElementById("move");

// Another's move or words must not close a question that is being answered. If they have made its
// move illegal, the server says so when it is sent.
function show(news) {
  const isAnswering = news.can_ask && /^(saying|replying)/.test(form.dataset.moment);
  if (!isAnswering) return table.show(news);
  const { offer, board, ...parts } = news.parts;
  if (form.dataset.moment.startsWith("saying")) parts.board = board;
  table.show({ ...news, parts, moment: form.dataset.moment });
  form.elements.turn.value = news.turn;
}

const table = play(form, (answer) => note(answer));
const note = followRoom(show, table.isBusy);
