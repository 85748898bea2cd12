// The home page is the same for everyone, so it is this that offers a learner their next lesson.
function offer() {
  const lesson = document.cookie.match(/(?:^|; )cairtean-lesson=([^;]*)/)?.[1];
  const links = [...document.querySelectorAll("[data-carry-on]")];
  for (const link of links) link.hidden = link.dataset.carryOn !== lesson;
  const returning = links.some((link) => !link.hidden);
  document.getElementById("to-path").hidden = returning;
  document.getElementById("all-lessons").hidden = !returning;
}

addEventListener("pageshow", offer);
offer();
