"""Gives typed text the types that its schema asks for, and reports what does not fit."""

import re
from functools import lru_cache
from typing import Any

from hardpoint import limits
from hardpoint.diagnostics import Diagnostic, Trail, Where, error
from hardpoint.language.dice import DiceError, parse_dice
from hardpoint.language.names import closest, did_you_mean, fold, key_form, listing, quoted
from hardpoint.language.numbers import PLAIN, is_too_large, parse_number, stored
from hardpoint.language.ranges import RangeError, parse_ranges
from hardpoint.load.events import Quoted
from hardpoint.load.lines import Value, quoting_hint, starts_badly
from hardpoint.load.schemas import BOOLEANS, loosely
from hardpoint.load.source import Source
from hardpoint.load.syntax import COLON_IN_TEXT
from hardpoint.load.validate import matches
from hardpoint.model import Field, Values

_WANTED = {
    "string": "text", "integer": "a whole number", "number": "a number", "boolean": "true or false",
    "array": "a list", "object": "a set of fields",
}  # fmt: skip
_TEXT = ("string",)
_SEPARATED = re.compile(r"[+-]?[0-9]{1,3}(?:[,. '][0-9]{3})+|[+-]?[0-9]+,[0-9]+")
_DICE_HINT = "dice are written like d6, 2d6+1, 1d4 x 10 or 4d6kh3, with no other words"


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
            is_text = field.types == _TEXT and not field.enum
            return self._text(field, str(raw), trail) if is_text else self._scalar(field, raw, trail)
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
                self._refuse_computed(inner, (*trail, key))
            else:
                values[key] = self.value(inner, part, (*trail, key))
        return values

    def _refuse_computed(self, field: Field, trail: Trail) -> None:
        message = f"{quoted(field.name)} is always computed, so it cannot be typed in"
        hint = f"remove it; it is worked out as {quoted(field.formula.source)}" if field.formula else None
        self.refuse("computed-field", trail, message, hint, key=True)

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
        typeable = field.typeable()
        titles = {part.title: name for name, part in typeable.items()} | {name: name for name in typeable}
        meant = titles.get(closest(key, titles) or "")
        if meant and meant not in raw:
            values.setdefault(meant, None)  # so that it is not reported again as missing
        hint = f'did you mean "{meant}"?' if meant else self._field_hint(field, key, list(typeable), trail)
        self.refuse("unknown-field", (*trail, key), f"there is no field {quoted(key)} here", hint, key=True)
        return None, None

    def _field_hint(self, field: Field, key: str, names: list[str], trail: Trail) -> str:
        span = self.where.at(*trail, key).span(key=True)
        if field.name == "patch" and "target" in names:
            return f"to change a field of the target, write `set: {{{key}: ...}}`"
        hint = f"the fields here are {listing(names, most=40)}"
        if key.replace(" ", "").isalpha() and re.search(
            r": [^\"'\[\]{},]*[^\W\d], $", span.text[max(0, span.column - 200) : span.column - 1]
        ):
            return f"{hint}; if it is more of the text before the comma, put that text in quotes"
        return hint

    def _scalar(self, field: Field, raw: str, trail: Trail) -> Any:
        types = field.types
        if field.enum:
            if (spelling := "=" + raw) in field.enum or (spelling := raw) in field.enum:
                return field.enum[spelling]
            if (spelling := fold(raw)) in field.enum:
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
            return self.refuse("bad-dice", trail, str(problem), _DICE_HINT)
        except RangeError as problem:
            return self.refuse("bad-range", trail, str(problem), "ranges are written like 3, 1-4, 12+ or 1 or less")
        return text

    def _wrong_shape(self, field: Field, raw: Any, trail: Trail) -> Any:
        source, full_trail = self.where.at(*trail)
        typed = source.as_typed(full_trail) if isinstance(source, Source) else None
        takes_text = "string" in field.types or bool(field.shorthand)
        if takes_text and not isinstance(raw, str) and (slip := _misread_text(field, raw, typed)):
            return self.refuse(slip[0], trail, *slip[1:])
        if field.refs and isinstance(raw, list):
            message = f"{quoted(field.name)} takes one name here, not a list"
            return self.refuse("bad-value", trail, message, "write the name with no brackets round it")
        choices = [str(choice).lower() if isinstance(choice, bool) else str(choice) for choice in field.enum.values()]
        wanted = listing([*map(quoted, choices), *(_WANTED[name] for name in field.types)], "or")
        given = quoted(raw) if isinstance(raw, str) else _WANTED["array" if isinstance(raw, list) else "object"]
        message = f"{quoted(field.name)} must be {wanted}, not {given}"
        return self.refuse("bad-value", trail, message, _hint(field, raw, choices) or field.description or None)


