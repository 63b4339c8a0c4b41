"""Pours strips into columns and pages.

A page is a stack of bands. Each band has the columns that its strips were set for, so a wide table ends the two
columns above it, which are then balanced.
"""

from bisect import bisect_right
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hardpoint.outputs.pdf.paper import Paper
from hardpoint.outputs.pdf.strips import Cut, Grade, Header, Shape, unpack_cuts

_HOLE = 0.25  # of a column: rather than leave this much empty, later entries go ahead of one that does not fit
_LOOK_AHEAD = 6
_ROOM_FOR_CHAPTER = 0.33  # of a page: with less left, the next chapter starts a new one
_SLACK = 0.01


class Item(NamedTuple):
    """A strip, or what is left of it."""

    part: int  # its place among the section's parts; the opener is 0
    shape: Shape
    joined: bool = False  # it continues the strip before it, with no space between
    start: float = 0


class Slice(NamedTuple):
    item: Item
    header: Header | None  # repeated above it
    cut: Cut | None  # None if it reaches the strip's end
    height: float  # on the page
    x: float = 0
    y: float = 0


@dataclass
class Page:
    slices: list[tuple[int, Slice]] = field(default_factory=list)  # each with its section
    filled: float = 0


Column = list[Slice]


def _slice(item: Item, room: float, worst: Grade = Grade.GOOD, force: bool = False) -> Slice | None:
    """As much as fits. With `force` there is always something, at the least bad cut."""
    shape = item.shape
    header = next((h for h in shape.headers if h.bottom - _SLACK <= item.start < h.until - 1), None)
    top = item.start - (header.bottom - header.top if header else 0)
    limit = top + room / shape.scale
    if shape.height <= limit + _SLACK:
        return Slice(item, header, None, (shape.height - top) * shape.scale)
    cuts = unpack_cuts(shape.cuts)
    first, last = (bisect_right(cuts, y, key=lambda cut: cut.end) for y in (item.start + 1, limit))
    cuts = cuts[first:last][::-1]
    cut = next((cut for cut in cuts if cut.grade <= worst), None)
    if cut is None and force:
        cut = min(cuts, key=lambda cut: cut.grade, default=Cut(limit, limit, Grade.THROUGH_LINE))
    return cut and Slice(item, header, cut, (cut.end - top) * shape.scale)


def _bottom(column: Column) -> float:
    return column[-1].y + column[-1].height if column else 0


