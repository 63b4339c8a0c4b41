// Added to each page by `hardpoint serve`: reloads it after a save, and shows problems over it.
(() => {
  const version = document.currentScript.dataset.version;
  const place = `hardpoint-scroll:${location.pathname}`;
  const style = `
    details { position: fixed; z-index: 2147483647; inset: auto 0 0; max-height: 60vh; overflow: auto;
      background: #1b1b1f; color: #f4f4f5; border-top: 4px solid #f0b429; font: 15px/1.4 system-ui, sans-serif; }
    details.stale { border-color: #ff6b57; }
    summary { position: sticky; top: 0; padding: 10px 16px; background: inherit; font-weight: 600; cursor: pointer; }
    pre { margin: 0; padding: 10px 16px; border-top: 1px solid #3a3a40; white-space: pre-wrap; font-size: 13px; }
    @media print { details { display: none; } }`;
  let overlay, news, shown;

  const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

  function showProblems({ problems, stale, tally }) {
    overlay?.remove();
    if (!problems.length) return;
    const box = Object.assign(document.createElement("details"), { open: stale, className: stale ? "stale" : "" });
    const summary = stale ? `${tally}. This page is from before the last save.` : tally;
    box.append(element("summary", summary), ...problems.map((problem) => element("pre", problem)));
    overlay = Object.assign(document.createElement("div"), { id: "hardpoint-problems", role: "alert" });
    overlay.attachShadow({ mode: "open" }).append(element("style", style), box);
    document.body.append(overlay);
  }

  function hear({ data }) {
    const state = JSON.parse(data);
    if (state.version !== version) {
      // A page that is still loading may not have reached its place yet.
      sessionStorage.setItem(place, document.readyState === "complete" ? scrollY : (top ?? scrollY));
      location.reload();
    } else if (data !== shown) {
      showProblems(state);
    }
    shown = data;
  }

  // A browser allows six connections to one host, so tabs that are out of sight give theirs up.
  function listen() {
    news?.close();
    if (document.hidden) return;
    news = new EventSource("/.hardpoint/news");
    news.onmessage = hear;
  }

  const top = sessionStorage.getItem(place);
  if (top !== null) {
    sessionStorage.removeItem(place);
    const restore = () => scrollTo({ top: Number(top), behavior: "instant" });
    restore();
    addEventListener("load", restore);
  }
  document.addEventListener("visibilitychange", listen);
  addEventListener("pagehide", () => news?.close());
  addEventListener("pageshow", (event) => event.persisted && listen());
  listen();
})();
