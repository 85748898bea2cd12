// The puzzle works without this.
import "../../../web/static/copy.js";

for (const frame of document.querySelectorAll(".frame")) {
  frame.addEventListener("toggle", () => frame.open && frame.scrollIntoView({ block: "nearest" }));
}

// On a phone it would push the tiles off the screen.
document.getElementById("trouble")?.scrollIntoView();

// Back can bring out a page that was kept from before later questions.
addEventListener("pageshow", (event) => event.persisted && location.reload());
