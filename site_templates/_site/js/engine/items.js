// Entries as formulas see them, as in the compiler's resolve/compute.py. A value is computed when first asked for.
(() => {
  "use strict";
  const { Problem, quoted, listing, own, isMapping } = HP.names;
  const { numbers, engine, library } = HP;
  const { Record, Dict, Run, asText, needList } = HP.formula;
  const [BUSY, FAILED] = [Symbol("busy"), Symbol("failed")];

  // A value that is needed was refused, and has been reported.
  class Unknown extends Error {}

  // The result, or null where a formula has no answer.
  function attempt(work) {
    try {
      return work();
    } catch (problem) {
      if (problem instanceof Unknown || problem instanceof Problem) return null;
      throw problem;
    }
  }

  // One entry, with what went wrong while computing it.
  class Scope {
    faults = [];
    computing = [];

    constructor(kind, values, { ref, levels }) {
      Object.assign(this, { kind, ref, levels });
      this.lookup = (...given) => engine.lookup(kind, ...given);
      this.root = new Item(this, kind.whole, values, null, []);
    }
  }

  // A published entry, with `fields` in place of its own if they are given.
  function scopeOf(record, fields = record.fields) {
    const { ref, kind, name, text, tags } = record;
    const values = { name, ...(text && { text }), ...(tags && { tags }), ...fields };
    return Object.assign(new Scope(kind, values, { ref, levels: library.levels(library.packOf(ref)) }), { record });
  }

  // A mapping in an entry: the entry itself, a list item, a reference, or an entry written in place.
  class Item extends Record {
    known = new Map(); // as formulas see them
    made = new Map(); // computed values, as they are stored

    constructor(scope, field, values, outer, trail) {
      super();
      Object.assign(this, { scope, values, outer, trail, field: field.holder(values) });
      const record = field.refs.length ? engine.records.get(values.ref) : null;
      this.target = record && (record.scope ??= scopeOf(record)).root;
    }

    has(name) {
      return Object.hasOwn(this.values, name);
    }

    get(name) {
      if (!this.known.has(name)) this.known.set(name, this.find(name));
      const value = this.known.get(name);
      if (value === BUSY) this.circle(name);
      if (value === FAILED || value === BUSY) throw new Unknown();
      return value;
    }

    find(name) {
      const field = this.field.properties.get(name);
      if (this.target && name === "name") return this.target.get(name);
      if (this.has(name))
        return (
          this.unrounded(field, name) ?? this.see(this.field.child(name), this.values[name], [...this.trail, name])
        );
      if (!this.outer && (name === "id" || name === "ref"))
        return name === "id" ? this.scope.ref.split("/")[2] : this.scope.ref;
      if (field?.hasRule) return this.compute(field, name);
      if (this.target && (!field || name === "rating")) return this.target.get(name);
      if (this.field.required.includes(name)) throw new Unknown();
      return field?.is("array") ? [] : null;
    }

    // A third was rounded when it was published, and its formula gives it exactly.
    unrounded(field, name) {
      const value = this.values[name];
      if (!this.scope.record || !field?.formula || typeof value !== "number" || Number.isInteger(value)) return null;
      this.known.set(name, numbers.exact(value));
      const result = attempt(() => this.evaluate(field.formula));
      return numbers.isExact(result) && numbers.stored(result) === value ? result : null;
    }

    // A stored value as formulas see it. With `partly`, a list keeps the items that were not refused.
    see(field, value, trail, partly = false) {
      if (value === null) return FAILED;
      if (Array.isArray(value)) {
        const items = value.map((item, i) => this.see(field?.child(i), item, [...trail, i]));
        return items.includes(FAILED) && !partly ? FAILED : items;
      }
      if (!isMapping(value)) return numbers.exact(value);
      if (field) return new Item(this.scope, field, value, this, trail);
      return new Dict(Object.entries(value).map(([key, part]) => [key, this.see(null, part, trail)]));
    }

    resolve(name) {
      const declares = (item) => item?.field.properties.has(name);
      let item = this;
      while (item.outer && !declares(item) && !declares(item.target)) item = item.outer;
      return name === "entry" && !declares(item) ? item : item.get(name);
    }

    // From now on, formulas that read this value have no answer.
    refuse([name, ...rest]) {
      let inner = this.known.get(name);
      if (Array.isArray(inner) && rest.length > 1 && typeof rest[0] === "number") inner = inner[rest.shift()];
      if (inner instanceof Item && rest.length) inner.refuse(rest);
      else this.known.set(name, FAILED);
    }

    get identity() {
      return this.target || !this.outer ? this.get("ref") : JSON.stringify(this.values);
    }

    get label() {
      if (!this.has("name"))
        return Object.keys(this.values)
          .map((key) => `${key} ${asText(this.get(key))}`)
          .join(", ");
      const rating = this.target ? own(this.values, "rating") : null;
      return asText(this.get("name")) + (rating == null ? "" : ` ${asText(numbers.exact(rating))}`);
    }

    evaluate(tree, names) {
      return HP.formula.evaluate(tree, this, this.scope.lookup, names);
    }

    compute(field, name) {
      const trail = [...this.trail, name];
      this.known.set(name, BUSY);
      this.scope.computing.push([this, name]);
      try {
        return this.settle(field, field.formula ? this.evaluate(field.formula) : fromRaw(field.default), trail);
      } catch (problem) {
        if (problem instanceof Problem) {
          const message = HP.t("{name} cannot be computed: {cause}", { name: quoted(name), cause: problem.message });
          this.scope.faults.push({ code: "formula-failed", trail, message });
        } else if (!(problem instanceof Unknown)) throw problem;
      } finally {
        this.scope.computing.pop();
      }
      this.made.set(name, null);
      return FAILED;
    }

    // Reads a result as if it were typed into its field.
    settle(field, result, trail) {
      if (result === null || result === "") return field.is("array") ? [] : null;
      if (numbers.isExact(result) && !field.choices.length && (field.is("integer") || field.is("number"))) {
        if (numbers.isTooLarge(result)) throw new Problem(HP.t("the result is too large"));
        if (!field.is("number") && typeof result !== "bigint") {
          throw new Problem(HP.t("{value} is not a whole number", { value: asText(result) }));
        }
        this.made.set(field.name, numbers.stored(result));
        return result;
      }
      const typer = new engine.Typer(this.scope.levels);
      const value = typer.value(field, asTyped(result, field, new Run()), []);
      if (typer.faults.length) throw new Problem(typer.faults[0].message);
      this.made.set(field.name, value);
      return this.see(field, value, trail);
    }

    circle(name) {
      const { computing, faults } = this.scope;
      const names = computing.slice(computing.findIndex(([item, n]) => item === this && n === name)).map(([, n]) => n);
      const words = { names: listing(names) };
      const message = names[1]
        ? HP.t("{names} are computed from each other", words)
        : HP.t("{names} is computed from itself", words);
      faults.push({
        code: "formula-circle",
        trail: [...this.trail, name],
        message,
        hint: HP.t("type a value for one of them"),
      });
    }
  }

  function fromRaw(raw) {
    if (isMapping(raw)) return new Dict(Object.entries(raw).map(([key, part]) => [key, fromRaw(part)]));
    return Array.isArray(raw) ? raw.map(fromRaw) : raw;
  }

  function spelt(item, field) {
    const isLink = field.refs.length > 0 && Boolean(item.target || !item.outer);
    const holder = isLink ? field : field.holder(item.values);
    const parts = [...holder.properties.values()].filter(
      (part) => !part.computed && (!isLink || (item.target && item.has(part.name))),
    );
    return new Dict(
      [...(isLink ? ["ref"] : []), ...parts.map((part) => part.name)].map((name) => [name, item.get(name)]),
    );
  }

  // A formula's value as the tree of text that an author would have typed.
  function asTyped(given, field, run) {
    if (Array.isArray(given)) {
      if (field?.is("string") && !field.is("array")) return asText(given, "", run);
      return needList(given, run).flatMap((item, i) => (item === null ? [] : [asTyped(item, field?.child(i), run)]));
    }
    const isGroup = given instanceof Dict || given instanceof Item;
    if (isGroup && field?.items && !field.refs.length && !field.is("object")) return [asTyped(given, field.items, run)];
    const value = given instanceof Item && (field?.refs.length || field?.properties.size) ? spelt(given, field) : given;
    if (value instanceof Dict) {
      run.spend(value.keys.length);
      const pairs = value.keys.map((key, i) => [asText(key), value.values[i]]);
      const holder = field?.holder(Object.fromEntries(pairs));
      const present = pairs.filter(([, part]) => part !== null);
      return Object.fromEntries(present.map(([key, part]) => [key, asTyped(part, holder?.child(key), run)]));
    }
    if (typeof value === "boolean" || (value instanceof numbers.Fraction && !field?.is("string"))) return String(value);
    return asText(value, "", run);
  }

  Object.assign(engine, { Unknown, Scope, Item, attempt, scopeOf });
})();
