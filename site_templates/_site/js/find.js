// The ways into search and previews. Their code and data load when first asked for.
(() => {
  "use strict";
  HP.find = {};
  const need = (...names) => Promise.all(names.map((name) => HP.load(`assets/js/find/${name}.js`)));

  HP.catalogue = async () => {
    const [data] = await Promise.all([HP.data("assets/find/names.js"), need("catalogue")]);
    return (HP.find.catalogue ??= HP.find.readCatalogue(data));
  };

  // A new element each time, or null if the site has no such entry.
  HP.entry = async (ref) => {
    const { entries, placeOf } = await HP.catalogue();
    const item = entries[placeOf(ref)];
    const html = item && (await HP.data(`assets/find/entries/${item.shard}.js`))[ref];
    return html ? HP.html(html).firstElementChild : null;
  };

  // The field exists before anything has loaded, so that no early keystroke is lost.
  HP.find.box = (options) => {
    const input = HP.el("input", {
      type: "search", "aria-label": options.label, placeholder: options.label, enterkeyhint: "go",
      autocomplete: "off", autocapitalize: "off", spellcheck: "false",
    });
    const status = HP.el("p", { class: "search-status", role: "status" });
    const form = HP.el("form", { class: "search" }, HP.el("div", { class: "search-top" }, input, options.close), status);
    const box = { form, input, status, options };
    const start = async () => {
      const [catalogue] = await Promise.all([HP.catalogue(), need("fold", "rank", "typos", "excerpt", "search")]);
      return (box.started ??= HP.find.start(box, catalogue));
    };
    const failed = (problem) => {
      status.textContent = HP.t("Search could not be loaded. Check the connection.");
      console.error(problem);
    };
    start().catch(failed);
    input.addEventListener("input", () => box.started || start().catch(failed));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      start().then((search) => search.choose(), failed);
    });
    return box;
  };

  const open = (options, closed) => {
    const done = () => closeDialog();
    const close = HP.el("button", { type: "button", class: "button quiet", onclick: done }, HP.t("Close"));
    const box = HP.find.box({ ...options, close, done });
    const onmousedown = (event) => event.target === event.currentTarget && done();
    // In a search field Escape would only clear the text.
    const onkeydown = (event) => event.key === "Escape" && !event.isComposing && done();
    const closeDialog = HP.dialog({ class: "search-dialog", "aria-label": options.label, onmousedown, onkeydown }, box.form, closed);
  };

  HP.pick = ({ label = HP.t("Search"), game, onpick } = {}) =>
    new Promise((resolve) => open({ label, game, pick: onpick || resolve, stays: Boolean(onpick) }, resolve));

  const search = (event) => {
    event.preventDefault();
    const input = document.querySelector("dialog[open] .search input, #search-here input");
    if (!input) return void open({ label: HP.t("Search") });
    input.focus();
    input.select();
  };
  document.getElementById("search-link")?.addEventListener("click", (event) => {
    if (!(event.ctrlKey || event.metaKey || event.shiftKey)) search(event);
  });
  addEventListener("keydown", (event) => {
    const isTyping = event.target.closest?.("input:not([type=checkbox], [type=radio]), textarea, select");
    const isChord = event.ctrlKey || event.metaKey;
    if (isChord ? event.key === "k" && !event.altKey : event.key === "/" && !isTyping) search(event);
  });

  // A link that is hovered, focused or pressed for a moment asks for its preview.
  let timer, asked;
  const linkOf = (event) => (event.target.closest?.(".preview") ? null : event.target.closest?.("a[data-ref]"));
  const forget = () => (clearTimeout(timer), (asked = null));
  const ask = (link, how, delay) => {
    forget();
    asked = { link, how };
    const mine = asked;
    timer = setTimeout(async () => {
      mine.held = true;
      const loads = [HP.entry(link.dataset.ref), need("preview"), HP.load("assets/css/preview.css")];
      const [entry] = await Promise.all(loads).catch(() => []);
      if (entry && asked === mine && link.isConnected) HP.find.preview(link, entry, how);
    }, delay);
  };
  addEventListener("pointerover", (event) => event.pointerType !== "touch" && linkOf(event) && ask(linkOf(event), "hover", 350));
  addEventListener("focusin", (event) => {
    if (linkOf(event)?.matches(":focus-visible") && !HP.find.isReturning) ask(event.target, "focus", 350);
  });
  addEventListener("pointerdown", (event) => (event.pointerType === "touch" && linkOf(event) ? ask(linkOf(event), "press", 400) : forget()));
  addEventListener("pointerout", (event) => asked?.how === "hover" && !asked.link.contains(event.relatedTarget) && forget());
  addEventListener("focusout", () => asked?.how === "focus" && forget());
  addEventListener("keydown", (event) => event.key === "Escape" && forget());
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => asked?.how === "press" && !asked.held && forget());
  }
  // A long press neither opens the browser's menu nor follows the link.
  addEventListener("contextmenu", (event) => {
    if (asked?.how !== "press") return;
    asked.held = true;
    event.preventDefault();
  });
  addEventListener("click", (event) => {
    if (asked?.how === "press" && asked.held && linkOf(event) === asked.link) event.preventDefault();
  });
})();
