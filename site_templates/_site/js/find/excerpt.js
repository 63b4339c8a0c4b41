// Shows where terms were found, in the text as it was written.
(() => {
  "use strict";
  const { fold, isPlain, fitAt, phrase, isUnspaced } = HP.find;
  const LENGTH = 170;
  const LEAD = 36;

  // The last place in `text` that folds to at most `offset` characters. Asking `fold` keeps the two in step.
  const unfolded = (text, offset) => {
    if (isPlain(text.slice(0, offset + 1))) return Math.min(offset, text.length);
    let [low, high] = [0, text.length];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (fold(text.slice(0, middle)).length <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  };

  const places = (folded, term, most) => {
    const found = [];
    for (let at = folded.indexOf(term); at >= 0 && found.length < most; at = folded.indexOf(term, at + 1)) {
      const fit = fitAt(folded, at, term.length);
      if (fit) found.push({ at, end: at + term.length, fit });
    }
    return found;
  };

  // Strings and `mark` elements.
  const marked = (text, terms) => {
    const folded = fold(text);
    const inRow = phrase(terms)?.exec(folded);
    // The first letter of a word still being typed would be marked all over.
    const apart = terms.filter((term) => term.length > 1 || terms.length === 1 || !/[a-z]/.test(term));
    const spans = apart.flatMap((term) => places(folded, term, 6));
    if (inRow && fitAt(folded, inRow.index, terms[0].length)) spans.push({ at: inRow.index, end: inRow.index + inRow[0].length });
    spans.sort((a, b) => a.at - b.at || b.end - a.end);
    const parts = [];
    let done = 0;
    for (const span of spans) {
      const [start, end] = [span.at, span.end].map((at) => Math.max(done, unfolded(text, at)));
      if (start < end) parts.push(text.slice(done, start), HP.el("mark", {}, text.slice(start, end)));
      done = end;
    }
    return [...parts, text.slice(done)];
  };

  // The terms in a row if they are there, or else the best fit of the longest one.
  const bestPlace = (body, terms) => {
    const inRow = phrase(terms)?.exec(body);
    if (inRow) return inRow.index;
    const found = terms.flatMap((term) => places(body, term, 20));
    return found.sort((a, b) => b.fit - a.fit || b.end - b.at - (a.end - a.at))[0]?.at ?? 0;
  };

  // Folding keeps the line ends, so a line of `body` is that line of `text`.
  const around = ({ text, body }, at) => {
    const before = body.slice(0, at).split("\n");
    const [line, ...rest] = text.split("\n", before.length + 12).slice(before.length - 1);
    const place = unfolded(line.slice(0, 2 * at + 1), before.at(-1).length);
    const lead = isUnspaced(line.slice(place, place + 2)) ? LEAD / 3 : LEAD;
    if (place <= 1.5 * lead) return [line, ...rest];
    const space = line.indexOf(" ", place - lead);
    return [`…${line.slice(space >= 0 && space < place ? space + 1 : place - lead)}`, ...rest];
  };

  HP.find.marked = marked;
  HP.find.excerpt = (record, terms, fromStart) => {
    const lines = around(record, fromStart ? 0 : bestPlace(record.body, terms));
    const tidy = lines.map((line) => line.slice(0, 2 * LENGTH).replace(/\s+/g, " ").trim()).filter(Boolean).join(" · ");
    const cut = tidy.length > LENGTH ? `${tidy.slice(0, LENGTH).replace(/ \S{0,20}$/, "")}…` : tidy;
    // An ellipsis folds to three dots, which would make every excerpt take the slow way.
    const [, before, middle, after] = /^(…?)(.*?)(…?)$/su.exec(cut.replace(/\p{Surrogate}/gu, ""));
    return [before, marked(middle, terms), after];
  };
})();
