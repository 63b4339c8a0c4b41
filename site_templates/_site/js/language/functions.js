// The functions that a formula can call. Each takes the run, then its arguments.
(() => {
  "use strict";
  const { numbers, dice } = HP;
  const { Record, Dict, isNumber, isText, isTrue, keyOf, rank, equal, asText, joined } = HP.formula;
  const { needNumber, needInteger, needList } = HP.formula;

  const ofNumber = (apply) => (run, value) => (value === null ? null : apply(needNumber(value)));
  const ofText =
    (apply, cost = (text) => text.length / 10) =>
    (run, value) => {
      if (value === null) return null;
      const text = asText(value, "", run);
      run.spend(cost(text));
      return apply(text);
    };
  const diceCost = (text) => text.length + 2000 * (text.split(/k/i).length - 1);
  const ofDice = (apply) => (run, value) =>
    isNumber(value) ? value : ofText((text) => apply(dice.parse(text)), diceCost)(run, value);
  const present = (run, items) => needList(items, run).filter((item) => item !== null);
  const sorted = (items) => (items.every(isText) ? [...items] : items.map(needNumber)).sort(rank);

  // Given apart, as in max(0, x), the values are being ordered, and one that is absent leaves no answer.
  const extreme =
    (end) =>
    (run, ...values) => {
      if (values.length > 1) return values.includes(null) ? null : sorted(values).at(end);
      return sorted(present(run, values[0])).at(end) ?? null;
    };

  function all(run, items) {
    const known = present(run, items);
    return known.every(isTrue) && (known.length < (items?.length ?? 0) ? null : true);
  }

  function len(run, value) {
    if (value === null) return null;
    if (isText(value) || Array.isArray(value)) return BigInt([...value].length);
    return BigInt((value instanceof Dict ? value.keys : needList(value, run)).length);
  }

  function round(run, value, places = 0n) {
    if (value === null || places === null) return null;
    return numbers.round(needNumber(value), BigInt(Math.max(-30, Math.min(30, Number(needInteger(places))))));
  }

  function range(run, ...ends) {
    if (ends.includes(null)) return [];
    const [start, stop] = [0n, ...ends.map(needInteger)].slice(-2);
    const length = Math.max(0, Number(stop - start));
    run.spend(length);
    return Array.from({ length }, (_, i) => start + BigInt(i));
  }

  function unique(run, items) {
    const first = new Map();
    for (const item of needList(items, run)) {
      const isGroup = Array.isArray(item) || item instanceof Dict;
      const key = keyOf(item instanceof Record ? item.identity : isGroup ? asText(item, "", run) : item);
      if (!first.has(key)) first.set(key, item);
    }
    return [...first.values()];
  }

  function lookup(run, ...given) {
    if (!run.lookup) throw new HP.names.Problem(HP.t("lookup cannot be used here"));
    return given.includes(null) ? null : run.lookup(...given);
  }

  HP.formula.functions = {
    all,
    len,
    round,
    range,
    unique,
    lookup,
    min: extreme(0),
    max: extreme(-1),
    sum: (run, items) => present(run, items).map(needNumber).reduce(numbers.add, 0n),
    any: (run, items) => needList(items, run).some(isTrue),
    abs: ofNumber(numbers.abs),
    floor: ofNumber(numbers.floor),
    ceil: ofNumber((number) => -numbers.floor(numbers.negate(number))),
    count: (run, items, wanted) => BigInt(needList(items, run).filter((item) => equal(item, wanted, run)).length),
    mean: ofDice(dice.mean),
    lowest: ofDice((tree) => dice.bounds(tree)[0]),
    highest: ofDice((tree) => dice.bounds(tree)[1]),
    join: (run, items, separator = ", ") =>
      joined(
        present(run, items).map((item) => asText(item, "", run)),
        asText(separator, "", run),
        run,
      ),
    sorted: (run, items) => sorted(present(run, items)),
    lower: ofText((text) => text.toLowerCase()),
    upper: ofText((text) => text.toUpperCase()),
    number: (run, value) => (isNumber(value) ? needNumber(value) : ofText(numbers.parse)(run, value)),
  };
})();
