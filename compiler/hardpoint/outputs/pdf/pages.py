"""Draws pages from slices of strips, and writes each page number where its placeholder stood."""

import math
from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from hardpoint.diagnostics import Failure
from hardpoint.language.names import quoted
from hardpoint.outputs.pdf.flow import Slice
from hardpoint.outputs.pdf.paper import POINTS, Paper
from hardpoint.outputs.pdf.shelf import Shelf
from hardpoint.outputs.pdf.strips import THIS_PAGE, Fonts, Mark, unpack_ink


class Link(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    address: str


class Sheet(NamedTuple):
    operators: list[str]
    links: list[Link]
    art: list[str]  # the keys of the strips whose pictures it draws


class _Ink(NamedTuple):
    marks: list[Mark]
    middles: list[tuple[float, int]]  # of the marks that are never divided, with their places in `marks`
    backgrounds: list[int]


class Painter:
    def __init__(self, paper: Paper, shelf: Shelf, numbers: dict[str, int]) -> None:
        self.fonts: Fonts = {}
        self._paper, self._shelf, self._numbers = paper, shelf, numbers
        self._ink = lru_cache(maxsize=16)(self._unpack)
        self._sheet = Sheet([], [], [])

    def _unpack(self, key: str) -> _Ink:
        marks, fonts = unpack_ink(self._shelf.ink(key))
        for name, (face, glyphs) in fonts.items():
            known = self.fonts.setdefault(name, (face, {}))[1]
            known |= {glyph: glyphs[glyph] for glyph in glyphs.keys() - known.keys()}
        middles = sorted(((mark.top + mark.bottom) / 2, index) for index, mark in enumerate(marks) if mark.whole)
        return _Ink(marks, middles, [index for index, mark in enumerate(marks) if not mark.whole])

    def start(self, page: int) -> Sheet:
        """What is drawn from now on goes on this sheet."""
        self._numbers[THIS_PAGE] = page
        self._sheet = Sheet([f"{POINTS} 0 0 {-POINTS} 0 {self._paper.height * POINTS:.3f} cm\n"], [], [])
        return self._sheet

    def furniture(self, key: str, x: float, y: float) -> None:
        """Marked so that a screen reader passes over it."""
        self._sheet.operators.append("/Artifact BMC\n")
        self.draw(key, x, y)
        self._sheet.operators.append("EMC\n")

    def slice(self, key: str, piece: Slice, x: float, y: float) -> None:
        if header := piece.header:
            self.draw(key, x, y, header.top, header.bottom, header.bottom)
            y += (header.bottom - header.top) * piece.item.shape.scale
        self.draw(key, x, y, piece.item.start, *(piece.cut[:2] if piece.cut else ()))

    def draw(
        self, key: str, x: float, y: float, start: float = 0, end: float = math.inf, resume: float = math.inf
    ) -> None:
        """A line belongs to the slice in which its middle lies, so each is drawn exactly once."""
        ink, strip, sheet = self._ink(key), self._shelf.strips[key], self._sheet
        scale, first = strip.shape.scale, len(sheet.operators)
        y -= start * scale
        lines = ink.middles[bisect_left(ink.middles, (start or -math.inf,)) : bisect_left(ink.middles, (resume,))]
        behind = [i for i in ink.backgrounds if ink.marks[i].top < end - 0.01 and ink.marks[i].bottom > start + 0.01]
        sheet.operators.append(f"q {scale:.5f} 0 0 {scale:.5f} {x:.3f} {y:.3f} cm\n")
        for mark in (ink.marks[index] for index in sorted(behind + [index for _, index in lines])):
            if mark.whole:
                for left, right, address in self._line(mark):
                    box = (x + left * scale, y + mark.top * scale, x + right * scale, y + mark.bottom * scale)
                    sheet.links.append(Link(*box, address))
            elif start <= mark.top and mark.bottom <= end:
                sheet.operators.append(f"q\n{mark.runs[0][1]}Q\n")
            else:
                window = f"-100 {start:.3f} 10000 {min(end, mark.bottom) - start:.3f} re W n"
                sheet.operators.append(f"q {window}\n{mark.runs[0][1]}Q\n")
        sheet.operators.append("Q\n")
        if strip.art_size:
            sheet.art.append(key)
            sheet.operators[first:] = [operators.replace("/@", f"/{key}") for operators in sheet.operators[first:]]

    def _line(self, mark: Mark) -> list[tuple[float, float, str]]:
        """The rest of a line closes up behind a short number. Returns its links, which move with it."""
        texts, spare = [], []
        for x, text, number in mark.runs:
            if number:
                if number.target not in self._numbers:
                    raise Failure(f"a template asks for the page of {quoted(number.target)}, which is not in the book")
                digits = [int(digit) for digit in str(self._numbers[number.target])]
                text += "".join(number.glyphs[digit] for digit in digits) + number.after
                spare.append((x, number.reserved - sum(number.widths[digit] for digit in digits)))
            texts.append((x, text))

        def shift(x: float) -> float:
            return sum(width * (mark.align - (at < x - 0.01)) for at, width in spare)

        self._sheet.operators.extend(
            f"q 1 0 0 1 {shift(x):.3f} 0 cm\n{text}Q\n" if spare else f"q\n{text}Q\n" for x, text in texts
        )
        return [(left + shift(left), right + shift(right), address) for left, right, address in mark.links]
