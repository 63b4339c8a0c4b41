// Rolls a table and whatever its rows say to roll next, by the same rules as `hardpoint roll`.
(() => {
  "use strict";
  const { library } = HP;
  const DEEPEST = 12;
  const MOST_ROLLS = 500;
  const REROLLS = 200;

  const rollDice = (text) => HP.dice.roll(HP.dice.parse(text));
  const find = async (ref) => (await library.tables([library.packOf(ref)])).find((table) => table.ref === ref);

  // Which row a total gives. Past either end it is the end row, and between rows the one below.
  function positionOf(total, starts, band = null) {
    const spans = starts.flatMap((some, i) =>
      some.filter(([of]) => of === band).map(([, low]) => [low ?? -Infinity, i]),
    );
    spans.sort(([a], [b]) => a - b);
    return (spans.findLast(([low]) => low <= total) ?? spans[0])[1];
  }

  // An outcome has `picks`, each a row with its column, or with null for the whole row.
  function once(table, wanted, modifier, depth) {
    const band = table.bands.includes(wanted) ? wanted : (table.bands[0] ?? null);
    const starts = table.rows.map((row) => row.starts);
    const picks = (table.separately ? [...table.columns.keys()] : [null]).map((column) => {
      const roll = rollDice(table.dice);
      const total = roll.total + modifier;
      const how = [HP.log.how(table.dice, roll), modifier && `${modifier > 0 ? "+" : "−"}${Math.abs(modifier)}`, band];
      return { row: positionOf(total, starts, band), column, total, how: how.filter(Boolean).join(" · ") };
    });
    if (table.across) {
      const { total } = rollDice(table.across);
      Object.assign(picks[0], {
        column: positionOf(total, table.columnStarts),
        how: `${picks[0].how} · ${table.across} → ${total}`,
      });
    }
    return { entry: table, depth, picks };
  }

  function nextSteps({ entry, picks }) {
    const cells = picks.flatMap(({ row, column }) => entry.rows[row].cells.filter((_, i) => (column ?? i) === i));
    return [...new Set(picks.map(({ row }) => entry.rows[row])), ...cells].flatMap((holder) => holder.then);
  }

  // Gives a function that makes one outcome of a step, or nothing where there is nothing to roll.
  async function source(step, first, band, depth) {
    if (step.table) {
      const table = await find(step.table);
      return table && (() => once(table, band, 0, depth));
    }
    const entries = await library.names(library.members(library.pack(library.packOf(first.ref)).game));
    const choices = entries.filter((entry) => !entry.banned && library.kindOf(entry.ref) === step.kind);
    return choices.length && (() => ({ entry: choices[Math.floor(Math.random() * choices.length)], depth, picks: [] }));
  }

  // With `unique`, it stops early when nothing new is left.
  function repeat(step, make) {
    const times = rollDice(step.times).total;
    const found = new Map();
    for (let tries = 0; found.size < times && tries < times + REROLLS; tries++) {
      const outcome = make();
      const key = step.unique
        ? String([outcome.entry.ref, outcome.picks.map(({ row, column }) => [row, column])])
        : tries;
      if (!found.has(key)) found.set(key, outcome);
    }
    return found.values();
  }

  async function outcomesOf(table, band, modifier) {
    const outcomes = [];
    async function follow(outcome) {
      const steps = nextSteps(outcome);
      outcomes.push(outcome);
      if (steps.length && (outcome.depth >= DEEPEST || outcomes.length >= MOST_ROLLS)) {
        outcome.note = HP.t("This goes on further. Roll the rest by hand.");
        return;
      }
      for (const step of steps) {
        const make = await source(step, table, band, outcome.depth + 1);
        if (!make) outcome.note = HP.t("What comes next is not on this site.");
        for (const next of make ? repeat(step, make) : []) await follow(next);
      }
    }
    await follow(once(table, band, modifier, 0));
    return outcomes;
  }

  function partsOf(node) {
    if (node.matches?.("a.ref"))
      return [{ text: node.textContent, ref: node.dataset.ref, url: node.getAttribute("href").slice(HP.root.length) }];
    if (node.matches?.(".dice")) return [{ text: node.textContent, dice: true }];
    return node.nodeType === Node.TEXT_NODE ? [{ text: node.data }] : [...node.childNodes].flatMap(partsOf);
  }

  function resultOf(table, { row, column }) {
    const { name, html, cells } = table.rows[row];
    const cellParts = (cell, i) => {
      const parts = (column ?? i) === i ? partsOf(HP.html(cell.html)) : [];
      return parts.length && column === null && cells.length > 1
        ? [{ text: `${table.columns[i]}: `, bold: true }, ...parts]
        : parts;
    };
    const pieces = [...cells.map(cellParts), partsOf(HP.html(html))].filter((parts) => parts.length);
    const parts = pieces.flatMap((piece, i) => (i ? [{ text: " · " }, ...piece] : piece));
    return name ? [{ text: parts.length ? `${name}: ` : name, bold: true }, ...parts] : parts;
  }

  function linesOf({ entry, depth, picks, note }) {
    if (!picks.length)
      return [{ depth, how: HP.t("Picked at random"), parts: [{ text: entry.name, ref: entry.ref, url: entry.url }] }];
    const title = ({ column }) => (entry.separately ? `${entry.name}: ${entry.columns[column]}` : entry.name);
    const lines = picks.map((pick) => ({
      depth,
      title: title(pick),
      how: pick.how,
      total: pick.total,
      parts: resultOf(entry, pick),
    }));
    return note ? [...lines, { depth: depth + 1, how: note }] : lines;
  }

  // Rolls, logs, and gives the outcomes and the log's lines.
  async function roll(table, band = null, modifier = 0) {
    const outcomes = await outcomesOf(table, band, modifier);
    const lines = outcomes.flatMap(linesOf);
    HP.log.add(lines);
    return { outcomes, lines };
  }

  function mark(article, picks) {
    const rows = article.querySelector("table.roll-table").tBodies[0].rows;
    for (const marked of article.querySelectorAll(".rolled")) {
      marked.classList.remove("rolled");
      marked.ariaCurrent = null;
    }
    for (const { row, column } of picks) {
      const cells = [...rows[row].cells].filter((cell) => !cell.matches(".roll"));
      const chosen = cells[column] ?? rows[row];
      chosen.classList.add("rolled");
      chosen.ariaCurrent = "true";
    }
  }

  async function rollOnPage(article, { band, modifier }) {
    const table = await find(article.dataset.entry);
    if (!table) return HP.notify(HP.t("This table is not on this site."));
    const { outcomes } = await roll(table, table.bands[band], modifier);
    mark(
      article,
      outcomes.flatMap(({ entry, picks }) => (entry === table ? picks : [])),
    );
  }

  HP.tables = { roll, rollOnPage };
})();
