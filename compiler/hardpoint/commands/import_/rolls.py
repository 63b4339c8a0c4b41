"""What a table's headings and numbers say about its dice."""

import re

from hardpoint.commands.import_.text import unmarked
from hardpoint.language.names import fold
from hardpoint.language.ranges import Range, RangeError, parse_ranges
from hardpoint.load.cells import unguard

DICE = re.compile(r"(?<!\w)\d*d(?:\d+|%)(?: ?\+ ?\d*d?\d+)*(?!\w)", re.IGNORECASE)
_USUAL = (4, 6, 8, 10, 12, 20, 100)
_ROLL_WORDS = re.compile(r"|#|no\.?|nr\.?|number|d|die|dice|result|score|total|range|(?:die |dice )?roll\b.*")


def roll_text(cell: str) -> str:
    """Without the marks that follow a number in a list. A lone dash is no roll."""
    text = re.sub(r"(?<=\d)(?:[.):]|\.0)$", "", unmarked(unguard(cell.strip())))
    return text if text.strip("-–—") else ""


def ranges(cell: str) -> tuple[Range, ...]:
    """Empty if the cell holds none."""
    text = roll_text(cell)
    try:
        return parse_ranges(text, 100 if "00" in text else 10) if len(text) < 100 else ()
    except RangeError:
        return ()


def is_roll_heading(heading: str) -> bool:
    return bool(DICE.search(heading) or _ROLL_WORDS.fullmatch(fold(heading)))


def extent(cells: list[str]) -> tuple[int, int]:
    ends = [end for cell in cells for part in ranges(cell) for end in part if end is not None]
    return min(ends, default=0), max(ends, default=0)


def dice_for(cells: list[str]) -> str | None:
    """The dice whose totals are these, where only one choice is usual."""
    low, high = extent(cells)
    if any(part.low is None or part.high is None for cell in cells for part in ranges(cell)):
        return None
    if low == 1:
        return f"d{high}"
    if (low, high) == (11, 66):
        return "d66"
    return f"{low}d{high // low}" if low > 1 and high % low == 0 and high // low in _USUAL else None
