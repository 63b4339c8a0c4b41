// Holds finished values against their JSON Schema, in the words of the compiler's load/validate.py.
(() => {
  "use strict";
  const { quoted, listing, isMapping } = HP.names;
  const { exact, divide } = HP.numbers;

  const canonical = (value) =>
    JSON.stringify(value, (_, part) => (isMapping(part) ? Object.entries(part).sort() : part));
  const same = (a, b) => canonical(a) === canonical(b);
  const typeOf = (value) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
  const sizeOf = (value) => (isMapping(value) ? Object.keys(value) : [...value]).length;

  // A pattern that only the compiler's engine reads is left to the compiler.
  function matches(pattern, text) {
    const [, flags = "", rest] = /^(?:\(\?([ims]+)\))?([^]*)/.exec(pattern);
    try {
      return new RegExp(
        rest.replace(/\\([-_ "'#&~:])/g, (_, sign) => `\\x${sign.charCodeAt(0).toString(16)}`),
        `u${flags}`,
      ).test(text);
    } catch {
      return true;
    }
  }

  // For each keyword: the type that it applies to, its test, and its message.
  const RULES = {
    minimum: ["number", (v, n) => v >= n, (w) => HP.t("{name} must be at least {wanted}, not {value}", w)],
    maximum: ["number", (v, n) => v <= n, (w) => HP.t("{name} must be at most {wanted}, not {value}", w)],
    exclusiveMinimum: ["number", (v, n) => v > n, (w) => HP.t("{name} must be more than {wanted}, not {value}", w)],
    exclusiveMaximum: ["number", (v, n) => v < n, (w) => HP.t("{name} must be less than {wanted}, not {value}", w)],
    multipleOf: [
      "number",
      (v, n) => typeof divide(exact(v), exact(n)) === "bigint",
      (w) => HP.t("{name} must be a multiple of {wanted}, not {value}", w),
    ],
    minLength: [
      "string",
      (v, n) => sizeOf(v) >= n,
      (w) => HP.t("{name} must have at least {wanted} characters, not {value}", w),
    ],
    maxLength: [
      "string",
      (v, n) => sizeOf(v) <= n,
      (w) => HP.t("{name} may have at most {wanted} characters, not {value}", w),
    ],
    minItems: ["array", (v, n) => v.length >= n, (w) => HP.t("{name} must list at least {wanted}, not {value}", w)],
    maxItems: ["array", (v, n) => v.length <= n, (w) => HP.t("{name} may list at most {wanted}, not {value}", w)],
    minProperties: [
      "object",
      (v, n) => sizeOf(v) >= n,
      (w) => HP.t("{name} must have at least {wanted} fields, not {value}", w),
    ],
    maxProperties: [
      "object",
      (v, n) => sizeOf(v) <= n,
      (w) => HP.t("{name} may have at most {wanted} fields, not {value}", w),
    ],
    uniqueItems: [
      "array",
      (v, on) => !on || new Set(v.map(canonical)).size === v.length,
      (w) => HP.t("{name} lists the same thing twice", w),
    ],
    pattern: [
      "string",
      (v, pattern) => matches(pattern, v),
      (w) => HP.t("{name} cannot be {value}: it must match the pattern {wanted}", w),
    ],
    enum: [
      null,
      (v, all) => all.some((one) => same(v, one)),
      (w) => HP.t("{name} must be {wanted} here, not {value}", w),
    ],
    const: [null, same, (w) => HP.t("{name} must be {wanted} here, not {value}", w)],
    type: [
      null,
      (v, types) => [types].flat().some((type) => type === typeOf(v) || (type === "integer" && Number.isInteger(v))),
      (w) => HP.t("{name} must be of the type {wanted} here", w),
    ],
    not: [null, (v, schema) => !fits(schema, v), (w) => HP.t("{name} is not allowed here", w)],
    anyOf: [
      null,
      (v, forms) => forms.some((form) => fits(form, v)),
      (w) => HP.t("{name} fits none of the forms that its schema allows", w),
    ],
    oneOf: [
      null,
      (v, forms) => forms.filter((form) => fits(form, v)).length === 1,
      (w) => HP.t("{name} must fit exactly one of the forms that its schema allows", w),
    ],
    contains: ["array", contains, (w) => HP.t("{name} lacks an item that its schema asks for", w)],
    dependentRequired: ["object", (v, wanted) => !unmet(v, wanted)],
    required: ["object", (v, keys) => keys.every((key) => Object.hasOwn(v, key))],
  };

  // A key that is there, and one that it needs which is not.
  const unmet = (value, wanted) =>
    Object.entries(wanted)
      .flatMap(([key, others]) => others.map((other) => [key, other]))
      .find(([key, other]) => Object.hasOwn(value, key) && !Object.hasOwn(value, other));

  function contains(items, wanted, { minContains = 1, maxContains = Infinity }) {
    const count = items.filter((item) => fits(wanted, item)).length;
    return minContains <= count && count <= maxContains;
  }

  // The other schemas that apply to this value or to a part of it, each with that part and the steps to it.
  function* applied(schema, value) {
    const whole = [...(schema.allOf ?? []), schema.if && (fits(schema.if, value) ? schema.then : schema.else)];
    if (schema.$ref)
      whole.push(
        [...HP.engine.kinds.values()].find((kind) => `#/$defs/${kind.id.replace("/", ".")}` === schema.$ref)?.schema,
      );
    for (const part of whole) yield [part, value];
    for (const [i, item] of Array.isArray(value) ? value.entries() : [])
      yield [schema.prefixItems?.[i] ?? schema.items, item, i];
    for (const [key, part] of isMapping(value) ? Object.entries(value) : []) {
      const at = (keyword) => HP.names.own(schema[keyword], key);
      const patterned = Object.entries(schema.patternProperties ?? {}).filter(([pattern]) => matches(pattern, key));
      const listed = [at("properties"), ...patterned.map(([, form]) => form)].filter(Boolean);
      for (const form of listed.length ? listed : [schema.additionalProperties]) yield [form, part, key];
      yield* [
        [schema.propertyNames, key],
        [at("dependentSchemas"), value],
      ];
    }
  }

  function* failures(schema, value, trail = []) {
    for (const [keyword, wanted] of Object.entries(schema)) {
      const [type, test] = RULES[keyword] ?? [];
      if (test && (!type || type === typeOf(value)) && !test(value, wanted, schema))
        yield { keyword, wanted, value, trail };
    }
    for (const [form, part, ...steps] of applied(schema, value))
      if (form) yield* failures(form, part, [...trail, ...steps]);
  }

  const fits = (schema, value) => failures(schema, value).next().done;

  // Of alternatives that all failed, the one that was at least of the right type.
  function likeliest(failure) {
    const { keyword, wanted, value, trail } = failure;
    const tries =
      keyword.endsWith("Of") && Array.isArray(wanted) ? wanted.map((form) => [...failures(form, value, trail)]) : [];
    if (tries.some((found) => !found.length)) return failure;
    const near = tries
      .filter((found) => !found.some((f) => f.keyword === "type" && f.trail.length === trail.length))
      .flat();
    if (near.length > 1 && near.every((f) => f.keyword === "required")) {
      return { ...near[0], wanted: near.flatMap((f) => f.wanted), either: true };
    }
    return near.length ? likeliest(near.reduce((best, f) => (f.trail.length > best.trail.length ? f : best))) : failure;
  }

  const wasRefused = (value) => value === null || (typeof value === "object" && Object.values(value).some(wasRefused));

  function explain({ keyword, wanted, value, trail, either }, entryName) {
    const name = quoted(trail.findLast((step) => typeof step === "string") ?? entryName);
    if (keyword === "dependentRequired") {
      const [key, needed] = unmet(value, wanted).map(quoted);
      return [
        {
          code: "missing-field",
          trail,
          message: HP.t("{name} has {key}, so it also needs {needed}", { name, key, needed }),
        },
      ];
    }
    if (keyword === "required") {
      const missing = wanted.filter((key) => !Object.hasOwn(value, key));
      const owner = typeof trail.at(-1) === "number" && !either ? HP.t("this item of {name}", { name }) : name;
      const message = HP.t("{name} needs {fields}", { name: owner, fields: listing(missing.map(quoted), either) });
      return [{ code: "missing-field", trail, message, missing: either ? null : missing }];
    }
    if (wasRefused(value)) return [];
    const shown =
      typeof value === "object" || keyword.includes("Length")
        ? sizeOf(value)
        : typeof value === "number"
          ? value
          : quoted(value);
    const words = { name, wanted: Array.isArray(wanted) ? listing(wanted.map(quoted), true) : wanted, value: shown };
    return [{ code: "bad-value", trail, message: RULES[keyword][2](words) }];
  }

  HP.engine.schemaFaults = (kind, fields, name) =>
    [...failures(kind.schema, fields)].flatMap((failure) => explain(likeliest(failure), name));
})();
