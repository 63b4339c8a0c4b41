// Dice notation, read into the same trees as the compiler's language/dice.py:
// ["num", n], ["roll", count, sides, keep] or [sign, left, right]. A negative `keep` keeps the lowest.
(() => {
  "use strict";
  const { Problem, quoted } = HP.names;
  const numbers = HP.numbers;
  const TOKEN = /\s*(?:(\d{0,12})d(\d{1,12}|%)(?:k([hl]?)(\d{0,12}))?|(\d{1,3}(?:,\d{3}){1,3}|\d{1,12})|([-+*()]))/gy;
  const APPLY = { "+": numbers.add, "-": numbers.subtract, "*": numbers.multiply };

  function pool([, typedCount, typedSides, end, typedKeep]) {
    const count = Number(typedCount || 1);
    const sides = ["%", "00"].includes(typedSides) ? 100 : Number(typedSides);
    const keep = typedKeep === undefined ? count : Number(typedKeep || 1);
    if (count < 1 || count > 1000 || sides < 1 || sides > 10000) {
      throw new Problem(HP.t("a roll takes 1 to 1,000 dice of 1 to 10,000 sides"));
    }
    if (keep < 1 || keep > count) throw new Problem(HP.t("cannot keep {keep} of {count} dice", { keep, count }));
    if (sides === 66 || sides === 666) {
      if (keep < count || count > 10) {
        throw new Problem(HP.t("d{sides} is read as digits: roll at most 10 of them, and keep them all", { sides }));
      }
      const die = ["roll", 1, 6, 0];
      const digits = [...String(sides).slice(1)].reduce((left) => ["+", ["*", left, ["num", 10]], die], die);
      return Array(count)
        .fill(digits)
        .reduce((left) => ["+", left, digits]);
    }
    if (keep < count && count * sides > 400) {
      throw new Problem(HP.t("when only some dice are kept, they may have 400 faces in all"));
    }
    return ["roll", count, sides, keep === count ? 0 : end === "l" ? -keep : keep];
  }

  function parse(text) {
    const plain = numbers.plain(text).toLowerCase().replace(/[×x]/g, "*").trim();
    const tokens = [...plain.matchAll(TOKEN)];
    if (tokens.length > 100) throw new Problem(HP.t("dice may have at most 50 terms"));
    const isWhole = tokens.map((token) => token[0]).join("") === plain;
    const refuse = () => {
      throw new Problem(HP.t("{text} is not dice", { text: quoted(text) }));
    };
    const take = (...signs) => (signs.includes(tokens[0]?.[6]) ? tokens.shift()[6] : null);
    const factor = () => {
      const token = tokens.shift() ?? refuse();
      if (token[5]) return ["num", Number(token[5].replaceAll(",", ""))];
      if (token[2]) return pool(token);
      const inner = token[6] === "(" ? sum() : refuse();
      return take(")") ? inner : refuse();
    };
    const product = () => {
      let tree = factor();
      while (take("*")) tree = ["*", tree, factor()];
      return tree;
    };
    const sum = () => {
      let tree = take("+", "-") === "-" ? ["-", ["num", 0], product()] : product();
      for (let sign; (sign = take("+", "-"));) tree = [sign, tree, product()];
      return tree;
    };
    const tree = sum();
    if (tokens.length || !isWhole) refuse();
    if (bounds(tree).some(numbers.isTooLarge)) {
      throw new Problem(HP.t("{text} can total more than 15 digits", { text: quoted(text) }));
    }
    return tree;
  }

  function isDice(text) {
    try {
      return Boolean(parse(text));
    } catch (problem) {
      if (problem instanceof Problem) return false;
      throw problem;
    }
  }

  function bounds([form, a, b, keep]) {
    if (form === "num") return [BigInt(a), BigInt(a)];
    if (form === "roll") return [1, b].map((face) => BigInt((Math.abs(keep) || a) * face));
    const right = bounds(b);
    const ends = bounds(a).flatMap((x) => right.map((y) => APPLY[form](x, y)));
    ends.sort(numbers.order);
    return [ends[0], ends[3]];
  }

  // Each face adds one for each kept die that reaches it, and those are the highest of the dice that reach it.
  function meanOfHighest(count, sides, keep) {
    let total = 0n;
    for (let face = 1n; face <= sides; face++) {
      for (let reach = 1n, ways = count; reach <= count; ways = (ways * (count - reach)) / ++reach) {
        total += (reach < keep ? reach : keep) * ways * (sides - face + 1n) ** reach * (face - 1n) ** (count - reach);
      }
    }
    return numbers.ratio(total, sides ** count);
  }

  function mean([form, ...parts]) {
    if (form in APPLY) return APPLY[form](...parts.map(mean));
    const [count, sides, keep] = parts.map(BigInt);
    if (form === "num") return count;
    if (!keep) return numbers.ratio(count * (sides + 1n), 2n);
    const highest = meanOfHighest(count, sides, numbers.abs(keep));
    return keep > 0n ? highest : numbers.subtract(-keep * (sides + 1n), highest);
  }

  // The total, with each die as [face, whether it was kept].
  function roll([form, a, b, keep]) {
    if (form === "num") return { total: a, faces: [] };
    if (form === "roll") {
      const faces = Array.from({ length: a }, () => [1 + Math.floor(Math.random() * b), false]);
      const kept = [...faces].sort(([x], [y]) => (y - x) * keep).slice(0, Math.abs(keep) || a);
      for (const die of kept) die[1] = true;
      return { total: kept.reduce((total, [face]) => total + face, 0), faces };
    }
    const [left, right] = [roll(a), roll(b)];
    const total = Number(APPLY[form](BigInt(left.total), BigInt(right.total)));
    return { total, faces: [...left.faces, ...right.faces] };
  }

  HP.dice = { parse, isDice, bounds, mean, roll };
})();
