"""The rows of each sheet."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import Any

from hardpoint.load.cells import aside, guard, to_cell
from hardpoint.model import Edition, Entry, Field, Pack, Values
from hardpoint.present.inert import lines
from hardpoint.present.values import Writer
from hardpoint.present.views import table_view
from hardpoint.resolve.index import Names

_COMMON = ("text", "tags", "aliases", "chapter", "source", "note", "secret", "gm")


class Addresses:
    """What to type for a reference, so that it finds the same entry again."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition

    @cached_property
    def _names(self) -> Names[Entry]:
        names: Names[Entry] = Names()
        for entry in (self.edition.entries | self.edition.outside).values():
            names.add(entry, (entry.name, entry.id, *entry.aliases))
        return names

    def of(self, pack: Pack, field: Field, value: Values) -> str:
        def meant(text: str) -> list[str]:
            return [entry.ref for entry in self._names.matches(text, ((pack.id,), pack.needs), field.refs)]

        is_clear = meant(value["name"]) == [value["ref"]]
        if is_clear and "rating" in value:
            is_clear = not meant(f"{value['name']} {value['rating']}")
        return str(value["name" if is_clear else "ref"])


def kind_sheet(edition: Edition, entries: list[Entry], addresses: Addresses) -> Iterator[list[str]]:
    """The entries are of one kind and one pack. Variants and house rules are written out in full."""
    pack, whole = entries[0].pack, entries[0].kind.whole
    address = partial(addresses.of, pack)

    def column(field: Field | None, values: list[Any]) -> list[str]:
        return ["" if value is None else to_cell(field, value, address) for value in values]

    columns = {"name": [guard(entry.name) for entry in entries], "id": [guard(entry.id) for entry in entries]}
    for name in dict.fromkeys((*entries[0].kind.own.properties, *(name for e in entries for name in e.fields))):
        field = whole.child(name)
        heading = aside(name) if field and field.computed else guard(name)
        columns[heading] = column(field, [entry.fields.get(name) for entry in entries])
    optional = {}
    for name in _COMMON:
        values = (getattr(entry, name) or None for entry in entries)
        optional[name] = column(whole.properties[name], [list(v) if isinstance(v, tuple) else v for v in values])
    for heading, describe in _described(edition).items():
        optional[heading] = [text and guard(text) for text in map(describe, entries)]
    columns |= {heading: cells for heading, cells in optional.items() if any(cells) or heading == "text"}
    credit = _credit(pack)
    yield [*columns, *credit]
    yield from ([*cells, *credit.values()] for cells in zip(*columns.values(), strict=True))


def _described(edition: Edition) -> dict[str, Callable[[Entry], str]]:
    def image(entry: Entry) -> str:
        if entry.image is None or not entry.image.file.is_relative_to(entry.pack.folder):
            return ""
        return entry.image.file.relative_to(entry.pack.folder).as_posix()

    return {
        "image": image,
        aside("variant of"): lambda entry: parent.name if (parent := edition.find(entry.extends or "")) else "",
        aside("out of play"): lambda entry: "yes" * entry.banned,
        aside("house rules"): lambda entry: ", ".join(dict.fromkeys(patch.pack.name for patch in entry.patches)),
    }


def _credit(pack: Pack) -> dict[str, str]:
    parts = {"pack": f"{pack.name} {pack.version}".strip(), "authors": ", ".join(pack.authors), "license": pack.license}
    return {aside(title): guard(text) for title, text in parts.items() if text}


def table_sheet(entry: Entry, writer: Writer) -> Iterator[list[str]]:
    """The table as the site shows it, in plain text."""
    assert entry.table
    table, view, credit = entry.table, table_view(entry.table, writer), _credit(entry.pack)
    dice = [guard(band) for band in table.bands or (table.dice.text,)] if table.dice else []
    chances = [aside(f"chance, {band}") for band in table.bands] or [aside("chance")] * len(dice)
    columns = [guard(column) for column in table.columns] or [writer.say("Result")]
    notes = [writer.say("Note")] * any(row.note for row in table.rows)
    yield [*dice, *chances, *columns, *notes, *credit]
    for row in view.rows:
        cells = [guard(lines(cell)) for cell in row.cells] + [""] * (len(columns) - len(row.cells))
        rolls = [guard(roll.replace("–", "-")) for roll in row.rolls]
        yield [*rolls, *row.chances, *cells, *(guard(lines(row.note)) for _ in notes), *credit.values()]
