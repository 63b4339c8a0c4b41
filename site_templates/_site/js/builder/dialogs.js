// The builder's dialogs: one that hands over a text, and the frame that the picker shares.
(() => {
  "use strict";
  const { el } = HP;

  function open(title, content, closed) {
    const button = el("button", { class: "button quiet", "aria-label": HP.t("Close"), onclick: () => close() }, "✕");
    const head = el("div", { class: "dialog-head" }, el("h2", { id: "dialog-title" }, title), button);
    const attributes = { class: "builder-dialog", "aria-labelledby": "dialog-title", closedby: "any" };
    const close = HP.dialog(attributes, [head, content], closed);
    return close;
  }

  // With `file`, the text can also be saved under that name.
  function handOver({ title, notes, text, file }) {
    const box = el(
      "textarea",
      {
        readonly: true,
        rows: Math.min(16, text.split("\n").length + 3),
        wrap: file ? "off" : "soft",
        "aria-label": title,
      },
      text,
    );
    const status = el("span", { role: "status", class: "muted" });
    async function copy() {
      box.select();
      try {
        await navigator.clipboard.writeText(text);
        status.textContent = HP.t("Copied.");
      } catch {
        status.textContent = HP.t("It is selected, ready for you to copy.");
      }
    }
    const href = `data:text/yaml;charset=utf-8,${encodeURIComponent(text)}`;
    const save = file && el("a", { class: "button", download: file, href }, HP.t("Download"));
    const buttons = el(
      "div",
      { class: "toolbar" },
      el("button", { class: "button primary", onclick: copy, autofocus: true }, HP.t("Copy")),
      save,
      status,
    );
    open(title, [notes, box, buttons]);
  }

  HP.dialogs = { open, handOver };
})();
