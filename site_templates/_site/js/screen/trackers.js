// The controls of one card: counters and steppers for x-track, buttons for x-roll, and ranges to roll against.
(() => {
  "use strict";
  const { el, engine, sheet, fieldRoll } = HP;
  const { own, isMapping } = HP.names;

  // Each place in the values that has a control. Its key names items where it can, so it outlasts a change of order.
  function* spots(field, value, trail, key, labels) {
    if (!field) return;
    const isRollable = field.roll && (value != null || fieldRoll.fills(field));
    const isTracked = field.track && (value == null ? field.is("boolean") : typeof value !== "object");
    if (isTracked || isRollable)
      yield { field, value: value ?? null, trail, key: key.join("."), title: labels.join(": "), isTracked };
    if (Array.isArray(value)) {
      for (const [i, item] of value.entries()) {
        const earlier = value.slice(0, i).filter((other) => other?.name === item?.name).length;
        const step = item?.name ? `${item.name}${earlier ? ` ${earlier + 1}` : ""}` : i;
        yield* spots(
          field.child(i),
          item,
          [...trail, i],
          [...key, step],
          item?.name ? [step] : [`${labels.at(-1)} ${i + 1}`],
        );
      }
    } else if (isMapping(value)) {
      const holder = field.holder(value);
      for (const name of new Set([...holder.properties.keys(), ...Object.keys(value)])) {
        const part = holder.child(name);
        yield* spots(
          part,
          own(value, name),
          [...trail, name],
          [...key, name],
          [...labels, part?.name === name ? part.title : name],
        );
      }
    }
  }

  const button = (words, label, onclick) =>
    el("button", { type: "button", class: "button", "aria-label": label, onclick }, words);

  function counter({ title, value: full }, get, set) {
    const input = el("input", {
      type: "number",
      step: "any",
      "aria-label": title,
      onchange: () => put(input.value === "" ? get() : input.valueAsNumber),
    });
    const bar = el("span", { class: "gauge" });
    function show() {
      input.value = get();
      bar.style.setProperty("--left", full > 0 ? Math.max(0, Math.min(1, get() / full)) : 0);
      bar.parentNode?.classList.toggle("spent", get() <= 0 && full > 0);
    }
    const put = (number) => (set(number), show());
    const { add, exact, stored } = HP.numbers;
    const step = (by) =>
      button(by > 0 ? `+${by}` : `−${-by}`, `${title} ${by > 0 ? `+${by}` : `−${-by}`}`, () =>
        put(stored(add(exact(get()), exact(by)))),
      );
    const big = full >= 10 ? [5] : [];
    const reading = el("span", { class: "reading" }, input, el("span", { class: "muted" }, `/${full}`), bar);
    show();
    return [[...big, 1].map((by) => step(-by)), reading, [1, ...big].map(step)];
  }

  function ladder({ field, title }, get, set) {
    const output = el("output", { class: "reading", "aria-label": title });
    const position = () => field.choices.indexOf(get());
    const show = () => (output.textContent = sheet.shown(field, get()));
    const step = (by) => () => (set(field.choices[position() + by] ?? get()), show());
    show();
    return [
      button("−", HP.t("Lower {name}", { name: title }), step(-1)),
      output,
      button("+", HP.t("Raise {name}", { name: title }), step(1)),
    ];
  }

  function box({ title, field }, get, set) {
    const input = field.is("boolean")
      ? el("input", { type: "checkbox", checked: get() === true })
      : el("input", { value: get() });
    input.ariaLabel = title;
    input.onchange = () => set(field.is("boolean") ? input.checked : input.value);
    return input;
  }

  // `card` has the entry's `kind` and finished `fields`, `scope(fields)`, `name`, its `state`, and `save(key, value)`.
  HP.trackers = (card) => {
    const all = [...spots(card.kind.own, card.fields, [], [], [])];
    const labels = [];

    // A saved value that the field can no longer take gives way to the entry's own.
    function current({ field, key, value }) {
      const saved = own(card.state, key);
      const fits = field.choices.length ? field.choices.includes(saved) : typeof saved === typeof (value ?? false);
      return fits ? saved : value;
    }

    // Rolls see the values as they stand in play.
    function owner({ trail }) {
      const fields = structuredClone(card.fields);
      for (const spot of all.filter(({ isTracked }) => isTracked))
        HP.drafts.put(fields, spot.trail, current(spot) ?? false);
      const steps = trail.slice(
        0,
        trail.findLastIndex((step) => typeof step === "string"),
      );
      return engine.attempt(() =>
        steps.reduce((item, step) => (typeof step === "number" ? item[step] : item.get(step)), card.scope(fields).root),
      );
    }

    function save(spot, value) {
      card.save(spot.key, value === spot.value ? undefined : value);
      for (const label of labels) label();
    }

    function roller(spot, after) {
      const band = el("select", { hidden: true, "aria-label": `${spot.title}: ${HP.t("Band")}` });
      band.onchange = () => card.save(`${spot.key}/band`, band.value);
      // The list is empty until its table has loaded.
      const chosen = () => own(card.state, `${spot.key}/band`);
      fieldRoll.bands(spot.field, owner(spot)).then((names) => {
        band.append(...names.map((name) => el("option", { selected: name === chosen() }, name)));
        band.hidden = names.length < 2;
      });
      const title = () => `${card.name()}: ${spot.title}`;
      const onclick = () => fieldRoll.roll(spot.field, owner(spot), title(), spot.value, chosen()).then(after);
      const node = el("button", { type: "button", class: "button roll-button", onclick });
      labels.push(() => fieldRoll.label(node, spot.field, owner(spot), spot.title));
      return [band, node];
    }

    // It is ready until it is marked as used, and then ready again once a roll falls in its range.
    function readiness(spot) {
      const ready = el("input", {
        type: "checkbox",
        checked: own(card.state, spot.key) !== false,
        "aria-label": `${spot.title}: ${HP.t("Ready")}`,
      });
      ready.onchange = () => card.save(spot.key, ready.checked && undefined);
      const after = (result) => result && card.save(spot.key, (ready.checked = result.isIn) && undefined);
      return [el("label", { class: "ready" }, ready, HP.t("Ready")), roller(spot, after)];
    }

    function row(spot) {
      const { field, title, value, isTracked } = spot;
      const isRange = field.format === "range" && field.roll;
      const make = field.choices.length ? ladder : typeof value === "number" ? counter : box;
      const tracker =
        isTracked &&
        make(
          spot,
          () => current(spot),
          (next) => save(spot, next),
        );
      const inputs = isRange ? readiness(spot) : [tracker, field.roll && roller(spot)];
      const label = el("span", { class: "label" }, isRange ? `${title} ${value}` : title);
      return el(
        "div",
        { class: "tracker", "data-track": spot.key },
        label,
        el("div", { class: "tracker-inputs" }, inputs),
      );
    }

    // Rolls that make an entry's values are rarely wanted again in play.
    const isRare = ({ field, isTracked }) => !isTracked && fieldRoll.fills(field);
    const rare = all.filter(isRare).map(row);
    const rows = all.filter((spot) => !isRare(spot)).map(row);
    for (const label of labels) label();
    return [
      rows,
      rare.length > 0 &&
        el(
          "details",
          { class: "more-rolls no-print", open: rare.length < 3 },
          el("summary", {}, HP.t("Other rolls")),
          rare,
        ),
    ];
  };
})();
