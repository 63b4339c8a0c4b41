"""Gives WeasyPrint the book's fonts, and embeds each one once, however many strips use it."""

from functools import cache
from io import BytesIO
from typing import Any

import pydyf
from weasyprint import CSS, DEFAULT_OPTIONS
from weasyprint.pdf.fonts import Font, build_fonts_dictionary
from weasyprint.text.ffi import TO_UNITS, ffi, gobject, pango
from weasyprint.text.fonts import FontConfiguration, get_pango_font_key

from hardpoint.outputs.pdf.engine.fetch import Fetcher
from hardpoint.outputs.pdf.strips import Fonts, Typeface

_SIZE = 13  # at which a font that changes with its size is embedded


@cache
def configuration(faces: tuple[tuple[str, str, str, str], ...]) -> Any:
    config, fetcher, rules = FontConfiguration(), Fetcher(), []
    for number, (family, weight, style, file) in enumerate(faces):
        fetcher.files[f"font:{number}"] = file
        # WeasyPrint takes whole hundreds only, and finds the range of a variable font by itself.
        hundreds = "" if " " in weight else f"font-weight: {min(900, max(100, round(int(weight), -2)))};"
        slant = f"font-style: {style}; font-stretch: normal;"
        rules.append(f"@font-face {{ font-family: {family}; {hundreds} {slant} src: url(font:{number}) }}")
    CSS(string="".join(rules), font_config=config, url_fetcher=fetcher)
    return config


def take_used(loaded: dict[int, Any]) -> tuple[Fonts, str]:
    """The glyphs drawn since the last call, and the characters that no font had."""
    used: Fonts = {}
    missing: set[int] = set()
    for font in loaded.values():
        if font.to_unicode:
            glyphs = {glyph: (font.widths[glyph], text) for glyph, text in font.to_unicode.items()}
            used[font.hash] = Typeface(font.family, font.weight, font.style, font.variations), glyphs
        missing |= font.missing.keys()
        font.widths, font.to_unicode, font.missing = {}, {}, {}
    return dict(sorted(used.items())), "".join(map(chr, sorted(missing)))


def embedded(config: Any, used: Fonts) -> bytes:
    """A PDF without pages, whose catalog lists the fonts."""
    fonts = {}
    for name, (face, glyphs) in used.items():
        font = fonts[name] = _load(config, face)
        font.hash, font.variations = name, dict(face.variations)
        font.widths = {glyph: width for glyph, (width, _) in glyphs.items()}
        font.to_unicode = {glyph: text for glyph, (_, text) in glyphs.items()}
    pdf, file = pydyf.PDF(), BytesIO()
    listed = build_fonts_dictionary(pdf, fonts, True, True, DEFAULT_OPTIONS)
    pdf.add_object(listed)
    pdf.catalog["Fonts"] = listed.reference
    pdf.write(file)
    return file.getvalue()


def _load(config: Any, face: Typeface) -> Any:
    wanted = ffi.gc(pango.pango_font_description_new(), pango.pango_font_description_free)
    pango.pango_font_description_set_family(wanted, face.family.encode())
    pango.pango_font_description_set_weight(wanted, face.weight)
    pango.pango_font_description_set_style(wanted, face.style)
    pango.pango_font_description_set_absolute_size(wanted, _SIZE * TO_UNITS)
    context = ffi.gc(pango.pango_font_map_create_context(config.font_map), gobject.g_object_unref)
    found = pango.pango_font_map_load_font(config.font_map, context, wanted)
    return Font(found, *get_pango_font_key(found)[1:])
