"""A schema file's text becomes JSON Schema: keywords get their types, and each `$ref` is written out in place."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from hardpoint import limits
from hardpoint.diagnostics import Diagnostic, Where, error
from hardpoint.language.names import did_you_mean, listing, quoted
from hardpoint.language.numbers import is_too_large, parse_number, stored
from hardpoint.load.events import Quoted
from hardpoint.load.yaml import Document, read_yaml

TYPES = ("string", "integer", "number", "boolean", "array", "object", "null")
FORMATS = ("markdown", "dice", "range")
BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_OTHER_FORMATS = (
    "date time date-time duration email idn-email hostname idn-hostname ipv4 ipv6 uri uri-reference iri iri-reference "
    "uuid uri-template json-pointer relative-json-pointer regex image"
)
_KEYWORDS = {
    "text": "title description format pattern $comment $schema $id $ref contentEncoding contentMediaType x-plural "
    "x-default x-formula x-where x-show x-roll x-group x-keyed-by",
    "texts": "type required x-ref x-columns x-shorthand",
    "number": "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf",
    "count": "minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties",
    "flag": "uniqueItems deprecated readOnly writeOnly x-hidden x-track x-builder x-expand",
    "schema": "items additionalProperties unevaluatedProperties unevaluatedItems propertyNames contains "
    "not if then else",
    "schemas": "allOf anyOf oneOf prefixItems",
    "named": "properties patternProperties dependentSchemas",
    "value": "const enum examples dependentRequired",
    "raw": "default x-checks x-examples $defs definitions",
}
FORM = {keyword: form for form, keywords in _KEYWORDS.items() for keyword in keywords.split()}
_WANTED = {
    "text": "text", "texts": "a list of names", "number": "a number", "count": "a whole number",
    "flag": "true or false", "schemas": "a list of schemas", "named": "a set of names, each with its schema",
}  # fmt: skip
_ON_FIELDS = {
    "int": "integer", "str": "string", "text": "string", "list": "array", "bool": "boolean", "float": "number",
    "dict": "object", "map": "object",
}  # fmt: skip


class Schema(dict[str, Any]):
    """A JSON Schema object that knows where it was typed."""

    def __init__(self, where: Where) -> None:
        super().__init__()
        self.where = where
        self.origins: dict[str, Where] = {}  # of keywords that came through a $ref

    def at(self, keyword: str) -> Where:
        return self.origins.get(keyword) or self.where.at(keyword)


def loosely(raw: Any, as_text: bool = False) -> Any:
    """A value that no schema types: true, false and numbers are what they look like, unless in quotes."""
    if isinstance(raw, list):
        return [loosely(part, as_text) for part in raw]
    if isinstance(raw, dict):
        return {key: loosely(part) for key, part in raw.items()}
    if raw is None or as_text or isinstance(raw, Quoted):
        return raw and str(raw)
    number = parse_number(raw)
    if number is not None and str(stored(number)) == raw and not is_too_large(number):
        return stored(number)
    return {"true": True, "false": False}.get(raw, raw)


class SchemaReader:
    """Reads the schema files of one project folder."""

    def __init__(self, folder: Path, project: Path, problems: list[Diagnostic]) -> None:
        self.folder, self.project, self.problems = folder, project, problems
        self._documents: dict[Path, Document] = {}
        self._parts = 0

    def document(self, path: Path) -> Document:
        if path not in self._documents:
            self._documents[path] = read_yaml(path, self.project, self.folder)
        self.problems += self._documents[path].problems
        return self._documents[path]

    def read(self, path: Path) -> Schema:
        self._parts = 0
        document = self.document(path)
        return self._schema(document.tree, document.where, document, ())

    def _refuse(self, where: Where, message: str, hint: str | None = None) -> None:
        self.problems.append(error("bad-schema", where, message, hint))

    def _schema(self, raw: Any, where: Where, document: Document, via: tuple[Where, ...]) -> Schema:
        schema = Schema(where)
        self._parts += 1
        if isinstance(raw, str) and raw.lower() in ("true", "false"):
            schema |= {} if raw.lower() == "true" else {"not": Schema(where)}
        elif not isinstance(raw, dict | None):
            hint = f"write {{type: {_ON_FIELDS.get(raw, raw)}}}" if isinstance(raw, str) else None
            self._refuse(where, "this must be a set of keywords such as type and title", hint)
        for keyword, value in raw.items() if isinstance(raw, dict) else ():
            if keyword not in FORM:
                hint = did_you_mean(keyword, FORM) or 'the fields of a kind go under "properties"'
                message = f"{quoted(keyword)} is not a schema keyword"
                self.problems.append(error("bad-schema", where.at(keyword).span(key=True), message, hint))
            elif value is not None:
                typed = self._keyword(keyword, value, schema, raw, document, via)
                schema |= {} if typed is None else {keyword: typed}
        if "$ref" in schema:
            self._follow(schema, document, via)
        return schema

    def _keyword(self, name: str, value: Any, schema: Schema, raw: Any, document: Document, via: Any) -> Any:
        where, form = schema.where.at(name), FORM[name]
        items = value if isinstance(value, list) else [value]
        number = parse_number(value) if isinstance(value, str) else None
        if form == "text" and isinstance(value, str):
            return self._format(value, where) if name == "format" else str(value)
        if form == "texts" and all(isinstance(item, str) for item in items) and str(value).lower() not in BOOLEANS:
            return self._types(items, where) if name == "type" else list(dict.fromkeys(map(str, items)))
        if number is not None and (form == "number" or (form == "count" and isinstance(number, int) and number >= 0)):
            return stored(number)
        if form == "flag" and str(value).lower() in BOOLEANS:
            return BOOLEANS[value.lower()]
        if form == "schema":
            return self._schema(value, where, document, via)
        if form == "schemas" and items:
            return [self._schema(item, where.at(i), document, via) for i, item in enumerate(items)]
        if form == "named" and isinstance(value, dict):
            return {key: self._schema(item, where.at(key), document, via) for key, item in value.items()}
        if form in ("value", "raw"):
            value = items if name in ("enum", "examples", "x-checks", "x-examples") else value
            return value if form == "raw" else loosely(value, raw.get("type") == "string")
        hint = "put it in quotes" if form == "text" else None
        if name == "required":
            hint = "write `required: [its-name]` level with the `properties` that holds the field"
        self._refuse(where, f'"{name}" must be {_WANTED[form]}', hint)
        return None

    def _types(self, names: list[str], where: Where) -> Any:
        for name in names:
            if name.lower() not in TYPES:
                hint = f'write "{_ON_FIELDS[name]}"' if name in _ON_FIELDS else f"the types are {listing(TYPES[:-1])}"
                hint = f"write type: string, format: {name}" if name in FORMATS else hint
                self._refuse(where, f"there is no type {quoted(name)}", hint)
        known = list(dict.fromkeys(name.lower() for name in names if name.lower() in TYPES))
        return known[0] if len(known) == 1 else known or None

    def _format(self, name: str, where: Where) -> str:
        if name.lower() not in (*FORMATS, *_OTHER_FORMATS.split()):
            self._refuse(where, f"there is no format {quoted(name)}", did_you_mean(name, FORMATS, "the formats are"))
        return name.lower()

    def _follow(self, schema: Schema, document: Document, via: tuple[Where, ...]) -> None:
        address, where = schema.pop("$ref"), schema.at("$ref")
        file, _, pointer = address.partition("#")
        path = Path(os.path.normpath(document.source.path.parent / unquote(file).replace("\0", "")))
        if file and (":" in file or not path.is_relative_to(self.folder) or not os.path.isfile(path)):
            hint: str | None = "a $ref names a file in this project's schemas folder, such as _parts.yaml#/$defs/item"
            return self._refuse(where, f"{quoted(file)} is not one of the project's own schema files", hint)
        document = self.document(path) if file else document
        if not document.source.readable or document.source.lost:
            return None
        raw, target = document.tree, document.where
        for step in (unquote(s).replace("~1", "/").replace("~0", "~") for s in pointer.split("/") if s):
            options = dict(zip(map(str, range(len(raw))), raw, strict=True)) if isinstance(raw, list) else raw
            if not isinstance(options, dict) or step not in options:
                hint = did_you_mean(step, options) if isinstance(options, dict) else None
                return self._refuse(where, f"there is nothing at {quoted(address)}", hint)
            raw, target = options[step], target.at(int(step) if isinstance(raw, list) else step)
        if target == schema.where:
            return self._refuse(where, "this $ref points at itself", "point it at a part under $defs")
        return self._join(schema, raw, target, document, via)

    def _join(self, schema: Schema, raw: Any, target: Where, document: Document, via: tuple[Where, ...]) -> None:
        if self._parts > limits.SCHEMA_PARTS or len(via) > limits.NESTING:
            most = f"{limits.SCHEMA_PARTS:,} parts, {limits.NESTING} deep"
            message = f"with its $refs written out, a schema may have {most}"
            self.problems.append(error("limit", via[0] if via else target, message))
            return
        too_deep = via.count(target) >= limits.SCHEMA_RECURSION
        found = self._schema("false" if too_deep else raw, target, document, (*via, target))
        if schema.keys() & found.keys() - {"title", "description", "default", "examples"}:
            schema["allOf"] = [*schema.get("allOf", []), found]
        else:
            schema.origins |= {keyword: found.at(keyword) for keyword in found if keyword not in schema}
            schema |= {keyword: value for keyword, value in found.items() if keyword not in schema}


def standard(schema: Schema, kind_ids: dict[str, str]) -> dict[str, Any]:
    """Plain JSON Schema for the finished values. `kind_ids` names the `$defs` of the kinds that `x-ref` may name."""
    plain: dict[str, Any] = {}
    for keyword, value in schema.items():
        form = FORM[keyword]
        if form == "schema":
            plain[keyword] = standard(value, kind_ids)
        elif form == "schemas":
            plain[keyword] = [standard(part, kind_ids) for part in value]
        elif form == "named":
            plain[keyword] = {name: standard(part, kind_ids) for name, part in value.items()}
        elif keyword == "default":
            plain[keyword] = loosely(value, schema.get("type") == "string")
        elif form != "raw" and keyword not in ("$id", "$schema"):
            plain[keyword] = value
    if "properties" in plain:
        # Unknown fields were refused while typing, and a table's rows gain fields afterwards.
        plain = {k: v for k, v in plain.items() if not (k.endswith("Properties") and v == {"not": {}})}
    return _reference(plain, kind_ids) if "x-ref" in plain else plain


def _reference(plain: dict[str, Any], kind_ids: dict[str, str]) -> dict[str, Any]:
    if plain.get("type") == "array":
        item: dict[str, Any] = {key: plain.pop(key) for key in ("x-ref", "properties", "required") if key in plain}
        return plain | {"items": _reference(item, kind_ids)}
    named = {"ref": {"type": "string"}, "name": {"type": "string"}, "rating": {"type": ["number", "string"]}}
    link = {"properties": named | plain.get("properties", {}), "required": plain.get("required", [])}
    places = [{"$ref": f"#/$defs/{kind_ids[name]}"} for name in plain["x-ref"] if name in kind_ids] or [{}]
    kept = ("title", "description", "examples")
    notes = {key: value for key, value in plain.items() if key in kept or key.startswith("x-")}
    in_place = places[0] if len(places) == 1 else {"anyOf": places}
    return notes | {"type": "object", "if": {"required": ["ref"]}, "then": link, "else": in_place}
