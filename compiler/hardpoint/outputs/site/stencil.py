"""Renders a template once for many pages that differ only in a few pieces of HTML."""

import re
from typing import Any

from markupsafe import Markup

from hardpoint.present.templates import Templates

# Unicode keeps these two characters for a program's own use.
_HOLE = re.compile("\ufdd2(\\d)\ufdd3")


class Stencil:
    def __init__(self, templates: Templates, name: str, holes: tuple[str, ...], /, **context: Any) -> None:
        marks = {hole: Markup(f"\ufdd2{number}\ufdd3") for number, hole in enumerate(holes)}
        self._pieces = _HOLE.split(templates.render(f"_site/{name}", **context, **marks))
        self._order = [int(number) for number in self._pieces[1::2]]

    def fill(self, *html: str) -> str:
        """One piece for each hole, in their order."""
        pieces = self._pieces.copy()
        pieces[1::2] = [html[number] for number in self._order]
        return "".join(pieces)
