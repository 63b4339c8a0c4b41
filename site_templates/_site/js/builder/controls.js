// The controls for one value: a text, a number, a choice. Each is given a Place (see form.js).
(() => {
  "use strict";
  const { el, sheet } = HP;

  const attributes = (place) => ({
    id: place.id,
    "aria-describedby": `${place.id}-help ${place.id}-faults`,
    "aria-required": place.isRequired && "true",
  });

  // The value that a blank field takes by rule, as words.
  function automatic(place) {
    const value = HP.drafts.isBlank(place.get()) ? place.finished() : null;
    return value == null
      ? ""
      : typeof value === "number"
        ? String(value)
        : sheet.plain(sheet.phrase(place.field, value));
  }

  function textInput(place, tag, more) {
    const input = el(tag, {
      ...attributes(place),
      autocomplete: "off",
      oninput: () => place.set(input.value),
      ...more,
    });
    input.value = place.get() ?? "";
    const example = { dice: place.field.is("number") ? "2, 1d4" : "2d6+1", range: "5-6" }[place.field.format];
    place.watch(() => (input.placeholder = automatic(place) || (example ? HP.t("e.g. {example}", { example }) : "")));
    return input;
  }

  function stepper(place) {
    const { field } = place;
    const { minimum = -Infinity, maximum = Infinity, multipleOf = 1 } = field;
    const { numbers } = HP;
    function step(direction) {
      const from = numbers.parse(input.value || input.placeholder) ?? 0n;
      const next = numbers.stored(numbers.add(from, numbers.exact(direction * multipleOf)));
      place.set((input.value = String(Math.max(minimum, Math.min(maximum, next)))));
    }
    const onkeydown = (event) => {
      const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (direction) (event.preventDefault(), step(direction));
    };
    const input = textInput(place, "input", { inputmode: field.is("number") ? "decimal" : "numeric", onkeydown });
    // The arrow keys do the same, so the buttons are no stops for the Tab key.
    const button = (sign, direction, label) =>
      el(
        "button",
        { type: "button", class: "button", tabindex: -1, "aria-label": label, onclick: () => step(direction) },
        sign,
      );
    const name = place.title;
    return el(
      "div",
      { class: "stepper" },
      button("−", -1, HP.t("Lower {name}", { name })),
      input,
      button("+", 1, HP.t("Raise {name}", { name })),
    );
  }

  function select(place, choices) {
    const current = place.get() ?? "";
    const options = choices.map((choice) => el("option", { value: String(choice) }, sheet.shown(place.field, choice)));
    const isGone = current && !choices.some((choice) => String(choice) === current);
    const none = el("option", { value: "" });
    const input = el(
      "select",
      { ...attributes(place), onchange: () => place.set(input.value) },
      none,
      options,
      isGone && el("option", {}, current),
    );
    input.value = current;
    place.watch(() => (none.textContent = automatic(place) ? `(${automatic(place)})` : "–"));
    return input;
  }

  function checkbox(place) {
    const input = el("input", { ...attributes(place), type: "checkbox", checked: place.get() === "true" });
    input.onchange = () => place.set(input.checked ? "true" : "");
    return input;
  }

  // A list that holds each of a few choices at most once.
  function ticks(place) {
    const chosen = place.get() || [];
    const all = new Set([...place.field.items.choices.map(String), ...chosen]);
    const boxes = [...all].map((value) => el("input", { type: "checkbox", value, checked: chosen.includes(value) }));
    const onchange = () => place.set(boxes.filter((box) => box.checked).map((box) => box.value));
    const group = { class: "ticks", role: "group", "aria-labelledby": `${place.id}-label`, onchange };
    return el(
      "div",
      group,
      boxes.map((box) => el("label", {}, box, box.value)),
    );
  }

  // Gives the input, and whether it is small enough to stand beside its label.
  function scalar(place) {
    const { field } = place;
    const others = field.types.filter((type) => !["array", "object"].includes(type));
    const only = (...types) => others.length > 0 && others.every((type) => types.includes(type)) && !field.refs.length;
    if (field.choices.length && !others.length) return [select(place, field.choices), true];
    if (field.choices.length) {
      const list = el(
        "datalist",
        { id: `${place.id}-list` },
        field.choices.map((choice) => el("option", { value: String(choice) })),
      );
      return [[textInput(place, "input", { list: list.id, autocapitalize: "off" }), list], true];
    }
    if (only("boolean"))
      return [
        field.hasRule || place.isRequired || !["", "true"].includes(place.get() ?? "")
          ? select(place, [true, false])
          : checkbox(place),
        true,
      ];
    if (only("integer", "number")) return [stepper(place), true];
    if (["dice", "range"].includes(field.format))
      return [textInput(place, "input", { autocapitalize: "off", spellcheck: "false" }), true];
    const isLong = field.format === "markdown" || place.get()?.includes("\n");
    return [isLong ? textInput(place, "textarea", { rows: 2 }) : textInput(place, "input"), false];
  }

  // Rolls the field's x-roll. `use(result)` puts the result in the draft, where the roll is the way to fill it in.
  function rollButton(place, use) {
    const { field, title } = place;
    async function onclick() {
      const result = await HP.fieldRoll.roll(field, place.owner(), title, place.finished());
      if (result && use && HP.fieldRoll.fills(field)) use(result);
    }
    const button = el("button", { type: "button", class: "button roll-button", id: `${place.id}-roll`, onclick });
    place.watch(() => HP.fieldRoll.label(button, field, place.owner(), title));
    return button;
  }

  // A computed value, as a tile. Inside an item of a list, one with no value is left out.
  function computed(place) {
    const { field } = place;
    const value = el("span");
    // Dice that roll themselves need no second button.
    const roller = field.roll && String(field.roll) !== `name,${field.name}` && rollButton(place);
    const tile = el(
      "div",
      { "data-field": field.name, title: field.description || null },
      el("dt", {}, field.title),
      el("dd", {}, value, roller),
    );
    let last;
    place.watch(() => {
      const now = place.finished() ?? null;
      if (JSON.stringify(now) === last) return;
      if (last !== undefined && !matchMedia("(prefers-reduced-motion)").matches)
        value.animate({ opacity: [0.2, 1] }, 400);
      last = JSON.stringify(now);
      const isEmpty = now === null || now.length === 0;
      value.replaceChildren(el("span", {}, isEmpty ? "–" : sheet.phrase(field, now)));
      tile.hidden = isEmpty && place.trail.length > 1;
      tile.className = sheet.isLong(value.textContent) ? "words whole-row" : sheet.look(value.textContent);
    });
    return tile;
  }

  HP.controls = { automatic, scalar, ticks, rollButton, computed };
})();
