"""A table's fields become rows with ranges and exact chances."""

from bisect import bisect_left, bisect_right
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import Any

from hardpoint.diagnostics import Fault, Trail
from hardpoint.language.dice import Dice, DiceError, parse_dice
from hardpoint.language.names import did_you_mean, fold, quoted
from hardpoint.language.ranges import Range, RangeError, parse_ranges
from hardpoint.load.validate import was_refused
from hardpoint.model import Cell, Pack, Roll, Row, Table, Then, Values


class _Totals:
    """The totals of some dice, for reading ranges against."""

    def __init__(self, dice: Dice) -> None:
        odds = dice.odds()
        self.totals = list(odds)
        self._below = [Fraction(0), *accumulate(odds.values())]

    def chance(self, part: Range) -> Fraction:
        start = 0 if part.low is None else bisect_left(self.totals, part.low)
        stop = len(self.totals) if part.high is None else bisect_right(self.totals, part.high)
        return self._below[stop] - self._below[start]

    def after(self, total: int | None) -> int:
        position = 0 if total is None else bisect_right(self.totals, total)
        return self.totals[position] if position < len(self.totals) else (total or 0) + 1


_totals_of = lru_cache(maxsize=256)(_Totals)
_NEEDS = (
    ("bands", "roll"),
    ("across", "roll"),
    ("across", "columns"),
    ("separately", "roll"),
    ("separately", "columns"),
)
_COLUMNS_HINT = "add `columns: [...]` to the table; if a row is text that starts with [ or -, put it in quotes"


