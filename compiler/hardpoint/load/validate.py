"""Holds typed values against their JSON Schema: jsonschema-rs passes the good ones, jsonschema explains the rest."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

import jsonschema_rs

from hardpoint.diagnostics import Diagnostic, Fault, Trail, error
from hardpoint.language.names import listing, quoted
from hardpoint.model import Field, Kind


def _referred(field: Field) -> Iterator[Kind]:
    return (kind for part in field.within() for kind in part.refs)


def kind_schema(kind: Kind) -> dict[str, Any]:
    """The JSON Schema of an entry's `fields`, with those of the kinds that it may hold in place."""
    definitions: dict[str, Any] = {}
    waiting = list(_referred(kind.own))
    while waiting:
        other = waiting.pop(0)
        if other.schema_name not in definitions:
            definitions[other.schema_name] = {} if other.broken else other.own.schema
            waiting += _referred(other.own)
    return kind.own.schema | ({"$defs": definitions} if definitions else {})


def _compile(schema: dict[str, Any]) -> Any:
    # Every $ref was written out on reading, so there is nothing to fetch. This regex engine takes linear time.
    return jsonschema_rs.Draft202012Validator(
        schema, validate_formats=False, offline=True, pattern_options=jsonschema_rs.RegexOptions()
    )


@lru_cache(maxsize=512)
def _validator(subject: Kind | Field) -> tuple[dict[str, Any], Any]:
    schema = kind_schema(subject) if isinstance(subject, Kind) else subject.schema
    return schema, _compile(schema)


@cache
def _pattern(pattern: str) -> Any:
    return _compile({"pattern": pattern})


def matches(pattern: str, text: str) -> bool:
    return bool(_pattern(pattern).is_valid(text))


def schema_problem(kind: Kind) -> Iterator[Diagnostic]:
    try:
        _validator(kind)
    except (ValueError, jsonschema_rs.ReferencingError) as problem:
        trail = getattr(problem, "instance_path", ())
        if trail[:1] != ["$defs"]:
            cause = str(problem).split("\n")[0][:200]
            hint = "patterns cannot look ahead or behind" if "regex" in cause else None
            yield error("bad-schema", kind.where.at(*trail), f"this is not valid JSON Schema: {cause}", hint)


def faults(subject: Kind | Field, value: Any) -> list[Fault]:
    try:
        quick = _validator(subject)[1]
    except ValueError:
        return []  # a kind that it refers to is broken, and was reported
    if quick.is_valid(value):
        return []
    root = subject.own if isinstance(subject, Kind) else subject
    fields = {trail: field for field, _, trail in root.walk(value)}
    found = (_explain(_likeliest(failure), fields) for failure in _explainer(subject).iter_errors(value))
    return [fault for fault in found if fault]


@lru_cache(maxsize=512)
def _explainer(subject: Kind | Field) -> Any:
    from fractions import Fraction

    from jsonschema import Draft202012Validator, ValidationError, validators
    from referencing import Registry

    def pattern(validator: Any, wanted: str, value: Any, _: Any) -> Iterator[ValidationError]:
        if isinstance(value, str) and not matches(wanted, value):
            yield ValidationError("")

    def pattern_properties(validator: Any, wanted: dict[str, Any], value: Any, _: Any) -> Iterator[ValidationError]:
        for key in value if isinstance(value, dict) else ():
            for part in (part for text, part in wanted.items() if matches(text, key)):
                yield from validator.descend(value[key], part, path=key)

    def multiple_of(validator: Any, step: float, value: Any, _: Any) -> Iterator[ValidationError]:
        if type(value) in (int, float) and Fraction(str(value)) % Fraction(str(step)):
            yield ValidationError("")

    own = {"pattern": pattern, "patternProperties": pattern_properties, "multipleOf": multiple_of}
    extended = validators.extend(Draft202012Validator, own)  # type: ignore[no-untyped-call]
    return extended(_validator(subject)[0], registry=Registry())


def _likeliest(failure: Any) -> Any:
    """Of alternatives that all failed, the one that was at least of the right type."""
    while failure.context:
        wrong = {f.relative_schema_path[0] for f in failure.context if f.validator == "type" and not f.relative_path}
        near = [f for f in failure.context if f.relative_schema_path[0] not in wrong]
        if not near or (len(near) > 1 and all(f.validator == "required" for f in near)):
            break
        failure = max(near, key=lambda f: len(f.relative_path))
    return failure


def was_refused(value: Any) -> bool:
    if isinstance(value, list | dict):
        return any(map(was_refused, value.values() if isinstance(value, dict) else value))
    return value is None


def _explain(failure: Any, fields: dict[Trail, Field]) -> Fault | None:
    trail, value = tuple(failure.absolute_path), failure.instance
    keyword, wanted = failure.validator, failure.validator_value
    name = quoted(next((step for step in reversed(trail) if isinstance(step, str)), "this entry")) if trail else "it"
    if keyword == "required":
        missing = [key for key in wanted if key not in value]
        field = fields.get(trail)
        first = field.holder(value).properties.get(missing[0]) if field else None
        hint = f"add a line `{missing[0]}: ...`" + (f". {first.description}" if first and first.description else "")
        owner = f"this item of {name}" if trail and isinstance(trail[-1], int) else name
        return Fault("missing-field", trail, f"{owner} needs {listing([quoted(key) for key in missing])}", hint)
    if keyword == "dependentRequired":
        key, needed = next(
            (key, other) for key in wanted if key in value for other in wanted[key] if other not in value
        )
        return Fault("missing-field", trail, f"{name} has {quoted(key)}, so it also needs {quoted(needed)}")
    if was_refused(value):
        return None
    if keyword in ("anyOf", "oneOf") and failure.context and all(f.validator == "required" for f in failure.context):
        options = [quoted(key) for f in failure.context for key in f.validator_value if key not in value]
        return Fault("missing-field", trail, f"{name} needs {listing(options, 'or')}")
    rule = _RULES.get(keyword, "does not fit its schema ({keyword})")
    wanted = listing([quoted(v) for v in wanted], "or") if isinstance(wanted, list) else wanted
    shown = value if type(value) in (int, float) else quoted(value)
    if isinstance(value, list | dict) or "Length" in str(keyword):
        shown = len(value)
    message = f"{name} " + rule.format(wanted=wanted, value=shown, keyword=keyword)
    return Fault("bad-value", trail, message, fields[trail].description or None if trail in fields else None)


_RULES = {
    "minimum": "must be at least {wanted}, not {value}",
    "maximum": "must be at most {wanted}, not {value}",
    "exclusiveMinimum": "must be more than {wanted}, not {value}",
    "exclusiveMaximum": "must be less than {wanted}, not {value}",
    "multipleOf": "must be a multiple of {wanted}, not {value}",
    "minLength": "must have at least {wanted} characters, not {value}",
    "maxLength": "may have at most {wanted} characters, not {value}",
    "minItems": "must list at least {wanted}, not {value}",
    "maxItems": "may list at most {wanted}, not {value}",
    "minProperties": "must have at least {wanted} fields, not {value}",
    "maxProperties": "may have at most {wanted} fields, not {value}",
    "uniqueItems": "lists the same thing twice",
    "pattern": "cannot be {value}: it must match the pattern {wanted}",
    "enum": "must be {wanted} here, not {value}",
    "const": "must be {wanted} here, not {value}",
    "type": "must be of the type {wanted} here",
    "not": "is not allowed here",
    "oneOf": "must fit exactly one of the forms that its schema allows",
    "anyOf": "fits none of the forms that its schema allows",
    "contains": "lacks an item that its schema asks for",
}
