// Markdown that was typed into a builder: shown safely, and made fit for `hardpoint check`.
(() => {
  "use strict";
  const { el, library } = HP;
  // As in the compiler's language/links.py and language/pipes.py.
  const CODE =
    /^[ >]*(?<fence>`{3,20}(?=[^`\n]*$)|~{3,20})[^]*?(?:\n[ >]*\k<fence>[`~]* *$|(?![^]))|(?<!`)(?<ticks>`{1,20})(?!`)(?:[^\n]|\n(?! *\n)){1,2000}?(?<!`)\k<ticks>(?!`)/
      .source;
  const INSIDE = /(?:[^\[\]]|\[[^\[\]]{0,80}\]){0,400}?/.source;
  const IMAGE = `!\\[${INSIDE}\\]\\(\\s*(?:[^()\\n]|\\([^()\\n]{0,80}\\)){0,1000}\\)`;
  const MARK = new RegExp(
    `\\\\[\\[!\`\\\\]|${CODE}|(?<embed>(?<![\\p{L}\\p{N}])!)?\\[\\[(?<link>${INSIDE})\\]\\]|(?<image>${IMAGE})|(?<open>\\[\\[)`,
    "gmu",
  );
  const BAR = /\[\[[^\[\]\n]{0,400}\]\]|\\\||\|/g;
  const INLINE =
    /\\([!-/:-@[-`{-~])|`([^`]+)`|\[\[([^\[\]]+)\]\]|\*\*(\S(?:.*?\S)?)\*\*|(?<![\w*])\*([^\s*](?:[^*]*[^\s*])?)\*(?![\w*])/g;

  // The places of the bars that end a cell.
  const bars = (row) =>
    [...row.matchAll(BAR)]
      .filter(([sign]) => sign === "|")
      .map(({ index }) => index)
      .filter((at) => row.slice(0, at).replace(/[ >]/g, ""));

  // Bars past a table's last column become text, where Markdown would drop what follows them.
  function keepCells(text, tell) {
    let width = 0;
    return text.replace(/.*/g, (row, at) => {
      if (!row && at && text[at - 1] !== "\n") return row;
      const ends = bars(row);
      if (!row.replace(/[ >]/g, "")) width = 0;
      else if (!width && row.includes("|") && /^[ >]*\|?[ :]*-[ :|-]*$/.test(row))
        width = ends.length + !/\| *$/.test(row);
      else if (width && /[^\s|]/.test(row.slice(ends[width - 1] ?? row.length))) {
        tell(HP.t("A table row has more cells than its heading, so the last ones are joined."));
        const surplus = ends.slice(width - 1).filter((end) => row.slice(end + 1).trim());
        return row.replace(/\|/g, (bar, end) => (surplus.includes(end) ? "\\|" : bar));
      }
      return row;
    });
  }

  // Links that would not resolve, and pictures, become plain text. `tell` hears why.
  function mend(text, resolves, tell) {
    let before,
      mended = text;
    while (mended !== before) {
      before = mended;
      mended = before.replace(MARK, (typed, ...rest) => {
        const { link, embed, image, open } = rest.at(-1);
        const name = link?.replaceAll("\\|", "|").split("|")[0].trim();
        if (link === undefined ? !image && !open : resolves(name, Boolean(embed))) return typed;
        if (image) tell(HP.t("A picture needs a file in your pack, so this one stays plain text."));
        else if (name)
          tell(HP.t("No one entry is called {name}, so this link stays plain text.", { name: HP.names.quoted(name) }));
        return typed.replace(/^(!?)\[(\[?)/, (_, bang, second) => `${bang}\\[${second && "\\["}`);
      });
    }
    return keepCells(mended, tell);
  }

  function withDice(text) {
    const pieces = text.split(new RegExp(`(${library.index.diceInText})`));
    return pieces.map((piece, i) => (i % 2 && HP.dice.isDice(piece) ? el("span", { class: "dice" }, piece) : piece));
  }

  // Emphasis, code, the words of links, and dice. Anything else shows as it was typed.
  function inline(text) {
    const nodes = [];
    let position = 0;
    for (const found of text.matchAll(INLINE)) {
      const [typed, escaped, code, link, strong, emphasis] = found;
      nodes.push(withDice(text.slice(position, found.index)));
      if (strong || emphasis) nodes.push(el(strong ? "strong" : "em", {}, inline(strong ?? emphasis)));
      else nodes.push(code ? el("code", {}, code) : (escaped ?? link.split("|").at(-1)));
      position = found.index + typed.length;
    }
    return [...nodes, withDice(text.slice(position))];
  }

  // Lines of one paragraph run on. Items of a list, rows and headings keep their own.
  const unwrapped = (text) => text.replace(/(?<!\n)\n(?!\n| *(?:[-*+>|#]|\d+[.)]) )/g, " ");

  HP.prose = { mend, inline, unwrapped, withDice };
})();
