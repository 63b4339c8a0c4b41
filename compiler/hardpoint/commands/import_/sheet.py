"""Rows of cells, wherever they came from, and the way to point at one."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from hardpoint import limits
from hardpoint.diagnostics import Diagnostic, Failure, Span, Trail, error
from hardpoint.load.cells import join_long


class Number(str):
    """A cell that a workbook stores as a number, so that its decimal mark is not in doubt."""


class Date(str):
    """A cell that a workbook stores as a date, whatever was typed."""


class Row(NamedTuple):
    number: int  # as a spreadsheet or an editor shows it
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]


class Place(NamedTuple):
    row: Row
    column: int | None = None
    heading: str = ""


class Sheet(NamedTuple):
    file: str
    rows: list[Row]  # without the empty ones
    separator: str = ""  # empty for a workbook or a Markdown table
    title: str = ""  # of a workbook's sheet

    def problem(self, code: str, place: Place, message: str, hint: str | None = None) -> Diagnostic:
        cells = [" ".join(cell[:200].split()) for cell in place.row.cells]
        before = "".join(f"{cell} | " for cell in cells[: place.column or 0])
        width = len("".join(cells[place.column or 0 :][:1]))
        span = Span(self.file, place.row.number, len(before) + 1, width, " | ".join(cells).ljust(len(before)))
        column = f', column "{place.heading}"' if place.heading else ""
        return error(code, span, f"row {place.row.number}{column}: {message}", hint)

    def refusal(self, code: str, place: Place, message: str, hint: str | None = None) -> Failure:
        return Failure("nothing was imported", [self.problem(code, place, message, hint)])


class Record(NamedTuple):
    """An entry's values as they will be typed, and the cells that they came from."""

    values: dict[str, Any]
    places: dict[Trail, Place]


class Reading(NamedTuple):
    records: list[Record]
    problems: list[Diagnostic]
    notes: list[str]  # what was assumed or left out


def kept_rows(file: str, lines: Iterable[tuple[int, list[str]]]) -> list[Row]:
    rows: list[Row] = []
    cells_read = 0
    for number, cells in join_long(lines):
        cells_read += len(cells)
        if any(map(str.strip, cells[limits.IMPORT_COLUMNS :])):
            raise Failure(
                f"{file} is too wide: row {number} goes past the {limits.IMPORT_COLUMNS} columns that one import takes"
            )
        # Apple's programs break lines with U+2028. Other cells are kept as they are, with their type.
        cells = [cell.replace("\u2028", "\n") if "\u2028" in cell else cell for cell in cells[: limits.IMPORT_COLUMNS]]
        while cells and not cells[-1].strip():
            cells.pop()
        rows += [Row(number, cells)] if cells else []
        if len(rows) > limits.IMPORT_ROWS or cells_read > limits.IMPORT_CELLS:
            most = f"{limits.IMPORT_ROWS:,} rows and {limits.IMPORT_CELLS:,} cells"
            raise Failure(f"{file} is too large: one import takes {most}; split it, or delete unused columns")
    return rows
