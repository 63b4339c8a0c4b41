// Brings a list's page to life. The rows that came with the page serve until the reader asks for others.
(() => {
  "use strict";
  const { state, columns, tools } = HP.list;
  const [total, pageRows] = [+tools.dataset.count, +tools.dataset.pageRows];
  const MOST_PICKS = 12;
  const tableView = document.getElementById("list-view");
  const body = tableView.querySelector("tbody");
  const otherView = HP.el("div", { hidden: true });
  const button = (attributes, ...label) => HP.el("button", { type: "button", class: "button", ...attributes }, label);
  const viewName = () => (views.some((view) => view.value === state.get("view")) ? state.get("view") : "");

  const query = HP.el("input", { type: "search", name: "q", "aria-label": HP.t("Filter this list"), placeholder: HP.t("Filter this list") });
  const panel = HP.el("div", { id: "list-filters", class: "list-filters", hidden: true });
  const opener = button({ "aria-expanded": "false", "aria-controls": panel.id }, HP.t("Filters"));
  const picks = HP.el("span");
  const views = [
    button({ value: "" }, HP.t("Table")),
    HP.list.canPlot && button({ value: "plot" }, HP.t("Plot")),
    total > 1 && button({ value: "compare", id: "list-compare" }, HP.t("Compare"), picks),
  ].filter(Boolean);
  const status = HP.el("span", { role: "status", class: "muted" });
  const chips = HP.el("span", { class: "list-chips" });

  const number = HP.el("select", { "aria-label": HP.t("Page"), onchange: () => turn(+number.value) });
  const [back, forward] = [[HP.t("Previous"), -1], [HP.t("Next"), 1]].map(([label, step]) => button({ onclick: () => turn(+number.value + step) }, label));
  const pager = HP.el("nav", { class: "list-pager toolbar no-print", "aria-label": HP.t("Pages") }, back, number, forward);

  const turn = (page) => {
    state.set({ page: page > 1 ? page : "" });
    tools.scrollIntoView();
    tableView.querySelector("thead button").focus({ preventScroll: true });
  };

  const showPager = (count) => {
    const pages = Math.max(1, Math.ceil(count / pageRows));
    const page = Math.max(1, Math.min(pages, parseInt(state.get("page"), 10) || 1));
    const label = (n) => `${n * pageRows + 1}–${Math.min(count, (n + 1) * pageRows)}`;
    number.replaceChildren(...Array.from({ length: pages }, (_, n) => new Option(label(n), n + 1, false, n + 1 === page)));
    [pager.hidden, back.disabled, forward.disabled] = [pages === 1, page === 1, page === pages];
    status.textContent = count === total ? HP.t("Entries: {count}", { count }) : HP.t("{count} of {total}", { count, total });
    return page;
  };

  const addTicks = () => {
    for (const link of total > 1 ? body.querySelectorAll("th > a[data-ref]") : []) {
      const label = HP.t("Compare {name}", { name: link.textContent });
      link.before(HP.el("label", { class: "list-tick no-print" }, HP.el("input", { type: "checkbox", name: "pick", value: link.dataset.ref, "aria-label": label })));
    }
    HP.list.showState(body);
  };

  const showControls = () => {
    for (const { heading, key } of columns) {
      if (key === state.get("sort")) heading.setAttribute("aria-sort", state.get("order") === "desc" ? "descending" : "ascending");
      else heading.removeAttribute("aria-sort");
    }
    for (const view of views) view.setAttribute("aria-pressed", view.value === viewName());
    tools.dataset.view = viewName();
    picks.textContent = state.all("pick").length || "";
    chips.replaceChildren(...HP.list.chips(() => opener.focus()));
    if (chips.children.length || state.get("q")) chips.append(button({ class: "button small quiet", onclick: clear }, HP.t("Clear filters")));
    HP.list.showState(tools);
  };

  const clear = () => {
    state.set(Object.fromEntries([["q"], ...state.filters()].map(([name]) => [name, ""])));
    opener.focus();
  };

  const showTable = (chosen, page) => {
    const rows = chosen.slice((page - 1) * pageRows, page * pageRows).map((row) => row.html);
    const nothing = HP.el("tr", {}, HP.el("td", { colspan: columns.length, class: "muted" }, HP.t("Nothing matches these filters.")));
    body.replaceChildren(rows.length ? HP.html(rows.join("")) : nothing);
    addTicks();
    HP.added(body);
  };

  const showOther = (view) => {
    const focused = otherView.contains(document.activeElement) && document.activeElement.id;
    otherView.replaceChildren(view);
    HP.added(otherView);
    if (focused) document.getElementById(focused)?.focus();
  };

  const failed = (problem) => {
    status.textContent = HP.t("The list could not be loaded. Check the connection.");
    console.error(problem);
  };

  let draws = 0;
  const draw = async () => {
    const [mine, name] = [++draws, viewName()];
    const rows = await HP.list.rows();
    const comparison = name === "compare" && (await HP.list.comparison(rows));
    if (mine !== draws) return;
    const chosen = HP.list.chosen(rows);
    const page = showPager(chosen.length);
    [tableView.hidden, otherView.hidden] = [name !== "", name === ""];
    if (name) showOther(comparison || HP.list.plot(chosen, tools.clientWidth));
    else showTable(chosen, page);
  };

  const togglePanel = async () => {
    const rows = await HP.list.rows();
    if (!panel.children.length) panel.append(...HP.list.filters(rows));
    HP.list.showState(panel);
    opener.setAttribute("aria-expanded", !(panel.hidden = !panel.hidden));
  };

  // A heading sorts up, then down, then goes back to the order of the book.
  for (const { heading, key, title } of columns) {
    const next = () => (state.get("sort") !== key ? { sort: key, order: "" } : state.get("order") ? { sort: "", order: "" } : { order: "desc" });
    heading.replaceChildren(button({ class: "list-sort", onclick: () => state.set(next()) }, title));
  }
  query.addEventListener("input", () => state.set({ q: query.value }));
  opener.addEventListener("click", () => togglePanel().catch(failed));
  for (const view of views) view.addEventListener("click", () => state.set({ view: view.value }));
  body.addEventListener("change", ({ target }) => {
    if (target.name !== "pick") return;
    if (!target.checked || state.all("pick").length < MOST_PICKS) return state.toggle("pick", target.value, target.checked);
    target.checked = false;
    HP.notify(HP.t("At most {count} entries can be compared.", { count: MOST_PICKS }));
  });
  let width = innerWidth;
  addEventListener("resize", () => width !== (width = innerWidth) && viewName() === "plot" && draw().catch(failed));

  const switcher = views.length > 1 && HP.el("div", { class: "list-views", role: "group", "aria-label": HP.t("View") }, views);
  tools.append(HP.el("div", { class: "toolbar" }, query, opener, switcher), panel, HP.el("div", { class: "list-summary" }, status, chips));
  tableView.querySelector(".list-pager")?.remove();
  tableView.append(pager);
  tableView.after(otherView);
  tableView.classList.toggle("has-ticks", total > 1);
  state.watch((changes) => {
    showControls();
    if (!changes.pick || viewName()) draw().catch(failed);
  });
  showPager(total);
  showControls();
  addTicks();
  if (state.isUsed()) draw().catch(failed);
})();
