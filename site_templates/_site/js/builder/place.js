// One place in a draft, with its field. Controls read and write the draft through it.
(() => {
  "use strict";
  const { drafts, engine } = HP;

  class Place {
    // `form` has the draft, its latest result, and what is to be told of the next.
    constructor(form, field, parent = null, step = null) {
      Object.assign(this, { form, field, parent, step, trail: parent ? [...parent.trail, step] : [] });
      this.id = ["field", ...this.trail.map((part) => encodeURIComponent(part).replaceAll("-", "%2D"))].join("-");
      this.title = typeof step === "number" ? `${field.title} ${step + 1}` : field.name === step ? field.title : step;
      this.isRequired = Boolean(parent?.holder.required.includes(step)) && !field.hasRule;
    }

    get holder() {
      return this.field.holder(this.get() || { ref: "" });
    }

    child(step, field = this.holder.child(step) ?? new engine.Field({ name: step, title: this.title })) {
      return new Place(this.form, field, this, step);
    }

    get() {
      return drafts.at(this.form.draft, this.trail);
    }

    set(value) {
      drafts.put(this.form.draft, this.trail, value);
      this.form.changed();
    }

    // Sets a value that the controls do not yet show, and moves to the element with the id `focus`.
    replace(value, focus = document.activeElement.id) {
      drafts.put(this.form.draft, this.trail, value);
      this.form.changed({ redraw: true, focus });
    }

    watch(refresh) {
      this.form.watchers.push(refresh);
    }

    get prunedTrail() {
      return drafts.prunedTrail(this.form.draft, this.trail);
    }

    // Its value after defaults and formulas.
    finished() {
      const { values, fields } = this.form.result;
      const trail = this.prunedTrail;
      return trail ? drafts.at({ name: values.name, ...fields }, trail) : undefined;
    }

    // The mapping round it, as formulas see it, even while that is blank.
    owner() {
      const { parent } = this;
      if (typeof this.step === "number") return parent.owner();
      const found = this.form.result.items.get(JSON.stringify(parent.prunedTrail));
      return found ?? new engine.Item(parent.owner().scope, parent.field, {}, parent.owner(), parent.trail);
    }

    // Where messages about it, and about what is inside it, appear.
    slot() {
      const slot = HP.el("div", { class: "faults", id: `${this.id}-faults` });
      this.form.slots.push([this, slot]);
      return slot;
    }

    // The entries that it may name now.
    candidates() {
      const [owner, packs] = [this.owner(), HP.library.around(this.form.game)];
      return this.field.entries.filter(({ ref, name, banned }) => {
        if (banned || !packs.includes(HP.library.packOf(ref))) return false;
        const link = new engine.Item(owner.scope, this.field, { ref, name }, owner, this.trail);
        return engine.attempt(() => engine.isAllowed(link, this.field)) !== false;
      });
    }
  }

  HP.Place = Place;
})();
