// Stores the public pages that the server lists, and shows them when the network fails or is slow.
// It stores nothing that it merely sees go by. worker.py puts SITE in front of this file.

const PATIENCE_MS = 3000;
// Two copies of the site may share a host, and so a list of caches.
const FAMILY = `cairtean ${registration.scope} `;
const CACHE = FAMILY + SITE.release;
const LANGUAGES = Object.keys(SITE.languages);

const find = (url, cacheName = CACHE) => caches.match(url, { cacheName, ignoreVary: true });
const isMarked = (response, word) => response.headers.get("Cache-Control")?.includes(word);
const isSound = (response) => response.headers.get("Content-Type")?.startsWith("audio/");
const olderCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

// Gives `had` itself if the server has nothing newer.
async function fetchPublic(url, had) {
  if (had && isMarked(had, "immutable")) return had;
  const version = had?.headers.get("ETag");
  const headers = version ? { "If-None-Match": version } : {};
  const response = await fetch(url, { headers, priority: "low", redirect: "error" });
  if (response.status === 304) return had;
  if (response.ok && isMarked(response, "public")) return response;
  throw new Error(`${url} cannot be stored`);
}

async function olderCopy(url) {
  for (const name of (await olderCaches()).reverse()) {
    const had = await find(url, name);
    if (had) return { had, name };
  }
  return {};
}

async function storeFile(cache, url) {
  const { had } = await olderCopy(url);
  await cache.put(url, await fetchPublic(url, had));
}

// Each page goes in at its own address. Then the bundle's address gets their list, and its ETag.
async function storeBundle(cache, url) {
  const { had, name } = await olderCopy(url);
  const bundle = await fetchPublic(url, had);
  const headers = new Headers(bundle.headers);
  for (const header of ["Content-Encoding", "Content-Length"]) headers.delete(header);
  const pages = bundle === had ? await keptPages(had, name) : await sentPages(bundle, headers);
  await Promise.all(pages.map(([address, page]) => cache.put(address, page)));
  await cache.put(
    url,
    new Response(JSON.stringify(pages.map(([address]) => address)), { headers }),
  );
}

async function keptPages(list, cacheName) {
  const addresses = await list.json();
  return Promise.all(addresses.map(async (address) => [address, await find(address, cacheName)]));
}

async function sentPages(bundle, headers) {
  return Object.entries(await bundle.json()).map(([address, { type, text }]) => {
    // Chromium settles a response's type when it is made.
    const own = new Headers(headers);
    own.set("Content-Type", type);
    own.delete("ETag");
    return [address, new Response(text, { headers: own })];
  });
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
  for (const url of files) if (!(await find(url))) await storeFile(cache, url);
  for (const url of bundles) if (!(await find(url))) await storeBundle(cache, url);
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
  // An earlier worker turned this on, and WebKit refuses a preloaded page that was redirected to.
  await registration.navigationPreload?.disable();
  await clients.claim();
}

// The rules page stands in for each step of its example deal: the stepper reads the address.
function storedCopy(address) {
  const url = new URL(address);
  const deal = url.pathname.replace(/(\/\d+)\/\d+$/, "$1");
  url.pathname = SITE.exampleDeals[deal] ?? url.pathname;
  const language = Object.values(SITE.languages).find(({ home }) => url.pathname.startsWith(home));
  if (url.search === language?.usualQuery) url.search = "";
  return find(url);
}

// In the language of the address if that is stored, and otherwise in the one that is.
async function withoutServer(address) {
  const path = new URL(address).pathname;
  const isRoot = path === new URL(registration.scope).pathname;
  const asked = Object.values(SITE.languages).filter(({ home }) => path.startsWith(home));
  for (const { home, noConnection } of [...asked, ...Object.values(SITE.languages)]) {
    const page = await find(noConnection);
    if (page) return isRoot ? Response.redirect(new URL(home, address)) : page;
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

async function answer(request) {
  const stored = await storedCopy(request.url);
  if (stored && isMarked(stored, "immutable")) return stored;
  if (stored && isSound(stored)) return partOf(stored, request.headers.get("Range"));
  const fetching = fetch(request);
  if (stored) {
    const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored));
    return Promise.race([whole(fetching).catch(() => stored), tooSlow]);
  }
  return request.mode === "navigate" ? fetching.catch(() => withoutServer(request.url)) : fetching;
}

addEventListener("install", (event) => event.waitUntil(renew()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));

addEventListener("message", (event) => {
  if (!LANGUAGES.includes(event.data)) return;
  event.waitUntil(store(event.data).then(() => event.source.postMessage("stored")));
});

// A form is left to the browser: Firefox stops a worker after a minute, and sends the form again.
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
