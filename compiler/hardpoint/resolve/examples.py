"""Holds each kind's formulas and defaults against its tables, its types and its worked examples."""

from collections.abc import Iterator
from typing import Any

from hardpoint.diagnostics import Diagnostic, error
from hardpoint.language.formula import FormulaError
from hardpoint.language.names import did_you_mean, fold, quoted
from hardpoint.language.numbers import parse_number
from hardpoint.load.coerce import Typer
from hardpoint.load.content import Item
from hardpoint.load.formulas import formulas_of, no_such_field
from hardpoint.load.kinds import core_kinds
from hardpoint.load.schemas import BOOLEANS
from hardpoint.model import Example, Field, Kind, Mentions, Pack
from hardpoint.resolve.bind import Binder
from hardpoint.resolve.compute import Scope, Unknown, World
from hardpoint.resolve.edits import State
from hardpoint.resolve.finish import Finisher
from hardpoint.resolve.index import Draft


def check_kinds(pack: Pack, world: World, problems: list[Diagnostic]) -> list[Kind]:
    """Returns the pack's kinds whose entries cannot be computed."""
    unusable = []
    for kind in (kind for kind in pack.kinds.values() if kind.pack == pack.id and not kind.broken):
        bad_defaults = list(_check_defaults(kind.own))
        problems += bad_defaults
        if _check_lookups(kind, world, problems) and not bad_defaults:
            problems += _run_examples(kind, world)
        else:
            unusable.append(kind)
    return unusable


def _check_defaults(field: Field) -> Iterator[Diagnostic]:
    """One that names an entry waits for an entry, since the name is looked for from that entry's pack."""
    if field.default is not None and not field.has_rules:
        problems: list[Diagnostic] = []
        Typer(field.where.at("default"), problems).value(field, field.default, ())
        yield from problems
    for part in field.parts():
        yield from _check_defaults(part)


def _check_lookups(kind: Kind, world: World, problems: list[Diagnostic]) -> bool:
    """Whether the tables and columns that its formulas name are all there."""
    found: list[Diagnostic] = []
    usable = True
    for formula, where in formulas_of(kind.own):
        for name, column in formula.lookups:
            try:
                if not world.index.find(name, world.packs[kind.pack], where, found, (core_kinds()["table"],)):
                    usable = False
                elif column:
                    world.sheet(name, kind.pack)[1].position(column)
            except FormulaError as problem:
                found.append(error("bad-formula", where, str(problem), problem.hint))
            except Unknown:
                continue
    problems += found
    return usable and not found


def check_ids(field: Field) -> list[str]:
    return [check.id for part in field.within() for check in part.checks]


def _run_examples(kind: Kind, world: World) -> Iterator[Diagnostic]:
    for example in kind.examples:
        problems: list[Diagnostic] = []
        pack, mentions = world.packs[kind.pack], Mentions()
        binder = Binder(world.index, pack, example.where.at("given"), mentions, problems)
        values = {"name": "Example"} | binder.fields(kind.whole, example.given, ())
        draft = Draft("", pack, kind, "example", "Example", Item(pack, kind, example.given, example.where, ""))
        yield from problems
        if not binder.refused:
            yield from _compare(example, Scope(world, State(draft, values, mentions), partial=True))


def _compare(example: Example, scope: Scope) -> Iterator[Diagnostic]:
    kind, finisher = scope.state.draft.kind, Finisher(scope)
    fields = finisher.fields(scope.root, kind.own)
    faults = finisher.run_checks([])
    for fault in (*scope.faults, *(fault for fault in faults if fault.code == "formula-failed")):
        yield error("example-failed", example.where, f"in this example, {fault.message}", fault.hint)
    for name, raw in example.expect.items():
        where = example.where.at("expect", name)
        if name not in kind.own.properties:
            yield no_such_field(name, kind.own.properties, where)
        elif not (name in fields and fields[name] is None) and not _agree(raw, fields.get(name)):
            message = f"this example expects {name} to be {_shown(raw)}, but it comes out as {_shown(fields.get(name))}"
            yield error("example-failed", where, message, "correct the formula or the example")
    known = [*check_ids(kind.own), "not-a-choice"]
    failed = {fault.code for fault in faults if fault.code in known}
    for id_ in (id_ for id_ in example.fails if id_ not in failed):
        hint = "correct the check or the example" if id_ in known else did_you_mean(id_, known, "its checks are")
        yield error("example-failed", example.where.at("fails"), f"this example does not fail {quoted(id_)}", hint)


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return _rated(value) if "ref" in value else "{" + ", ".join(f"{k}: {_shown(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    return "absent" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _rated(link: dict[str, Any]) -> str:
    return f"{link.get('name', link['ref'])} {link.get('rating', '')}".strip()


def _agree(raw: Any, value: Any) -> bool:
    """An example may give only some of an object's fields."""
    if value is None:
        return raw in (None, "", [], "null", "None", "~")
    if isinstance(value, list):
        items = raw if isinstance(raw, list) else [] if raw is None else [raw]
        return len(items) == len(value) and all(map(_agree, items, value))
    if isinstance(value, dict):
        if isinstance(raw, dict):
            return all(_agree(part, value.get("name" if key == "ref" else key)) for key, part in raw.items())
        return isinstance(raw, str) and "name" in value and fold(raw) == fold(_rated({"ref": ""} | value))
    if not isinstance(raw, str):
        return False
    if isinstance(value, bool):
        return BOOLEANS.get(raw.lower()) is value
    if isinstance(value, str):
        return fold(raw) == fold(value)
    number = parse_number(raw)
    return number is not None and bool(abs(number - value) < 1e-9)
