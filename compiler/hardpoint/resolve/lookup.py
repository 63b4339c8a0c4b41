"""Tables as `lookup` reads them."""

import re
from typing import Any

from hardpoint.language.formula import FormulaError, as_text
from hardpoint.language.formula.values import NUMBERS
from hardpoint.language.names import did_you_mean, fold, quoted
from hardpoint.language.numbers import parse_number
from hardpoint.language.ranges import Range, RangeError, parse_ranges
from hardpoint.model import Cell, Table


class Sheet:
    """Rows by key. A look-up table's key is its first column, and a roll table's is the roll."""

    def __init__(self, name: str, table: Table) -> None:
        self.name = name
        self.columns = table.columns or ("text", "name")
        self._positions = {fold(column): i for i, column in reversed(list(enumerate(self.columns)))}
        self.exact: dict[Any, list[Any]] = {}
        self.ranges: list[tuple[Range, list[Any]]] = []
        for row in table.rows:
            cells = [_value(cell.text) for cell in row.cells or (Cell(row.text), Cell(row.name))]
            if table.dice:
                self.ranges += [(roll.range, cells) for roll in row.rolls_in(table.band())]
            else:
                self._add(row.cells[0].text if row.cells else row.name or row.text, cells)

    def _add(self, key: str, cells: list[Any]) -> None:
        self.exact.setdefault(_key(key), cells)
        try:
            self.ranges += [(part, cells) for part in parse_ranges(key)] if parse_number(key) is None else []
        except RangeError:
            return

    def position(self, column: str) -> int:
        if fold(column) not in self._positions:
            hint = did_you_mean(column, self.columns, "its columns are")
            raise FormulaError(f"the table {quoted(self.name)} has no column {quoted(column)}", hint)
        return self._positions[fold(column)]

    def cell(self, key: Any, column: Any) -> Any:
        position = self.position(as_text(column))
        key = key if type(key) in NUMBERS and not isinstance(key, bool) else _key(as_text(key))
        cells = self.exact.get(key)
        if cells is None and not isinstance(key, str):
            cells = next((cells for part, cells in self.ranges if part.holds(key)), None)
        return cells[position] if cells and position < len(cells) else None


def _unlinked(text: str) -> str:
    is_link = text.startswith("[[") and text.endswith("]]") and text.count("[[") == 1
    return text[2:-2].rpartition("|")[2] if is_link else text


def _key(text: str) -> Any:
    number = _value(text)
    return fold(_unlinked(text)) if isinstance(number, str | None) else number


def _value(text: str) -> Any:
    grouped = re.fullmatch(r"[+-]?[1-9][0-9]{0,2}(,[0-9]{3})+", text.strip())
    number = parse_number(text.replace(",", "") if grouped else text)
    return (text.strip() or None) if number is None else number
