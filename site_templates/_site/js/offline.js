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
  let registration, showing;

  async function ask(question) {
    const channel = new MessageChannel();
    registration.active.postMessage(question, [channel.port2]);
    const answer = await new Promise((resolve) => (channel.port1.onmessage = (event) => resolve(event.data)));
    showing ||= navigator.serviceWorker.controller && wasServed ? answer.showing : answer.latest;
    if (answer.latest !== showing) offerReload();
    const button = HP.el("button", { class: "button small", onclick: save }, HP.t("Save all for offline use"));
    status.replaceChildren(answer.saved ? HP.t("Saved for offline use") : button);
    status.dataset.saved = answer.saved;
    return answer;
  }
  const wasServed = Boolean(navigator.serviceWorker.controller);

  function save() {
    HP.store.set("offline", { version: 1, all: true });
    status.textContent = HP.t("Saving for offline use…");
    return ask("save");
  }

  async function refresh(question) {
    if (!registration?.active) return;
    if (!(await ask(question)).saved && HP.store.get("offline")?.all) save();
  }

  function offerReload() {
    if (document.getElementById("outdated")) return;
    const reload = HP.el("button", { class: "button small", onclick: () => location.reload() }, HP.t("Reload"));
    const notice = HP.el("p", { id: "outdated", role: "alert" }, HP.t("These rules have been updated."), reload);
    document.querySelector("main").prepend(notice);
  }

  addEventListener("load", async () => {
    // A private window may refuse, and the site works without it.
    registration = await navigator.serviceWorker.register(HP.url("sw.js")).catch(() => null);
    if (registration && !registration.active) status.textContent = HP.t("Saving for offline use…");
    await refresh("status");
    if (wasServed) refresh("check");
  });
  navigator.serviceWorker.addEventListener("controllerchange", () => refresh("status"));
  document.addEventListener("visibilitychange", () => document.hidden || refresh("check"));
})();
