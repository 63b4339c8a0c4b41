"""What schemas declare: kinds, and the fields of their values."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from hardpoint.diagnostics import Trail, Where
from hardpoint.language.formula import Formula, Loops
from hardpoint.language.names import slug

Values = dict[str, Any]


class Check(NamedTuple):
    id: str
    is_error: bool
    test: Formula
    message: Formula
    hint: Formula | None
    each: Loops | None
    at: str | None
    where: Where


@dataclass(eq=False, repr=False, slots=True)
class Field:
    """What a schema says about one value, with its `$ref`s and alternatives merged. Fields form a finite tree.

    A value is plain JSON data. A reference is `{"ref", "name", "rating"?, ...properties}`; an entry written in place
    is `{"name", "text"?, ...its kind's fields}`. While content has errors, None stands for a value that was refused.
    """

    name: str
    title: str
    where: Where
    description: str = ""
    types: tuple[str, ...] = ()  # JSON types that it may take, besides `enum` and `refs`
    enum: dict[str, Any] = field(default_factory=dict)  # folded text -> value
    format: str | None = None  # markdown, dice, range or image
    items: Field | None = None
    prefix: tuple[Field, ...] = ()  # prefixItems
    properties: dict[str, Field] = field(default_factory=dict)
    patterns: dict[str, Field] = field(default_factory=dict)  # patternProperties
    takes_key: Callable[[str], bool] | None = None  # of a field among its parent's `patterns`
    others: Field | None = None  # for keys that are not listed; None makes them errors
    required: tuple[str, ...] = ()
    refs: tuple[Kind, ...] = ()  # x-ref
    allows: Formula | None = None  # x-where
    default: Any = None  # as typed in the schema
    formula: Formula | None = None  # x-default or x-formula
    computed: bool = False  # the formula is an x-formula
    checks: tuple[Check, ...] = ()
    show: Formula | None = None
    roll: Formula | None = None
    hidden: bool = False
    track: bool = False
    group: str | None = None
    expand: bool | None = None
    shorthand: tuple[str, ...] = ()  # the properties that a bare value or a list stands for
    keyed_by: str | None = None  # a list may be typed as a mapping, whose keys fill this property
    schema: Values = field(default_factory=dict)  # its JSON Schema, for limits and examples
    has_rules: bool = False  # a reference, default, formula or check lies within

    def child(self, step: str | int) -> Field | None:
        if isinstance(step, int):
            return self.prefix[step] if step < len(self.prefix) else self.items
        return self.properties.get(step) or (self._by_pattern(step) if self.patterns else self.others)

    def _by_pattern(self, key: str) -> Field:
        fitting = (part for part in self.patterns.values() if part.takes_key and part.takes_key(key))
        return next(fitting, self.others or next(iter(self.patterns.values())))

    def parts(self) -> list[Field]:
        """The fields of all that its value may hold."""
        parts = (*self.properties.values(), *self.patterns.values(), *self.prefix, self.items, self.others)
        return [part for part in parts if part]

    def within(self) -> Iterator[Field]:
        """Itself and its parts, at any depth."""
        yield self
        for part in self.parts():
            yield from part.within()

    def typeable(self) -> dict[str, Field]:
        """The properties that are not always computed."""
        return {name: part for name, part in self.properties.items() if not part.computed}

    def in_place_kind(self, value: Values) -> Kind:
        """Of the kinds that this reference takes, the one that an entry written in place fits best."""
        return max(self.refs, key=lambda kind: len(value.keys() & kind.in_place.properties.keys()))

    def holder(self, value: Values) -> Field:
        """The field whose `properties` describe this mapping."""
        return self.in_place_kind(value).in_place if self.refs and "ref" not in value else self

    def expands(self, text: str) -> bool:
        """Whether a reference in this field prints its target's text."""
        wanted = self.items.expand if self.items and self.expand is None else self.expand
        if wanted is None:
            return self.items is not None and 0 < len(text) <= 600 and "\n\n" not in text.strip()
        return wanted and bool(text)

    def walk(self, value: Any, trail: Trail = ()) -> Iterator[tuple[Field, Any, Trail]]:
        """The value and everything inside it, each with its field."""
        yield self, value, trail
        if isinstance(value, list | dict):
            holder = self.holder(value) if isinstance(value, dict) else self
            for step, part in value.items() if isinstance(value, dict) else enumerate(value):
                if inner := holder.child(step):
                    yield from inner.walk(part, (*trail, step))


class Example(NamedTuple):
    given: Any
    expect: Values
    fails: tuple[str, ...]
    where: Where


@dataclass(eq=False, repr=False)
class Kind:
    name: str
    pack: str  # empty for rule and table
    title: str
    plural: str
    key: str  # the plural as a slug, which heads its lists in content files
    where: Where
    description: str = ""
    columns: tuple[str, ...] = ()
    builder: bool = False
    examples: tuple[Example, ...] = ()
    needs: tuple[str, ...] = ()  # fields of every entry that this kind requires
    broken: bool = False  # its schema has errors, so its entries are only named
    own: Field = field(init=False)  # its own fields, which describe `Entry.fields`
    whole: Field = field(init=False)  # with the fields of every entry
    in_place: Field = field(init=False)  # with those that an entry written in place has

    @property
    def id(self) -> str:
        return f"{self.pack}/{self.name}" if self.pack else self.name

    @property
    def schema_name(self) -> str:
        """Its key under `$defs`, where a slash would start another step."""
        return self.id.replace("/", ".")

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        """The slugs by which people may name it."""
        return slug(self.name), self.key, slug(self.title)
