// Chooses one of some entries, showing enough of each to choose by.
(() => {
  "use strict";
  const { el, sheet } = HP;
  const { fold } = HP.names;
  const MOST_SHOWN = 100;

  // Its kind's list columns and the start of its text, as plain words.
  function summary(record) {
    const facts = record.kind.columns
      .map((name) => sheet.brief(record.kind.own.child(name), record.fields[name]))
      .filter(Boolean);
    const text = (record.unlinked ?? record.text ?? "").slice(0, 300).replaceAll("{rating}", "X");
    return [
      facts.length > 0 && el("span", { class: "choice-facts" }, facts.join(" · ")),
      text && el("span", { class: "choice-text" }, sheet.plain(HP.prose.inline(text))),
    ];
  }

  function choice(record, choose) {
    const id = HP.library.packOf(record.ref);
    const homebrew =
      HP.library.pack(id).game !== id && el("span", { class: "mark mark-homebrew" }, HP.site.packs[id]?.name ?? id);
    const name = el("span", { class: "choice-name" }, el("b", {}, record.name), " ", homebrew);
    return el("li", {}, el("button", { class: "choice", onclick: () => choose(record) }, name, summary(record)));
  }

  // Gives the record, or {kind, name} for one of `ownKinds` to be written in place, or null.
  HP.pickRecord = (title, records, ownKinds = []) =>
    new Promise((resolve) => {
      const choose = (answer) => close(answer);
      const list = el("ul", { class: "choices" });
      const count = el("p", { class: "muted", role: "status" });
      const filter = el("input", {
        type: "search",
        placeholder: HP.t("Filter"),
        "aria-label": HP.t("Filter"),
        oninput: show,
        onkeydown,
      });

      function show() {
        const words = fold(filter.value).split(" ");
        const found = records.filter((record) =>
          words.every((word) => (record.folded ??= fold([record.name, record.aliases].join(" "))).includes(word)),
        );
        list.replaceChildren(...found.slice(0, MOST_SHOWN).map((record) => choice(record, choose)));
        const more =
          found.length > MOST_SHOWN
            ? HP.t("Type to narrow down {count} more.", { count: found.length - MOST_SHOWN })
            : "";
        count.textContent = found.length ? more : HP.t("There is nothing to choose here.");
      }

      function onkeydown(event) {
        if (event.key !== "Enter") return;
        event.preventDefault();
        list.querySelector("button")?.click();
      }

      const own = ownKinds.map((kind) => {
        const onclick = () => choose({ kind, name: filter.value.trim() || HP.drafts.defaultName(kind) });
        return el("button", { class: "button small", onclick }, HP.t("Write your own: {kind}", { kind: kind.title }));
      });
      show();
      const toolbar = own.length > 0 && el("div", { class: "toolbar" }, own);
      const close = HP.dialogs.open(title, [filter, list, count, toolbar], resolve);
      // On a touch screen, the keyboard would cover the choices.
      if (matchMedia("(pointer: fine)").matches) filter.focus();
    });
  HP.pickRecord.summary = summary;
})();
