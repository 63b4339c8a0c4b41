"""The fonts of site and handbook: the theme's own, with the bundled ones behind them."""

from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from hardpoint import limits
from hardpoint.diagnostics import Diagnostic, Failure, error
from hardpoint.language.names import quoted
from hardpoint.library import LIBRARY
from hardpoint.model import Settings
from hardpoint.present.templates import Templates

FOLDER = LIBRARY / "site_templates" / "_fonts"
SUFFIXES = (".woff2", ".woff", ".ttf", ".otf")


class Face(NamedTuple):
    role: str  # heading, body or fallback
    family: str  # never a font's real name, so no installed font can stand in for it
    weight: str  # as CSS writes it; a variable font has a range
    style: str
    name: str  # unique, and safe in a path or an address
    file: Path


def _bundled(role: str, weight: int, style: str, stem: str) -> Face:
    return Face(role, f"hardpoint-{role}", str(weight), style, f"{stem}.woff2", FOLDER / f"{stem}.woff2")


_BUNDLED = (
    _bundled("heading", 500, "normal", "chakra-petch-medium"),
    _bundled("heading", 700, "normal", "chakra-petch-bold"),
    _bundled("body", 400, "normal", "barlow-regular"),
    _bundled("body", 400, "italic", "barlow-italic"),
    _bundled("body", 600, "normal", "barlow-semibold"),
    _bundled("body", 600, "italic", "barlow-semibold-italic"),
    _bundled("fallback", 400, "normal", "dejavu-sans"),
    _bundled("fallback", 700, "normal", "dejavu-sans-bold"),
)


def find_faces(settings: Settings, templates: Templates) -> list[Face]:
    """Within each role, in the order in which to try them. Raises Failure if one of the theme's is unusable."""
    faces: list[Face] = []
    problems: list[Diagnostic] = []
    families: dict[tuple[str, str, int], str] = {}
    seen: Counter[tuple[str, ...]] = Counter()
    for role, names in settings.theme.get("fonts", {}).items():
        for index, name in enumerate(names):
            where, path = settings.where.at("theme", "fonts", role, index), templates.find(name)
            if path is None:
                hint = templates.missing_hint(name, SUFFIXES)
                problems.append(error("bad-font", where, f"there is no font {quoted(name)} in site_templates/", hint))
            elif found := _describe(path):
                # A second file of one weight and style has other characters, so it stands behind the first.
                seen[role, *found] += 1
                family = families.setdefault((role, found[0], seen[role, *found]), f"hardpoint-{role}-{index + 1}")
                faces.append(Face(role, family, found[1], found[2], f"{role}-{index + 1}{path.suffix.lower()}", path))
            else:
                hint = f"use one .woff2, .woff, .ttf or .otf font of up to {limits.IMAGE_BYTES >> 20} MB"
                problems.append(error("bad-font", where, f"{quoted(name)} cannot be read as a font", hint))
    if problems:
        raise Failure("a font of the theme cannot be used", problems)
    return [*faces, *_BUNDLED]


def _describe(path: Path) -> tuple[str, str, str] | None:
    """A font's own family, weight and style."""
    from fontTools.ttLib import TTFont

    if path.suffix.lower() not in SUFFIXES or path.stat().st_size > limits.IMAGE_BYTES:
        return None
    try:
        with TTFont(path, lazy=True) as font:
            axes = [axis for axis in font["fvar"].axes if axis.axisTag == "wght"] if "fvar" in font else []
            weight = f"{axes[0].minValue:g} {axes[0].maxValue:g}" if axes else str(font["OS/2"].usWeightClass or 400)
            style = "italic" if font["OS/2"].fsSelection & 1 else "normal"
            return (font["name"].getBestFamilyName(), weight, style) if font.getBestCmap() else None
    except Exception:  # A damaged font can fail in any way.
        return None


def stack(faces: Iterable[Face], role: str) -> str:
    """The `font-family` for headings or for the body."""
    roles = ("heading", "body", "fallback") if role == "heading" else ("body", "fallback")
    ordered = sorted((face for face in faces if face.role in roles), key=lambda face: roles.index(face.role))
    return ", ".join(dict.fromkeys(face.family for face in ordered))


def font_css(faces: list[Face], address: Callable[[Face], str]) -> str:
    """Declares the faces, and the variables `--heading-font` and `--body-font`."""
    rules = [
        f"@font-face {{ font-family: {face.family}; font-weight: {face.weight}; font-style: {face.style}; "
        f'font-display: swap; src: url("{address(face)}"); }}\n'
        for face in faces
    ]
    stacks = " ".join(f"--{role}-font: {stack(faces, role)}, sans-serif;" for role in ("heading", "body"))
    return f"{''.join(rules)}:root {{ {stacks} }}\n"


def licenses() -> list[Path]:
    """To publish beside the bundled fonts."""
    return sorted(FOLDER.glob("*-license.txt"))
