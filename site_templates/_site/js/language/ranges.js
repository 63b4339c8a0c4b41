// Ranges as books print them, as in the compiler's language/ranges.py. One is [low, high]; null is an open end.
(() => {
  "use strict";
  const { Problem, quoted } = HP.names;
  const N = "([+-]?\\d{1,15})";
  const whole = (pattern) => new RegExp(`^(?:${pattern})$`);
  const BETWEEN = whole(`${N}(?: ?(?:-|to|\\.\\.) ?${N})?`);
  const AT_LEAST = whole(`${N} ?(?:\\+|(?:or|and) (?:more|higher|above|over|up))|(?:>=|≥) ?${N}`);
  const AT_MOST = whole(`${N} ?(?:-|(?:or|and) (?:less|fewer|lower|below|under))|(?:<=|≤|up to) ?${N}`);
  const BEYOND = whole(`([<>]) ?${N}`);

  function range(part, text, top) {
    const number = (digits, endsRange) =>
      top === 10 ** digits.length && /^0+$/.test(digits) && (top > 10 || endsRange) ? top : Number(digits);
    let found;
    if ((found = BETWEEN.exec(part))) {
      const low = number(found[1]);
      const high = found[2] ? number(found[2], low > 0) : low;
      if (low <= high) return [low, high];
      const values = { text: quoted(text), low, high };
      throw new Problem(HP.t("the range {text} runs backwards, from {low} down to {high}", values));
    }
    if ((found = AT_LEAST.exec(part))) return [number(found[1] ?? found[2]), null];
    if ((found = AT_MOST.exec(part))) return [null, number(found[1] ?? found[2])];
    if ((found = BEYOND.exec(part)))
      return found[1] === "<" ? [null, number(found[2]) - 1] : [number(found[2]) + 1, null];
    throw new Problem(HP.t("{text} is not a number or a range", { text: quoted(text) }));
  }

  // `top` is the die's highest total: `00` is 100 on a d100.
  function parse(text, top = 0) {
    const plain = HP.numbers.plain(text).toLowerCase().trim().replace(/\s+/g, " ").replace(/\.$/, "");
    // A table that runs from 00 to 99.
    const lowEnd = top === 100 && /^00 ?- ?(\d?[1-9]|[1-9]0)$/.exec(plain);
    if (lowEnd)
      return [
        [1, Number(lowEnd[1])],
        [100, 100],
      ];
    return plain.split(/,(?: or )?| or (?=\d)/).map((part) => range(part.trim(), text, top));
  }

  const holds = ([low, high], number) => (low ?? number) <= number && number <= (high ?? number);

  HP.ranges = { parse, holds };
})();
