"""Fills in an entry's defaults and formulas, and runs its schema and its declared checks."""

from collections.abc import Iterator
from typing import Any

from hardpoint.checks.tables import check_table
from hardpoint.diagnostics import Fault, Trail
from hardpoint.language.formula import FormulaError
from hardpoint.language.names import listing, quoted
from hardpoint.load import validate
from hardpoint.model import Check, Entry, Field, Values
from hardpoint.resolve.compute import Item, Scope, Unknown
from hardpoint.resolve.edits import State
from hardpoint.resolve.tables import TableReader, with_rolls, without_refused_results


def finish(scope: Scope) -> tuple[Entry, list[Fault]]:
    state, kind = scope.state, scope.state.draft.kind
    values, entry = state.values, _with_common_fields(state)
    if state.incomplete:
        return entry, []
    finisher = Finisher(scope)
    entry.fields, entry.uses = finisher.fields(scope.root, kind.own), finisher.uses
    faults = validate.faults(kind, entry.fields)
    if missing := [quoted(name) for name in kind.needs if name not in values and name not in ("name", "id")]:
        faults.append(Fault("missing-field", (), f"it needs {listing(missing)}"))
    faults += finisher.run_checks(faults)
    entry.reads = tuple(scope.reads)
    if kind.id == "table" and not faults:
        faults = _finish_table(entry)
    if state.patches or state.parent or "set" in values or "remove" in values:
        entry.mentions = entry.used_mentions()
    return entry, scope.faults + faults


def _with_common_fields(state: State) -> Entry:
    draft, given = state.draft, state.values.get
    name = (given("name") or draft.name).strip().replace("\n", " ")
    entry = Entry(draft.ref, draft.pack, draft.kind, draft.id, name, draft.item.where)
    entry.text, entry.note, entry.gm = given("text") or "", given("note") or "", given("gm") or ""
    entry.chapter, entry.source = (given("chapter") or draft.kind.plural).strip(), given("source") or ""
    entry.tags = tuple(dict.fromkeys(filter(None, given("tags") or ())))
    entry.aliases = tuple(dict.fromkeys(filter(None, given("aliases") or ())))
    entry.image, entry.secret, entry.waived = given("image"), bool(given("secret")), tuple(given("waive") or ())
    entry.extends = state.parent.draft.ref if state.parent else None
    entry.banned, entry.patches = state.banned, state.patches
    entry.mentions, entry.origins = state.mentions, state.origins
    return entry


def _finish_table(entry: Entry) -> list[Fault]:
    is_whole = not validate.was_refused(entry.fields)
    fields = entry.fields if is_whole else without_refused_results(entry.fields)
    if fields is None:
        return []
    reader = TableReader(fields, entry.pack)
    table = reader.read()
    if table and is_whole:
        entry.table, entry.fields = table, with_rolls(fields, table)
    return list(check_table(table) if table else dict.fromkeys(reader.faults))


