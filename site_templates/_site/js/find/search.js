// A search box at work: its filters, its results and its keys.
(() => {
  "use strict";
  const { Index, marked, excerpt } = HP.find;
  const AT_A_TIME = 8;
  const REDRAW_MS = 250;
  let index;
  let boxes = 0;

  const choice = (label, name) => HP.el("select", { "aria-label": label, name });

  const offer = (select, all, pairs, value) => {
    const options = Array.from(new Map(pairs), ([key, label]) => new Option(label, key, false, key === value));
    select.replaceChildren(new Option(all, ""), ...options);
  };

  const partsOf = (hit) => {
    const { item } = hit.record;
    const { pack, game, title } = item.group;
    const alias = hit.via ? HP.el("span", { class: "result-alias" }, " (", marked(item.aliases[hit.via - 1], hit.terms), ")") : null;
    const about = [
      HP.el("span", { class: "result-kind" }, title),
      HP.el("span", {}, HP.site.packs[game]?.name),
      pack !== game && HP.el("span", { class: "result-homebrew" }, HP.site.packs[pack]?.name),
      item.banned && HP.el("span", { class: "result-banned" }, HP.t("Out of play")),
    ];
    return [
      HP.el("span", { class: "result-name" }, marked(item.name, hit.terms), alias),
      HP.el("span", { class: "result-about label" }, about.filter(Boolean).map((part) => [" ", part])),
      HP.el("span", { class: "result-text" }, " ", excerpt(hit.record, hit.terms, Index.isByName(hit))),
    ];
  };

  // Laying text out is most of a keystroke's time, so the parts that are already right stay.
  const fill = (option, hit) => {
    const { url, group } = hit.record.item;
    if (option.href !== url) option.href = url;
    if (option.dataset.accent !== group.game) option.dataset.accent = group.game;
    partsOf(hit).forEach((part, n) => {
      const old = option.children[n];
      if (!old) option.append(part);
      else if (!old.isEqualNode(part)) old.replaceWith(part);
    });
  };

  class Search {
    hits = [];
    active = 0;
    isLoading = true;

    constructor(box, catalogue) {
      Object.assign(this, box, { groups: catalogue.groups, id: `results-${++boxes}` });
      this.list = HP.el("div", { class: "results", id: this.id, role: "listbox", "aria-label": HP.t("Results") });
      this.nearEnd = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && this.show(this.list.children.length));
      this.addFilters();
      this.form.append(this.list);
      const roles = { role: "combobox", "aria-controls": this.id, "aria-autocomplete": "list" };
      for (const [name, value] of Object.entries(roles)) this.input.setAttribute(name, value);
      this.input.addEventListener("input", () => this.update());
      this.input.addEventListener("keydown", (event) => this.onKey(event));
      this.list.addEventListener("click", (event) => this.onClick(event));
      this.update();
      this.loaded = index.load(() => (this.redraw ??= setTimeout(() => this.update(true), REDRAW_MS))).then(() => {
        this.isLoading = false;
        this.update(true);
      });
    }

    addFilters() {
      [this.game, this.kind] = [choice(HP.t("Game"), "game"), choice(HP.t("Kind"), "kind")];
      const games = this.groups.map(({ game }) => [game, HP.site.packs[game]?.name ?? game]);
      offer(this.game, HP.t("All games"), games, this.options.game);
      this.game.hidden = this.game.length < 3;
      const offerKinds = (value) => {
        const groups = this.groups.filter(({ game }) => !this.game.value || game === this.game.value);
        const kinds = groups.map(({ kind, plural }) => [kind, plural]).sort((a, b) => a[1].localeCompare(b[1]));
        offer(this.kind, HP.t("All kinds"), kinds, value);
      };
      offerKinds(this.options.kind);
      this.game.addEventListener("change", () => offerKinds(this.kind.value));
      const filters = HP.el("div", { class: "search-filters", onchange: () => this.update() }, this.game, this.kind);
      this.status.before(filters);
    }

    // When more text has arrived, the reader's place is kept.
    update(keepsPlace = false) {
      this.redraw = void clearTimeout(this.redraw);
      const wanted = { q: this.input.value.trim(), game: this.game.value, kind: this.kind.value };
      const [chosen, shown, top] = keepsPlace ? [this.active && this.hits[this.active].record, this.list.children.length, this.list.scrollTop] : [];
      const isAsked = wanted.q || wanted.kind || this.options.pick;
      this.hits = isAsked ? index.find(wanted.q, wanted) : [];
      this.show(0, shown);
      this.list.hidden = !this.hits.length;
      this.input.setAttribute("aria-expanded", this.hits.length > 0);
      this.select(chosen ? Math.max(0, this.hits.findIndex((hit) => hit.record === chosen)) : 0);
      if (!keepsPlace) this.added = "";
      this.status.textContent = this.added || (isAsked ? this.summary(wanted) : HP.t("Type a name, or words from the text."));
      this.list.scrollTop = top ?? 0; // last, since it lays the page out
      this.options.changed?.(wanted);
    }

    summary({ game, kind }) {
      const count = this.hits.length;
      if (this.isLoading && !index.isWhole) return HP.t("Searching…");
      if (!index.isWhole) return HP.t("Some text could not be loaded, so results may be missing.");
      if (!count) return game || kind ? HP.t("Nothing found. Try all games and kinds.") : HP.t("Nothing found.");
      if (Index.isGuess(this.hits[0])) return HP.t("Near matches: {count}", { count });
      return HP.t("Results: {count}", { count });
    }

    // Draws some results from that place on, and ends the list after them.
    show(from, atLeast = 0) {
      const options = this.list.children;
      const end = Math.min(this.hits.length, Math.max(from + AT_A_TIME, atLeast));
      while (options.length > end) this.list.lastChild.remove();
      for (let place = from; place < end; place++) {
        const blank = { class: "result", role: "option", id: `${this.id}-${place}`, tabindex: -1, "aria-selected": "false" };
        fill(options[place] ?? this.list.appendChild(HP.el("a", blank)), this.hits[place]);
      }
      this.nearEnd.disconnect();
      if (end < this.hits.length) this.nearEnd.observe(this.list.lastChild);
    }

    select(place) {
      if (place >= this.list.children.length) this.show(this.list.children.length, place + 1);
      this.list.children[this.active]?.setAttribute("aria-selected", "false");
      const option = this.list.children[(this.active = place)];
      option?.setAttribute("aria-selected", "true");
      if (option) this.input.setAttribute("aria-activedescendant", option.id);
      else this.input.removeAttribute("aria-activedescendant");
      return option;
    }

    onKey(event) {
      const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 5, PageUp: -5 }[event.key];
      if (!step || event.isComposing || !this.hits.length) return;
      event.preventDefault();
      this.select(Math.max(0, Math.min(this.hits.length - 1, this.active + step))).scrollIntoView({ block: "nearest" });
    }

    onClick(event) {
      const place = [...this.list.children].indexOf(event.target.closest(".result"));
      if (place < 0 || event.ctrlKey || event.metaKey || event.shiftKey) return;
      const { pick, stays, done } = this.options;
      const { item } = this.hits[place].record;
      if (pick) {
        event.preventDefault();
        pick(item);
      }
      if (!stays) return done?.();
      this.select(place);
      this.status.textContent = this.added = HP.t("Added {name}", { name: item.name });
      this.input.select();
    }

    // Enter opens what will be first once all is searched, however early it is pressed.
    async choose() {
      const typed = this.input.value;
      if (!this.active && !(this.hits.length && Index.isByName(this.hits[0]))) await this.loaded;
      if (this.form.isConnected && this.input.value === typed) this.list.children[this.active]?.click();
    }
  }

  HP.find.start = (box, catalogue) => {
    index ??= new Index(catalogue);
    return new Search(box, catalogue);
  };
})();
