"""Makes up a value for a field, as it would be typed: the most ordinary one, or with `rng` any that might do."""

import math
import random
import re
from fractions import Fraction
from importlib import import_module
from typing import Any

from hardpoint.language.numbers import exact, stored
from hardpoint.load.validate import matches
from hardpoint.model import Entry, Field, Values

_MOST = 200  # items or characters that are made up for one value
_DEEPEST = 6
_DICE = ("1d6", "1d4", "1d8", "1d10", "1d12", "2d6", "1d20", "2d8", "3d6", "1")
_LETTERS = "Aa0-_ .Xx1BCDEFGHIJKLMNOPQRSTUVWYZbcdefghijklmnopqrstuvwyz23456789"


def as_typed(field: Field | None, value: Any) -> Any:
    """A finished value, without what the compiler added to it."""
    if isinstance(value, list):
        return [as_typed(field and field.child(i), item) for i, item in enumerate(value)]
    if not isinstance(value, dict) or field is None:
        return value
    holder = field.holder(value)
    parts = {key: (holder.child(key), part) for key, part in value.items()}
    kept = {
        key: as_typed(f, part) for key, (f, part) in parts.items() if (not f.computed if f else not holder.properties)
    }
    if not (field.refs and "ref" in value):
        return kept
    if kept.keys() <= {"rating"}:
        return " ".join(map(str, (value["name"], *kept.values())))
    return {"ref": value["name"]} | kept


def needed(field: Field) -> list[str]:
    """The fields that must be typed, with those of the first alternative where there are several."""
    choices = [branch for key in ("anyOf", "oneOf") for branch in field.schema.get(key, ())[:1]]
    names = [*field.required, *(name for branch in choices for name in branch.get("required", ()))]
    names += [other for name in names for other in field.schema.get("dependentRequired", {}).get(name, ())]
    names += list(field.properties)[: field.schema.get("minProperties", 0)]
    parts = {name: field.child(name) for name in names}
    return [name for name, part in parts.items() if not part or (part.default is None and not part.formula)]


def _said(field: Field, keyword: str, otherwise: Any = None) -> Any:
    branches = [field.schema, *(b for key in ("allOf", "anyOf", "oneOf") for b in field.schema.get(key, ()))]
    return next((branch[keyword] for branch in branches if keyword in branch), otherwise)


def examples(field: Field) -> list[Any]:
    return list(_said(field, "examples", ()))


