// Loose matching of names, and the wording of messages, as in the compiler's language/names.py.
(() => {
  "use strict";
  // Latin letters whose mark is part of the letter, so that decomposing leaves it on.
  const BARE = { ø: "o", ł: "l", đ: "d", ħ: "h", ŧ: "t", ı: "i", ƀ: "b", ɨ: "i", ƒ: "f", ƶ: "z", æ: "ae", ß: "ss" };
  const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;

  const fold = (text) =>
    text
      .replace(/[’‘ʼ´]/g, "'")
      .replace(/[“”]/g, '"')
      .replace(/[‐‑–—−]/g, "-")
      .replace(INVISIBLE, "")
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\0-\x7f]/g, (letter) => BARE[letter] ?? letter.replace("ς", "σ"))
      .replace(/([a-z])[\u0300-\u036f]+/g, "$1")
      .normalize("NFC")
      .trim()
      .replace(/\s+/g, " ");

  const slug = (name) =>
    (
      fold(name)
        .replace(/['`]/g, "")
        .replace(/[\ufe00-\ufe0f]/g, " ")
        .match(/[\p{L}\p{N}\p{M}]+/gu) ?? []
    ).join("-");

  const quoted = (text) => {
    const line = [...String(text).slice(0, 200).trim().replace(/\s+/g, " ")];
    return `"${line.length > 60 ? `${line.slice(0, 57).join("")}...` : line.join("")}"`;
  };

  const listing = (items, either = false) => {
    if (items.length < 2) return items.join("");
    const parts = { first: items.slice(0, -1).join(", "), last: items.at(-1) };
    return either ? HP.t("{first} or {last}", parts) : HP.t("{first} and {last}", parts);
  };

  // Authors choose the keys, and one may be "constructor".
  const own = (object, key) => (object != null && Object.hasOwn(object, key) ? object[key] : undefined);
  const isMapping = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

  // A mistake in what was typed, as against a fault in these scripts.
  class Problem extends Error {}

  HP.names = { INVISIBLE, fold, slug, quoted, listing, own, isMapping, Problem };
})();
