"""Every total of a table's dice must give exactly one row."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from hardpoint.diagnostics import Fault
from hardpoint.language.dice import Dice
from hardpoint.language.names import listing
from hardpoint.language.ranges import Range, RangeError, parse_ranges, runs
from hardpoint.model import Roll, Table


def check_table(table: Table) -> Iterator[Fault]:
    if table.dice is None:
        yield from _repeated_keys(table)
        return
    for band in table.bands or (None,):
        rolls = [row.rolls_in(band) for row in table.rows]
        yield from _coverage(table.dice, rolls, "rows", f" in the band {band}" if band else "")
    if table.across:
        yield from _coverage(table.across, [list(rolls) for rolls in table.column_rolls], "columns", "")


def _ends(part: Range) -> tuple[float, float]:
    return -math.inf if part.low is None else part.low, math.inf if part.high is None else part.high


def _shared(low: float, high: float, reach: float) -> Range:
    return Range(*(None if math.isinf(end) else int(end) for end in (low, min(high, reach))))


def _coverage(dice: Dice, rolls: list[list[Roll]], key: str, band: str) -> Iterator[Fault]:
    noun, totals = key[:-1], list(dice.odds())
    spans = sorted((*_ends(roll.range), position) for position, some in enumerate(rolls) for roll in some)
    missed: list[int] = []
    reach, holder = -math.inf, 0
    for number, (low, high, position) in enumerate(spans):
        missed += totals[bisect_right(totals, reach) : bisect_left(totals, low)]
        if number and low <= reach:
            other = min(position, holder) + 1
            message = f"{_shared(low, high, reach)} gives two {key}{band}: this one and {noun} {other}"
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
    keys = (row.cells[0].text if row.cells else "" for row in table.rows)
    spans = sorted((*_ends(part), position) for position, key in enumerate(keys) for part in _numbers(key))
    reach, holder = -math.inf, 0
    for number, (low, high, position) in enumerate(spans):
        if number and low <= reach and position != holder:
            message = (
                f"row {min(position, holder) + 1} also covers {_shared(low, high, reach)}, and lookups take that one"
            )
            yield Fault("duplicate-row", ("rows", max(position, holder)), message, None, "warning")
        if high > reach:
            reach, holder = high, position


def _numbers(key: str) -> tuple[Range, ...]:
    """Nothing for a key with a comma, which may be a number such as 1,000."""
    try:
        return () if "," in key or key[:1].isalpha() else parse_ranges(key)
    except RangeError:
        return ()
