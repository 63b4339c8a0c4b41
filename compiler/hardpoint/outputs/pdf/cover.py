"""The cover's artwork: a field of hexes, which differs from game to game."""

import math
import random
from typing import NamedTuple
from urllib.parse import quote

from hardpoint.diagnostics import Failure, error
from hardpoint.language.names import quoted
from hardpoint.load.files import IMAGE_SUFFIXES
from hardpoint.model import Settings
from hardpoint.outputs.pdf.look import INK, mix
from hardpoint.outputs.pdf.paper import Paper
from hardpoint.outputs.pdf.strips import THEME
from hardpoint.present.templates import Templates

_RADIUS = 7.4  # in a square of 100
_SHADES = 8


class Cells(NamedTuple):
    colour: str
    path: str


def cells(seed: str, accent: str) -> list[Cells]:
    """Bright at the top right, and fading towards the title."""
    chance, paths = random.Random(seed), [""] * _SHADES
    for row in range(9):
        for column in range(9):
            x, y = (column + row % 2 / 2) * _RADIUS * math.sqrt(3), row * _RADIUS * 1.5
            light = 1.12 - math.hypot((100 - x) * 0.8, y * 1.25) / 88 + (chance.random() - 0.5) * 0.42
            if light > 0:
                reach = _RADIUS * min(0.95, 0.45 + light)
                turns = (math.pi * corner / 3 for corner in range(6))
                corners = (f"{x + reach * math.sin(turn):.2f} {y + reach * math.cos(turn):.2f}" for turn in turns)
                paths[min(_SHADES - 1, int(light * _SHADES))] += f"M{'L'.join(corners)}Z"
    colours = [mix(accent, INK, (shade + 1) / (_SHADES - 1)) for shade in range(_SHADES - 1)]
    return [Cells(*pair) for pair in zip([*colours, mix(accent, "#ffffff", 0.75)], paths, strict=True) if pair[1]]


def title_size(title: str, paper: Paper) -> float:
    """The largest at which the longest word fits a line, and the whole title three."""
    longest = max(map(len, title.split()), default=1)
    return round(paper.width * min(0.115, 1.25 / longest, 0.62 / math.sqrt(len(title) or 1)), 1)


def logo(settings: Settings, templates: Templates) -> str:
    if not (name := settings.theme.get("logo")):
        return ""
    path = templates.find(name)
    listed = (other for other in templates.names("") if other.lower().endswith(IMAGE_SUFFIXES))
    if found := next((other for other in listed if path and path.samefile(templates.find(other) or "")), None):
        return THEME + quote(found)
    problem = error(
        "bad-image", settings.where.at("theme", "logo"), f"there is no picture {quoted(name)} in site_templates/"
    )
    raise Failure("the theme's logo cannot be used", [problem])
