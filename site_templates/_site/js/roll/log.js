// The log of rolls at the foot of the window. It keeps plain data, so nothing stored is ever read as HTML.
// A roll is a list of lines {depth, title, how, total, parts}, and a part is {text} with `ref`, `url`, `dice` or `bold`.
(() => {
  "use strict";
  const { el } = HP;
  const KEPT = 50;
  let dock, latest, earlier, more, rolls;

  function part({ text, url, ref, dice, bold }) {
    if (url) return el("a", { class: "ref", href: HP.url(url), "data-ref": ref }, text);
    return dice ? el("span", { class: "dice" }, text) : bold ? el("b", {}, text) : text;
  }

  const line = ({ depth = 0, title, how, total, parts = [] }) =>
    el(
      "div",
      { class: "roll-line", style: `--depth: ${Math.min(Number(depth), 4)}` },
      el("b", { class: "roll-total" }, total ?? "→"),
      el(
        "div",
        {},
        el("p", { class: "roll-how" }, title && el("span", { class: "label" }, title), " ", how),
        parts.length > 0 && el("p", { class: "roll-result" }, parts.map(part)),
      ),
    );

  function open() {
    const button = (words, onclick, rest) => el("button", { class: "button small quiet", onclick, ...rest }, words);
    const stored = HP.store.get("rolls");
    rolls = stored?.version === 1 ? stored.rolls : [];
    latest = el("div", { class: "roll-latest", role: "status" });
    earlier = el("ol", { class: "roll-earlier", hidden: true });
    more = button(HP.t("Log"), () => expand(earlier.hidden), { "aria-expanded": "false" });
    const clear = button(HP.t("Clear"), () => (keep([]), close()), { class: "button small quiet roll-clear" });
    const buttons = el(
      "div",
      { class: "roll-buttons" },
      clear,
      more,
      button("✕", close, { "aria-label": HP.t("Close the log") }),
    );
    const results = el(
      "div",
      { class: "roll-results", tabindex: 0, role: "group", "aria-label": HP.t("Results") },
      latest,
      earlier,
    );
    dock = el("aside", { class: "roll-log no-print", "aria-label": HP.t("Rolls") }, results, buttons);
    document.body.append(dock);
    // The page makes room, so that its end and whatever has the focus are never under the log.
    new ResizeObserver(() => document.documentElement.style.setProperty("--log", `${dock.offsetHeight}px`)).observe(
      dock,
    );
    addEventListener(
      "keydown",
      (event) => event.key === "Escape" && !document.querySelector("dialog[open]") && close(),
    );
  }

  function close() {
    dock.hidden = true;
    expand(false);
  }

  function expand(wanted) {
    earlier.hidden = !wanted;
    more.setAttribute("aria-expanded", wanted);
  }

  function keep(kept) {
    rolls = kept.slice(0, KEPT);
    HP.store.set("rolls", { version: 1, rolls });
  }

  function show(all = false) {
    if (!dock) open();
    dock.hidden = false;
    latest.replaceChildren(
      el("div", {}, rolls[0]?.map(line) ?? el("p", { class: "muted" }, HP.t("Nothing has been rolled yet."))),
    );
    earlier.replaceChildren(...rolls.slice(1).map((lines) => el("li", {}, lines.map(line))));
    latest.parentNode.scrollTop = 0;
    if (all) expand(true);
    HP.added(dock);
  }

  function add(lines) {
    if (!dock) open();
    const stored = HP.store.get("rolls");
    keep([lines, ...(stored?.version === 1 ? stored.rolls : rolls)]);
    show();
  }

  // A die that was not kept is in brackets.
  function how(text, { total, faces }) {
    const shown = faces.slice(0, 30).map(([face, kept]) => (kept ? face : `(${face})`));
    return faces.length === 1 && faces[0][0] === total ? text : `${text}: ${shown.join(" ")}${faces[30] ? " …" : ""}`;
  }

  // `verdict(total)` may give words to go with the result.
  function rollDice(text, title, verdict) {
    const roll = HP.dice.roll(HP.dice.parse(text));
    add([{ title, how: how(text, roll), total: roll.total, parts: verdict ? [{ text: verdict(roll.total) }] : [] }]);
    return roll.total;
  }

  HP.log = { add, show, how, rollDice };
})();
