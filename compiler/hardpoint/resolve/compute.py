"""Entries as formulas see them. A value is computed when it is first asked for, so the order never matters."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from hardpoint.diagnostics import Diagnostic, Fault, Trail
from hardpoint.language.formula import Formula, FormulaError, Record, Run, as_text
from hardpoint.language.formula.values import need_list
from hardpoint.language.names import listing, quoted
from hardpoint.language.numbers import exact, is_too_large, stored
from hardpoint.load.formulas import formula_place
from hardpoint.load.kinds import core_kinds
from hardpoint.load.validate import was_refused
from hardpoint.model import Field, Pack, Values
from hardpoint.resolve.bind import Binder
from hardpoint.resolve.edits import State
from hardpoint.resolve.index import Index
from hardpoint.resolve.lookup import Sheet
from hardpoint.resolve.tables import TableReader

_BUSY, _FAILED = object(), object()


class Unknown(Exception):
    """A value that is needed was refused, and has been reported."""


class World:
    """All the entries, in one state of patching."""

    def __init__(self, states: dict[str, State], index: Index, packs: dict[str, Pack]) -> None:
        self.states, self.index, self.packs = states, index, packs
        self.computing: list[tuple[Item, str]] = []
        self._scopes: dict[str, Scope] = {}
        self._sheets: dict[tuple[str, str], tuple[str, Sheet | None]] = {}

    def scope(self, ref: str) -> Scope:
        if ref not in self._scopes:
            self._scopes[ref] = Scope(self, self.states[ref])
        return self._scopes[ref]

    def sheet(self, name: str, pack: str) -> tuple[str, Sheet]:
        """The table's ref, and its rows."""
        if (name, pack) not in self._sheets:
            found = self.index.matches(name, self.packs[pack], (core_kinds()["table"],))
            if len(found) != 1:
                raise FormulaError(f"there is {'more than one' if found else 'no'} table called {quoted(name)}")
            state = self.states[found[0].ref]
            table = None if was_refused(state.values) else TableReader(state.values, found[0].pack).read()
            self._sheets[name, pack] = found[0].ref, table and Sheet(found[0].name, table)
        ref, sheet = self._sheets[name, pack]
        if sheet is None:
            raise Unknown
        return ref, sheet


class Scope:
    """One entry, with what went wrong while computing it."""

    __slots__ = ("faults", "partial", "reads", "root", "state", "world")

    def __init__(self, world: World, state: State, partial: bool = False) -> None:
        """A `partial` entry, such as a worked example, may lack required fields."""
        self.world, self.state, self.partial = world, state, partial
        self.faults: list[Fault] = []
        self.reads: dict[str, None] = {}
        self.root = Item(self, state.draft.kind.whole, state.values, None, ())

    def lookup(self, table: Any, key: Any, column: Any) -> Any:
        draft = self.state.draft
        name = table.get("ref") if isinstance(table, Record) else None
        ref, sheet = self.world.sheet(name or as_text(table), draft.pack.id if name else draft.kind.pack)
        self.reads[ref] = None
        return sheet.cell(key, column)