def _misread_text(field: Field, raw: Any, typed: Value | None) -> tuple[str, str, str] | None:
    """The code, message and hint for text that YAML took for a list or for fields."""
    if typed and typed.text[:1] in ("[", "{", "-"):
        if typed.line[: typed.start].endswith("[") and typed.line[typed.end :].startswith("]"):
            typed = typed._replace(start=typed.start - 1, end=typed.end + 1)
        if ", " not in typed.text or field.format == "markdown":
            return "needs-quotes", starts_badly(typed.text), quoting_hint(typed)
    elif isinstance(raw, dict) and _is_sentence(field, raw):
        hint = quoting_hint(typed) if typed else "put the whole text in quotes"
        if field.shorthand and re.fullmatch(r"[\d\s+–-]+", next(iter(raw))):
            hint = "if this is the row's roll, take the dash off the start of each row; if not, put the text in quotes"
        return "colon-in-text", COLON_IN_TEXT, hint
    return None


@lru_cache(maxsize=4096)
def _plain(raw: str, types: tuple[str, ...]) -> Any:
    if "boolean" in types and (word := raw.translate(PLAIN).strip().lower()) in BOOLEANS:
        return BOOLEANS[word]
    number = parse_number(raw) if "integer" in types or "number" in types else None
    if number is None or is_too_large(number) or not ("number" in types or isinstance(number, int)):
        return None
    # 1.000 is one to some people and a thousand to others.
    return None if "." in raw and "number" not in types and re.search(r"\.[0-9]{3}$", raw) else stored(number)


def _hint(field: Field, raw: Any, choices: list[str]) -> str | None:
    if raw in ("~", "null"):
        return "for no value, write nothing after the colon"
    if isinstance(raw, str) and choices:
        return f"for several, use brackets: [{raw}]" if ", " in raw else did_you_mean(raw, choices)
    if isinstance(raw, str) and {"integer", "number"} & set(field.types):
        return _number_hint(raw)
    if field.format == "markdown" and isinstance(raw, list):
        return "for a list inside a text, write | after the colon"
    if "object" in field.types and field.properties:
        return f"write it as {{{', '.join(f'{name}: ...' for name in field.required or list(field.properties)[:2])}}}"
    return None


def _number_hint(raw: str) -> str | None:
    if _SEPARATED.fullmatch(raw):
        return "write numbers with no thousands separator, and with a point before any decimals"
    if (number := parse_number(raw)) is not None:
        return f"a number may have {limits.NUMBER_DIGITS} digits" if is_too_large(number) else None
    if re.search(r"[¼-¾⅐-⅞]|\d \d+/\d", raw):
        return "write a fraction like 1.5 or 3/2"
    return "write the number alone, with no unit or other sign" if re.search(r"\d", raw) else None


def _is_sentence(field: Field, raw: Values) -> bool:
    """`- Weather: light rain` is a line of text that YAML split at its colon."""
    key = next(iter(raw), "")
    return len(raw) == 1 and not isinstance(raw[key], dict) and key not in field.properties


def _spelt_out(field: Field, raw: Any) -> Values:
    """The fields that a bare value or a list stands for."""
    if isinstance(raw, dict | None):
        return raw or {}
    fits = [n for n in field.shorthand if ("array" in field.properties[n].types) == isinstance(raw, list)]
    return {fits[0]: raw} if fits else {}
