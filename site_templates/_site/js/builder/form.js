// Makes a form from a kind's tree of fields: groups, lists and references, with controls.js for single values.
(() => {
  "use strict";
  const { el, controls, drafts, engine } = HP;
  const { isMapping } = HP.names;
  const isOpen = new WeakMap(); // for mappings in the draft: whether their fields are in sight

  const button = (words, onclick, more) => el("button", { type: "button", class: "button", onclick, ...more }, words);
  const remover = (place, name = place.title) =>
    button("✕", () => place.replace(undefined, typeof place.step === "number" ? `${place.parent.id}-add` : place.id), {
      class: "button quiet remove",
      "aria-label": HP.t("Remove {name}", { name }),
    });

  // The label, inputs, help and messages of one field. An item of a list leaves label and help to the list.
  function row(place, inputs, { isBeside = false, isGroup = false, after = null } = {}) {
    const isItem = typeof place.step === "number";
    const needed = place.isRequired && el("span", { class: "needed", "aria-hidden": "true" }, " *");
    const label = {
      id: `${place.id}-label`,
      class: isItem ? "visually-hidden" : "control-label",
      for: !isGroup && place.id,
    };
    return el(
      "div",
      { class: `control${isBeside && !isItem ? " beside" : ""}`, "data-field": place.trail.join(".") },
      el(isGroup ? "span" : "label", label, place.title, needed),
      inputs && el("div", { class: "inputs" }, inputs),
      el("p", { class: "help", id: `${place.id}-help` }, !isItem && place.field.description),
      after ?? place.slot(),
    );
  }

  // The inputs in order, with each run of computed values as one row of tiles.
  function fields(places) {
    const nodes = [];
    for (const place of places.filter(({ field }) => !(field.hidden && field.computed))) {
      if (!place.field.computed) nodes.push(control(place));
      else {
        if (!nodes.at(-1)?.matches(".computed"))
          nodes.push(el("div", { class: "computed" }, el("dl", { class: "tiles" })));
        nodes.at(-1).firstChild.append(controls.computed(place));
        nodes.at(-1).append(place.slot());
      }
    }
    return nodes;
  }

  // A mapping's fields under their x-group headings, then any under keys of the author's choosing.
  function mapping(place, names = [...place.holder.properties.keys()]) {
    const places = names.map((name) => place.child(name));
    const groups = [...new Set(places.map(({ field }) => field.group))].map((title) => {
      const inside = fields(places.filter(({ field }) => field.group === title));
      return title && inside.length ? el("fieldset", {}, el("legend", { class: "rubric" }, title), inside) : inside;
    });
    return [groups, (place.holder.others || (place.parent && !place.holder.properties.size)) && freeKeys(place)];
  }

  function freeKeys(place) {
    const keys = Object.keys(place.get() || {}).filter((key) => !place.holder.properties.has(key));
    const key = el("input", { "aria-label": HP.t("Name of a new field"), placeholder: HP.t("Name of a new field") });
    const add = () => {
      const added = place.child(key.value.trim());
      if (added.step) added.replace(added.get() ?? "", added.id);
    };
    return [
      keys.map((name) => control(place.child(name))),
      el("div", { class: "inputs" }, key, button(HP.t("Add"), add)),
    ];
  }

  async function pick(place, keep = {}) {
    const chosen = await HP.pickRecord(place.field.title, place.candidates(), place.field.kinds);
    if (!chosen) return;
    if (chosen.ref)
      return place.replace(
        { ...keep, ref: chosen.ref, name: chosen.name },
        chosen.rated ? `${place.id}-rating` : place.id,
      );
    // Its blank fields say which of several kinds it is.
    const blanks = [...chosen.kind.own.properties.values()]
      .filter((field) => !field.computed)
      .map((field) => [field.name, ""]);
    addItem(place, { name: chosen.name, ...Object.fromEntries(blanks) }, `${place.id}-name`);
  }

  function useRoll(place, { total, text, refs }) {
    const { field } = place;
    const record = field.refs.length > 0 && field.entries.find(({ ref }) => refs.includes(ref));
    if (field.refs.length) place.replace({ ref: record?.ref ?? text, name: record?.name ?? text });
    else
      place.replace(
        field.is("string") || field.choices.length || HP.numbers.parse(text) !== null ? text : String(total),
      );
  }

  // Fields that can be folded away under a line that says what they hold.
  function fold(place, summary, content, startsOpen) {
    const value = place.get();
    const ontoggle = (event) => isOpen.set(value, event.target.open);
    return el(
      "details",
      { open: isOpen.get(value) ?? startsOpen, ontoggle },
      summary,
      el("div", { class: "folded" }, content),
    );
  }

  // A new item opens, and those before it make room.
  function addItem(place, value, focus) {
    for (const other of typeof place.step === "number" ? place.parent.get() || [] : [])
      if (isMapping(other) && !other.ref) isOpen.set(other, false);
    if (isMapping(value)) isOpen.set(value, true);
    place.replace(value, focus);
  }

  function objectItem(place, names) {
    const [name, digest] = [el("b"), el("span", { class: "choice-text" })];
    place.watch(() => {
      const finished = place.finished() ?? {};
      const [key, first] = Object.entries(finished).find(([, part]) => typeof part === "string") ?? [];
      name.textContent = finished.name ?? first ?? place.title;
      const rest = Object.entries(finished).filter(([other]) => other !== ("name" in finished ? "name" : key));
      digest.textContent = rest
        .map(([other, part]) => HP.sheet.brief(place.holder.child(other), part))
        .filter(Boolean)
        .join(" · ");
    });
    const content = fold(
      place,
      el("summary", { id: place.id }, name, digest),
      mapping(place, names),
      typeof place.step !== "number",
    );
    return el("div", { class: "part" }, content, remover(place), place.slot());
  }

  // A rating is always on offer where the target's text has a place for one.
  function extras(place, record) {
    const names = [...place.field.properties.keys()].filter((name) => !place.field.child(name).computed);
    const rating = names.includes("rating") && (record?.rated || place.get().rating) ? ["rating"] : [];
    const others = names.filter((name) => name !== "rating");
    if (!others.length) return mapping(place, rating);
    const isUsed = others.some((name) => !drafts.isBlank(place.get()[name]) || place.child(name).isRequired);
    const titles = others.map((name) => place.field.child(name).title).join(", ");
    return [
      mapping(place, rating),
      fold(place, el("summary", { class: "extras" }, titles), mapping(place, others), isUsed),
    ];
  }

  function reference(place) {
    const value = place.get() || null;
    if (value && !Object.hasOwn(value, "ref")) {
      const names = [...place.holder.properties.keys()].filter(
        (name) => !["tags", "note"].includes(name) || value[name],
      );
      return typeof place.step === "number"
        ? objectItem(place, names)
        : row(place, null, { isGroup: true, after: objectItem(place, names) });
    }
    const [record] = value
      ? new engine.Typer([HP.library.around(place.form.game)]).named(place.field, value.ref).found
      : [];
    const name = el("b", { id: `${place.id}-chosen` }, record?.name ?? value?.name ?? value?.ref);
    if (!value) place.watch(() => (name.textContent = controls.automatic(place) || HP.t("Choose…")));
    const { ref, name: _, rating, ...keep } = value ?? {};
    const more = {
      id: place.id,
      class: `choice chosen${value ? "" : " empty"}`,
      "aria-haspopup": "dialog",
      "aria-labelledby": `${place.id}-label ${name.id}`,
    };
    const chooser = button([name, record && HP.pickRecord.summary(record)], () => pick(place, keep), more);
    const inputs = [
      chooser,
      place.field.roll && controls.rollButton(place, (result) => useRoll(place, result)),
      value && !place.isRequired && remover(place, name.textContent),
    ];
    return row(place, inputs, { isGroup: true, after: [value && extras(place, record), place.slot()] });
  }

  function list(place) {
    const items = (place.get() || []).map((_, i) => control(place.child(i)));
    const next = place.child(items.length);
    const { field } = next;
    const isObject = field.is("object") && !field.takesOne;
    const firstInput = isObject && field.properties.size ? next.child([...field.properties.keys()][0]).id : next.id;
    const add = () => (field.refs.length ? pick(next) : addItem(next, isObject ? {} : "", firstInput));
    const name = field.title !== place.field.title ? field.title : field.refs.length === 1 && field.kinds[0].title;
    const words = name ? HP.t("Add {name}", { name }) : HP.t("Add to {name}", { name: place.title });
    const adder = button(`+ ${name ? words : HP.t("Add")}`, add, { id: `${place.id}-add`, "aria-label": words });
    // The list's own x-roll, or its items', adds what it rolls.
    const rolled = place.child(
      items.length,
      Object.assign(field.with([...field.properties.values()]), { roll: field.roll ?? place.field.roll }),
    );
    const roller = rolled.field.roll && !isObject && controls.rollButton(rolled, (result) => useRoll(rolled, result));
    const automatic = el("span", { class: "muted" });
    place.watch(() => (automatic.textContent = controls.automatic(place)));
    const after = [
      el("div", { class: "items" }, items),
      place.slot(),
      el("div", { class: "inputs adders" }, adder, roller, automatic),
    ];
    return row(place, null, { isGroup: true, after });
  }

  function control(place) {
    const { field } = place;
    const value = place.get() || null;
    const isItem = typeof place.step === "number";
    const isShapeless = value === null && !field.takesOne;
    if (field.refs.length && (isShapeless || isMapping(value))) return reference(place);
    if (Array.isArray(value) || (isShapeless && field.is("array"))) {
      const isFew =
        field.uniqueItems &&
        field.items?.choices.length <= 12 &&
        field.items.choices.length &&
        !field.items.types.length;
      return isFew ? row(place, controls.ticks(place), { isGroup: true }) : list(place);
    }
    if (isMapping(value) && isItem) return objectItem(place);
    if (isMapping(value) || (isShapeless && field.is("object")))
      return row(place, null, {
        isGroup: true,
        after: [el("div", { class: "part folded" }, mapping(place)), place.slot()],
      });
    const [input, isBeside] = controls.scalar(place);
    const roller = field.roll && controls.rollButton(place, (result) => useRoll(place, result));
    return row(place, [input, roller, isItem && remover(place)], { isBeside });
  }

  // A kind that needs no field is mostly its text, so that comes early.
  HP.drawForm = (form) => {
    const { kind } = form;
    const root = new HP.Place(form, kind.whole);
    const help = { name: "", text: HP.t("Markdown. [[Name]] links to an entry."), tags: HP.t("Words to filter by.") };
    const [name, text, ...rest] = drafts.common(kind).map((field) => {
      const words = {
        title: { name: HP.t("Name"), text: HP.t("Text"), tags: HP.t("Tags") }[field.name] ?? field.title,
        description: help[field.name] ?? field.description,
      };
      return root.child(field.name, Object.assign(field.with([]), words));
    });
    const [early, late] = kind.own.required.length ? [[name], [text, ...rest]] : [[name, text], rest];
    const about = el("fieldset", {}, el("legend", { class: "rubric" }, HP.t("About")), fields(late));
    return el("div", {}, fields(early), mapping(root, [...kind.own.properties.keys()]), about, root.slot());
  };
})();
