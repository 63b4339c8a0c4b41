// All the rows of a list, and those that its state chooses.
// A row has `facts` for each column: none, or the number that it sorts by (or null) and then the words of its values.
(() => {
  "use strict";
  const { state, columns, tools } = HP.list;
  const { fold, words, fit } = HP.find;
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true, sensitivity: "base" });
  const orders = new Map();
  let loading;

  HP.list.rows = () =>
    (loading ??= Promise.all(JSON.parse(tools.dataset.shards).map(HP.data)).then(
      (shards) => shards.flat().map(([ref, html, facts]) => ({ ref, html, facts, name: facts[0][1] })),
      (problem) => {
        loading = null;
        throw problem;
      },
    ));

  // Numbers come before words.
  const compare = (a, b) => (a[0] === b[0] ? 0 : (a[0] ?? Infinity) - (b[0] ?? Infinity)) || (a[1] === b[1] ? 0 : collator.compare(a[1], b[1]));
  HP.list.compare = compare;

  // Empty cells come last either way.
  const sorted = (rows) => {
    const column = columns.find(({ key }) => key === state.get("sort"));
    if (!column) return rows;
    const sign = state.get("order") === "desc" ? -1 : 1;
    const name = `${sign} ${column.key}`;
    if (!orders.has(name)) {
      const { index } = column;
      const full = rows.filter((row) => row.facts[index].length).sort((a, b) => sign * compare(a.facts[index], b.facts[index]));
      orders.set(name, full.concat(rows.filter((row) => !row.facts[index].length)));
    }
    return orders.get(name);
  };

  const holding = (typed, textOf) => {
    const folded = fold(typed.trim());
    const terms = words(folded);
    return (row) => textOf(row).includes(folded) || (terms.length > 0 && terms.every((term) => fit(textOf(row), term)));
  };
  const cellText = (facts) => facts.slice(1).join("\n");

  const columnTests = ({ key, index }) => {
    const chosen = new Set(state.all(`is.${key}`));
    const [low, high] = ["min", "max"].map((end) => parseFloat(state.get(`${end}.${key}`)));
    const number = (row) => row.facts[index][0] ?? NaN;
    const isChosen = (facts) => (facts.length ? facts.some((value, at) => at > 0 && chosen.has(value)) : chosen.has(""));
    const typed = state.get(`has.${key}`);
    return [
      chosen.size > 0 && ((row) => isChosen(row.facts[index])),
      !Number.isNaN(low) && ((row) => number(row) >= low),
      !Number.isNaN(high) && ((row) => number(row) <= high),
      typed && holding(typed, (row) => ((row.cells ??= [])[index] ??= fold(cellText(row.facts[index])))),
    ];
  };

  HP.list.chosen = (rows) => {
    const anywhere = state.get("q") && holding(state.get("q"), (row) => (row.text ??= fold(row.facts.map(cellText).join("\n"))));
    const tests = [...columns.flatMap(columnTests), anywhere].filter(Boolean);
    return sorted(rows).filter((row) => tests.every((test) => test(row)));
  };
})();
