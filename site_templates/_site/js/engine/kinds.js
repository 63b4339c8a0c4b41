// Loads a kind with all that it refers to, and reads its look-up tables. A Field is the compiler's, from model.py.
(() => {
  "use strict";
  const { Problem, fold, quoted, own } = HP.names;
  const { library, numbers } = HP;
  const kinds = new Map();
  const records = new Map();

  class Field {
    constructor(data) {
      const lists = { types: [], choices: [], required: [], refs: [], checks: [], shorthand: [] };
      Object.assign(this, { title: "", description: "", ...lists }, data);
      this.items &&= new Field(data.items);
      this.others &&= new Field(data.others);
      this.prefix = (data.prefix ?? []).map((part) => new Field(part));
      this.properties = new Map((data.properties ?? []).map((part) => [part.name, new Field(part)]));
    }

    is(type) {
      return this.types.includes(type);
    }

    get kinds() {
      return this.refs.map((id) => kinds.get(id));
    }

    // The entries that this reference could name.
    get entries() {
      return (this.known ??= this.kinds.flatMap((kind) => kind.entries));
    }

    // Whether it takes a single word or number.
    get takesOne() {
      return this.choices.length > 0 || this.types.some((type) => type !== "array" && type !== "object");
    }

    // Whether its schema lets it hold anything.
    get isFree() {
      return !this.types.length && !this.choices.length && !this.refs.length;
    }

    get hasRule() {
      return Boolean(this.formula) || this.default !== undefined;
    }

    child(step) {
      return typeof step === "number" ? (this.prefix[step] ?? this.items) : (this.properties.get(step) ?? this.others);
    }

    inPlaceKind(value) {
      const fit = (kind) => Object.keys(value).filter((key) => kind.inPlace.properties.has(key)).length;
      return this.kinds.reduce((best, kind) => (fit(kind) > fit(best) ? kind : best));
    }

    // The field whose `properties` describe this mapping.
    holder(value) {
      return this.refs.length && !Object.hasOwn(value, "ref") ? this.inPlaceKind(value).inPlace : this;
    }

    with(properties) {
      return Object.assign(new Field({}), this, { properties: new Map(properties.map((part) => [part.name, part])) });
    }
  }

  function prepare(data) {
    const kind = { ...data, own: new Field(data.own) };
    const every = [...data.common.map((part) => new Field(part)), ...kind.own.properties.values()];
    kind.whole = kind.own.with(every);
    kind.inPlace = kind.own.with(every.filter((part) => data.inPlace.includes(part.name)));
    for (const entry of kind.entries) records.set(entry.ref, Object.assign(entry, { kind }));
    return kind;
  }

  // Nothing, for a kind that has no builder and nothing to count or roll.
  async function load(first) {
    const paths = (await library.ready()).kinds;
    const seen = new Set();
    async function visit(id) {
      if (seen.has(id) || !own(paths, id)) return;
      seen.add(id);
      const data = await HP.data(paths[id]);
      if (!kinds.has(id)) kinds.set(id, prepare(data));
      await Promise.all(data.targets.map(visit));
    }
    await visit(first);
    return kinds.get(first);
  }

  const cellValue = (cell) => (Array.isArray(cell) ? numbers.parse(cell[0]) : (cell ?? null));

  function keyOf(text) {
    const isGrouped = /^[+-]?[1-9]\d{0,2}(,\d{3})+$/.test(text.trim());
    const link = /^\[\[(?!.*\[\[)(?:.*\|)?(.*)\]\]$/.exec(text);
    return numbers.parse(isGrouped ? text.replaceAll(",", "") : text) ?? fold(link ? link[1] : text);
  }

  // What `lookup` does in the formulas of a kind, as in the compiler's resolve/lookup.py.
  function lookup(kind, table, given, column) {
    const { Record, asText } = HP.formula;
    const ref = table instanceof Record ? table.get("ref") : null;
    const name = ref ?? asText(table);
    const found = library.matches(kind.sheets, name, library.levels(ref ? library.packOf(ref) : kind.pack));
    if (found.length > 1) throw new Problem(HP.t("there is more than one table called {name}", { name: quoted(name) }));
    if (!found.length) throw new Problem(HP.t("there is no table called {name}", { name: quoted(name) }));
    const [sheet] = found;
    const position = sheet.columns.map(fold).indexOf(fold(asText(column)));
    const names = { table: quoted(sheet.name), column: quoted(asText(column)) };
    if (position < 0) throw new Problem(HP.t("the table {table} has no column {column}", names));
    const key = numbers.isExact(given) ? given : keyOf(asText(given));
    sheet.rows ??= new Map(sheet.exact.map(([first, ...cells]) => [HP.formula.keyOf(cellValue(first)), cells]));
    const isWithin = ([range]) => numbers.isExact(key) && HP.ranges.holds(range, numbers.stored(key));
    return cellValue((sheet.rows.get(HP.formula.keyOf(key)) ?? sheet.ranges.find(isWithin)?.[1])?.[position]);
  }

  HP.engine = { Field, kinds, records, load, lookup };
})();
