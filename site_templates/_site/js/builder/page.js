// The builder's page. The address always holds the draft, so a reload, the Back button and a shared link all keep it.
(async () => {
  "use strict";
  const { el, drafts, library } = HP;
  const page = document.getElementById("builder");
  const game = page.dataset.for;
  const kind = await HP.engine.load(page.dataset.kind).catch(() => null);
  if (!kind)
    return page.append(
      el("p", { class: "fault error" }, HP.t("That could not be loaded. Check the connection and try again.")),
    );

  const form = { kind, game, draft: {}, result: null, watchers: [], slots: [], changed };
  const button = (words, onclick, more) =>
    el("button", { type: "button", class: "button small", onclick, ...more }, words);
  const notices = el("div", { class: "no-print", role: "alert" });
  const fields = el("form", {
    class: "builder-form no-print",
    "aria-label": kind.title,
    onsubmit: (event) => event.preventDefault(),
  });
  const status = button("", () => HP.faults.goToFirst(fields), { class: "builder-status" });
  const effects = el("p", { class: "builder-effects" });
  const sheet = el("div", { class: "sheet" });
  const blank = button(HP.t("Blank"), toggleBlank, { "aria-pressed": "false" });
  const records = kind.entries.filter(
    ({ ref, banned, outside }) => !banned && !outside && library.around(game).includes(library.packOf(ref)),
  );
  let names = null; // of all entries, once a text has needed them
  let counts, isPristine;
  const saver = HP.addressSaver(save, 350);

  function refresh() {
    form.result = drafts.compile(kind, form.draft, game, names);
    for (const watcher of form.watchers) watcher();
    counts = HP.faults.show(form);
    if (status.textContent !== HP.faults.summary(counts)) status.textContent = HP.faults.summary(counts);
    status.dataset.grade = counts.errors ? "error" : counts.needs ? "need" : counts.warnings ? "warning" : "good";
    sheet.replaceChildren(blank.ariaPressed === "true" ? HP.sheet.blank(kind) : HP.sheet.filled(form.result));
    HP.added(page);
    if (!names && hasMarks()) loadNames().then(refresh);
  }

  const hasMarks = () => /\[\[|!\[|\|/.test(JSON.stringify(form.draft));
  const loadNames = async () => (names ??= await library.names(library.around(game)));
  const address = () =>
    `${location.href.split("#")[0]}${drafts.isBlank(form.draft) ? "" : `#${drafts.encode(kind, form.draft)}`}`;

  function draw() {
    Object.assign(form, { watchers: [], slots: [] });
    const top = scrollY;
    fields.replaceChildren(HP.drawForm(form));
    refresh();
    scrollTo({ top, behavior: "instant" });
  }

  // A link that could not be read whole stays in the history.
  function save() {
    history[isPristine && notices.hasChildNodes() ? "pushState" : "replaceState"](null, "", address());
    isPristine = false;
  }

  function changed({ redraw = false, focus } = {}) {
    const before = form.result.fields;
    if (redraw) draw();
    else refresh();
    // On a phone, the values that follow from a change are often out of sight.
    const moved = [...kind.own.properties.values()].filter(
      ({ name, formula }) => formula && String(before[name]) !== String(form.result.fields[name]),
    );
    effects.textContent = moved
      .map((field) => HP.sheet.brief(field, form.result.fields[field.name]))
      .filter(Boolean)
      .join(" · ");
    document.getElementById(focus)?.focus();
    saver.soon();
  }

  function tell(...content) {
    notices.append(el("div", { class: "fault warning" }, content));
    return {};
  }

  function fromLink(text) {
    const saved = drafts.decode(text);
    if (!saved) return tell(HP.t("This link cannot be read. Part of it may be missing."));
    const { draft, strays } = drafts.conform(kind, saved);
    if (strays.length)
      tell(
        HP.t("This link has values that the form no longer has a place for:"),
        el(
          "ul",
          {},
          strays.map((stray) => el("li", {}, stray)),
        ),
      );
    return draft;
  }

  function draftInAddress() {
    const [[version, text] = []] = new URLSearchParams(location.hash.slice(1));
    if (version === "v1") return fromLink(text);
    if (version !== "from")
      return version
        ? tell(HP.t("This link was made by a newer version of the site. Reload, or ask for the site to be rebuilt."))
        : {};
    const [record] = library.matches(kind.entries, text, [library.around(game)]);
    return record
      ? drafts.fromRecord(record, game)
      : tell(HP.t("There is no longer an entry {name} to start from.", { name: HP.names.quoted(text) }));
  }

  function open() {
    saver.cancel();
    // The link that skips to the content changes the fragment too.
    if (form.result && document.getElementById(location.hash.slice(1))) return save();
    notices.replaceChildren();
    effects.replaceChildren();
    [form.draft, isPristine] = [draftInAddress(), true];
    draw();
    const gone = form.result.faults.filter(({ code }) => code === "unknown-ref");
    if (gone.length)
      tell(
        HP.t("This link names something that is no longer on this site:"),
        el(
          "ul",
          {},
          gone.map(({ message }) => el("li", {}, message)),
        ),
      );
  }

  // The draft that is left behind stays in the history.
  function go(fragment) {
    saver.flush();
    history.pushState(null, "", location.href.split("#")[0] + fragment);
    open();
  }

  async function startFrom() {
    const record = await HP.pickRecord(HP.t("Start from"), records);
    if (record) go(`#from=${encodeURIComponent(record.ref)}`);
  }

  function toggleBlank() {
    blank.ariaPressed = String(blank.ariaPressed !== "true");
    refresh();
  }

  async function showYaml() {
    if (hasMarks()) await loadNames().then(refresh);
    const problems =
      counts.errors + counts.needs > 0 &&
      el(
        "p",
        { class: "fault error" },
        HP.t("This will not pass hardpoint check until the form's problems are fixed."),
      );
    const id = HP.names.slug(form.result.values.name);
    const isTaken = kind.entries.some(({ ref }) => ref.endsWith(`/${id}`));
    const taken = isTaken && HP.t("An entry already has this name. To keep both in one pack, rename this one.");
    const notes = [
      problems,
      el("p", { class: "muted" }, HP.t("Save this as a file in your pack's folder."), " ", taken),
    ];
    const file = `${[...id].slice(0, 60).join("") || kind.name}.yaml`;
    HP.dialogs.handOver({ title: "YAML", notes, text: HP.toYaml(form.result, game), file });
  }

  function share() {
    const notes = el("p", { class: "muted" }, HP.t("The link holds all that you have entered."));
    HP.dialogs.handOver({ title: HP.t("Share"), notes, text: address() });
  }

  function pin() {
    HP.saved.pin({ name: form.result.values.name, kind: kind.id, game, draft: drafts.pruned(kind.whole, form.draft) });
  }

  const actions = [
    button(HP.t("Share"), share),
    button("YAML", showYaml),
    button(HP.t("Pin"), pin),
    button(HP.t("Print"), () => print()),
    blank,
  ];
  const pane = el(
    "section",
    { class: "builder-result", "aria-label": HP.t("Sheet"), tabindex: 0 },
    el("div", { class: "toolbar no-print" }, actions),
    sheet,
  );
  const jump = (target) => () => (target.scrollIntoView(), target.focus({ preventScroll: true }));
  const jumps = el(
    "div",
    { class: "builder-jumps" },
    button(`↑ ${HP.t("Form")}`, jump(fields)),
    button(`↓ ${HP.t("Sheet")}`, jump(pane)),
  );
  fields.tabIndex = -1;
  page.append(
    el(
      "div",
      { class: "toolbar no-print" },
      records.length > 0 && button(HP.t("Start from…"), startFrom),
      button(HP.t("Start over"), () => go("")),
    ),
    notices,
    el("div", { class: "builder-strip no-print" }, el("div", { role: "status" }, status), jumps, effects),
    el("div", { class: "builder-panes" }, fields, pane),
  );
  addEventListener("hashchange", open);
  open();
})();
