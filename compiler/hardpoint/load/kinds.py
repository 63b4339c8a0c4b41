"""Reads the kinds that each pack introduces, and the built-in ones."""

from copy import copy
from functools import cache
from pathlib import Path
from typing import Any

from hardpoint.diagnostics import Diagnostic, Span, Where, error, has_errors
from hardpoint.language.names import is_id, key_form, quoted, slug
from hardpoint.library import LIBRARY
from hardpoint.load import files
from hardpoint.load.coerce import Typer
from hardpoint.load.fields import NO_KIND, FieldBuilder, title_of
from hardpoint.load.formulas import KindShapes, check_formulas, no_such_field
from hardpoint.load.schemas import Schema, SchemaReader
from hardpoint.load.validate import faults, schema_problem
from hardpoint.load.yaml import Document
from hardpoint.model import Example, Field, Kind, Pack, Values

CORE = LIBRARY / "schemas" / "_core"
IN_PLACE = ("name", "text", "tags", "note")
FILE_KEYS = ("chapter", "patches")
_EXAMPLE_KEYS = {"given", "expect", "fails", "name", "note"}


@cache
def core_field(name: str) -> Field:
    """The fields of every `entry`, of a `patch`, of a `pack` or of the `settings`."""
    problems: list[Diagnostic] = []
    schema = SchemaReader(CORE, LIBRARY, problems).read(CORE / f"_{name}.yaml")
    field = FieldBuilder({}, problems).build(name, [schema])
    assert not problems, problems
    return field


def core_values(document: Document, name: str, problems: list[Diagnostic]) -> Values:
    """The good values of a file that has a built-in schema."""
    problems += document.problems
    field = core_field(name)
    values = Typer(document.where, problems).value(field, document.tree or {}, ()) if document.source.readable else None
    for fault in faults(field, values) if values is not None else ():
        problems.append(error(fault.code, document.where.at(*fault.trail), fault.message, fault.hint))
        values = {key: value for key, value in (values or {}).items() if (key,) != fault.trail[:1]}
    good = {key: value for key, value in (values or {}).items() if value is not None}
    return {key: tuple(filter(None, value)) if isinstance(value, list) else value for key, value in good.items()}


@cache
def core_kinds() -> dict[str, Kind]:
    problems: list[Diagnostic] = []
    kinds = _read_kinds([CORE / "rule.yaml", CORE / "table.yaml"], "", {}, CORE, LIBRARY, problems)
    assert not problems, problems
    return kinds


def load_kinds(pack: Pack, packs: dict[str, Pack], project: Path, problems: list[Diagnostic]) -> None:
    """Fills in `pack.kinds`. The packs that it requires already have theirs."""
    seen = dict(core_kinds())
    for required in pack.requires:
        for kind in packs[required].kinds.values():
            if (other := _clash(kind, seen)) is None:
                seen[kind.name] = kind
            elif other is not kind:
                message = f'"{other.pack}" and "{kind.pack}" both have a kind called {quoted(kind.name)}'
                problems.append(error("kind-clash", pack.where.at("requires"), message, "require only one of them"))
                pack.incomplete = True
    folder = pack.root / "schemas" / pack.id
    paths = [p for p in files.yaml_files(folder, project, problems) if p.relative_to(folder).parts[0] != "exports"]
    paths = [p for p in paths if not any(part.startswith("_") for part in p.relative_to(folder).parts)]
    found: list[Diagnostic] = []
    pack.kinds = _read_kinds(paths, pack.id, seen, pack.root / "schemas", project, found)
    problems += [p for p in found if not (pack.incomplete and p.message.startswith(NO_KIND))]


def _clash(kind: Kind, seen: dict[str, Kind]) -> Kind | None:
    return seen.get(kind.name) or next((other for other in seen.values() if other.key == kind.key), None)


