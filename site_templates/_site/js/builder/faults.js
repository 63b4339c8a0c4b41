// Puts each message at its field, and sums them up.
(() => {
  "use strict";
  const { el } = HP;
  const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

  // The compiler's messages start with a field's name, where the form shows its title.
  function worded({ code, message }, place) {
    const named = [place, place.parent].find((part) => part && message.startsWith(`"${part.step}" `));
    const text = named ? named.title + message.slice(named.step.length + 2) : capital(message);
    return code === "unknown-ref" ? `${text}. ${HP.t("It may have been renamed or removed.")}` : text;
  }

  // A missing field is told at that field, and gently, since every new form has some.
  const spread = (fault) =>
    fault.missing?.map((key) => ({
      ...fault,
      trail: [...fault.trail, key],
      message: HP.t("Needed"),
      isNeed: true,
    })) ?? [fault];

  function note(fault, place) {
    const className = fault.isNeed ? "fault need visually-hidden" : fault.isWarning ? "fault warning" : "fault error";
    return el("p", { class: className }, el("b", {}, worded(fault, place)), fault.hint && [" ", capital(fault.hint)]);
  }

  // Gives the counts of errors, warnings and needed fields.
  function show({ result, slots }) {
    const byTrail = new Map(slots.map(([place, slot]) => [JSON.stringify(place.prunedTrail), [place, slot]]));
    const notes = new Map(slots.map(([, slot]) => [slot, []]));
    const faults = result.faults.flatMap(spread);
    for (const fault of faults) {
      const trail = [...fault.trail];
      while (!byTrail.has(JSON.stringify(trail))) trail.pop();
      const [place, slot] = byTrail.get(JSON.stringify(trail));
      notes.get(slot).push(note(fault, place));
    }
    for (const [place, slot] of slots) {
      slot.replaceChildren(...notes.get(slot));
      // The way to fix a reference is often among its extra fields.
      if (slot.querySelector(".error") && slot.previousSibling?.firstChild?.matches?.(".extras"))
        slot.previousSibling.open = true;
      const input = document.getElementById(place.id);
      if (input?.matches("input, select, textarea")) input.ariaInvalid = slot.querySelector(".error") ? "true" : null;
    }
    const count = (test) => faults.filter(test).length;
    return {
      errors: count((f) => !f.isWarning && !f.isNeed),
      warnings: count((f) => f.isWarning),
      needs: count((f) => f.isNeed),
    };
  }

  function summary({ errors, warnings, needs }) {
    const parts = [
      errors && HP.t("To fix: {count}", { count: errors }),
      needs && HP.t("To fill in: {count}", { count: needs }),
      warnings && HP.t("Warnings: {count}", { count: warnings }),
    ];
    return parts.filter(Boolean).join(" · ") || HP.t("No problems");
  }

  // Moves to the field of the gravest message.
  function goToFirst(container) {
    const fault = [".error", ".need", ".warning"]
      .map((grade) => container.querySelector(`.fault${grade}`))
      .find(Boolean);
    for (let details = fault?.closest("details"); details; details = details.parentNode.closest("details"))
      details.open = true;
    const id = fault?.parentNode.id.replace(/-faults$/, "");
    (document.getElementById(id) ?? document.getElementById(`${id}-add`))?.focus({ preventScroll: true });
    fault?.parentNode.scrollIntoView({ block: "center" });
  }

  HP.faults = { show, summary, goToFirst };
})();