class Finisher:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.uses: dict[str, Trail] = {}
        self._checked: list[tuple[Item, Field]] = []
        self._links: list[tuple[Item, Field]] = []

    def fields(self, item: Item, field: Field) -> Values:
        """In the schema's order, with computed values among the typed ones."""
        given, done = item.values, {}
        if item.target:
            done["ref"], done["name"] = given["ref"], item.target.values.get("name") or given["name"]
            self.uses.setdefault(given["ref"], item.trail)
        for name, part in field.properties.items():
            if name in given:
                done[name] = self._value(item, name, part, given[name]) if part.has_rules else given[name]
            elif part.formula or part.default is not None:
                self._known(item, name)
                if name in item.made:
                    done[name] = self._value(item, name, part, item.made[name]) if part.has_rules else item.made[name]
        if field.others or field.patterns or not (field.properties or item.outer is None):
            for name in (name for name in given if name not in item.field.properties and name not in done):
                other = field.child(name)
                done[name] = self._value(item, name, other, given[name]) if other and other.has_rules else given[name]
        if field.checks:
            self._checked.append((item, field))
        return done

    def _known(self, item: Item, name: str) -> Any:
        try:
            return item.get(name)
        except Unknown:
            return None

    def _value(self, item: Item, name: str, field: Field, value: Any) -> Any:
        seen = self._known(item, name)
        return self._inside(field, value, item.see(field, value, (*item.trail, name), True) if seen is None else seen)

    def _inside(self, field: Field | None, value: Any, seen: Any) -> Any:
        if field and isinstance(seen, Item):
            if field.refs:
                self._links.append((seen, field))
            return self.fields(seen, seen.field)
        if field and type(seen) is list:
            return [self._inside(field.child(i), part, seen[i]) for i, part in enumerate(value)]
        return value

    def run_checks(self, schema_faults: list[Fault]) -> list[Fault]:
        """A check that reads a value which the schema refused is left out."""
        for fault in schema_faults:
            if fault.trail and fault.code == "bad-value":
                self.scope.root.refuse(fault.trail)
        faults = [fault for link, field in self._links for fault in _check_link(link, field)]
        for item, field in self._checked:
            for check in field.checks:
                try:
                    faults += _run_check(check, item)
                except FormulaError as problem:
                    message = f"the check {quoted(check.id)} cannot be worked out: {problem}"
                    hint = problem.hint or f"the check is at {check.where}"
                    faults.append(Fault("formula-failed", item.trail, message, hint))
                except Unknown:
                    continue
        return faults


def _check_link(link: Item, field: Field) -> Iterator[Fault]:
    is_unrated = "rating" not in link.values and "rating" not in link.made
    if link.target and is_unrated and "{rating}" in (link.target.values.get("text") or ""):
        name = link.values["name"]
        hint = f"put a number or dice after its name, such as `{name} 2` or `{name} 1d6`"
        yield Fault("missing-rating", link.trail, f"{quoted(name)} needs a rating", hint, "warning")
    if not (field.allows and link.outer):
        return
    try:
        allowed = link.outer.evaluate(field.allows, {"it": link})
        if allowed is not None and not allowed:
            message = f"{quoted(link.label)} is not a choice for {quoted(field.name)}"
            hint = field.description or f"the choice must meet: {' '.join(field.allows.source.split())}"
            yield Fault("not-a-choice", link.trail, message, hint)
    except FormulaError as problem:
        yield Fault("formula-failed", link.trail, f"x-where cannot be worked out: {problem}", problem.hint)
    except Unknown:
        return


def _run_check(check: Check, item: Item) -> Iterator[Fault]:
    visits = check.each.visit(item, item.scope.lookup) if check.each else [(None, None, 0)]
    for names, items, position in visits:
        holds = item.evaluate(check.test, names)
        if holds is None or holds:
            continue
        hint = item.evaluate(check.hint, names) if check.hint else None
        trail, message = _blame(check, item, names or {}, items, position), item.evaluate(check.message, names)
        yield Fault(check.id, trail, message, hint, "error" if check.is_error else "warning")


def _blame(check: Check, item: Item, names: Values, items: list[Any] | None, position: int) -> Trail:
    """The innermost item of `each` that was typed in this entry, and in it the field named by `at`."""
    steps = tuple(check.at.split(".")) if check.at else ()
    listed = next((name for name, value in item.known.items() if value is items), None) if items else None
    if listed and steps in ((), (listed,)):
        return (*item.trail, listed, position)
    for name, subject in reversed(names.items()):
        if not isinstance(subject, Item) or subject.scope is not item.scope:
            continue
        inner = steps[1:] if steps[:1] == (name,) else steps
        if inner and inner[0] in subject.field.properties:
            return (*subject.trail, *inner)
        if not inner or inner[0] in subject.trail:
            return subject.trail
    return (*item.trail, *steps)
