// Finds and orders entries by scanning their folded text. Names are searched at once, the rest as it arrives.
(() => {
  "use strict";
  const { fold, words, fit, phrase, PREFIX, WHOLE } = HP.find;
  // Ranks. What is added within a rank stays under 100.
  const [EXACT, ALIAS, STARTS, IN_NAME, INFLECTED, BODY, MISSPELT] = [800, 700, 600, 500, 400, 300, 200];
  const HOME_GAME = 20;
  const MOST_TERMS = 12;
  const LANES = 8;

  const nameOf = (typed) => {
    const folded = fold(typed);
    const parts = words(folded);
    return { folded, parts, spaced: parts.join(" "), tight: parts.join("") };
  };

  const queryOf = (typed) => {
    const query = nameOf(typed.trim().slice(0, 200));
    const terms = (query.parts.length ? query.parts : query.folded.split(/\s+/).filter(Boolean)).slice(0, MOST_TERMS);
    return { ...query, terms, joined: terms.join(" "), initial: query.tight.slice(0, 1), phrase: phrase(terms) };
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

  const bodyScore = (record, query) => {
    let total = 0;
    for (const term of query.terms) {
      const inHeading = fit(record.heading, term);
      const best = inHeading >= PREFIX && term.length > 2 ? inHeading + 1 : Math.max(inHeading, fit(record.body, term));
      if (!best) return 0;
      total += best;
    }
    // A short entry is more likely to be about the words that it holds.
    const brevity = 1000 / (record.body.length + 200);
    return BODY + (11 * total) / query.terms.length + (query.phrase?.test(record.body) ? 25 : 0) + brevity;
  };

  // A record remembers a term that it lacks, which spares its text from being scanned again as that term grows.
  const holdsAll = (record, query) => {
    if (record.lacks && query.joined.includes(record.lacks)) return false;
    for (const term of query.terms) {
      if (record.heading.includes(term) || record.body.includes(term)) continue;
      if (!query.isGuess) record.lacks = term;
      return false;
    }
    return true;
  };

  const scan = (records, query) => {
    const hits = [];
    for (const record of records) {
      const isHeld = holdsAll(record, query);
      // A name can also match with its spaces left out, or as a plural.
      if (!isHeld && !record.initials.includes(query.initial)) continue;
      let score = 0;
      let via = 0;
      for (let index = 0; index < record.names.length; index++) {
        const found = nameScore(record.names[index], query, index > 0);
        if (found > score) [score, via] = [found, index];
      }
      if (isHeld && !score) score = bodyScore(record, query);
      if (score) hits.push({ record, score: score + record.home, via, terms: query.terms });
    }
    return hits;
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
      for (const hit of scan(records, { ...queryOf(corrected), isGuess: true })) add({ ...hit, score: hit.score / 20 - 50 * place });
    });
    return found;
  };

  class Index {
    isWhole = false;

    constructor(catalogue) {
      const kinds = new Map(catalogue.groups.map((group) => [group, fold(group.title)]));
      this.shards = catalogue.shards.slice();
      this.records = catalogue.entries.map((item) => {
        const names = [item.name, ...item.aliases].map(nameOf);
        const heading = [...names.map((name) => name.folded), kinds.get(item.group)].join("\n");
        const initials = names.map((name) => name.tight[0]).join("");
        return { item, names, initials, heading, text: "", body: "", lacks: "", home: item.game === HP.game ? HOME_GAME : 0 };
      });
      this.byRef = new Map(this.records.map((record) => [record.item.ref, record]));
      this.speller = new HP.find.Speller(this.records);
    }

    // Loads the words that are still missing, a few shards at a time. Sets `isWhole` if all arrived.
    load(progress) {
      this.progress = progress;
      const failed = [];
      const lane = async () => {
        for (let shard; (shard = this.shards.shift()); this.progress()) {
          const rows = await HP.data(`assets/find/words/${shard}.js`).catch(() => null);
          if (!rows) failed.push(shard);
          for (const [ref, text] of rows || []) Object.assign(this.byRef.get(ref) || {}, { text, body: fold(text), lacks: "" });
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
      const isWanted = ({ item }) => (!game || item.game === game) && (!kind || item.group.kind === kind);
      const records = game || kind ? this.records.filter(isWanted) : this.records;
      const query = queryOf(typed);
      if (!query.terms.length) return records.map((record) => ({ record, via: 0, terms: [] }));
      const hits = scan(records, query);
      const more = hits.some(Index.isByName) ? [] : guesses(this, records, query, hits);
      return hits.concat(more).sort((a, b) => b.score - a.score);
    }

    // No text that is still on its way can outrank such a hit.
    static isByName = (hit) => hit.score >= INFLECTED;
    static isGuess = (hit) => hit.score < BODY;
  }

  HP.find.Index = Index;
})();
