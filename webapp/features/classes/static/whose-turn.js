// On a shared device, a page must not outlast the person that it was made for: not in another tab,
// and not behind Back. Its forms are dead already, and this takes it out of sight.
const addresses = document.querySelector("[data-turn-home]").dataset;
const hands = () => document.cookie.match(/(?:^|; )cairtean-hands=([^;]*)/)?.[1] ?? "";
const madeFor = hands();

function check() {
  if (hands() === madeFor) return;
  document.body.hidden = true;
  if ("turnBar" in addresses || hands().startsWith("owner")) location.reload();
  else location.replace(addresses.turnHome);
}

// A page that is the same for everyone comes without the bar, and only a pupil needs patch.js.
async function fetchBar() {
  const { load } = await import("../../../web/static/patch.js");
  const { ok, page } = await load(addresses.turnBar, { redirect: "manual" });
  if (ok) document.querySelector("main").before(...page.querySelectorAll("link, #whose-turn"));
}

function watch() {
  for (const type of ["pageshow", "focus", "pointerdown", "keydown"]) addEventListener(type, check);
  document.addEventListener("visibilitychange", check);
}

watch();
// The reply to a form of this page may change the hands, and is then on its way already.
addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  for (const type of ["focus", "pointerdown", "keydown"]) removeEventListener(type, check);
});
addEventListener("pageshow", watch);
if ("turnBar" in addresses && madeFor.startsWith("pupil")) fetchBar().catch(() => {});
