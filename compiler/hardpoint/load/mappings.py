"""Reads `schemas/<pack>/exports/foundry.yaml`: trees in the shape of a VTT's documents, with formulas at the leaves."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from hardpoint.diagnostics import Diagnostic, Span, Where, error, has_errors
from hardpoint.language.formula import Formula, FormulaError, Loops, Shape, Shapes
from hardpoint.language.formula.shapes import infer
from hardpoint.language.names import did_you_mean, listing, quoted
from hardpoint.load import files
from hardpoint.load.formulas import KindShapes
from hardpoint.load.schemas import BOOLEANS, loosely
from hardpoint.load.yaml import read_yaml
from hardpoint.model import Field, Kind, Pack

FORMS = ("html", "shown", "formula")  # `shown.cost` is the field `cost` in that form
MADE_BY_STYLE = ("image", "credit", "facts", "page")
_ITEM_KEYS = ("name", "type", "img", "system", "flags")
_KEYS = {"actors": (*_ITEM_KEYS, "prototypeToken", "items"), "items": _ITEM_KEYS}
_RULE_KEYS = ("kind", "when", "players")


class Leaf(NamedTuple):
    formula: Formula
    where: Where


class Branch(NamedTuple):
    parts: dict[str, Any]  # each a Branch, a Leaf, a list of parts or a plain value
    each: Loops | None
    when: Leaf | None
    copy: Leaf | None
    where: Where


class Rule(NamedTuple):
    group: str  # actors or items
    kinds: tuple[Kind, ...]
    players: bool
    tree: Branch
    items: tuple[Branch, ...]  # those that an actor holds


class Mapping(NamedTuple):
    pack: Pack
    system: str  # empty where it adds to the mapping of a pack that it requires
    rules: tuple[Rule, ...]
    where: Where


class _Shapes(KindShapes):
    """A mapping sees a little more of an entry than a schema's formulas do."""

    def of_kind(self, kind: Kind) -> Shape:
        is_new = kind not in self._kinds
        shape = super().of_kind(kind)
        if is_new:
            shape.members = dict.fromkeys(("kind", "note", "gm", "source", *MADE_BY_STYLE), ()) | shape.members
            _add_forms(shape)
        return shape

    def of_field(self, field: Field) -> Shapes:
        shapes = super().of_field(field)
        if field.properties:
            shapes[0].members.setdefault("facts", ())
            _add_forms(shapes[0])
        return shapes


def _add_forms(shape: Shape) -> None:
    written = (Shape(dict.fromkeys(shape.members, ()), open=shape.open),)
    shape.members = dict.fromkeys(FORMS, written) | shape.members


def read_mapping(pack: Pack, project: Path, problems: list[Diagnostic]) -> Mapping | None:
    """None where the pack has none, or one with mistakes."""
    folder = pack.root / "schemas" / pack.id
    paths = list(files.yaml_files(folder / "exports", project, []))
    paths = [path for path in paths if not path.name.startswith("_")]
    chosen = next((path for path in paths if path.stem.lower() == "foundry"), None)
    for path in (path for path in paths if path != chosen):
        span, message = Span(files.display_name(path, project)), "no export reads this file"
        problems.append(error("bad-mapping", span, message, 'a pack has one mapping, called "foundry.yaml"'))
    if chosen is None or pack.incomplete:
        return None
    document = read_yaml(chosen, project, folder)
    reader = _Reader(pack, list(document.problems))
    mapping = reader.mapping(document.tree, document.where) if document.tree else None
    problems += reader.problems
    return None if has_errors(reader.problems) else mapping


