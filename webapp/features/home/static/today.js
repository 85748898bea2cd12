// The home page is the same for everyone, so it is this that greets someone who has been here.
import { load, patch } from "../../../web/static/patch.js";

const HOLD_BACK_MS = 1500;
const [today, welcome] = ["today", "welcome"].map((id) => document.getElementById(id));

async function greet() {
  welcome.classList.toggle("held-back", document.cookie.includes("cairtean-lesson="));
  const showWelcome = () => welcome.classList.remove("held-back");
  setTimeout(showWelcome, HOLD_BACK_MS);
  const { status, page } = await load(today.dataset.from);
  const isReturning = status === 200 && Boolean(page?.getElementById("today"));
  patch({ today: isReturning ? page.getElementById("today").innerHTML : "" });
  welcome.hidden = isReturning;
  showWelcome();
}

addEventListener("pageshow", (event) => event.persisted && greet());
greet();
