// A filter for each column, of the form that suits its values, and a chip for each filter in force.
(() => {
  "use strict";
  const { state, columns, compare } = HP.list;
  const MOST_CHOICES = 40;
  const MOST_DICE = 12;

  // Each value with how many rows have it, or null if there are too many to offer.
  const valuesOf = (rows, { index, type }) => {
    const found = new Map();
    for (const row of rows) {
      const facts = row.facts[index];
      for (const value of facts.length ? facts.slice(1) : [""]) {
        if (!found.has(value)) found.set(value, { value, count: 0, order: [null, value] });
        found.get(value).count++;
        if (value === facts[1]) found.get(value).order = facts;
      }
      if (found.size > (type === "dice" ? MOST_DICE : MOST_CHOICES)) return null;
    }
    return [...found.values()].sort((a, b) => !a.value - !b.value || compare(a.order, b.order));
  };

  const choices = (key, values) =>
    values.map(({ value, count }) => {
      const name = `is.${key}`;
      const box = HP.el("input", { type: "checkbox", name, value, onchange: () => state.toggle(name, value, box.checked) });
      return HP.el("label", { class: "list-choice" }, box, value || HP.t("None"), " ", HP.el("small", { class: "muted" }, count));
    });

  const field = (name, attributes) => HP.el("input", { name, oninput: (event) => state.set({ [name]: event.target.value }), ...attributes });

  const range = (rows, { key, index }) => {
    const numbers = rows.map((row) => row.facts[index][0]).filter((number) => number != null);
    const end = (name, label, pick) => {
      const placeholder = numbers.length ? +numbers.reduce((a, b) => pick(a, b)).toFixed(2) : null;
      return HP.el("label", { class: "list-end" }, label, field(`${name}.${key}`, { type: "number", step: "any", placeholder }));
    };
    return [end("min", HP.t("From"), Math.min), end("max", HP.t("To"), Math.max)];
  };

  const filter = (rows, column) => {
    const { key, type, title, index } = column;
    const hasWords = type === "number" && rows.some((row) => row.facts[index][0] === null);
    const values = type === "text" || (type === "number" && !hasWords) ? null : valuesOf(rows, column);
    const isRange = !values && (type === "number" || type === "dice");
    const legend = isRange && type === "dice" ? HP.t("{column} (average)", { column: title }) : title;
    const contains = () => field(`has.${key}`, { type: "search", "aria-label": title, placeholder: HP.t("Contains…") });
    const controls = values ? choices(key, values) : isRange ? range(rows, column) : contains();
    return HP.el("fieldset", {}, HP.el("legend", { class: "label" }, legend), HP.el("div", {}, controls));
  };

  // The box above the panel covers the names, unless they are all there is.
  HP.list.filters = (rows) => columns.slice(columns.length > 1 ? 1 : 0).map((column) => filter(rows, column));

  HP.list.showState = (container) => {
    for (const input of container.querySelectorAll("input[name]")) {
      if (input.type === "checkbox") input.checked = state.all(input.name).includes(input.value);
      else if (input !== document.activeElement) input.value = state.get(input.name);
    }
  };

  HP.list.chips = (afterwards) =>
    state.filters().map(([name, value]) => {
      const [how] = name.split(".", 1);
      const { title } = columns.find(({ key }) => name === `${how}.${key}`);
      const text = `${title}${{ min: " ≥", max: " ≤" }[how] ?? ":"} ${value || HP.t("None")}`;
      const onclick = () => (state.toggle(name, value, false), afterwards());
      const label = HP.t("Remove the filter {filter}", { filter: text });
      return HP.el("button", { type: "button", class: "list-chip", "aria-label": label, onclick }, text);
    });
})();
