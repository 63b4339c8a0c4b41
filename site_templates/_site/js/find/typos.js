// Forgives one slip in a word: a letter that is wrong, missing, extra or swapped with the next.
(() => {
  "use strict";
  const { words, fit, isUnspaced, PREFIX } = HP.find;
  const MOST_CORRECTIONS = 2;
  const [NEAR_START, NEAR_WORD] = [1, 2];

  // d6 is not a slip for d8, and a short word is one letter from too many others.
  const isCorrectable = (term) => term.length > 2 && !/\d/.test(term) && !isUnspaced(term);

  const endsIn = (word, from, typed, rest) => {
    if (from + typed.length - rest > word.length) return 0;
    while (rest < typed.length) if (word.charCodeAt(from++) !== typed.charCodeAt(rest++)) return 0;
    return from === word.length ? NEAR_WORD : typed.length > 4 ? NEAR_START : 0;
  };

  // Whether `typed` is one slip from the word or, since it may be unfinished, from the word's start.
  const nearness = (typed, word) => {
    if (word.length < 2 || word.length < typed.length - 1) return 0;
    const first = word.charCodeAt(0);
    const second = word.charCodeAt(1);
    const isAlike = first === typed.charCodeAt(0) || first === typed.charCodeAt(1);
    if (!isAlike && second !== typed.charCodeAt(0) && second !== typed.charCodeAt(1)) return 0;
    let at = 0;
    while (at < typed.length && typed.charCodeAt(at) === word.charCodeAt(at)) at++;
    const isSwap = at + 1 < Math.min(typed.length, word.length) && typed[at] === word[at + 1] && typed[at + 1] === word[at];
    const left = Math.max(endsIn(word, at + 1, typed, at), isSwap ? endsIn(word, at + 2, typed, at + 2) : 0);
    if (typed.length < 4) return left;
    return Math.max(left, endsIn(word, at + 1, typed, at + 1), endsIn(word, at, typed, at + 1));
  };

  const nearWord = (name, term, mayCorrect) => {
    if (fit(name.folded, term) >= PREFIX) return term;
    if (mayCorrect) for (const word of name.parts) if (nearness(term, word)) return word;
    return null;
  };

  // The first of an entry's names that has each term or something near it, with the words that it has for them.
  HP.find.nearName = (names, query) => {
    query.correctable ??= query.terms.map(isCorrectable);
    for (let via = 0; via < names.length; via++) {
      const name = names[via];
      if (!nearWord(name, query.terms[0], query.correctable[0])) continue;
      const terms = query.terms.map((term, index) => nearWord(name, term, query.correctable[index]));
      const closeness = 25 * nearness(query.spaced, name.spaced) + 10 / (name.tight.length + 1);
      if (!terms.includes(null)) return { via, terms, closeness };
    }
    return null;
  };

  // Knows the words of the whole site, and how often each is used.
  HP.find.Speller = class {
    counts = new Map();
    known = new Map();
    learned = 0;

    constructor(records) {
      this.records = records;
    }

    learn(until) {
      while (this.learned < this.records.length && performance.now() < until) {
        const { heading, body } = this.records[this.learned++];
        for (const word of words(`${heading} ${body}`)) this.counts.set(word, (this.counts.get(word) || 0) + 1);
      }
    }

    learnInBackground() {
      setTimeout(() => {
        this.learn(performance.now() + 3);
        if (this.learned < this.records.length) this.learnInBackground();
      });
    }

    options(term) {
      if (isUnspaced(term)) return [this.keywords(term)];
      if (!isCorrectable(term)) return [term];
      const found = [];
      for (const word of this.counts.keys()) {
        if (word.startsWith(term)) return [term];
        const near = nearness(term, word);
        if (near) found.push([word, near * 1e9 + this.counts.get(word)]);
      }
      return found.sort((a, b) => b[1] - a[1]).slice(0, MOST_CORRECTIONS).map(([word]) => word);
    }

    // Text without spaces is tried as separate words, less the particles between them.
    keywords(term) {
      if (!Intl.Segmenter) return term;
      const segments = Array.from((this.segmenter ??= new Intl.Segmenter("ja", { granularity: "word" })).segment(term));
      return segments.map(({ segment }) => segment).filter((word) => !/^[のがをはにとでもへや]$/.test(word)).join(" ") || term;
    }

    // Queries that may have been meant, the likeliest first.
    corrections({ terms }) {
      this.learn(Infinity);
      const options = terms.map((term) => this.known.get(term) ?? this.known.set(term, this.options(term)).get(term));
      if (options.some((some) => !some.length)) return [];
      const queries = Array.from({ length: MOST_CORRECTIONS }, (_, n) => options.map((some) => some[n] ?? some[0]).join(" "));
      return [...new Set(queries)].filter((query) => query !== terms.join(" "));
    }
  };
})();
