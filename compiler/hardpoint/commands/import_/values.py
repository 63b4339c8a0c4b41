"""A cell as people fill it in becomes the text that they would have typed in YAML."""

import re
from collections.abc import Iterable
from typing import Any

from hardpoint.commands.import_.sheet import Date, Number
from hardpoint.language.names import fold, quoted
from hardpoint.language.numbers import PLAIN, parse_number
from hardpoint.load.cells import CellError, from_cell
from hardpoint.model import Field
from hardpoint.present.values import scalar_text

_NOTHING = ("-", "--", "n/a", "none", "null", "nan", "na")
_TICKS = dict.fromkeys(("true", "yes", "y", "x", "1", "✓", "✔", "☑", "✅"), "true")
_TICKS |= dict.fromkeys(("false", "no", "n", "0", "✗", "✘", "☐", "❌"), "false")
_ERROR = re.compile(r"#(?:N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR)!|NAME\?)|#{5,}")
_AS_DATE = re.compile(r"\d\d?[-. ](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*|\d+([-/.])\d\d?\1\d+", re.I)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd]")
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}(?P<group>[,.\s'’])\d{3}(?:(?P=group)\d{3})*)(?:(?P<mark>[,.])(\d+))?")
_PLAIN = PLAIN | str.maketrans("．，", ".,")
_DECIMAL = re.compile(r"[+-]?\d*([,.])\d+")


def check_cell(cell: str, is_range: bool = False, takes_date: bool = False) -> None:
    """Raises CellError where the spreadsheet no longer holds what was typed."""
    if _ERROR.fullmatch(cell.strip()):
        raise CellError(f"the spreadsheet's formula gave the error {cell.strip()}")
    if (isinstance(cell, Date) and not takes_date) or (is_range and _AS_DATE.fullmatch(cell.strip())):
        raise CellError(
            f"the spreadsheet made this a date, {quoted(cell)}; format the column as text and type it again"
        )
    if found := _CONTROL.search(cell):
        raise CellError(f"there is an invisible or damaged character (U+{ord(found[0]):04X}) in this cell")


def is_numeric(field: Field) -> bool:
    return bool({"integer", "number"} & set(field.types)) and "string" not in field.types


def _is_doubtful(text: str) -> bool:
    """1.500 is one and a half to some, and fifteen hundred to others."""
    return bool(_GROUPED.fullmatch(text) and _DECIMAL.fullmatch(text))


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The one that the sheet's numbers show beyond doubt."""
    marks = set()
    for text in (cell.strip() for cell in cells if not isinstance(cell, Number) and not _is_doubtful(cell.strip())):
        if found := _GROUPED.fullmatch(text):
            marks.add(found["mark"] or {",": ".", ".": ","}.get(found["group"]))
        elif found := _DECIMAL.fullmatch(text):
            marks.add(found[1])
    marks.discard(None)
    return marks.pop() if len(marks) == 1 else None


class CellReader:
    def __init__(self, mark: str | None, separator: str) -> None:
        """`mark` is the decimal mark, if it is known. Semicolons between cells suggest a comma."""
        self.mark, self.likely = mark, "," if separator == ";" else "."

    def read(self, field: Field, cell: str) -> Any:
        """None for an empty cell. Raises CellError."""
        check_cell(cell, field.format == "range", (field.format or "").startswith("date"))
        cell = kept[1] if (kept := re.fullmatch(r'="([^"]*)"', cell)) else cell
        word = fold(cell) if len(cell) < 10 else cell
        if word in _NOTHING and _can_be_nothing(field, word):
            return None
        if field.name == "gm" and _TICKS.get(word) == "true":
            raise CellError('this column holds notes for the GM; to hide whole entries, head it "Secret"')
        if field.types == ("boolean",) and word in _TICKS:
            return _TICKS[word]
        value = from_cell(field, cell)
        if isinstance(value, list) and field.items and "name" in field.items.required:
            return [{"name": item} if isinstance(item, str) else item for item in value]
        if isinstance(value, str) and is_numeric(field):
            return str(value) if isinstance(cell, Number) else self._number(field, value.strip())
        return str(value) if isinstance(value, str) and field.types == ("string",) else value

    def _number(self, field: Field, typed: str) -> str:
        text = typed.translate(_PLAIN)
        if field.show and (digits := re.search(r"[+-]?\d[\d,.]*", text)):
            number = parse_number(digits[0].replace(",", ""))
            if number is not None and digits[0] != text and fold(scalar_text(field, number)) == fold(text):
                return digits[0].replace(",", "")  # with its unit, as the site prints it
        if found := _GROUPED.fullmatch(text):
            is_decimal = _is_doubtful(text) and self._is_decimal(field, text, found["group"])
            if is_decimal:
                return text.replace(",", ".").rstrip("0").rstrip(".")
            if found["group"] != found["mark"]:
                return text.replace(found["group"], "").replace(",", ".")
        return text.replace(",", ".") if _DECIMAL.fullmatch(text) or text.isdecimal() else str(typed)

    def _is_decimal(self, field: Field, text: str, mark: str) -> bool:
        if self.mark:
            return mark == self.mark
        if "number" not in field.types and mark != self.likely:
            return False
        if "number" in field.types and mark == self.likely == ".":
            return True
        readings = f"{text.replace(mark, '')} or {text.replace(mark, '.').rstrip('0').rstrip('.')}"
        raise CellError(f"{quoted(text)} could be {readings}; say which with --decimal point or --decimal comma")


def _can_be_nothing(field: Field, word: str) -> bool:
    """In free text a dash is what was meant. In a list or a name, only a dash is surely nothing."""
    inner = field.items or field
    if word in inner.enum:
        return False
    is_free = ("string" in inner.types and inner.format not in ("dice", "range")) or bool(inner.refs)
    return not is_free or (word in ("-", "--") and bool(field.items or field.refs))
