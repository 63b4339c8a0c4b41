// Starts the service worker on a hosted site, and says whether the site is saved and whether this page is out of date.
(() => {
  "use strict";
  if (HP.site.live || location.protocol === "file:" || !navigator.serviceWorker) return;
  document.head.append(
    HP.el("link", { rel: "manifest", href: HP.url("manifest.webmanifest") }),
    HP.el("link", { rel: "apple-touch-icon", href: HP.url("assets/icon.png") }),
  );
  const status = HP.el("span", { id: "offline" });
  document.querySelector(".foot")?.append(status);
  const workers = navigator.serviceWorker;
  let showing;

  async function ask(question) {
    const channel = new MessageChannel();
    workers.controller.postMessage(question, [channel.port2]);
    const answer = await new Promise((resolve) => (channel.port1.onmessage = (event) => resolve(event.data)));
    showing ||= answer.showing;
    if (answer.latest !== showing) offerReload();
    if (answer.more) return ask(question);
    const button = HP.el("button", { class: "button small", onclick: save }, HP.t("Save all for offline use"));
    status.replaceChildren(answer.saved ? HP.t("Saved for offline use") : button);
    status.dataset.saved = answer.saved;
    return answer;
  }

  function save() {
    HP.store.set("offline", { version: 1, all: true });
    status.textContent = HP.t("Saving for offline use…");
    return ask("save");
  }

  async function refresh(question) {
    if (!isOurs()) return;
    const answer = await ask(question);
    if (!answer.saved && HP.store.get("offline")?.all) save();
  }

  // A site in a folder above this one may have a worker too.
  const isOurs = () => workers.controller?.scriptURL === HP.url("sw.js");

  function offerReload() {
    if (document.getElementById("outdated")) return;
    const reload = HP.el("button", { class: "button small", onclick: () => location.reload() }, HP.t("Reload"));
    const notice = HP.el("p", { id: "outdated", role: "alert" }, HP.t("These rules have been updated."), reload);
    document.querySelector("main").prepend(notice);
  }

  async function install() {
    // A private window may refuse, and the site works without it.
    const worker = (await workers.register(HP.url("sw.js")).catch(() => null))?.installing;
    if (!worker) return;
    status.textContent = HP.t("Saving for offline use…");
    worker.onstatechange = () => worker.state === "redundant" && !isOurs() && status.replaceChildren();
  }

  if (isOurs()) refresh("status");
  else addEventListener("load", install);
  workers.addEventListener("controllerchange", () => refresh("status"));
  document.addEventListener("visibilitychange", () => document.hidden || refresh("check"));
})();
