// What counts as the same text, and as a word. Queries and the text that they search both pass through here.
(() => {
  "use strict";
  const LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ" };
  const SCRIPTS = ["Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar"];
  // In these a word may start anywhere.
  const UNSPACED = SCRIPTS.map((script) => `\\p{sc=${script}}`).join("") + "ー";
  const WORD = new RegExp(`[${UNSPACED}]+|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`, "gu");
  const IS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");
  const NOT_ASCII = /[^\0-\x7f]/;
  const NOT_PLAIN = /[^\0-&(-_a-\x7f·]/;

  // Whether folding changes only its case, so that every character keeps its place.
  const isPlain = (text) => !NOT_PLAIN.test(text);

  const foldRun = (run) =>
    run
      .replace(/[’‘ʼ´＇\u00ad\u200b-\u200d\ufe00-\ufe0f\ufeff]/g, "")
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u0640\u064b-\u065f]/g, "")
      .normalize("NFC")
      .replace(/[ßæœøłđðþıς]/g, (letter) => LETTERS[letter])
      .replace(/[‐-—−]/g, "-")
      .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

  // No case, accents, apostrophes or width, and one kind of kana.
  const fold = (text) => (isPlain(text) ? text : text.replace(/[^\0-\x7f]+/g, foldRun).replace(/['`]/g, "")).toLowerCase();

  const words = (folded) => folded.match(NOT_ASCII.test(folded) ? WORD : /[a-z0-9]+/g) || [];

  const [GAP, LETTER, DIGIT] = [1, 2, 3];
  const classes = new Uint8Array(0x10000);
  const classify = (c) => (/\p{N}/u.test(c) ? DIGIT : /[\p{L}\p{M}]/u.test(c) && !IS_UNSPACED.test(c) ? LETTER : GAP);
  const classAt = (text, at) => (at < 0 || at >= text.length ? GAP : (classes[text.charCodeAt(at)] ||= classify(text[at])));

  const [INSIDE, PREFIX, WHOLE] = [1, 2, 3];

  // How well the term at `at` fits the word that it is in; 0 for not at all. The d6 of 2d6 is a word.
  const fitAt = (text, at, length) => {
    const before = classAt(text, at - 1);
    const first = classAt(text, at);
    if (before === first ? first !== GAP : before === LETTER && first === DIGIT) {
      return length > 3 && first === LETTER ? INSIDE : 0;
    }
    return classAt(text, at + length) === GAP || classAt(text, at + length - 1) === GAP ? WHOLE : PREFIX;
  };

  const fit = (text, term, first = text.indexOf(term)) => {
    let best = 0;
    const enough = term.length > 1 ? WHOLE : PREFIX;
    for (let at = first; at >= 0; at = text.indexOf(term, at + 1)) {
      best = Math.max(best, fitAt(text, at, term.length));
      if (best >= enough) break;
    }
    return best;
  };

  // Finds the terms in a row, with only punctuation between them. Null for a single term.
  const phrase = (terms) =>
    terms.length > 1 ? new RegExp(terms.map((term) => term.replace(/[$()*+.?[-^{-}]/g, "\\$&")).join("[^a-z0-9]{0,4}")) : null;

  const isUnspaced = (text) => NOT_ASCII.test(text) && IS_UNSPACED.test(text);
  Object.assign(HP.find, { fold, isPlain, words, fit, fitAt, phrase, isUnspaced, INSIDE, PREFIX, WHOLE });
})();
