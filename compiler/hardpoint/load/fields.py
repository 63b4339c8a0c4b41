"""A JSON Schema becomes a tree of fields, which says how to type, compute and show each value."""

from collections.abc import Iterator
from functools import partial
from typing import Any, TypeVar

from hardpoint.diagnostics import Diagnostic, Where, error
from hardpoint.language.formula import Formula, FormulaError, Loops, as_text
from hardpoint.language.names import did_you_mean, fold, listing, quoted
from hardpoint.language.numbers import exact
from hardpoint.load.schemas import Schema, standard
from hardpoint.load.validate import matches
from hardpoint.model import Check, Field, Kind

NO_KIND = "there is no kind"
_CHECK_KEYS = ("id", "level", "assert", "message", "hint", "each", "at")
_IMPLIED = {
    "object": ("properties", "additionalProperties", "patternProperties"),
    "array": ("items", "prefixItems"),
    "string": ("format", "pattern"),
}
_Parsed = TypeVar("_Parsed", Formula, Loops)


def _branches(schema: Schema) -> Iterator[Schema]:
    """The schema, and those that apply to the same value."""
    yield schema
    others = [*schema.get("allOf", ()), *schema.get("anyOf", ()), *schema.get("oneOf", ())]
    others += [schema[key] for key in ("then", "else") if key in schema]
    for other in (*others, *schema.get("dependentSchemas", {}).values()):
        yield from _branches(other)


def _required(schema: Schema) -> list[str]:
    return [*schema.get("required", ()), *(name for part in schema.get("allOf", ()) for name in _required(part))]


def _types(branch: Schema) -> list[str]:
    if "type" in branch:
        names = [branch["type"]] if isinstance(branch["type"], str) else branch["type"]
    else:
        names = [name for name, keywords in _IMPLIED.items() if any(key in branch for key in keywords)]
    if "x-ref" in branch or "enum" in branch or "const" in branch:
        return ["array"] if "array" in names else []
    return [name for name in names if name != "null"]


def _key_matches(pattern: str, key: str) -> bool:
    try:
        return matches(pattern, key)
    except ValueError:  # a pattern that cannot be read is reported with its schema
        return False


def title_of(name: str) -> str:
    words = name.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]


