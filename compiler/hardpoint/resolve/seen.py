"""Finished entries as a mapping's formulas see them."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from hardpoint.language.formula import FormulaError, Record, as_text
from hardpoint.language.names import quoted
from hardpoint.language.numbers import exact
from hardpoint.load.mappings import FORMS, MADE_BY_STYLE
from hardpoint.model import Edition, Entry, Field, Kind, Values
from hardpoint.resolve.index import Names, names_of
from hardpoint.resolve.lookup import Sheet


class Style:
    """How values are written for a tool. This one leaves them as typed, which is enough to try a mapping."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self._sheets: dict[tuple[str, str], Sheet] = {}

    def inert(self, text: str) -> str:
        return text

    def written(self, form: str, owner: Entry, field: Field | None, value: Any) -> str:
        """`form` is one of FORMS."""
        return str(value)

    def extra(self, name: str, seen: Seen) -> str | None:
        """The image, credit, facts or page."""
        return name

    @cached_property
    def _tables(self) -> Names[Entry]:
        return names_of(entry for entry in (self.edition.entries | self.edition.outside).values() if entry.table)

    def lookup(self, pack: str, table: Any, key: Any, column: Any) -> Any:
        name = table.get("ref") if isinstance(table, Record) else as_text(table)
        if (name, pack) not in self._sheets:
            packs = tuple(self.edition.project.packs)
            found = self._tables.matches(name or "", ((pack,), self.edition.project.packs[pack].needs, packs))
            if len(found) != 1 or found[0].table is None:
                raise FormulaError(f"there is {'more than one' if found else 'no'} table called {quoted(name)}")
            self._sheets[name, pack] = Sheet(found[0].name, found[0].table)
        value = self._sheets[name, pack].cell(key, column)
        return self.inert(value) if isinstance(value, str) else value


class Seen(Record):
    """An entry, a list item or a reference. `owner` is the entry in which its text was typed."""

    __slots__ = ("field", "kind", "outer", "owner", "style", "target", "values")

    def __init__(self, style: Style, owner: Entry, field: Field, values: Values, outer: Seen | None = None) -> None:
        self.style, self.owner, self.values, self.outer = style, owner, values, outer
        self.field, self.target = field.holder(values), None
        self.kind: Kind | None = None if outer else owner.kind
        if field.refs and "ref" not in values:
            self.kind = field.in_place_kind(values)
        elif field.refs and (target := style.edition.find(values["ref"])):
            self.target, self.kind = see(style, target), target.kind

    def holder(self, name: str) -> Seen:
        return self.target if self.target and name not in self.values and name not in self.field.properties else self

    def get(self, name: str) -> Any:
        holder = self.holder(name)
        field = holder.field.child(name)
        if name in holder.values:
            value = holder._see(field, holder.values[name])
            return self.rated(value) if name == "text" and isinstance(value, str) else value
        if name in FORMS and name not in holder.field.properties:
            return _Written(self, name)
        if name == "kind" and name not in holder.field.properties:
            return self.kind and self.kind.name
        if name in MADE_BY_STYLE and (name not in holder.field.properties or (self.kind and name == "image")):
            return self.style.extra(name, self)
        return [] if field and "array" in field.types else None

    def rated(self, text: str) -> str:
        return text.replace("{rating}", as_text(exact(self.values.get("rating", "X")))) if self.kind else text

    def _see(self, field: Field | None, value: Any) -> Any:
        if isinstance(value, str):
            is_markdown = field and field.format == "markdown"
            return self.style.written("shown", self.owner, field, value) if is_markdown else self.style.inert(value)
        if isinstance(value, list):
            return [self._see(field and field.child(i), item) for i, item in enumerate(value)]
        if isinstance(value, dict):
            if field and (field.properties or field.refs):
                return Seen(self.style, self.owner, field, value, self)
            return {key: self._see(field and field.child(key), part) for key, part in value.items()}
        return exact(value)

    def resolve(self, name: str) -> Any:
        if name in self.field.properties or name in self.values:
            return self.get(name)
        if self.outer and not self.kind:
            return self.outer.resolve(name)
        return self if name == "entry" else self.get(name)

    @property
    def identity(self) -> object:
        return self.values.get("ref") or id(self.values)

    @property
    def label(self) -> str:
        return " ".join(as_text(self.get(key)) for key in ("name", "rating") if key in self.values)


class _Written(Record):
    """`html`, `shown` or `formula`: the fields of a record in that form."""

    __slots__ = ("form", "seen")

    def __init__(self, seen: Seen, form: str) -> None:
        self.seen, self.form = seen, form

    def get(self, name: str) -> str | None:
        holder = self.seen.holder(name)
        if holder.values.get(name) in (None, []):
            return None
        text = holder.style.written(self.form, holder.owner, holder.field.child(name), holder.values[name])
        return self.seen.rated(text) if name == "text" else text

    @property
    def identity(self) -> object:
        return self.form, self.seen.identity

    @property
    def label(self) -> str:
        raise FormulaError(f'"{self.form}" needs a field after it', f"write {self.form}.text, for example")


def see(style: Style, entry: Entry) -> Seen:
    common = {"ref": entry.ref, "name": entry.name, "id": entry.id, "text": entry.text, "tags": list(entry.tags)}
    common |= {"note": entry.note, "gm": entry.gm, "source": entry.source}
    return Seen(style, entry, entry.kind.whole, {key: value for key, value in common.items() if value} | entry.fields)
