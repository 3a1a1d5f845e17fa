/**
 * Keeps the page's files, so that it opens with no link. Whenever the server answers in time, its page is the one shown.
 *
 * The server puts `BUILD` ahead of this script.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** In a tunnel, a request neither fails nor is answered. */
const PATIENCE_MS = 2500;

const ROOT = worker.registration.scope;
const FILES = `${ROOT}v/${BUILD.version}/`;
const LANGUAGE = new URLSearchParams(location.search).get("language");
const CATALOGUE = `i18n/${LANGUAGE}.ftl`;
const LESSONS = `i18n/${LANGUAGE}/learn.ftl`;
/** Other sites may share the origin, and its caches. */
const CACHE_PREFIX = `solitaire ${ROOT} `;
const CACHE = CACHE_PREFIX + BUILD.version;
const ROUTES = new RegExp(`^${BUILD.routes}\\W*$`, "i");

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  const [path] = url.slice(ROOT.length).split(/[?#]/);
  if (mode === "navigate" && ROUTES.test(path)) event.respondWith(page(event));
  else if (path.startsWith("v/")) event.respondWith(file(event.request));
});

/** If any file fails, so does the whole, and the page's next load tries again. */
async function install() {
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll([...BUILD.files, CATALOGUE, LESSONS].map((name) => FILES + name));
  } catch (error) {
    if ((await cache.keys()).length === 0) await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/** The version before this one is kept too, since a tab may be on it, in the middle of a race. */
async function activate() {
  const older = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The oldest first. */
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));

/** @param {FetchEvent} event */
async function page(event) {
  const fetching = fetch(event.request);
  event.waitUntil(fetching.then((response) => retireIfUnwanted(response.clone())).catch(() => {}));
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetching.catch(() => undefined), timeout]);
  // A proxy answers for a server that is down.
  if (response && response.status < 500) return response;
  return (await cachedPage()) ?? fetching;
}

async function cachedPage() {
  const cached = await caches.match(`${FILES}index.html`, { ignoreVary: true });
  if (!cached) return undefined;
  const html = (await cached.text()).replace('<base href="./">', `<base href="${ROOT}">`);
  return new Response(html, { headers: cached.headers });
}

/** @param {Request} request */
async function file(request) {
  const cached = await caches.match(request, { ignoreVary: true });
  if (cached) return cached;
  const fetching = fetch(request);
  if (!request.url.startsWith(`${FILES}i18n/`)) return fetching;
  // A player who chooses another language while offline is left with the one that they had, and not with none.
  const response = await fetching.catch(() => undefined);
  if (response?.ok) return response;
  const kept = request.url.endsWith("/learn.ftl") ? LESSONS : CATALOGUE;
  return (await caches.match(FILES + kept, { ignoreVary: true })) ?? fetching;
}

/**
 * A browser keeps a worker whose script has gone, as after a downgrade to a release that had none.
 * @param {Response} response The server's page.
 */
async function retireIfUnwanted(response) {
  if (!response.ok || (await response.text()).includes(BUILD.version)) return;
  if ((await fetch(location.href, { method: "HEAD", cache: "no-store" })).status !== 404) return;
  await worker.registration.unregister();
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
}
