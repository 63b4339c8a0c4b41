// The GM screen. A card holds only what names its entry and what has changed in play, so it follows each new build.
(() => {
  "use strict";
  const { el, engine, library, saved, drafts } = HP;
  const page = document.getElementById("screen");
  const grid = el("div", { class: "cards" });
  const empty = el("p", { class: "card muted", hidden: true });
  const undo = el("p", { class: "undo no-print", role: "status" });
  let drawing = 0;

  const button = (words, onclick, more) =>
    el("button", { type: "button", class: "button small", onclick, ...more }, words);
  const edit = (id, change) =>
    saved.change((cards) => cards.filter((card) => card.id === id).forEach((card) => change(card, cards)));
  const warning = (...content) => el("p", { class: "card-warning" }, content);

  // An entry that was renamed is found by its former name, if it keeps that as an alias.
  async function entryCard(card) {
    let [ref, article] = [card.ref, await HP.entry(card.ref)];
    if (!article) {
      const pack = library.packOf(ref);
      const names = await library.names([pack]);
      const texts = [ref, `${pack}/${ref.split("/")[1]}/${card.name}`];
      ref = texts.flatMap((text) => library.matches(names, text, [[pack]]))[0]?.ref;
      article = ref && (await HP.entry(ref));
    }
    if (!article) return null;
    await library.ready();
    await engine.load(library.kindOf(ref));
    const record = engine.records.get(ref);
    const game = HP.site.packs[library.packOf(ref)]?.game;
    return {
      article,
      game,
      played: record && { kind: record.kind, fields: record.fields, scope: (fields) => engine.scopeOf(record, fields) },
    };
  }

  async function builtCard(card) {
    const kind = await engine.load(card.kind);
    if (!kind) return null;
    const { draft, strays } = drafts.conform(kind, card.draft);
    const result = drafts.compile(kind, draft, card.game);
    const { ref, levels } = result.items.get("[]").scope;
    const scope = (fields) => new engine.Scope(kind, { ...result.values, ...fields }, { ref, levels });
    const lost = [
      ...strays,
      ...result.faults.filter(({ code }) => code === "unknown-ref").map(({ message }) => message),
    ];
    const builder = HP.names.own(HP.site.packs[kind.pack]?.builders, kind.name);
    const notes = [
      lost.length > 0 && warning(HP.t("This site no longer has a place for part of this card:"), " ", lost.join("; ")),
      builder &&
        el(
          "p",
          { class: "no-print" },
          el("a", { href: `${HP.url(builder)}#${drafts.encode(kind, card.draft)}` }, HP.t("Open in builder")),
        ),
    ];
    return { article: HP.sheet.filled(result), game: card.game, notes, played: { kind, fields: result.fields, scope } };
  }

  // What was saved is still shown, and comes back to life if the entry does.
  function missing(card, cause) {
    const values = Object.entries(card.state).map(([key, value]) => `${key}: ${value}`);
    return [warning(cause), values.length > 0 && el("p", {}, values.join(", "))];
  }

  function remove(ids) {
    const removed = [];
    saved.change((cards) => {
      for (const [position, card] of [...cards.entries()].reverse()) {
        if (ids.includes(card.id)) removed.unshift([position, ...cards.splice(position, 1)]);
      }
    });
    const restore = () => {
      saved.change((cards) => {
        for (const [position, card] of removed)
          cards.splice(position, 0, { ...card, id: 1 + Math.max(0, ...cards.map(({ id }) => id)) });
      });
      undo.replaceChildren();
      draw().then(() => add.focus());
    };
    if (!removed.length) return;
    undo.replaceChildren(
      HP.t("Removed: {names}", { names: removed.map(([, card]) => card.label || card.name).join(", ") }),
      " ",
      button(HP.t("Undo"), restore),
    );
    draw().then(() => undo.lastChild?.focus({ preventScroll: true }));
  }

  function cardButtons(card, name) {
    const tool = (sign, label, action) =>
      button(sign, action, {
        class: "button small quiet",
        id: `card-${card.id}-${sign}`,
        "aria-label": label,
        title: label,
      });
    const redrawing = (action) => () => (action(), draw());
    const raise = (stored, cards) => {
      const position = cards.indexOf(stored);
      if (position) cards.splice(position - 1, 0, ...cards.splice(position, 1));
    };
    return [
      tool(
        "↑",
        HP.t("Move {name} up", { name }),
        redrawing(() => edit(card.id, raise)),
      ),
      tool(
        "↺",
        HP.t("Reset {name}", { name }),
        redrawing(() => edit(card.id, (stored) => (stored.state = {}))),
      ),
      tool(
        "+",
        HP.t("Add a copy of {name}", { name }),
        redrawing(() => saved.pin(card)),
      ),
      tool("✕", HP.t("Remove {name}", { name }), () => remove([card.id])),
    ];
  }

  async function drawCard(card, cards) {
    let cause = HP.t("This entry is no longer on this site.");
    const loaded = await (card.ref ? entryCard(card) : builtCard(card)).catch(() => {
      cause = HP.t("That could not be loaded. Check the connection and try again.");
    });
    const { article, game, notes, played } = loaded ?? {};
    const base = article?.querySelector(".entry-name").textContent ?? card.name;
    const isFirst = cards.find((other) => saved.isCopyOf(other, card)) === card;
    const usual = cards.some((other) => other !== card && saved.isCopyOf(other, card)) ? `${base} ${card.copy}` : base;
    const label = el("input", {
      class: "card-name",
      value: card.label || usual,
      "aria-label": HP.t("Name of this card"),
    });
    label.onchange = () => edit(card.id, (stored) => (stored.label = label.value.trim()));
    const save = (key, value) => {
      card.state[key] = value;
      edit(card.id, (stored) => (stored.state[key] = value));
    };
    const trackers = played && HP.trackers({ ...played, state: card.state, name: () => label.value, save });
    // Copies share one stat block, until the reader opens theirs.
    const details =
      article &&
      el(
        "details",
        { class: "card-entry", open: card.open ?? isFirst },
        el("summary", {}, article.querySelector(".entry-kind")?.textContent ?? base),
        article,
        notes,
      );
    details?.firstChild.addEventListener("click", () => edit(card.id, (stored) => (stored.open = !details.open)));
    const head = el(
      "div",
      { class: "card-head" },
      label,
      el("div", { class: "card-tools no-print" }, cardButtons(card, label.value)),
    );
    return el(
      "div",
      { class: "screen-card", role: "group", "aria-label": label.value, "data-accent": game },
      head,
      trackers,
      details ?? missing(card, cause),
    );
  }

  async function draw() {
    const [cards, turn] = [saved.read(), ++drawing];
    const drawn = JSON.stringify(cards);
    const nodes = await Promise.all((cards ?? []).map((card) => drawCard(card, cards)));
    if (turn !== drawing) return;
    // The old cards were still in use while an entry loaded.
    if (JSON.stringify(saved.read()) !== drawn) return draw();
    const focus = grid.contains(document.activeElement) && document.activeElement.id;
    grid.replaceChildren(...nodes);
    document.getElementById(focus)?.focus();
    empty.hidden = nodes.length > 0;
    empty.textContent = cards
      ? HP.t("Nothing is pinned yet. Add entries here, or press Pin on any entry. Pin one twice for two copies.")
      : HP.t("The saved screen is from a newer version of the site, and was left as it is.");
    HP.added(grid);
  }

  function onpick({ ref, name }) {
    saved.pin({ ref, name });
    draw();
  }

  const add = button(`+ ${HP.t("Add")}`, () => HP.pick({ label: HP.t("Add to the GM screen"), onpick }), {
    class: "button small primary",
  });
  const clear = () => remove(saved.read()?.map(({ id }) => id) ?? []);
  const tools = [
    add,
    button(HP.t("Log"), () => HP.log.show(true)),
    button(HP.t("Print"), () => print()),
    button(HP.t("Remove all"), clear),
  ];
  const dice = el(
    "p",
    { class: "dice-tray no-print" },
    [4, 6, 8, 10, 12, 20, 100].map((sides) => el("span", { class: "dice" }, `d${sides}`)),
  );
  page.append(el("div", { class: "toolbar no-print" }, tools), dice, undo, empty, grid);
  HP.added(dice);
  HP.store.watch(saved.KEY, draw);
  addEventListener("pageshow", (event) => event.persisted && draw());

  // Paper has no way to unfold a card.
  let folded = [];
  addEventListener("beforeprint", () =>
    (folded = [...grid.querySelectorAll(".card-entry:not([open])")]).forEach((details) => (details.open = true)),
  );
  addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)));
  draw();
})();
