// The cards of the GM screen, as the browser keeps them. docs/at-the-table.md has the format.
(() => {
  "use strict";
  const KEY = "screen";

  // Null for a screen that this version cannot read, which is then never written over.
  function read() {
    const stored = HP.store.get(KEY, { version: 1, cards: [] });
    return stored.version === 1 && Array.isArray(stored.cards) ? stored.cards : null;
  }

  // `edit(cards)` is given what is stored now, since another tab may have changed it. Says whether it was kept.
  function change(edit) {
    const cards = read();
    if (cards) edit(cards);
    const isKept = Boolean(cards) && HP.store.set(KEY, { ...HP.store.get(KEY), version: 1, cards });
    if (!isKept)
      HP.notify(
        cards
          ? HP.t("This browser will not save the screen.")
          : HP.t("The saved screen is from a newer version of the site, and was left as it is."),
      );
    return isKept;
  }

  const isCopyOf = (a, b) => a.ref === b.ref && a.name === b.name;

  // A card has `name`, and either `ref`, or the `kind`, `game` and `draft` of a builder. Copies stand together.
  function pin(card) {
    const isKept = change((cards) => {
      const next = (key, among) => 1 + Math.max(0, ...among.map((other) => other[key]));
      const copies = cards.filter((other) => isCopyOf(other, card));
      const position = copies.length ? cards.indexOf(copies.at(-1)) + 1 : cards.length;
      card = { ...card, id: next("id", cards), copy: next("copy", copies), label: "", state: {} };
      cards.splice(position, 0, card);
    });
    if (isKept)
      HP.notify(
        HP.t("Pinned to the GM screen: {name}", { name: card.copy > 1 ? `${card.name} ${card.copy}` : card.name }),
      );
  }

  HP.saved = { KEY, read, change, pin, isCopyOf };
})();
