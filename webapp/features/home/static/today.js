// The home page is the same for everyone, so it is this that greets someone who has been here.
import { load, patch } from "../../../web/static/patch.js";

const HOLD_BACK_MS = 1500;
const address = document.getElementById("today").dataset.from;
const welcome = document.getElementById("welcome");

async function greet() {
  welcome.classList.toggle("held-back", document.cookie.includes("cairtean-lesson="));
  const showWelcome = () => welcome.classList.remove("held-back");
  setTimeout(showWelcome, HOLD_BACK_MS);
  const { page } = await load(address);
  const own = page?.getElementById("today");
  patch({ today: own ?? "" });
  welcome.hidden = Boolean(own);
  showWelcome();
}

addEventListener("pageshow", (event) => event.persisted && greet());
greet();
