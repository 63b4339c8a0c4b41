"""Page sizes and margins. Every length in this package is in CSS pixels, measured from the top left."""

from typing import NamedTuple

MM = 96 / 25.4
POINTS = 0.75  # in one pixel


class Paper(NamedTuple):
    width: float
    height: float
    inner: float  # the margin at the spine
    outer: float
    margin: float  # at the top and at the bottom
    gutter: float
    em: float  # the size of body text
    list_columns: int  # of contents and index

    @property
    def text_height(self) -> float:
        return self.height - 2 * self.margin

    def column_width(self, columns: int) -> float:
        """With no columns, the whole sheet."""
        text_width = self.width - self.inner - self.outer
        return (text_width - self.gutter * (columns - 1)) / columns if columns else self.width

    def left(self, page: int) -> float:
        """Odd pages are on the right, with the spine at their left."""
        return self.inner if page % 2 else self.outer


def _paper(*millimetres: float, points: float, list_columns: int) -> Paper:
    width, height, inner, outer, margin, gutter = (length * MM for length in millimetres)
    return Paper(width, height, inner, outer, margin, gutter, points / POINTS, list_columns)


PAPERS = {
    "a4": _paper(210, 297, 19, 15, 19, 6.5, points=9.75, list_columns=3),
    "letter": _paper(215.9, 279.4, 20, 16, 18, 6.5, points=9.75, list_columns=3),
    "a5": _paper(148, 210, 13, 10, 15, 5, points=8.25, list_columns=2),
}
