"""A whole sheet or list becomes one table."""

import re
from pathlib import PurePath
from typing import Any

from hardpoint.commands.import_.rolls import DICE, dice_for, extent, is_roll_heading, ranges, roll_text
from hardpoint.commands.import_.sheet import Place, Reading, Record, Row, Sheet
from hardpoint.commands.import_.text import heading_text, unmarked
from hardpoint.commands.import_.values import check_cell
from hardpoint.diagnostics import Failure, Trail, UsageError
from hardpoint.language.names import fold, quoted
from hardpoint.load.cells import CellError, is_aside, unguard

_PARTS = {"name": "name", "title": "name", "note": "note", "notes": "note"}
_PARTS |= dict.fromkeys(("", "text", "result", "results", "effect", "description", "outcome"), "text")
_BOUNDS = (["min", "max"], ["from", "to"], ["low", "high"])


def starts_with_rolls(rows: list[Row]) -> int:
    """How many of the rows are a roll and a result."""
    return sum(len(cells := row.filled()) > 1 and bool(ranges(cells[0])) for row in rows)


class TableReader:
    def __init__(self, sheet: Sheet, name: str | None, dice: str | None) -> None:
        self.sheet, self.name, self.dice = sheet, name, dice
        self.reading = Reading([], [], [])
        rows = sheet.rows
        start = next((i for i, row in enumerate(rows) if starts_with_rolls([row])), None)
        widest = max(len(row.filled()) for row in rows)
        if start is None or 2 * starts_with_rolls(rows) < len(rows) - start:
            start = 1 + next(i for i, row in enumerate(rows) if len(row.filled()) >= min(2, widest))
        headed = (i for i, row in enumerate(rows[:start]) if row.filled()[1:] and DICE.fullmatch(row.filled()[0]))
        start = 1 + next(headed, start - 1)
        has_header = start > 0 and len(rows[start - 1].filled()) >= min(2, widest)
        self.header = rows[start - 1] if has_header else Row(rows[0].number, [])
        above = [" ".join(row.filled()) for row in rows[: start - has_header]]
        nearest_heading = [line for line in above if line.startswith("#")][-1:]
        self.titles = [unmarked(line) for line in dict.fromkeys(nearest_heading + above)]
        self.body = [row for row in rows[start:] if row.filled() != self.header.filled()]
        used = {i for row in (self.header, *self.body) for i, cell in enumerate(row.cells) if cell.strip()}
        self.columns = [i for i in sorted(used) if not is_aside(self._heading(i)) or DICE.search(self._heading(i))]
        if self.columns and not any(map(ranges, self._cells(self.columns[0]))):
            self.columns.sort(key=lambda column: not DICE.fullmatch(self._heading(column)))

    def _heading(self, column: int) -> str:
        return heading_text(self.header.cell(column))

    def _cells(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.body]

    def read(self) -> Reading:
        if not self.body or not self.columns:
            raise Failure(f"{self.sheet.file} has no rows under its headings")
        if len(self.body) * len(self.columns) > 20 * sum(len(row.cells) for row in self.body):
            widest = max(self.body, key=lambda row: len(row.filled()))
            raise self.sheet.refusal("bad-table", Place(widest), "it has far more cells than the other rows")
        rolled = self._roll_columns()
        rest = self.columns[len(rolled) :]
        self._check_cells(rolled, rest)
        if self.reading.problems:
            return self.reading
        table = self._naming() | (self._rolling(rolled, rest) if rolled else {})
        parts = [_PARTS.get(fold(self._heading(column))) for column in rest]
        if not rolled or None in parts or len(set(parts)) < len(parts):
            parts, table["columns"] = [], [self._heading(column) for column in rest]
        if "" in table.get("columns", ()):
            hint = "put a row of headings above the results"
            hint += "; a cell that has a comma needs quotes" if self.sheet.separator == "," else ""
            row = next(row for row in reversed(self.body) if row.cell(rest[-1]).strip() or row is self.body[0])
            raise self.sheet.refusal("bad-table", Place(row, rest[-1]), "a column has no heading", hint)
        rows = [self._row(row, rolled, rest, parts) for row in self.body]
        is_simple = parts == ["text"] and len({str(row.get("roll")) for row in rows}) == len(rows)
        is_simple &= all(isinstance(row.get("roll"), str) and "text" in row for row in rows)
        table["rows"] = {row["roll"]: row["text"] for row in rows} if is_simple else rows
        table["rows"] = table["rows"] if rolled else [row["cells"] for row in rows]
        places: dict[Trail, Place] = {("rows", i): Place(row) for i, row in enumerate(self.body)}
        self.reading.records.append(Record(table, places | {(): Place(self.sheet.rows[0])}))
        return self.reading

    def _roll_columns(self) -> list[int]:
        """One column of rolls; or two, for their ends; or one for each band; or none, in a look-up table."""
        first = self.columns[0]
        if fold(self.dice or "") == "none" or len(self.columns) < 2:
            return []
        if self._has_bounds():
            return self.columns[:2]
        bands = []
        for column in self.columns[:-1]:
            cells = [cell for cell in self._cells(column) if roll_text(cell)]
            if not cells or not all(map(ranges, cells)) or extent(cells) != extent(self._cells(first)):
                break
            bands.append(column)
        is_rolled = is_roll_heading(self._heading(first))
        if len(bands) > 1 and not is_rolled:
            return bands
        has_numbers = any(map(ranges, self._cells(first))) or DICE.search(self._heading(first))
        is_said = self.dice or any(map(DICE.search, self.titles))
        return [first] if has_numbers and (is_rolled or is_said) else []

    def _has_bounds(self) -> bool:
        return [fold(self._heading(column)) for column in self.columns[:2]] in _BOUNDS

    def _check_cells(self, rolled: list[int], rest: list[int]) -> None:
        for row in self.body:
            for column in self.columns:
                try:
                    check_cell(row.cell(column), is_range=column in rolled)
                except CellError as problem:
                    place = Place(row, column, self._heading(column))
                    self.reading.problems.append(self.sheet.problem("bad-value", place, str(problem)))
            if rolled and not any(roll_text(row.cell(column)) for column in rolled):
                self.reading.problems.append(self.sheet.problem("bad-table", Place(row), "this row has no roll"))
        if len(rolled) == 1 and self._heading(rolled[0]) in filter(None, map(self._heading, rest)):
            message, hint = "the table is laid out in two halves side by side", "move the right half under the left"
            self.reading.problems.append(self.sheet.problem("bad-table", Place(self.header), message, hint))

    def _naming(self) -> dict[str, Any]:
        # A line such as "d6 Result" heads a list's columns, and is no title.
        lines = [line for line in self.titles if fold(DICE.sub("", line)).strip("() :") not in (*_PARTS, "roll")]
        title = re.sub(rf"(?i)[(\[](?:roll )?{DICE.pattern}[)\]]|^{DICE.pattern}|:$", "", lines[0]) if lines else ""
        stem = "" if self.sheet.file == "-" else re.sub(r"[-_\s]+", " ", PurePath(self.sheet.file).stem).strip()
        sheet = "" if re.fullmatch(r"\w+? ?\d+|Sheet", self.sheet.title) else self.sheet.title
        name = self.name or title.strip(" :") or sheet or (stem.title() if stem.islower() else stem)
        if not name:
            raise UsageError('this table needs a name: add --name "Its Name"')
        self.reading.notes.extend(f"Left out {quoted(line)}, above the table." for line in lines[not self.name :])
        return {"name": name}

    def _rolling(self, rolled: list[int], rest: list[int]) -> dict[str, Any]:
        corner = DICE.findall(self._heading(rolled[0]))
        said = corner or [dice for title in self.titles[:1] + self.titles[-1:] for dice in DICE.findall(title)]
        rolls = [cell for column in rolled for cell in self._cells(column)]
        dice = self.dice or next(iter(said), None) or dice_for(rolls)
        if dice is None:
            low, high = extent(rolls)
            raise UsageError(
                f"the rolls from {low} to {high} do not show which dice to roll; add --roll, as in --roll 2d6"
            )
        if not (self.dice or said):
            self.reading.notes.append(f"Took the dice to be {dice}, from the numbers; --roll names others.")
        found: dict[str, Any] = {"roll": dice}
        if len(rolled) > 1 and not self._has_bounds():
            found["bands"] = [self._heading(column) for column in rolled]
        headings = [self._heading(column) for column in rest]
        if len(rest) > 1 and all(map(ranges, headings)) and (across := next(iter(corner[1:]), dice_for(headings))):
            found["across"] = across
        return found

    def _row(self, row: Row, rolled: list[int], rest: list[int], parts: list[str | None]) -> dict[str, Any]:
        rolls = {column: text for column in rolled if (text := roll_text(row.cell(column)))}
        found: dict[str, Any] = {}
        if len(rolled) > 1 and not self._has_bounds():
            found["roll"] = {self._heading(column): text for column, text in rolls.items()}
        elif rolled:
            found["roll"] = "-".join(dict.fromkeys(rolls.values()))
        cells = [str(unguard(row.cell(column).strip())) for column in rest]
        if not parts:
            return found | {"cells": cells}
        return found | {str(part): cell for part, cell in zip(parts, cells, strict=True) if cell}
