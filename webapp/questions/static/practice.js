// Practice works without this. It adds the browser's time zone, keys for the options and a size check.
const question = document.getElementById("question");
if (question?.elements.zone) {
  question.elements.zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  // A pile tapped before its card would otherwise count as a miss.
  question.querySelector("[data-takes-card] input")?.setAttribute("required", "");
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || event.repeat) return;
    if (/^\w$/.test(event.key))
      question.querySelector(`[aria-keyshortcuts="${event.key.toLowerCase()}"]`)?.click();
  });
}

// On a small screen, focusing the next box can scroll a correction away before it is read.
const correction = document.querySelector('#verdict:not([data-verdict="right"])');
if (correction) requestAnimationFrame(() => correction.scrollIntoView({ block: "nearest" }));

document.querySelector("[data-most-bytes]")?.addEventListener("change", ({ target }) => {
  const { mostBytes, tooLarge } = target.dataset;
  target.setCustomValidity(target.files[0]?.size > Number(mostBytes) ? tooLarge : "");
});
