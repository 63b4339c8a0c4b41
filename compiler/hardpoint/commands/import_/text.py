"""Text as rows: CSV with any usual separator, or a Markdown table."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from hardpoint import limits
from hardpoint.commands.import_.sheet import Place, Row, Sheet, kept_rows
from hardpoint.language import pipes
from hardpoint.load.cells import unguard

_SEPARATORS = "\t;,|"
_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 200, 200_000


def _records(text: str, separator: str, strict: bool) -> Iterator[list[str]]:
    csv.field_size_limit(limits.FILE_BYTES)
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def likeliest_separator(text: str, fit: Callable[[list[Row]], int]) -> str:
    """`fit` says how much sense the first rows make. After that, the most even split wins."""
    if declared := re.match(r'"?sep=([^\w"\n])"?\W*\n', text):
        return declared[1]

    def rank(separator: str) -> tuple[int, int, int]:
        records = _records(text[:_SAMPLE_CHARACTERS], separator, strict=False)
        rows = [Row(0, cells) for cells in islice(filter(None, records), _SAMPLE_ROWS)]
        widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
        return fit(rows), widths.total(), max(widths.values(), default=0)

    return max(_SEPARATORS, key=rank)


def separated(file: str, text: str, separator: str, strict: bool = True) -> Sheet:
    def numbered() -> Iterator[tuple[int, list[str]]]:
        number = 0
        try:
            for number, cells in enumerate(_records(text, separator, strict), 1):
                yield number, [] if number == 1 and cells[:1] and cells[0].startswith("sep=") else cells
        except csv.Error:
            message = "a cell starts with a quotation mark, and does not end with one"
            hint = 'put quotes round the whole cell, and double those inside it: """Big"" Ben"'
            raise Sheet(file, []).refusal("bad-value", Place(Row(number + 1, [])), message, hint) from None

    return Sheet(file, kept_rows(file, numbered()), separator)


def markdown_table(file: str, text: str) -> Sheet | None:
    """Lines round the table are rows of one cell."""
    lines = text.split("\n")
    rules = [
        i for i, line in enumerate(lines) if i and len(line) < 5000 and pipes.is_rule(line) and "|" in lines[i - 1]
    ]
    if not rules:
        return None
    end = next((i for i in range(rules[0], len(lines)) if "|" not in lines[i]), len(lines))
    if second := next((i for i in rules if i > end), None):
        place = Place(Row(second, [lines[second - 1]]))
        raise Sheet(file, []).refusal("bad-table", place, "a second table starts here", "import one at a time")

    def cells(index: int) -> list[str]:
        if index < rules[0] - 1 or "|" not in lines[index]:
            return [lines[index]]
        found = [] if index in rules else pipes.cells(lines[index].lstrip(" >"))
        return [re.sub(r"<br ?/?>", "\n", cell.replace("\\|", "|")) for cell in found]

    return Sheet(file, kept_rows(file, ((index + 1, cells(index)) for index in range(len(lines)))))


def heading_text(cell: str) -> str:
    return " ".join(unmarked(unguard(cell)).split())


def unmarked(text: str) -> str:
    """A heading or a name without the Markdown that made it stand out."""
    text = re.sub(r"^#{1,6} +", "", text.strip())
    found = re.fullmatch(r"(\*{1,3}|__)([^*]+)\1", text)
    return found[2].strip() if found else text
