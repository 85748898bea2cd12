// The puzzle works without this. It copies the result, and brings an opened frame into view.
const copy = document.getElementById("copy");
if (copy && navigator.clipboard) {
  copy.hidden = false;
  copy.onclick = async () => {
    await navigator.clipboard.writeText(document.getElementById("share").textContent);
    copy.textContent = copy.dataset.done;
  };
}

for (const frame of document.querySelectorAll(".frame")) {
  frame.addEventListener("toggle", () => frame.open && frame.scrollIntoView({ block: "nearest" }));
}

// Back can bring out a page that was kept from before later questions.
addEventListener("pageshow", (event) => event.persisted && location.reload());
