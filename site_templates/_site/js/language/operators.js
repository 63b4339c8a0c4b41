// Arithmetic, comparison and indexing on formula values. Text is counted in characters, as Python counts it.
(() => {
  "use strict";
  const { Problem, quoted } = HP.names;
  const { top, bottom, abs, add, subtract, multiply, divide, floor, order, power } = HP.numbers;
  const { Record, Dict, isText, describe, needNumber, needInteger, needList, equal, asText } = HP.formula;
  const BITS = 256n;

  function nonZero(number) {
    if (number === 0n) throw new Problem(HP.t("it divides by zero"));
    return number;
  }

  function raise(base, exponent) {
    const size = BigInt((abs(top(base)) | bottom(base)).toString(2).length - 1);
    if (abs(needInteger(exponent)) * (size || 1n) > BITS)
      throw new Problem(HP.t("a number in it grows too large at **"));
    return power(exponent < 0n ? nonZero(base) : base, exponent);
  }

  const MATH = {
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": (a, b) => divide(a, nonZero(b)),
    "//": (a, b) => floor(divide(a, nonZero(b))),
    "%": (a, b) => subtract(a, multiply(b, MATH["//"](a, b))),
    "**": raise,
  };

  function calculate(sign, left, right, run) {
    if (left === null || right === null) return null;
    if (sign === "+" && isText(left) && isText(right)) {
      run.spend(1 + Math.floor(left.length / 10) + right.length / 10);
      return left + right;
    }
    if (sign === "+" && Array.isArray(left) && Array.isArray(right)) {
      run.spend(left.length + right.length);
      return left.concat(right);
    }
    if (sign === "*" && Array.isArray(left)) {
      const times = Math.max(0, Number(needInteger(right)));
      run.spend((left.length || 1) * times);
      return Array(times).fill(left).flat();
    }
    const result = MATH[sign](needNumber(left), needNumber(right));
    if ((abs(top(result)) | bottom(result)) >> BITS) throw new Problem(HP.t("a number in it grows too large"));
    return result;
  }

  // Below zero when `left` comes first.
  function rank(left, right) {
    if (!isText(left) || !isText(right)) return order(needNumber(left), needNumber(right));
    let at = 0;
    while (at < left.length && left[at] === right[at]) at++;
    return (left.codePointAt(at) ?? -1) - (right.codePointAt(at) ?? -1);
  }

  const ORDER = { "<": (n) => n < 0, "<=": (n) => n <= 0, ">": (n) => n > 0, ">=": (n) => n >= 0 };

  function compare(sign, left, right, run) {
    if (sign in ORDER) return left === null || right === null ? null : ORDER[sign](rank(left, right));
    if (sign === "==" || sign === "!=") return equal(left, right, run) === (sign === "==");
    if (isText(right)) {
      run.spend(right.length / 100);
      return left === null ? null : right.includes(asText(left, "", run)) === (sign === "in");
    }
    const items = needList(right instanceof Dict ? right.keys : right, run);
    return items.some((item) => equal(left, item, run)) === (sign === "in");
  }

  function member(owner, name) {
    if (Array.isArray(owner)) throw new Problem(HP.t("a list has no {name}", { name: quoted(name) }));
    return owner instanceof Record || owner instanceof Dict ? (owner.get(name) ?? null) : null;
  }

  function sequence(value) {
    if (isText(value)) return [...value];
    if (Array.isArray(value)) return value;
    throw new Problem(HP.t("{value} is not a list", { value: describe(value) }));
  }

  function index(owner, key, run) {
    if (owner === null || key === null) return null;
    if (owner instanceof Record) return owner.get(asText(key, "", run));
    if (owner instanceof Dict) {
      run.spend(owner.keys.length);
      return owner.values[owner.keys.findIndex((name) => equal(name, key, run))] ?? null;
    }
    const position = Number(needInteger(key));
    return sequence(owner).at(position) ?? null;
  }

  function part(owner, ends, run) {
    if (owner === null) return null;
    const [start, stop, step = 1] = ends.map((end) => (end === null ? undefined : Number(needInteger(end))));
    if (step === 0) throw new Problem(HP.t("a slice cannot step by zero"));
    const items = sequence(owner);
    run.spend(items.length / 10);
    const [least, most] = step > 0 ? [0, items.length] : [-1, items.length - 1];
    const place = (end) => Math.max(least, Math.min(most, end < 0 ? end + items.length : end));
    const last = place(stop ?? step * Infinity);
    const found = [];
    for (let at = place(start ?? -step * Infinity); (last - at) * step > 0; at += step) found.push(items[at]);
    return isText(owner) ? found.join("") : found;
  }

  Object.assign(HP.formula, { calculate, rank, compare, member, index, part });
})();