class Sampler:
    def __init__(self, entries: list[Entry], rng: random.Random | None = None) -> None:
        """`entries` are those that a reference may name."""
        self.entries, self.rng = entries, rng

    def _pick(self, options: Any, turn: int = 0) -> Any:
        return self.rng.choice(options) if self.rng else options[turn % len(options)]

    def fields(self, field: Field, turn: int = 0, depth: int = 0) -> Values:
        names = needed(field)
        if self.rng:
            share = self.rng.choice((0, 0.2, 0.5, 1) if depth < 2 else (0,))
            names += [name for name in field.typeable() if self.rng.random() < share]
        return {name: self.value(field.child(name), turn, depth + 1) for name in dict.fromkeys(names)}

    def value(self, field: Field | None, turn: int = 0, depth: int = 0) -> Any:
        """`turn` tells the items of one list apart."""
        if field is None or depth > _DEEPEST:
            return "Something"
        if (given := examples(field)) and turn < len(given) and self._pick((True, False, False)):
            return self._pick(given, turn)
        if field.enum:
            return self._pick([value for value in field.enum.values() if value is not None] or [""], turn)
        if field.refs:
            return self._reference(field, turn, depth)
        match self._pick(field.types or ("string",)):
            case "boolean":
                return self._pick((True, False), turn)
            case "integer" | "number" as kind:
                return self._number(field, kind == "integer", turn)
            case "array":
                count = max(_said(field, "minItems", 0), len(field.prefix), self._pick((1, 1, 2, 3, 4, 6)))
                count = min(count, _said(field, "maxItems", _MOST), _MOST if depth < 2 else 8)
                return [self.value(field.child(i), i, depth + 1) for i in range(count)]
            case "object":
                first = next(iter(field.typeable()), "something")
                return self.fields(field, turn, depth) or {first: self.value(field.child(first), turn, depth + 1)}
        return self._text(field, turn)

    def _reference(self, field: Field, turn: int, depth: int) -> Any:
        targets = [entry for entry in self.entries if entry.kind in field.refs]
        if not targets or not self._pick((True,) * 9 + (False,)):
            kind = field.refs[0]
            return {"name": f"{kind.title} {turn + 1}"} | self.fields(kind.own, turn, depth + 1)
        target = self._pick(targets, turn)
        is_clear = sum(entry.name.casefold() == target.name.casefold() for entry in targets) == 1
        name = target.name if is_clear else target.ref
        extras = {key: self.value(field.child(key), turn, depth + 1) for key in needed(field)}
        rating = " 1" if "{rating}" in target.text and "rating" not in extras else ""
        return {"ref": name + rating} | extras if extras else name + rating

    def _number(self, field: Field, is_whole: bool, turn: int) -> int | float:
        def bound(keyword: str) -> Any:
            return None if (value := _said(field, keyword)) is None else Fraction(exact(value))

        low, high, above, below = map(bound, ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"))
        for step in [bound("multipleOf")] if bound("multipleOf") else [Fraction(1, 10**n) for n in range(7)]:
            step = Fraction(step.numerator) if is_whole else step
            first = None if low is None else math.ceil(low / step)
            last = None if high is None else high // step
            if above is not None:
                first = math.floor(above / step) + 1
            if below is not None:
                last = math.ceil(below / step) - 1
            if first is None or last is None or first <= last:
                break
        count = 1 + turn
        if self.rng:
            reach = self.rng.choice((3, 6, 20, 100, 1000))
            count = self.rng.randint(0, reach) + (first if first is not None else self.rng.choice((0, 0, -reach)))
            count = self.rng.randint(first, last) if first is not None and last is not None and count > last else count
        count = count if first is None else max(count, first + turn)
        return stored((count if last is None else min(count, last)) * step)

    def _text(self, field: Field, turn: int) -> str:
        if field.format == "dice":
            return str(self._pick(_DICE, turn))
        if field.format == "range":
            return str(self._pick(("5-6", "1-2", "3-4"), turn))
        text = "Describe it here." if field.format == "markdown" else "Something"
        text += f" {turn + 1}" * bool(turn)
        shortest, pattern = min(_said(field, "minLength", 1), 10 * _MOST), _said(field, "pattern")
        text = text.ljust(shortest, "x")[-_said(field, "maxLength", len(text) + shortest) :]
        if pattern and not matches(pattern, text):
            return self._matching(pattern, shortest)
        return text

    def _matching(self, pattern: str, shortest: int) -> str:
        try:
            tree = import_module("re._parser").parse(pattern)
        except (re.error, RecursionError, OverflowError):
            return "Something"
        texts = [self._spelt(tree, repeats) for repeats in (1, 3, shortest)]
        return next((text for text in texts if len(text) >= shortest), texts[0])

    def _spelt(self, tree: Any, repeats: int) -> str:
        """Text that a parsed pattern matches."""
        text = ""
        for operation, argument in tree:
            match operation.name:
                case "LITERAL":
                    text += chr(argument)
                case "IN" | "ANY" | "NOT_LITERAL":
                    text += self._letter(argument if operation.name == "IN" else ())
                case "BRANCH":
                    text += self._spelt(self._pick(argument[1]), repeats)
                case "SUBPATTERN":
                    text += self._spelt(argument[-1], repeats)
                case "MAX_REPEAT" | "MIN_REPEAT":
                    text += self._spelt(argument[2], repeats) * min(max(argument[0], repeats), argument[1], _MOST)
        return text[: 10 * _MOST]

    def _letter(self, members: Any) -> str:
        match [(operation.name, argument) for operation, argument in members][:1]:
            case [("LITERAL", code)]:
                return chr(code)
            case [("RANGE", (low, high))]:
                return chr(self._pick(range(low, high + 1)))
            case [("CATEGORY", category)] if "NOT" not in category.name and "WORD" not in category.name:
                return str(self._pick("1234567890")) if "DIGIT" in category.name else " "
        return str(self._pick(_LETTERS))