class _Reader:
    def __init__(self, pack: Pack, problems: list[Diagnostic]) -> None:
        self.pack, self.problems, self.shapes = pack, problems, _Shapes()

    def _refuse(self, place: Where | Span, message: str, hint: str | None = None) -> None:
        self.problems.append(error("bad-mapping", place, message, hint))

    def _keys(self, raw: Any, where: Where, what: str, keys: tuple[str, ...]) -> dict[str, Any]:
        if not isinstance(raw, dict):
            self._refuse(where, f"{what} is a set of keys: {listing(keys)}")
            return {}
        for key in (key for key in raw if key not in keys):
            hint = did_you_mean(key, keys, "it takes")
            self._refuse(where.at(key).span(key=True), f"{what} has no {quoted(key)}", hint)
        return {key: value for key, value in raw.items() if key in keys and value is not None}

    def mapping(self, raw: Any, where: Where) -> Mapping:
        given = self._keys(raw, where, "a mapping", ("system", *_KEYS))
        system = given.get("system", "")
        if not isinstance(system, str) or not re.fullmatch(r"[A-Za-z0-9_-]*", system):
            self._refuse(where.at("system"), '"system" is the id of a Foundry system', "it is the `id` in system.json")
        rules = (self._rule(group, *item) for group in _KEYS for item in _listed(given.get(group), where.at(group)))
        return Mapping(self.pack, system, tuple(filter(None, rules)), where)

    def _rule(self, group: str, raw: Any, where: Where) -> Rule | None:
        given = self._keys(raw, where, f"a rule under {group}", (*_RULE_KEYS, *_KEYS[group]))
        if isinstance(raw, dict) and (missing := [quoted(key) for key in ("kind", "type") if key not in given]):
            self._refuse(where, f"this rule needs {listing(missing)}")
        kinds = tuple(filter(None, (self._kind(*name) for name in _listed(given.pop("kind", None), where.at("kind")))))
        players = BOOLEANS.get(str(given.pop("players", "true")).lower())
        if players is None:
            self._refuse(where.at("players"), '"players" is true or false')
        if not kinds or any(kind.broken for kind in kinds):
            return None
        names: dict[str, Shapes] = {}
        for name, shapes in (pair for kind in kinds for pair in self.shapes.names(kind).items()):
            names[name] = (*names.get(name, ()), *shapes)
        items = [self._item(*item, names) for item in _listed(given.pop("items", None), where.at("items"))]
        return Rule(group, kinds, bool(players), self._branch(given, where, names), tuple(items))

    def _kind(self, name: Any, where: Where) -> Kind | None:
        kind = self.pack.find_kind(str(name))
        if kind is None:
            hint = did_you_mean(str(name), self.pack.kinds, "the kinds are")
            self._refuse(where, f"there is no kind {quoted(name)}", hint)
        return kind

    def _item(self, raw: Any, where: Where, names: dict[str, Shapes]) -> Branch:
        given = self._keys(raw, where, "an actor's item", ("each", "when", "copy", *_ITEM_KEYS))
        if isinstance(raw, dict) and "copy" not in given and not given.keys() >= {"name", "type"}:
            self._refuse(where, 'an actor\'s item needs a "name" and a "type", or else "copy"')
        return self._branch(given, where, names, in_list=True, may_copy=True)

    def _branch(
        self, raw: dict[str, Any], where: Where, names: dict[str, Shapes], in_list: bool = False, may_copy: bool = False
    ) -> Branch:
        raw, each = dict(raw), None
        if (loops := raw.pop("each", None)) is not None:
            if not in_list:
                self._refuse(
                    where.at("each").span(key=True), '"each" goes in an item of a list', "put a dash before it"
                )
            try:
                each = Loops(_source(loops))
                names = each.verify(names)
            except FormulaError as problem:
                self.problems.append(error("bad-formula", where.at("each"), str(problem), problem.hint))
                return Branch({}, None, None, None, where)
        when = self._leaf(raw.pop("when"), where.at("when"), names) if raw.get("when") else None
        copy = self._leaf(raw.pop("copy"), where.at("copy"), names) if may_copy and "copy" in raw else None
        if copy and not any("ref" in s.members or s.open for s in infer(copy.formula.tree, names)):
            self._refuse(copy.where, '"copy" takes a reference to an entry')
        parts = {key: self._part(part, where.at(key), names) for key, part in raw.items() if part is not None}
        return Branch(parts, each, when, copy, where)

    def _part(self, raw: Any, where: Where, names: dict[str, Shapes], in_list: bool = False) -> Any:
        if isinstance(raw, dict):
            return self._branch(raw, where, names, in_list)
        if isinstance(raw, list):
            return [self._part(item, where.at(i), names, in_list=True) for i, item in enumerate(raw)]
        if raw.startswith("=="):
            return raw[1:]
        return self._leaf(raw, where, names) if raw.startswith("=") else loosely(raw)

    def _leaf(self, raw: Any, where: Where, names: dict[str, Shapes]) -> Leaf | None:
        try:
            formula = Formula(_source(raw))
            formula.verify(names)
        except FormulaError as problem:
            self.problems.append(error("bad-formula", where, str(problem), problem.hint))
            return None
        return Leaf(formula, where)


def _source(raw: Any) -> str:
    if not isinstance(raw, str):
        raise FormulaError("YAML does not read this formula as text", "put it in quotes")
    return raw.removeprefix("=").strip()


def _listed(raw: Any, where: Where) -> Iterator[tuple[Any, Where]]:
    """One value where a list is expected is a list of one."""
    if isinstance(raw, list):
        yield from ((item, where.at(position)) for position, item in enumerate(raw))
    elif raw is not None:
        yield raw, where
