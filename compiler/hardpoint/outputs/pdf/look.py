"""A book's colours, fonts, style sheets and theme pictures."""

import re
from hashlib import file_digest
from importlib.metadata import version
from pathlib import Path

from hardpoint.cache import digest
from hardpoint.inputs import FileStates
from hardpoint.load.files import IMAGE_SUFFIXES
from hardpoint.model import Game, Settings
from hardpoint.outputs.pdf.paper import PAPERS
from hardpoint.outputs.pdf.strips import THEME, Look
from hardpoint.present import fonts
from hardpoint.present.colors import mix, readable
from hardpoint.present.templates import Templates
from hardpoint.present.theme import Theme, accent_of

SHEETS = ("text.css", "entry.css", "book.css", "custom.css")
LOGO = "file:///hardpoint/logo"
INK = "#15181d"
WHITE = "#ffffff"


def look_of(game: Game, settings: Settings, theme: Theme, templates: Templates) -> Look:
    paper, accent, faces = PAPERS[settings.paper], accent_of(settings, game), theme.faces
    variables = {
        "accent": readable(accent, (WHITE,), 3),
        "accent-dark": readable(mix(accent, INK, 0.2), (WHITE,), 6),
        "accent-line": mix(WHITE, accent, 0.35),
        "accent-soft": mix(WHITE, accent, 0.14),
        "accent-wash": mix(WHITE, accent, 0.06),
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
    pictures |= {LOGO: str(theme.logo)} if theme.logo else {}
    return Look(paper, css, tuple((f.family, f.weight, f.style, str(f.file)) for f in faces), pictures)


def file_key(file: str) -> str:
    with Path(file).open("rb") as opened:
        return file_digest(opened, "sha1").hexdigest()


def look_key(look: Look) -> str:
    """Changes with anything, besides a strip's own order, that could change the strip."""
    faces = (part for *face, file in look.faces for part in (*face, file_key(file)))
    pictures = (part for address, file in look.pictures.items() for part in (address, file_key(file)))
    code = FileStates("").stamp(sorted(map(str, Path(__file__).parent.rglob("*.py"))))
    return digest(code, version("weasyprint"), repr(look.paper), look.css, *faces, *pictures)
