"""Ranges as books print them: `3`, `1-4`, `96-00`, `11,12`, `12+`, `1 or less`."""

import re
from functools import lru_cache
from typing import NamedTuple

from hardpoint.language.names import quoted
from hardpoint.language.numbers import PLAIN, Exact

_N = r"([+-]?[0-9]{1,15})"
_BETWEEN = re.compile(rf"{_N}(?: ?(?:-|to|\.\.) ?{_N})?")
_AT_LEAST = re.compile(rf"{_N} ?(?:\+|(?:or|and) (?:more|higher|above|over|up))|(?:>=|≥) ?{_N}")
_AT_MOST = re.compile(rf"{_N} ?(?:-|(?:or|and) (?:less|fewer|lower|below|under))|(?:<=|≤|up to) ?{_N}")
_BEYOND = re.compile(rf"([<>]) ?{_N}")


class RangeError(ValueError):
    """The text is not a range."""


class Range(NamedTuple):
    low: int | None  # None is an open end
    high: int | None

    def holds(self, number: Exact) -> bool:
        return (self.low is None or self.low <= number) and (self.high is None or number <= self.high)

    def __str__(self) -> str:
        if self.low is None or self.high is None:
            return f"{self.high} or less" if self.low is None else f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}{' to ' if self.low < 0 else '-'}{self.high}"


@lru_cache(maxsize=4096)
def parse_ranges(text: str, top: int = 0) -> tuple[Range, ...]:
    """`top` is the die's highest total: `00` is 100 on a d100, and `0` ends a range on a d10."""
    plain = " ".join(text.translate(PLAIN).lower().split()).removesuffix(".")
    if top == 100 and (low_end := re.fullmatch(r"00 ?- ?([0-9]?[1-9]|[1-9]0)", plain)):
        # A table that runs from 00 to 99.
        return Range(1, int(low_end[1])), Range(100, 100)
    return tuple(_range(part.strip(), text, top) for part in re.split(r",(?: or )?| or (?=[0-9])", plain))


def _range(part: str, text: str, top: int) -> Range:
    def number(digits: str, ends_range: bool = False) -> int:
        stands_for_top = top == 10 ** len(digits) and not digits.strip("0") and (top > 10 or ends_range)
        return top if stands_for_top else int(digits)

    if found := _BETWEEN.fullmatch(part):
        low = number(found[1])
        high = number(found[2], low > 0) if found[2] else low
        if low > high:
            raise RangeError(f"the range {quoted(text)} runs backwards, from {low} down to {high}")
        return Range(low, high)
    if found := _AT_LEAST.fullmatch(part):
        return Range(number(found[1] or found[2]), None)
    if found := _AT_MOST.fullmatch(part):
        return Range(None, number(found[1] or found[2]))
    if found := _BEYOND.fullmatch(part):
        return Range(None, number(found[2]) - 1) if found[1] == "<" else Range(number(found[2]) + 1, None)
    raise RangeError(f"{quoted(text)} is not a number or a range")


def runs(numbers: list[int], among: list[int]) -> list[Range]:
    """Sorted `numbers` as ranges, joining those that are neighbours in `among`."""
    place = {number: index for index, number in enumerate(among)}
    found: list[list[int]] = []
    for number in numbers:
        if found and place[found[-1][1]] + 1 == place[number]:
            found[-1][1] = number
        else:
            found.append([number, number])
    return [Range(low, high) for low, high in found]
