// The à è ì ò ù buttons under an answer box. Listening on the document serves forms added later.
const accentButton = (event) => event.target.closest?.("[data-accent]");

// The box keeps the focus, so a phone keeps its keyboard up.
document.addEventListener("mousedown", (event) => {
  if (accentButton(event)) event.preventDefault();
});

document.addEventListener("click", (event) => {
  const button = accentButton(event);
  if (!button) return;
  const box = button.closest(".answer-box").querySelector("input");
  box.setRangeText(button.textContent, box.selectionStart, box.selectionEnd, "end");
  box.focus();
});
