// Finishes an entry as the compiler's resolve/finish.py does: defaults and formulas, then its schema, then its checks.
(() => {
  "use strict";
  const { Problem, quoted, listing, slug } = HP.names;
  const { engine, library } = HP;
  const { Item, Unknown, attempt } = engine;
  const { isTrue } = HP.formula;

  class Finisher {
    items = new Map(); // by trail, as JSON
    checked = [];
    links = [];

    // In the schema's order, with computed values among the typed ones.
    fields(item, field) {
      const done = new Map(
        item.target
          ? [
              ["ref", item.values.ref],
              ["name", item.values.name],
            ]
          : [],
      );
      this.items.set(JSON.stringify(item.trail), item);
      for (const [name, part] of field.properties) {
        if (!item.has(name) && part.hasRule) attempt(() => item.get(name));
        if (item.has(name)) done.set(name, this.value(item, name, part, item.values[name]));
        else if (item.made.has(name)) done.set(name, this.value(item, name, part, item.made.get(name)));
      }
      for (const [name, value] of Object.entries(item.values)) {
        if (!item.field.properties.has(name) && !done.has(name))
          done.set(name, this.value(item, name, field.child(name), value));
      }
      if (field.checks.length) this.checked.push([item, field]);
      return Object.fromEntries(done);
    }

    value(item, name, field, value) {
      return this.inside(
        field,
        value,
        attempt(() => item.get(name)) ?? item.see(field, value, [...item.trail, name], true),
      );
    }

    inside(field, value, seen) {
      if (field && seen instanceof Item) {
        if (field.refs.length) this.links.push([seen, field]);
        return this.fields(seen, seen.field);
      }
      return field && Array.isArray(seen) ? value.map((part, i) => this.inside(field.child(i), part, seen[i])) : value;
    }
  }

  // Whether x-where lets a reference name this entry. A rule with no answer yet allows it.
  function isAllowed(link, field) {
    const allowed = field.allows ? link.outer.evaluate(field.allows, { it: link }) : null;
    return allowed === null || isTrue(allowed);
  }

  function* checkLink(link, field) {
    const { trail } = link;
    if (link.target?.scope.record.rated && !link.has("rating") && !link.made.has("rating")) {
      const message = HP.t("{name} needs a rating", { name: quoted(link.values.name) });
      yield { code: "missing-rating", trail, message, isWarning: true };
    }
    if (!isAllowed(link, field)) {
      const message = HP.t("{name} is not a choice for {field}", {
        name: quoted(link.label),
        field: quoted(field.name),
      });
      yield { code: "not-a-choice", trail, message, hint: field.description };
    }
  }

  function* runCheck(check, item) {
    for (const [names, items, position] of check.each ? HP.formula.visit(check.each, item, item.scope.lookup) : [[]]) {
      const holds = item.evaluate(check.test, names);
      if (holds === null || isTrue(holds)) continue;
      const [hint, message] = [check.hint, check.message].map((tree) => tree && item.evaluate(tree, names));
      yield {
        code: check.id,
        trail: blame(check, item, names, items, position),
        message,
        hint,
        isWarning: !check.isError,
      };
    }
  }

  // The innermost item of `each` that was typed in this entry, and in it the field named by `at`.
  function blame(check, item, names, items, position) {
    const steps = check.at ? check.at.split(".") : [];
    const listed = items && [...item.known].find(([, value]) => value === items)?.[0];
    if (listed && ["", listed].includes(steps.join("."))) return [...item.trail, listed, position];
    for (const [name, subject] of Object.entries(names ?? {}).reverse()) {
      if (!(subject instanceof Item) || subject.scope !== item.scope) continue;
      const inner = steps[0] === name ? steps.slice(1) : steps;
      if (subject.field.properties.has(inner[0])) return [...subject.trail, ...inner];
      if (!inner.length || subject.trail.includes(inner[0])) return subject.trail;
    }
    return [...item.trail, ...steps];
  }

  // What a check found before it stopped still counts.
  function gather(faults, found, trail, explain) {
    try {
      for (const fault of found) faults.push(fault);
    } catch (problem) {
      if (problem instanceof Problem) faults.push({ code: "formula-failed", trail, message: explain(problem.message) });
      else if (!(problem instanceof Unknown)) throw problem;
    }
  }

  function finish(scope) {
    const finisher = new Finisher();
    const fields = finisher.fields(scope.root, scope.kind.own);
    const faults = engine.schemaFaults(scope.kind, fields, scope.root.values.name);
    const missing = scope.kind.needs.filter((name) => !scope.root.has(name) && name !== "id");
    const needs = { name: quoted(scope.root.values.name), fields: listing(missing.map(quoted)) };
    if (missing.length)
      faults.push({ code: "missing-field", trail: [], message: HP.t("{name} needs {fields}", needs), missing });
    for (const { code, trail } of faults) if (trail.length && code === "bad-value") scope.root.refuse(trail);
    for (const [link, field] of finisher.links) {
      gather(faults, checkLink(link, field), link.trail, (cause) =>
        HP.t("x-where cannot be worked out: {cause}", { cause }),
      );
    }
    for (const [item, { checks }] of finisher.checked) {
      for (const check of checks) {
        const explain = (cause) =>
          HP.t("the check {id} cannot be worked out: {cause}", { id: quoted(check.id), cause });
        gather(faults, runCheck(check, item), item.trail, explain);
      }
    }
    return { fields, faults: [...scope.faults, ...faults], items: finisher.items };
  }

  // Works out typed values as the compiler would in homebrew for `game`. Gives the `values` as typed, the finished
  // `fields`, the `faults`, and the `items` that formulas see.
  function compile(kind, raw, game) {
    const levels = [library.around(game)];
    const typer = new engine.Typer(levels);
    const values = typer.fields(kind.whole, raw, []);
    const ref = `/${kind.name}/${values.id ?? slug(String(values.name))}`;
    const result = finish(new engine.Scope(kind, values, { ref, levels }));
    return { ...result, kind, values, faults: [...typer.faults, ...result.faults] };
  }

  Object.assign(engine, { finish, compile, isAllowed });
})();
