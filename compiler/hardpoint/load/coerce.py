"""Gives typed text the types that its schema asks for, and reports what does not fit."""

import re
from typing import Any

from hardpoint import limits
from hardpoint.diagnostics import Diagnostic, Trail, Where, error
from hardpoint.language.dice import DiceError, parse_dice
from hardpoint.language.names import closest, did_you_mean, fold, key_form, listing, quoted
from hardpoint.language.numbers import is_too_large, parse_number, stored
from hardpoint.language.ranges import RangeError, parse_ranges
from hardpoint.load.events import Quoted
from hardpoint.load.schemas import BOOLEANS, loosely
from hardpoint.load.slips import quoting_hint
from hardpoint.load.source import Source
from hardpoint.load.validate import matches
from hardpoint.model import Field, Values

_WANTED = {
    "string": "text", "integer": "a whole number", "number": "a number", "boolean": "true or false",
    "array": "a list", "object": "a set of fields",
}  # fmt: skip
_GROUPED = re.compile(r"[+-]?[0-9]{1,3}(,[0-9]{3})+")


class Typer:
    """Types the values below one place in a file. A refused value becomes None, which later stages pass over."""

    def __init__(self, where: Where, problems: list[Diagnostic]) -> None:
        self.where, self.problems = where, problems
        self.refused = False

    def refuse(self, code: str, trail: Trail, message: str, hint: str | None = None, key: bool = False) -> Any:
        self.problems.append(error(code, self.where.at(*trail).span(key), message, hint))
        self.refused = True

    def reference(self, field: Field, raw: Any, trail: Trail) -> Any:
        """Only content has references."""
        raise NotImplementedError

    def prose(self, text: str, trail: Trail) -> None:
        """Called for each Markdown value."""

    def value(self, field: Field | None, raw: Any, trail: Trail) -> Any:
        if field is None or not (field.types or field.enum or field.refs):
            return loosely(raw)
        if isinstance(raw, str):
            return self._scalar(field, raw, trail)
        if isinstance(raw, list):
            if "array" in field.types:
                return [self.value(field.child(i), item, (*trail, i)) for i, item in enumerate(raw)]
        elif field.refs:
            return self.reference(field, raw, trail)
        elif "object" in field.types and not (field.shorthand and _is_sentence(field, raw)):
            return self.fields(field, raw, trail)
        elif field.keyed_by and field.items:
            rows = [{field.keyed_by: key} | _spelt_out(field.items, row) for key, row in raw.items()]
            return self.value(field, rows, trail)
        return self._reshaped(field, raw, trail)

    def _reshaped(self, field: Field, raw: Any, trail: Trail) -> Any:
        if field.shorthand and not isinstance(raw, dict) and (spelt := _spelt_out(field, raw)):
            return self.fields(field, spelt, trail)
        if "array" in field.types:
            return [self.value(field.child(0), raw, (*trail, 0))]
        return self._wrong_shape(field, raw, trail)

    def fields(self, field: Field, raw: dict[str, Any], trail: Trail) -> Values:
        values: Values = {}
        for key, part in raw.items():
            inner = field.properties.get(key)
            if inner is None:
                key, inner = self._other_field(field, key, raw, values, trail)
            if part is None or part == "" or key is None:
                continue
            if inner is not None and inner.computed:
                message = f"{quoted(key)} is always computed, so it cannot be typed in"
                source = inner.formula.source.strip() if inner.formula else ""
                self.refuse("computed-field", (*trail, key), message, f"remove it; it is {quoted(source)}", key=True)
            else:
                values[key] = self.value(inner, part, (*trail, key))
        return values

    def _other_field(self, field: Field, key: str, raw: Values, values: Values, trail: Trail) -> tuple[Any, Any]:
        names = {key_form(name): name for name in field.properties}
        if name := names.get(key_form(key)):
            if name in raw or name in values:
                return self.refuse("duplicate-key", (*trail, key), f"{quoted(name)} is given twice", key=True), None
            return name, field.properties[name]
        if inner := next((part for pattern, part in field.patterns.items() if matches(pattern, key)), field.others):
            return key, inner
        if not (field.properties or field.patterns or field.refs):
            return key, None
        typeable = {name: part for name, part in field.properties.items() if not part.computed}
        titles = {part.title: name for name, part in typeable.items()} | {name: name for name in typeable}
        meant = titles.get(closest(key, titles) or "")
        if meant and meant not in raw:
            values.setdefault(meant, None)  # so that it is not reported again as missing
        hint = f'did you mean "{meant}"?' if meant else f"the fields here are {listing(list(typeable), most=40)}"
        if ":" in key and raw[key] is None:
            hint = f"put a space after the colon: {key.replace(':', ': ', 1)}"
        return self.refuse(
            "unknown-field", (*trail, key), f"there is no field {quoted(key)} here", hint, key=True
        ), None

    def _scalar(self, field: Field, raw: str, trail: Trail) -> Any:
        types = field.types
        if field.enum:
            for spelling in ("=" + raw, raw, fold(raw)):
                if spelling in field.enum:
                    return field.enum[spelling]
            if (plain := _plain(raw, ("boolean", "number"))) is not None and plain in field.enum.values():
                return next(value for value in field.enum.values() if value == plain)
        is_text = "string" in types
        if not (is_text and (len(types) == 1 or isinstance(raw, Quoted))) and (plain := _plain(raw, types)) is not None:
            return plain
        if is_text:
            return self._text(field, str(raw), trail)
        if field.refs:
            return self.reference(field, raw, trail)
        return self._reshaped(field, raw, trail)

    def _text(self, field: Field, text: str, trail: Trail) -> Any:
        if len(text) > limits.TEXT_CHARACTERS:
            return self.refuse("limit", trail, f"one text may have {limits.TEXT_CHARACTERS:,} characters", "split it")
        try:
            if field.format == "markdown":
                self.prose(text, trail)
            elif field.format == "dice":
                parse_dice(text)
            elif field.format == "range":
                parse_ranges(text, 100)
        except DiceError as problem:
            return self.refuse("bad-dice", trail, str(problem), "dice are written like d6, 2d6+1, 1d4 x 10 or 4d6kh3")
        except RangeError as problem:
            return self.refuse("bad-range", trail, str(problem), "ranges are written like 3, 1-4, 12+ or 1 or less")
        return text

    def _wrong_shape(self, field: Field, raw: Any, trail: Trail) -> Any:
        where = self.where.at(*trail)
        typed = where.source.as_typed(where.trail) if isinstance(where.source, Source) else ""
        takes_text = "string" in field.types or bool(field.shorthand)
        if takes_text and isinstance(raw, dict) and typed[:1] != "{" and _is_sentence(field, raw):
            message = "a colon inside text needs quotes, or YAML takes it for a new field"
            return self.refuse("colon-in-text", trail, message, quoting_hint(where.span(), typed or "\n"))
        if field.refs and isinstance(raw, list):
            return self.refuse("bad-value", trail, f"{quoted(field.name)} takes a name here", "leave out the brackets")
        if takes_text and typed[:1] in ("[", "{"):
            what = "a link" if typed.startswith("[[") or where.span().text.count(f"[{typed}]") else typed[0]
            message = f"YAML does not read text that starts with {what} as text, unless it is in quotes"
            typed = f"[{typed}]" if what == "a link" and not typed.startswith("[[") else typed
            return self.refuse("needs-quotes", trail, message, quoting_hint(where.span(), typed))
        choices = [str(choice).lower() if isinstance(choice, bool) else str(choice) for choice in field.enum.values()]
        wanted = listing([*map(quoted, choices), *(_WANTED[name] for name in field.types)], "or")
        given = quoted(raw) if isinstance(raw, str) else _WANTED["array" if isinstance(raw, list) else "object"]
        message = f"{quoted(field.name)} must be {wanted}, not {given}"
        return self.refuse("bad-value", trail, message, _hint(field, raw, choices) or field.description or None)


