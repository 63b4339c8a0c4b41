"""What the entry templates are given: plain data, with each value already written as HTML."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup

from hardpoint.language.names import key_form
from hardpoint.language.numbers import format_number
from hardpoint.model import Cell, Change, Entry, Field, Patch, Roll, Row, Table, Then
from hardpoint.present import markup
from hardpoint.present.values import Writer, is_reference, is_shown

_TILE_CHARACTERS = 22
_NARROW_CHARACTERS = 9
_WORD = re.compile(r"[^\W\d](?![\d%])")  # a letter, but not the d of dice


class Stat(NamedTuple):
    name: str
    label: str
    html: Markup
    look: str = ""  # a tile's classes: `words` if it is no figure, `long`, and `changed` if a patch set it


class Group(NamedTuple):
    title: str
    tiles: list[Stat]  # short values
    lines: list[Stat]  # longer phrases


class Block(NamedTuple):
    groups: list[Group]
    sections: list[Stat]  # paragraphs


class RowView(NamedTuple):
    rolls: list[str]  # for each band
    chances: list[str]
    cells: list[Markup]
    note: Markup


class TableView(NamedTuple):
    dice: Markup  # empty in a look-up table
    bands: tuple[str, ...]
    columns: list[Markup]
    across: Markup
    separately: bool
    rows: list[RowView]


class ChangeView(NamedTuple):
    action: str  # set, add, remove, ban or unban
    label: str
    old: Markup
    new: Markup


class PatchView(NamedTuple):
    pack: str
    why: Markup
    changes: list[ChangeView]


def stat_block(entry: Entry, writer: Writer) -> Block:
    groups: dict[str, Group] = {}
    sections = []
    changed = {key_form(change.path) for patch in entry.patches for change in patch.changes}

    def place(title: str, name: str, label: str, html: str, path: str) -> None:
        group = groups.get(title) or groups.setdefault(title, Group(title, [], []))
        is_tile, stat = _stat(name, label, html, bool(changed) and key_form(path) in changed)
        (group.tiles if is_tile else group.lines).append(stat)

    for name, value in entry.fields.items():
        field = entry.kind.own.child(name)
        if field is None or not is_shown(field, value):
            continue
        label = field.title if field.name == name else name
        if html := _paragraphs(field, value, writer):
            sections.append(Stat(name, label, Markup(html)))
        elif isinstance(value, dict) and not field.refs:
            for key, part in value.items():
                if is_shown(inner := field.child(key), part):
                    title = inner.title if inner and inner.name == key else key
                    place(label, key, title, writer.value(inner, part), f"{name}.{key}")
        else:
            place(field.group or "", name, label, writer.value(field, value), name)
    return Block(sorted(groups.values(), key=lambda group: bool(group.title)), sections)


@lru_cache(maxsize=4096)
def _stat(name: str, label: str, html: str, is_changed: bool) -> tuple[bool, Stat]:
    """With whether it is short enough for a tile."""
    text = markup.plain(html)
    look = "words " * bool(_WORD.search(text)) + "long " * (len(text) > _NARROW_CHARACTERS) + "changed" * is_changed
    return len(text) <= _TILE_CHARACTERS, Stat(name, label, Markup(html), look.strip())


def _paragraphs(field: Field, value: Any, writer: Writer) -> str:
    """Empty for a value that reads better as a phrase."""
    if isinstance(value, str):
        return writer.text(value) if field.format == "markdown" else ""
    if isinstance(value, dict):
        is_long = "text" in value or (field.refs and (writer.target_text(field, value) or "ref" not in value))
        return writer.paragraph(field, field, value) if is_long else ""
    if not isinstance(value, list):
        return ""
    if field.items and field.items.format == "markdown" and all(isinstance(item, str) for item in value):
        return "<ul>" + "".join(f"<li>{writer.text(item, inline=True)}</li>" for item in value) + "</ul>"
    items = [item for item in value if isinstance(item, dict)]
    are_names = all(is_reference(field, item) and item.keys() <= {"ref", "name", "rating"} for item in items)
    if are_names and not any(writer.target_text(field, item) for item in items):
        return ""
    return "".join(
        writer.paragraph(field, field.child(i), item)
        if isinstance(item, dict)
        else f'<p class="item">{writer.value(field.child(i), item)}</p>'
        for i, item in enumerate(value)
    )


def percent(chance: Fraction) -> str:
    return "<0.1%" if 0 < chance < Fraction(1, 1000) else format_number(chance, ".1%").replace(".0%", "%")


def roll_text(rolls: list[Roll]) -> str:
    return ", ".join(str(roll.range).replace("-", "–" if (roll.range.low or 0) > 0 else "-") for roll in rolls)


def table_view(table: Table, writer: Writer) -> TableView:
    dice, across = (Markup(markup.dice(markup.escape(d.text)) if d else "") for d in (table.dice, table.across))
    columns = [Markup.escape(column) for column in table.columns]
    return TableView(
        dice, table.bands, columns, across, table.separately, [_row(table, row, writer) for row in table.rows]
    )


@lru_cache(maxsize=4096)  # tables with the same dice share most of their rolls
def _odds(*rolls: Roll) -> tuple[str, str]:
    return roll_text([*rolls]), percent(sum((roll.chance for roll in rolls), Fraction(0))) if rolls else ""


def _row(table: Table, row: Row, writer: Writer) -> RowView:
    odds = [_odds(*row.rolls_in(band)) for band in table.bands or (None,)] if table.dice else []
    name = f'<b class="item-name">{markup.escape(row.name)}</b>' if row.name else ""
    rest = result_html(row, writer)
    cells = [result_html(cell, writer) for cell in row.cells]
    if cells and (name or rest):
        cells[0] = f"{name} {cells[0]}".strip()
        cells[-1] = f"{cells[-1]} {rest}".strip()
    note = Markup(writer.text(row.note, inline=True))
    shown = [Markup(cell) for cell in cells or [" ".join(filter(None, (name, rest)))]]
    return RowView([rolls for rolls, _ in odds], [chance for _, chance in odds], shown, note)


def result_html(result: Row | Cell, writer: Writer) -> str:
    """Its text, and then what it says to roll next."""
    return " ".join(filter(None, (writer.text(result.text, inline=True), *then_phrases(result.then, writer))))


def then_phrases(steps: tuple[Then, ...], writer: Writer) -> Iterator[str]:
    for step in steps:
        table = writer.edition.find(step.table or "")
        what = writer.link(table.ref, table.name) if table else markup.escape(step.kind.plural if step.kind else "")
        if step.times.text == "1":
            phrase = writer.say("Roll on {table}." if table else "Pick one at random from {table}.")
        else:
            phrase = writer.say("Roll {times} times on {table}." if table else "Pick {times} at random from {table}.")
        phrase += " " + writer.say("Roll repeats again.") if step.unique else ""
        html = markup.escape(phrase).replace("{times}", writer.value(None, step.times.text)).replace("{table}", what)
        yield f'<span class="then">{html}</span>'


def patch_view(patch: Patch, writer: Writer) -> PatchView:
    def side(change: Change, value: Any) -> Markup:
        if value is None or change.action in ("ban", "unban"):
            return Markup()
        is_image = change.field and change.field.format == "image"
        return Markup.escape(value.file.name) if is_image else Markup(writer.value(change.field, value))

    changes = [ChangeView(c.action, c.label, side(c, c.old), side(c, c.new)) for c in patch.changes]
    return PatchView(patch.pack.name, Markup(writer.text(patch.why, inline=True)), changes)
