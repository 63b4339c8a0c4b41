// Gives typed text the types that its fields ask for, as the compiler's load/coerce.py and resolve/bind.py do.
// A refused value becomes null, and a fault is {code, trail, message, hint, isWarning}.
(() => {
  "use strict";
  const { Problem, fold, quoted, listing, own, isMapping } = HP.names;
  const { numbers, library } = HP;
  const BOOLEANS = { true: true, yes: true, false: false, no: false };
  const RATING = "[-+−–]?(?:\\d*[dD][\\d%]|\\d)[\\ddDkhl%./ +*x×−–-]{0,40}";
  const RATED = new RegExp(`^ (?:\\((${RATING})\\)|(${RATING}))$`);

  function plain(raw, types) {
    if (types.includes("boolean") && own(BOOLEANS, raw.toLowerCase()) !== undefined) return BOOLEANS[raw.toLowerCase()];
    const takesFractions = types.includes("number");
    const number = takesFractions || types.includes("integer") ? numbers.parse(raw) : null;
    if (number === null || numbers.isTooLarge(number)) return null;
    // 1.000 is one to some people and a thousand to others.
    return takesFractions || (typeof number === "bigint" && !/\.\d{3}$/.test(raw)) ? numbers.stored(number) : null;
  }

  // A value that no schema types: true, false and numbers are what they look like.
  function loosely(raw) {
    if (Array.isArray(raw)) return raw.map(loosely);
    if (isMapping(raw)) return Object.fromEntries(Object.entries(raw).map(([key, part]) => [key, loosely(part)]));
    const number = plain(raw, ["number"]);
    return number !== null && String(number) === raw ? number : raw === "true" ? true : raw === "false" ? false : raw;
  }

  function choiceOf(field, raw) {
    const tests = [
      (c) => String(c) === raw,
      (c) => fold(String(c)) === fold(raw),
      (c) => c === plain(raw, ["boolean", "number"]),
    ];
    return tests
      .map((test) => field.choices.find((choice) => choice !== null && test(choice)))
      .find((c) => c !== undefined);
  }

  const wanted = (type) =>
    ({
      string: HP.t("text"),
      integer: HP.t("a whole number"),
      number: HP.t("a number"),
      boolean: HP.t("true or false"),
      array: HP.t("a list"),
      object: HP.t("a set of fields"),
    })[type];

  class Typer {
    faults = [];

    // `levels` are the groups of packs in which names are looked for.
    constructor(levels) {
      this.levels = levels;
    }

    refuse(code, trail, message) {
      this.faults.push({ code, trail, message });
      return null;
    }

    value(field, raw, trail) {
      if (!field || field.isFree) return loosely(raw);
      if (typeof raw === "string") return this.scalar(field, raw, trail);
      if (Array.isArray(raw)) {
        if (field.is("array")) return raw.map((item, i) => this.value(field.child(i), item, [...trail, i]));
      } else if (field.refs.length) return this.reference(field, raw, trail);
      else if (field.is("object")) return this.fields(field, raw, trail);
      return this.reshaped(field, raw, trail);
    }

    reshaped(field, raw, trail) {
      const key = !isMapping(raw) && field.shorthand.find((n) => field.child(n).is("array") === Array.isArray(raw));
      if (key) return this.fields(field, { [key]: raw }, trail);
      if (field.is("array")) return [this.value(field.child(0), raw, [...trail, 0])];
      const values = {
        name: quoted(field.name),
        wanted: listing([...field.choices.map(quoted), ...field.types.map(wanted)], true),
        value: typeof raw === "string" ? quoted(raw) : wanted(Array.isArray(raw) ? "array" : "object"),
      };
      return this.refuse("bad-value", trail, HP.t("{name} must be {wanted}, not {value}", values));
    }

    fields(field, raw, trail) {
      const values = [];
      for (const [key, part] of Object.entries(raw)) {
        const [inner, here, name] = [field.child(key), [...trail, key], quoted(key)];
        if (part === null || part === "") continue;
        if (!inner && field.properties.size)
          this.refuse("unknown-field", here, HP.t("there is no field {name} here", { name }));
        else if (inner?.computed)
          this.refuse("computed-field", here, HP.t("{name} is always computed, so it cannot be typed in", { name }));
        else values.push([key, this.value(inner, part, here)]);
      }
      return Object.fromEntries(values);
    }

    scalar(field, raw, trail) {
      const found = choiceOf(field, raw) ?? plain(raw, field.types);
      if (found !== null) return found;
      if (field.is("string")) return this.text(field, raw, trail);
      return field.refs.length ? this.reference(field, { ref: raw }, trail) : this.reshaped(field, raw, trail);
    }

    text(field, text, trail) {
      if (text.length > 1e6) return this.refuse("limit", trail, HP.t("one text may have 1,000,000 characters"));
      try {
        if (field.format === "dice") HP.dice.parse(text);
        if (field.format === "range") HP.ranges.parse(text, 100);
      } catch (problem) {
        if (!(problem instanceof Problem)) throw problem;
        return this.refuse(`bad-${field.format}`, trail, problem.message);
      }
      return text;
    }

    // `Mk 2` may be a whole name, and `Mk 2 3` that name with a rating.
    named(field, typed) {
      const text = typed.replace(/^\[\[([^|]*).*\]\]$/, "$1").trim();
      const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
      for (const end of [text.length, ...spaces.filter((at) => RATED.test(text.slice(at)))]) {
        const found = library.matches(field.entries, text.slice(0, end), this.levels);
        const rating = RATED.exec(text.slice(end));
        if (found.length) return { found, rating: rating ? { rating: rating[1] ?? rating[2] } : {} };
      }
      return { found: [] };
    }

    // A saved reference keeps the `name` that its target had, to tell of one that has gone.
    reference(field, raw, trail) {
      if (!Object.hasOwn(raw, "ref")) {
        const values = this.fields(field.holder(raw), raw, trail);
        return Object.hasOwn(values, "name") ? values : this.refuse("missing-field", trail, HP.t("this needs a name"));
      }
      const { ref, name, ...extras } = raw;
      const { found, rating } = this.named(field, ref);
      const values = this.fields(field, { ...rating, ...extras }, trail);
      if (found.length === 1) return { ref: found[0].ref, name: found[0].name, ...values };
      const words = {
        name: quoted(name ?? ref),
        kind: listing(
          field.kinds.map((kind) => kind.title.toLowerCase()),
          true,
        ),
      };
      if (found.length)
        return this.refuse("ambiguous-ref", trail, HP.t("there is more than one {kind} called {name}", words));
      return this.refuse("unknown-ref", trail, HP.t("there is no {kind} called {name}", words));
    }
  }

  HP.engine.Typer = Typer;
})();