def _plain(raw: str, types: tuple[str, ...]) -> Any:
    if "boolean" in types and raw.lower() in BOOLEANS:
        return BOOLEANS[raw.lower()]
    number = parse_number(raw) if "integer" in types or "number" in types else None
    if number is None or is_too_large(number) or not ("number" in types or isinstance(number, int)):
        return None
    # 1.000 is one to some people and a thousand to others.
    return None if "number" not in types and re.search(r"\.[0-9]{3}$", raw) else stored(number)


def _hint(field: Field, raw: Any, choices: list[str]) -> str | None:
    if isinstance(raw, str) and choices:
        return f"for several, use brackets: [{raw}]" if ", " in raw else did_you_mean(raw, choices)
    if isinstance(raw, str) and {"integer", "number"} & set(field.types):
        if _GROUPED.fullmatch(raw) or re.fullmatch(r"[+-]?[0-9]+(,[0-9]+|\.[0-9]{3})", raw):
            return "write numbers with no thousands separator, and with a point before any decimals"
        if (number := parse_number(raw)) is not None and is_too_large(number):
            return f"a number may have {limits.NUMBER_DIGITS} digits"
    if "object" in field.types and field.properties:
        return f"write it as {{{', '.join(f'{name}: ...' for name in field.required or list(field.properties)[:2])}}}"
    return None


def _is_sentence(field: Field, raw: Values) -> bool:
    """`- Ambush: two scouts` is a line of text that YAML split at its colon."""
    key = next(iter(raw), "")
    return len(raw) == 1 and not isinstance(raw[key], dict) and key_form(key) not in field.properties


def _spelt_out(field: Field, raw: Any) -> Values:
    """The fields that a bare value or a list stands for."""
    if isinstance(raw, dict | None):
        return raw or {}
    fits = [n for n in field.shorthand if ("array" in field.properties[n].types) == isinstance(raw, list)]
    return {fits[0]: raw} if fits else {}
