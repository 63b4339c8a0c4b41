// Finds and orders entries by scanning their folded text. Names are searched at once, the rest as it arrives.
(() => {
  "use strict";
  const { fold, words, fit, phrase, PREFIX, WHOLE } = HP.find;
  // Ranks. What is added within a rank stays under 100.
  const [EXACT, ALIAS, STARTS, IN_NAME, INFLECTED, BODY, MISSPELT] = [800, 700, 600, 500, 400, 300, 200];
  const HOME_GAME = 20;
  const MOST_TERMS = 12;
  const MOST_KEPT = 100; // terms
  const [UNKNOWN, ABSENT] = [-2, -1];
  const LANES = 8;

  const nameOf = (typed) => {
    const folded = fold(typed);
    const parts = words(folded);
    return { folded, parts, spaced: parts.join(" "), tight: parts.join("") };
  };

  const recordOf = (item, place, kind) => {
    const names = item.aliases.length ? [item.name, ...item.aliases].map(nameOf) : [nameOf(item.name)];
    const heading = names.reduceRight((rest, name) => `${name.folded}\n${rest}`, kind);
    const initials = names.reduce((some, name) => some + name.tight.charAt(0), "");
    return { item, place, names, initials, heading, text: "", body: "", home: item.group.game === HP.game ? HOME_GAME : 0 };
  };

  const queryOf = (typed) => {
    const query = nameOf(typed.trim().slice(0, 200));
    const terms = (query.parts.length ? query.parts : query.folded.split(/\s+/).filter(Boolean)).slice(0, MOST_TERMS);
    return { ...query, terms, initial: query.tight.slice(0, 1), phrase: phrase(terms) };
  };

  const nameScore = (name, query, isAlias) => {
    if (name.folded === query.folded) return isAlias ? ALIAS + 50 : EXACT + 50;
    if (!query.tight) return name.folded.includes(query.folded) ? IN_NAME : 0;
    if (name.tight === query.tight) return isAlias ? ALIAS : EXACT;
    const bonus = (isAlias ? 0 : 5) + 10 / (name.folded.length + 1);
    if (name.spaced.startsWith(query.spaced)) return STARTS + bonus + (name.spaced[query.spaced.length] === " " ? 30 : 0);
    if (query.tight.length > 4 && name.tight.startsWith(query.tight)) return STARTS + bonus;
    let worst = WHOLE;
    for (const term of query.terms) if (!(worst = Math.min(worst, fit(name.folded, term)))) break;
    if (worst) return IN_NAME + 20 * worst + bonus;
    // A plural finds the singular, in many languages.
    const extra = query.tight.length - name.tight.length;
    return name.tight.length > 3 && extra > 0 && extra < 3 && query.spaced.startsWith(name.spaced) ? INFLECTED + bonus : 0;
  };

  // How well each record holds one term. A query mostly repeats the last one's terms, so the answers are kept.
  class Term {
    constructor(text, size, shorter) {
      this.text = text;
      // A record that lacks the start of a term lacks all of it.
      this.fits = shorter?.fits.map((known) => (known === ABSENT ? ABSENT : UNKNOWN)) ?? new Int8Array(size).fill(UNKNOWN);
    }

    measure({ heading, body }) {
      const { text } = this;
      const inHeading = fit(heading, text);
      if (inHeading >= PREFIX && text.length > 2) return inHeading + 1;
      const first = body.indexOf(text);
      return first < 0 && !heading.includes(text) ? ABSENT : Math.max(inHeading, fit(body, text, first));
    }

    fitIn(record) {
      const known = this.fits[record.place];
      return known === UNKNOWN ? (this.fits[record.place] = this.measure(record)) : known;
    }
  }

  // The sum of the terms' fits, or 0 if one has none.
  const totalFit = (record, terms) => {
    let total = 0;
    for (let n = 0; n < terms.length; n++) {
      const best = terms[n].fitIn(record);
      if (best <= 0) return 0;
      total += best;
    }
    return total;
  };

  const bodyScore = (record, query, total) => {
    // A short entry is more likely to be about the words that it holds.
    const brevity = 1000 / (record.body.length + 200);
    return BODY + (11 * total) / query.terms.length + (query.phrase?.test(record.body) ? 25 : 0) + brevity;
  };

  const hitOf = (record, query, total) => {
    let score = 0;
    let via = 0;
    // A name can also match with its spaces left out, or as a plural.
    const mayBeNamed = record.initials.includes(query.initial) || (total > 0 && record.heading.includes(query.terms[0]));
    for (let n = 0; mayBeNamed && n < record.names.length; n++) {
      const found = nameScore(record.names[n], query, n > 0);
      if (found > score) [score, via] = [found, n];
    }
    if (total && !score) score = bodyScore(record, query, total);
    return score ? { record, score: score + record.home, via, terms: query.terms } : null;
  };

  const scan = (index, records, query) => {
    const terms = query.terms.map((text) => index.term(text));
    return records.map((record) => hitOf(record, query, totalFit(record, terms))).filter(Boolean);
  };

  // What a slip of the finger may have meant. These follow all that was found as typed.
  const guesses = (index, records, query, hits) => {
    const seen = new Set(hits.map((hit) => hit.record));
    const found = [];
    const add = (hit) => seen.has(hit.record) || (seen.add(hit.record), found.push(hit));
    for (const record of records) {
      const near = HP.find.nearName(record.names, query);
      if (near) add({ record, score: MISSPELT + near.closeness + record.home, via: near.via, terms: near.terms });
    }
    if (hits.length || !index.isWhole) return found;
    index.speller.corrections(query).forEach((corrected, place) => {
      for (const hit of scan(index, records, queryOf(corrected))) add({ ...hit, score: hit.score / 20 - 50 * place });
    });
    return found;
  };

  class Index {
    isWhole = false;
    terms = new Map();

    constructor(catalogue) {
      const kinds = new Map(catalogue.groups.map((group) => [group, fold(group.title)]));
      this.shards = catalogue.shards.slice();
      this.placeOf = catalogue.placeOf;
      this.records = catalogue.entries.map((item, place) => recordOf(item, place, kinds.get(item.group)));
      this.speller = new HP.find.Speller(this.records);
    }

    term(text) {
      const term = this.terms.get(text) ?? new Term(text, this.records.length, this.terms.get(text.slice(0, -1)));
      if (this.terms.size > MOST_KEPT) this.terms.clear();
      this.terms.set(text, term);
      return term;
    }

    // Loads the words that are still missing, a few shards at a time. Sets `isWhole` if all arrived.
    load(progress) {
      this.progress = progress;
      const failed = [];
      const lane = async () => {
        await new Promise((resolve) => setTimeout(resolve)); // the names' results are shown first
        for (let shard; (shard = this.shards.shift()); this.progress()) {
          const rows = await HP.data(`assets/find/words/${shard}.js`).catch(() => null);
          if (!rows) failed.push(shard);
          for (const [ref, text] of rows || []) Object.assign(this.records[this.placeOf(ref)] || {}, { text, body: fold(text) });
          this.terms.clear();
        }
      };
      return (this.loading ??= Promise.all(Array.from({ length: LANES }, lane)).then(() => {
        [this.shards, this.isWhole] = [failed, !failed.length];
        if (this.isWhole) this.speller.learnInBackground();
        else this.loading = null;
      }));
    }

    // Hits, best first. An empty query finds everything.
    find(typed, { game, kind }) {
      const isWanted = ({ item }) => (!game || item.group.game === game) && (!kind || item.group.kind === kind);
      const records = game || kind ? this.records.filter(isWanted) : this.records;
      const query = queryOf(typed);
      if (!query.terms.length) return records.map((record) => ({ record, via: 0, terms: [] }));
      const hits = scan(this, records, query);
      const more = hits.some(Index.isByName) ? [] : guesses(this, records, query, hits);
      return hits.concat(more).sort((a, b) => b.score - a.score);
    }

    // No text that is still on its way can outrank such a hit.
    static isByName = (hit) => hit.score >= INFLECTED;
    static isGuess = (hit) => hit.score < BODY;
  }

  HP.find.Index = Index;
})();
