"""The columns of a kind's list. Each gives an entry's cell, with what it is sorted and filtered by."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from hardpoint.language.dice import DiceError, parse_dice
from hardpoint.model import Entry, Field, Kind, Mention
from hardpoint.outputs.site.snippets import summary
from hardpoint.present import markdown, markup
from hardpoint.present.markup import escape
from hardpoint.present.presenter import Presenter
from hardpoint.present.words import Say

_DEFAULT_COLUMNS = 4
_SOURCE_CHARACTERS = 400


class Cell(NamedTuple):
    html: str
    facts: tuple[Any, ...]  # the number that it sorts by or None, then the words of each of its values; or empty


class Column(NamedTuple):
    key: str  # names it in addresses
    title: str
    type: str  # number, dice, choice or text
    cell: Callable[[Entry], Cell]


_EMPTY = Cell("", ())


def columns_of(kind: Kind, entries: Sequence[Entry], presenter: Presenter, say: Say) -> list[Column]:
    """Those after the name. A column that says nothing about these entries is left out."""
    own, first = kind.own.properties, entries[0]
    names = kind.columns or [name for name, field in own.items() if _is_short(field)][:_DEFAULT_COLUMNS]
    fields = [own[name] for name in names if name in own and any(name in entry.fields for entry in entries)]
    columns = [_field_column(field, field.title if kind.pack else say(field.title), presenter) for field in fields]
    if len(columns) < 2 and any(entry.text for entry in entries):
        columns.append(Column("text", say("Text"), "text", _summary))
    if not kind.pack and any(entry.chapter != first.chapter for entry in entries):
        columns.append(Column("chapter", say("Chapter"), "choice", lambda entry: _words(entry.chapter)))
    if any(entry.tags for entry in entries):
        columns.append(Column("tags", say("Tags"), "choice", _tags))
    if any(entry.pack is not first.pack for entry in entries):
        key = "pack_" if "pack" in own else "pack"
        columns.append(Column(key, say("Pack"), "choice", _pack))
    return columns


def _is_short(field: Field) -> bool:
    is_nested = field.items or field.properties or "object" in field.types
    return not (field.hidden or field.format in ("markdown", "image") or (is_nested and not field.refs))


def _words(text: str) -> Cell:
    return Cell(escape(text), (None, text))


def _pack(entry: Entry) -> Cell:
    return Cell(f'<span class="list-pack">{escape(entry.pack.name)}</span>', (None, entry.pack.name))


def _tags(entry: Entry) -> Cell:
    html = " ".join([f'<span class="tag">{escape(tag)}</span>' for tag in entry.tags])
    return Cell(html, (None, *entry.tags)) if html else _EMPTY


def _summary(entry: Entry) -> Cell:
    """Only the start of the first paragraph is rendered, since the text may be long."""
    prose = entry.mentions.get(entry.text)
    parts: list[str | Mention] = []
    for part in (prose.parts if prose else (entry.text,))[:20]:
        parts.append(part.partition("\n\n")[0][:_SOURCE_CHARACTERS] if isinstance(part, str) else part)
        if parts[-1] != part:
            break
    text = summary(markdown.render(parts, lambda mention: escape(mention.label))).replace("{rating}", "X")
    return _words(text) if text else _EMPTY


def _field_column(field: Field, title: str, presenter: Presenter) -> Column:
    part = field.items or field
    choices = list(part.enum.values())
    is_numeric = {"integer", "number"} & {*part.types} or (choices and all(type(c) in (int, float) for c in choices))
    type_ = "dice" if part.format == "dice" else "number" if is_numeric else "choice"
    known: dict[tuple[str, type, Any], Cell] = {}

    def make(entry: Entry, value: Any) -> Cell:
        writer, items = presenter.writer(entry), value if isinstance(value, list) else [value]
        html = writer.value(field, value)
        labels = [_label(item, writer.value(part, item) if items is value else html) for item in items]
        return Cell(html, (_measure(items[0], type_, choices), *labels)) if items else _EMPTY

    def cell(entry: Entry) -> Cell:
        value = entry.fields.get(field.name)
        if value is None or isinstance(value, list | dict) or field.format == "markdown":
            return _EMPTY if value is None else make(entry, value)
        if (key := (entry.pack.language, type(value), value)) not in known:
            known[key] = make(entry, value)
        return known[key]

    return Column(field.name, title, type_, cell)


def _label(item: Any, html: str) -> str:
    """A reference is filtered by its name, whatever its rating."""
    return str(item["name"]) if isinstance(item, dict) and "name" in item else markup.plain(html)


def _measure(value: Any, type_: str, choices: list[Any]) -> float | None:
    """A number is itself and dice are their average. Choices keep the schema's order."""
    if type(value) in (int, float):
        return float(value)
    if type_ == "dice" and isinstance(value, str):
        return _average(value)
    return choices.index(value) if type_ == "choice" and value in choices else None


def _average(dice: str) -> float | None:
    try:
        return float(parse_dice(dice).mean)
    except DiceError:
        return None
