"""The cover's artwork: a field of hexes, which differs from game to game."""

import math
import random
from typing import NamedTuple

from hardpoint.outputs.pdf.look import INK, WHITE
from hardpoint.outputs.pdf.paper import Paper
from hardpoint.present.colors import mix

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
    colours = [mix(INK, accent, (shade + 1) / (_SHADES - 1)) for shade in range(_SHADES - 1)]
    return [Cells(*pair) for pair in zip([*colours, mix(accent, WHITE, 0.25)], paths, strict=True) if pair[1]]


def title_size(title: str, paper: Paper) -> float:
    """The largest at which the longest word fits a line, and the whole title three."""
    longest = max(map(len, title.split()), default=1)
    return round(paper.width * min(0.115, 1.25 / longest, 0.62 / math.sqrt(len(title) or 1)), 1)
