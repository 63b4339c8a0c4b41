// Chosen entries side by side, with each field on a row of its own and the rows that differ marked.
(() => {
  "use strict";
  const { state } = HP.list;

  // Takes an entry apart into its fields. Whatever else it shows stays together.
  const partsOf = (entry) => {
    const parts = new Map();
    entry.querySelector(".entry-head")?.remove();
    for (const element of entry.querySelectorAll("[data-field]")) {
      const label = element.querySelector(":scope > dt, :scope > .label, :scope > .field-title");
      if (!label || element.closest(".entry") !== entry) continue;
      const group = element.closest(".tiles") ?? element;
      const heading = group.previousElementSibling?.matches(".field-title") ? group.previousElementSibling : null;
      let key = element.dataset.field;
      while (parts.has(key)) key += "+";
      label.remove();
      parts.set(key, { title: label.textContent, nodes: [...(element.querySelector(":scope > dd") ?? element).childNodes] });
      element.remove();
      if (group !== element && !group.children.length) group.remove();
      if (heading && !heading.nextElementSibling?.matches(".tiles, .line")) heading.remove();
    }
    if (entry.textContent.trim() || entry.querySelector("img")) parts.set("", { title: HP.t("Text"), nodes: [...entry.childNodes] });
    return parts;
  };

  // A field that only some entries have goes after the one that it follows in them.
  const keysOf = (entries) => {
    const keys = [];
    for (const parts of entries) {
      let at = 0;
      for (const key of parts.keys()) {
        if (!keys.includes(key)) keys.splice(at, 0, key);
        at = keys.indexOf(key) + 1;
      }
    }
    return keys.sort((a, b) => !a - !b);
  };

  const fieldRow = (key, entries) => {
    const cells = entries.map((parts) => HP.el("td", {}, parts.get(key)?.nodes ?? "–"));
    const differs = key !== "" && new Set(cells.map((cell) => cell.textContent.trim())).size > 1;
    const { title } = entries.find((parts) => parts.has(key)).get(key);
    const sign = differs && HP.el("span", { role: "img", "aria-label": HP.t("differs") }, " ≠");
    return HP.el("tr", { class: differs && "differs" }, HP.el("th", { scope: "row", class: "label" }, title, sign), cells);
  };

  const heading = (row) => {
    const onclick = () => (state.toggle("pick", row.ref, false), document.getElementById("list-compare").focus());
    const label = HP.t("Remove {name}", { name: row.name });
    const remove = HP.el("button", { type: "button", class: "button small quiet no-print", "aria-label": label, onclick }, "×");
    const name = HP.html(row.html).querySelector("th").childNodes;
    return HP.el("th", { scope: "col" }, HP.el("div", {}, HP.el("span", {}, [...name]), remove));
  };

  HP.list.comparison = async (rows) => {
    const picked = state.all("pick").map((ref) => rows.find((row) => row.ref === ref)).filter(Boolean);
    if (!picked.length) return HP.el("p", { class: "card" }, HP.t("Tick entries in the table to see them side by side."));
    const entries = (await Promise.all(picked.map((row) => HP.entry(row.ref)))).map((entry) => (entry ? partsOf(entry) : new Map()));
    const head = HP.el("thead", {}, HP.el("tr", {}, HP.el("td"), picked.map(heading)));
    const body = HP.el("tbody", {}, keysOf(entries).map((key) => fieldRow(key, entries)));
    const table = HP.el("table", { class: "comparison", style: `--entries: ${picked.length}` }, head, body);
    return HP.el("div", { class: "table-box list-box", tabindex: 0, role: "group", "aria-label": HP.t("Compare") }, table);
  };
})();
