// Stores the public pages that the server lists, and shows them when the network fails or is slow.
// It stores nothing that it merely sees go by. pages/offline/worker.py puts SITE in front of this file.

const PATIENCE_MS = 3000;
// Two copies of the site may share a host, and so a list of caches.
const FAMILY = `cairtean ${registration.scope} `;
const CACHE = FAMILY + SITE.release;
const LANGUAGES = Object.keys(SITE.languages);

const find = (url, cacheName = CACHE) => caches.match(url, { cacheName, ignoreVary: true });
const cacheControl = (response) => response.headers.get("Cache-Control") ?? "";
const isSound = (response) => response.headers.get("Content-Type")?.startsWith("audio/");
const olderCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

async function fetchPublic(url) {
  const response = await fetch(url, { priority: "low", redirect: "error" });
  if (response.ok && cacheControl(response).includes("public")) return response;
  throw new Error(`${url} cannot be stored`);
}

// pages/offline/bundles.py describes the format.
async function unpack(cache, url) {
  const bundle = await fetchPublic(url);
  const headers = new Headers(bundle.headers);
  for (const name of ["Content-Encoding", "Content-Length", "ETag"]) headers.delete(name);
  const { pieces, pages } = await bundle.json();
  const storing = Object.entries(pages).map(([page, { type, numbers }]) => {
    headers.set("Content-Type", type);
    const text = numbers.map((number) => pieces[number]).join("");
    return cache.put(page, new Response(text, { headers }));
  });
  await Promise.all(storing);
  await cache.put(url, new Response("", { headers }));
}

// The copy is worth having without a sound that was withdrawn, or whose database is down.
async function storeSound(cache, url) {
  const sound = (await caches.match(url)) ?? (await fetch(url, { priority: "low" }));
  if (sound.status === 200) await cache.put(url, sound);
}

// Safari plays a sound only if it gets the part that it asked for.
async function partOf(sound, range) {
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(range) ?? [];
  if (!from) return sound;
  const whole = await sound.blob();
  const part = whole.slice(Number(from), to ? Number(to) + 1 : undefined, whole.type);
  const sent = `bytes ${from}-${Number(from) + part.size - 1}/${whole.size}`;
  const headers = { "Content-Range": sent, "Content-Length": part.size };
  return new Response(part, { status: 206, headers });
}

// One file at a time, to leave the signal to the reader. A copy that was cut short is taken up
// where it stopped. The list goes in last, and so marks a whole copy.
async function download(lang) {
  const { contents } = SITE.languages[lang];
  if (await find(contents)) return;
  const list = await fetchPublic(contents);
  const { release, files, bundles, sounds } = await list.clone().json();
  if (release !== SITE.release) throw new Error("A newer worker will store this release");
  const cache = await caches.open(CACHE);
  for (const url of files) if (!(await find(url))) await cache.put(url, await fetchPublic(url));
  for (const url of bundles) if (!(await find(url))) await unpack(cache, url);
  for (const url of sounds) await storeSound(cache, url);
  await cache.put(contents, list);
}

const downloads = {};

function store(lang) {
  downloads[lang] ??= download(lang).finally(() => delete downloads[lang]);
  return downloads[lang];
}

// The old copy stays in use until the new one is whole.
async function renew() {
  for (const name of await olderCaches()) {
    for (const lang of LANGUAGES)
      if (await find(SITE.languages[lang].home, name)) await store(lang);
  }
  await skipWaiting();
}

async function takeOver() {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await registration.navigationPreload?.enable();
  await clients.claim();
}

// The rules page stands in for each step of its example deal: the stepper reads the address.
function storedCopy(address) {
  const url = new URL(address);
  const deal = url.pathname.replace(/(\/\d+)\/\d+$/, "$1");
  url.pathname = SITE.exampleDeals[deal] ?? url.pathname;
  if (url.search === "?text=both") url.search = "";
  return find(url);
}

// What the server would make of a damaged link. Of its query, only what changes a page is kept.
function meantAddresses(address) {
  const url = new URL(address.toLowerCase().replaceAll(/&(amp(;|%3b))+/g, "&"));
  const trimmed = (text) => text.replace(/(%[\da-f]{2}|[^a-z\d])+$/, "");
  const known = [...url.searchParams].filter(([name]) => SITE.arguments.includes(name));
  const query = new URLSearchParams(known.map(([name, value]) => [name, trimmed(value)]));
  const path = trimmed(url.pathname.slice(new URL(registration.scope).pathname.length));
  const [, lang, rest] = /^(?:(gd|en)(?:[-_][a-z]+)?(?:\/|$))?(.*)/.exec(path);
  return (lang ? [lang] : LANGUAGES).map((each) => {
    const meant = new URL(SITE.languages[each].home + rest, url);
    meant.search = query;
    return meant;
  });
}

// In the language of the address if that is stored, and otherwise in the one that is.
async function withoutServer(address) {
  for (const meant of meantAddresses(address)) {
    if (await storedCopy(meant)) return Response.redirect(meant);
  }
  const path = new URL(address).pathname;
  const asked = Object.values(SITE.languages).filter(({ home }) => path.startsWith(home));
  for (const { noConnection } of [...asked, ...Object.values(SITE.languages)]) {
    const page = await find(noConnection);
    if (page) return page;
  }
  return Response.error();
}

// On a weak signal the headers may come and the body stall. Behind a proxy, a stopped server is a 502.
async function whole(fetching) {
  const response = await fetching;
  if (response.status >= 500) throw new Error(response.statusText);
  await response.clone().arrayBuffer();
  return response;
}

async function answer({ request, preloadResponse }) {
  const stored = request.method === "GET" && (await storedCopy(request.url));
  if (stored && cacheControl(stored).includes("immutable")) return stored;
  if (stored && isSound(stored)) return partOf(stored, request.headers.get("Range"));
  const fetching = Promise.resolve(preloadResponse).then((early) => early ?? fetch(request));
  if (stored) {
    const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored));
    return Promise.race([whole(fetching).catch(() => stored), tooSlow]);
  }
  if (request.mode !== "navigate") return fetching;
  // Back does not send a form again, and fails though the network is there.
  const isOldForm = request.method === "POST" && request.isHistoryNavigation;
  const afresh = () => fetch(request.url, { redirect: "manual" });
  return (isOldForm ? fetching.catch(afresh) : fetching).catch(() => withoutServer(request.url));
}

addEventListener("install", (event) => event.waitUntil(renew()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));

addEventListener("message", (event) => {
  if (!LANGUAGES.includes(event.data)) return;
  event.waitUntil(store(event.data).then(() => event.source.postMessage("stored")));
});

addEventListener("fetch", (event) => {
  const { method, mode } = event.request;
  if (method === "GET" || mode === "navigate") event.respondWith(answer(event));
});