class Item(Record):
    """A mapping in an entry: the entry itself, a list item, a reference, or an entry written in place."""

    __slots__ = ("field", "known", "made", "outer", "scope", "target", "trail", "values")

    def __init__(self, scope: Scope, field: Field, values: Values, outer: Item | None, trail: Trail) -> None:
        self.scope, self.values, self.outer, self.trail = scope, values, outer, trail
        self.field = field.holder(values) if field.refs else field
        self.target = scope.world.scope(values["ref"]).root if field.refs and "ref" in values else None
        self.known: Values = {}  # as formulas see them
        self.made: Values = {}  # computed values, as they are stored

    def get(self, name: str) -> Any:
        if name not in self.known:
            self.known[name] = self._find(name)
        value = self.known[name]
        if value is _FAILED:
            raise Unknown
        if value is _BUSY:
            self._circle(name)
        return value

    def _find(self, name: str) -> Any:
        field = self.field.properties.get(name)
        if self.target and name == "name":
            return self.target.get(name)
        if name in self.values:
            return self.see(field or self.field.child(name), self.values[name], (*self.trail, name))
        if self.outer is None:
            state = self.scope.state
            if name in ("id", "ref"):
                return state.draft.id if name == "id" else state.draft.ref
            if state.incomplete:
                raise Unknown
        if field and (field.formula or field.default is not None):
            return self._compute(field, name)
        if self.target and (field is None or name == "rating"):
            return self.target.get(name)
        if name in self.field.required and not self.scope.partial:
            raise Unknown
        return [] if field and "array" in field.types else None

    def see(self, field: Field | None, value: Any, trail: Trail, partly: bool = False) -> Any:
        """A stored value as formulas see it. With `partly`, a list keeps the items that were not refused."""
        kind = type(value)
        if kind is str or kind is int or kind is bool:
            return value
        if value is None:
            return _FAILED
        if kind is list:
            items = [self.see(field and field.child(i), item, (*trail, i)) for i, item in enumerate(value)]
            return _FAILED if _FAILED in items and not partly else items
        if kind is dict:
            return Item(self.scope, field, value, self, trail) if field else value
        return exact(value)

    def resolve(self, name: str) -> Any:
        item = self
        while item.outer and name not in item.field.properties and not (item.target and item.target.declares(name)):
            item = item.outer
        return item if name == "entry" and name not in item.field.properties else item.get(name)

    def refuse(self, trail: Trail) -> None:
        """From now on, formulas that read this value have no answer."""
        inner = self.known.get(str(trail[0]))
        if isinstance(inner, list) and len(trail) > 2 and isinstance(trail[1], int):
            inner, trail = inner[trail[1]], trail[1:]
        if isinstance(inner, Item) and trail[1:]:
            inner.refuse(trail[1:])
        else:
            self.known[str(trail[0])] = _FAILED

    def declares(self, name: str) -> bool:
        return name in self.field.properties

    @property
    def identity(self) -> object:
        if self.target or self.outer is None:
            return self.get("ref")
        return repr(self.values)

    @property
    def label(self) -> str:
        if "name" not in self.values:
            return ", ".join(f"{key} {as_text(self.get(key))}" for key in self.values)
        rating = self.values.get("rating") if self.target else None
        return as_text(self.get("name")) + ("" if rating is None else f" {as_text(exact(rating))}")

    def evaluate(self, formula: Formula, names: Values | None = None) -> Any:
        return formula.evaluate(self, self.scope.lookup, names)

    def _compute(self, field: Field, name: str) -> Any:
        trail, computing = (*self.trail, name), self.scope.world.computing
        self.known[name] = _BUSY
        computing.append((self, name))
        try:
            result = self.evaluate(field.formula) if field.formula else field.default
            return self._settle(field, result, trail)
        except FormulaError as problem:
            hint = problem.hint or f"its formula is at {formula_place(field)}"
            message = f"{quoted(name)} cannot be computed: {problem}"
            self.scope.faults.append(Fault("formula-failed", trail, message, hint))
        except RecursionError:
            message = f"{quoted(name)} depends on too long a chain of other values"
            self.scope.faults.append(Fault("limit", trail, message))
        except Unknown:
            pass
        finally:
            computing.pop()
        self.made[name] = None
        return _FAILED

    def _settle(self, field: Field, result: Any, trail: Trail) -> Any:
        """Reads a result as if it were typed into its field."""
        if result is None or result == "":
            return [] if "array" in field.types else None
        if type(result) in (int, Fraction) and not field.enum and ("integer" in field.types or "number" in field.types):
            if is_too_large(result):
                raise FormulaError("the result is too large")
            if type(result) is Fraction and "number" not in field.types:
                raise FormulaError(f"{as_text(result)} is not a whole number", "the formula needs floor, ceil or round")
            self.made[field.name] = stored(result)
            return result
        state = self.scope.state
        problems: list[Diagnostic] = []
        binder = Binder(self.scope.world.index, state.draft.pack, formula_place(field), state.mentions, problems)
        value = binder.value(field, as_typed(result, field, Run(None, None, None)), ())
        if problems:
            raise FormulaError(problems[0].message, problems[0].hint)
        self.made[field.name] = value
        return self.see(field, value, trail)

    def _circle(self, name: str) -> None:
        computing = self.scope.world.computing
        circle = computing[computing.index((self, name)) :]
        names = [n if item.scope is self.scope else f"{n} of {item.scope.state.draft.name}" for item, n in circle]
        message = f"{listing(names)} {'are computed from each other' if names[1:] else 'is computed from itself'}"
        self.scope.faults.append(Fault("formula-circle", (*self.trail, name), message, "type a value for one of them"))
        raise Unknown


def as_typed(value: Any, field: Field | None, run: Run) -> Any:
    """A formula's value as the tree of text that an author would have typed."""
    if isinstance(value, list):
        if field and "array" not in field.types and "string" in field.types:
            return as_text(value, "", run)
        items = need_list(value, run)
        return [as_typed(item, field and field.child(i), run) for i, item in enumerate(items) if item is not None]
    if field and field.items and not field.refs and "object" not in field.types and isinstance(value, dict | Item):
        return [as_typed(value, field.items, run)]
    if isinstance(value, Item) and field and (field.refs or field.properties):
        value = _typeable_values(value, field)
    if isinstance(value, dict):
        run.spend(len(value))
        holder = field and field.holder(value)
        given = ((as_text(key), part) for key, part in value.items() if part is not None)
        return {key: as_typed(part, holder and holder.child(key), run) for key, part in given}
    if isinstance(value, bool):
        return str(value).lower()
    if type(value) is Fraction and not (field and "string" in field.types):
        return str(value)
    return value if value is None else as_text(value, "", run)


def _typeable_values(item: Item, field: Field) -> Values:
    """An entry or a reference stays a reference, with the extra keys that it was given. Anything else is copied."""
    if field.refs and (item.target or item.outer is None):
        extras = (name for name in field.typeable() if name in item.values)
        return {"ref": item.get("ref")} | {name: item.get(name) for name in extras if item.target}
    return {name: item.get(name) for name in field.holder(item.values).typeable()}
