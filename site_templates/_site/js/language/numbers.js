// Exact numbers, as in the compiler's language/numbers.py: a whole number is a BigInt, and any other a Fraction.
(() => {
  "use strict";
  class Fraction {
    constructor(top, bottom) {
      Object.assign(this, { top, bottom });
    }

    toString() {
      return `${this.top}/${this.bottom}`;
    }
  }

  const top = (x) => x.top ?? x;
  const bottom = (x) => x.bottom ?? 1n;
  const size = (n) => (n < 0n ? -n : n);

  function ratio(above, below) {
    let [a, b] = [size(above), size(below)];
    while (b) [a, b] = [b, a % b];
    const common = below < 0n ? -a : a;
    return below === common ? above / common : new Fraction(above / common, below / common);
  }

  const add = (a, b) => ratio(top(a) * bottom(b) + top(b) * bottom(a), bottom(a) * bottom(b));
  const multiply = (a, b) => ratio(top(a) * top(b), bottom(a) * bottom(b));
  const divide = (a, b) => ratio(top(a) * bottom(b), bottom(a) * top(b));
  const negate = (x) => multiply(x, -1n);
  const subtract = (a, b) => add(a, negate(b));
  const order = (a, b) => Math.sign(Number(top(subtract(a, b))));
  const floor = (x) => top(x) / bottom(x) - (top(x) % bottom(x) < 0n ? 1n : 0n);
  const abs = (x) => (top(x) < 0n ? negate(x) : x);
  const power = (x, n) => (n < 0n ? divide(1n, power(x, -n)) : ratio(top(x) ** n, bottom(x) ** n));

  function round(x, places = 0n) {
    const scale = power(10n, places);
    return divide(floor(add(multiply(x, scale), ratio(1n, 2n))), scale);
  }

  function decimal(text) {
    const [, units, decimals, exponent = 0] = /^([+-]?\d*)\.?(\d*)(?:e(.+))?$/i.exec(text);
    return multiply(BigInt(units + decimals), power(10n, BigInt(exponent - decimals.length)));
  }

  // Typographic dashes, and wide, Arabic and Persian digits, become plain, and invisible marks go.
  const plain = (text) =>
    text
      .replace(/[‐‑‒–—−]/g, "-")
      .replace(/[０-９＋－]/g, (wide) => wide.normalize("NFKC"))
      .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => digit.charCodeAt(0) % 16)
      .replace(HP.names.INVISIBLE, "");

  // `+2`, `010`, `1.5`, `1/2`; null for anything else.
  function parse(typed) {
    const text = plain(typed).trim();
    if (text.length >= 100) return null;
    if (/^[+-]?\d+\/[1-9]\d*$/.test(text)) return ratio(...text.split("/").map(BigInt));
    return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d\d?)?$/i.test(text) ? decimal(text) : null;
  }

  // A stored 0.1 stands for one tenth, not for the nearest binary fraction.
  const exact = (value) => (typeof value === "number" ? decimal(String(value)) : value);

  // By way of decimal digits, since dividing two rounded halves would round twice.
  const stored = (x) => Number(x instanceof Fraction ? `${(x.top * 10n ** 200n) / x.bottom}e-200` : x);

  function format(given, spec = "") {
    const [, plus, width, comma, asked, type] = /^(\+?)(0\d)?(,?)(?:\.(\d))?([df%]?)$/.exec(spec);
    const number = multiply(given, type === "%" ? 100n : 1n);
    const places = Number(asked ?? (bottom(multiply(number, 1000000n)) === 1n ? 6 : 2));
    const scaled = round(multiply(number, 10n ** BigInt(places)));
    const digits = String(size(scaled)).padStart(places + 1, "0");
    const decimals = digits.slice(digits.length - places).replace(asked ? /$/ : /0+$/, "");
    const grouped = (text) => (comma ? text.replace(/\B(?=(\d{3})+$)/g, ",") : text);
    let units = digits.slice(0, digits.length - places);
    while (grouped(units).length < Number(width ?? 0)) units = `0${units}`;
    return `${scaled < 0n ? "-" : plus}${grouped(units)}${decimals && "."}${decimals}${type === "%" ? "%" : ""}`;
  }

  HP.numbers = {
    Fraction,
    top,
    bottom,
    ratio,
    add,
    subtract,
    multiply,
    divide,
    negate,
    order,
    floor,
    abs,
    power,
    round,
    plain,
    parse,
    exact,
    stored,
    format,
    isExact: (value) => typeof value === "bigint" || value instanceof Fraction,
    isTooLarge: (x) => order(abs(x), 10n ** 15n) >= 0,
  };
})();
