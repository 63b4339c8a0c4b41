"""Every total of a table's dice must give exactly one row."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from hardpoint.diagnostics import Fault
from hardpoint.language.dice import Dice
from hardpoint.language.names import fold, listing, quoted
from hardpoint.language.ranges import Range, runs
from hardpoint.model import Roll, Table


def check_table(table: Table) -> Iterator[Fault]:
    if table.dice is None:
        yield from _repeated_keys(table)
        return
    for band in table.bands or (None,):
        rolls = [[roll for roll in row.rolls if roll.band == band] for row in table.rows]
        yield from _coverage(table.dice, rolls, "rows", f" in the band {band}" if band else "")
    if table.across:
        yield from _coverage(table.across, [list(rolls) for rolls in table.column_rolls], "columns", "")


def _ends(part: Range) -> tuple[float, float]:
    return -math.inf if part.low is None else part.low, math.inf if part.high is None else part.high


def _coverage(dice: Dice, rolls: list[list[Roll]], key: str, band: str) -> Iterator[Fault]:
    noun, totals = key[:-1], list(dice.odds())
    spans = sorted((*_ends(roll.range), position) for position, some in enumerate(rolls) for roll in some)
    missed: list[int] = []
    reach, holder = -math.inf, 0
    for number, (low, high, position) in enumerate(spans):
        missed += totals[bisect_right(totals, reach) : bisect_left(totals, low)]
        if number and low <= reach:
            shared = Range(*(None if math.isinf(end) else int(end) for end in (low, min(high, reach))))
            message = f"{shared} gives two {key}{band}: this one and {noun} {min(position, holder) + 1}"
            yield Fault("table-overlap", (key, max(position, holder), "roll"), message, "change one of the two ranges")
        if high > reach:
            reach, holder = high, position
    missed += totals[bisect_right(totals, reach) :]
    if missed:
        following = next((position for low, _, position in spans if low > missed[0]), holder)
        message = f"no {noun} covers {listing(runs(missed, totals))} on {dice.text}{band}"
        yield Fault("table-gap", (key, following, "roll"), message, f"add a {noun}, widen a range, or change the dice")
    for position, some in enumerate(rolls):
        if some and not any(roll.chance for roll in some):
            message = f"{dice.text} never gives {listing([roll.range for roll in some], 'or')}{band}"
            hint = "change the dice; for modified rolls, add `waive: {unreachable-row: your reason}` to the table"
            yield Fault("unreachable-row", (key, position, "roll"), message, hint, "warning")


def _repeated_keys(table: Table) -> Iterator[Fault]:
    """Only numbers: a table of words may well repeat its first column."""
    seen: set[str] = set()
    for position, row in enumerate(table.rows):
        key = fold(row.cells[0].text) if row.cells else ""
        if key[:1].isdigit() and key in seen:
            message = f"an earlier row also starts with {quoted(key)}, so a lookup never finds this one"
            yield Fault("duplicate-row", ("rows", position), message, None, "warning")
        seen.add(key)