def _read_kinds(
    paths: list[Path], pack: str, seen: dict[str, Kind], folder: Path, project: Path, problems: list[Diagnostic]
) -> dict[str, Kind]:
    """Names come first, since a kind may refer to one in a later file."""
    kinds, reader = dict(seen), SchemaReader(folder, project, problems)
    schemas: dict[Kind, Schema] = {}
    for path in paths:
        before = len(problems)
        schema = reader.read(path)
        if schema and schema.keys() <= {"$defs", "definitions", "$schema", "$id"}:
            continue
        kind = _name_kind(path, pack, schema)
        kind.broken = has_errors(problems[before:])
        if not is_id(kind.name) or not kind.key or kind.key in FILE_KEYS:
            message = f"a kind cannot be called {quoted(kind.name)} with the plural {quoted(kind.plural)}"
            problems.append(error("bad-schema", Span(kind.where.source.name), message, "rename the file or x-plural"))
        elif other := _clash(kind, kinds):
            owner = f'the pack "{other.pack}"' if other.pack else "Hardpoint"
            message = f"{owner} already has the kind {quoted(other.name)} ({other.key})"
            problems.append(error("kind-clash", kind.where, message, "give this one another file name and x-plural"))
        else:
            kinds[kind.name], schemas[kind] = kind, schema
    _fill_kinds(schemas, kinds, problems)
    return kinds


def _fill_kinds(schemas: dict[Kind, Schema], kinds: dict[str, Kind], problems: list[Diagnostic]) -> None:
    """A kind whose fields are all known has its formulas checked, even if one of them could not be read."""
    with_known_fields = []
    for kind, schema in schemas.items():
        found: list[Diagnostic] = []
        _fill_kind(kind, schema, FieldBuilder(kinds, found), found)
        if not kind.broken and all(problem.code == "bad-formula" for problem in found):
            with_known_fields.append(kind)
        kind.broken |= bool(found)
        problems += found
    shapes = KindShapes()
    for kind in with_known_fields:
        found = [*check_formulas(kind, shapes), *schema_problem(kind)]
        kind.broken |= bool(found)
        problems += found


def _name_kind(path: Path, pack: str, schema: Schema) -> Kind:
    name = path.stem.lower() if is_id(path.stem) else slug(path.stem)
    title = schema.get("title") or title_of(name)
    if title[-1:] == "y" and title[-2:-1] not in "aeiou":
        regular = title[:-1] + "ies"
    else:
        regular = title + ("es" if title.endswith(("s", "x", "ch", "sh")) else "s")
    plural = schema.get("x-plural") or regular
    return Kind(name, pack, title, plural, slug(plural), schema.where, schema.get("description", ""))


def _fill_kind(kind: Kind, schema: Schema, builder: FieldBuilder, problems: list[Diagnostic]) -> None:
    common = core_field("entry").properties
    kind.needs = tuple(name for name in schema.get("required", ()) if name in common)
    schema["required"] = [name for name in schema.get("required", ()) if name not in common]
    kind.own = own = builder.build(kind.name, [schema], kind.title)
    own.types, own.refs = ("object",), ()
    for name, field in own.properties.items():
        if key_form(name) in common or name == "ref":
            message = f"every entry already has the field {quoted(name)}"
            problems.append(error("bad-schema", field.where.span(key=True), message, "remove it, or rename yours"))
    kind.columns = tuple(schema.get("x-columns", ()))
    for keyword, names in (("required", own.required), ("x-columns", kind.columns)):
        for name in names:
            if name not in own.properties and name not in common and not (own.others or own.patterns):
                problems.append(no_such_field(name, own.properties, schema.at(keyword).span(needle=name)))
    kind.builder = schema.get("x-builder", False)
    examples = [
        _example(raw, schema.at("x-examples").at(i), problems) for i, raw in enumerate(schema.get("x-examples", ()))
    ]
    kind.examples = tuple(example for example in examples if example)
    kind.whole, kind.in_place = copy(own), copy(own)
    kind.whole.properties = common | own.properties
    kind.in_place.properties = {name: common[name] for name in IN_PLACE} | own.properties


def _example(raw: Any, where: Where, problems: list[Diagnostic]) -> Example | None:
    parts = raw if isinstance(raw, dict) else {"": None}
    given, expect, fails = parts.get("given") or {}, parts.get("expect") or {}, parts.get("fails") or []
    fails = fails if isinstance(fails, list) else [fails]
    if parts.keys() <= _EXAMPLE_KEYS and isinstance(given, dict) and isinstance(expect, dict):
        return Example(given, expect, tuple(map(str, fails)), where)
    hint = "write it as {given: {size: 2}, expect: {speed: 5}, fails: [check-id]}"
    problems.append(error("bad-schema", where, "an example has given, expect and fails", hint))
    return None
