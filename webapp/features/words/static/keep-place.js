// The server never sees an anchor, so the link to the other language is given it here.

const language = document.querySelector("a.language");

language.addEventListener("click", () => {
  language.hash = location.hash;
});
