// Once the page is shown and idle, asks the service worker to store the site in this language.

const workers = navigator.serviceWorker;
const notes = document.querySelectorAll("[data-stored]");
const AFTER_LOAD_MS = 1000;

async function store() {
  (await workers.ready).active.postMessage(document.documentElement.lang);
}

function start() {
  workers.register(document.body.dataset.worker).catch(() => {});
  workers.addEventListener("controllerchange", store);
  addEventListener("online", store);
  workers.onmessage = () => {
    for (const note of notes) note.hidden = note.dataset.stored === "no";
  };
  store();
}

// The page that tells whether the copy is stored cannot wait for its answer.
if (workers && notes.length) {
  start();
} else if (workers) {
  const whenIdle = window.requestIdleCallback ?? setTimeout;
  addEventListener("load", () => setTimeout(() => whenIdle(start), AFTER_LOAD_MS));
}
