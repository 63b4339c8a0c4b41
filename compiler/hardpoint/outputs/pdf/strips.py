"""A strip is one part of the book, set as a single tall column, with the places where it may be cut.

It knows nothing of its neighbours or its page, so an edit elsewhere never makes it stale. What the build
holds of every strip at once is packed, since a book may have tens of thousands.
"""

import struct
import zlib
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

import orjson

from hardpoint.outputs.pdf.paper import Paper

THIS_PAGE = "."  # as the target of a page number
# Pictures have addresses below a folder that does not exist. Only those on a list are ever read.
THEME = "file:///hardpoint/site_templates/"
BASE = THEME + "_handbook/"
_CUT = struct.Struct("<ddB")


class Look(NamedTuple):
    """What all the strips of a book are set with."""

    paper: Paper
    css: str
    faces: tuple[tuple[str, str, str, str], ...]  # family, weight, style, file
    pictures: dict[str, str]  # the theme's files, by address


class Order(NamedTuple):
    """A strip to set."""

    packed: bytes  # its HTML, from `pack_html`
    language: str
    columns: int  # that the page is divided into for it; a wide table makes it 1
    pictures: dict[str, str]  # files by address

    @property
    def html(self) -> str:
        return zlib.decompress(self.packed).decode()


class Grade(IntEnum):
    """How good a cut is. Only the first is used while there is a choice."""

    GOOD = 0
    INSIDE_SHORT_TEXT = 1
    INSIDE_BLOCK = 2
    STRANDS = 3  # a heading or a single line
    THROUGH_LINE = 4


class Cut(NamedTuple):
    end: float
    resume: float  # below the margin that follows
    grade: int


class Header(NamedTuple):
    """A table's heading row, to repeat until the table ends."""

    top: float
    bottom: float
    until: float


class Shape(NamedTuple):
    columns: int
    scale: float  # below 1 for what is wider than the page; the other lengths are from before scaling
    height: float
    cuts: bytes  # from `pack_cuts`
    headers: list[Header]


class Number(NamedTuple):
    """A page number that is still to be written, between the PDF operators that draw the text round it."""

    target: str
    after: str
    reserved: float  # the width that the layout gave it
    glyphs: list[str]  # for each digit
    widths: list[float]


class Mark(NamedTuple):
    """A line of text or a picture, which is never divided; or a background or border, which may be."""

    top: float
    bottom: float
    whole: bool
    align: float  # 0 at the left, 1 at the right
    runs: list[tuple[float, str, Number | None]]  # x, PDF operators, and the number that follows them
    links: list[tuple[float, float, str]]  # left, right, address


class Typeface(NamedTuple):
    family: str
    weight: int
    style: int
    variations: dict[str, float]


Glyphs = dict[int, tuple[int, str]]  # width and text
Fonts = dict[str, tuple[Typeface, Glyphs]]  # by their name in the PDF


class Trouble(NamedTuple):
    code: str
    detail: str


class Strip(NamedTuple):
    shape: Shape
    troubles: list[Trouble]
    ink: bytes  # marks and fonts, which stay compressed until their page is drawn
    art: bytes  # a PDF with the pictures that the marks draw, if there are any

    def to_bytes(self) -> bytes:
        columns, scale, height, cuts, headers = self.shape
        head = _dump((columns, scale, height, headers, self.troubles, len(cuts), len(cuts) + len(self.ink)))
        return b"".join((head, b"\n", cuts, self.ink, self.art))


def read_strip(data: bytes) -> Strip:
    head, _, rest = data.partition(b"\n")
    columns, scale, height, headers, troubles, ink, art = orjson.loads(head)
    shape = Shape(columns, scale, height, rest[:ink], [Header(*header) for header in headers])
    return Strip(shape, [Trouble(*trouble) for trouble in troubles], rest[ink:art], rest[art:])


def pack_html(html: str) -> bytes:
    return zlib.compress(html.encode(), 1)


def pack_cuts(cuts: Iterable[Cut]) -> bytes:
    return b"".join(_CUT.pack(*cut) for cut in cuts)


@lru_cache(maxsize=32)
def unpack_cuts(packed: bytes) -> list[Cut]:
    return list(map(Cut._make, _CUT.iter_unpack(packed)))


def pack_ink(marks: list[Mark], fonts: Fonts) -> bytes:
    return zlib.compress(_dump((marks, {n: (face, list(glyphs.items())) for n, (face, glyphs) in fonts.items()})), 1)


def unpack_ink(ink: bytes) -> tuple[list[Mark], Fonts]:
    marks, fonts = orjson.loads(zlib.decompress(ink))
    return (
        [
            Mark(top, bottom, whole, align, [(x, ops, number and Number(*number)) for x, ops, number in runs], links)
            for top, bottom, whole, align, runs, links in marks
        ],
        {name: (Typeface(*face), dict(glyphs)) for name, (face, glyphs) in fonts.items()},
    )


def _dump(value: Any) -> bytes:
    return orjson.dumps(value, default=list)