class _Flow:
    def __init__(self, paper: Paper) -> None:
        self.paper, self.height, self.gap = paper, paper.text_height, 1.1 * paper.em
        self.pages: list[Page] = []

    def section(self, number: int, items: Sequence[Item], may_follow: bool) -> None:
        """It starts a new page, unless following on from the last section saves one or fills a page half empty."""
        earlier, last = self.pages[:-1], self.pages[-1:]
        fresh = self._tried(number, items, Page())
        if last and may_follow and self._can_follow(items, top := last[0].filled + 2.5 * self.gap):
            followed = self._tried(number, items, Page(list(last[0].slices), top - self.gap))
            if len(followed) <= len(fresh) or last[0].filled < self.height / 2:
                self.pages = earlier + followed
                return
        self.pages = earlier + last + fresh

    def _can_follow(self, items: Sequence[Item], top: float) -> bool:
        room, queue = self.height - top - items[0].shape.height - self.gap, deque(items[1:])
        if self.height - top < _ROOM_FOR_CHAPTER * self.height or not _slice(queue[0], room):
            return False
        return all(self._band(queue, room, force=False)) or not queue

    def _tried(self, number: int, items: Sequence[Item], first: Page) -> list[Page]:
        self.pages = [first]
        self._pour(number, deque(items[:1]))
        self._pour(number, deque(items[1:]))
        return self.pages

    def _pour(self, number: int, queue: deque[Item]) -> None:
        """Something always goes on the current page, so that no opener is left by itself."""
        held: list[Item] = []
        force = True
        while queue or held:
            page = self.pages[-1]
            top = page.filled + self.gap if page.filled else 0
            room, count = self.height - top, queue[0].shape.columns if queue else 0
            band = self._band(queue, room, force) if queue else []
            self._place(number, band, top)
            force = force and not any(band)
            if any(band) and (not queue or queue[0].shape.columns != count or (count == 1 and not queue[0].start)):
                continue
            if queue and not any(band) and room > _HOLE * self.height and len(held) < _LOOK_AHEAD:
                held.append(queue.popleft())
                continue
            if held and queue and queue[0].start:
                held.insert(0, queue.popleft())
            queue.extendleft(reversed(held))
            held, force = [], True
            self.pages.append(Page())

    def _place(self, number: int, band: list[Column], top: float) -> None:
        page = self.pages[-1]
        for index, column in enumerate(band):
            x = index * (self.paper.column_width(len(band)) + self.paper.gutter)
            page.slices += [(number, piece._replace(x=x, y=top + piece.y)) for piece in column]
            page.filled = max(page.filled, top + _bottom(column) if column else 0)

    def _band(self, queue: deque[Item], room: float, force: bool) -> list[Column]:
        count = queue[0].shape.columns
        band: list[Column] = []
        while len(band) < count and all(band) and queue and queue[0].shape.columns == count:
            band.append(self._column(queue, count, room, reorder=True) or self._forced(queue, room, force and not band))
        band += [[]] * (count - len(band))
        if count == 1:
            return band
        if queue and queue[0].shape.columns == count:
            return self._levelled(band, room)
        band = self._balanced(band, room, Grade.GOOD)
        return band if _bottom(band[-1]) > _bottom(band[0]) / 2 else self._balanced(band, room, Grade.INSIDE_SHORT_TEXT)

    def _forced(self, queue: deque[Item], room: float, force: bool) -> Column:
        """Fills an empty column with a strip that has no good cut, if a later page would not hold it whole either."""
        item = queue[0]
        is_long = item.start or item.shape.height * item.shape.scale > self.height
        if room <= _HOLE * self.height or not (force or is_long) or not (piece := _slice(item, room, force=True)):
            return []
        queue.popleft()
        queue.extendleft([item._replace(start=piece.cut.resume)] if piece.cut else [])
        return [piece]

    def _column(
        self, queue: deque[Item], count: int, room: float, reorder: bool = False, worst: Grade = Grade.GOOD
    ) -> Column:
        column: Column = []
        waiting: list[Item] = []
        while queue and queue[0].shape.columns == count:
            item = queue[0]
            y = _bottom(column) + (self.gap if column and not item.joined else 0)
            piece = _slice(item, room - y, worst)
            if piece and not (piece.cut and waiting):
                column.append(piece._replace(y=y))
                queue.popleft()
                if piece.cut:
                    queue.appendleft(item._replace(start=piece.cut.resume))
                    break
            elif reorder and not item.start and room - y > _HOLE * self.height and len(waiting) < _LOOK_AHEAD:
                waiting.append(queue.popleft())
            else:
                break
        queue.extendleft(reversed(waiting))
        return column

    def _balanced(self, band: list[Column], room: float, worst: Grade) -> list[Column]:
        """The same strips in the shortest columns that hold them."""
        items: dict[int, Item] = {}
        for piece in (piece for column in band for piece in column):
            items.setdefault(piece.item.part, piece.item)
        low, high = 0.0, room
        while high - low > 1:
            queue, middle = deque(items.values()), (low + high) / 2
            tried = [self._column(queue, len(band), middle, worst=worst) for _ in band]
            low, high, band = (middle, high, band) if queue else (low, middle, tried)
        return band

    def _levelled(self, band: list[Column], room: float) -> list[Column]:
        """Full columns end at the foot of the page if all can, or else level with the longest."""
        footed = [self._stretched(column, room) for column in band]
        if all(_bottom(column) > room - 1 for column in footed):
            return footed
        return [self._stretched(column, max(map(_bottom, band))) for column in band]

    def _stretched(self, column: Column, room: float) -> Column:
        """With a little more space between entries, if that is enough to fill the room."""
        gaps = [index > 0 and not piece.item.joined for index, piece in enumerate(column)]
        extra = (room - _bottom(column)) / max(1, sum(gaps))
        if extra > 1.2 * self.gap:
            return column
        return [piece._replace(y=piece.y + extra * sum(gaps[: index + 1])) for index, piece in enumerate(column)]


def paginate(sections: Sequence[Sequence[Item]], paper: Paper, front: int) -> list[Page]:
    """Each section is its opener and at least one part. The first `front` of them share no page with the rest."""
    flow = _Flow(paper)
    for number, items in enumerate(sections):
        flow.section(number, items, may_follow=number != front)
    return flow.pages
