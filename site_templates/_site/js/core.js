// What every script of the site shares, on the one global `HP`. The build sets `HP.site` before this runs.
(() => {
  "use strict";
  const html = document.documentElement;
  html.classList.add("js");

  HP.root = new URL("..", document.currentScript.src).href;
  HP.url = (path) => HP.root + path;
  HP.game = html.dataset.game || "";

  HP.t = (phrase, values = {}) => {
    const words = window.HP_WORDS || {};
    const text = Object.hasOwn(words, phrase) ? words[phrase] : phrase;
    return text.replace(/\{(\w+)\}/g, (typed, name) => values[name] ?? typed);
  };

  // Text children stay text. `onclick` and the like take functions; false and null leave an attribute or child out.
  HP.el = (tag, attributes = {}, ...children) => {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes || {})) {
      if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
      else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
    }
    element.append(...children.flat(Infinity).filter((child) => child !== false && child != null));
    return element;
  };

  // Only for HTML that the build wrote. Its links, written for an entry's page, come to work on this one.
  HP.html = (text) => {
    const template = document.createElement("template");
    template.innerHTML = text;
    for (const name of ["href", "src"]) {
      for (const element of template.content.querySelectorAll(`[${name}^="../../"]`)) {
        element.setAttribute(name, HP.url(element.getAttribute(name).slice(6)));
      }
    }
    return template.content;
  };

  // Tags, since a page on disk may not fetch. A file that failed to load is tried again next time.
  const loading = new Map();
  HP.load = (path) => {
    if (!loading.has(path)) {
      const tag = path.endsWith(".css")
        ? HP.el("link", { rel: "stylesheet", href: HP.url(path) })
        : Object.assign(HP.el("script", { src: HP.url(path) }), { async: false });
      const loaded = new Promise((resolve, reject) => {
        tag.onload = () => resolve();
        tag.onerror = () => {
          loading.delete(path);
          tag.remove();
          reject(new Error(`cannot load ${path}`));
        };
      });
      loading.set(path, loaded);
      // The theme's stylesheet stays last, so that it wins.
      document.head.insertBefore(tag, document.querySelector("link#theme"));
    }
    return loading.get(path);
  };

  const provided = new Map();
  HP.provide = (path, data) => provided.set(path, data);
  HP.data = (path) => HP.load(path).then(() => provided.get(path));

  // Keys start with the site's own address, since sites on one origin, and all files on disk, share one storage.
  const stored = (key) => `hardpoint ${new URL(HP.root).pathname} ${key}`;
  HP.store = {
    get(key, otherwise = null) {
      try {
        return JSON.parse(localStorage.getItem(stored(key))) ?? otherwise;
      } catch {
        return otherwise;
      }
    },
    // False when the browser will not keep it.
    set(key, value) {
      try {
        if (value == null) localStorage.removeItem(stored(key));
        else localStorage.setItem(stored(key), JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
    // Tells of changes that other tabs make.
    watch(key, changed) {
      addEventListener("storage", (event) => event.key === stored(key) && changed(HP.store.get(key)));
    },
  };

  // A feature's function runs on the page now, and later on whatever a script adds and passes to `HP.added`.
  const enhancers = [];
  HP.enhance = (enhancer) => {
    enhancers.push(enhancer);
    enhancer(document.body);
  };
  HP.added = (container) => enhancers.forEach((enhancer) => enhancer(container));

  // The place for buttons in the head of an `article.entry`.
  HP.actions = (article) => {
    const head = article.querySelector(".entry-head");
    return head.querySelector(".entry-actions") || head.appendChild(HP.el("div", { class: "entry-actions" }));
  };

  // Opens a modal dialog, and gives the function that closes it. `closed` is passed what that is given, or null.
  // The browser's `close` event comes a frame late, and until then the hidden dialog would take the keys.
  HP.dialog = (attributes, content, closed) => {
    const dialog = HP.el("dialog", { ...attributes, oncancel: () => close(), onclose: () => close() }, content);
    const close = (answer = null) => {
      if (!dialog.isConnected) return;
      dialog.close();
      dialog.remove();
      closed?.(answer);
    };
    document.body.appendChild(dialog).showModal();
    return close;
  };

  // Browsers limit how often the address may change, so `save` waits a moment, unless a link is about to leave the page.
  HP.addressSaver = (save, delay) => {
    let timer;
    const cancel = () => (timer = void clearTimeout(timer));
    const flush = () => timer && (cancel(), save());
    addEventListener("click", (event) => event.target.closest("a") && flush(), true);
    return { soon: () => (timer ??= setTimeout(flush, delay)), flush, cancel };
  };

  // A short message that screen readers also speak.
  const notices = document.body.appendChild(HP.el("div", { class: "notices", role: "status" }));
  HP.notify = (text) => {
    const notice = HP.el("p", {}, text);
    notices.replaceChildren(notice);
    setTimeout(() => notice.remove(), 4000);
  };
})();
