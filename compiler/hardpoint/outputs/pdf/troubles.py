"""Turns what went wrong while setting a strip into a message at the entry."""

from collections.abc import Iterator

from hardpoint.diagnostics import Diagnostic, error, warning
from hardpoint.language.names import listing, quoted
from hardpoint.outputs.pdf.book import Part
from hardpoint.outputs.pdf.strips import THEME, Trouble


def problems_of(part: Part, troubles: list[Trouble]) -> Iterator[Diagnostic]:
    name = quoted(part.name)
    for code, detail in troubles:
        if code == "missing-glyph" and not part.repeats:
            characters = listing([f"{c} (U+{ord(c):04X})" for c in detail], most=6)
            message = f"no font has {characters}, so {name} shows \ufffd there in the handbook"
            hint = "put a font that has it in site_templates/, and list it under theme.fonts.fallback in hardpoint.yaml"
            yield warning("missing-glyph", part.where, message, hint)
        elif code == "not-fetched":
            message = f"the handbook leaves out {quoted(detail.removeprefix(THEME))}, which {name} asks for"
            hint = "it reads only the pictures of packs and of the theme; an SVG must hold its own pictures"
            yield warning("not-fetched", part.where, message, hint)
        elif code == "bad-image":
            yield error("bad-image", part.where, f"the image {quoted(detail)} in {name} is damaged", "save it again")
        elif code == "not-printed":
            yield not_printed(part, f"a template or style {detail}")


def not_printed(part: Part, cause: str) -> Diagnostic:
    return error("not-printed", part.where, f"{quoted(part.name)} did not reach the handbook: {cause}")
