"""One sheet of an xlsx workbook as rows of text."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import islice
from typing import Any

from hardpoint import limits
from hardpoint.commands.import_.sheet import Date, Number, Place, Row, Sheet, kept_rows
from hardpoint.diagnostics import Failure, UsageError
from hardpoint.language.names import did_you_mean, fold, listing, quoted

Fits = Callable[[list[Row]], bool]

_LAST_ROW = 1_048_576
_MERGED_DOWN = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')


def read_workbook(file: str, data: bytes, wanted: str | None, fits: Fits) -> Sheet:
    """`fits` says whether a sheet's first rows have the headings that are looked for."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            # No part is unpacked beyond the size that it declares.
            if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_BYTES:
                most = limits.WORKBOOK_BYTES >> 20
                raise Failure(f"{file} is too large: unpacked, a workbook may have {most} MB; save one sheet as CSV")
            warnings.simplefilter("ignore")  # they are about styles and extensions, which are not read
            return _read(file, data, archive, _choose(file, _open(data, values=True), wanted, fits))
    except Failure:
        raise
    except Exception as problem:  # openpyxl raises whatever a damaged part happens to cause
        raise Failure(f"{file} cannot be read as an xlsx workbook; save it again as xlsx or CSV UTF-8") from problem


def _open(data: bytes, values: bool) -> Any:
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # programs write wrong ones
    return book


def _rows(sheet: Any) -> Iterator[tuple[int, Any]]:
    return enumerate(islice(sheet.iter_rows(), _LAST_ROW), 1)


def _kept(file: str, sheet: Any, most: int) -> list[Row]:
    return kept_rows(file, ((n, [_text(cell) for cell in cells]) for n, cells in islice(_rows(sheet), most)))


def _choose(file: str, book: Any, wanted: str | None, fits: Fits) -> Any:
    if wanted is not None:
        if found := next((sheet for sheet in book.worksheets if fold(sheet.title) == fold(wanted)), None):
            return found
        raise UsageError(f"{file} has no sheet {quoted(wanted)}; {did_you_mean(wanted, book.sheetnames, 'it has')}")
    tops = {sheet: _kept(file, sheet, 200) for sheet in book.worksheets if sheet.sheet_state == "visible"}
    used = [sheet for sheet, rows in tops.items() if fits(rows)] or [sheet for sheet, rows in tops.items() if rows]
    if len(used) > 1:
        names = listing([quoted(sheet.title) for sheet in used], "or")
        raise UsageError(f"{file} has several sheets; say which with --sheet: {names}")
    return (used or book.worksheets)[0]


def _read(file: str, data: bytes, archive: zipfile.ZipFile, source: Any) -> Sheet:
    rows = _kept(file, source, _LAST_ROW)
    sheet = Sheet(file, rows, title=source.title)
    xml = archive.read(source._worksheet_path)  # openpyxl's quick reader gives no other way to merged cells
    if re.search(rb"[<:]f[ >]", xml):
        _check_formulas(sheet, source, _open(data, values=False)[source.title])
    _fill_merged(rows, xml)
    return sheet


def _check_formulas(sheet: Sheet, values: Any, formulas: Any) -> None:
    for (number, results), (_, cells) in zip(_rows(values), _rows(formulas), strict=True):
        for column, (result, cell) in enumerate(zip(results, cells, strict=True)):
            if cell.data_type == "f" and result.value is None and result.data_type != "str":
                place = Place(Row(number, [_text(cell) for cell in cells]), column)
                hint = "open the workbook in a spreadsheet program, and save it again"
                raise sheet.refusal("bad-value", place, "this formula was saved without its result", hint)


def _fill_merged(rows: list[Row], xml: bytes) -> None:
    """A cell that spans several rows counts for each of them."""
    from openpyxl.utils import column_index_from_string

    position, budget = {row.number: i for i, row in enumerate(rows)}, limits.IMPORT_CELLS
    for letters, top, bottom in _MERGED_DOWN.findall(xml):
        column, first = column_index_from_string(letters.decode()) - 1, position.get(int(top), len(rows))
        for row in rows[first + 1 : first + 1 + max(0, min(budget, int(bottom) - int(top)))]:
            budget -= column + 1
            if row.number <= int(bottom) and rows[first].cell(column) and budget > 0:
                row.cells.extend([""] * (column + 1 - len(row.cells)))
                row.cells[column] = rows[first].cell(column)


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Date(str(value).removesuffix(" 00:00:00"))
    if not isinstance(value, int | float):
        return "" if value is None else str(value).replace("_x000D_", "").replace("\r\n", "\n")
    # A spreadsheet shows 15 digits, which hides the noise of binary fractions.
    number, form = Decimal(f"{value:.15g}"), cell.number_format or ""
    if form.endswith("%"):
        return f"{(number * 100).normalize():f}%"
    return Number(f"{number:f}".zfill(len(form) if set(form) == {"0"} else 0))
