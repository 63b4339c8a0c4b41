// What formulas work on: null, booleans, exact numbers, text, arrays, Dicts and Records.
// This file and the next three follow the compiler's language/formula/.
(() => {
  "use strict";
  const { Problem, fold, quoted } = HP.names;
  const numbers = HP.numbers;

  // An entry, a reference or a list item. It has get(name), resolve(name), identity and label.
  class Record {}

  const isNumber = (value) => typeof value === "boolean" || numbers.isExact(value);
  const isText = (value) => typeof value === "string";
  // Equal for values that Python's dicts take for one key.
  const keyOf = (value) => (isNumber(value) ? `number ${needNumber(value)}` : `${typeof value} ${value}`);

  class Dict {
    #pairs = new Map();

    constructor(pairs) {
      for (const [key, value] of pairs) this.#pairs.set(keyOf(key), [this.#pairs.get(keyOf(key))?.[0] ?? key, value]);
      this.keys = [...this.#pairs.values()].map(([key]) => key);
      this.values = [...this.#pairs.values()].map(([, value]) => value);
    }

    get(key) {
      return this.#pairs.get(keyOf(key))?.[1];
    }
  }

  // One evaluation: what it can see, and how much work it has left.
  class Run {
    left = 200000;

    constructor(record = null, lookup = null, names = {}) {
      Object.assign(this, { record, lookup, names: new Map(Object.entries(names)) });
    }

    spend(steps) {
      this.left -= Math.floor(Number(steps));
      if (this.left < 0) throw new Problem(HP.t("it takes more than 200,000 steps"));
    }
  }

  function describe(value) {
    if (Array.isArray(value)) return HP.t("a list");
    if (value instanceof Dict) return HP.t("a dict");
    return isText(value) ? HP.t("the text {text}", { text: quoted(value) }) : quoted(asText(value));
  }

  function needNumber(value) {
    if (!isNumber(value)) throw new Problem(HP.t("{value} is not a number", { value: describe(value) }));
    return typeof value === "boolean" ? BigInt(value) : value;
  }

  function needInteger(value) {
    const number = needNumber(value);
    if (typeof number === "bigint") return number;
    throw new Problem(HP.t("{value} is not a whole number", { value: describe(value) }));
  }

  function needList(value, run) {
    if (value === null) return [];
    if (!Array.isArray(value)) throw new Problem(HP.t("{value} is not a list", { value: describe(value) }));
    run.spend(value.length);
    return value;
  }

  const isTrue = (value) =>
    (value instanceof Dict ? value.keys : Array.isArray(value) ? value : null)?.length !== 0 && !!value;

  function equal(a, b, run) {
    const [left, right] = b instanceof Record ? [b, a] : [a, b];
    if (left instanceof Record) {
      if (isText(right))
        return ["name", "id"].some((key) => isText(left.get(key)) && fold(left.get(key)) === fold(right));
      return right instanceof Record && left.identity === right.identity;
    }
    if (Array.isArray(left) && Array.isArray(right)) {
      run.spend(left.length);
      return left.length === right.length && left.every((item, i) => equal(item, right[i], run));
    }
    if (left instanceof Dict && right instanceof Dict) {
      return (
        left.keys.length === right.keys.length &&
        equal(
          left.values,
          left.keys.map((key) => right.get(key)),
          run,
        )
      );
    }
    return isNumber(left) && isNumber(right) ? keyOf(left) === keyOf(right) : left === right;
  }

  function asText(value, spec = "", run = new Run()) {
    if (isText(value)) return value;
    if (value === null || typeof value === "boolean") return value === null ? "none" : value ? "yes" : "no";
    if (value instanceof Record) return value.label;
    if (numbers.isExact(value)) return numbers.format(value, spec);
    const items = needList(value instanceof Dict ? value.values : value, run);
    return joined(
      items.map((item) => asText(item, spec, run)),
      ", ",
      run,
    );
  }

  function joined(texts, separator, run) {
    run.spend(texts.reduce((length, text) => length + text.length + separator.length, 0) / 10);
    return texts.join(separator);
  }

  HP.formula = {
    Record,
    Dict,
    Run,
    isNumber,
    isText,
    isTrue,
    keyOf,
    describe,
    needNumber,
    needInteger,
    needList,
    equal,
    asText,
    joined,
  };
})();
