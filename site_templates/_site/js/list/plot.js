// Two numeric columns against each other. Rows that fall on one spot share a point, and homebrew has its own shape.
(() => {
  "use strict";
  const { state, columns } = HP.list;
  const EDGE = { left: 52, right: 16, top: 14, bottom: 44 };
  const [SIDE_BY_SIDE, DETAILS_WIDTH, MOST_WIDTH] = [820, 280, 900];
  const SPOT = 10;
  const MOST_NAMED = 60;
  const numeric = columns.filter(({ type }) => type === "number" || type === "dice");
  const format = new Intl.NumberFormat(document.documentElement.lang, { maximumFractionDigits: 2 }).format;
  const titleOf = ({ title, type }) => (type === "dice" ? HP.t("{column} (average)", { column: title }) : title);

  const svg = (tag, attributes, ...children) => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children.flat());
    return element;
  };

  // Round ticks that enclose the values, and the pixel of each value.
  const scale = (values, from, to, spacing) => {
    const [least, most] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)));
    const [low, high] = least === most ? [least - 1, most + 1] : [least, most];
    const rough = Math.max((high - low) / (Math.abs(to - from) / spacing), values.every(Number.isInteger) ? 1 : 0.01);
    const step = [1, 2, 5, 10].map((n) => n * 10 ** Math.floor(Math.log10(rough))).find((size) => size >= rough);
    const first = Math.floor(low / step);
    const count = Math.ceil(high / step) - first;
    const inset = Math.sign(to - from) * 14;
    const at = (value) => from + inset + ((value / step - first) / count) * (to - from - 2 * inset);
    return { at, ticks: Array.from({ length: count + 1 }, (_, n) => (first + n) * step) };
  };

  const pointsOf = (rows, axes) => {
    const points = new Map();
    for (const row of rows) {
      const [x, y] = axes.map(({ index, at }) => at(row.facts[index][0]));
      const isHomebrew = row.html.includes('class="mark mark-homebrew"');
      const key = `${Math.round(x / SPOT)} ${Math.round(y / SPOT)}`;
      if (!points.has(key)) points.set(key, { x, y, rows: [], homebrew: 0 });
      points.get(key).rows.push(row);
      points.get(key).homebrew += isHomebrew;
    }
    return [...points.values()].sort((a, b) => a.x - b.x || b.y - a.y);
  };

  const shapes = (official, homebrew) => {
    const size = (count) => Math.min(11, 3.5 + 2 * Math.sqrt(count));
    const half = size(homebrew) + 1.5;
    return [
      official > 0 && svg("circle", { r: size(official) + (homebrew ? 3 : 0), class: "plot-official" }),
      homebrew > 0 && svg("path", { d: `M0 ${-half}L${half} 0L0 ${half}L${-half} 0Z`, class: "plot-homebrew" }),
    ].filter(Boolean);
  };

  const grid = ([x, y], width, height) => {
    const [right, bottom] = [width - EDGE.right, height - EDGE.bottom];
    const upright = `translate(12 ${(EDGE.top + bottom) / 2}) rotate(-90)`;
    return svg(
      "g",
      { "aria-hidden": "true", "text-anchor": "middle" },
      x.ticks.map((tick) => svg("path", { d: `M${x.at(tick)} ${EDGE.top}V${bottom}`, class: "plot-line" })),
      y.ticks.map((tick) => svg("path", { d: `M${EDGE.left} ${y.at(tick)}H${right}`, class: "plot-line" })),
      svg("path", { d: `M${EDGE.left} ${EDGE.top}V${bottom}H${right}`, class: "plot-axis" }),
      x.ticks.map((tick) => svg("text", { x: x.at(tick), y: bottom + 17 }, format(tick))),
      y.ticks.map((tick) => svg("text", { x: EDGE.left - 6, y: y.at(tick) + 4, "text-anchor": "end" }, format(tick))),
      svg("text", { x: (EDGE.left + right) / 2, y: height - 6, class: "plot-title" }, titleOf(x)),
      svg("text", { transform: upright, class: "plot-title" }, titleOf(y)),
    );
  };

  const valuesText = (row, axes) => axes.map(({ title, index }) => `${title} ${row.facts[index][1]}`).join(", ");

  const named = ({ rows }, axes) => {
    const line = (row) => HP.el("li", {}, [...HP.html(row.html).querySelector("th").childNodes], " ", HP.el("span", { class: "muted" }, valuesText(row, axes)));
    const rest = rows.length > MOST_NAMED && HP.el("li", {}, HP.t("and {count} more", { count: rows.length - MOST_NAMED }));
    return HP.el("ul", {}, rows.slice(0, MOST_NAMED).map(line), rest);
  };

  // The points are one stop for Tab, and arrows move between them. A tap takes the nearest.
  const chart = (rows, pair, width, details) => {
    const height = Math.max(300, Math.min(460, width * 0.6));
    const ends = [[EDGE.left, width - EDGE.right, 64], [height - EDGE.bottom, EDGE.top, 40]];
    const axes = pair.map((column, n) => ({ ...column, ...scale(rows.map((row) => row.facts[column.index][0]), ...ends[n]) }));
    const points = pointsOf(rows, axes);
    const marks = points.map((point) => {
      const names = point.rows.slice(0, 5).map((row) => row.name).join(", ") + (point.rows.length > 5 ? "…" : "");
      const title = svg("title", {}, `${names} (${valuesText(point.rows[0], axes)})`);
      const attributes = { role: "option", "aria-selected": "false", tabindex: -1, transform: `translate(${point.x} ${point.y})` };
      return svg("g", attributes, title, shapes(point.rows.length - point.homebrew, point.homebrew), svg("circle", { r: 16, class: "plot-ring" }));
    });
    const label = HP.t("{y} against {x}", { x: titleOf(pair[0]), y: titleOf(pair[1]) });
    const picture = svg("svg", { width, viewBox: `0 0 ${width} ${height}`, class: "plot", role: "listbox", "aria-label": label }, grid(axes, width, height), marks);
    let current = 0;
    const select = (next) => {
      for (const [n, isOn] of [[current, false], [next, true]]) {
        marks[n].setAttribute("aria-selected", isOn);
        marks[n].setAttribute("tabindex", isOn ? 0 : -1);
      }
      details.replaceChildren(named(points[(current = next)], axes));
    };
    marks[0].setAttribute("tabindex", 0);
    marks.forEach((mark, n) => mark.addEventListener("focus", () => select(n)));
    picture.addEventListener("keydown", (event) => {
      const next = { ArrowRight: current + 1, ArrowUp: current + 1, ArrowLeft: current - 1, ArrowDown: current - 1, Home: 0, End: marks.length - 1 }[event.key];
      if (next !== undefined) event.preventDefault();
      marks[next]?.focus();
    });
    picture.addEventListener("click", (event) => {
      const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM().inverse());
      const away = points.map(({ x, y }) => Math.hypot(x - at.x, y - at.y));
      marks[away.indexOf(Math.min(...away))].focus({ preventScroll: true });
      details.querySelector("li").scrollIntoView({ block: "nearest" });
    });
    return picture;
  };

  const axisChoice = (name, label, chosen) => {
    const options = numeric.map((column) => new Option(column.title, column.key, false, column === chosen));
    const select = HP.el("select", { id: `plot-${name}`, onchange: () => state.set({ [name]: select.value }) }, options);
    return HP.el("label", { class: "plot-choice" }, HP.el("span", { class: "label" }, label), select);
  };

  const key = (label, ...counts) => HP.el("span", { class: "plot-key" }, svg("svg", { viewBox: "-8 -8 16 16", "aria-hidden": "true" }, shapes(...counts)), label);

  HP.list.canPlot = numeric.length > 1;
  HP.list.plot = (rows, width) => {
    const x = numeric.find((column) => column.key === state.get("x")) ?? numeric[0];
    const y = numeric.find((column) => column.key === state.get("y")) ?? numeric.at(-1);
    const placed = rows.filter(({ facts }) => facts[x.index][0] != null && facts[y.index][0] != null);
    const details = HP.el("div", { class: "plot-details" }, HP.el("p", { class: "muted" }, HP.t("Choose a point to see its entries.")));
    const own = width > SIDE_BY_SIDE ? Math.min(MOST_WIDTH, width - DETAILS_WIDTH) : width;
    const picture = placed.length > 0 && chart(placed, [x, y], own, details);
    const left = rows.length - placed.length;
    const keys = picture && picture.querySelector(".plot-homebrew") && [key(HP.site.packs[HP.game].name, 1, 0), key(HP.t("Homebrew"), 0, 1)];
    return HP.el(
      "div",
      { class: "plot-view" },
      HP.el("div", { class: "toolbar" }, axisChoice("y", HP.t("Up"), y), axisChoice("x", HP.t("Across"), x), keys),
      picture && HP.el("div", { class: "plot-pair" }, picture, details),
      left > 0 && HP.el("p", { class: "muted" }, HP.t("Not shown, for lack of a value: {count}", { count: left })),
    );
  };
})();
