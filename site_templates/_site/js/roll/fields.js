// What a field's x-roll does, in the builder and on the GM screen.
(() => {
  "use strict";
  const { library } = HP;

  // Its dice or its table's name, as things stand in `item`; null while the formula has no answer.
  function what(field, item) {
    const result = HP.engine.attempt(() => item.evaluate(field.roll));
    if (result instanceof HP.formula.Record) return { text: result.label, table: result.get("ref") ?? result.label };
    const text = result === null ? "" : HP.formula.asText(result);
    return text ? { text, table: HP.dice.isDice(text) ? null : text } : null;
  }

  function label(button, field, item, name) {
    const { text = "", table } = (item && what(field, item)) ?? {};
    button.disabled = !text;
    button.textContent = text && !table ? text : HP.t("Roll");
    button.ariaLabel = HP.t("Roll {dice} for {name}", { dice: text, name });
  }

  // A roll is the way to fill in a field, unless the field has a value by rule, or is what the roll is held against.
  const fills = (field) => !field.formula && !["range", "dice"].includes(field.format);

  // Rolls and logs. Gives the `total`, the result's `text`, the `refs` that it names and, for a range, `isIn`.
  async function roll(field, item, title, value, band = null) {
    const { text, table } = what(field, item) ?? {};
    if (!text) return HP.notify(HP.t("There is nothing to roll yet."));
    if (table) return rollTable(table, item, band);
    const ranges = field.format === "range" && value ? HP.ranges.parse(String(value), 100) : null;
    const isIn = (total) => ranges?.some((range) => HP.ranges.holds(range, total));
    const verdict = (total) =>
      isIn(total) ? HP.t("In range ({range})", { range: value }) : HP.t("Out of range ({range})", { range: value });
    const total = HP.log.rollDice(text, title, ranges && verdict);
    return { total, text: String(total), refs: [], isIn: isIn(total) };
  }

  // A name is looked for from the schema's pack, and a full reference in its own.
  async function findTable(name, item) {
    const levels = library.levels(
      library.pack(library.packOf(name)) && name.includes("/") ? library.packOf(name) : item.scope.kind.pack,
    );
    const [table, other] = library.matches(await library.tables(levels.flat()), name, levels);
    return other ? null : table;
  }

  async function bands(field, item) {
    const name = item && what(field, item)?.table;
    return (name && (await findTable(name, item))?.bands) || [];
  }

  async function rollTable(name, item, band) {
    const table = await findTable(name, item);
    if (!table)
      return HP.notify(HP.t("This site has no one table to roll called {name}.", { name: HP.names.quoted(name) }));
    const { lines } = await HP.tables.roll(table, band);
    // A row that only sends the reader on to other rolls is no part of the answer.
    const results = lines.filter(
      (line, i) => line.parts && !(lines[i + 1]?.depth > line.depth && !line.parts[0]?.bold),
    );
    const text = results.map(({ parts }) => parts.map((part) => part.text).join("")).join(" ");
    return {
      total: lines[0].total,
      text,
      refs: lines.flatMap(({ parts = [] }) => parts.flatMap((part) => part.ref ?? [])),
    };
  }

  HP.fieldRoll = { label, fills, bands, roll };
})();
