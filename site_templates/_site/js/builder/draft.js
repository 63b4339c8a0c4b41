// A draft is what has been entered so far: text, lists and mappings, blanks included. A reference is {ref, name, ...}.
(() => {
  "use strict";
  const { own, isMapping, fold, slug } = HP.names;
  const { engine, library } = HP;
  const mapped = (value, change) =>
    Object.fromEntries(Object.entries(value).flatMap(([key, part]) => change(key, part)));

  // Control characters and half characters come only by pasting, and a content file cannot hold them.
  const tidy = (text) =>
    text
      .replace(/\r\n?|[\u2028\u2029]/g, "\n")
      .replace(/[^\P{Cc}\n\t]/gu, " ")
      .replace(/\p{Cs}/gu, "\ufffd")
      .trim();
  const isBlank = (value) => (typeof value === "string" ? !tidy(value) : Object.values(value ?? {}).every(isBlank));
  const at = (draft, trail) => trail.reduce(own, draft);

  function put(draft, [step, ...rest], value) {
    const keep = (part) =>
      Object.defineProperty(draft, step, { value: part, enumerable: true, writable: true, configurable: true });
    if (rest.length) {
      if (!own(draft, step)) keep(typeof rest[0] === "number" ? [] : {});
      put(draft[step], rest, value);
    } else if (value !== undefined) keep(value);
    else if (Array.isArray(draft)) draft.splice(step, 1);
    else delete draft[step];
  }

  // Without its blanks. `change(field, text, trail)` may rewrite each text.
  function pruned(field, value, change = (_, text) => text, trail = []) {
    if (typeof value === "string") return change(field, tidy(value), trail);
    const holder = isMapping(value) ? field?.holder(value) : field;
    const inner = (step, part) => pruned(holder?.child(step), part, change, [...trail, step]);
    if (Array.isArray(value)) return value.filter((item) => !isBlank(item)).map((item, i) => inner(i, item));
    return mapped(value, (key, part) => (isBlank(part) ? [] : [[tidy(key), inner(key, part)]]));
  }

  // Where a place in the draft is once the blanks are gone; null for a blank item of a list.
  function prunedTrail(draft, trail) {
    const steps = trail.map((step, i) => {
      const list = at(draft, trail.slice(0, i));
      if (typeof step !== "number") return step;
      return isBlank(list?.[step]) ? null : list.slice(0, step).filter((item) => !isBlank(item)).length;
    });
    return steps.includes(null) ? null : steps;
  }

  // A saved draft as today's fields take it. What has no place in them is given to `stray(key, value)`.
  function conformed(field, value, stray, key = "") {
    if (value === null || value === undefined || value === "") return "";
    if (!field) return conformed(new engine.Field({}), value, stray, key);
    const { takesOne, isFree } = field;
    if (Array.isArray(value)) {
      if (field.is("array") || isFree) return value.map((item, i) => conformed(field.child(i), item, stray, key));
      if (value.length === 1) return conformed(field, value[0], stray, key);
    } else if (!isMapping(value)) {
      if (takesOne || isFree) return String(value);
      if (field.refs.length) return { ref: String(value) };
    } else if (field.refs.length || field.is("object") || isFree) return conformedFields(field, value, stray);
    if (field.is("array")) return [conformed(field.child(0), value, stray, key)];
    stray(key, value);
    return "";
  }

  function conformedFields(field, value, stray) {
    const holder = field.holder(value);
    const isLink = field.refs.length > 0 && holder === field;
    return mapped(value, (key, part) => {
      const inner = holder.child(key);
      if (isLink && (key === "ref" || key === "name")) return [[key, String(part)]];
      if (inner ? !inner.computed : !holder.properties.size) return [[key, conformed(inner, part, stray, key)]];
      stray(key, part);
      return [];
    });
  }

  // The fields of every entry that a builder offers.
  const common = (kind) => [...new Set(["name", "text", "tags", ...kind.needs])].map((name) => kind.whole.child(name));

  function conform(kind, saved) {
    const strays = [];
    const offered = kind.own.with([...common(kind), ...kind.own.properties.values()]);
    const draft = conformedFields(offered, saved, (key, value) => strays.push(`${key}: ${JSON.stringify(value)}`));
    return { draft, strays };
  }

  const defaultName = (kind) => HP.t("New {kind}", { kind: kind.title });

  // Works a draft out. `names` are the entries that its links may name, and without them links are left as they are.
  function compile(kind, draft, game, names = null) {
    const [notes, linked] = [[], []];
    const name = tidy(draft.name ?? "").replace(/\s+/g, " ") || defaultName(kind);
    const resolves = (text, embeds) => {
      // An entry's own name finds the entry, which it cannot embed.
      if ([fold(name), slug(name)].includes(fold(text))) return !embeds && Boolean(text);
      const found = library.matches(names, text, [library.around(game)]);
      return found.length === 1 && linked.push(found[0].ref) > 0;
    };
    const mend = (field, text, trail) => {
      const tell = (message) => notes.push({ code: "plain-text", trail, message, isWarning: true });
      return field?.format === "markdown" && names ? HP.prose.mend(text, resolves, tell) : text;
    };
    const raw = pruned(kind.whole, { ...draft, name }, mend);
    const result = engine.compile(kind, raw, game);
    return { ...result, raw, linked, faults: [...result.faults, ...notes] };
  }

  // An entry's published values, less those that its defaults and formulas give by themselves.
  function fromRecord(record, game) {
    const { kind, name, text, tags, fields } = record;
    const { draft } = conform(kind, { name, text, tags, ...fields });
    const outcome = () => JSON.stringify(compile(kind, draft, game).fields);
    const wanted = outcome();
    (function thin(field, value) {
      for (const [key, part] of typeof value === "object" ? Object.entries(value) : []) {
        const inner = Array.isArray(value) ? field?.child(Number(key)) : field?.holder(value).child(key);
        if (inner?.hasRule && isMapping(value)) {
          value[key] = "";
          if (outcome() === wanted) continue;
          value[key] = part;
        }
        thin(inner, part);
      }
    })(kind.whole, draft);
    return draft;
  }

  // A link's fragment is `v1=` and the draft as JSON, in UTF-8 and base64url.
  function encode(kind, draft) {
    const bytes = new TextEncoder().encode(JSON.stringify(pruned(kind.whole, draft)));
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return `v1=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  }

  // Null for one that was cut short or changed.
  function decode(text) {
    try {
      const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
        letter.charCodeAt(0),
      );
      const saved = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
      return isMapping(saved) ? saved : null;
    } catch {
      return null;
    }
  }

  HP.drafts = {
    isBlank,
    at,
    put,
    pruned,
    prunedTrail,
    common,
    conform,
    defaultName,
    compile,
    fromRecord,
    encode,
    decode,
  };
})();
