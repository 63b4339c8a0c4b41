// Keeps the site for use with no network. The build puts VERSION above this line.
// Each page load first asks the host for its version. Kept files are used if that is ours, or if no answer comes.
"use strict";
const ROOT = self.registration.scope;
const FAMILY = `hardpoint ${ROOT} `; // other sites on this origin have other caches
const CACHE = FAMILY + VERSION;
const LISTING = "assets/offline.json";
const PATIENCE = 1500; // for the host's answer, in milliseconds
const QUIET = 30000; // after the host was too slow, pages do not wait for it for this long

let latest = VERSION;
let slowUntil = 0;
let listing = null;
let saving = null;
const fromHost = new Set(); // the pages that came from a newer build

async function store(path, response) {
  // A copy, since a page may not be answered with a response that was redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type") || "" };
  await (await caches.open(CACHE)).put(ROOT + path, new Response(await response.blob(), { headers }));
}

const kept = (path) => caches.match(ROOT + path, { cacheName: CACHE });

// Goes on from where an earlier try stopped.
async function keep(paths) {
  const queue = [...paths];
  const work = async () => {
    while (queue.length) {
      const path = queue.pop();
      if (await kept(path)) continue;
      const response = await fetch(ROOT + path, { cache: "no-cache" });
      if (response.ok) await store(path, response);
      else if (response.status !== 404) throw new Error(`${response.status} for ${path}`);
    }
  };
  await Promise.all(Array.from({ length: 4 }, work));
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
  latest = version || latest;
  slowUntil = 0;
  if (latest === "gone") await Promise.all([self.registration.unregister(), caches.delete(CACHE)]);
  else if (latest !== VERSION) self.registration.update().catch(() => {});
}

async function checkVersion(event) {
  const asked = askHost().catch(() => {});
  event.waitUntil(asked);
  if (Date.now() < slowUntil) return;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, true));
  if (await Promise.race([asked, late])) slowUntil = Date.now() + QUIET;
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
  const isCurrent = latest === VERSION;
  const copy = isCurrent && (await kept(path));
  if (copy) return copy;
  try {
    const response = await fetch(event.request, { cache: "no-cache" });
    if (!isCurrent) fromHost.add(event.resultingClientId);
    else if (response.ok) event.waitUntil(storeIfOurs(path, response.clone()));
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

async function report(event) {
  const { rest } = await files();
  if (event.data === "save") await (saving ||= keep(rest).finally(() => (saving = null))).catch(() => {});
  if (event.data === "check") await askHost().catch(() => {});
  // The queue is taken from its end, so the first few files are the last to arrive.
  const saved = (await Promise.all(rest.slice(0, 8).map(kept))).every(Boolean);
  event.ports[0].postMessage({ saved, latest, showing: fromHost.has(event.source.id) ? latest : VERSION });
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
