"""A kind as the browser computes it: its fields with their formula trees, its look-up tables and its entries."""

from collections.abc import Iterable, Iterator
from typing import Any

from hardpoint.language.formula import Formula, Loops
from hardpoint.language.formula.syntax import walk
from hardpoint.model import Check, Edition, Entry, Field, Kind
from hardpoint.present.urls import entry_url
from hardpoint.resolve.index import names_of
from hardpoint.resolve.lookup import Sheet


def has_controls(kind: Kind) -> bool:
    """Whether its cards on the GM screen have something to count or to roll, in it or in what it holds in place."""
    return any(field.track or field.roll for held in with_targets([kind]) for field in held.own.within())


def with_targets(kinds: Iterable[Kind]) -> list[Kind]:
    """The kinds, and all that they refer to at any depth."""
    found = list(dict.fromkeys(kinds))
    for kind in found:
        found += [target for target in targets(kind) if target not in found]
    return found


def targets(kind: Kind) -> list[Kind]:
    return list(dict.fromkeys(target for field in kind.own.within() for target in field.refs))


def kind_data(edition: Edition, kind: Kind, with_text: bool, is_target: bool) -> dict[str, Any]:
    # Of a pack that is not published, only what a reference may name goes out, and only its names and figures.
    others = edition.outside.values() if is_target else ()
    outside = [_entry(e, _without_prose(kind.own, e.fields)) for e in others if e.kind is kind]
    inside = [_entry(e, e.fields, with_text) for e in edition.entries.values() if e.kind is kind]
    return {
        "id": kind.id,
        "pack": kind.pack,
        "name": kind.name,
        "title": kind.title,
        "key": kind.key,
        "columns": kind.columns,
        "needs": kind.needs,
        "targets": [target.id for target in targets(kind)],
        "own": _field(kind.own),
        "common": [_field(part) for name, part in kind.whole.properties.items() if name not in kind.own.properties],
        "inPlace": list(kind.in_place.properties),
        "schema": kind.own.schema,
        "sheets": [_sheet(entry) for entry in _looked_up(edition, kind)],
        "entries": [entry | {"outside": True} for entry in outside] + inside,
    }


def _entry(entry: Entry, fields: Any, with_text: bool = False) -> dict[str, Any]:
    found = {"ref": entry.ref, "name": entry.name, "fields": fields}
    rest = {"aliases": entry.aliases, "tags": entry.tags, "banned": entry.banned, "rated": "{rating}" in entry.text}
    if with_text:
        parts = prose.parts if (prose := entry.mentions.get(entry.text)) else ()
        unlinked = "".join(part if isinstance(part, str) else part.label for part in parts)
        rest |= {"url": entry_url(entry), "text": entry.text, "unlinked": unlinked}
    return found | {key: value for key, value in rest.items() if value}


def _without_prose(field: Field | None, value: Any) -> Any:
    def kept(holder: Field, steps: Iterable[tuple[Any, Any]]) -> Iterator[tuple[Any, Any]]:
        for step, part in steps:
            if not ((inner := holder.child(step)) and inner.format == "markdown"):
                yield step, _without_prose(inner, part)

    if field and isinstance(value, dict):
        return dict(kept(field.holder(value), value.items()))
    return [part for _, part in kept(field, enumerate(value))] if field and isinstance(value, list) else value


def _tree(formula: Formula | Loops | None) -> Any:
    return formula and formula.tree


def _field(field: Field) -> dict[str, Any]:
    limits = {key: field.schema.get(key) for key in ("minimum", "maximum", "multipleOf", "uniqueItems")}
    found = {
        "name": field.name,
        "title": field.title,
        "description": field.description,
        "types": field.types,
        "choices": list(field.enum.values()),
        "format": field.format,
        "items": field.items and _field(field.items),
        "prefix": [_field(part) for part in field.prefix],
        "properties": [_field(part) for part in field.properties.values()],
        "others": (others := field.others or next(iter(field.patterns.values()), None)) and _field(others),
        "required": field.required,
        "refs": [kind.id for kind in field.refs],
        "allows": _tree(field.allows),
        "default": field.default,
        "formula": _tree(field.formula),
        "computed": field.computed,
        "checks": [_check(check) for check in field.checks],
        "show": _tree(field.show),
        "roll": _tree(field.roll),
        "hidden": field.hidden,
        "track": field.track,
        "group": field.group,
        "shorthand": field.shorthand,
    }
    given = {key: value for key, value in found.items() if value}
    # For these, 0 and false say something.
    return given | {key: value for key, value in (limits | {"expand": field.expand}).items() if value is not None}


def _check(check: Check) -> dict[str, Any]:
    trees = {"test": check.test, "message": check.message, "hint": check.hint, "each": check.each}
    return {"id": check.id, "isError": check.is_error, "at": check.at} | {k: _tree(v) for k, v in trees.items()}


def _looked_up(edition: Edition, kind: Kind) -> list[Entry]:
    """The tables that its formulas name. Where one works out a table's name, all that it could mean."""
    formulas: list[Formula | Loops | None] = []
    for field in kind.own.within():
        formulas += (field.formula, field.allows, field.roll)
        formulas += (part for check in field.checks for part in (check.test, check.message, check.hint, check.each))
    asked = [node[2][0] for formula in formulas for node in walk(_tree(formula)) if node[:2] == ["call", "lookup"]]
    if not asked:
        return []
    pack = edition.project.packs[kind.pack]
    tables = [entry for entry in (*edition.outside.values(), *edition.entries.values()) if entry.table]
    names = names_of(tables)
    levels = ((pack.id,), pack.needs)
    found = [table for node in asked if node[0] == "text" for table in names.matches(node[1], levels)]
    if any(node[0] != "text" for node in asked):
        published = (table for table in tables if table.ref in edition.entries)
        found += (table for table in published if table.pack.game == pack.game or table.pack.id in pack.needs)
    return list(dict.fromkeys(found))


def _sheet(entry: Entry) -> dict[str, Any]:
    def cells(values: Iterable[Any]) -> list[Any]:
        """A number goes as its exact text, in a list to tell it from words."""
        return [value if isinstance(value, str | None) else [str(value)] for value in values]

    assert entry.table
    sheet = Sheet(entry.name, entry.table)
    return {
        "ref": entry.ref,
        "name": entry.name,
        "aliases": entry.aliases,
        "columns": sheet.columns,
        "exact": [cells((key, *row)) for key, row in sheet.exact.items()],
        "ranges": [(tuple(part), cells(row)) for part, row in sheet.ranges],
    }
