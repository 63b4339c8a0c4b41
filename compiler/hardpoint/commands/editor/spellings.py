"""Patterns, in JavaScript's dialect, for all the ways in which a word or a single value may be typed."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from hardpoint.language.names import fold, listing
from hardpoint.load.schemas import BOOLEANS, loosely
from hardpoint.model import Field

# Accents, wide letters and apostrophes fold in too many ways for a pattern, so text that has any is left to `check`.
_UNUSUAL = r"[^ -&(-_a-~]"
_NUMBER = r"[+-]?[0-9.][0-9./eE+-]*"
_DICE = r"[-+*%(),\s0-9dDkKhHlLxX]+"


def _any_case(word: str) -> str:
    def letter(character: str) -> str:
        if character.isascii() and character.isalpha():
            return f"[{character}{character.upper()}]"
        return r"\s+" if character == " " else re.sub(r"[\^$\\.*+?()[\]{}|/]", r"\\\g<0>", character)

    return "".join(map(letter, word))


def key_pattern(names: Iterable[str]) -> str:
    """Keys in any letter case, with any marks between their words; and YAML's merge key."""
    marks = "[^A-Za-z0-9]*"
    words = (marks.join(map(_any_case, re.findall(r"[^\W_]+", fold(name)))) for name in names)
    return f"^{marks}(?:{'|'.join(dict.fromkeys(words))}){marks}$|^<<$|{_UNUSUAL}"


class Scalars(NamedTuple):
    """The single values that a field takes."""

    patterns: tuple[str, ...] | None = ()  # None for any text
    types: frozenset[str] = frozenset()  # what an editor may take them for, besides text
    wanted: tuple[str, ...] = ()  # in words

    def __or__(self, other: "Scalars") -> "Scalars":
        patterns = None if self.patterns is None or other.patterns is None else self.patterns + other.patterns
        return Scalars(patterns, self.types | other.types, self.wanted + other.wanted)

    def keywords(self) -> dict[str, Any]:
        if self.patterns is None:
            return {}
        pattern = rf"^\s*(?:{'|'.join(self.patterns)})?\s*$" + f"|{_UNUSUAL}" * bool(self.patterns)
        return {"pattern": pattern} | ({"patternErrorMessage": self.message()} if self.wanted else {})

    def message(self) -> str:
        return f"This must be {listing(list(dict.fromkeys(self.wanted)), 'or', 24)}."


ANY_TEXT = Scalars(None, frozenset(("number", "boolean")), ("text",))


def own_scalars(field: Field) -> Scalars:
    """Leaving aside the lists and mappings that a single value may stand for."""
    found = Scalars()
    for spelling, value in field.enum.items():
        word = fold(spelling.removeprefix("="))
        found |= Scalars((_any_case(word),), frozenset(), (str(loosely(word)) if value is None else _said(value),))
        if isinstance(value, bool) or word in BOOLEANS or value in (0, 1):
            found |= Scalars(tuple(map(_any_case, BOOLEANS)), frozenset(("boolean", "number")))
        if isinstance(value, int | float) or re.match(r"[-+.0-9]", word):
            found |= Scalars(() if isinstance(value, str) else (_NUMBER,), frozenset(("number",)))
    if "boolean" in field.types:
        found |= Scalars(tuple(map(_any_case, BOOLEANS)), frozenset(("boolean",)), ("true or false",))
    if "number" in field.types or "integer" in field.types:
        found |= Scalars((_NUMBER,), frozenset(("number",)), ("a number",))
    if "string" in field.types and field.format == "dice":
        return found | Scalars((_DICE,), frozenset(("number",)), ("dice such as 2d6+1",))
    if field.refs:
        return found | ANY_TEXT._replace(wanted=("a name",))
    return found | ANY_TEXT if "string" in field.types else found


def _said(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
