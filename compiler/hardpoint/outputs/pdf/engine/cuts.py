"""Finds where a laid-out strip may be cut, and whether it needs more width."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import Any

from weasyprint.formatting_structure import boxes

from hardpoint.outputs.pdf.paper import Paper
from hardpoint.outputs.pdf.strips import Cut, Grade, Header

# How much of a column a thing with `break-inside: avoid` may fill, and still be kept whole.
_KEPT = {"stat-block": 1.0, "kind-table": 0.6, "table-box": 0.4}
_KEPT_OTHERWISE = 0.16
_SLACK = 0.05


def extent(box: Any) -> tuple[float, float]:
    top = box.position_y if isinstance(box, boxes.LineBox) else box.border_box_y()
    return top, top + (box.height if isinstance(box, boxes.LineBox) else box.border_height())


def children(box: Any) -> list[Any]:
    """Without the stand-ins for positioned boxes."""
    return [getattr(child, "_box", child) for child in getattr(box, "children", ())]


def blocks(box: Any) -> Iterator[Any]:
    """The box and all below it, down to the lines."""
    yield box
    if not isinstance(box, boxes.LineBox):
        for child in children(box):
            yield from blocks(child)


def find_cuts(root: Any, paper: Paper, scale: float) -> list[Cut]:
    solid = sorted(extent(box) for box in blocks(root) if isinstance(box, boxes.LineBox | boxes.ReplacedBox))
    tops, reach = [top for top, _ in solid], list(accumulate((bottom for _, bottom in solid), max))
    height, cuts = extent(root)[1], []
    opening = (10 if height > paper.text_height else 4) * paper.em
    for end, resume, grade in _between(root, paper.text_height / scale, paper.em, Grade.GOOD):
        above = bisect_left(tops, resume - _SLACK)
        if above and reach[above - 1] > end + _SLACK:
            grade = Grade.THROUGH_LINE
        elif end < opening or resume > height - 2.5 * paper.em:
            grade = Grade.STRANDS
        cuts.append(Cut(end, resume, int(grade)))
    return sorted(cuts)


def _between(box: Any, column: float, em: float, grade: int) -> Iterator[Cut]:
    top, bottom = extent(box)
    if box.style["break_inside"] != "auto":
        names = box.element.get("class", "").split() if box.element is not None else ()
        if bottom - top <= column * max((_KEPT.get(name, 0) for name in names), default=0):
            grade = max(grade, Grade.INSIDE_BLOCK)
        elif bottom - top <= column * _KEPT_OTHERWISE:
            grade = max(grade, Grade.INSIDE_SHORT_TEXT if "entry" in names else Grade.INSIDE_BLOCK)
    inner = [child for child in children(box) if child.is_in_normal_flow() and extent(child)[1] > extent(child)[0]]
    for index, (above, below) in enumerate(pairwise(inner), 1):
        end, resume = extent(above)[1], extent(below)[0]
        if isinstance(above, boxes.LineBox):
            strands = index < 2 or len(inner) - index < 2
        elif isinstance(above, boxes.TableRowBox):
            strands = min(end - top, bottom - resume) < 4 * em
        else:
            strands = "avoid" in above.style["break_after"] or "avoid" in below.style["break_before"]
        if resume >= end - _SLACK:
            yield Cut(end, max(end, resume), Grade.STRANDS if strands else grade)
    for child in inner:
        if not isinstance(child, boxes.LineBox):
            is_head = getattr(child, "is_header", False) or "avoid" in child.style["break_after"]
            yield from _between(child, column, em, Grade.STRANDS if is_head else grade)


def find_headers(root: Any, most: float) -> list[Header]:
    tables = (box for box in blocks(root) if isinstance(box, boxes.TableBox) and box.children)
    found = (Header(*extent(table.children[0]), extent(table)[1]) for table in tables if table.children[0].is_header)
    return [header for header in found if header.bottom - header.top <= most]


def right_edge(root: Any) -> float:
    """How far the text, tables and pictures reach."""
    edges = (
        box.position_x + box.width if isinstance(box, boxes.LineBox) else box.border_box_x() + box.border_width()
        for box in blocks(root)
        if isinstance(box, boxes.LineBox | boxes.TableBox | boxes.ReplacedBox)
    )
    return float(max(edges, default=0))


def is_cramped(root: Any, em: float) -> bool:
    """Whether a table has squeezed its text into tall, thin cells."""
    for group in (box for box in blocks(root) if isinstance(box, boxes.TableRowGroupBox) and not box.is_header):
        thin = [[cell for cell in row.children if cell.width < 13.5 * em] for row in group.children]
        tall = [any(sum(isinstance(b, boxes.LineBox) for b in blocks(cell)) > 2 for cell in row) for row in thin]
        if sum(tall) > len(tall) / 3:
            return True
    return False
