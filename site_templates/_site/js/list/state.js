// A list's columns, and its state, which is all in the address:
// q, sort, order, page, view, pick, x and y, and for a column's key is.KEY, has.KEY, min.KEY and max.KEY.
(() => {
  "use strict";
  const FILTER = /^(is|has|min|max)\./;
  const params = new URLSearchParams(location.search);
  const watchers = [];

  const headings = [...document.querySelectorAll("table.list thead th")];
  const columns = headings.map((heading, index) => ({ index, heading, title: heading.textContent, ...heading.dataset }));

  const saver = HP.addressSaver(() => {
    const query = params.toString();
    history.replaceState(null, "", location.pathname + (query && `?${query}`));
  }, 150);

  const state = {
    get: (name) => params.get(name) ?? "",
    all: (name) => params.getAll(name),
    filters: () => [...params].filter(([name]) => FILTER.test(name) && columns.some(({ key }) => name.replace(FILTER, "") === key)),
    isUsed: () => params.toString() !== "",
    watch: (watcher) => watchers.push(watcher),

    // An empty value removes its name. A change of filter or order goes back to the first page.
    set(changes) {
      if (Object.keys(changes).some((name) => FILTER.test(name) || ["q", "sort", "order"].includes(name))) params.delete("page");
      for (const [name, value] of Object.entries(changes)) {
        params.delete(name);
        for (const one of Array.isArray(value) ? value : value === "" ? [] : [value]) params.append(name, one);
      }
      saver.soon();
      watchers.forEach((watcher) => watcher(changes));
    },

    toggle(name, value, isOn) {
      const others = params.getAll(name).filter((other) => other !== value);
      state.set({ [name]: isOn ? [...others, value] : others });
    },
  };

  HP.list = { state, columns, tools: document.getElementById("list-tools") };
})();
