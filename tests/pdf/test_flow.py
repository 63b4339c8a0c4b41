"""Pagination by itself, on strips of any shape."""

from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardpoint.outputs.pdf.flow import Item, paginate
from hardpoint.outputs.pdf.paper import PAPERS
from hardpoint.outputs.pdf.strips import Cut, Grade, Header, Shape, pack_cuts

PAPER = PAPERS["a4"]
COLUMN = PAPER.text_height


def shape(height, columns=2, grade=Grade.INSIDE_BLOCK, step=20, header=False):
    cuts = [Cut(y, y + 2, grade) for y in range(60, int(height) - 20, step)]
    return Shape(columns, 1, height, pack_cuts(cuts), [Header(20, 40, height)] if header else [])


def section(shapes):
    return [Item(index, one) for index, one in enumerate([shape(60, 1), *shapes])]


shapes = st.builds(
    shape,
    st.integers(15, 400) | st.integers(400, 3000),
    st.sampled_from([2, 2, 2, 1, 3]),
    st.sampled_from(list(Grade)),
    st.sampled_from([20, 300, 5000]),
    st.booleans(),
)


@given(st.lists(st.lists(shapes, min_size=1, max_size=12), min_size=1, max_size=3))
def test_every_strip_is_placed_once_on_the_page_and_over_nothing(chapters):
    pages = paginate([section(chapter) for chapter in chapters], PAPER, 0)
    found = {}
    for page in pages:
        assert page.slices
        assert page.slices[-1][1].item.part, "an opener ends a page"
        for number, piece in page.slices:
            found.setdefault((number, piece.item.part), []).append(piece)
            assert piece.y + piece.height <= COLUMN + 0.1
        for (_, a), (_, b) in combinations(page.slices, 2):
            beside = a.x + PAPER.column_width(a.item.shape.columns) < b.x
            assert beside or a.y + a.height <= b.y + 0.1
    assert len(found) == sum(len(chapter) + 1 for chapter in chapters)
    for pieces in found.values():
        assert (pieces[0].item.start, pieces[-1].cut) == (0, None)
        assert all(above.cut.resume == below.item.start for above, below in pairwise(pieces))


def placed(shapes):
    pages = paginate([section(shapes)], PAPER, 0)
    return [[(piece.item.part, piece.x > 0) for _, piece in page.slices if piece.item.part] for page in pages]


def test_entries_keep_their_order_when_the_hole_is_small():
    assert placed([shape(COLUMN * 0.8), shape(COLUMN * 0.7), shape(30)]) == [[(1, False), (2, True), (3, True)]]


def test_later_entries_fill_a_large_hole():
    blocks = [shape(COLUMN * 0.2), shape(COLUMN * 0.85), shape(COLUMN * 0.3), shape(COLUMN * 0.3)]
    assert placed(blocks) == [[(1, False), (3, False), (4, False), (2, True)]]


def test_a_column_is_not_stretched_away_from_a_short_neighbour():
    left, right = [shape(COLUMN * 0.4)] * 2, [shape(COLUMN * 0.485)] * 2
    page = paginate([section([shape(COLUMN * 0.85)] * 2 + left + right + left)], PAPER, 0)[1]
    assert max(piece.y + piece.height for _, piece in page.slices) == pytest.approx(COLUMN * 0.97 + 1.1 * PAPER.em)


def test_columns_are_balanced_above_a_wide_table():
    assert placed([*[shape(100)] * 4, shape(200, 1)]) == [[(1, False), (2, False), (3, True), (4, True), (5, False)]]
