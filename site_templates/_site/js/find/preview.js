// Shows a linked entry beside its link, until the reader moves on.
(() => {
  "use strict";
  const MARGIN = 8;
  const LINGER_MS = 250;
  let shown = null;
  let leaving;

  const close = () => {
    if (!shown) return;
    const { link, card } = shown;
    shown = null;
    clearTimeout(leaving);
    if (card.contains(document.activeElement)) {
      HP.find.isReturning = true;
      link.focus({ preventScroll: true });
      HP.find.isReturning = false;
    }
    link.removeAttribute("aria-describedby");
    card.remove();
  };

  // Below the link if it fits there, or else on the roomier side. It never covers the link.
  const place = () => {
    if (!shown) return;
    const { link, card } = shown;
    const { clientWidth, clientHeight } = document.documentElement;
    const at = link.getBoundingClientRect();
    if (!link.isConnected || at.bottom < 0 || at.top > clientHeight) return close();
    const [above, below] = [at.top - 2 * MARGIN, clientHeight - at.bottom - 2 * MARGIN];
    shown.height ??= card.offsetHeight;
    const isBelow = shown.height <= below || below >= above;
    card.style.setProperty("--room", `${isBelow ? below : above}px`);
    card.style.top = `${isBelow ? at.bottom + MARGIN : at.top - MARGIN - card.offsetHeight}px`;
    card.style.left = `${Math.max(MARGIN, Math.min(at.left, clientWidth - card.offsetWidth - MARGIN))}px`;
  };

  HP.find.preview = (link, entry, how) => {
    if (shown?.link === link) return;
    close();
    const name = entry.querySelector(".entry-name")?.textContent ?? link.textContent;
    const body = HP.el("div", { class: "preview-body", id: "preview-body", tabindex: 0 }, entry);
    const foot = HP.el(
      "div",
      { class: "preview-foot" },
      HP.el("a", { class: "button small", href: link.href }, HP.t("Open")),
      how === "focus" && HP.el("span", { class: "label" }, HP.t("Down arrow goes in, Esc closes")),
      HP.el("button", { type: "button", class: "button small quiet", onclick: close }, HP.t("Close")),
    );
    const { entries, placeOf } = HP.find.catalogue;
    const accent = entries[placeOf(link.dataset.ref)].group.game;
    const label = HP.t("Preview of {name}", { name });
    const card = HP.el("div", { class: "preview no-print", role: "dialog", "aria-label": label, "data-accent": accent }, body, foot);
    (link.closest("dialog") || document.body).append(card);
    link.setAttribute("aria-describedby", body.id);
    shown = { link, card, body, how };
    HP.added(card);
    place();
  };

  const isWithin = (target) => target instanceof Node && (shown.link.contains(target) || shown.card.contains(target));

  // The pointer may cross from the link to the preview.
  addEventListener("pointerover", (event) => {
    if (shown?.how !== "hover") return;
    clearTimeout(leaving);
    if (!isWithin(event.target)) leaving = setTimeout(close, LINGER_MS);
  });
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, (event) => shown && !isWithin(event.target) && close());
  }

  const onKey = (event) => {
    if (!shown) return;
    const last = shown.card.querySelector(".preview-foot > :last-child");
    if (event.key === "Escape") {
      event.preventDefault();
      event.stopPropagation();
      close();
    } else if (event.key === "ArrowDown" && event.target === shown.link) {
      event.preventDefault();
      shown.body.focus();
    } else if (event.key === "Tab" && event.target === (event.shiftKey ? shown.body : last)) {
      // Tab goes on from the link, not from the end of the page.
      if (event.shiftKey) event.preventDefault();
      close();
    }
  };
  addEventListener("keydown", onKey, true);
  addEventListener("scroll", (event) => shown && event.target !== shown.body && place(), true);
  addEventListener("resize", place);
  addEventListener("pagehide", close);
})();
