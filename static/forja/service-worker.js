/**
 * Keeps one whole build of /forja, and serves the page from it.
 *
 * A build is stored all or nothing, in a cache of its own, and its page names only that build's files. So a page never
 * mixes two builds, however an update is interrupted. Saves live in localStorage, which is never touched here.
 */

const worker = /** @type {ServiceWorkerGlobalScope & {RELEASE: Release}} */ (/** @type {unknown} */ (self));

/**
 * @typedef {object} Release set by a line that app/web/offline.py puts before this file
 * @property {string} build
 * @property {string[]} languages the default first
 * @property {string[]} files those that the page needs but does not link to
 */
const { build, languages, files } = worker.RELEASE;

const PAGE = "/forja";
const BUILDS = "forja-build-";
const CACHE = BUILDS + build;
/** A worker cannot read cookies, so page/offline.js leaves the chosen language in a cache, at this address. */
const CHOSEN_LANGUAGE = "/forja/language";
const LINK = /\b(?:href|src)="(\/(?:static|forja)\/[^"]+)"/g;

const pageIn = (/** @type {string} */ language) => `${PAGE}?lang=${language}`;

worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(tidy().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const isPage = request.mode === "navigate" && new URL(request.url).pathname === PAGE;
  event.respondWith(isPage ? page(event) : file(request));
});

async function store() {
  const pages = await Promise.all(languages.map((language) => fetch(pageIn(language))));
  const texts = await Promise.all(pages.map((response) => response.clone().text()));
  if (!pages.every((response, n) => response.ok && texts[n].includes(`/static/${build}/`))) {
    throw new Error(`The server no longer has build ${build}`);
  }
  const links = texts.flatMap((text) => Array.from(text.matchAll(LINK), ([, link]) => link));
  const cache = await caches.open(CACHE);
  await cache.addAll([...new Set([...links, ...files])]);
  // The pages go in last: a cache that has one has everything.
  await Promise.all(pages.map((response, n) => cache.put(pageIn(languages[n]), response)));
}

/** Drops older builds, but for the latest whole one: a tab may be half way through loading it. */
async function tidy() {
  const others = (await caches.keys()).filter((name) => name.startsWith(BUILDS) && name !== CACHE);
  const pages = await Promise.all(others.map((cacheName) => kept(pageIn(languages[0]), cacheName)));
  const spared = others.filter((_, n) => pages[n]).at(-1);
  await Promise.all(others.filter((name) => name !== spared).map((name) => caches.delete(name)));
}

/** @param {FetchEvent} event */
async function page(event) {
  const chosen = await (await kept(CHOSEN_LANGUAGE))?.text();
  const wishes = [new URL(event.request.url).searchParams.get("lang"), chosen, ...navigator.languages];
  const language = wishes.map((wish) => wish?.split("-")[0] ?? "").find((wish) => languages.includes(wish));
  const response = await kept(pageIn(language ?? languages[0]), CACHE);
  if (response) return response;
  // The browser has thrown the cache away. If it cannot be filled again now, the next visit tries.
  event.waitUntil(store().catch(() => {}));
  return fetch(event.request);
}

/** @param {Request} request */
async function file(request) {
  return (await kept(request, CACHE)) ?? (await kept(request)) ?? fetch(request);
}

/**
 * @param {RequestInfo} request
 * @param {string} [cacheName] any cache, if left out
 */
function kept(request, cacheName) {
  return caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);
}
