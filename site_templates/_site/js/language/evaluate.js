// Evaluates the trees that the compiler parsed. Its language/formula/syntax.py lists the nodes.
(() => {
  "use strict";
  const { Dict, Run, isNumber, isText, isTrue, describe, needList, asText, joined } = HP.formula;
  const { calculate, compare, member, index, part, functions } = HP.formula;

  const value = (run, [node, ...parts]) => NODES[node](run, ...parts);
  const list = (run, trees) => trees.map((tree) => value(run, tree));

  // Binds the loops' names in turn, yielding the innermost list and the index in it.
  function* visits(run, [[name, source, conditions], ...rest]) {
    const items = needList(value(run, source), run);
    const outer = run.names;
    run.names = new Map(outer);
    for (const [position, item] of items.entries()) {
      run.names.set(name, item);
      if (!conditions.every((condition) => isTrue(value(run, condition)))) continue;
      if (rest.length) yield* visits(run, rest);
      else yield [items, position];
    }
    run.names = outer;
  }

  function dict(run, pairs) {
    const keys = pairs.map(([key]) => value(run, key));
    const unfit = keys.find((key) => !isText(key) && !isNumber(key));
    if (unfit !== undefined)
      throw new HP.names.Problem(HP.t("{value} cannot be a dict's key", { value: describe(unfit) }));
    return new Dict(pairs.map(([, tree], i) => [keys[i], value(run, tree)]));
  }

  const logic = (stopAt) => (run, trees) => {
    let last;
    for (const tree of trees) if (isTrue((last = value(run, tree))) === stopAt) break;
    return last;
  };

  function chain(run, first, others) {
    let left = value(run, first);
    for (const [sign, tree] of others) {
      const right = value(run, tree);
      const holds = compare(sign, left, right, run);
      if (!holds) return holds;
      left = right;
    }
    return true;
  }

  // An f-string with an absent part has no value, like arithmetic. A message is always printed.
  const text = (needsAll) => (run, parts) => {
    const values = parts.map(([tree]) => value(run, tree));
    if (needsAll && values.includes(null)) return null;
    return joined(
      values.map((piece, i) => asText(piece, parts[i][1], run)),
      "",
      run,
    );
  };

  const constant = (run, given = null) => given;
  const NODES = {
    list,
    dict,
    none: constant,
    bool: constant,
    text: constant,
    num: (run, top, bottom) => HP.numbers.ratio(BigInt(top), BigInt(bottom)),
    name: (run, name) => (run.names.has(name) ? run.names.get(name) : (run.record?.resolve(name) ?? null)),
    field: (run, owner, name) => member(value(run, owner), name),
    index: (run, owner, key) => index(value(run, owner), value(run, key), run),
    slice: (run, owner, ...ends) => part(value(run, owner), list(run, ends), run),
    neg: (run, tree) => calculate("-", 0n, value(run, tree), run),
    not: (run, tree) => !isTrue(value(run, tree)),
    math: (run, sign, left, right) => calculate(sign, value(run, left), value(run, right), run),
    and: logic(false),
    or: logic(true),
    compare: chain,
    if: (run, test, then, otherwise) => value(run, isTrue(value(run, test)) ? then : otherwise),
    call: (run, name, trees) => functions[name](run, ...list(run, trees)),
    each: (run, item, loops) => Array.from(visits(run, loops), () => value(run, item)),
    format: text(true),
    message: text(false),
  };

  HP.formula.evaluate = (tree, record, lookup, names) => value(new Run(record, lookup, names), tree);

  // For each item of a check's `each`: the loops' names, the innermost list, and the item's index in it.
  HP.formula.visit = function* (loops, record, lookup) {
    const run = new Run(record, lookup);
    for (const [items, position] of visits(run, loops)) yield [Object.fromEntries(run.names), items, position];
  };
})();
