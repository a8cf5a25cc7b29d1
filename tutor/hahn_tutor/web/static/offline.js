// The service worker keeps one whole version of the site, and never touches the tutor's files.
// site.py puts BUILD above this line.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = service.registration.scope;
const CACHE = `${SCOPE} ${BUILD.version}`;

async function keepSite() {
  const cache = await caches.open(CACHE);
  const names = [...Object.keys(BUILD.sizes), "build.js"].filter((name) => name !== "offline.js");
  await Promise.all(names.map((name) => keep(cache, name)));
  await service.skipWaiting();
}

/**
 * @param {Cache} cache
 * @param {string} name
 */
async function keep(cache, name) {
  if (await cache.match(name)) return;
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  if (name.endsWith(".html.gzip")) {
    const page = response.body?.pipeThrough(new DecompressionStream("gzip"));
    const headers = { "Content-Type": "text/html" };
    await cache.put(name.replace(/\.gzip$/, ""), new Response(page, { headers }));
  } else {
    // Some hosts redirect index.html to its folder, and a page cannot be opened from a redirect.
    await cache.put(name, new Response(response.body, response));
  }
}

/** Another copy of the site may live on the same host, with caches of its own. */
async function dropOlderSites() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(`${SCOPE} `));
  await Promise.all(ours.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  await service.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const kept = await caches.match(address === SCOPE ? "index.html" : address, { cacheName: CACHE });
  return kept ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(keepSite()));
service.addEventListener("activate", (event) => event.waitUntil(dropOlderSites()));
service.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
