"""A book's colours, fonts, style sheets and theme pictures."""

import re
from hashlib import file_digest
from importlib.metadata import version
from pathlib import Path

from hardpoint.cache import digest
from hardpoint.inputs import tool_stamp
from hardpoint.load.files import IMAGE_SUFFIXES
from hardpoint.model import Game, Settings
from hardpoint.outputs.pdf.paper import PAPERS
from hardpoint.outputs.pdf.strips import THEME, Look
from hardpoint.present import fonts
from hardpoint.present.templates import Templates

SHEETS = ("text.css", "entry.css", "book.css", "custom.css")
_ACCENT = "#b4441c"
INK = "#15181d"


def accent_of(game: Game, settings: Settings) -> str:
    return str(settings.theme.get("accent") or game.pack.accent or game.base.accent or _ACCENT)


def mix(colour: str, other: str, share: float) -> str:
    """`share` of the first, as a solid colour, which prints more surely than a transparent one."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a * share + b * (1 - share)) for a, b in pairs).hex()


def look_of(game: Game, settings: Settings, templates: Templates) -> Look:
    paper, accent, faces = PAPERS[settings.paper], accent_of(game, settings), fonts.find_faces(settings, templates)
    variables = {
        "accent": accent,
        "accent-dark": mix(accent, INK, 0.8),
        "accent-line": mix(accent, "#ffffff", 0.35),
        "accent-soft": mix(accent, "#ffffff", 0.14),
        "accent-wash": mix(accent, "#ffffff", 0.06),
        "ink": INK,
        "muted": "#555a63",
        "heading-font": fonts.stack(faces, "heading"),
        "body-font": fonts.stack(faces, "body"),
        "text-size": f"{paper.em}px",
        "page-height": f"{paper.height}px",
        "picture-height": f"{0.42 * paper.text_height}px",
    }
    css = "\n".join(templates.text(f"_handbook/{name}") for name in SHEETS)
    # WeasyPrint would work each variable out again for every element.
    css = re.sub(r"var\(--([\w-]+)\)", lambda found: variables.get(found[1], found[0]), css)
    names = [name for name in templates.names("") if name.lower().endswith(IMAGE_SUFFIXES)]
    pictures = {THEME + name: str(templates.find(name)) for name in names}
    return Look(paper, css, tuple((f.family, f.weight, f.style, str(f.file)) for f in faces), pictures)


def file_key(file: str) -> str:
    with Path(file).open("rb") as opened:
        return file_digest(opened, "sha1").hexdigest()


def look_key(look: Look) -> str:
    """Changes with anything, besides a strip's own order, that could change the strip."""
    faces = (part for *face, file in look.faces for part in (*face, file_key(file)))
    pictures = (part for address, file in look.pictures.items() for part in (address, file_key(file)))
    return digest(tool_stamp(), version("weasyprint"), repr(look.paper), look.css, *faces, *pictures)
