"""Markdown tables, which drop the cells that their header has no room for."""

import re
from collections.abc import Iterator

from hardpoint.language.links import CODE

_RULE = re.compile(r"[ >]*+\|?[ :]*+-[ :|-]*+")
_FENCED = re.compile(CODE, re.MULTILINE)
_BAR = re.compile(r"\[\[[^\[\]\n]{0,400}\]\]|\\\||\|")


def cells(row: str) -> list[str]:
    """A bar inside a link, or after a backslash, is not the end of a cell."""
    row = row.strip()
    bars = [found.start() for found in _BAR.finditer(row) if found[0] == "|"]
    parts = [row[start + 1 : end].strip() for start, end in zip([-1, *bars], [*bars, len(row)], strict=True)]
    return parts[bars[:1] == [0] : -1 if bars[-1:] == [len(row) - 1] else None]


def is_rule(row: str) -> bool:
    """The line under the header."""
    return "|" in row and bool(_RULE.fullmatch(row))


def overfull_rows(text: str) -> Iterator[str]:
    width = 0
    for row in _FENCED.sub(lambda code: "" if code["fence"] else code[0], text).split("\n"):
        if not row.strip(" >"):
            width = 0
        elif not width and is_rule(row):
            width = len(cells(row.lstrip(" >")))
        elif width and any(cells(row.lstrip(" >"))[width:]):
            yield row.strip()
