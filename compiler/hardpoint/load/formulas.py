"""Holds every formula of a kind against the fields that its schema declares."""

from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from hardpoint.diagnostics import Diagnostic, Span, Where, error
from hardpoint.language.formula import ANYTHING, Formula, FormulaError, Shape, Shapes
from hardpoint.language.formula.syntax import walk
from hardpoint.language.names import did_you_mean, listing, quoted
from hardpoint.model import Check, Field, Kind

SEEN_BY_FORMULAS = ("name", "id", "text", "tags")


def formula_place(field: Field) -> Where:
    return field.where.at("x-formula" if field.computed else "x-default" if field.formula else "default")


def no_such_field(name: str, names: Iterable[str], place: Where | Span) -> Diagnostic:
    return error("bad-schema", place, f"no field is called {quoted(name)}", did_you_mean(name, names))


class KindShapes:
    """What formulas may read from each kind. References make this a graph with circles."""

    def __init__(self) -> None:
        self._kinds: dict[Kind, Shape] = {}

    def of_kind(self, kind: Kind) -> Shape:
        if kind not in self._kinds:
            shape = self._kinds[kind] = Shape(dict.fromkeys(SEEN_BY_FORMULAS, ()), open=kind.broken)
            shape.members |= {name: self.of_field(field) for name, field in kind.own.properties.items()}
        return self._kinds[kind]

    def of_field(self, field: Field) -> Shapes:
        if not (field.types or field.enum or field.refs):
            return ANYTHING
        members = {name: self.of_field(part) for name, part in field.properties.items()}
        items = tuple(shape for part in (field.items, *field.prefix) if part for shape in self.of_field(part))
        is_open = "object" in field.types and bool(field.others or field.patterns or not field.properties)
        own = Shape(members | ({"ref": ()} if field.refs else {}), items, is_open)
        own.items = items or (ANYTHING if "array" in field.types else ())
        return (own, *map(self.of_kind, field.refs))

    def names(self, kind: Kind) -> dict[str, Shapes]:
        """What a formula at the top of an entry can name."""
        return {"entry": (self.of_kind(kind),)} | self.of_kind(kind).members


def check_formulas(kind: Kind, shapes: KindShapes) -> Iterator[Diagnostic]:
    yield from _in_object(kind.own, shapes.names(kind), shapes)


def formulas_of(field: Field) -> Iterator[tuple[Formula, Where]]:
    """Every formula in and below a field."""
    own = [(field.formula, formula_place(field)), (field.allows, field.where), (field.roll, field.where.at("x-roll"))]
    own += [(formula, c.where) for c in field.checks for formula in (c.test, c.message, c.hint)]
    yield from ((formula, where) for formula, where in own if formula)
    for part in field.parts():
        yield from formulas_of(part)


def _verify(formula: Formula | None, names: Mapping[str, Shapes], where: Where) -> Iterator[Diagnostic]:
    try:
        if formula:
            formula.verify(names)
    except FormulaError as problem:
        yield error("bad-formula", where, str(problem), problem.hint)


def _in_object(field: Field, names: dict[str, Shapes], shapes: KindShapes) -> Iterator[Diagnostic]:
    for check in field.checks:
        yield from _in_check(check, names)
    for part in field.properties.values():
        yield from _verify(part.formula, names, formula_place(part))
        yield from _in_value(part, names, shapes)
    yield from _circles(field)


def _in_value(field: Field, names: dict[str, Shapes], shapes: KindShapes) -> Iterator[Diagnostic]:
    own = shapes.of_field(field)
    yield from _verify(field.show, {"value": own}, field.where.at("x-show"))
    yield from _verify(field.roll, names, field.where.at("x-roll"))
    chosen = shapes.of_field(field.items) if field.items else own
    yield from _verify(field.allows, names | {"it": chosen}, field.where.at("x-where"))
    if field.allows and field.items and not field.items.allows:
        field.items.allows, field.allows = field.allows, None
    if field.properties or field.refs:
        inner = names | {name: found for shape in reversed(own) for name, found in shape.members.items()}
        yield from _in_object(field, inner, shapes)
    elif field.checks:
        yield error("bad-schema", field.where.at("x-checks"), "x-checks go on a kind, or on an object in it")
    for part in (field.items, field.others, *field.prefix, *field.patterns.values()):
        if part and part.formula:
            yield error("bad-schema", formula_place(part), "a formula goes on a named field, not on a list's items")
        yield from _in_value(part, names, shapes) if part else ()


def _in_check(check: Check, names: dict[str, Shapes]) -> Iterator[Diagnostic]:
    try:
        inner = check.each.verify(names) if check.each else names
    except FormulaError as problem:
        yield error("bad-formula", check.where.at("each"), str(problem), problem.hint)
        return
    for key, formula in (("assert", check.test), ("message", check.message), ("hint", check.hint)):
        yield from _verify(formula, inner, check.where.at(key))
    if check.at and (first := check.at.split(".")[0]) not in inner:
        yield no_such_field(first, inner, check.where.at("at"))


def _circles(field: Field) -> Iterator[Diagnostic]:
    """Circles of x-formulas. One through an x-default may be broken by typing a value, so it waits for an entry."""
    trees = {name: part.formula.tree for name, part in field.properties.items() if part.formula and part.computed}
    needs = {}
    for name, tree in trees.items():
        bound = {loop[0] for node in walk(tree) if node[:1] == ["each"] for loop in node[2]}
        needs[name] = [n[1] for n in walk(tree) if len(n) == 2 and n[0] == "name" and n[1] not in bound]
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as circle:
        names = sorted(set(circle.args[1]), key=list(trees).index)
        message = f"{listing(names)} {'are computed from each other' if names[1:] else 'is computed from itself'}"
        yield error(
            "formula-circle", formula_place(field.properties[names[0]]), message, "take the formula off one of them"
        )
