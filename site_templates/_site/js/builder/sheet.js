// A built entry as a stat block, in the markup of the site's own, and the same sheet left blank for a pencil.
(() => {
  "use strict";
  const { el, prose, engine } = HP;
  const { isMapping } = HP.names;
  const APART = ["ref", "name", "rating", "text", "note", "tags"];

  const isLong = (text) => text.length > 22;
  const look = (text) => [/\p{L}(?![\d%])/u.test(text) && "words", text.length > 9 && "long"].filter(Boolean).join(" ");
  const isShown = (field, value) =>
    !field?.hidden && value != null && value !== false && (typeof value !== "object" || Object.keys(value).length > 0);
  const between = (parts, joint) => parts.flatMap((part, i) => (i ? [joint, part] : [part]));

  // A number or a word as it prints, with its x-show.
  function shown(field, value) {
    const exact = Array.isArray(value) ? value.map(HP.numbers.exact) : HP.numbers.exact(value);
    const text = field?.show && engine.attempt(() => HP.formula.evaluate(field.show, null, null, { value: exact }));
    return text ?? (typeof value === "boolean" ? (value ? HP.t("Yes") : HP.t("No")) : HP.formula.asText(exact));
  }

  function phrase(field, value) {
    if (value === null) return "?";
    if (Array.isArray(value) && !(field?.show && value.every((item) => typeof item !== "object"))) {
      return between(
        value.map((item, i) => phrase(field?.child(i), item)),
        value.some(Array.isArray) ? "; " : ", ",
      );
    }
    if (isMapping(value)) {
      const rest = between([...facts(field, value), ownText(field, value)].filter(Boolean), " ");
      return nameOf(value) && rest.length ? [nameOf(value), " (", rest, ")"] : (nameOf(value) ?? rest);
    }
    if (field?.format === "markdown" && typeof value === "string")
      return el("span", { class: "typed" }, prose.inline(prose.unwrapped(value)));
    const isDice = field?.format === "dice" && !field.show && /d/i.test(value);
    return isDice ? el("span", { class: "dice" }, value) : prose.withDice(shown(field, value));
  }

  const plain = (content) => el("span", {}, content).textContent;

  // A value in a few plain words, with its label unless it is a word that speaks for itself.
  function brief(field, value) {
    if (!field || !isShown(field, value)) return "";
    const isWord = field.format === "markdown" || ((field.items ?? field).choices.length > 0 && /^\D+$/.test(value));
    return value === true ? field.title : `${isWord ? "" : `${field.title} `}${plain(phrase(field, value))}`;
  }

  function nameOf({ ref, name, rating }) {
    const url = engine.records.get(ref)?.url;
    if (name == null) return null;
    return [
      url ? el("a", { class: "ref", href: HP.url(url), "data-ref": ref }, name) : name,
      rating != null && [" ", phrase(null, rating)],
    ];
  }

  const ownText = (field, item) => item.text != null && phrase(field?.holder(item).child("text"), item.text);

  function facts(field, item) {
    const apart = field?.refs.length ? APART : ["name", "text"];
    return Object.entries(item).flatMap(([key, value]) => {
      const part = field?.holder(item).child(key);
      if (apart.includes(key) || !isShown(part, value)) return [];
      const label = part?.name === key ? part.title : key;
      if (value === true && !part?.show) return [el("span", { class: "fact" }, label)];
      return [el("span", { class: "fact" }, el("span", { class: "label" }, label), " ", phrase(part, value))];
    });
  }

  // The text of the entry that a reference names, if `field` prints that.
  function targetText(field, item) {
    const record = engine.records.get(item.ref);
    const text = record?.unlinked ?? record?.text ?? "";
    const wanted =
      field.expand ?? field.items?.expand ?? (field.items && text.length <= 600 && !text.trim().includes("\n\n"));
    return wanted && text ? text.replaceAll("{rating}", () => item.rating ?? "X") : "";
  }

  function paragraph(holder, field, item) {
    if (!isMapping(item)) return el("p", { class: "item" }, phrase(field, item));
    const texts = [targetText(holder, item) && prose.inline(targetText(holder, item)), ownText(field, item)].filter(
      Boolean,
    );
    const name = nameOf(item) && el("b", { class: "item-name" }, nameOf(item));
    const text = texts.length > 0 && el("span", { class: "item-text" }, between(texts, " "));
    return el("p", { class: "item" }, between([name, ...facts(field, item), text].filter(Boolean), " "));
  }

  // Nothing for a value that reads better as a phrase.
  function paragraphs(field, value) {
    const isFull = (item) =>
      isMapping(item) &&
      (!item.ref || targetText(field, item) || Object.keys(item).some((key) => !APART.includes(key)));
    if (typeof value === "string") return field.format === "markdown" && el("p", {}, phrase(field, value));
    if (!Array.isArray(value)) return isFull(value) && paragraph(field, field, value);
    return (
      (field.items?.format === "markdown" || value.some(isFull)) &&
      value.map((item, i) => paragraph(field, field.child(i), item))
    );
  }

  const title = (text) => el("h3", { class: "field-title" }, text);
  const tile = (field, content) =>
    el("div", { "data-field": field.name, class: look(content.textContent) }, el("dt", {}, field.title), content);

  // `parts` are {field} with a `tile`, a `line` or a `section`.
  function block(kind, name, text, parts, className = "") {
    const groups = new Set(["", ...parts.filter((part) => !part.section).map(({ field }) => field.group ?? "")]);
    const group = (heading) => {
      const inside = parts.filter(({ field }) => (field.group ?? "") === heading);
      const tiles = inside.filter((part) => part.tile).map((part) => tile(part.field, part.tile));
      const lines = inside
        .filter((part) => part.line)
        .map(({ field, line }) => el("p", { class: "line" }, el("span", { class: "label" }, field.title), " ", line));
      return [heading && title(heading), tiles.length > 0 && el("dl", { class: "tiles" }, tiles), lines];
    };
    const meta = el("p", { class: "entry-meta" }, el("span", { class: "entry-kind" }, kind.title));
    const head = el("header", { class: "entry-head" }, el("h2", { class: "entry-name" }, name), meta);
    const sections = parts
      .filter((part) => part.section)
      .map(({ field, section }) => el("div", { class: "field" }, title(field.title), section));
    const [first, ...others] = [...groups].map(group);
    return el("article", { class: `entry stat-block ${className}` }, head, first, text, others, sections);
  }

  function filled({ kind, values, fields }) {
    const parts = Object.entries(fields).flatMap(([name, value]) => {
      const field = kind.own.child(name);
      if (!field || !isShown(field, value)) return [];
      const section = paragraphs(field, value);
      if (section) return [{ field, section }];
      const content = el("dd", {}, phrase(field, value));
      if (isLong(content.textContent)) return [{ field, line: [...content.childNodes] }];
      return [{ field, tile: content }];
    });
    const text =
      values.text && el("div", { class: "entry-text" }, el("p", {}, phrase(kind.whole.child("text"), values.text)));
    return block(kind, values.name, text, parts);
  }

  function blankPart(field) {
    const rules = (count) => Array.from({ length: count }, () => el("div", { class: "blank-line" }));
    const holder = field.items ?? field;
    const columns = holder.refs.length ? [] : [...holder.properties.values()].filter((part) => !part.hidden);
    if (columns.length) {
      const row = () =>
        el(
          "div",
          { class: "blank-item" },
          columns.map((part) => el("span", { class: "label" }, part.title)),
        );
      return { field, section: Array.from({ length: field.items ? 4 : 1 }, row) };
    }
    if (field.is("array") || field.is("object") || field.format === "markdown")
      return { field, section: rules(field.items ? 4 : 2) };
    const choices = field.is("boolean") ? [""] : field.computed || field.choices.length > 5 ? [] : field.choices;
    const isWide = field.refs.length > 0 || (field.is("string") && !field.format && !choices.length);
    return {
      field,
      tile: el(
        "dd",
        { class: isWide && "blank-wide" },
        choices.map((choice) => el("span", { class: "blank-choice" }, String(choice))),
      ),
    };
  }

  function blank(kind) {
    const parts = [...kind.own.properties.values()].filter((field) => !field.hidden).map(blankPart);
    const notes = blankPart({ ...kind.whole.child("text"), is: () => false, title: HP.t("Notes") });
    return block(kind, el("span", { class: "label" }, HP.t("Name")), null, [...parts, notes], "blank-sheet");
  }

  HP.sheet = { isShown, isLong, look, shown, phrase, plain, brief, filled, blank };
})();
