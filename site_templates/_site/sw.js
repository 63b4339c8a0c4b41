// Keeps the site for use with no network. The build puts VERSION above this line.
// Each page load first asks the host for its version. Kept files are used if that is ours, or if no answer comes.
"use strict";
const ROOT = self.registration.scope;
const FAMILY = `hardpoint ${ROOT} `; // other sites on this origin have other caches
const CACHE = FAMILY + VERSION;
const LISTING = "assets/offline.json";
const PATIENCE = 1500; // for the host's answer, in milliseconds
const QUIET = 30000; // after the host was too slow, pages do not wait for it for this long

const SPELL = 60000; // a browser stops a worker that is busy for long, so saving goes in spells
// Notes in the cache, since the browser may stop and start this worker at any time.
const LATEST = "assets/latest-version";
const ALL_SAVED = "assets/all-saved";

const kept = (path) => caches.match(ROOT + path, { cacheName: CACHE });

let latest = kept(LATEST).then((note) => (note ? note.text() : VERSION));
let asking = null;
let slowUntil = 0;
let listing = null;
let saving = null;
const fromCache = new Set(); // the open pages that show this version

async function store(path, response) {
  // A copy, since a page may not be answered with a response that was redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type") || "" };
  await (await caches.open(CACHE)).put(ROOT + path, new Response(await response.blob(), { headers }));
}

// Goes on from where an earlier try stopped. True if it came to the end.
async function keep(paths, deadline = Infinity) {
  const queue = [...paths];
  const work = async () => {
    while (queue.length && Date.now() < deadline) {
      const path = queue.pop();
      if (await kept(path)) continue;
      const response = await fetch(ROOT + path, { cache: "no-cache" });
      if (response.ok) await store(path, response);
      else if (response.status !== 404) throw new Error(`${response.status} for ${path}`);
    }
  };
  await Promise.all(Array.from({ length: 4 }, work));
  return !queue.length;
}

async function files() {
  if (!listing) {
    const { first, rest, chapters } = await (await kept(LISTING)).json();
    const standIns = new Map(Object.entries(chapters).flatMap(([part, pages]) => pages.map((page) => [page, part])));
    listing = { first, rest, standIns, known: new Set([...first, ...rest, ...standIns.keys()]) };
  }
  return listing;
}

const older = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

// The last build stays in use until this one is whole.
async function install() {
  await keep([LISTING]);
  await keep((await files()).first);
  await self.skipWaiting();
}

async function activate() {
  await Promise.all((await older()).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function askHost() {
  const response = await fetch(location.href, { cache: "no-cache" });
  // Anything else, such as a hotel's sign-in page, counts as no answer.
  const version = response.status === 404 ? "gone" : (await response.text()).match(/^const VERSION = "(\w+)"/)?.[1];
  if (!version) return;
  const before = await latest;
  latest = version;
  slowUntil = 0;
  if (version === "gone") return Promise.all([self.registration.unregister(), caches.delete(CACHE)]);
  if (version !== before) await store(LATEST, new Response(version));
  if (version !== VERSION) self.registration.update().catch(() => {});
}

async function checkVersion(event) {
  asking = askHost().then(() => false, () => false);
  event.waitUntil(asking);
  if (Date.now() < slowUntil) return;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, true));
  if (await Promise.race([asking, late])) slowUntil = Date.now() + QUIET;
}

async function lastResort(path, isPage) {
  const part = isPage && (await files()).standIns.get(path);
  if (part && (await kept(part))) {
    const ref = path.replace(/\.html$/, "").replace(/_(?=\/|$)/g, "");
    return Response.redirect(`${ROOT}${part}#${ref}`);
  }
  return (await kept(path)) || (isPage && (await kept("404.html"))) || Response.error();
}

async function answer(event, path) {
  const isPage = event.request.mode === "navigate";
  if (isPage) await checkVersion(event);
  const isCurrent = (await latest) === VERSION;
  if (isPage) fromCache.add(event.resultingClientId);
  const copy = isCurrent && (await kept(path));
  if (copy) return copy;
  try {
    const response = await fetch(event.request, { cache: "no-cache" });
    fromCache.delete(event.resultingClientId);
    if (isCurrent && response.ok) event.waitUntil(storeIfOurs(path, response.clone()));
    return response;
  } catch {
    return lastResort(path, isPage);
  }
}

async function storeIfOurs(path, response) {
  if ((await files()).known.has(path)) await store(path, response);
}

// Some hosts serve a page without its `.html`.
function pathOf(url) {
  const path = decodeURIComponent(url.slice(ROOT.length).replace(/[?#].*/, ""));
  if (path === "" || path.endsWith("/")) return `${path}index.html`;
  return path.startsWith("assets/") || /\.(html|xml|js|webmanifest)$/.test(path) ? path : `${path}.html`;
}

// Says whether to ask again.
async function saveRest() {
  if (!(await keep((await files()).rest, Date.now() + SPELL))) return true;
  await store(ALL_SAVED, new Response(""));
  return false;
}

// A page sends "status", "check" or "save".
async function report(event) {
  if (event.data === "save") saving ||= saveRest().catch(() => false).finally(() => (saving = null));
  const more = event.data === "save" && (await saving);
  await (event.data === "check" ? askHost().catch(() => {}) : asking);
  const saved = (await latest) !== "gone" && (!(await files()).rest.length || Boolean(await kept(ALL_SAVED)));
  const showing = fromCache.has(event.source.id) ? VERSION : await latest;
  event.ports[0].postMessage({ saved, more, showing, latest: await latest });
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(report(event)));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT) && !url.startsWith(`${ROOT}assets/downloads/`)) {
    event.respondWith(answer(event, pathOf(url)));
  }
});
