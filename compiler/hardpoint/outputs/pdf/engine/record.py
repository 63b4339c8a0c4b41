"""Draws a laid-out strip as separate marks, in reading order, so that pages can take any part of it."""

import re
from collections.abc import Callable
from io import BytesIO
from typing import Any

import pydyf
from weasyprint import draw
from weasyprint.formatting_structure import boxes
from weasyprint.pdf import _reference_resources
from weasyprint.pdf.stream import Stream
from weasyprint.stacking import StackingContext

from hardpoint.outputs.pdf.engine.cuts import children, extent
from hardpoint.outputs.pdf.strips import Mark, Number

_OPAQUE = {"a1", "A1", "a1.0", "A1.0"}
_SETS_OPAQUE = re.compile(r"^/[aA]1(?:\.0)? gs\n", re.MULTILINE)
_ALIGN = {"right": 1.0, "end": 1.0, "center": 0.5}
_SIDES = tuple(f"border_{side}_width" for side in ("top", "right", "bottom", "left"))
_FAR = 30_000


class Recorder:
    def __init__(self, page: Any, fonts: dict[int, Any]) -> None:
        self.marks: list[Mark] = []
        self._page, self._fonts = page, fonts
        self._images: dict[str, Any] = {}
        self._resources = pydyf.Dictionary({"XObject": pydyf.Dictionary(), "ColorSpace": pydyf.Dictionary()})
        area = (-100, -100, _FAR, _FAR + extent(page.children[0])[1])
        self._stream = Stream(fonts, area, self._resources, self._images, None, {}, None, compress=True)
        self._digits: dict[int, tuple[list[str], list[float]]] = {}
        self._block(page.children[0])

    def _operators(self, paint: Callable[..., None], *arguments: Any) -> str:
        """What needs more than fonts and plain colours becomes an object that carries its own resources."""
        group = self._stream.add_group(*self._stream.page_rectangle)
        paint(group, *arguments)
        used = group.extra["Resources"]
        if used["XObject"] or used["Pattern"] or used["Shading"] or used["ExtGState"].keys() - _OPAQUE:
            del group.extra["Group"]
            return f"/@{group.id} Do\n"
        del self._resources["XObject"][group.id]
        text = b"".join([(item if type(item) is bytes else pydyf._to_bytes(item)) + b"\n" for item in group.stream])
        return _SETS_OPAQUE.sub("", text.decode("latin-1")).replace(">0<", "")

    def _decoration(self, box: Any) -> str:
        operators = self._operators(draw.draw_background, box.background) if box.background else ""
        if any(getattr(box, side, 0) for side in _SIDES):
            operators += self._operators(draw.draw_border, box)
        return operators

    def _add(self, box: Any, whole: bool, operators: str) -> None:
        if operators:
            self.marks.append(Mark(*extent(box), whole, 0, [(0, operators, None)], []))

    def _block(self, box: Any) -> None:
        if isinstance(box, boxes.LineBox):
            self._inline(box, self._line(box))
        elif (box.transformation_matrix or box.style["opacity"] < 1) and not _has_page_number(box):
            self._add(box, True, self._operators(draw.draw_stacking_context, StackingContext.from_box(box, self._page)))
        elif isinstance(box, boxes.ReplacedBox):
            self._add(box, True, self._decoration(box) + self._operators(draw.draw_replacedbox, box))
        elif isinstance(box, boxes.TableBox) and box.style["border_collapse"] == "collapse":
            self._add(box, False, self._operators(draw.draw_table, box))
            for cell in (cell for group in box.children for row in group.children for cell in row.children):
                self._inside(cell)
        else:
            self._add(box, False, self._decoration(box))
            self._inside(box)

    def _inside(self, box: Any) -> None:
        # WeasyPrint keeps an item's bullet after its text.
        for child in sorted(children(box), key=lambda child: not child.is_outside_marker):
            self._block(child)

    def _line(self, box: Any) -> Mark:
        self.marks.append(Mark(*extent(box), True, _ALIGN.get(box.style["text_align_all"], 0), [], []))
        return self.marks[-1]

    def _inline(self, box: Any, line: Mark) -> Mark:
        """Returns the mark in which the line goes on, which is a new one after a block inside it."""
        for child in children(box):
            if isinstance(child, boxes.TextBox):
                self._text(child, line)
            elif isinstance(child, boxes.InlineBox):
                _append(line, child.position_x, self._decoration(child))
                if child.element_tag == "a" and (address := child.element.get("href")):
                    line.links.append((child.position_x, child.position_x + child.margin_width(), address))
                line = self._inline(child, line)
            else:
                self._block(child)
                line = line._replace(runs=[], links=[])
                self.marks.append(line)
        return line

    def _text(self, box: Any, line: Mark) -> None:
        if not box.text.strip() and box.style["text_decoration_line"] == "none":
            return
        target = box.element.get("data-page-of") if box.element is not None else None
        if not (target and (zeros := re.findall("0{3,}", box.text))):
            _append(line, box.position_x, self._operators(draw.draw_text, box, 0, "clip", "none"))
            return
        glyphs, widths = self._digit_glyphs(box)
        operators = self._operators(draw.draw_text, box, 0, "clip", "none")
        *_, room = re.finditer("(?:>-?[0-9]+<)?".join([glyphs[0]] * len(zeros[-1])), operators)
        number = Number(target, operators[room.end() :], widths[0] * len(zeros[-1]), glyphs, widths)
        line.runs.append((box.position_x, operators[: room.start()], number))

    def _digit_glyphs(self, box: Any) -> tuple[list[str], list[float]]:
        """Draws the ten digits in this text's style, which also gets them into the embedded font."""
        if id(box.style) not in self._digits:
            text, box.pango_layout.text = box.pango_layout.text, "0123456789"
            operators = self._operators(draw.draw_text, box, 0, "clip", "none")
            box.pango_layout.text = text
            glyphs = re.findall("....", "".join(re.findall("<([0-9a-f]*)>", operators)))
            font = next(font for font in self._fonts.values() if f"/{font.hash} " in operators)
            widths = [font.widths[int(glyph, 16)] * box.style["font_size"] / 1000 for glyph in glyphs]
            self._digits[id(box.style)] = glyphs, widths
        return self._digits[id(box.style)]

    def art(self) -> bytes:
        """A PDF without pages. Its catalog lists the objects, and an empty list of fonts for the book to fill."""
        if not self._resources["XObject"]:
            return b""
        pdf, fonts, file = pydyf.PDF(), pydyf.Dictionary(), BytesIO()
        pdf.add_object(fonts)
        self._resources["Font"] = None
        pdf.catalog["Art"] = _reference_resources(pdf, self._resources, self._images, fonts.reference, {})
        pdf.write(file)
        return file.getvalue()


def _has_page_number(box: Any) -> bool:
    """Such a box loses its effects, since what is drawn in one piece cannot have its numbers filled in."""
    return box.element is not None and any("data-page-of" in element.attrib for element in box.element.iter())


def _append(line: Mark, x: float, operators: str) -> None:
    """Text between two page numbers moves as one."""
    if line.runs and line.runs[-1][2] is None:
        line.runs[-1] = (line.runs[-1][0], line.runs[-1][1] + operators, None)
    elif operators:
        line.runs.append((x, operators, None))
