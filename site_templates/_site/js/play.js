// The buttons for rolling, pinning and building on any page. What they do is loaded on first use.
(() => {
  "use strict";
  const ROLLING = "language/names language/numbers language/dice engine/library roll/log roll/tables".split(" ");

  // Runs `action` once the scripts are there. With no signal and no saved copy, the reader is told.
  const after = (scripts, action) =>
    Promise.all(scripts.map((name) => HP.load(`assets/js/${name}.js`)))
      .then(action)
      .catch(() => HP.notify(HP.t("That could not be loaded. Check the connection and try again.")));

  // The builder and the screen come with these scripts.
  const rolling = (action) =>
    after(HP.tables ? [] : ROLLING, () => (HP.engine ? action() : HP.load("assets/css/roll.css").then(action)));

  const entryOf = (element) => element.closest("article.entry");
  const rollTable = (article, options) => rolling(() => HP.tables.rollOnPage(article, options));

  function rollDice(dice) {
    if (dice.closest(".roll-table thead")) return entryOf(dice).querySelector(".table-roll").requestSubmit();
    const label =
      dice.closest(".item")?.querySelector(".item-name") ?? dice.closest(".tiles > div")?.querySelector("dt");
    const names = [entryOf(dice)?.querySelector(".entry-name"), label].map((name) => name?.textContent);
    return rolling(() => HP.log.rollDice(dice.textContent, names.filter(Boolean).join(": ")));
  }

  function tableControls(table) {
    const bands = [...table.querySelectorAll("thead th.roll")].filter((heading) => !heading.querySelector(".dice"));
    const band = HP.el(
      "select",
      { name: "band" },
      bands.map((heading) => HP.el("option", {}, heading.textContent)),
    );
    const modifier = HP.el("input", { type: "number", name: "modifier", placeholder: "0", min: -9999, max: 9999 });
    const labelled = (words, input) => HP.el("label", {}, HP.el("span", { class: "label" }, words), input);
    const onsubmit = (event) => {
      event.preventDefault();
      rollTable(entryOf(table), { band: band.selectedIndex, modifier: Number(modifier.value) });
    };
    return HP.el(
      "form",
      { class: "table-roll no-print", onsubmit },
      HP.el("button", { class: "button primary" }, HP.t("Roll")),
      bands.length > 1 && labelled(HP.t("Band"), band),
      labelled(HP.t("Modifier"), modifier),
    );
  }

  function entryButtons(article) {
    const ref = article.dataset.entry;
    const [pack, kind] = ref.split("/");
    const name = article.querySelector(".entry-name").textContent;
    const builders = HP.site.packs[pack]?.builders ?? {};
    const pin = () => after(HP.saved ? [] : ["screen/saved"], () => HP.saved.pin({ ref, name }));
    const button = (icon) => ({ class: `button small no-print icon icon-${icon}` });
    HP.actions(article).append(
      HP.el(
        "button",
        { ...button("pin"), type: "button", onclick: pin, "aria-label": HP.t("Pin {name}", { name }) },
        HP.t("Pin"),
      ),
    );
    if (Object.hasOwn(builders, kind)) {
      const href = `${HP.url(builders[kind])}#from=${encodeURIComponent(ref)}`;
      HP.actions(article).append(
        HP.el("a", { ...button("build"), href, title: HP.t("Open in builder") }, HP.t("Builder")),
      );
    }
  }

  const done = new WeakSet();
  function eachNew(container, selector, action) {
    for (const element of [container, ...container.querySelectorAll(selector)]) {
      if (!element.matches(selector) || done.has(element)) continue;
      done.add(element);
      action(element);
    }
  }

  HP.enhance((container) => {
    eachNew(container, "span.dice", (dice) => {
      if (dice.closest("a, button, summary, label")) return;
      Object.assign(dice, { role: "button", tabIndex: 0, title: HP.t("Roll {dice}", { dice: dice.textContent }) });
    });
    eachNew(container, "[data-entry] table.roll-table", (table) => {
      (table.closest(".table-box") ?? table).before(tableControls(table));
    });
    eachNew(container, "article.entry[data-entry]", (article) => {
      if (!article.closest(".screen, .embed")) entryButtons(article);
    });
  });

  for (const type of ["click", "keydown"]) {
    document.addEventListener(type, (event) => {
      const dice = event.target.closest?.('.dice[role="button"]');
      if (!dice || (type === "keydown" && event.key !== "Enter" && event.key !== " ")) return;
      event.preventDefault();
      rollDice(dice);
    });
  }
})();
