"""A sheet with a header row, and an entry in each row below it."""

import re
from typing import Any

from hardpoint.commands.import_.columns import Column, Matcher
from hardpoint.commands.import_.sheet import Place, Reading, Record, Row, Sheet
from hardpoint.commands.import_.text import unmarked
from hardpoint.commands.import_.values import CellReader, decimal_mark, is_numeric
from hardpoint.diagnostics import Trail
from hardpoint.language.names import fold, quoted, slug
from hardpoint.load.cells import CellError
from hardpoint.model import Kind

_SUMS = re.compile(r"(grand |sub)?(totals?|sum|average):?")


def read_entries(sheet: Sheet, matcher: Matcher, mark: str | None) -> Reading:
    reading, header = Reading([], [], []), matcher.header(sheet)
    body = _body(sheet, header, reading)
    columns = matcher.columns(sheet, header, body, reading)
    if reading.problems:
        return reading
    mark = mark or decimal_mark(row.cell(c.position) for c in columns if is_numeric(c.field) for row in body)
    reader = CellReader(mark, sheet.separator)
    groups: list[list[tuple[Row, dict[Trail, Any]]]] = []
    for row in body:
        values = _read_row(sheet, header, row, columns, reader, reading)
        if values and groups and _goes_on(groups[-1][0][1], values):
            groups[-1].append((row, values))
        elif values:
            groups.append([(row, values)])
    reading.records.extend(_record(group, columns, matcher.kind) for group in groups)
    _check_last_row(sheet, body, reading)
    return reading


def _body(sheet: Sheet, header: Row, reading: Reading) -> list[Row]:
    body, headings = [], header.filled()
    for row in sheet.rows:
        is_remark = row.cells[0].startswith(("# ", "//")) and len(row.filled()) < len(headings)
        if row.number < header.number or (is_remark and row is not header):
            reading.notes.append(f"Left out row {row.number}, {quoted(' '.join(row.filled()))}.")
        elif row.filled() != headings:  # printed pages repeat it
            body.append(row)
    return body


def _read_row(
    sheet: Sheet, header: Row, row: Row, columns: list[Column], reader: CellReader, reading: Reading
) -> dict[Trail, Any]:
    """Empty where the row has a problem."""
    values, before = {}, len(reading.problems)
    if len(row.cells) > len(header.cells):
        hint = f'if a cell has a "{sheet.separator}" in it, put quotes round that cell; otherwise add a heading'
        message = f"it has {len(row.cells)} cells for {len(header.cells)} headings"
        place = Place(row, len(header.cells))
        reading.problems.append(sheet.problem("lost-cells", place, message, hint if sheet.separator else None))
    for column in columns:
        cell = row.cell(column.position)
        is_marked = column.trail == ("name",) and not sheet.separator and cell.startswith("**")
        try:
            if cell and (value := reader.read(column.field, unmarked(cell) if is_marked else cell)) is not None:
                values[column.trail] = value
        except CellError as problem:
            place = Place(row, column.position, column.heading)
            reading.problems.append(sheet.problem("bad-value", place, str(problem)))
    return values if len(reading.problems) == before else {}


def _is_item(trail: Trail) -> bool:
    return len(trail) > 1 and isinstance(trail[1], int)


def _goes_on(first: dict[Trail, Any], values: dict[Trail, Any]) -> bool:
    """A row that gives only more items for the entry above, whose other cells it leaves empty or repeats."""
    return any(map(_is_item, values)) and all(first.get(t) == v for t, v in values.items() if not _is_item(t))


def _record(group: list[tuple[Row, dict[Trail, Any]]], columns: list[Column], kind: Kind) -> Record:
    tree: dict[Any, Any] = {}
    places = {(): Place(group[0][0]), **{c.trail[:1]: Place(group[0][0], c.position, c.heading) for c in columns}}
    cells: dict[str, dict[Any, Place]] = {}
    for turn, (row, values) in enumerate(group):
        for column in (column for column in columns if column.trail in values):
            steps = [(turn, step) if isinstance(step, int) else step for step in column.trail]
            holder = tree
            for step in steps[:-1]:
                holder = holder.setdefault(step, {})
            holder[steps[-1]] = values[column.trail]
            if len(steps) > 1:
                cells.setdefault(str(steps[0]), {})[steps[1]] = Place(row)
    found: dict[Trail, Place] = dict(places)
    for name, places_of_parts in cells.items():
        found[(name,)] = Place(group[0][0])
        labels = sorted(label for label in places_of_parts if isinstance(label, tuple))
        found |= {(name, position): places_of_parts[label] for position, label in enumerate(labels)}
    order = dict.fromkeys(("name", "id", "extends", *kind.own.properties, *kind.whole.properties, *tree))
    entry = {key: _with_lists(tree[key]) for key in order if key in tree}
    if isinstance(entry.get("name"), str) and entry.get("id") == slug(entry["name"]):
        del entry["id"]
    return Record(entry, {trail: place for trail, place in found.items() if not trail or trail[0] in entry})


def _with_lists(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    if any(isinstance(key, tuple) for key in value):
        return [_with_lists(value[key]) for key in sorted(value)]
    return {key: _with_lists(part) for key, part in value.items()}


def _check_last_row(sheet: Sheet, body: list[Row], reading: Reading) -> None:
    """A sum or a footnote would often make a valid entry."""
    if len(body) < 2 or not reading.records or reading.records[-1].places[()].row is not body[-1]:
        return
    last, name = body[-1], str(reading.records[-1].values.get("name", ""))
    is_apart = last.number > body[-2].number + 1 and len(last.filled()) == 1 < min(len(r.filled()) for r in body[:-1])
    if is_apart or _SUMS.fullmatch(fold(name)):
        message = f"{quoted(last.filled()[0])} looks like {'a footnote' if is_apart else 'a sum'}, not an entry"
        reading.problems.append(sheet.problem("bad-value", Place(last), message, "delete the row, or move it up"))
        reading.records.pop()
