// Buttons for the browser's own commands. They stay hidden where there is no script to work them.

for (const button of document.querySelectorAll("[data-browser]")) {
  button.hidden = false;
  button.onclick = () => (button.dataset.browser === "print" ? print() : location.reload());
}