class FieldBuilder:
    def __init__(self, kinds: dict[str, Kind], problems: list[Diagnostic]) -> None:
        self.kinds, self.problems = kinds, problems
        self.kind_ids = {name: kind.schema_name for name, kind in kinds.items()}

    def build(self, name: str, schemas: list[Schema], title: str = "") -> Field:
        """Several schemas describe one value where alternatives each list it."""
        branches = [branch for schema in schemas for branch in _branches(schema)]
        holders = {keyword: branch for branch in reversed(branches) for keyword in branch}
        said = {keyword: branch[keyword] for keyword, branch in holders.items()}
        field = Field(name, said.get("title") or title or title_of(name), schemas[0].where, said.get("description", ""))
        field.types = tuple(dict.fromkeys(name for branch in branches for name in _types(branch)))
        choices = [value for b in branches for value in (*b.get("enum", ()), *([b["const"]] if "const" in b else ()))]
        field.enum = {self._spelling(value, field): value for value in choices if not isinstance(value, list | dict)}
        field.format = said.get("format")
        field.required = tuple(dict.fromkeys(_required(schemas[0])))
        field.schema = standard(schemas[0], self.kind_ids)
        field.hidden, field.track = said.get("x-hidden", False), said.get("x-track", False)
        field.group, field.expand = said.get("x-group"), said.get("x-expand")
        field.shorthand, field.keyed_by = tuple(said.get("x-shorthand", ())), said.get("x-keyed-by")
        self._rules(field, holders)
        self._parts(field, branches)
        if "x-ref" in said:
            self._reference(field, branches)
        field.has_rules = bool(field.refs or field.checks) or any(
            part.has_rules or part.formula or part.default is not None for part in field.parts()
        )
        return field

    def _spelling(self, value: Any, field: Field) -> str:
        """Choices that differ only in letter case, such as m and M, must be typed exactly."""
        text = str(value).lower() if isinstance(value, bool) else as_text(exact(value) if value is not None else "")
        seen = field.enum.setdefault(fold(text), value)
        return fold(text) if seen == value else "=" + text

    def _parts(self, field: Field, branches: list[Schema]) -> None:
        for keyword, parts in (("properties", field.properties), ("patternProperties", field.patterns)):
            for name in dict.fromkeys(name for branch in branches for name in branch.get(keyword, ())):
                parts[name] = self.build(name, [b[keyword][name] for b in branches if name in b.get(keyword, ())])
        for pattern, part in field.patterns.items():
            part.takes_key = partial(_key_matches, pattern)
        others = [b["additionalProperties"] for b in branches if "additionalProperties" in b]
        if others and others[0] != {"not": {}}:
            field.others = self.build(field.name, others, field.title)
        if items := [branch["items"] for branch in branches if "items" in branch]:
            field.items = self.build(field.name, items, field.title)
        prefix: list[Schema] = next((branch["prefixItems"] for branch in branches if "prefixItems" in branch), [])
        field.prefix = tuple(self.build(field.name, [schema], field.title) for schema in prefix)
        for name in field.shorthand:
            if name not in field.properties:
                self.problems.append(error("bad-schema", field.where, f"x-shorthand names no field: {quoted(name)}"))

    def _reference(self, field: Field, branches: list[Schema]) -> None:
        for branch in branches:
            for name in branch.get("x-ref", ()):
                if name in self.kinds:
                    field.refs += (self.kinds[name],)
                else:
                    hint = did_you_mean(name, self.kinds, "the kinds are")
                    self.problems.append(error("bad-schema", branch.at("x-ref"), f"{NO_KIND} {quoted(name)}", hint))
        rating = Field("rating", "Rating", field.where, types=("number", "string"), format="dice")
        field.properties.setdefault("rating", rating)
        if "array" in field.types and field.items is None:
            item = Field(field.name, field.title, field.where, refs=field.refs, has_rules=True)
            item.properties, item.required, item.allows = field.properties, field.required, field.allows
            field.items, field.refs, field.properties, field.required, field.allows = item, (), {}, (), None

    def _rules(self, field: Field, holders: dict[str, Schema]) -> None:
        def formula(keyword: str) -> Formula | None:
            holder = holders.get(keyword)
            return None if holder is None else self._parse(Formula, holder[keyword], holder.at(keyword), keyword)

        if len(given := [key for key in ("default", "x-default", "x-formula") if key in holders]) > 1:
            self.problems.append(error("bad-schema", field.where, f"a field takes only one of {listing(given)}"))
        field.default = holders["default"]["default"] if "default" in holders else None
        field.computed = "x-formula" in holders
        field.formula = formula("x-formula") or formula("x-default")
        field.allows, field.show, field.roll = formula("x-where"), formula("x-show"), formula("x-roll")
        if holder := holders.get("x-checks"):
            checks = (self._check(raw, holder.at("x-checks").at(i)) for i, raw in enumerate(holder["x-checks"]))
            field.checks = tuple(check for check in checks if check)

    def _parse(self, form: type[_Parsed], source: str, where: Where, keyword: str) -> _Parsed | None:
        try:
            options = {"message": True} if keyword in ("x-show", "message", "hint") else {}
            return form(source, **options)
        except FormulaError as problem:
            self.problems.append(error("bad-formula", where, str(problem), problem.hint))
            return None

    def _check(self, raw: Any, where: Where) -> Check | None:
        before = len(self.problems)
        given = {key: value for key, value in raw.items() if value} if isinstance(raw, dict) else {}
        for key, value in given.items():
            if key not in _CHECK_KEYS:
                hint = did_you_mean(key, _CHECK_KEYS, "it takes")
                self.problems.append(error("bad-schema", where.at(key), f"a check has no {quoted(key)}", hint))
            elif not isinstance(value, str):
                self.problems.append(error("bad-schema", where.at(key), f'"{key}" must be text', "put it in quotes"))
            elif key == "level" and value.lower() not in ("error", "warning"):
                self.problems.append(error("bad-schema", where.at(key), "a check's level is error or warning"))
        if len(self.problems) == before and (missing := [key for key in ("id", "assert") if key not in given]):
            self.problems.append(error("bad-schema", where, f"this check needs {listing(missing)}"))
        if len(self.problems) > before:
            return None
        given.setdefault("message", "This must hold: " + given["assert"].replace("{", "{{").replace("}", "}}"))
        test, message, hint_text = (
            self._parse(Formula, given[key], where.at(key), key) if key in given else None
            for key in ("assert", "message", "hint")
        )
        each = self._parse(Loops, given["each"], where.at("each"), "each") if "each" in given else None
        if test is None or message is None or len(self.problems) > before:
            return None
        is_error = given.get("level", "error").lower() == "error"
        return Check(str(given["id"]), is_error, test, message, hint_text, each, given.get("at"), where)
