// A worked-out draft as a content file. Only what was entered is written, so the compiler computes the rest again.
(() => {
  "use strict";
  const { isMapping, fold, slug } = HP.names;
  const { library } = HP;
  const UNPRINTABLE = /[\t\ufeff\ufffe\uffff]/g;
  // Words that start with a letter or as dice do, and that hold nothing YAML reads as a sign.
  const PLAIN = /^(?!(?:true|false|yes|no|on|off|null)$)(?:\p{L}|\d+d\d)(?:[\p{L}\p{N}\p{M}_.'’/+-]| (?! |$))*$/iu;
  // In a block of text, the compiler would take such a line for a field that slipped in.
  const FIELD_LIKE = /^[ -]*[\w-]+:(\s|$)/m;

  function scalar(value) {
    if (typeof value !== "string" || PLAIN.test(value)) return String(value);
    return JSON.stringify(value).replace(
      UNPRINTABLE,
      (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
  }

  function flow(value) {
    if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
    if (!isMapping(value)) return scalar(value);
    return `{${Object.entries(value)
      .map(([key, part]) => `${scalar(key)}: ${flow(part)}`)
      .join(", ")}}`;
  }

  // What follows a key's colon, or an item's dash.
  function block(value, indent, isItem = false) {
    if (
      typeof value === "string" &&
      value.includes("\n") &&
      value.search(UNPRINTABLE) < 0 &&
      value === value.trim() &&
      !FIELD_LIKE.test(value)
    ) {
      return ` |-\n${value
        .split("\n")
        .map((line) => line && indent + line)
        .join("\n")}`;
    }
    const short = flow(value);
    const isListOfMappings = Array.isArray(value) && value.some(isMapping);
    if (typeof value !== "object" || (indent.length > 4 && indent.length + short.length < 100 && !isListOfMappings))
      return ` ${short}`;
    const lines = Array.isArray(value)
      ? value.map((item) => `-${block(item, `${indent}  `, true)}`)
      : Object.entries(value).map(([key, part]) => `${scalar(key)}:${block(part, `${indent}  `)}`);
    return (isItem ? " " : `\n${indent}`) + lines.join(`\n${indent}`);
  }

  // A reference goes by its name wherever that finds it and nothing else.
  function reference(field, { ref, name, ...extras }, writer) {
    const isClear = (text, rating) => {
      const { found, rating: read } = writer.typer.named(field, text);
      return found.length === 1 && found[0].ref === ref && read.rating === rating && fold(name) !== writer.ownName;
    };
    const target = isClear(name) && !name.startsWith("[[") ? name : ref;
    const keys = Object.keys(extras).join();
    writer.packs.add(library.packOf(ref));
    if (!keys) return target;
    const rated = `${target} ${extras.rating}`;
    return keys === "rating" && isClear(rated, String(extras.rating))
      ? rated
      : { ref: target, ...written(field, extras, undefined, writer, field) };
  }

  // In the schema's order. A value that was refused is written as typed, for the compiler to point at.
  function written(field, value, raw, writer, holder = isMapping(value) ? field?.holder(value) : field) {
    if (value === null) return raw?.ref ?? raw;
    if (Array.isArray(value)) return value.map((item, i) => written(field?.child(i), item, raw?.[i], writer));
    if (!isMapping(value)) return value;
    if (field?.refs.length && Object.hasOwn(value, "ref"))
      return reference(field, { ...value, ...refused(value, raw) }, writer);
    const keys = new Set(
      [...(holder?.properties.keys() ?? []), ...Object.keys(value)].filter((key) => Object.hasOwn(value, key)),
    );
    return Object.fromEntries(
      [...keys].map((key) => [key, written(holder?.child(key), value[key], raw?.[key], writer)]),
    );
  }

  const refused = (value, raw) =>
    Object.fromEntries(
      Object.keys(value)
        .filter((key) => value[key] === null)
        .map((key) => [key, raw?.[key]]),
    );

  // `result` is from HP.drafts.compile.
  HP.toYaml = ({ kind, values, raw, linked }, game) => {
    const packs = new Set([game, kind.pack, ...linked.map(library.packOf)]);
    const writer = { packs, typer: new HP.engine.Typer([library.around(game)]), ownName: fold(values.name) };
    const id = slug(values.name) ? {} : { id: `new-${kind.name}` };
    const entry = written(kind.whole, { ...values, ...id }, raw, writer);
    const comment = HP.t("Any pack but these needs this line in its pack.yaml:");
    return `# ${comment}\n# requires: ${flow([...packs])}\n${scalar(kind.key)}:\n  -${block(entry, "    ", true)}\n`;
  };
})();
