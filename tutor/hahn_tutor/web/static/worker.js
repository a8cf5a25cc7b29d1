// Runs the tutor's Python (visit.py) away from the page, and keeps its files in IndexedDB.
import build from "./build.js";

/**
 * @typedef {object} Visit
 * @property {(stored: string) => void} begin
 * @property {(request: string) => void} handle
 * @property {() => string} unstored
 * @property {(isStored: boolean) => string} end
 * @property {() => boolean} think
 * @property {boolean} is_due
 */

const LARGE = ["python/pyodide.asm.wasm", "python/library.zip", "python/hahn.zip"];
const SITE = new URL(".", import.meta.url).href;
const PYTHON = `${SITE}python/`;

/** @type {{ id?: number, kind: string }[]} */
const requests = [];
/** @type {Promise<void>[]} */
const keeping = [];
let wake = () => {};

addEventListener("message", ({ data }) => {
  requests.push(data);
  wake();
});

/**
 * Pyodide fetches and compiles its own files. It tells of no progress, and waits for ever if
 * either fails, so both are watched from here.
 */
function watchPyodide() {
  const [plainFetch, plainInstantiate] = [fetch, WebAssembly.instantiateStreaming];
  const total = LARGE.reduce((sum, name) => sum + build.sizes[name], 0);
  let arrived = 0;
  const write = (/** @type {Uint8Array} */ chunk) => {
    arrived += chunk.length;
    postMessage({ progress: arrived / total });
  };
  self.fetch = async (address) => {
    const response = await plainFetch(address, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    if (LARGE.some((name) => response.url.endsWith(name))) {
      response.clone().body?.pipeTo(new WritableStream({ write })).catch(fail);
      keeping.push(keepOffline(address, response.clone()).catch(console.warn));
    }
    return response;
  };
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      const headers = { "Content-Type": "application/wasm" }; // which not every host knows
      return await plainInstantiate(new Response((await source).body, { headers }), imports);
    } catch (error) {
      fail(error);
      throw error;
    }
  };
}

/**
 * The service worker finds it in its cache, and so a first visit downloads it only once.
 * @param {RequestInfo | URL} address
 * @param {Response} response
 */
async function keepOffline(address, response) {
  const cache = await caches.open(`${SITE} ${build.version}`);
  if (!(await cache.match(address))) await cache.put(address, response);
}

/** @returns {Promise<(lang: string, address: string) => Visit>} */
async function startPython() {
  watchPyodide();
  const loading = Promise.all([
    /** @type {Promise<typeof import("pyodide")>} */ (import(`${PYTHON}pyodide.js`)),
    import(`${PYTHON}pyodide.asm.js`),
  ]).then(([{ loadPyodide }, { default: createPyodideModule }]) =>
    loadPyodide({ indexURL: PYTHON, stdLibURL: `${PYTHON}library.zip`, createPyodideModule }),
  );
  const tutor = fetch(`${PYTHON}hahn.zip`).then((response) => response.arrayBuffer());
  const [python, archive] = await Promise.all([loading, tutor]);
  python.unpackArchive(archive, "zip");
  return python.pyimport("hahn_tutor.web.visit").Visit;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** The database is opened for each turn, as a phone may close it while the tab sleeps. */
async function openFiles() {
  const opening = indexedDB.open("hahn");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "name" });
  const database = await result(opening);
  const transaction = database.transaction("files", "readwrite", { durability: "strict" });
  database.close(); // once the transaction has ended
  /** @type {Promise<boolean>} */
  const isStored = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => resolve(false);
  });
  const store = transaction.objectStore("files");
  const rows = await result(store.getAll());
  const stored = Object.fromEntries(rows.map(({ name, ...file }) => [name, file]));
  return { store, stored, isStored };
}

/**
 * One transaction reads, plays and writes, so no other tab comes between. The page follows it.
 * @param {Visit} visit
 * @param {(typeof requests)[number]} request
 */
async function turn(visit, request) {
  const files = await openFiles().catch(console.warn);
  if (files) visit.begin(JSON.stringify(files.stored));
  visit.handle(JSON.stringify(request));
  let isStored = false;
  try {
    for (const [name, file] of Object.entries(JSON.parse(visit.unstored()))) {
      files?.store.put({ name, ...file });
    }
    isStored = (await files?.isStored) ?? false;
  } catch (error) {
    console.warn(error);
  }
  postMessage({ id: request.id, ...JSON.parse(visit.end(isStored)) });
}

/** Lets messages in. A timer would do too, but is slowed down in a tab that is not in front. */
function pause() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

async function serve() {
  const newVisit = await startPython();
  const visit = newVisit(self.name, SITE);
  Promise.all(keeping).then(() => postMessage({ isDownloaded: true }));
  for (;;) {
    const request = requests.shift();
    if (request) await turn(visit, request);
    else if (visit.is_due) await turn(visit, { kind: "step" });
    else if (visit.think()) await pause();
    else await new Promise((resolve) => (wake = () => resolve(null)));
  }
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ failure: String(error) });
}

addEventListener("unhandledrejection", ({ reason }) => fail(reason));
serve().catch(fail);