class TableReader:
    def __init__(self, fields: Values, pack: Pack) -> None:
        self.fields, self.pack = fields, pack
        self.faults: list[Fault] = []
        self.bands = tuple(fields.get("bands", ()))
        self.columns = tuple(fields.get("columns", ()))
        self._last: dict[str | None, int] = {}  # the highest total so far, in each band

    def _refuse(self, code: str, trail: Trail, message: str, hint: str | None = None) -> None:
        self.faults.append(Fault(code, trail, message, hint))

    def read(self) -> Table | None:
        """None where it has faults."""
        fields = self.fields
        self._check_form()
        down, across = self._totals("roll"), self._totals("across")
        if self.faults:
            return None
        headings = (self._rolls(text, across, None, ("columns", i)) for i, text in enumerate(self.columns) if across)
        column_rolls = tuple(map(tuple, headings))
        rows = tuple(self._row(row, down, ("rows", i)) for i, row in enumerate(fields.get("rows", ())))
        dice, second = (parse_dice(fields[key]) if key in fields else None for key in ("roll", "across"))
        table = Table(dice, self.bands, self.columns, fields.get("separately", False), second, column_rolls, rows)
        return None if self.faults else table

    def _check_form(self) -> None:
        fields, rows = self.fields, self.fields.get("rows", ())
        for key, needed in _NEEDS:
            if fields.get(key) and not fields.get(needed):
                message = f'"{key}" needs the table to have "{needed}"'
                self._refuse("bad-table", (key,), message, f"add a line `{needed}: ...`")
        if fields.get("across") and fields.get("separately"):
            self._refuse("bad-table", ("across",), 'a table has "across" or "separately", not both', "remove one")
        if "roll" not in fields and not self.faults and any("roll" in row for row in rows):
            hint = "add a line such as `roll: d6`; in a look-up table, write each row as [key, value]"
            self._refuse("bad-table", (), "its rows have rolls, but the table has no dice", hint)
        if not self.columns and not self.faults and rows[1:] and all(row.get("cells") for row in rows):
            self._refuse("bad-table", ("rows",), "the rows have cells, but the table has no columns", _COLUMNS_HINT)

    def _totals(self, key: str) -> _Totals | None:
        try:
            return _totals_of(parse_dice(self.fields[key])) if key in self.fields else None
        except DiceError as problem:
            self._refuse("limit", (key,), str(problem), "roll fewer or smaller dice")
            return None

    def _rolls(self, text: str, totals: _Totals, band: str | None, trail: Trail) -> list[Roll]:
        try:
            parts = parse_ranges(text, totals.totals[-1]) if text.strip(" -–—") else ()
        except RangeError as problem:
            is_text = len(text) > 3 and text[0].isalpha()
            hint = "if this is a result, it needs a range before it" if is_text else "write it like 3, 1-4 or 12+"
            self._refuse("bad-range", trail, str(problem), hint)
            return []
        return [Roll(band, part, totals.chance(part)) for part in parts]

    def _row_rolls(self, given: Any, totals: _Totals, trail: Trail) -> tuple[Roll, ...]:
        """A row with no roll takes the next total. A roll with no band counts in every band."""
        rolls: list[Roll] = []
        texts = given if isinstance(given, dict) else dict.fromkeys(self.bands or [None], given)
        for typed, text in texts.items():
            band = typed and next((band for band in self.bands if fold(band) == fold(typed)), None)
            if typed and not band:
                hint = did_you_mean(typed, self.bands, "its bands are") or "list them under `bands`"
                self._refuse("bad-table", (*trail, typed), f"this table has no band {quoted(typed)}", hint)
            elif text is None:
                total = totals.after(self._last.get(band))
                rolls.append(Roll(band, Range(total, total), totals.chance(Range(total, total))))
            else:
                rolls += self._rolls(text, totals, band, trail)
        for roll in rolls:
            self._last[roll.band] = totals.totals[-1] if roll.range.high is None else roll.range.high
        return tuple(rolls)

    def _row(self, row: Values, totals: _Totals | None, trail: Trail) -> Row:
        given = row.get("cells", ())
        cells = tuple(
            Cell(cell) if isinstance(cell, str) else Cell(cell.get("text", ""), self._then(cell, (*trail, "cells", i)))
            for i, cell in enumerate(given)
        )
        if cells and not self.columns:
            self._refuse("bad-table", trail, "this row has cells, but the table has no columns", _COLUMNS_HINT)
        elif self.columns and len(cells) != len(self.columns) and (cells or not totals or "across" in self.fields):
            hint = 'put quotes round a cell that has a comma, and write "" for an empty one'
            message = f"this row must have a cell for each column, {len(self.columns)} in all, and has {len(cells)}"
            self._refuse("bad-table", trail, message, hint)
        if not row.keys() - {"roll"}:
            self._refuse("bad-table", trail, "this row has no result", "for a row left blank on purpose, give a note")
        rolls = self._row_rolls(row.get("roll"), totals, (*trail, "roll")) if totals else ()
        return Row(row.get("name", ""), row.get("text", ""), row.get("note", ""), cells, self._then(row, trail), rolls)

    def _then(self, holder: Values, trail: Trail) -> tuple[Then, ...]:
        found = []
        for position, step in enumerate(holder.get("then", ())):
            here, table, typed = (*trail, "then", position), step.get("table"), step.get("kind")
            kind = typed and self.pack.find_kind(typed)
            times = parse_dice(str(step.get("times", 1)))
            if bool(table) == bool(typed) or (table and "ref" not in table):
                self._refuse("bad-table", here, '"then" takes either the name of a "table" or a "kind"')
            elif typed and not kind:
                hint = did_you_mean(typed, self.pack.kinds, "the kinds are")
                self._refuse("unknown-kind", (*here, "kind"), f"there is no kind {quoted(typed)}", hint)
            elif not 0 < times.bounds[1] <= 100:
                self._refuse("limit", (*here, "times"), '"times" must be from 1 to 100')
            else:
                found.append(Then(table and table["ref"], kind, times, step.get("unique", False)))
        return tuple(found)


def with_rolls(fields: Values, table: Table) -> Values:
    """The fields as they are published: each row of a rolled table says which totals give it."""
    if table.dice is None:
        return fields
    rows = zip(fields["rows"], table.rows, strict=True)
    return fields | {"rows": [typed | {"rolls": list(map(_published, row.rolls))} for typed, row in rows]}


def _published(roll: Roll) -> Values:
    return {"band": roll.band, "min": roll.range.low, "max": roll.range.high, "chance": float(roll.chance)}


def without_refused_results(fields: Values) -> Values | None:
    """Enough of a table to check its ranges, if none of them was refused."""
    if was_refused([value for name, value in fields.items() if name != "rows"]) or None in (fields["rows"] or [None]):
        return None
    rows = []
    for row in fields["rows"]:
        if any(was_refused(row[name]) for name in ("roll", "cells") if name in row):
            return None
        rows.append({"text": "?"} | {name: value for name, value in row.items() if not was_refused(value)})
    return fields | {"rows": rows}
